"""Bennies on rolls, and rolls that are held so that a Benny can be spent first.

No rule has to think of either. `with_bennies` wraps each procedure that rolls or shows a scene, and
the rule's rollers meet this folder through one seam, `rollers.RollHooks`.

- `holding` makes and discards a held roll, and `held_dice` says which call uses it.
- `last_rolls` notes which record holds each hero's latest roll, and `open_rolls` whether a Benny
  can still be spent on it.
- `spending` is the procedure. `rerun` runs the recorded call again, on the dice and the state that
  `rewinding` gives it.
- `offers` puts the open Bennies into answers, and `rolls_in_results` finds the rolls in those.
"""

from dataclasses import replace
from typing import Any

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Model, Result, models_in
from rulekeeper.core.procedure import Listing, Procedure, System
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.bennies import last_rolls, offers
from rulekeeper.rules.adventure.bennies.held_dice import HeldDice
from rulekeeper.rules.adventure.bennies.open_rolls import ROLLING
from rulekeeper.rules.adventure.bennies.rolls_in_results import shows_rolls
from rulekeeper.rules.adventure.bennies.spending import SpendBennyResult
from rulekeeper.rules.adventure.scenes.view import Scene, scene_in


def with_bennies(system: System) -> System:
    return replace(
        system,
        procedures=tuple(map(_wrapped_procedure, system.procedures)),
        listings=tuple(map(_wrapped_listing, system.listings)),
    )


def _wrapped_procedure(procedure: Procedure) -> Procedure:
    field = procedure.result.model_fields.get("scene")
    shows_scene = procedure.result is Scene or (field and Scene in models_in(field.annotation))
    rolls = shows_rolls(procedure.result)
    if procedure.result is SpendBennyResult or not (rolls or shows_scene):
        return procedure
    if rolls:
        ROLLING[procedure.name] = procedure

    def run(call: Any, dice: Dice, state: State) -> Result:
        if not state.in_campaign:
            return procedure.run(call, dice, state)
        state.hooks = hooks = HeldDice()
        result = procedure.run(call, dice, state)
        if not state.watched:
            return result
        if rolls and state.secret:
            last_rolls.note_secret_roll(state)
        elif hooks.by_hero:
            last_rolls.note_call(state, hooks.by_hero, scene_in(result))
        return offers.with_offers(result, hooks.by_hero, state)

    return replace(procedure, run=run)


def _wrapped_listing(listing: Listing) -> Listing:
    def view(state: State, entity: Any) -> Model:
        shown = listing.view(state, entity)
        return offers.with_offers(shown, {}, state) if isinstance(shown, Scene) else shown

    return replace(listing, view=view) if listing.item is Scene else listing
