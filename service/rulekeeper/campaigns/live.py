"""Live records. A listener reads the log at its own pace, so nothing is queued for it."""

import asyncio
import time
from collections.abc import AsyncGenerator

from rulekeeper.campaigns import records
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json
from rulekeeper.engine import Engine

BATCH = 100
WAIT_SECONDS = 5
HEARTBEAT_SECONDS = 15


class Live:
    """The listeners of one worker. Those at the same place in a log share one wait."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waits: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._closed = False

    def close(self) -> None:
        """End every stream, so that the worker can stop. Clients resume on another."""
        self._closed = True
        for wait in self._waits.values():
            wait.cancel()

    async def follow(
        self, campaign: str, token: str | None, after: int
    ) -> AsyncGenerator[Json | None, None]:
        """Each record after `after`, once and in order, with `None` as a heartbeat.

        The token is checked again for every batch, so the record that revokes it ends the stream.
        """
        spoke, previous = time.monotonic(), await self._hash_at(campaign, token, after)
        while not self._closed:
            batch, last = await records.read(
                self._engine, campaign, token, after, BATCH, records.STREAM_BYTES
            )
            if after > last or (batch and previous not in (None, batch[0]["header"]["prev"])):
                message = f"The log now ends at record {last}, and does not go on from {after}."
                raise Refusal("LOG_CHANGED", f"{message} It may have been restored: read it anew.")
            for record in batch:
                previous = record["hash"]
                yield record
            after += len(batch)
            if batch:
                spoke = time.monotonic()
                continue
            if time.monotonic() - spoke > HEARTBEAT_SECONDS:
                spoke = time.monotonic()
                yield None
            if not self._closed:
                await asyncio.wait([self._shared_wait(campaign, after)])

    async def _hash_at(self, campaign: str, token: str | None, seq: int) -> str | None:
        if seq < 0:
            return None
        found, _ = await records.read(self._engine, campaign, token, seq - 1, 1, 0)
        return found[0]["hash"] if found else None

    def _shared_wait(self, campaign: str, after: int) -> asyncio.Task[None]:
        place = (campaign, after)
        if place not in self._waits:
            self._waits[place] = asyncio.create_task(self._wait(place))
        return self._waits[place]

    async def _wait(self, place: tuple[str, int]) -> None:
        try:
            await self._engine.wait(*place, WAIT_SECONDS)
        except Refusal:
            await asyncio.sleep(0.2)  # The listeners' next read reports an outage that lasts.
        finally:
            del self._waits[place]
