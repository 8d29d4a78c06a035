"""Hazards that wear down: exposure by the clock, poison and disease, and relief from them all."""

from typing import Annotated, NamedTuple

from pydantic import Field

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Count, Input, Judged, Model, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes, rollers
from rulekeeper.rules.adventure.basics.actors import FATIGUE_FALLS_AT, Actor, stored_hero
from rulekeeper.rules.adventure.basics.rollers import OpponentInput, Penalty, Roller, RollerInput
from rulekeeper.rules.adventure.basics.sheets import (
    Affliction,
    AfflictionEffect,
    ExposureClock,
    FatigueSource,
    Hazard,
    HeroStanding,
)
from rulekeeper.rules.adventure.basics.traits import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.heroes import HeroInput, HeroResult, shown
from rulekeeper.rules.adventure.rolls import require_helper
from rulekeeper.rules.adventure.scenes.support import give_support

LONGEST_EXPOSURE = 1_000_000
Span = Annotated[int, Field(ge=1, le=1_000)]


class Pace(NamedTuple):
    """When a hazard's checks fall due."""

    unit: str
    every: int
    grace: int = 0
    """No check falls within it."""
    adjustable: bool = False

    def due(self, start: int, end: int) -> list[int]:
        """The times of the checks after `start`, up to `end`."""
        first = (max(start, self.grace) // self.every + 1) * self.every
        return list(range(first, end + 1, self.every))


PACES = {
    Hazard.SMOKE: Pace("rounds", 1, adjustable=True),
    Hazard.DROWNING: Pace("rounds", 1),  # The grace is the size of the Vigor die.
    Hazard.COLD: Pace("hours", 4, adjustable=True),
    Hazard.HEAT: Pace("hours", 4, adjustable=True),
    Hazard.HUNGER: Pace("hours", 24),
    Hazard.THIRST: Pace("hours", 8),
    Hazard.LOST_SLEEP: Pace("hours", 12, grace=12),
}
_PASSING_TIME = purposes.ENDURE._replace(procedure="passTime")
AFFLICTIONS = (Hazard.POISON, Hazard.DISEASE)


class EndureInput(Input):
    by: RollerInput
    hazard: Hazard
    """Any but fire, poison and disease."""
    hours: Judged[Span | None] = None
    """Of cold, heat, hunger, thirst or lost sleep."""
    rounds: Judged[Span | None] = None
    """Of smoke or drowning."""
    every: Judged[Span | None] = None
    """The hours between checks for cold and heat, or the rounds for smoke."""
    elapsed: Count = 0
    """An inline roller's earlier exposure. A sheet keeps its own clock."""
    fatigue: Annotated[int, Field(ge=0, le=FATIGUE_FALLS_AT - 1)] = 0
    """An inline roller's earlier Fatigue from this hazard."""

    def pace(self) -> Pace:
        if self.hazard not in PACES:
            other = "resistAffliction" if self.hazard in AFFLICTIONS else "burn"
            raise bad_input("input.hazard", f"For {self.hazard}, call {other}.")
        pace = PACES[self.hazard]
        if not getattr(self, pace.unit) or (self.hours and self.rounds):
            raise bad_input(
                f"input.{pace.unit}", f"{self.hazard} is counted in `{pace.unit}` alone."
            )
        if self.every and not pace.adjustable:
            raise bad_input(
                "input.every", f"The rule sets the pace of {self.hazard}: leave it out."
            )
        return pace._replace(every=self.every or pace.every)


class ExposureCheck(Model):
    at: int
    """The hour or the round on the clock."""
    roll: TraitRoll
    fatigue: int
    """From all sources, after this check."""


class EndureResult(Result):
    name: str | None
    hazard: Hazard
    checks: tuple[ExposureCheck, ...]
    fatigue: int
    """From all sources."""
    gained: int
    """The levels that this call added."""
    incapacitated: bool
    elapsed: int
    """The clock, which stops at incapacitation."""
    standing: HeroStanding

    def account(self) -> str:
        span = counted(self.elapsed, PACES[self.hazard].unit.removesuffix("s"))
        checks = f"{counted(len(self.checks), 'check')}, {self.gained} failed"
        borne = f"{self.name or 'Someone'} has borne {self.hazard.spoken} for {span}"
        return f"{borne}: {checks}. Now: {self.standing.summary()}."


def endure(call: EndureInput, dice: Dice, state: State) -> EndureResult:
    """Run a hazard's clock on, and make every Vigor check that falls due. Failure is Fatigue."""
    rollers.guard_sheet(state, call.by, call.by.name)
    pace, actor = call.pace(), rollers.actor_of(state, call.by)
    start = _clock(actor, call)
    end, before = start + getattr(call, pace.unit), actor.standing.fatigue
    if end > LONGEST_EXPOSURE:
        raise bad_input(f"input.{pace.unit}", f"The clock stops at {LONGEST_EXPOSURE:,}.")
    roller = rollers.equip(actor, call.by, purposes.ENDURE)
    grace = roller.die if call.hazard is Hazard.DROWNING else pace.grace
    due = pace._replace(grace=grace).due(start, end)
    if due or actor.standing.incapacitated:
        roller.ready(purposes.ENDURE)
    checks = _checks(roller, call.hazard, due, grace, dice)
    end = checks[-1].at if actor.standing.incapacitated else end
    _set_clock(actor, call.hazard, end)
    sheet = actor.standing
    return EndureResult(
        name=actor.name,
        hazard=call.hazard,
        checks=tuple(checks),
        fatigue=sheet.fatigue,
        gained=sheet.fatigue - before,
        incapacitated=sheet.incapacitated,
        elapsed=end,
        standing=sheet,
    )


def _checks(
    roller: Roller, hazard: Hazard, due: list[int], grace: int, dice: Dice
) -> list[ExposureCheck]:
    actor, checks = roller.actor, []
    for at in due:
        penalty = at - grace - 1 if hazard is Hazard.DROWNING else 0
        roll = roller.roll(dice, {ModifierReason.HAZARD: -penalty})
        if not roll.outcome.succeeded:
            actor.tire(FatigueSource(hazard))
        sheet = actor.standing
        checks.append(ExposureCheck(at=at, roll=roll, fatigue=sheet.fatigue))
        if sheet.incapacitated:
            break
    return checks


def hours_to_next_check(actor: Actor, hazard: Hazard) -> int:
    """For a stored hero, and a hazard that is counted in hours."""
    pace, start = PACES[hazard], _elapsed(actor, hazard)
    return pace.due(start, start + pace.grace + pace.every)[0] - start


def run_clock(actor: Actor, hazard: Hazard, hours: int, dice: Dice) -> list[ExposureCheck]:
    """Let hours pass on a stored hero's clock. The checks are rolled afresh, whatever they hold."""
    if actor.standing.incapacitated:
        return []
    pace, start = PACES[hazard], _elapsed(actor, hazard)
    end = min(start + hours, LONGEST_EXPOSURE)
    roller = rollers.equip(actor, OpponentInput(character=actor.name), _PASSING_TIME)
    checks = _checks(roller.ready(_PASSING_TIME), hazard, pace.due(start, end), pace.grace, dice)
    _set_clock(actor, hazard, checks[-1].at if actor.standing.incapacitated else end)
    return checks


def _elapsed(actor: Actor, hazard: Hazard) -> int:
    clocks = actor.hero.exposure if actor.hero else ()
    return sum(clock.elapsed for clock in clocks if clock.hazard is hazard)


def _clock(actor: Actor, call: EndureInput) -> int:
    hero = actor.hero
    if hero is None:
        actor.tire(FatigueSource(call.hazard), call.fatigue)
        return call.elapsed
    if call.elapsed or call.fatigue:
        raise bad_input("input", f"{hero.name} has a sheet: leave out `elapsed` and `fatigue`.")
    return _elapsed(actor, call.hazard)


def _set_clock(actor: Actor, hazard: Hazard, elapsed: int) -> None:
    if hero := actor.hero:
        clocks = {clock.hazard: clock.elapsed for clock in hero.exposure} | {hazard: elapsed}
        kept = (ExposureClock(hazard=h, elapsed=time) for h, time in clocks.items() if time)
        actor.change(exposure=tuple(kept))


class ResistAfflictionInput(Input):
    by: RollerInput
    hazard: Hazard = Hazard.POISON
    """`POISON` or `DISEASE`."""
    penalty: Judged[Penalty] = 0
    """Its strength. 2 and -2 mean the same."""
    effect: Judged[AfflictionEffect] = AfflictionEffect.FATIGUE
    """What a failure brings."""
    special: Name | None = None
    """What a `SPECIAL` effect is."""
    healer: RollerInput | None = None
    """Someone who first supports with Healing, as in `supportRoll`."""


class ResistAfflictionResult(Result):
    healing: TraitRoll | None
    roll: TraitRoll
    resisted: bool
    effect: AfflictionEffect | None
    """Null when it was resisted."""
    special: str | None
    standing: HeroStanding

    def account(self) -> str:
        rolls = " ".join(roll.account() for roll in (self.healing, self.roll) if roll)
        if self.effect is None:
            return f"{rolls} It is resisted."
        return f"{rolls} It takes hold: {self.special or self.effect.spoken}."


def resist_affliction(
    call: ResistAfflictionInput, dice: Dice, state: State
) -> ResistAfflictionResult:
    """Roll Vigor against a poison or a disease, or suffer its effect."""
    if call.hazard not in AFFLICTIONS:
        raise bad_input(
            "input.hazard", "Give POISON or DISEASE. For the rest, call endure or burn."
        )
    if (call.effect is AfflictionEffect.SPECIAL) != (call.special is not None):
        raise bad_input("input.special", "Give it with the effect SPECIAL, and with no other.")
    patient, healing = rollers.roller(state, call.by, purposes.RESIST), None
    if call.healer:
        care = purposes.SUPPORT_ROLL.narrowed("Healing")
        healer = rollers.roller(state, call.healer, care, "input.healer")
        require_helper(healer, patient.actor, "input.healer")
        healing = give_support(dice, healer, patient.actor).roll
    roll = patient.roll(dice, {ModifierReason.HAZARD: -abs(call.penalty)})
    resisted = roll.outcome.succeeded
    if not resisted:
        _afflict(
            patient.actor, Affliction(hazard=call.hazard, effect=call.effect, special=call.special)
        )
    return ResistAfflictionResult(
        healing=healing,
        roll=roll,
        resisted=resisted,
        effect=None if resisted else call.effect,
        special=None if resisted else call.special,
        standing=patient.actor.standing,
    )


def _afflict(actor: Actor, new: Affliction) -> None:
    if new.effect is AfflictionEffect.FATIGUE:
        actor.tire(FatigueSource(new.hazard))
    elif new.effect is AfflictionEffect.WOUND:
        actor.wound(1)
    else:
        held = {(a.hazard, a.effect): a for a in (*actor.standing.afflictions, new)}
        actor.change(afflictions=tuple(held.values()))


class RelieveHazardInput(HeroInput):
    hazard: Judged[Hazard]


def relieve_hazard(call: RelieveHazardInput, dice: Dice, state: State) -> HeroResult:
    """Fresh air, food, rest or a cure: end one hazard's clock, Fatigue and effects, or a fire."""
    actor = stored_hero(state, call.character)
    if call.hazard is Hazard.FIRE:
        actor.change(burning=0)
    else:
        actor.tire(FatigueSource(call.hazard), -FATIGUE_FALLS_AT)
        _set_clock(actor, call.hazard, 0)
        others = (held for held in actor.standing.afflictions if held.hazard is not call.hazard)
        actor.change(afflictions=tuple(others))
    return shown(actor)
