"""Manoeuvring in a chase: complications, gaining ground, tricks, escape and capture."""

from enum import auto

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Judged, Modifier, Name, NameEnum
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes
from rulekeeper.rules.adventure.basics.contests import OpposedRoll, contest
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.rollers import OpponentInput, Roller
from rulekeeper.rules.adventure.basics.sheets import FatigueSource, HeroCondition
from rulekeeper.rules.adventure.basics.traits import ModifierReason, TraitOutcome, TraitRoll
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.chase import track
from rulekeeper.rules.adventure.scenes.chase.stage import ChaseStage
from rulekeeper.rules.adventure.scenes.chase.track import ChaseFate, ChaseRunner, ChaseSide
from rulekeeper.rules.adventure.scenes.stage import SceneActionInput
from rulekeeper.rules.adventure.scenes.view import SceneResult, and_then, show

LOST_GROUND = -1
COLLISION_WOUNDS = 1


def join(state: State, call: SceneActionInput) -> tuple[ChaseStage, ChaseRunner]:
    stage = ChaseStage.enter(state, call.scene)
    return stage, stage.runner(stage.who(call.by))


def driver(stage: ChaseStage, runner: ChaseRunner, by: OpponentInput, purpose: Purpose) -> Roller:
    """Ready for a manoeuvre roll. An inline participant has the die that they started with."""
    if stage.actor(runner.name).hero is None:
        if by.die not in (None, runner.die):
            stage.state.require_gm(f"change {runner.name}'s d{runner.die}")
        by = by.model_copy(update={"die": by.die or runner.die})
    return stage.roller(runner.name, by, purpose.narrowed(runner.skill.trait))


def opponent(stage: ChaseStage, runner: ChaseRunner, asked: str | None) -> ChaseRunner:
    """The one who is named, or else the nearest."""
    others = track.opponents(stage.scene.runners, runner)
    able = {other.name: other for other in others if not stage.out_of_action(other.name)}
    name = stage.find(asked) if asked else next(iter(able), None)
    if name is None or name not in able:
        message = f"{runner.name}'s opponents who are still running: {', '.join(able) or 'none'}."
        raise Refusal(
            "NOT_AN_OPPONENT", f"{name} is not one of them. {message}" if name else message
        )
    return able[name]


def _require_side(runner: ChaseRunner, side: ChaseSide, deed: str) -> None:
    if runner.side is not side:
        message = f"Only a {side.spoken} can {deed}, and {runner.name} is a {runner.side.spoken}."
        raise Refusal("WRONG_SIDE", message)


def _move(stage: ChaseStage, runner: ChaseRunner, wanted: int) -> int:
    steps = track.room(stage.scene.runners, runner, wanted)
    stage.change(runners=track.moved(stage.scene.runners, runner, steps))
    return steps


class ChaseMishap(NameEnum):
    """What failing a complication costs."""

    LOST_GROUND = auto()
    COLLISION = auto()
    LOST_CONTROL = auto()


class ChaseComplicationInput(SceneActionInput):
    consequence: Judged[ChaseMishap] = ChaseMishap.LOST_GROUND
    """A card lost; a Wound to the vehicle, or Fatigue on foot; or Distracted and no action."""


class ChaseComplicationResult(SceneResult):
    roll: TraitRoll
    consequence: ChaseMishap | None
    """Null after a success."""

    def account(self) -> str:
        cost = f"{self.consequence.spoken.capitalize()}." if self.consequence else "No harm done."
        return and_then(f"{self.roll.account()} {cost}", self.scene)


def chase_complication(
    call: ChaseComplicationInput, dice: Dice, state: State
) -> ChaseComplicationResult:
    """Make the manoeuvre roll that a club forces. It comes before the action, and is not one."""
    stage, runner = join(state, call)
    stage.require_able(runner.name)
    if runner.complication is None:
        message = f"{runner.name} faces no complication: only a club brings one, once a round."
        raise Refusal("NO_COMPLICATION", message)
    situation = runner.handling() | {ModifierReason.CLUB: runner.complication}
    roll = driver(stage, runner, call.by, purposes.COMPLICATION).roll(dice, situation)
    stage.change_runner(runner.name, complication=None)
    consequence = None if roll.outcome.succeeded else call.consequence
    if consequence:
        _suffer(stage, runner, consequence)
    stage.settle()
    return ChaseComplicationResult(roll=roll, consequence=consequence, scene=show(stage))


def _suffer(stage: ChaseStage, runner: ChaseRunner, mishap: ChaseMishap) -> None:
    actor = stage.actor(runner.name)
    if mishap is ChaseMishap.LOST_GROUND:
        _move(stage, runner, LOST_GROUND)
    elif mishap is ChaseMishap.LOST_CONTROL:
        rounds.spend_turn(stage, runner.name)
        actor.set_condition(HeroCondition.DISTRACTED)
    elif runner.vehicle:
        stage.change_runner(runner.name, vehicle=runner.vehicle.struck(COLLISION_WOUNDS))
    else:
        actor.tire(FatigueSource.COLLISION)


class ChaseContestInput(SceneActionInput):
    against: Name | None = None
    """Who resists. Unless given, the nearest opponent."""
    against_modifier: Judged[Modifier] = 0
    """On the roll of the one who resists."""


class ChaseContestResult(SceneResult):
    contest: OpposedRoll
    against: str
    outcome: TraitOutcome
    moved: int = 0
    """The cards gained."""
    conditions: tuple[HeroCondition, ...] = ()
    """What a trick did to its target."""
    caught: bool = False

    def account(self) -> str:
        line = self.contest.account()
        line += f" {counted(self.moved, 'card')} gained." if self.moved else ""
        marks = [condition.capitalize() for condition in self.conditions] + ["caught"] * self.caught
        line += f" {self.against} is {' and '.join(marks)}." if marks else ""
        return and_then(line, self.scene)


class _Duel:
    """An action that an opponent resists with a manoeuvre roll of their own."""

    def __init__(self, state: State, call: ChaseContestInput) -> None:
        self.call = call
        self.stage, self.runner = join(state, call)
        self.stage.require_turn(self.runner.name)
        self.other = opponent(self.stage, self.runner, call.against)

    def roll(self, dice: Dice, purpose: Purpose) -> OpposedRoll:
        resisting = OpponentInput(name=self.other.name, modifier=self.call.against_modifier)
        actor = driver(self.stage, self.runner, self.call.by, purpose)
        defender = driver(self.stage, self.other, resisting, purpose)
        return contest(dice, (actor, self.runner.handling()), (defender, self.other.handling()))

    def close(self, dice: Dice, rolled: OpposedRoll) -> ChaseContestResult:
        rounds.close_turn(self.stage, self.runner.name, dice)
        return ChaseContestResult(
            contest=rolled, against=self.other.name, outcome=rolled.outcome, scene=show(self.stage)
        )


def chase_maneuver(call: ChaseContestInput, dice: Dice, state: State) -> ChaseContestResult:
    """Close or open the gap by a card, or by two with a raise. Losing moves nobody."""
    duel = _Duel(state, call)
    rolled = duel.roll(dice, purposes.MANEUVER)
    moved = _move(duel.stage, duel.runner, rolled.outcome.steps)
    return duel.close(dice, rolled).replace(moved=moved)


class ChaseTrickInput(ChaseContestInput):
    condition: HeroCondition = HeroCondition.DISTRACTED
    """`DISTRACTED` or `VULNERABLE`."""


def chase_trick(call: ChaseTrickInput, dice: Dice, state: State) -> ChaseContestResult:
    """Make an opponent Distracted or Vulnerable, and with a raise Shaken as well."""
    if call.condition is HeroCondition.SHAKEN:
        raise bad_input("input.condition", "Choose DISTRACTED or VULNERABLE. A raise adds Shaken.")
    duel = _Duel(state, call)
    rolled = duel.roll(dice, purposes.TRICK)
    conditions = (call.condition, HeroCondition.SHAKEN)[: rolled.outcome.steps]
    for condition in conditions:
        duel.stage.actor(duel.other.name).set_condition(condition)
    return duel.close(dice, rolled).replace(conditions=conditions)


def chase_force_stop(call: ChaseContestInput, dice: Dice, state: State) -> ChaseContestResult:
    """Draw alongside a quarry on the same card, and catch them by winning an opposed roll."""
    duel = _Duel(state, call)
    _require_side(duel.runner, ChaseSide.PURSUER, "force a stop")
    if gap := duel.runner.gap_to(duel.other):
        message = f"{duel.other.name} is {counted(gap, 'card')} ahead. Reach the same card first."
        raise Refusal("NOT_ALONGSIDE", message)
    rolled = duel.roll(dice, purposes.FORCE_STOP)
    if rolled.outcome.succeeded:
        duel.stage.leave_chase(duel.other.name, ChaseFate.CAUGHT)
    return duel.close(dice, rolled).replace(caught=rolled.outcome.succeeded)


class ChaseEscapeInput(SceneActionInput):
    safety: Judged[bool] = False
    """The story has brought the quarry to safety, which needs no gap, roll or action."""


class ChaseEscapeResult(SceneResult):
    name: str
    roll: TraitRoll | None
    escaped: bool

    def account(self) -> str:
        line = f"{self.name} {'escapes' if self.escaped else 'is still pursued'}."
        return and_then(f"{self.roll.account()} {line}" if self.roll else line, self.scene)


def chase_escape(call: ChaseEscapeInput, dice: Dice, state: State) -> ChaseEscapeResult:
    """Get away with a manoeuvre roll, once the nearest pursuer is at least four cards behind."""
    stage, runner = join(state, call)
    _require_side(runner, ChaseSide.QUARRY, "escape")
    stage.require_able(runner.name)
    roll = None if call.safety else _break_away(stage, runner, call, dice)
    escaped = roll is None or roll.outcome.succeeded
    if escaped:
        stage.leave_chase(runner.name, ChaseFate.ESCAPED)
    rounds.close_turn(stage, runner.name, dice)
    return ChaseEscapeResult(name=runner.name, roll=roll, escaped=escaped, scene=show(stage))


def _break_away(
    stage: ChaseStage, runner: ChaseRunner, call: SceneActionInput, dice: Dice
) -> TraitRoll:
    stage.require_turn(runner.name)
    if (gap := track.gap(stage.scene.runners, runner)) < track.ESCAPE_GAP:
        message = f"The gap to the nearest pursuer is {gap}, and escape needs {track.ESCAPE_GAP}."
        raise Refusal("GAP_TOO_SMALL", message)
    return driver(stage, runner, call.by, purposes.ESCAPE).roll(dice, runner.handling())
