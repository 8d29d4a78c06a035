"""One writer at a time for each campaign in a worker, so that only workers can conflict."""

import asyncio
from types import TracebackType

from rulekeeper.core.errors import Refusal, unavailable


class _Queue:
    __slots__ = ("lock", "outages", "size")

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.size = 0
        self.outages = 0


Queues = dict[str, _Queue]
"""Holds only campaigns with a call in flight."""


class Turn:
    """A call's place in its campaign's queue."""

    __slots__ = ("_campaign", "_queue", "_queues")

    def __init__(self, queues: Queues, campaign: str) -> None:
        self._queues = queues
        self._campaign = campaign

    async def __aenter__(self) -> None:
        queue = self._queues.get(self._campaign) or self._queues.setdefault(
            self._campaign, _Queue()
        )
        self._queue, outages = queue, queue.outages
        queue.size += 1
        try:
            await queue.lock.acquire()
        except BaseException:
            self._leave()
            raise
        if queue.outages != outages:
            # The store failed the call ahead, and those behind should not each wait for it again.
            queue.lock.release()
            self._leave()
            raise unavailable()

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if isinstance(error, Refusal) and error.code == "STORE_UNAVAILABLE":
            self._queue.outages += 1
        self._queue.lock.release()
        self._leave()

    def _leave(self) -> None:
        self._queue.size -= 1
        if not self._queue.size:
            del self._queues[self._campaign]
