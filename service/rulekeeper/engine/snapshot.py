"""A campaign at one head, as far as it has been loaded."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

import orjson

from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal
from rulekeeper.core.languages import CATALOGS, Language
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json, Model
from rulekeeper.core.source import Needs, NotLoaded, Scan, public_part, was_asked_secret
from rulekeeper.core.state import COMPANIONS, SharedValue
from rulekeeper.engine import overload
from rulekeeper.rules.options import OPTIONS
from rulekeeper.store.protocol import Reading

K = TypeVar("K")
V = TypeVar("V")
EVENT_LOOP_KEYS, EVENT_LOOP_BYTES = 80, 64 * 1024
"""A scene of some twenty people. For fewer, a thread would cost more than it saves."""
SHARED_VALUES, SHARED_BYTES = 1_024, 4 * 1024
"""How many values a worker keeps parsed, and the largest of them, which is a full sheet."""


class Snapshot:
    """The `Source` of a live call. It notes what is read, so that a reload can fetch it all."""

    __slots__ = ("_parsed", "_records_read", "_scanned", "head", "needs", "reading", "seq")

    def __init__(self, reading: Reading, needs: Needs) -> None:
        self.reading = reading
        self.head = reading.head
        self.seq = reading.head.seq + 1
        self.needs = needs
        self._parsed: dict[str, Json | None] = {}
        self._records_read: set[int] = set()
        self._scanned: set[Scan] = set()

    @property
    def is_large(self) -> bool:
        values, records = self.reading.values.values(), self.reading.records.values()
        size = sum(map(len, filter(None, (*values, *records))))
        return len(values) > EVENT_LOOP_KEYS or size > EVENT_LOOP_BYTES

    def value(self, key: str) -> Json | None:
        """It is the same object each time, so `State` checks it only once."""
        if key in self._parsed:
            return self._parsed[key]
        try:
            data = self.reading.values[key]
        except KeyError:
            self.needs.keys.update(_with_companions(key))
            raise NotLoaded from None
        if data and len(data) <= SHARED_BYTES:
            self._parsed[key] = _latest(self.head.campaign, key).of(data)
        else:
            self._parsed[key] = _json(data)
        return self._parsed[key]

    def expect(self, key: str, data: bytes, value: Json, entity: Model | None) -> None:
        """Spare the next call from parsing and checking what this one has written."""
        if len(data) <= SHARED_BYTES:
            data = bytes(memoryview(data))  # orjson's own bytes hold on to a larger buffer.
            _latest(self.head.campaign, key).keep(data, value).entity = entity

    def used(self) -> Needs:
        """What has been read, which may be less than was loaded."""
        return Needs(set(self._parsed), self._scanned, self._records_read)

    def private(self, key: str) -> Json | None:
        return _json(_loaded(self.reading.private, self.needs.private, key))

    def keys(self, scan: Scan) -> Sequence[str]:
        self._scanned.add(scan)
        return _loaded(self.reading.scans, self.needs.scans, scan)

    def record(self, seq: int) -> Json:
        self._records_read.add(seq)
        record: Json = orjson.loads(_loaded(self.reading.records, self.needs.records, seq) or b"")
        return record

    def require_room(self) -> None:
        """It is asked before a call draws, so the last call that fits may end past the quota."""
        size, quota = self.reading.size or 0, self.reading.quota
        if quota and size >= quota:
            overload.reached("campaign_quota")
            message = tr(
                "This campaign has used up its storage on this server. It can still be read, "
                "exported and deleted, and its tokens can be revoked."
            )
            raise Refusal("QUOTA_EXCEEDED", message)

    def is_secret(self, seq: int) -> bool:
        return was_asked_secret(self.record(seq)["header"])

    @property
    def undoable(self) -> Sequence[int]:
        return self.head.undoable

    def public_record(self, seq: int) -> Json:
        readable = self.seq - limits.RECENT_RECORDS <= seq < self.seq or seq in self.undoable
        if seq < 0 or not readable:
            raise LookupError(f"An audit would no longer hold record {seq}.")
        return public_part(self.record(seq))

    @property
    def hides(self) -> bool:
        return self.head.hides

    def sealed_part(self, seq: int) -> Json | None:
        return self.record(seq).get("sealed")

    @property
    def language(self) -> str:
        """The campaign's own. One that this Rulekeeper does not have counts as English."""
        chosen = (self.value(OPTIONS.text) or {}).get("language")
        return str(chosen) if chosen in CATALOGS else Language.EN


def _with_companions(key: str) -> list[str]:
    folder, _, name = key.rpartition("/")
    sealed, slash, prefix = folder.rpartition("/")
    return [key, *(f"{sealed}{slash}{other}/{name}" for other in COMPANIONS.get(prefix, ()))]


def _loaded(held: Mapping[K, V], needed: set[K], key: K) -> V:
    needed.add(key)
    try:
        return held[key]
    except KeyError:
        raise NotLoaded from None


def _json(data: bytes | None) -> Json | None:
    return None if data is None else orjson.loads(data)


class _Latest:
    """The value that was last read under a key. It serves only for the very same bytes."""

    _held = b"", SharedValue()

    def of(self, data: bytes) -> Json:
        held, value = self._held  # Another thread may replace it meanwhile.
        return value if held == data else self.keep(data, orjson.loads(data))

    def keep(self, data: bytes, value: Json) -> SharedValue:
        self._held = data, (shared := SharedValue(value))
        return shared


@lru_cache(maxsize=SHARED_VALUES)
def _latest(campaign: str, key: str) -> _Latest:
    return _Latest()
