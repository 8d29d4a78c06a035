"""One run of a simulation: a fork of a campaign that keeps nothing but its own changes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rulekeeper.core import limits
from rulekeeper.core.dice import StreamDice
from rulekeeper.core.edition import EDITION
from rulekeeper.core.model import Input, Json, Model, Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.source import Overlay, Scan, Source
from rulekeeper.core.state import E, Key, SharedValue, State
from rulekeeper.core.stream import call_key
from rulekeeper.housekeeping.lifecycle import FOUNDER

NONCE = b"rulekeeper/simulation"
"""No campaign has this nonce, so a simulation tells nothing of its rolls, whatever the seed."""
DRAWS_TO_A_UNIT = 10


class Start(Overlay):
    """The campaign from which all runs start. Each thing in it is read once, for all of them."""

    def __init__(self, source: Source) -> None:
        self._read: dict[str, Json | None] = {}
        self._left_out: dict[str, Json | None] = {}
        self._scans: dict[Scan, Sequence[str]] = {}
        self._whole_scans: dict[tuple[str, str], Sequence[str]] = {}
        super().__init__(source, self._left_out)

    def state(self) -> State:
        return State(self, FOUNDER)

    def value(self, key: str) -> Json | None:
        if key not in self._read:
            value = super().value(key)
            self._read[key] = None if value is None else SharedValue(value)
        return self._read[key]

    def keys(self, scan: Scan, /) -> Sequence[str]:
        """A run asks for more keys the more it has written, and each new scan would restart it."""
        found = self._whole_scans.get(scan.bounds, self._scans.get(scan))
        if found is None:
            found = self._scans[scan] = self._source.keys(scan)
            if len(found) < scan.limit:
                self._whole_scans[scan.bounds] = found
        return [key for key in found if key not in self._left_out][: scan.limit]

    def leave_out(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._left_out[key] = self._read[key] = None


class _Fork(Overlay):
    """What a run has changed. An entity stays as the rule left it, until someone wants its JSON."""

    def __init__(self, start: Start) -> None:
        self.written: dict[str, Any] = {}
        self.records: dict[int, Callable[[], Json]] = {}
        super().__init__(start, self.written)
        self.hides, self.undoable = False, ()

    def value(self, key: str) -> Json | None:
        value: Model | Json | None = super().value(key)
        return value.wire() if isinstance(value, Model) else value

    def public_record(self, seq: int) -> Json:
        return self.records[seq]()


class _RunState(State):
    """One view serves all the calls of a run, so the handles on its entities stay valid."""

    def __init__(self, fork: _Fork) -> None:
        super().__init__(fork, FOUNDER)
        self._fork = fork
        self._entities: dict[str, Any] = {}

    def before(self, key: Key[E]) -> E | None:
        if key.text not in self._entities:
            self._entities[key.text] = super().before(key)
        entity: E | None = self._entities[key.text]
        return entity

    def commit(self) -> int:
        """End a call, and say how many things it wrote."""
        written, self._written = self._written, {}
        self._fork.written.update(written)
        self._fork.seq += 1
        if self.watched:  # Its policy may have added a sheet, so the next call starts afresh.
            self.stage = None
            self._handles.clear()
        for key, entity in written.items():
            if isinstance(entity, Model):
                self._entities[key] = entity
            else:
                self._entities.pop(key, None)
        return len(written)


class Run:
    """Unless it is `watched`, its answers show no scene, and no Benny can reroll what it rolls."""

    def __init__(self, start: Start, seed: str, number: int, *, watched: bool = False) -> None:
        self._fork = _Fork(start)
        self.state = _RunState(self._fork)
        self.state.watched = watched
        self.dice = StreamDice(call_key(f"{number}/{seed}", NONCE))
        self.latest_work = 0
        """What the draws and the changes of the latest call count for in a server's budget."""

    def play(self, procedure: Procedure, call: Input) -> Result:
        """Make a call as the GM. Nothing is checked that matters only to a record."""
        self.dice.rolls = []
        result = procedure.run(call, self.dice, self.state)
        if self.state.watched:
            self._remember(procedure, call, result)
        self.latest_work = self.state.commit() + len(self.dice.rolls) // DRAWS_TO_A_UNIT
        return result

    def _remember(self, procedure: Procedure, call: Input, result: Result) -> None:
        """A Benny reads the record of its roll, which is written out only then."""
        seq, records = self._fork.seq, self._fork.records
        header = {"seq": seq, "procedure": procedure.name, "version": EDITION}
        header |= {"by": FOUNDER.author(), "secret": False, "changes": self.state.changes()}
        body = {"rolls": self.dice.rolls, "manual": False, "error": None}
        records[seq] = lambda: {
            "header": header,
            "body": {**body, "input": call.wire(), "result": result.wire()},
        }
        records.pop(seq - limits.RECENT_RECORDS, None)
        self._fork.undoable = list(records)
