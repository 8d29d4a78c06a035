"""The ammo in the weapons on a sheet. A stored hero's is Teknochock's, and a copy has its own."""

from rulekeeper.core import names
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.sheets import Hero
from rulekeeper.rules.adventure.characters.stand_ins import HeroCopy
from rulekeeper.rules.loaded_weapons import WEAPONS, StoredWeapon, held_or_new, keep_weapon


def loads_of(state: State, hero: Hero) -> list[StoredWeapon]:
    """Each of a sheet's weapons that uses ammo."""
    if isinstance(hero, HeroCopy):
        return list(hero.loads)
    using = [weapon.name for weapon in hero.weapons if weapon.uses_ammo]
    return state.each(using, lambda weapon: held_or_new(state, hero.name, weapon)) if using else []


def load_of(actor: Actor, weapon: str) -> StoredWeapon:
    """One of those weapons or, failing that, any other that Teknochock keeps for them."""
    loads = loads_of(actor.state, actor.hero) if actor.hero else ()
    found = next((load for load in loads if names.same(load.name, weapon)), None)
    return found or actor.state.need(WEAPONS.at(str(actor.name), weapon))


def keep_load(actor: Actor, load: StoredWeapon) -> StoredWeapon:
    sheet = actor.standing
    if not isinstance(sheet, HeroCopy):
        return keep_weapon(actor.state, load)
    actor.change(loads=tuple(load if held.name == load.name else held for held in sheet.loads))
    return load


def issue_weapons(state: State, hero: Hero) -> None:
    """Enter a stored hero's weapons that use ammo among Teknochock's."""
    for load in loads_of(state, hero):
        keep_weapon(state, load)
