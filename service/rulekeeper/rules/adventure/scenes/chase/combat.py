"""Fighting in a chase: attacks at range, and Wounds to vehicles."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Judged, Model, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes, rollers, traits
from rulekeeper.rules.adventure.basics.blows import (
    Damage,
    DamageTaken,
    cancelled,
    nothing_to_soak,
    roll_damage,
    strike,
)
from rulekeeper.rules.adventure.basics.rollers import TargetNumber
from rulekeeper.rules.adventure.basics.traits import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.chase import track
from rulekeeper.rules.adventure.scenes.chase.maneuvers import driver, join, opponent
from rulekeeper.rules.adventure.scenes.chase.stage import ChaseStage
from rulekeeper.rules.adventure.scenes.chase.track import ChaseRange, ChaseRunner, ChaseVehicle
from rulekeeper.rules.adventure.scenes.stage import SceneActionInput, SceneInput
from rulekeeper.rules.adventure.scenes.view import SceneResult, and_then, show


class VehicleDamage(Model):
    """What a blow did to a vehicle. It is never Shaken, so only raises count."""

    total: int | None
    """The damage, if it was rolled."""
    wounds: int
    """The Wounds that this blow gave."""
    vehicle: ChaseVehicle

    def account(self) -> str:
        blow = "" if self.total is None else f" from {self.total} damage"
        end = ", and is disabled" if self.vehicle.disabled else ""
        wounds = counted(self.wounds, "Wound")
        return f"The {self.vehicle.name or 'vehicle'} takes {wounds}{blow}{end}."


def _vehicle(runner: ChaseRunner) -> ChaseVehicle:
    if runner.vehicle is None:
        raise Refusal("NO_VEHICLE", f"{runner.name} is on foot. Use damageRoll and soak instead.")
    if not runner.running:
        raise Refusal("CANNOT_ACT", f"{runner.name} has left the chase ({runner.fate.spoken}).")
    return runner.vehicle


def _damage_vehicle(
    stage: ChaseStage, runner: ChaseRunner, total: int | None, wounds: int = 0
) -> VehicleDamage:
    vehicle = _vehicle(runner)
    wounds = wounds if total is None else traits.raises_over(total, vehicle.toughness)
    vehicle = vehicle.struck(wounds)
    stage.change_runner(runner.name, vehicle=vehicle)
    return VehicleDamage(total=total, wounds=wounds, vehicle=vehicle)


class ChaseAttackInput(SceneActionInput):
    against: Name | None = None
    """Unless given, the nearest opponent."""
    damage: Judged[Damage | None] = None
    """Such as `2d6+1`. Without it, only the hit is rolled."""
    target: Judged[TargetNumber] = traits.TARGET
    """The number to hit, such as the opponent's Parry."""
    reach: Judged[ChaseRange] = ChaseRange.EXTREME
    """How far the weapon carries. A blade reaches `SHORT`."""
    visible: Judged[bool] = True
    at_driver: Judged[bool] = False
    """Aim at the person and not at their vehicle."""


class ChaseAttackResult(SceneResult):
    against: str
    range: ChaseRange
    roll: TraitRoll
    hit: bool
    damage: DamageTaken | None
    """To the person."""
    vehicle_damage: VehicleDamage | None

    def account(self) -> str:
        line = (
            f"{'It hits' if self.hit else 'It misses'} {self.against} at {self.range.spoken} range."
        )
        harm = self.damage or self.vehicle_damage
        line += f" {harm.account()}" if harm else ""
        return and_then(f"{self.roll.account()} {line}", self.scene)


def chase_attack(call: ChaseAttackInput, dice: Dice, state: State) -> ChaseAttackResult:
    """Attack an opponent up to three cards away, at 0, -2, -4 or -8. Shooting unless told."""
    stage, runner = join(state, call)
    stage.require_turn(runner.name)
    other = opponent(stage, runner, call.against)
    victim, band = stage.actor(other.name), _range(call, runner, other)
    situation = rollers.facing(victim) | {ModifierReason.RANGE: track.RANGE_PENALTY[band]}
    roll = stage.roller(runner.name, call.by, purposes.ATTACK).roll(dice, situation, call.target)
    damage = vehicle_damage = None
    if roll.outcome.succeeded and call.damage:
        total, hero = roll_damage(call.damage, dice), victim.hero
        if other.vehicle and not call.at_driver:
            vehicle_damage = _damage_vehicle(stage, other, total)
        else:
            toughness = hero.toughness + hero.armour if hero else other.toughness
            damage = strike(victim, total, toughness or 0)
    rounds.close_turn(stage, runner.name, dice)
    return ChaseAttackResult(
        against=other.name,
        range=band,
        roll=roll,
        hit=roll.outcome.succeeded,
        damage=damage,
        vehicle_damage=vehicle_damage,
        scene=show(stage),
    )


def _range(call: ChaseAttackInput, runner: ChaseRunner, other: ChaseRunner) -> ChaseRange:
    gap, reach = runner.gap_to(other), track.RANGES.index(call.reach)
    if not call.visible:
        raise Refusal("NOT_VISIBLE", f"{other.name} must be in sight to be attacked.")
    if gap > reach:
        message = f"{other.name} is {counted(gap, 'card')} away, and the attack reaches {reach}."
        raise Refusal("OUT_OF_RANGE", message)
    return track.RANGES[gap]


class DamageVehicleInput(SceneInput):
    participant: Name
    """Whose vehicle is hit."""
    damage: Damage | None = None
    """To roll against its Toughness."""
    wounds: Annotated[int, Field(ge=1, le=100)] | None = None
    """To give without a roll."""

    @model_validator(mode="after")
    def _rolled_or_given(self) -> Self:
        if (self.damage is None) == (self.wounds is None):
            raise ValueError("Give either `damage` or `wounds`")
        return self


class DamageVehicleResult(VehicleDamage, SceneResult):
    """What the blow did, and the chase after it."""

    def account(self) -> str:
        return and_then(super().account(), self.scene)


def damage_vehicle(call: DamageVehicleInput, dice: Dice, state: State) -> DamageVehicleResult:
    """Hurt a vehicle. Each Wound is -1 to its handling, and one more than it bears disables it."""
    stage = ChaseStage.enter(state, call.scene)
    runner = stage.runner(stage.find(call.participant))
    _vehicle(runner)
    total = roll_damage(call.damage, dice) if call.damage else None
    done = _damage_vehicle(stage, runner, total, call.wounds or 0)
    stage.settle()
    return DamageVehicleResult(**dict(done), scene=show(stage))


class SoakVehicleInput(SceneActionInput):
    own_benny: bool = False
    """An Ace pays with their own Benny even though the vehicle has some."""


class SoakVehicleResult(SceneResult):
    roll: TraitRoll
    soaked: int
    wounds: int
    """What is left of the blow's Wounds."""
    own_benny: bool
    """The driver paid, as an Ace, and not the vehicle's pool."""
    vehicle: ChaseVehicle

    def account(self) -> str:
        soaked = f"{counted(self.soaked, 'Wound')} soaked, and the vehicle takes {self.wounds}."
        return and_then(f"{self.roll.account()} {soaked}", self.scene)


def soak_vehicle(call: SoakVehicleInput, dice: Dice, state: State) -> SoakVehicleResult:
    """Cancel a vehicle's latest Wounds with a manoeuvre roll and its Benny, or an Ace's own."""
    stage, runner = join(state, call)
    vehicle = _vehicle(runner)
    fresh, own = vehicle.fresh_wounds, call.own_benny or not vehicle.bennies
    if fresh is None:
        raise nothing_to_soak(f"{runner.name}'s vehicle")
    if stage.actor(runner.name).standing.helpless:
        stage.require_able(runner.name)
    if own and not stage.is_ace(runner.name):
        message = f"The vehicle has {vehicle.bennies} Bennies, and only an Ace may spend their own."
        raise Refusal("NO_BENNIES_LEFT", message)
    stage.actor(runner.name).spend(bennies=int(own))
    situation = runner.handling() | {ModifierReason.VEHICLE_WOUNDS: -fresh.before}
    roll = driver(stage, runner, call.by, purposes.SOAK_VEHICLE).roll(dice, situation)
    left = fresh.count - cancelled(roll, fresh)
    vehicle = vehicle.with_wounds(fresh.before + left).replace(bennies=vehicle.bennies - (not own))
    stage.change_runner(runner.name, vehicle=vehicle)
    stage.settle()
    return SoakVehicleResult(
        roll=roll,
        soaked=fresh.count - left,
        wounds=left,
        own_benny=own,
        vehicle=vehicle,
        scene=show(stage),
    )
