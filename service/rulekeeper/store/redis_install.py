"""Puts a whole campaign into Redis: in steps under other keys, which then take its place."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from rulekeeper.core.errors import Refusal
from rulekeeper.store.packing import pack
from rulekeeper.store.protocol import Contents
from rulekeeper.store.redis_keys import entry_id, keys_of
from rulekeeper.store.redis_link import Link, Script

BATCH = 200
STAGING_SECONDS = 6 * 3600
STAGE, INSTALL, DELETE = map(Script, ("stage", "install", "delete"))


class _Staged(NamedTuple):
    entries: int
    size: int


async def install(link: Link, contents: Contents, *, replace: bool, replicas: int) -> bool:
    head, values = contents.head, list(contents.values)
    staged = keys_of(head.campaign, f":staged:{secrets.token_hex(8)}")
    records = ((entry_id(seq), pack(line)) for seq, line in enumerate(contents.records))
    try:
        log = await _stage(link, staged[1], "XADD", records)
        state = await _stage(link, staged[2], "HSET", values)
        index = await _stage(link, staged[3], "ZADD", ((0, key) for key, _ in values))
        private = await _stage(link, staged[4], "HSET", contents.private)
        size = log.size + state.size + private.size
        fields = {"hash": head.hash, "head": head.dump(), "size": size, "sized-at": head.hash}
        parts = (await _stage(link, staged[0], "HSET", fields.items()), log, state, index, private)
        args = [int(replace), head.hash, link.publish, *(part.entries for part in parts)]
        return bool(await link.script(INSTALL, keys_of(head.campaign) + staged, args, replicas))
    finally:
        with suppress(Refusal):
            await link.script(DELETE, staged, [])


async def _stage(link: Link, key: str, command: str, entries: Iterable[tuple[Any, Any]]) -> _Staged:
    pairs, total = iter(entries), _Staged(0, 0)
    while batch := list(islice(pairs, BATCH)):
        args = [command, STAGING_SECONDS, *chain.from_iterable(batch)]
        added, size = await link.script(STAGE, [key], args)
        total = _Staged(total.entries + added, total.size + size)
    return total
