"""Counts what is held open: a token's streams, which are capped, and a WebSocket's operations."""

from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from typing import Any

from starlette.types import Scope

from rulekeeper.api import metrics
from rulekeeper.core.messages import tr
from rulekeeper.engine import overload

OPERATIONS = "operations"
"""The key, in a WebSocket's scope, of how many operations are under way on it."""


async def in_use(scope: Scope, results: AsyncGenerator[Any, None]) -> AsyncGenerator[Any, None]:
    """Pass on an operation's results. Until they end, a full worker keeps its WebSocket open."""
    scope[OPERATIONS] = scope.get(OPERATIONS, 0) + 1
    try:
        async with aclosing(results):
            async for result in results:
                yield result
    finally:
        scope[OPERATIONS] -= 1


class Streams:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open: Counter[int] = Counter()

    @contextmanager
    def held_by(self, token: str | None, kind: str) -> Iterator[None]:
        """Only its holder knows a token, so it need not be checked before it is counted."""
        holder = hash(token)
        if token and self._open[holder] >= self._most:
            message = tr("This token has too many streams open. Close one and retry.")
            raise overload.too_many("max_streams", message)
        self._open[holder] += 1
        try:
            with metrics.STREAMS.labels(kind).track_inprogress():
                yield
        finally:
            self._open[holder] -= 1
            if not self._open[holder]:
                del self._open[holder]
