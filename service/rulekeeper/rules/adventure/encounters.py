"""Scenes that take one call: quick encounters and networking."""

from enum import auto
from typing import Annotated

from pydantic import Field

from rulekeeper.core import limits
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Input, Judged, Model, Name, NameEnum, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes, rollers
from rulekeeper.rules.adventure.basics.rollers import Roller, RollerInput
from rulekeeper.rules.adventure.basics.sheets import FatigueSource, HeroStanding
from rulekeeper.rules.adventure.basics.traits import TraitOutcome, TraitRoll
from rulekeeper.rules.adventure.notes import HeroNoteKind, note


class EncounterHarm(NameEnum):
    """What a failure costs in a dangerous encounter."""

    FATIGUE = auto()
    WOUND = auto()


class EncounterActionInput(Input):
    by: RollerInput
    crucial: Judged[bool] = False
    """If this fails, so does the whole plan."""
    harm: Judged[EncounterHarm | None] = None
    """In place of the encounter's own."""


class QuickEncounterInput(Input):
    actions: Annotated[
        tuple[EncounterActionInput, ...], Field(min_length=1, max_length=limits.PARTICIPANTS)
    ]
    """One for each who takes part, rolled in this order."""
    harm: Judged[EncounterHarm | None] = None
    """Makes the encounter dangerous."""


class EncounterAction(Model):
    roll: TraitRoll
    crucial: bool
    harm: EncounterHarm | None
    """What it cost."""
    standing: HeroStanding


class QuickEncounterResult(Result):
    won: bool
    """More succeeded than failed, and nothing crucial failed."""
    sunk: bool
    """A crucial action failed."""
    successes: int
    failures: int
    raises: int
    """All of them together, which measure how well it went."""
    actions: tuple[EncounterAction, ...]

    def account(self) -> str:
        verdict = "won" if self.won else "sunk by a crucial failure" if self.sunk else "not won"
        tally = f"{self.successes} to {self.failures}, with {counted(self.raises, 'raise')}"
        hurt = (
            f" {a.roll.name or 'Someone'} takes 1 {a.harm.capitalize()}."
            for a in self.actions
            if a.harm
        )
        return f"The encounter is {verdict}: {tally}.{''.join(hurt)}"


def quick_encounter(call: QuickEncounterInput, dice: Dice, state: State) -> QuickEncounterResult:
    """Settle a whole scene with one roll each. More successes than failures wins."""
    rollers.distinct((action.by.who for action in call.actions), "input.actions")
    party = state.each(
        enumerate(call.actions),
        lambda one: rollers.roller(
            state, one[1].by, purposes.QUICK_ENCOUNTER, f"input.actions.{one[0]}.by"
        ),
    )
    actions = tuple(
        _attempt(roller, action.crucial, action.harm or call.harm, dice)
        for roller, action in zip(party, call.actions, strict=True)
    )
    failed = [action for action in actions if not action.roll.outcome.succeeded]
    successes, sunk = len(actions) - len(failed), any(action.crucial for action in failed)
    return QuickEncounterResult(
        won=successes > len(failed) and not sunk,
        sunk=sunk,
        successes=successes,
        failures=len(failed),
        raises=sum(action.roll.raises for action in actions),
        actions=actions,
    )


def _attempt(
    roller: Roller, crucial: bool, risk: EncounterHarm | None, dice: Dice
) -> EncounterAction:
    roll = roller.roll(dice)
    harm = None if roll.outcome.succeeded else risk
    if harm is EncounterHarm.FATIGUE:
        roller.actor.tire(FatigueSource.ENCOUNTER)
    elif harm is EncounterHarm.WOUND:
        roller.actor.wound(1)
    return EncounterAction(roll=roll, crucial=crucial, harm=harm, standing=roller.actor.standing)


class NetworkAim(NameEnum):
    INFORMATION = auto()
    FAVOUR = auto()


class NetworkMishap(NameEnum):
    """What a critical failure brings."""

    ENEMY = auto()
    FALSE_NEWS = auto()


class NetworkInput(Input):
    by: RollerInput
    """Persuasion, unless the trait is Intimidation."""
    seeking: NetworkAim = NetworkAim.INFORMATION
    subject: Name | None = None
    """What is sought, for the note on the sheet."""
    mishap: Judged[NetworkMishap | None] = None
    """Unless given, a pick decides."""


class NetworkResult(Result):
    roll: TraitRoll
    outcome: TraitOutcome
    gained: NetworkAim | None
    """What was truly gained."""
    strong: bool
    """A raise gave more detail, or stronger help."""
    mishap: NetworkMishap | None

    def account(self) -> str:
        if self.gained:
            found = f"Gained: {self.gained.spoken}{', and more than hoped' * self.strong}."
        else:
            found = f"Mishap: {self.mishap.spoken}." if self.mishap else "Nothing comes of it."
        return f"{self.roll.account()} {found}"


def network(call: NetworkInput, dice: Dice, state: State) -> NetworkResult:
    """Spend a few hours seeking information or a favour. A secret roll hides false news."""
    roller = rollers.roller(state, call.by, purposes.NETWORK)
    roll, mishap = roller.roll(dice), None
    if roll.outcome is TraitOutcome.CRITICAL_FAILURE:
        mishap = call.mishap or dice.pick(list(NetworkMishap), "mishap")
    if mishap is NetworkMishap.ENEMY:
        note(roller.actor, HeroNoteKind.ENEMY, call.subject)
    elif mishap or roll.outcome.succeeded:
        # State is public, so the note says nothing of the roll: not even that it was a raise.
        note(roller.actor, HeroNoteKind(call.seeking), call.subject)
    return NetworkResult(
        roll=roll,
        outcome=roll.outcome,
        gained=call.seeking if roll.outcome.succeeded else None,
        strong=roll.outcome is TraitOutcome.RAISE,
        mishap=mishap,
    )
