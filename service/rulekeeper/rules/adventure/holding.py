"""Held rolls: a player sees the dice, may spend Bennies, and only then meets the consequences."""

from typing import Annotated

from pydantic import AfterValidator

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Input, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes, rollers, traits
from rulekeeper.rules.adventure.basics.actors import Actor, stored_hero
from rulekeeper.rules.adventure.basics.blows import nothing_to_soak
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.rollers import OpponentInput, Roller, RollerInput
from rulekeeper.rules.adventure.basics.sheets import HeldRoll
from rulekeeper.rules.adventure.basics.traits import ModifierReason, Throw, TraitOutcome, TraitRoll
from rulekeeper.rules.adventure.heroes import HeroInput, HeroResult, shown
from rulekeeper.rules.adventure.scenes.lookup import (
    enter,
    kind_that_rolls,
    only_scene_of,
    settle_and_show,
)
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.view import Scene, and_then

_ALWAYS_OPEN = (*purposes.FREE, purposes.BATTLE_ROUND)
"""No turn is needed for these: anyone may be given command."""


class HoldForInput(Input):
    """The call that must use a held roll."""

    procedure: Annotated[Name, AfterValidator(purposes.holdable)]
    """Such as `fearCheck`, or `traitRoll` for a roll with no consequences here."""
    scene: Name | None = None
    """Unless given, the hero's only scene of that procedure's kind, or else any scene."""


def hold(state: State, dice: Dice, by: RollerInput, wanted: HoldForInput, target: int) -> TraitRoll:
    if by.character is None:
        message = "A held roll is kept on a sheet: give a stored hero as `character`."
        raise bad_input("input.by", message)
    actor = stored_hero(state, by.character)
    if held := actor.held_roll:
        raise rollers.roll_held(actor, held)
    purpose, stage = purpose_of(actor, wanted)
    scene = stage.scene.name if stage else None
    if stage:
        _require_open(stage, stage.find(str(actor.name)), purpose)
    roller = rollers.equip(actor, by, purpose, scene).ready(purpose)
    if purpose == purposes.SOAK:
        _pay_to_soak(actor)
    if purpose == purposes.SHAKE_OFF:
        require_shaken(actor, scene)
    thrown = roller.throw(dice)
    held = HeldRoll(
        procedure=purpose.procedure,
        scene=scene,
        trait=str(roller.trait),
        die=roller.die,
        trait_total=thrown.trait,
        wild_total=thrown.wild,
        conviction_total=thrown.conviction,
        critical=thrown.critical,
        modifier=by.modifier,
        target=target,
    )
    actor.change(held_roll=held)
    return _preview(actor, held, thrown)


def _pay_to_soak(actor: Actor) -> None:
    """The Benny is paid before the dice are seen, and cannot go on a reroll instead."""
    if actor.standing.fresh_wounds is None:
        raise nothing_to_soak(str(actor.name))
    actor.spend(bennies=1)


def require_shaken(actor: Actor, scene: str | None) -> None:
    """Outside a scene there are no rounds to count, so the GM may allow another try."""
    sheet = actor.standing
    if not sheet.shaken:
        raise Refusal("NOT_SHAKEN", f"{actor.name} is not Shaken, and needs no roll.")
    if sheet.tried_to_shake_off and not actor.held_roll and (scene or not actor.state.is_gm):
        message = f"{actor.name} has tried already. The next try comes with the next round."
        raise Refusal("ALREADY_TRIED", message)


def purpose_of(actor: Actor, wanted: HoldForInput) -> tuple[Purpose, Stage | None]:
    """What a held roll is for, and in which scene."""
    purpose, scene = purposes.PURPOSES[wanted.procedure], wanted.scene
    kind = kind_that_rolls(purpose)
    if scene is None and kind and actor.hero:
        scene = only_scene_of(actor.state, actor.name, kind.kind)
    if scene is None:
        return purpose, None
    if purpose in purposes.WITHOUT_A_SCENE:
        raise bad_input("input.holdFor.scene", f"{purpose.procedure} takes no scene: leave it out.")
    stage = kind.enter(actor.state, scene) if kind else enter(actor.state, scene)
    return stage.narrowed(stage.find(str(actor.name)), purpose), stage


def _require_open(stage: Stage, name: str, purpose: Purpose) -> None:
    """Dice that the scene cannot take now would be a free look, which the GM has to discard."""
    asked = purposes.PURPOSES[purpose.procedure]
    if asked in _ALWAYS_OPEN:
        return
    if not any(stage.uses_held_roll(name, asked, move) for move in stage.moves()):
        if asked not in (purposes.COMPLICATION, purposes.SOAK_VEHICLE):
            stage.require_turn(name)
        message = f"{name} cannot roll for {asked.procedure} now. See the scene's `next`."
        raise Refusal("CANNOT_ACT", message)


def scene_around(actor: Actor, held: HeldRoll | None) -> Scene | None:
    """The scene that waits for a held roll: the one it is held for, or its hero's only one."""
    named = held.scene if held else None
    return settle_and_show(actor.state, named or only_scene_of(actor.state, actor.name))


def _preview(actor: Actor, held: HeldRoll, thrown: Throw) -> TraitRoll:
    by = OpponentInput(character=actor.name, modifier=held.modifier)
    roller = Roller(actor, by, held.trait, held.scene, "input")
    fresh = actor.standing.fresh_wounds if held.procedure == purposes.SOAK.procedure else None
    situation = {ModifierReason.WOUNDS: -fresh.before} if fresh else None
    return roller.score(thrown, situation, held.target, held.procedure)


class SpendBennyResult(Result):
    total: int
    """Of the roll that is kept, as a preview."""
    outcome: TraitOutcome
    raises: int
    reroll: TraitRoll
    """What the Benny bought."""
    kept: TraitRoll
    """The better of the two, unless the reroll is a critical failure."""
    bennies: int
    """Those left."""
    scene: Scene | None

    def account(self) -> str:
        left = counted(self.bennies, "Benny", "Bennies")
        fate = "It stands" if self.kept == self.reroll else f"The earlier {self.total} stands"
        return f"{self.reroll.account()} {fate}, with {left} left."


def spend_benny(call: HeroInput, dice: Dice, state: State) -> SpendBennyResult:
    """Reroll a held roll and keep the better. A critical failure stands, old or new."""
    actor = stored_hero(state, call.character)
    held = _held(actor)
    if held.critical:
        message = f"A critical failure cannot be rerolled. Call {held.procedure} to use it."
        raise Refusal("CRITICAL_FAILURE_STANDS", message)
    if actor.standing.incapacitated and not actor.paid_to_soak:
        raise rollers.incapacitated(actor)
    actor.spend(bennies=1)
    if held.scene:
        stage = enter(state, held.scene)
        stage.check_reroll(stage.find(str(actor.name)), held)
    new = traits.throw(dice, held.die, held.wild_total is not None, actor.name)
    new = new._replace(conviction=held.conviction_total)
    if new.critical or new.best > held.throw.best:
        held = held.replace(trait_total=new.trait, wild_total=new.wild, critical=new.critical)
        actor.change(held_roll=held)
    kept = _preview(actor, held, held.throw)
    return SpendBennyResult(
        total=kept.total,
        outcome=kept.outcome,
        raises=kept.raises,
        reroll=_preview(actor, held, new),
        kept=kept,
        bennies=shown(actor).bennies,
        scene=scene_around(actor, held),
    )


class DiscardHeldRollResult(HeroResult):
    """The sheet without its held roll."""

    scene: Scene | None

    def account(self) -> str:
        return and_then(f"{self.name}'s held roll is discarded.", self.scene)


def discard_held_roll(call: HeroInput, dice: Dice, state: State) -> DiscardHeldRollResult:
    """Throw away a held roll, so that its hero can roll again."""
    actor = stored_hero(state, call.character)
    held = _held(actor)
    actor.change(held_roll=None)
    scene = scene_around(actor, held)
    return DiscardHeldRollResult(**dict(actor.standing), scene=scene)


def _held(actor: Actor) -> HeldRoll:
    if held := actor.held_roll:
        return held
    message = f"{actor.name} holds no roll. A traitRoll with `holdFor` keeps its dice."
    raise Refusal("NO_HELD_ROLL", message)
