"""The simulations without a server's budget, on one core or several."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.simulation.estimates import RUNS, Simulation, Tally, tally_of
from rulekeeper.simulation.realms import RealmSimulation
from rulekeeper.simulation.scenes import Policy, SceneSimulation
from rulekeeper.simulation.system import PROCEDURES, SCENE_ODDS

Progress = Callable[[int], object]
"""It is told now and then how many runs have been played."""
RUNS_AT_A_TIME = 20

_simulation: Simulation[Any]
"""In a worker process, the one that it plays."""


def without_budget(
    procedure: Procedure,
    policy: Policy | None = None,
    workers: int = 1,
    progress: Progress | None = None,
) -> Procedure:
    """Any procedure that is no simulation stays as it is."""
    if not (isinstance(workers, int) and workers >= 1):
        raise ValueError(f"workers must be a whole number from 1 up, and not {workers!r}.")

    def run(call: Any, dice: Dice, state: State) -> Result:
        simulation: Simulation[Result] = (
            SceneSimulation(call, state, policy)
            if procedure is SCENE_ODDS
            else RealmSimulation(call, state)
        )
        tally: Tally = Counter()
        for more in _tallies(simulation, call.runs, workers):
            tally.update(more)
            if progress:
                progress(tally[RUNS])
        return simulation.result(tally)

    return replace(procedure, run=run) if procedure in PROCEDURES else procedure


def _tallies(simulation: Simulation[Any], runs: int, workers: int) -> Iterator[Tally]:
    firsts = range(0, runs, RUNS_AT_A_TIME)
    batches = (range(first, min(runs, first + RUNS_AT_A_TIME)) for first in firsts)
    if workers == 1 or len(firsts) == 1:
        yield from (tally_of(simulation, batch) for batch in batches)
        return
    from concurrent.futures import ProcessPoolExecutor  # Few programs need it, and it is slow.

    with ProcessPoolExecutor(min(workers, len(firsts)), None, _take, (simulation,)) as pool:
        try:
            yield from pool.map(_play, batches)
        finally:
            pool.shutdown(cancel_futures=True)


def _take(simulation: Simulation[Any]) -> None:
    global _simulation
    _simulation = simulation
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C, the parent ends its workers.


def _play(batch: range) -> Tally:
    return tally_of(_simulation, batch)
