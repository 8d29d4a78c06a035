"""Trait rolls on their own, against someone, and for someone."""

from rulekeeper.core import limits, names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Input, Judged, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.bennies import holding
from rulekeeper.rules.adventure.bennies.holding import HoldForInput
from rulekeeper.rules.adventure.characters.actors import Actor, stored_hero
from rulekeeper.rules.adventure.rolls import purposes, rollers, trait_rolls
from rulekeeper.rules.adventure.rolls.opposed import OpposedRoll, contest
from rulekeeper.rules.adventure.rolls.rollers import (
    OpponentInput,
    Roller,
    RollerInput,
    TargetNumber,
)
from rulekeeper.rules.adventure.rolls.trait_rolls import Modifiers, TraitRoll
from rulekeeper.rules.adventure.scenes.lookup import (
    enter,
    locate,
    require_no_copy,
    require_no_shared_scene,
    roller_in,
    settle_and_show,
)
from rulekeeper.rules.adventure.scenes.stage import Actions, require_one_action
from rulekeeper.rules.adventure.scenes.support import SupportRollResult, give_support, support_in
from rulekeeper.rules.adventure.scenes.view import Scene


class OwnRollInput(Input):
    by: RollerInput
    scene: Name | None = None
    """Needed only so that an inline participant's Joker, harm and support apply."""


class TraitRollInput(OwnRollInput):
    target: Judged[TargetNumber] = trait_rolls.TARGET
    against: Name | None = None
    """A stored hero or a participant at whom the roll is aimed: +2 if they are Vulnerable."""
    hold_for: HoldForInput | None = None
    """Keep the dice for a later call, so that Bennies can be spent before the consequences."""

    def situation(self, state: State) -> Modifiers | None:
        return rollers.facing(locate(state, self.against, self.scene)) if self.against else None


class TraitRollResult(TraitRoll):
    """One trait roll, and the scene in which it is made or held."""

    scene: Scene | None


def trait_roll(call: TraitRollInput, dice: Dice, state: State) -> TraitRollResult:
    """Roll a trait die, and a wild die for a Wild Card, against a target of 4. Both ace."""
    if call.hold_for:
        if call.scene or call.against:
            message = tr("Give `scene` inside it, and `against` to the call that uses the roll.")
            raise bad_input("input.holdFor", message)
        roll = holding.hold(state, dice, call.by, call.hold_for, call.target)
        actor = rollers.actor_of(state, call.by)
        scene = holding.scene_around(actor, actor.held_roll)
    else:
        roller = roller_in(state, call.scene, call.by, purposes.TRAIT_ROLL)
        roll = roller.roll(dice, call.situation(state), call.target)
        scene = settle_and_show(state, call.scene)
    return TraitRollResult.unchecked(**vars(roll), scene=scene)


class OpposedRollInput(OwnRollInput):
    against: OpponentInput
    """The defender. A roll that they hold for `opposedRoll` is used."""


class OpposedRollResult(OpposedRoll):
    """Two rolls against each other, and the scene in which they are made."""

    scene: Scene | None


def opposed_roll(call: OpposedRollInput, dice: Dice, state: State) -> OpposedRollResult:
    """Roll against a defender. The actor must reach 4 and beat them; a tie does not win."""
    actor = roller_in(state, call.scene, call.by, purposes.OPPOSED_ROLL)
    where = call.scene if call.against.who else None  # A nameless defender is no participant.
    defender = roller_in(state, where, call.against, purposes.OPPOSED_ROLL, "input.against")
    _answer_for(actor, defender.actor)
    rolled = contest(dice, (actor, {}), (defender, {}))
    return OpposedRollResult(**vars(rolled), scene=settle_and_show(state, call.scene))


def _answer_for(roller: Roller, other: Actor) -> None:
    """A player touches another's sheet only in the name of a character of their own."""
    if roller.actor.name is None and other.hero:
        other.state.only_gm(
            tr("Say which of your characters rolls for or against {name}.", name=other.name)
        )


class SupportRollInput(Input):
    by: RollerInput
    supported: Name | None = None
    """A stored hero, or a participant of the scene. Without it, the bonus is only reported."""
    scene: Name | None = None
    """In a scene, supporting is the helper's action for the round."""
    actions: Actions | None = None
    """With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4."""


def support_roll(call: SupportRollInput, dice: Dice, state: State) -> SupportRollResult:
    """Help with someone's next roll: +1, or +2 on a raise, but -2 on a critical failure."""
    if call.scene:
        return support_in(enter(state, call.scene), call.by, call.supported, call.actions, dice)
    require_one_action(call.actions)
    require_no_copy(state, call.by.character, call.supported)
    helper = rollers.roller(state, call.by, purposes.SUPPORT_ROLL)
    if helper.actor.held_roll and call.supported is None:
        state.only_gm(tr("Say who is supported."))
    ally = stored_hero(state, call.supported) if call.supported else Actor(state, None)
    require_helper(helper, ally, "input.supported")
    if ally.name and helper.actor.name:
        _help_once(helper.actor.name, ally)
    return give_support(dice, helper, ally)


def _help_once(helper: str, ally: Actor) -> None:
    """Outside a scene no turn limits help, so a player may help each roll only once.

    Two who share a scene must help each other there, where it costs the helper's turn.
    """
    state, earlier = ally.state, ally.standing.helpers
    if not state.is_gm:
        require_no_shared_scene(state, helper, str(ally.name))
        if any(names.same(helper, name) for name in earlier):
            message = tr(
                "{helper} has already supported the next roll that {ally} makes.",
                helper=helper,
                ally=ally.name,
            )
            raise Refusal("ALREADY_TRIED", message)
    ally.change(helpers=tuple(dict.fromkeys((*earlier, helper)))[-limits.PARTICIPANTS :])


def require_helper(helper: Roller, ally: Actor, path: str) -> None:
    _answer_for(helper, ally)
    if ally.name and names.same(ally.name, helper.actor.name or ""):
        raise bad_input(path, tr("{name} cannot support themselves.", name=ally.name))
