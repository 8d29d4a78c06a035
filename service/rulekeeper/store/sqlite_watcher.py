"""Notices of changed campaigns in a SQLite file, which other processes may write too.

Each write adds its campaign to the short `changes` table, and one query asks what is new there,
however many campaigns are watched.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from rulekeeper.core.errors import Refusal, StoreError
from rulekeeper.store.sqlite_link import Db, SqliteLink, one

POLL_SECONDS = 0.025
WAIT_SECONDS = 0.25
RETRY_SECONDS = 1
KEPT_CHANGES = 2_000


def note_change(db: Db, campaign: str) -> None:
    latest = db.execute("INSERT INTO changes (campaign) VALUES (?)", (campaign,)).lastrowid or 0
    if latest % 100 == 0:
        db.execute("DELETE FROM changes WHERE id <= ?", (latest - KEPT_CHANGES,))


def _next_changes(db: Db, after: int | None) -> tuple[int, set[str] | None]:
    """Wait a little for a change. Give the latest, and the campaigns, or `None` if any may be."""
    until = time.monotonic() + WAIT_SECONDS
    while (latest := one(db, "SELECT max(id) FROM changes") or 0) == after:
        if time.monotonic() > until:
            break
        time.sleep(POLL_SECONDS)
    rows = db.execute("SELECT campaign FROM changes WHERE id > ? AND id <= ?", (after, latest))
    campaigns = [campaign for (campaign,) in rows]
    if after is None or len(campaigns) != latest - after:  # Some have been trimmed away.
        return latest, None
    return latest, set(campaigns)


class SqliteWatcher:
    def __init__(self, link: SqliteLink) -> None:
        self._link = link
        self._wakes: dict[str, Callable[[], None]] = {}
        self._polling: asyncio.Task[None] | None = None

    def watch(self, campaign: str, wake: Callable[[], None]) -> None:
        self._wakes[campaign] = wake
        if not self._polling or self._polling.done():
            self._polling = asyncio.create_task(self._poll())

    def unwatch(self, campaign: str) -> None:
        del self._wakes[campaign]

    async def close(self) -> None:
        if self._polling:
            self._polling.cancel()
            await asyncio.wait([self._polling])

    async def _poll(self) -> None:
        seen: int | None = None
        while self._wakes:
            try:
                seen, changed = await self._link.watch(partial(_next_changes, after=seen))
            except (Refusal, StoreError):
                seen = changed = None
            for campaign in self._wakes if changed is None else changed & self._wakes.keys():
                self._wakes[campaign]()
            if seen is None:
                await asyncio.sleep(RETRY_SECONDS)
