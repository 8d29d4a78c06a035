"""`in_thread`: the one way to run work that would hold up the event loop.

Python runs one thread at a time, so more threads get no more done: each busy one only makes the
event loop wait longer for the interpreter. Work therefore goes through a few narrow lanes. A caller
has one job in them at a time, so callers take turns, and those whose jobs have lately been long
share a single thread that nobody else waits for.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, NamedTuple, TypeVar

from cachetools import TTLCache

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.engine import overload

T = TypeVar("T")

LONG_SECONDS = 0.05
"""A job that takes this much processor time sends its caller to the slow lane for a while."""
SLOW_LANE_SECONDS = 10
SLOW_THREADS, ANONYMOUS_THREADS, CAMPAIGN_THREADS = 1, 2, 3


class Shares(NamedTuple):
    """How much one caller may have waiting in a worker. These are settings."""

    heavy_calls: int = 16
    queued_calls: int = 1_000


class Caller(NamedTuple):
    """Whose share a job comes out of: an address, a token or a campaign."""

    id: Hashable
    in_campaign: bool


CALLER: ContextVar[Caller] = ContextVar("caller", default=Caller(None, False))  # noqa: B039
"""The gate sets this for each request, and the engine again once a token has proved to be real."""


async def in_thread(work: Callable[..., T], /, *arguments: Any) -> T:
    """Run `work(*arguments)` in the caller's turn. A caller with too much waiting gets 429."""
    return await threads().run(CALLER.get(), work, *arguments)


def expect_long_work() -> None:
    """Send a caller without a token to the slow lane before its first long job, and not after."""
    caller = CALLER.get()
    if not caller.in_campaign:
        threads().mark_slow(caller)


def too_much_heavy_work() -> Refusal:
    message = tr("You have too many large requests under way. Wait for them to finish and retry.")
    return overload.too_many("max_heavy_calls", message)


class _Jobs:
    """One caller's jobs, both running and waiting."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.count = 0


class Threads:
    def __init__(self) -> None:
        self.shares = Shares()
        self._pool = ThreadPoolExecutor(SLOW_THREADS + ANONYMOUS_THREADS + CAMPAIGN_THREADS, "work")
        self._slow_lane = asyncio.Semaphore(SLOW_THREADS)
        self._anonymous_lane = asyncio.Semaphore(ANONYMOUS_THREADS)
        self._campaign_lane = asyncio.Semaphore(CAMPAIGN_THREADS)
        self._jobs: dict[Caller, _Jobs] = {}
        self._slow: TTLCache[Caller, bool] = TTLCache(10_000, SLOW_LANE_SECONDS)

    def is_slow(self, caller: Caller) -> bool:
        return caller in self._slow

    def mark_slow(self, caller: Caller) -> None:
        self._slow[caller] = True

    async def run(self, caller: Caller, work: Callable[..., T], /, *arguments: Any) -> T:
        jobs = self._jobs.get(caller) or self._jobs.setdefault(caller, _Jobs())
        jobs.count += 1
        try:
            self._check_share(caller, jobs)
            lane = await self._wait_for_lane(caller, jobs)
        except BaseException:
            self._leave(caller, jobs)
            raise
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            started = time.thread_time()
            try:
                return work(*arguments)
            finally:
                seconds = time.thread_time() - started

        def finish(job: object) -> None:
            if seconds > LONG_SECONDS:
                self.mark_slow(caller)
            lane.release()
            jobs.turn.release()
            self._leave(caller, jobs)

        job = asyncio.get_running_loop().run_in_executor(self._pool, copy_context().run, timed)
        # A thread cannot be stopped, so a job keeps its place even if its request is cancelled.
        job.add_done_callback(finish)
        return await asyncio.shield(job)

    async def _wait_for_lane(self, caller: Caller, jobs: _Jobs) -> asyncio.Semaphore:
        with overload.WAITING_FOR_THREAD.track_inprogress():
            await jobs.turn.acquire()
            try:
                # The job ahead may just have shown that this caller's work is long.
                self._check_share(caller, jobs)
                lane = self._lane_of(caller)
                await lane.acquire()
            except BaseException:
                jobs.turn.release()
                raise
        return lane

    def _lane_of(self, caller: Caller) -> asyncio.Semaphore:
        if self.is_slow(caller):
            return self._slow_lane
        return self._campaign_lane if caller.in_campaign else self._anonymous_lane

    def _check_share(self, caller: Caller, jobs: _Jobs) -> None:
        if jobs.count > self.shares.heavy_calls and self.is_slow(caller):
            raise too_much_heavy_work()
        if jobs.count > self.shares.queued_calls:
            raise too_many_queued()

    def _leave(self, caller: Caller, jobs: _Jobs) -> None:
        jobs.count -= 1
        if not jobs.count:
            del self._jobs[caller]


def too_many_queued() -> Refusal:
    message = tr("You have too many requests waiting. Wait for them to finish and retry.")
    return overload.too_many("max_queued_calls", message)


def threads() -> Threads:
    """The worker's threads."""
    return _threads_of(asyncio.get_running_loop())


@cache
def _threads_of(loop: asyncio.AbstractEventLoop) -> Threads:
    """An asyncio lock belongs to one event loop."""
    return Threads()
