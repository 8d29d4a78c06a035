"""Finding a scene of any kind, and the people in it."""

from functools import partial
from typing import Any

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import listed, tr
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.adventure.characters.actors import Actor, stored_hero
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.characters.stand_ins import COPIES, STAND_INS, Profile
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.rolls import rollers
from rulekeeper.rules.adventure.rolls.purposes import Purpose
from rulekeeper.rules.adventure.rolls.rollers import OpponentInput, Roller
from rulekeeper.rules.adventure.scenes.battle.stage import BattleStage
from rulekeeper.rules.adventure.scenes.chase.stage import ChaseStage
from rulekeeper.rules.adventure.scenes.conflict import ConflictStage
from rulekeeper.rules.adventure.scenes.fight import InitiativeStage
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.model import SCENES, SEATINGS, SceneKind, StoredScene
from rulekeeper.rules.adventure.scenes.task import TaskStage
from rulekeeper.rules.adventure.scenes.view import Scene, show

STAGES: dict[SceneKind, type[Stage]] = {
    stage.kind: stage
    for stage in (InitiativeStage, ChaseStage, TaskStage, ConflictStage, BattleStage)
}


def stage_of(state: State, scene: StoredScene) -> Stage:
    return STAGES[scene.kind](state, scene)


def enter(state: State, name: str) -> Stage:
    """A running scene of any kind."""
    return STAGES[state.need(SCENES.at(name)).kind].enter(state, name)


def kind_that_rolls(purpose: Purpose) -> type[Stage] | None:
    """The only kind of scene in which a roll can be made, if there is just one."""
    return next((stage for stage in STAGES.values() if purpose in stage.own_rolls), None)


def show_stored(state: State, scene: StoredScene) -> Scene:
    return show(stage_of(state, scene))


def settle_and_show(state: State, name: str | None) -> Scene | None:
    """After a call that cost no action, apply what follows from it, which may end the scene."""
    if name is None:
        return None
    stage = enter(state, name)
    stage.settle()
    return show(stage)


def scenes_of(
    state: State, name: str | None, kind: SceneKind | None = None, *, besides: str | None = None
) -> list[str]:
    """The running scenes in which someone takes part."""
    if not name:
        return []
    known = SEATINGS.at(name, besides).text if besides else None
    seatings = state.each((k for k in state.keys(SEATINGS, name) if k.text != known), state.get)
    return [one.scene for one in seatings if one and kind in (None, one.kind)]


def only_scene_of(state: State, name: str | None, kind: SceneKind | None = None) -> str | None:
    scenes = scenes_of(state, name, kind)
    return scenes[0] if len(scenes) == 1 else None


def require_no_shared_scene(state: State, name: str | None, other: str) -> None:
    """A player cannot do for nothing, outside a scene, what costs their turn in it."""
    if state.is_gm:
        return
    if shared := sorted({*scenes_of(state, name)} & {*scenes_of(state, other)}):
        raise _takes_a_turn(name, shared[0])


def _takes_a_turn(name: str | None, scene: str) -> Refusal:
    message = tr(
        '{name} takes part in "{scene}", where this takes a turn. Do it in that scene.',
        name=name,
        scene=scene,
    )
    return Refusal("SCENE_REQUIRED", message)


def scene_of_copy(state: State, name: str | None) -> str | None:
    """The running scene of the copy that has this name, unless a stored hero has it."""
    if name is None or state.value(HEROES.at(name).text):
        return None
    scenes = scenes_of(state, name)
    copies = state.each(scenes, lambda scene: state.get(COPIES.at(scene, name)))
    found = [scene for scene, copy in zip(scenes, copies, strict=True) if copy]
    if len(found) > 1:
        message = tr(
            "There is a {name} in each of these scenes: {scenes}. Say which.",
            name=name,
            scenes=listed(found),
        )
        raise Refusal("SCENE_REQUIRED", message)
    return next(iter(found), None)


def require_no_copy(state: State, *people: str | None) -> None:
    """What takes a turn is done by a copy, or to one, only in its scene."""
    for name in people:
        if scene := scene_of_copy(state, name):
            raise _takes_a_turn(name, scene)


def locate(state: State, name: str, scene: str | None) -> Actor:
    """A stored hero, a copy or, with a scene, any of its participants."""
    scene = scene or scene_of_copy(state, name)
    if scene is None:
        return stored_hero(state, name)
    stage = enter(state, scene)
    return stage.actor(stage.find(name))


def remembered(state: State, scene: str, name: str) -> Profile:
    """The numbers that a running scene keeps for an inline participant."""
    stage = enter(state, scene)
    return stage.profile(stage.find(name))


def note_burned(state: State, name: str, scene: str | None) -> None:
    """Someone has had this round's fire, in the scene that is named or else in all of theirs."""
    for stage in state.each([scene] if scene else scenes_of(state, name), partial(enter, state)):
        stage.change_seat(stage.find(name), burned=True)


def take_over_standing(state: State, name: str) -> HeroStanding | None:
    """How an inline participant or a copy stands, whose place a new sheet is about to take.

    Of several running scenes, the one that has hurt them most counts.
    """
    kinds: tuple[Kind[Any], ...] = (STAND_INS, COPIES)
    keys = [kind.at(scene, name) for scene in scenes_of(state, name) for kind in kinds]
    standings = [standing for standing in state.each(keys, state.get) if standing]
    for key in keys:
        state.delete(key)
    worst = max(standings, key=lambda standing: (standing.wounds, standing.fatigue), default=None)
    return worst and HeroStanding(**{f: getattr(worst, f) for f in HeroStanding.model_fields})


def roller_in(
    state: State, scene: str | None, by: OpponentInput, purpose: Purpose, path: str = "input.by"
) -> Roller:
    """A roller for a roll that costs no action, in a scene or outside any."""
    scene = scene or scene_of_copy(state, by.character)
    if scene is None:
        return rollers.roller(state, by, purpose, path)
    stage = enter(state, scene)
    return stage.roller(stage.who(by, path), by, purpose, path)
