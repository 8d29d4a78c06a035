"""Helping someone with their next roll, in a scene or outside any."""

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Result
from rulekeeper.rules.adventure.basics.actors import Actor
from rulekeeper.rules.adventure.basics.rollers import Roller
from rulekeeper.rules.adventure.basics.traits import Modifiers, TraitOutcome, TraitRoll
from rulekeeper.rules.adventure.scenes.view import Scene, and_then

SUPPORT = {
    TraitOutcome.CRITICAL_FAILURE: -2,
    TraitOutcome.FAILURE: 0,
    TraitOutcome.SUCCESS: 1,
    TraitOutcome.RAISE: 2,
}


class SupportRollResult(Result):
    roll: TraitRoll
    bonus: int
    """What this roll gives: -2, 0, +1 or +2."""
    supported: str | None
    support: int
    """All that is now on their next roll, from -4 to +4."""
    scene: Scene | None = None

    def account(self) -> str:
        whose = f"{self.supported}'s" if self.supported else "The"
        effect = f"is at {self.support:+}" if self.support else "gets no help"
        return and_then(f"{self.roll.account()} {whose} next roll {effect}.", self.scene)


def give_support(
    dice: Dice, helper: Roller, ally: Actor, situation: Modifiers | None = None
) -> SupportRollResult:
    roll = helper.roll(dice, situation)
    ally.receive_support(SUPPORT[roll.outcome])
    support = ally.standing.support
    return SupportRollResult(
        roll=roll, bonus=SUPPORT[roll.outcome], supported=ally.name, support=support
    )
