"""Opposed rolls."""

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Result
from rulekeeper.rules.adventure.basics import rollers, traits
from rulekeeper.rules.adventure.basics.rollers import Roller
from rulekeeper.rules.adventure.basics.traits import Modifiers, TraitOutcome, TraitRoll


class OpposedRoll(Result):
    """Two rolls against each other. Each shows its own outcome against 4."""

    actor: TraitRoll
    defender: TraitRoll
    outcome: TraitOutcome
    """The actor's, who must reach 4 and beat the defender."""
    raises: int
    """Counted from the higher of 4 and the defender's total."""

    def account(self) -> str:
        verdict = "wins" if self.outcome.succeeded else "does not win"
        verdict += f" with {counted(self.raises, 'raise')}" if self.raises else ""
        rolls = f"{self.actor.account()} {self.defender.account()}"
        return f"{rolls} {self.actor.name or 'The actor'} {verdict}."


def contest(
    dice: Dice, actor: tuple[Roller, Modifiers], defender: tuple[Roller, Modifiers]
) -> OpposedRoll:
    """The actor rolls first. Each gains if the other is Vulnerable."""
    first, second = (
        roller.roll(dice, {**situation, **rollers.facing(other.actor)})
        for (roller, situation), (other, _) in ((actor, defender), (defender, actor))
    )
    outcome, raises = traits.judge_against(first, second)
    return OpposedRoll(actor=first, defender=second, outcome=outcome, raises=raises)
