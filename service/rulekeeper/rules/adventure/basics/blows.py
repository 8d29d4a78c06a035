"""Damage against Toughness, and the Wounds that a soak roll cancels."""

from typing import Annotated

from pydantic import AfterValidator

from rulekeeper import notation
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Result
from rulekeeper.rules.adventure.basics import traits
from rulekeeper.rules.adventure.basics.actors import Actor
from rulekeeper.rules.adventure.basics.sheets import FreshWounds, HeroStanding
from rulekeeper.rules.adventure.basics.traits import TraitRoll

MOST_DAMAGE = 1_000
"""Before aces, which then cannot take a total anywhere near 32 bits."""


def _within_reason(text: str) -> str:
    expression = notation.parse(text)
    if max(expression.highest, -expression.lowest) > MOST_DAMAGE:
        raise ValueError(f"Damage is at most {MOST_DAMAGE:,} before aces, which come by themselves")
    return text


Damage = Annotated[notation.Formula, AfterValidator(_within_reason)]


class DamageTaken(Result):
    """What a blow did."""

    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding

    def account(self) -> str:
        blow = f"{self.total} damage against Toughness {self.toughness}"
        if self.total < self.toughness:
            return f"{blow}: no effect."
        harm = counted(self.wounds, "Wound") if self.wounds else "Shaken"
        return f"{blow}: {harm}. {self.name or 'Now'}: {self.standing.summary()}."


def strike(actor: Actor, total: int, toughness: int) -> DamageTaken:
    """Reaching Toughness shakes, or wounds one who is Shaken. Each raise is a Wound instead."""
    wounds = 0
    if total >= toughness:
        wounds = max(traits.raises_over(total, toughness), int(actor.standing.shaken))
        actor.change(shaken=True)
    if wounds:
        actor.wound(wounds, soakable=True)
    sheet = actor.standing
    return DamageTaken(
        name=actor.name,
        total=total,
        toughness=toughness,
        shaken=sheet.shaken,
        wounds=wounds,
        incapacitated=sheet.incapacitated,
        standing=sheet,
    )


def roll_damage(formula: str, dice: Dice, *, acing: bool = True) -> int:
    return max(0, notation.total(formula, dice, "damage", acing=acing))


def cancelled(roll: TraitRoll, fresh: FreshWounds) -> int:
    """The success and each raise cancel one Wound."""
    return min(fresh.count, roll.outcome.succeeded + roll.raises)


def nothing_to_soak(name: str) -> Refusal:
    message = f"{name} has no fresh Wounds. A blow is soaked once, before the next roll."
    return Refusal("NOTHING_TO_SOAK", message)
