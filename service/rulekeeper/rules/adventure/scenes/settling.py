"""A call that fells or revives a participant settles their scenes, even if it names none."""

from dataclasses import replace
from typing import Any

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Result, models_in
from rulekeeper.core.procedure import Procedure, System
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.characters.stand_ins import COPIES
from rulekeeper.rules.adventure.scenes.lookup import enter, scenes_of
from rulekeeper.rules.adventure.scenes.view import Scene, scene_in, show


def with_settling(system: System) -> System:
    procedures = (p if p.read_only else settling(p) for p in system.procedures)
    return replace(system, procedures=tuple(procedures))


def settling(procedure: Procedure) -> Procedure:
    field = procedure.result.model_fields.get("scene")
    shows_scene = field is not None and Scene in models_in(field.annotation)

    def run(call: Any, dice: Dice, state: State) -> Result:
        result = procedure.run(call, dice, state)
        if not (state.written_keys() and (fallen := _fallen_or_revived(state))):
            return result
        shown = scene_in(result)
        ended = _settle(state, fallen, shown.name if shown else None)
        return result.replace(scene=ended[0]) if ended and shows_scene and not shown else result

    return replace(procedure, run=run)


def _fallen_or_revived(state: State) -> list[str]:
    """Those whose sheet this call has written, and who are down or were so."""
    kept = [(key, now) for key in state.written(HEROES, COPIES) if (now := state.get(key))]
    earlier = state.each((key for key, _ in kept), state.before)
    return [
        now.name
        for (_, now), before in zip(kept, earlier, strict=True)
        if any(one.incapacitated or one.afflictions for one in (now, before) if one)
    ]


def _settle(state: State, people: list[str], shown: str | None) -> list[Scene]:
    """Gives the scenes that end. The rule has settled the one that its answer shows."""
    seated = state.each(people, lambda name: scenes_of(state, name, besides=shown))
    others = sorted({scene for scenes in seated for scene in scenes})
    stages = state.each(others, lambda scene: enter(state, scene))
    for stage in stages:
        stage.settle()
    return [show(stage) for stage in stages if not stage.scene.running]
