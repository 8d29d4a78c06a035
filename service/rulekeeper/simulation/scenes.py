"""Plays a scene to its end, many times."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from rulekeeper.core.errors import Refusal, suggestion
from rulekeeper.core.messages import sentences, tr
from rulekeeper.core.model import Result
from rulekeeper.core.parsing import parse
from rulekeeper.core.state import State
from rulekeeper.rules import adventure, teknochock
from rulekeeper.rules.adventure.bennies.last_rolls import LAST_ROLLS, LAST_SECRET_ROLL
from rulekeeper.rules.adventure.bennies.rolls_in_results import rolls_in
from rulekeeper.rules.adventure.characters import trait_names
from rulekeeper.rules.adventure.characters.actors import Actor, stored_hero
from rulekeeper.rules.adventure.characters.ammo import loads_of
from rulekeeper.rules.adventure.characters.sheets import PLAYER_HEROES
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason
from rulekeeper.rules.adventure.scenes.lookup import STAGES, enter
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.model import (
    SEATINGS,
    SceneKind,
    SceneStatus,
    StoredScene,
)
from rulekeeper.rules.adventure.scenes.turns import SceneNameInput
from rulekeeper.rules.adventure.scenes.view import Scene, show
from rulekeeper.rules.options import options
from rulekeeper.simulation import estimates, policy
from rulekeeper.simulation.choices import choices_by_name
from rulekeeper.simulation.estimates import RUNS, Spend, Tally, estimate, mean
from rulekeeper.simulation.policy import Move
from rulekeeper.simulation.runs import Run, Start
from rulekeeper.simulation.scene_odds import (
    OutcomeOdds,
    ParticipantOdds,
    SceneOddsInput,
    SceneOddsResult,
    SceneOutcome,
)

Policy = Callable[[Scene, Move], Move]
"""It is given the scene as the GM sees it and the usual policy's move, and gives its own."""

MOST_ROUNDS = 30
MOVES_EACH_ROUND = 100
"""For each participant. A policy that makes more is going in circles."""
WORK_OF_A_MOVE = 10
"""And one more for each participant, and what the run says of the move's draws and changes."""
_SYSTEMS = (*adventure.SYSTEMS, teknochock.SYSTEM)
"""A scene's moves are theirs. Teknochock reloads."""
_PROCEDURES = {entry.name: entry for system in _SYSTEMS for entry in system.procedures}


def scene_odds(call: SceneOddsInput, state: State) -> SceneOddsResult:
    """Estimate how a running scene will end, by playing it many times from where it stands.

    Everyone follows a plain policy: they attack a random enemy, soak whenever they can, and spend
    Bennies on nothing else. It leaves no record, and tells nothing of the campaign's own dice.
    """
    return estimates.within_budget(SceneSimulation(call, state), call.runs)


class SceneSimulation:
    def __init__(self, call: SceneOddsInput, state: State, own: Policy | None = None) -> None:
        self._call, self._own_policy, self._start = call, own, Start(state.source)
        stage = enter(self._start.state(), call.scene)
        _load(self._start, stage)
        self._scene, self._choices = stage.scene, choices_by_name(stage, call.choices)
        self._sides = {name: stage.side(name) for name in stage.people}

    def play(self, number: int, spend: Spend) -> Tally:
        run = Run(self._start, self._call.seed or "", number, watched=bool(self._own_policy))
        tally: Tally = Counter({RUNS: 1})
        followed, kind = _Followed(tally), STAGES[self._scene.kind]
        for moves in count():
            followed.look_at(stage := kind.load(run.state, self._scene.name))
            if self._is_over(stage.scene):
                run.state.stage = None
                return _counted(tally, stage.scene, followed.standings, moves)
            self._require_progress(stage.scene, moves)
            _note_untrained(_make(run, self._move(run, stage, tally)), tally)
            spend(WORK_OF_A_MOVE + len(stage.actors) + run.latest_work)
        raise AssertionError

    def _is_over(self, scene: StoredScene) -> bool:
        """A task has a last round of its own."""
        too_long = scene.round >= self._scene.round + MOST_ROUNDS and not scene.task
        return too_long or not scene.running

    def _require_progress(self, scene: StoredScene, moves: int) -> None:
        if moves > (scene.round - self._scene.round + 1) * len(scene.seats) * MOVES_EACH_ROUND:
            raise RuntimeError(f"The policy never gets past round {scene.round}.")

    def _move(self, run: Run, stage: Stage, tally: Tally) -> Move:
        turn = policy.Turn(stage, self._choices, run.dice)
        usual = move = turn.move()
        if self._own_policy:
            shown = _PROCEDURES["scene"].run(
                SceneNameInput(name=stage.scene.name), run.dice, run.state
            )
            assert isinstance(shown, Scene)
            if not isinstance(own := self._own_policy(shown, usual), tuple):
                raise TypeError("A policy must return a Move(procedure, input), such as the usual.")
            move = Move(*own)
        if turn.notes and move == usual:
            tally.update(turn.notes)
        return move

    def result(self, tally: Tally) -> SceneOddsResult:
        runs = tally[RUNS]
        outcomes = (
            OutcomeOdds(outcome=key[1], winner=key[2], **dict(estimate(tally[key], runs)))
            for key in tally
            if key[0] == "outcome"
        )
        return SceneOddsResult(
            scene=self._scene.name,
            runs=runs,
            runs_asked=self._call.runs,
            outcomes=tuple(sorted(outcomes, key=lambda o: (-o.runs, o.outcome, o.winner or ""))),
            rounds=mean(tally["rounds"], runs),
            participants=tuple(self._participant(name, tally) for name in self._sides),
            moves=tally["moves"],
            warnings=tuple(self._warnings(tally)),
        )

    def _warnings(self, tally: Tally) -> Iterator[str]:
        if self._scene.kind is SceneKind.INITIATIVE and len(set(self._sides.values())) == 1:
            yield tr("Everyone is on the same side. Give some of them another `side`.")
        yield from sorted(_warning(*key) for key in tally if key[0] in ("assumed", "untrained"))
        for choice in self._call.choices:
            if any(not tally["chosen", choice.name, field] for field in choice.filled_in("name")):
                yield tr("Some of what was chosen for {name} was never used.", name=choice.name)

    def _participant(self, name: str, tally: Tally) -> ParticipantOdds:
        return ParticipantOdds(
            name=name,
            side=self._sides[name],
            falls=estimate(tally["falls", name], tally[RUNS]),
            wounds=mean(tally["wounds", name], tally[RUNS]),
            bennies_spent=mean(tally["bennies", name], tally[RUNS]),
        )


def _load(start: Start, stage: Stage) -> None:
    """Read all that a run can need. A server starts over at each read that it has not loaded."""
    state = stage.state
    players = [hero.name for hero in state.all(PLAYER_HEROES)]
    # No run can take back a roll of the real campaign, or has to settle any of its other scenes.
    start.leave_out(LAST_ROLLS.at(name).text for name in (*stage.people, *players))
    start.leave_out([LAST_SECRET_ROLL.text])

    def load_participant(name: str) -> None:
        here = SEATINGS.at(name, stage.scene.name).text
        start.leave_out(key.text for key in state.keys(SEATINGS, name) if key.text != here)
        state.value(here)
        if hero := stage.actor(name).hero:
            list(loads_of(state, hero))

    reads: list[Callable[[], object]] = [
        lambda: state.each(stage.people, load_participant),
        lambda: state.each(players, lambda name: stored_hero(state, name)),
        lambda: trait_names.own_names(state),
        lambda: options(state),
        lambda: show(stage),
    ]
    state.each(reads, lambda read: read())


def _make(run: Run, move: Move) -> Result:
    if (procedure := _PROCEDURES.get(move.procedure)) is None:
        hint = suggestion(move.procedure, _PROCEDURES)
        raise Refusal(
            "NOT_FOUND", sentences(tr('"{name}" is no move of a scene.', name=move.procedure), hint)
        )
    try:
        return run.play(procedure, parse(procedure.input, move.input, "input"))
    except Refusal as refusal:
        stopped = tr("A simulated {procedure} was refused.", procedure=move.procedure)
        refusal.message = sentences(stopped, refusal.message)
        refusal.add_note(f"The move was {move!r}.")
        raise


def _note_untrained(result: Result, tally: Tally) -> None:
    for roll in rolls_in(result):
        for modifier in roll.modifiers:
            if modifier.reason is ModifierReason.UNTRAINED:
                tally["untrained", roll.name, roll.trait] = 1


class _Followed:
    """How each one stood when last seen, since some leave the scene, as a fallen commander does."""

    def __init__(self, tally: Tally) -> None:
        self.standings: dict[str, HeroStanding] = {}
        self._present: dict[str, Actor] = {}
        self._bennies: dict[str, int] = {}
        self._tally = tally

    def look_at(self, stage: Stage) -> None:
        if stage.actors is not self._present:  # One who comes back starts a new count.
            self._present, known = stage.actors, self._bennies
            self._bennies = {n: known.get(n, one.bennies or 0) for n, one in stage.actors.items()}
        for name, actor in stage.actors.items():
            if actor.standing is not self.standings.get(name):
                left = actor.bennies or 0
                self._tally["bennies", name] += max(0, self._bennies[name] - left)
                self.standings[name], self._bennies[name] = actor.standing, left


def _counted(
    tally: Tally, scene: StoredScene, standings: dict[str, HeroStanding], moves: int
) -> Tally:
    tally["outcome", *_outcome(scene)] = 1
    tally["rounds"], tally["moves"] = scene.round - scene.running, moves
    for name, standing in standings.items():
        tally["falls", name], tally["wounds", name] = int(standing.helpless), standing.wounds
    return tally


def _outcome(scene: StoredScene) -> tuple[SceneOutcome, str | None]:
    if scene.running:
        return SceneOutcome.UNFINISHED, None
    if scene.fight and scene.fight.winner:
        return SceneOutcome(scene.fight.winner), None
    decided = scene.status is SceneStatus.DECIDED
    leader = scene.conflict.leader if scene.conflict and decided else None
    return SceneOutcome(scene.status), scene.battle.winner if scene.battle else leader


def _warning(about: str, name: str, trait: str | None) -> str:
    if about == "untrained":
        return tr(
            "{name} rolls {trait} untrained.",
            name=name,
            trait=trait_names.trait_message(str(trait)),
        )
    if trait:
        return tr("{name} was taken to roll {trait}.", name=name, trait=trait)
    return tr("{name} has no die in this scene, and was given a d6.", name=name)
