"""An attack, from the roll to hit to the Wounds that it gives."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

from pydantic import Field

from rulekeeper.core import names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Input, Judged, Modifier, Name, one_of
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.actions.attack_result import AttackResult
from rulekeeper.rules.adventure.characters.actors import Actor, passer_by, stored_hero
from rulekeeper.rules.adventure.characters.sheets import (
    HEROES,
    Armour,
    HeroWeapon,
    Parry,
    Toughness,
)
from rulekeeper.rules.adventure.characters.stand_ins import Profile
from rulekeeper.rules.adventure.characters.status import HeroCondition
from rulekeeper.rules.adventure.characters.trait_names import FIGHTING
from rulekeeper.rules.adventure.rolls import purposes, rollers, trait_rolls, weapons
from rulekeeper.rules.adventure.rolls.blows import WeaponDamage, strike
from rulekeeper.rules.adventure.rolls.hits import Protection, protection, roll_hit
from rulekeeper.rules.adventure.rolls.one_try import limited_to_one_try
from rulekeeper.rules.adventure.rolls.purposes import Purpose
from rulekeeper.rules.adventure.rolls.rollers import Roller, RollerInput
from rulekeeper.rules.adventure.rolls.trait_rolls import Cause, ModifierReason, Modifiers
from rulekeeper.rules.adventure.scenes import arms, rounds
from rulekeeper.rules.adventure.scenes.fight import InitiativeStage
from rulekeeper.rules.adventure.scenes.lookup import require_no_copy, require_no_shared_scene
from rulekeeper.rules.adventure.scenes.newcomers import require_toughness_under
from rulekeeper.rules.adventure.scenes.stage import Actions, require_one_action
from rulekeeper.rules.adventure.scenes.stored.track import RANGE_PENALTY, ChaseRange
from rulekeeper.rules.adventure.scenes.view import show

WILD_ATTACK_BONUS = 2
"""To hit, and to the damage."""


class AttackInput(Input):
    by: RollerInput
    target: Name
    """A participant of the scene. Outside one, a stored hero, or anyone with a `toughness`."""
    weapon: Name | None = None
    """One on the attacker's sheet. Without it or `damage`, the first that suits the attack."""
    damage: Judged[WeaponDamage | None] = None
    """In place of a weapon: `2d6+1`, or `Str+d6` with the Strength die."""
    range: ChaseRange | None = None
    """Makes it a shot or a throw, against 4 at 0, -2, -4 or -8. Without it, a ranged weapon
    that is named is at `SHORT`, and any other attack is against Parry."""
    scene: Name | None = None
    """An initiative scene, in which attacking is the action for the round."""
    parry: Judged[Parry | None] = None
    """An inline target's, unless the scene remembers it."""
    toughness: Judged[Toughness | None] = None
    """An inline target's, with armour, unless the scene remembers it."""
    wild_card: Judged[bool] = True
    """Whether an inline target outside a scene is a Wild Card."""
    shaken: Judged[bool] = False
    """An inline target outside a scene is already Shaken."""
    armour: Judged[Armour | None] = None
    """The part of an inline target's `toughness` that armour piercing can take off."""
    gang_up: Judged[Annotated[int, Field(ge=0, le=4)]] = 0
    """Added to a melee attack, for the allies who crowd the target."""
    cover: Judged[Annotated[int, one_of(0, 2, 4, 6, 8)]] = 0
    """Taken off the roll to hit."""
    damage_modifier: Judged[Modifier] = 0
    wild_attack: bool = False
    """In melee: +2 to hit and +2 damage, and the attacker is Vulnerable."""
    actions: Actions | None = None
    """With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4."""


class Arms(NamedTuple):
    """What an attack is made with, and from how far."""

    weapon: HeroWeapon | None
    damage: str | None
    range: ChaseRange | None


class Defender(NamedTuple):
    actor: Actor
    parry: int
    protection: Protection


class ReadyAttack(NamedTuple):
    """All that is settled before the dice fall."""

    attacker: Roller
    used: Arms
    defender: Defender
    stage: InitiativeStage | None
    formula: str
    ammo: int | None
    to_hit: Modifiers
    to_damage: Modifiers

    @property
    def target(self) -> int:
        return trait_rolls.TARGET if self.used.range else self.defender.parry


def attack(call: AttackInput, dice: Dice, state: State) -> AttackResult:
    """Roll Fighting against Parry, or shoot at a range, and deal the damage. A raise adds a d6."""
    ready = get_ready(call, state)
    result = _resolve(call, dice, ready)
    if (stage := ready.stage) is None:
        return result
    name = stage.who(call.by)
    if call.wild_attack:
        stage.change_seat(name, attacked_wildly=True)
    stage.become_a_fight()
    rounds.close_action(stage, name, dice)
    return result.copy_with(scene=show(stage))


def get_ready(call: AttackInput, state: State, *, in_turn: bool = True) -> ReadyAttack:
    """Refuse what cannot be done, and take what the attack costs."""
    if call.scene:
        return _ready_in(InitiativeStage.enter(state, call.scene), call, in_turn=in_turn)
    require_one_action(call.actions)
    require_no_copy(state, call.by.character, None if call.toughness else call.target)
    used = _arms(call, rollers.actor_of(state, call.by))
    defender = _defender(call, _victim_outside(call, state), used, None)
    attacker = rollers.roller(state, call.by, _purpose(used, state))
    return _ready(call, attacker, used, defender, None)


def _ready_in(stage: InitiativeStage, call: AttackInput, *, in_turn: bool) -> ReadyAttack:
    name, target = stage.who(call.by), stage.find(call.target)
    if in_turn:
        stage.require_turn(name)
    stage.require_own_die(name, call.by)
    stage.declare_actions(name, call.actions)
    if call.shaken or not call.wild_card:
        raise bad_input("input", tr("The scene knows its own: leave out `shaken` and `wildCard`."))
    own_damage = None if stage.actor(name).hero else stage.profile(name).damage
    used = _arms(call, stage.actor(name), own_damage, stage.fired(name))
    defender = _defender(call, stage.actor(target), used, stage.profile(target))
    attacker = stage.roller(name, call.by, _purpose(used, stage.state))
    return _ready(call, attacker, used, defender, stage)


def _arms(
    call: AttackInput, actor: Actor, own_damage: str | None = None, fired: Collection[str] = ()
) -> Arms:
    at_range = call.range is not None
    weapon = weapons.choose_weapon(actor, call.weapon, call.damage, ranged=at_range, fired=fired)
    band = call.range or (ChaseRange.SHORT if weapon and weapons.is_ranged(actor, weapon) else None)
    damage = weapon.damage if weapon else call.damage or own_damage
    if band and (call.gang_up or call.wild_attack):
        path = "input.gangUp" if call.gang_up else "input.wildAttack"
        raise bad_input(path, tr("This is for melee, and the attack is made at range."))
    return Arms(weapon, damage, band)


def _purpose(used: Arms, state: State) -> Purpose:
    """Rolling any other trait than the rule's is a judgement."""
    skill = weapons.skill_at_range(used.weapon) if used.range else FIGHTING
    fixed = limited_to_one_try(state)
    return purposes.ATTACK.narrowed(skill) if fixed else purposes.ATTACK._replace(usual=skill)


def _victim_outside(call: AttackInput, state: State) -> Actor:
    if call.toughness and not state.peek(HEROES.at(call.target)):
        inline = passer_by(state, call.target, call.wild_card)
        inline.change(shaken=call.shaken)
        return inline
    victim = stored_hero(state, call.target)
    require_no_shared_scene(state, call.by.who, call.target)
    state.act_for(call.target)
    return victim


def _defender(call: AttackInput, victim: Actor, used: Arms, known: Profile | None) -> Defender:
    """`known` is what a scene remembers of the victim."""
    if names.same(call.target, call.by.who or ""):
        raise bad_input("input.target", tr("Choose someone other than the attacker."))
    hero = victim.hero
    if hero is None and known is None and not (call.parry or used.range):
        raise bad_input("input.parry", tr("Give an inline target's Parry, or attack at a `range`."))
    numbers = _numbers(call, victim, known or Profile())
    parry = hero.parry if hero else numbers.usual_parry
    return Defender(victim, parry, protection(victim, numbers, used.weapon))


def _numbers(call: AttackInput, victim: Actor, known: Profile) -> Profile:
    """An inline victim's numbers, with those that the call gives."""
    given = {f: v for f in ("parry", "toughness", "armour") if (v := getattr(call, f)) is not None}
    if not given:
        return known
    if victim.hero:
        message = tr(
            "{name} has a stored sheet: leave out `parry`, `toughness` and `armour`.",
            name=victim.name,
        )
        raise bad_input("input", message)
    is_set = {"parry": known.parry or known.die, "toughness": known.toughness}
    if any(is_set.get(field, known.toughness or known.armour) for field in given):
        victim.state.only_gm(tr("Only the GM can change the numbers of {name}.", name=victim.name))
    numbers = known.replace(**given)
    require_toughness_under(numbers.armour, numbers.usual_toughness, "input.armour")
    return numbers


def _to_hit(call: AttackInput, used: Arms, victim: Actor) -> dict[Cause, int]:
    return {
        **rollers.facing(victim),
        ModifierReason.RANGE: RANGE_PENALTY[used.range] if used.range else 0,
        ModifierReason.GANG_UP: call.gang_up,
        ModifierReason.COVER: -call.cover,
        ModifierReason.WILD_ATTACK: WILD_ATTACK_BONUS * call.wild_attack,
    }


def _to_damage(call: AttackInput) -> Modifiers:
    wild = WILD_ATTACK_BONUS * call.wild_attack
    return {ModifierReason.WILD_ATTACK: wild, ModifierReason.GIVEN: call.damage_modifier}


def _damage_of(used: Arms, attacker: Actor) -> str:
    if used.damage is None and used.range:
        name = trait_rolls.name_or_someone(attacker.name)
        raise Refusal("NO_WEAPON", tr("{name} has no weapon to use at range.", name=name))
    return used.damage or weapons.BARE_HANDS


def _ready(
    call: AttackInput,
    attacker: Roller,
    used: Arms,
    defender: Defender,
    stage: InitiativeStage | None,
) -> ReadyAttack:
    actor = attacker.actor
    formula = weapons.damage_formula(_damage_of(used, actor), attacker)
    ammo = arms.fire(actor, used.weapon, stage)
    situation = stage.take_modifiers(str(actor.name), purposes.ATTACK) if stage else {}
    to_hit = situation | _to_hit(call, used, defender.actor)
    return ReadyAttack(attacker, used, defender, stage, formula, ammo, to_hit, _to_damage(call))


def _resolve(call: AttackInput, dice: Dice, ready: ReadyAttack) -> AttackResult:
    attacker, used, formula = ready.attacker, ready.used, ready.formula
    actor, victim, protected = attacker.actor, ready.defender.actor, ready.defender.protection
    roll = attacker.roll(dice, ready.to_hit, ready.target)
    hit = taken = None
    if roll.outcome.succeeded:
        hit = roll_hit(attacker, roll, formula, dice, ready.to_damage, raised=roll.raises > 0)
        taken = strike(victim, hit.total, protected.toughness)
    if call.wild_attack:
        actor.set_condition(HeroCondition.VULNERABLE)
    sheet = victim.standing
    return AttackResult.unchecked(
        target=str(victim.name),
        weapon=used.weapon.name if used.weapon else None,
        range=used.range,
        roll=roll,
        hit=roll.outcome.succeeded,
        formula=formula,
        lacks_strength=weapons.lacks_strength(_damage_of(used, actor), actor),
        damage=hit.total if hit else None,
        raise_damage=hit.thrown.for_raise if hit else 0,
        damage_bonuses=hit.bonuses if hit else None,
        armour=call.armour,
        **protected._asdict(),
        wounds=taken.wounds if taken else 0,
        abilities=taken.abilities if taken else (),
        capped=taken.capped if taken else False,
        shaken=sheet.shaken,
        incapacitated=sheet.incapacitated,
        standing=sheet,
        ammo=ready.ammo,
        scene=None,
    )
