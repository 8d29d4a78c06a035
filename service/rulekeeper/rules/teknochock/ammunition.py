"""A loaded weapon holds 3 ammo, whatever it is, and a round of firing costs 1."""

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import (
    Character,
    Count,
    Input,
    Judged,
    MayCreate,
    Model,
    Name,
    Positive,
    Result,
)
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.options import options
from rulekeeper.rules.roster import enrol

LOADED = 3


class StoredWeapon(Model):
    character: str
    name: str
    ammo: int
    reloads: int
    """Spares, which are used up only under the option `countReloads`."""


class Weapon(StoredWeapon):
    reloads_left: int | None = None
    """How often it can still be reloaded, or null when reloads are unlimited."""


class Arsenal(Model):
    """Teknochock: the character's weapons."""

    weapons: tuple[Weapon, ...]
    """The first 1,000. The campaign's `weapons` pages hold them all."""


WEAPONS = Kind(
    "weapon",
    StoredWeapon,
    made_by="addWeapon",
    missing=lambda name: tr('There is no weapon named "{name}".', name=name),
)


def view(state: State, weapon: StoredWeapon) -> Weapon:
    left = weapon.reloads if options(state).count_reloads else None
    return Weapon(**dict(weapon), reloads_left=left)


def arsenal(state: State, character: str) -> Arsenal | None:
    weapons = [view(state, weapon) for weapon in state.all(WEAPONS, character)]
    return Arsenal(weapons=tuple(weapons)) if weapons else None


class WeaponInput(Input):
    character: Character
    weapon: Name


class AddWeaponInput(WeaponInput):
    reloads: Judged[Count] = 0
    """Spares, for campaigns that count reloads."""


class GrantReloadsInput(WeaponInput):
    count: Positive


class WeaponResult(MayCreate):
    character: str
    weapon: str
    ammo: int
    reloads: int | None
    """Spares left, or null when reloads are unlimited."""

    def account(self) -> str:
        load = f"holds {self.ammo} ammo" if self.ammo else "is empty"
        spares = "" if self.reloads is None else f", with {counted(self.reloads, 'reload')} left"
        return f"{self.character}'s {self.weapon} {load}{spares}."


def add_weapon(call: AddWeaponInput, dice: Dice, state: State) -> WeaponResult:
    """Give a character a loaded weapon."""
    if held := state.get(WEAPONS.at(call.character, call.weapon)):
        raise Refusal(
            "WEAPON_EXISTS",
            f'{held.character} already has "{held.name}". Give the new weapon another name.',
        )
    owner = enrol(state, call.character)
    return _keep(
        state, StoredWeapon(character=owner, name=call.weapon, ammo=LOADED, reloads=call.reloads)
    )


def fire_weapon(call: WeaponInput, dice: Dice, state: State) -> WeaponResult:
    """Fire for a round, which costs 1 ammo."""
    weapon = _held(state, call)
    if not weapon.ammo:
        raise Refusal(
            "WEAPON_EMPTY", f"{weapon.character}'s {weapon.name} is empty. Call reloadWeapon first."
        )
    return _keep(state, weapon.replace(ammo=weapon.ammo - 1))


def reload_weapon(call: WeaponInput, dice: Dice, state: State) -> WeaponResult:
    """Fill a weapon to 3 ammo. Reloading a full one costs nothing."""
    weapon = _held(state, call)
    cost = int(options(state).count_reloads and weapon.ammo < LOADED)
    if cost > weapon.reloads:
        raise Refusal(
            "NO_RELOADS_LEFT",
            f"{weapon.character}'s {weapon.name} has no reloads left. The GM can grantReloads.",
        )
    return _keep(state, weapon.replace(ammo=LOADED, reloads=weapon.reloads - cost))


def grant_reloads(call: GrantReloadsInput, dice: Dice, state: State) -> WeaponResult:
    """Add spares to a weapon, for campaigns that count reloads."""
    weapon = _held(state, call)
    return _keep(state, weapon.replace(reloads=weapon.reloads + call.count))


class DeleteWeaponResult(Result):
    character: str
    weapon: str

    def account(self) -> str:
        return tr("{name} no longer has {item}.", name=self.character, item=self.weapon)


def delete_weapon(call: WeaponInput, dice: Dice, state: State) -> DeleteWeaponResult:
    """Remove a weapon, with its ammo and spares."""
    weapon = _held(state, call)
    state.delete(WEAPONS.at(weapon.character, weapon.name))
    return DeleteWeaponResult(character=weapon.character, weapon=weapon.name)


def _held(state: State, call: WeaponInput) -> StoredWeapon:
    return state.need(WEAPONS.at(call.character, call.weapon))


def _keep(state: State, weapon: StoredWeapon) -> WeaponResult:
    state.put(WEAPONS.at(weapon.character, weapon.name), weapon)
    return WeaponResult(
        character=weapon.character,
        weapon=weapon.name,
        ammo=weapon.ammo,
        reloads=view(state, weapon).reloads_left,
    )
