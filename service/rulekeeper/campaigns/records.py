"""A campaign's log as one token may see it. Every record that leaves the server passes here."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import orjson
from pydantic import Field

from rulekeeper.campaigns.pages import DEFAULT_LIMIT, FRAME_BYTES, Limit, Page
from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input, Json, Model
from rulekeeper.core.state import State
from rulekeeper.engine import Engine
from rulekeeper.engine.chat_lines import chat_text
from rulekeeper.engine.snapshot import Snapshot
from rulekeeper.housekeeping.reveal import REVEALED
from rulekeeper.log.record import canonical

STREAM_BYTES = 256 * 1024
"""How much an export or a listener holds at a time."""

After = Annotated[int, Field(ge=-1, le=limits.LARGEST_NUMBER)]


class RecordsQuery(Input):
    after: After = -1
    """Give the records after this `seq`."""
    limit: Limit = DEFAULT_LIMIT
    """The most records to give. A page also ends at 4 MB."""


class RecordQuery(Input):
    seq: Annotated[int, Field(ge=0, le=limits.LARGEST_NUMBER)]


async def read(
    engine: Engine, campaign: str, token: str | None, after: int, limit: int, size: int
) -> tuple[list[Json], int]:
    """Some records, and the `seq` of the latest one in the log."""
    last, is_gm = await engine.read(campaign, token, lambda s, view: (view.head.seq, s.is_gm))
    if after >= last:
        return [], last
    lines = await engine.records(campaign, after, min(limit, last - after), size)
    records = [orjson.loads(line) for line in lines]
    secret = [] if is_gm else [record for record in records if record["header"]["secret"]]

    def still_secret(state: State, view: Snapshot) -> list[bool]:
        keys = [REVEALED.at(str(record["header"]["seq"])) for record in secret]
        return [revealed is None for revealed in state.each(keys, state.get)]

    if secret:
        verdicts = await engine.read(campaign, token, still_secret)
        for record, withheld in zip(secret, verdicts, strict=True):
            if withheld:
                record["body"] = None
    return records, last


async def page(engine: Engine, campaign: str, token: str | None, asked: RecordsQuery) -> Page:
    size = limits.PAGE_BYTES - FRAME_BYTES
    records, last = await read(engine, campaign, token, asked.after, asked.limit, size)
    more = bool(records) and records[-1]["header"]["seq"] < last
    return Page([(record["header"]["seq"], record) for record in records], more)


class ChatLine(Model):
    """A record as its `text`. It is rendered anew, and is no part of what is signed."""

    seq: int
    text: str


async def chat(engine: Engine, campaign: str, token: str | None, asked: RecordsQuery) -> Page:
    found = await page(engine, campaign, token, asked)

    def lines() -> list[tuple[str | int, Json]]:
        return [(seq, {"seq": seq, "text": chat_text(record)}) for seq, record in found.entries]

    return Page(await asyncio.to_thread(lines), found.more)


async def one(engine: Engine, campaign: str, token: str | None, asked: RecordQuery) -> Json:
    records, last = await read(engine, campaign, token, asked.seq - 1, 1, 0)
    if not records:
        raise Refusal("NOT_FOUND", f"There is no record {asked.seq}. The last is {last}.")
    return records[0]


async def export(
    engine: Engine, campaign: str, token: str | None, last: int
) -> AsyncIterator[bytes]:
    """Records 0 to `last`, as JSON Lines."""
    after = -1
    while after < last:
        count = min(limits.PAGE_ITEMS, last - after)
        records, _ = await read(engine, campaign, token, after, count, STREAM_BYTES)
        if not records:
            raise Refusal("NOT_FOUND", "The campaign was deleted or replaced during the export.")
        after += len(records)
        yield b"".join(canonical(record) + b"\n" for record in records)
