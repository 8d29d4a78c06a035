"""Social conflicts: three rounds of argument, and the difference in tokens decides."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated

from pydantic import Field

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes
from rulekeeper.rules.adventure.basics.rollers import RollerInput, distinct
from rulekeeper.rules.adventure.basics.traits import TraitRoll
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.conflict.model import (
    ConflictMargin,
    ConflictSide,
    SocialConflict,
)
from rulekeeper.rules.adventure.scenes.model import SceneKind, SceneStatus, Seat
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import SceneActionInput, SceneInput, Stage
from rulekeeper.rules.adventure.scenes.view import SceneResult, and_then, show

ROUNDS = 3
TOKENS_PER_MARGIN = 2


class ConflictStage(Stage):
    kind = SceneKind.SOCIAL_CONFLICT
    own_rolls = (purposes.CONFLICT_ROUND,)
    deals_cards = False
    advances_by_itself = True

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        yield from legal.roll(name, purposes.CONFLICT_ROUND)
        yield from super().actions(legal, name)

    def allies(self, name: str, able: list[str]) -> list[str]:
        """The only other participant is the opponent."""
        return []

    def settle(self, *, round_is_over: bool = False) -> None:
        assert self.scene.conflict
        if round_is_over and self.scene.round == self.scene.conflict.rounds:
            self.finish(SceneStatus.DECIDED)


class StartSocialConflictInput(SceneInput):
    participants: Annotated[tuple[Name, ...], Field(min_length=2, max_length=2)]
    """Who speaks for each side: stored heroes, or names that will roll inline."""
    topic: Name | None = None


def start_social_conflict(call: StartSocialConflictInput, dice: Dice, state: State) -> SceneResult:
    """Start a debate, a hearing or an interrogation of three rounds."""
    people = rounds.as_on_sheets(state, call.participants)
    sides = tuple(ConflictSide(name=name) for name in people)
    conflict = SocialConflict(topic=call.topic, rounds=ROUNDS, sides=sides)
    seats = (Seat(name=name) for name in people)
    stage = ConflictStage.start(state, call.scene, seats, conflict=conflict)
    rounds.begin_round(stage, dice)
    return SceneResult(scene=show(stage))


class SocialConflictRoundInput(SceneActionInput):
    against: RollerInput | None = None
    """The other side, to roll the whole round at once. Otherwise they make a call of their own."""


class SocialConflictRoundResult(SceneResult):
    arguments: tuple[TraitRoll, ...]
    """This call's rolls."""
    status: SceneStatus
    winner: str | None
    """Null until the third round is over, and after a deadlock."""
    margin: ConflictMargin
    """As the tokens stand."""

    def account(self) -> str:
        return and_then(" ".join(roll.account() for roll in self.arguments), self.scene)


def social_conflict_round(
    call: SocialConflictRoundInput, dice: Dice, state: State
) -> SocialConflictRoundResult:
    """Argue for one side or both: 1 token for a success, 2 for a raise. Persuasion unless told."""
    stage = ConflictStage.enter(state, call.scene)
    given = {"input.by": call.by} | ({"input.against": call.against} if call.against else {})
    people = [stage.who(by, path) for path, by in given.items()]
    distinct(people, "input.against")
    speakers = {}
    for name, (path, by) in zip(people, given.items(), strict=True):
        stage.require_turn(name)
        speakers[name] = stage.roller(name, by, purposes.CONFLICT_ROUND, path)
    arguments = {name: speaker.roll(dice) for name, speaker in speakers.items()}
    assert stage.scene.conflict
    conflict = _scored(stage.scene.conflict, arguments)
    stage.change(conflict=conflict)
    for name in people:
        rounds.close_turn(stage, name, dice)
    return SocialConflictRoundResult(
        arguments=tuple(arguments.values()),
        status=stage.scene.status,
        winner=None if stage.scene.running else conflict.leader,
        margin=conflict.margin,
        scene=show(stage),
    )


def _scored(conflict: SocialConflict, arguments: dict[str, TraitRoll]) -> SocialConflict:
    won = {name: roll.outcome.steps for name, roll in arguments.items()}
    sides = tuple(
        side.replace(tokens=side.tokens + won.get(side.name, 0)) for side in conflict.sides
    )
    behind, ahead = sorted(sides, key=lambda side: side.tokens)
    lead = ahead.tokens - behind.tokens
    margin = list(ConflictMargin)[ceil(lead / TOKENS_PER_MARGIN)]
    return conflict.replace(sides=sides, leader=ahead.name if lead else None, margin=margin)
