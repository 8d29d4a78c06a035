"""A campaign's state, rebuilt from its records' changes alone."""

from collections.abc import Iterator, Sequence
from itertools import islice

import orjson
from sortedcontainers import SortedDict

from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.source import Scan
from rulekeeper.housekeeping.undo import undoable_after
from rulekeeper.log.record import compact

OPEN, SECRET, WITHHELD = range(3)


class RebuiltCampaign:
    """The `Source` of an audit. Beyond the state it keeps 50 headers, and a byte a record."""

    def __init__(self) -> None:
        self.seq = 0
        self.undoable: list[int] = []
        self._values: SortedDict[str, bytes] = SortedDict()
        self._headers: dict[int, Json] = {}
        self._secrecy = bytearray()

    def value(self, key: str) -> Json | None:
        stored = self._values.get(key)
        return None if stored is None else orjson.loads(stored)

    def keys(self, scan: Scan) -> Sequence[str]:
        return list(islice(self._values.irange(*scan.bounds, inclusive=(False, False)), scan.limit))

    def is_secret(self, seq: int) -> bool:
        return self._secrecy[seq] != OPEN

    def was_withheld(self, seq: int) -> bool:
        return self._secrecy[seq] == WITHHELD

    def last_change(self) -> Json | None:
        return self._headers[self.undoable[-1]] if self.undoable else None

    def entries(self) -> Iterator[tuple[str, bytes]]:
        return iter(self._values.items())

    def apply(self, header: Json, procedure: Procedure | None, *, withheld: bool = False) -> None:
        """Take in the next record. Record 0 has no procedure."""
        for change in header["changes"]:
            if change["value"] is None:
                self._values.pop(change["key"], None)
            else:
                self._values[change["key"]] = compact(change["value"])
        self._secrecy.append(WITHHELD if withheld else SECRET if header["secret"] else OPEN)
        if procedure and header["changes"]:
            self.undoable = undoable_after(self.undoable, procedure, header)
            self._headers = {seq: self._headers.get(seq, header) for seq in self.undoable}
        self.seq += 1
