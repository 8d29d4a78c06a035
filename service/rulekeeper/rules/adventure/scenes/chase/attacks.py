"""Attacks in a chase, at the range that the track gives."""

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import sentences, tr, trn
from rulekeeper.core.model import Hideable, Judged, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters.sheets import HeroWeapon
from rulekeeper.rules.adventure.characters.trait_names import STRENGTH
from rulekeeper.rules.adventure.rolls import purposes, rollers, trait_rolls, weapons
from rulekeeper.rules.adventure.rolls.blows import (
    Damage,
    DamageTaken,
    damage_line,
    strike,
)
from rulekeeper.rules.adventure.rolls.hits import DamageBonuses, piercing_line, protection, roll_hit
from rulekeeper.rules.adventure.rolls.one_try import limited_to_one_try
from rulekeeper.rules.adventure.rolls.purposes import Purpose
from rulekeeper.rules.adventure.rolls.rollers import TargetNumber
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.scenes import arms, rounds
from rulekeeper.rules.adventure.scenes.chase.maneuvers import (
    join,
    opponent,
)
from rulekeeper.rules.adventure.scenes.chase.vehicle_damage import VehicleDamage, strike_vehicle
from rulekeeper.rules.adventure.scenes.stage import SceneActionInput
from rulekeeper.rules.adventure.scenes.stored import track
from rulekeeper.rules.adventure.scenes.stored.track import ChaseRange, Runner
from rulekeeper.rules.adventure.scenes.view import SceneResult, and_then, show
from rulekeeper.rules.loaded_weapons import ammo_line


class ChaseAttackInput(SceneActionInput):
    against: Name | None = None
    """Unless given, the nearest opponent."""
    damage: Judged[Damage | None] = None
    """Such as `2d6+1`. For one who has no weapon either, only the hit is rolled."""
    target: Judged[TargetNumber] = trait_rolls.TARGET
    """The number to hit, such as the opponent's Parry."""
    reach: Judged[ChaseRange] = ChaseRange.EXTREME
    """How far the weapon carries. A blade reaches `SHORT`."""
    visible: Judged[bool] = True
    at_driver: Judged[bool] = False
    """Aim at the person and not at their vehicle."""
    weapon: Name | None = None
    """One on the attacker's sheet. Without it or `damage`, the first that suits the attack."""


class ChaseAttackResult(SceneResult, Hideable):
    against: str
    range: ChaseRange
    roll: TraitRoll
    hit: bool
    damage: DamageTaken | None
    """To the person."""
    vehicle_damage: VehicleDamage | None
    formula: str | None = None
    """The damage dice."""
    lacks_strength: bool = False
    """The attacker's sheet has no Strength, so a d4 stands in for it."""
    weapon: str | None = None
    damage_bonuses: DamageBonuses | None = None
    """What was added to the damage dice, if they were rolled."""
    pierced: int = 0
    """What armour piercing took off the person's Toughness."""
    piercing_unused: bool = False
    """The weapon pierces armour, but the target's is not known."""
    ammo: int | None = None
    """What is left in a weapon that uses ammo."""

    def chat_text(self) -> str:
        values = {"name": self.against, "range": track.RANGE_NAMES[self.range]}
        hits = tr("It hits {name} at {range} range.", **values)
        line = hits if self.hit else tr("It misses {name} at {range} range.", **values)
        told = sentences(self.roll.chat_text(), line, self._harm(), self._ammo())
        return and_then(told, self.scene)

    def _ammo(self) -> str | None:
        if self.weapon is None or self.ammo is None:
            return None
        return ammo_line(str(self.roll.name), self.weapon, self.ammo)

    def _harm(self) -> str | None:
        harm = self.damage or self.vehicle_damage
        if harm is None:
            return None
        weak = (
            trait_rolls.lacks_attribute(str(self.roll.name), STRENGTH)
            if self.lacks_strength
            else ""
        )
        bonuses = self.damage_bonuses.chat_text() if self.damage_bonuses else None
        return sentences(
            damage_line(self.formula),
            bonuses and tr("Added to the damage: {bonuses}.", bonuses=bonuses),
            weak,
            piercing_line(self.pierced, self.piercing_unused),
            harm.chat_text(),
        )


def chase_attack(call: ChaseAttackInput, dice: Dice, state: State) -> ChaseAttackResult:
    """Attack an opponent up to three cards away, at 0, -2, -4 or -8. Shooting by default."""
    stage, runner = join(state, call)
    stage.require_turn(runner.name)
    other = opponent(stage, stage.opponents(runner.name, stage.able()), call.against)
    victim, band = stage.actor(other.name), _range(call, runner, other)
    situation = rollers.facing(victim) | {ModifierReason.RANGE: track.RANGE_PENALTY[band]}
    actor = stage.actor(runner.name)
    fired = stage.fired(runner.name)
    weapon = weapons.choose_weapon(actor, call.weapon, call.damage, ranged=True, fired=fired)
    dealt = weapon.damage if weapon else call.damage or stage.profile(runner.name).damage
    attacker = stage.roller(runner.name, call.by, _purpose(weapon, state))
    formula = dealt and weapons.damage_formula(dealt, attacker)
    situation |= stage.take_modifiers(runner.name, purposes.CHASE_ATTACK)
    ammo = arms.fire(actor, weapon, stage)
    roll = attacker.roll(dice, situation, call.target)
    hit = damage = vehicle_damage = protected = None
    if roll.outcome.succeeded and formula:
        hit = roll_hit(attacker, roll, formula, dice, {}, raised=False)
        if other.vehicle and not call.at_driver:
            vehicle_damage = strike_vehicle(stage, other, hit.total)
        else:
            protected = protection(victim, stage.profile(other.name), weapon)
            damage = strike(victim, hit.total, protected.toughness)
    rounds.close_turn(stage, runner.name, dice)
    return ChaseAttackResult(
        against=other.name,
        range=band,
        roll=roll,
        hit=roll.outcome.succeeded,
        damage=damage,
        vehicle_damage=vehicle_damage,
        formula=formula,
        lacks_strength=bool(dealt and weapons.lacks_strength(dealt, actor)),
        weapon=weapon.name if weapon else None,
        damage_bonuses=hit.bonuses if hit else None,
        pierced=protected.pierced if protected else 0,
        piercing_unused=protected is not None and protected.piercing_unused,
        ammo=ammo,
        scene=show(stage),
    )


def _purpose(weapon: HeroWeapon | None, state: State) -> Purpose:
    """Attacking with a trait that is no skill at arms is a judgement."""
    usual = weapons.skill_at_range(weapon)
    fitting = (usual,) if weapon else weapons.SKILLS_AT_ARMS
    return purposes.CHASE_ATTACK._replace(
        usual=usual, only=fitting if limited_to_one_try(state) else ()
    )


def _range(call: ChaseAttackInput, runner: Runner, other: Runner) -> ChaseRange:
    gap, reach = runner.gap_to(other), track.RANGES.index(call.reach)
    if not call.visible:
        raise Refusal("NOT_VISIBLE", tr("{name} must be in sight to be attacked.", name=other.name))
    if gap > reach:
        message = trn(
            "{name} is {count} card away, and the attack reaches {reach}.",
            "{name} is {count} cards away, and the attack reaches {reach}.",
            gap,
            name=other.name,
            reach=reach,
        )
        raise Refusal("OUT_OF_RANGE", message)
    return track.RANGES[gap]
