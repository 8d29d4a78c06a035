"""The embedded store. One thread in each process owns its connection."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from rulekeeper.core.errors import StoreError, unavailable
from rulekeeper.core.source import Needs
from rulekeeper.log import record
from rulekeeper.log.chain import Head
from rulekeeper.store.protocol import FORMAT, Commit, Contents, Reading, check_format

T = TypeVar("T")
Db = sqlite3.Connection
log = logging.getLogger(__name__)

BUSY_SECONDS = 2
POLL_SECONDS = 0.1
BATCH = 1_000
TABLES = {
    "heads": "(campaign TEXT PRIMARY KEY, hash TEXT NOT NULL, head BLOB NOT NULL)",
    "records": "(campaign TEXT, seq INT, operation TEXT, line BLOB, PRIMARY KEY (campaign, seq))",
    "state": "(campaign TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (campaign, key))",
    "private": "(campaign TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (campaign, key))",
}


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._db: Db | None = None

    @property
    def location(self) -> str:
        return str(self._path)

    async def check(self) -> None:
        await self._run(lambda db: db.execute("SELECT 1 FROM heads LIMIT 1").fetchall())

    async def warnings(self) -> list[str]:
        return []

    async def close(self) -> None:
        if self._db:
            await asyncio.wrap_future(self._thread.submit(self._db.close))
        self._thread.shutdown()

    async def read(self, campaign: str, needs: Needs) -> Reading | None:
        return await self._run(lambda db: _read(db, campaign, needs))

    async def commit(self, commit: Commit) -> bool:
        return await self._run(lambda db: _commit(db, commit), write=True)

    async def confirm(self, campaign: str) -> None:
        """What can be read here is already on disk."""

    async def records(self, campaign: str, after: int, limit: int, size: int) -> list[bytes]:
        return await self._run(lambda db: _records(db, campaign, after, limit, size))

    async def wait(self, campaign: str, after: int, seconds: float) -> None:
        later = "SELECT 1 FROM records WHERE campaign = ? AND seq > ? LIMIT 1"
        for _ in range(int(seconds / POLL_SECONDS)):
            if await self._run(lambda db: _one(db, later, campaign, after)):
                return
            await asyncio.sleep(POLL_SECONDS)

    async def delete(self, campaign: str) -> None:
        await self._run(lambda db: _delete(db, campaign), write=True)

    async def campaigns(self) -> list[str]:
        return await self._run(lambda db: _column(db, "SELECT campaign FROM heads ORDER BY 1"))

    async def private(self, campaign: str) -> AsyncIterator[tuple[str, bytes]]:
        page = "SELECT key, value FROM private WHERE campaign = ? AND key > ? ORDER BY key LIMIT ?"
        rows: list[tuple[str, bytes]] = [("", b"")]

        def following(db: Db) -> list[tuple[str, bytes]]:
            return db.execute(page, (campaign, rows[-1][0], BATCH)).fetchall()

        while rows := await self._run(following):
            for row in rows:
                yield row

    async def install(self, contents: Contents, *, replace: bool) -> bool:
        return await self._run(lambda db: _install(db, contents, replace), write=True)

    async def _run(self, work: Callable[[Db], T], *, write: bool = False) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(self._transact, work, write))
        except sqlite3.DatabaseError as error:
            log.warning("SQLite failed: %s", error)
            raise unavailable() from error

    def _transact(self, work: Callable[[Db], T], write: bool) -> T:
        db = self._db = self._db or _connect(self._path)
        with db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if write and (found := _one(db, "PRAGMA user_version")) != FORMAT:
                check_format(found, self.location)
                db.execute(f"PRAGMA user_version = {FORMAT}")
            return work(db)


def _connect(path: Path) -> Db:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds signing keys.
        db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        found = _one(db, "PRAGMA user_version")
    except (OSError, sqlite3.DatabaseError) as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise
        raise StoreError(f"Cannot open {path}: {error}.") from error
    check_format(found, str(path))
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    if not found:
        tables = (f"CREATE TABLE IF NOT EXISTS {name} {shape};" for name, shape in TABLES.items())
        db.executescript(f"BEGIN IMMEDIATE; {''.join(tables)} PRAGMA user_version={FORMAT}; COMMIT")
    return db


def _one(db: Db, sql: str, *values: object) -> Any:
    row = db.execute(sql, values).fetchone()
    return row and row[0]


def _column(db: Db, sql: str, *values: object) -> list[Any]:
    return [value for (value,) in db.execute(sql, values)]


def _value(db: Db, table: str, campaign: str, key: str) -> bytes | None:
    select = f"SELECT value FROM {table} WHERE campaign = ? AND key = ?"
    value: bytes | None = _one(db, select, campaign, key)
    return value


def _read(db: Db, campaign: str, needs: Needs) -> Reading | None:
    head = _one(db, "SELECT head FROM heads WHERE campaign = ?", campaign)
    if head is None:
        return None
    scan = "SELECT key FROM state WHERE campaign = ? AND key > ? AND key < ? ORDER BY key LIMIT ?"
    line = "SELECT line FROM records WHERE campaign = ? AND seq = ?"
    return Reading(
        Head.load(head),
        {key: _value(db, "state", campaign, key) for key in needs.keys},
        {key: _value(db, "private", campaign, key) for key in needs.private},
        {s: _column(db, scan, campaign, *s.bounds, s.limit) for s in needs.scans},
        {seq: _one(db, line, campaign, seq) for seq in needs.records},
    )


def _commit(db: Db, commit: Commit) -> bool:
    campaign, seq = commit.head.campaign, commit.head.seq
    current = _one(db, "SELECT hash FROM heads WHERE campaign = ?", campaign) or record.NO_PREVIOUS
    if current != commit.previous:
        written = "SELECT operation FROM records WHERE campaign = ? AND seq = ?"
        return bool(_one(db, written, campaign, seq) == commit.operation)
    if any(_value(db, "private", campaign, key) for key in commit.private):
        return False
    _set_head(db, commit.head)
    row = (campaign, seq, commit.operation, commit.record)
    db.execute("INSERT INTO records VALUES (?, ?, ?, ?)", row)
    for key, value in commit.values.items():
        if value is None:
            db.execute("DELETE FROM state WHERE campaign = ? AND key = ?", (campaign, key))
        else:
            db.execute("REPLACE INTO state VALUES (?, ?, ?)", (campaign, key, value))
    for key, value in commit.private.items():
        db.execute("INSERT INTO private VALUES (?, ?, ?)", (campaign, key, value))
    return True


def _set_head(db: Db, head: Head) -> None:
    db.execute("REPLACE INTO heads VALUES (?, ?, ?)", (head.campaign, head.hash, head.dump()))


def _records(db: Db, campaign: str, after: int, limit: int, size: int) -> list[bytes]:
    page = "SELECT line FROM records WHERE campaign = ? AND seq > ? ORDER BY seq LIMIT ?"
    lines: list[bytes] = []
    with closing(db.execute(page, (campaign, after, limit))) as rows:
        for (line,) in rows:
            size -= len(line)
            if size < 0 and lines:
                break
            lines.append(line)
    return lines


def _delete(db: Db, campaign: str) -> None:
    for table in TABLES:
        db.execute(f"DELETE FROM {table} WHERE campaign = ?", (campaign,))


def _install(db: Db, contents: Contents, replace: bool) -> bool:
    campaign = contents.head.campaign
    if not replace and _one(db, "SELECT 1 FROM heads WHERE campaign = ?", campaign):
        return False
    _delete(db, campaign)
    _set_head(db, contents.head)
    records = ((campaign, seq, line) for seq, line in enumerate(contents.records))
    db.executemany("INSERT INTO records VALUES (?, ?, '', ?)", records)
    for table, entries in (("state", contents.values), ("private", contents.private)):
        db.executemany(f"REPLACE INTO {table} VALUES (?, ?, ?)", ((campaign, *e) for e in entries))
    return True
