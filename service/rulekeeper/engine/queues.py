"""One writer at a time for each campaign in a worker, so that only workers can conflict.

Each token has a line of its own, and the lines take turns. So a call waits for at most one call of
each other token, however many those have sent.
"""

import asyncio
from collections import deque
from types import TracebackType

from rulekeeper.core.errors import Refusal, unavailable
from rulekeeper.engine import overload

Line = tuple[str, bool]
"""A token, and whether these are its urgent calls."""
_Lines = dict[Line, deque[asyncio.Future[None]]]


class Queues:
    def __init__(self) -> None:
        self.busy: dict[str, _Lines] = {}
        """The campaigns with a call running, and the calls that wait. The first line is next."""

    def waiting(self, campaign: str, line: Line) -> int:
        lines = self.busy.get(campaign)
        return len(lines.get(line, ())) if lines else 0


class Turn:
    """A call's place in its campaign's queue."""

    __slots__ = ("_busy", "_campaign", "_line")

    def __init__(self, queues: Queues, campaign: str, line: Line) -> None:
        self._busy = queues.busy
        self._campaign = campaign
        self._line = line

    async def __aenter__(self) -> None:
        lines = self._busy.get(self._campaign)
        if lines is None:
            self._busy[self._campaign] = {}
            return
        called = asyncio.get_running_loop().create_future()
        lines.setdefault(self._line, deque()).append(called)
        try:
            with overload.WAITING_FOR_CAMPAIGN.track_inprogress():
                await called
        except asyncio.CancelledError:
            if not called.cancelled() and not called.exception():
                self._call_next()
            raise

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if isinstance(error, Refusal) and error.code == "STORE_UNAVAILABLE":
            self._fail_waiting()
        self._call_next()

    def _call_next(self) -> None:
        lines = self._busy[self._campaign]
        if self._line in lines:
            lines[self._line] = lines.pop(self._line)  # It has had its turn, and goes to the back.
        while lines:
            name, line = next(iter(lines.items()))
            called = line.popleft()
            if not line:
                del lines[name]
            if not called.cancelled():
                called.set_result(None)
                return
        del self._busy[self._campaign]

    def _fail_waiting(self) -> None:
        """The store failed this call, and those behind should not each wait for it again.

        A store that is only full still takes urgent calls, so they fail only after one of them has.
        """
        lines, (_, was_urgent) = self._busy[self._campaign], self._line
        for name in [(token, urgent) for token, urgent in lines if was_urgent or not urgent]:
            for called in lines.pop(name):
                if not called.cancelled():
                    called.set_exception(unavailable())
