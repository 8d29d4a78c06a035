"""Makes every answer say where a Benny is open."""

from collections import Counter
from typing import TypeVar

from rulekeeper.core import names
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.bennies.last_rolls import (
    LastRoll,
    RollsByHero,
    last_roll,
    turn_of,
)
from rulekeeper.rules.adventure.bennies.open_rolls import open_roll
from rulekeeper.rules.adventure.bennies.rolls_in_results import rolls_in, with_rolls
from rulekeeper.rules.adventure.rolls.trait_rolls import TraitRoll
from rulekeeper.rules.adventure.scenes.moves import SceneMove, benny_move
from rulekeeper.rules.adventure.scenes.stored.model import SceneStatus
from rulekeeper.rules.adventure.scenes.view import Scene, scene_in

R = TypeVar("R", bound=Result)
OFFERED_FOR = 10
"""For how many records a scene offers a Benny at most."""


def with_offers(result: R, rolls: RollsByHero, state: State) -> R:
    """The result of a call, in which the heroes made these rolls."""
    if any(len(own) > 1 for own in rolls.values()):
        result = _only_last_rolls_open(result)
    if (scene := scene_in(result)) and (offered := _offered(scene, state)):
        moves = scene.next + offered
        if scene is result:
            return result.copy_with(next=moves)
        return result.copy_with(scene=scene.copy_with(next=moves))
    return result


def _only_last_rolls_open(result: R) -> R:
    to_come = Counter(roll.name for roll in rolls_in(result))

    def shut_unless_last(roll: TraitRoll) -> TraitRoll:
        to_come[roll.name] -= 1
        return roll.copy_with(benny_open=False) if to_come[roll.name] else roll

    shut: R = with_rolls(result, shut_unless_last)
    return shut


def _offered(scene: Scene, state: State) -> tuple[SceneMove, ...]:
    """`spendBenny` for those who have rolled in the scene during this turn."""
    if scene.status is not SceneStatus.RUNNING:
        return ()
    stored = (one for one in scene.participants if one.stored and not one.copy_of)
    heroes = [one.name for one in stored if one.bennies and not one.held_roll]
    noted = zip(heroes, state.each(heroes, lambda name: last_roll(state, name)), strict=True)
    turn = turn_of(scene)
    return tuple(
        benny_move(name, last.records[0])
        for name, last in noted
        if last.turn == turn and _is_open(state, name, last, scene)
    )


def _is_open(state: State, name: str, last: LastRoll, scene: Scene) -> bool:
    age = state.source.seq - last.records[-1]
    if age == 0:  # This very call made the roll, and has no record yet.
        return last.open
    try:
        found = open_roll(state, name) if age <= OFFERED_FOR else None
    except Refusal:
        return False
    if found is None:
        return False
    # The call would be refused if it were run again with one who has fallen since.
    revived = {key.rpartition("/")[2] for key in found.reverted}
    fallen = (one.name for one in scene.participants if one.standing.helpless)
    supported = found.call["body"]["input"].get("supported") or ""
    involved = (one for one in fallen if found.roll_of(one) or names.same(one, supported))
    return all(names.escape(one) in revived for one in involved)
