"""The input and the result of `sceneOdds`."""

from enum import auto
from typing import Annotated

from pydantic import Field

from rulekeeper.core import limits
from rulekeeper.core.messages import first_few, join, sentences, tr, trc, trn
from rulekeeper.core.model import Model, NameEnum, Result, Translated
from rulekeeper.rules.adventure.scenes.stage import SceneInput
from rulekeeper.rules.adventure.scenes.stored.fight import FightSide
from rulekeeper.simulation.choices import SceneChoiceInput
from rulekeeper.simulation.estimates import Estimate, SimulationInput, cut_short

NAMES_SHOWN = 6
HEROES_NAMED = 12


class SceneOddsInput(SimulationInput, SceneInput):
    choices: Annotated[tuple[SceneChoiceInput, ...], Field(max_length=limits.PARTICIPANTS)] = ()
    """What some participants use, in place of what the policy would pick."""


class SceneOutcome(NameEnum):
    """The side that wins a fight, or else the status with which the scene ends.

    A fight in which both sides fall is `DECIDED`. A run is `UNFINISHED` after 30 rounds.
    """

    HEROES = auto()
    OPPOSITION = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    ESCAPED = auto()
    PARTLY_ESCAPED = auto()
    CAUGHT = auto()
    DECIDED = auto()
    ENDED = auto()
    UNFINISHED = auto()


OUTCOMES = {
    SceneOutcome.HEROES: trc("outcome", "the heroes win"),
    SceneOutcome.OPPOSITION: trc("outcome", "the heroes lose"),
    SceneOutcome.SUCCEEDED: trc("outcome", "the task succeeds"),
    SceneOutcome.FAILED: trc("outcome", "the task fails"),
    SceneOutcome.ESCAPED: trc("outcome", "the quarry escapes"),
    SceneOutcome.PARTLY_ESCAPED: trc("outcome", "some of the quarry escape"),
    SceneOutcome.CAUGHT: trc("outcome", "the quarry is caught"),
    SceneOutcome.DECIDED: trc("outcome", "nobody wins"),
    SceneOutcome.ENDED: trc("outcome", "it is broken off"),
    SceneOutcome.UNFINISHED: trc("outcome", "it is still undecided"),
}


class OutcomeOdds(Estimate):
    outcome: SceneOutcome
    winner: str | None
    """The speaker or the army that wins a conflict or a battle."""

    def chat_text(self) -> str:
        won = self.winner and trc("outcome", "{name} wins", name=self.winner)
        return join(" ", (won or OUTCOMES[self.outcome], self.in_words()))


class ParticipantOdds(Model):
    name: str
    side: str | None
    falls: Estimate
    """How often they are incapacitated or paralysed at the end."""
    wounds: float
    """The mean at the end, with those that they have now."""
    bennies_spent: float
    """The mean."""


class SceneOddsResult(Result):
    """An estimate, which holds for the policy by which the runs were played."""

    scene: str
    runs: int
    """How many were played."""
    runs_asked: int
    outcomes: tuple[OutcomeOdds, ...]
    """Those that came up, the most frequent first."""
    rounds: float
    """The mean number of the last round."""
    participants: tuple[ParticipantOdds, ...]
    moves: int
    """The calls that were made, in all runs together."""
    warnings: tuple[Translated, ...]
    """What had to be assumed or was rolled untrained, and any of `choices` that went unused."""

    def chat_text(self) -> str:
        line = trn(
            "{scene}, estimated from {count} run under a simple policy: {outcomes}.",
            "{scene}, estimated from {count} runs under a simple policy: {outcomes}.",
            self.runs,
            scene=self.scene,
            outcomes=join("; ", (outcome.chat_text() for outcome in self.outcomes)),
        )
        length = tr("It ends in about round {round}.", round=round(self.rounds))
        ends = self.outcomes[0].outcome is not SceneOutcome.UNFINISHED
        short = cut_short(self.runs, self.runs_asked)
        about = (self._heroes(), length if ends else None, self._fallen())
        return sentences(line, *about, short, *self.warnings)

    def _heroes(self) -> str | None:
        """A foe who has been put on the wrong side turns the odds around."""
        heroes = [one.name for one in self.participants if one.side == FightSide.HEROES]
        line = tr("On the heroes' side: {names}.", names=first_few(heroes, HEROES_NAMED))
        return line if heroes else None

    def _fallen(self) -> str | None:
        """The heroes of a fight come first, since it is about them that a GM asks."""
        fallen = (one for one in self.participants if one.falls.runs)
        ranked = sorted(fallen, key=lambda one: (one.side != FightSide.HEROES, -one.falls.runs))
        shares = [join(" ", (one.name, one.falls.in_words())) for one in ranked]
        line = tr("Chance of falling: {shares}.", shares=first_few(shares, NAMES_SHOWN))
        return line if shares else None
