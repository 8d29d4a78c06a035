"""The trait roll: a die that aces, a wild die beside it, and a raise for every 4 over."""

from collections.abc import Mapping
from enum import auto
from functools import lru_cache
from typing import Annotated, NamedTuple

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Model, NameEnum, Result, one_of

TARGET = 4
RAISE_STEP = 4
WILD_DIE = 6
CONFIRMING_DIE = 6
CONVICTION_DIE = 6
UNTRAINED_DIE = 4
UNTRAINED_PENALTY = -2

SPIRIT = "Spirit"
VIGOR = "Vigor"
ATTRIBUTES = ("Agility", "Smarts", SPIRIT, "Strength", VIGOR)

TraitDie = Annotated[int, one_of(4, 6, 8, 10, 12)]


class TraitOutcome(NameEnum):
    """How a trait roll went."""

    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    RAISE = auto()

    @property
    def succeeded(self) -> bool:
        return self is TraitOutcome.SUCCESS or self is TraitOutcome.RAISE

    @property
    def steps(self) -> int:
        """What most scenes count: 1 for a success, 2 for a raise."""
        return self.succeeded + (self is TraitOutcome.RAISE)


class ModifierReason(NameEnum):
    """Why a trait roll is modified. `GIVEN` is the caller's own `modifier`, and `PARTICIPANT`
    the one with which they entered a chase."""

    GIVEN = auto()
    TRAIT = auto()
    UNTRAINED = auto()
    WOUNDS = auto()
    FATIGUE = auto()
    DISTRACTED = auto()
    VULNERABLE_OPPONENT = auto()
    SUPPORT = auto()
    JOKER = auto()
    CLUB = auto()
    RANGE = auto()
    PARTICIPANT = auto()
    HANDLING = auto()
    VEHICLE_WOUNDS = auto()
    FEAR = auto()
    HAZARD = auto()
    NUMBERS = auto()
    ARMY = auto()
    LOSSES = auto()


Modifiers = Mapping[ModifierReason, int]


class TraitModifier(Model):
    reason: ModifierReason
    value: int


@lru_cache(maxsize=256)
def modifier(reason: ModifierReason, value: int) -> TraitModifier:
    return TraitModifier(reason=reason, value=value)


class Throw(NamedTuple):
    """The dice of one trait roll, each with its aces added."""

    trait: int
    wild: int | None
    critical: bool
    conviction: int | None = None

    @property
    def best(self) -> int:
        return max(self.trait, self.wild or 0)


class TraitRoll(Result):
    """One trait roll, with everything that went into it."""

    name: str | None
    trait: str | None
    die: int
    trait_total: int
    """The trait die and its aces."""
    wild_total: int | None
    """The wild die and its aces. An Extra has none."""
    conviction_total: int | None
    modifiers: tuple[TraitModifier, ...]
    total: int
    target: int
    outcome: TraitOutcome
    raises: int
    held_for: str | None
    """The procedure that will use these dice. Until then the total and outcome are a preview."""

    def account(self) -> str:
        dice = f"d{self.die} {self.trait_total}"
        if self.wild_total:
            dice += f", wild {self.wild_total}"
        if self.conviction_total:
            dice += f", Conviction {self.conviction_total}"
        for each in self.modifiers:
            dice += f", {each.value:+} {each.reason.spoken}"
        verdict = counted(self.raises, "raise") if self.raises else self.outcome.spoken
        line = f"{self.name or 'Someone'} rolls {self.total}"
        line += f" for {self.trait}" if self.trait else ""
        held = f" Held for {self.held_for}." if self.held_for else ""
        return f"{line} ({dice}): {verdict}.{held}"


def ace(dice: Dice, sides: int, label: str) -> int:
    """Roll a die, and again for as long as it shows its top face."""
    total = face = dice.roll(sides, label)
    while face == sides:
        face = dice.roll(sides, label)
        total += face
    return total


def throw(dice: Dice, die: int, wild_card: bool, name: str | None) -> Throw:
    """The trait die and its aces, then the wild die and its aces, or an Extra's confirming die."""
    whose = f" of {name}" if name else ""
    trait = ace(dice, die, "trait die" + whose)
    if wild_card:
        wild = ace(dice, WILD_DIE, "wild die" + whose)
        return Throw(trait, wild, trait == wild == 1)
    confirmed = trait == 1 and dice.roll(CONFIRMING_DIE, "confirming die" + whose) == 1
    return Throw(trait, None, confirmed)


def raises_over(total: int, target: int) -> int:
    return max(0, (total - target) // RAISE_STEP)


def judge(total: int, target: int, critical: bool = False) -> tuple[TraitOutcome, int]:
    """The outcome and the raises."""
    if critical:
        return TraitOutcome.CRITICAL_FAILURE, 0
    if total < target:
        return TraitOutcome.FAILURE, 0
    raises = raises_over(total, target)
    return TraitOutcome.RAISE if raises else TraitOutcome.SUCCESS, raises


def judge_against(roll: TraitRoll, other: TraitRoll) -> tuple[TraitOutcome, int]:
    """An opposed roll must reach 4 and beat the other. A critical failure opposes nothing."""
    bar = 0 if other.outcome is TraitOutcome.CRITICAL_FAILURE else other.total
    critical = roll.outcome is TraitOutcome.CRITICAL_FAILURE
    if roll.total <= bar and not critical:
        return TraitOutcome.FAILURE, 0
    return judge(roll.total, max(TARGET, bar), critical)
