"""The store for deployments. All keys of a campaign share a hash tag, so it suits a cluster."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import orjson
from redis.exceptions import ResponseError

from rulekeeper.core.errors import Refusal
from rulekeeper.core.source import Needs
from rulekeeper.log.chain import Head
from rulekeeper.store.protocol import FORMAT, Commit, Contents, Reading, check_format
from rulekeeper.store.redis_link import Script, link_to

FORMAT_KEY = "rulekeeper:format"
PARTS = ("head", "log", "state", "index", "private")
DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
WATCHED = 256
"""Campaigns that one worker can wait on with a connection each. It polls any others."""
BLOCK_SECONDS = 1.5
BATCH = 200
STAGING_SECONDS = 6 * 3600

READ, COMMIT, CONFIRM, RECORDS, DELETE, STAGE, INSTALL = map(
    Script, ("read", "commit", "confirm", "records", "delete", "stage", "install")
)


def _keys(campaign: str, suffix: str = "") -> list[str]:
    return [f"rulekeeper:{{{campaign}}}:{part}{suffix}" for part in PARTS]


def _entry_id(seq: int) -> str:
    return f"{seq}-1"


class RedisStore:
    def __init__(self, url: str, wait_replicas: int = 0) -> None:
        self._link = link_to(url)
        self._watching = link_to(url, WATCHED)
        self._replicas = wait_replicas
        self._checked = False
        self._format = FORMAT

    @property
    def location(self) -> str:
        return self._link.location

    async def check(self) -> None:
        found = await self._link.command("GET", FORMAT_KEY)
        if found is None:
            await self._link.command("SETNX", FORMAT_KEY, FORMAT)
        self._checked = False  # A newer Rulekeeper may have taken the store over since.
        self._format = int(found or FORMAT)
        check_format(self._format, self.location)
        self._checked = True

    async def _raise_format(self) -> None:
        """Make earlier releases refuse the store, before it holds what they cannot read."""
        if not self._checked or self._format < FORMAT:
            await self.check()
            await self._link.command("SET", FORMAT_KEY, FORMAT)
            self._format = FORMAT

    async def warnings(self) -> list[str]:
        async def settings() -> list[dict[str, str]] | None:
            with suppress(ResponseError):
                return await self._link.settings(*DURABLE)
            return None

        servers = await self._link.attempt(settings)
        if servers is None:
            wanted = ", ".join(f"{name} {value}" for name, value in DURABLE.items())
            return [f"Redis does not show its settings. It can lose data without: {wanted}."]
        return [
            f"Redis can lose data: set {name} to {value}."
            for name, value in DURABLE.items()
            if any(server.get(name) != value for server in servers)
        ]

    async def close(self) -> None:
        await self._link.client.aclose()
        await self._watching.client.aclose()

    async def read(self, campaign: str, needs: Needs) -> Reading | None:
        groups: list[list[Any]] = [
            list(group) for group in (needs.keys, needs.private, needs.scans, needs.records)
        ]
        asked = {
            "keys": groups[0],
            "private": groups[1],
            "scans": [(*scan.bounds, scan.limit) for scan in groups[2]],
            "records": [_entry_id(seq) for seq in groups[3]],
        }
        reply = await self._script(READ, campaign, [orjson.dumps(asked)])
        if not reply:
            return None
        found = iter(reply)
        head = Head.load(next(found))
        values, private, scans, records = ({key: next(found) for key in g} for g in groups)
        scans = {scan: [key.decode() for key in keys] for scan, keys in scans.items()}
        return Reading(head, values, private, scans, records)

    async def commit(self, commit: Commit) -> bool:
        await self._raise_format()
        head = commit.head
        args = [
            *(commit.previous, head.hash, head.dump(), _entry_id(head.seq)),
            *(commit.operation, commit.record, len(commit.private)),
            *chain.from_iterable(commit.private.items()),
            *chain.from_iterable((key, value or b"") for key, value in commit.values.items()),
        ]
        return bool(await self._script(COMMIT, head.campaign, args, self._replicas))

    async def confirm(self, campaign: str) -> None:
        if self._replicas:
            await self._script(CONFIRM, campaign, [], self._replicas)

    async def records(self, campaign: str, after: int, limit: int, size: int) -> list[bytes]:
        return list(await self._script(RECORDS, campaign, [after + 1, limit, size]))

    async def wait(self, campaign: str, after: int, seconds: float) -> None:
        seconds = min(seconds, BLOCK_SECONDS)
        if self._watching.slots.locked():
            await asyncio.sleep(seconds)
            return
        last = _entry_id(after) if after >= 0 else "0"
        client = self._watching.client
        await self._watching.attempt(
            client.xread, {_keys(campaign)[1]: last}, 1, int(seconds * 1e3)
        )

    async def delete(self, campaign: str) -> None:
        await self._script(DELETE, campaign, [], self._replicas)

    async def campaigns(self) -> list[str]:
        async def scan() -> set[bytes]:
            heads = self._link.client.scan_iter(_keys("*")[0], count=1_000)
            return {key async for key in heads}

        heads = await self._link.attempt(scan, seconds=3_600)
        return sorted(key.decode().partition("{")[2].partition("}")[0] for key in heads)

    async def private(self, campaign: str) -> AsyncIterator[tuple[str, bytes]]:
        cursor, scan = 0, self._link.client.hscan
        while True:
            cursor, found = await self._link.attempt(scan, _keys(campaign)[4], cursor, None, BATCH)
            for key, value in found.items():
                yield key.decode(), value
            if not cursor:
                return

    async def install(self, contents: Contents, *, replace: bool) -> bool:
        await self._raise_format()
        head, values = contents.head, list(contents.values)
        staged = _keys(head.campaign, f":staged:{secrets.token_hex(8)}")
        loads: list[tuple[str, Iterable[tuple[Any, Any]]]] = [
            ("HSET", [("hash", head.hash), ("head", head.dump())]),
            ("XADD", ((_entry_id(seq), line) for seq, line in enumerate(contents.records))),
            ("HSET", values),
            ("ZADD", ((0, key) for key, _ in values)),
            ("HSET", contents.private),
        ]
        try:
            counts = [await self._stage(k, *load) for k, load in zip(staged, loads, strict=True)]
            keys, args = _keys(head.campaign) + staged, [int(replace), head.hash, *counts]
            return bool(await self._link.script(INSTALL, keys, args, self._replicas))
        finally:
            with suppress(Refusal):
                await self._link.script(DELETE, staged, [])

    async def _stage(self, key: str, command: str, entries: Iterable[tuple[Any, Any]]) -> int:
        pairs, count = iter(entries), 0
        while batch := list(islice(pairs, BATCH)):
            args = [command, STAGING_SECONDS, *chain.from_iterable(batch)]
            count += await self._link.script(STAGE, [key], args)
        return count

    async def _script(
        self, script: Script, campaign: str, args: list[Any], replicas: int = 0
    ) -> Any:
        if not self._checked:
            await self.check()
        return await self._link.script(script, _keys(campaign), args, replicas)
