"""A SQLite file that another process has locked."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from rulekeeper.core.errors import Refusal
from rulekeeper.core.source import Needs
from rulekeeper.store import sqlite_link, store_at
from rulekeeper.store.sqlite_link import has_wal_reset_bug
from tests.store.test_contract import following, grow

pytestmark = pytest.mark.anyio


@pytest.fixture
async def store(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_link, "BUSY_SECONDS", 1)
    opened = store_at(f"sqlite:///{tmp_path / 'db'}")
    yield opened
    await opened.close()


async def test_blocked_writes_fail_together_and_hold_up_no_read(store):
    head = await grow(store)
    with closing(sqlite3.connect(store.location)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        writes = [asyncio.create_task(store.commit(following(head))) for _ in range(60)]
        await asyncio.sleep(0)
        assert (await store.read(head.campaign, Needs())).head == head
        assert not any(write.done() for write in writes)
        # One after another, they would take a minute.
        failures = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 20)
        assert {failure.code for failure in failures} == {"STORE_UNAVAILABLE"}
    await grow(store, head)


async def test_with_the_wal_reset_bug_no_write_begins_before_anothers_checkpoint_is_over(
    store, monkeypatch
):
    monkeypatch.setattr(sqlite_link, "has_wal_reset_bug", lambda: True)
    head = await grow(store)
    with closing(sqlite3.connect(f"{store.location}-lock")) as checkpointing:
        checkpointing.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal):
            await store.commit(following(head))
    await grow(store, head)


def test_the_versions_with_the_wal_reset_bug_are_known():
    affected = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 0), (3, 51, 2)]
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert [version for version in affected + mended if has_wal_reset_bug(version)] == affected
