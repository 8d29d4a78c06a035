"""What a store does. Both stores pass one contract suite."""

from collections.abc import AsyncIterator, Iterable, Mapping
from typing import NamedTuple, Protocol

from rulekeeper.core.errors import StoreError
from rulekeeper.core.source import Needs, Scan
from rulekeeper.log.chain import Head

FORMAT = 2
"""The layout of stored data. A newer one is refused, and an older one rises at the first write."""


def check_format(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{where} is in store format {found}, and this Rulekeeper reads up to {FORMAT}. "
            "Upgrade Rulekeeper. Nothing was changed."
        )


class Reading(NamedTuple):
    """A head and what was asked for, all from one moment. `None` means absent."""

    head: Head
    values: dict[str, bytes | None]
    private: dict[str, bytes | None]
    scans: dict[Scan, list[str]]
    records: dict[int, bytes | None]


class Commit(NamedTuple):
    """One record with all that follows from it."""

    previous: str
    """The hash that the head must still have. For record 0, there must be no head."""
    head: Head
    record: bytes
    values: Mapping[str, bytes | None]
    private: Mapping[str, bytes]
    """None of these may exist yet."""
    operation: str
    """Random, so that a commit that is sent twice can recognise itself."""


class Contents(NamedTuple):
    """A whole campaign, to be installed."""

    head: Head
    records: Iterable[bytes]
    values: Iterable[tuple[str, bytes]]
    private: Iterable[tuple[str, bytes]]


class Store(Protocol):
    """Any method raises `STORE_UNAVAILABLE` promptly when the store cannot do its part."""

    @property
    def location(self) -> str:
        """Where the data is, without credentials."""

    async def check(self) -> None:
        """Return only if the store answers. A newer format is a `StoreError`."""

    async def warnings(self) -> list[str]:
        """Settings under which the store can lose data."""

    async def close(self) -> None: ...

    async def read(self, campaign: str, needs: Needs) -> Reading | None:
        """`None` when there is no such campaign."""

    async def commit(self, commit: Commit) -> bool:
        """Write all of it durably, or return false and write nothing."""

    async def confirm(self, campaign: str) -> None:
        """Return once all of the campaign's records are as durable as `commit` promises."""

    async def records(self, campaign: str, after: int, limit: int, size: int) -> list[bytes]:
        """Up to `limit` records and `size` bytes, but at least one record if there is one."""

    async def wait(self, campaign: str, after: int, seconds: float) -> None:
        """Return when there may be a later record, or when the time is up."""

    async def delete(self, campaign: str) -> None: ...

    async def campaigns(self) -> list[str]: ...

    def private(self, campaign: str) -> AsyncIterator[tuple[str, bytes]]:
        """Every private entry, at least once."""

    async def install(self, contents: Contents, *, replace: bool) -> bool:
        """Make a whole campaign appear at once. False if it exists and `replace` is not set."""
