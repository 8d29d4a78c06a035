"""Notices of changed campaigns, by publish and subscribe, on one connection to each Redis server.

A message says only that its campaign has changed, and Redis keeps none for later. So a campaign
is also reported as changed whenever its subscription begins or breaks off. While subscribing
fails, that happens once a second, which amounts to polling.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import hiredis
from redis.exceptions import RedisError

from rulekeeper.core.errors import Refusal
from rulekeeper.store.redis_link import Link, Words

log = logging.getLogger(__name__)

PING_SECONDS = 3
RETRY_SECONDS = 1


class RedisWatcher:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._wakes: dict[str, Callable[[], None]] = {}
        self._subscribers: dict[str, _Subscriber] = {}
        self._unassigned: set[str] = set()
        """Channels that are still to be given to the subscriber of their server."""
        self._assigning: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def watch(self, channel: str, wake: Callable[[], None]) -> None:
        self._wakes[channel] = wake
        self._assign({channel})

    def unwatch(self, channel: str) -> None:
        del self._wakes[channel]
        self._unassigned.discard(channel)
        for subscriber in self._subscribers.values():
            subscriber.discard(channel)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _wake(self, channel: str) -> None:
        if wake := self._wakes.get(channel):
            wake()

    def _start(self, work: Any) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _assign(self, channels: set[str]) -> None:
        self._unassigned |= channels
        if not self._assigning or self._assigning.done():
            self._assigning = self._start(self._assign_all())

    async def _assign_all(self) -> None:
        while self._unassigned:
            try:
                servers = await self._link.servers_of(list(self._unassigned))
            except Refusal:
                for channel in self._unassigned:
                    self._wake(channel)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            for channel in self._unassigned & servers.keys():
                self._unassigned.remove(channel)
                if (server := servers[channel]) not in self._subscribers:
                    self._subscribers[server] = _Subscriber(self._link, self._wake)
                    self._start(self._run_subscriber(server))
                self._subscribers[server].add(channel)

    async def _run_subscriber(self, server: str) -> None:
        """Run a server's subscriber until it fails, and then find its channels a new one."""
        subscriber = self._subscribers[server]
        try:
            await subscriber.run(server)
        except* (RedisError, OSError, Refusal) as errors:
            log.warning("Live events lost their subscription: %r", errors.exceptions[0])
        for channel in subscriber.channels:
            self._wake(channel)
        await asyncio.sleep(RETRY_SECONDS)
        with suppress(Refusal):
            await self._link.find_servers()
        del self._subscribers[server]
        for channel in subscriber.channels:
            self._wake(channel)
        self._assign(subscriber.channels)


class _Subscriber:
    """One connection, which is kept subscribed to a changing set of channels."""

    def __init__(self, link: Link, wake: Callable[[str], None]) -> None:
        self.channels: set[str] = set()
        self._link = link
        self._wake = wake
        self._subscribed: set[str] = set()
        self._leaving: Counter[str] = Counter()
        self._changed = asyncio.Event()

    def add(self, channel: str) -> None:
        self.channels.add(channel)
        self._changed.set()
        if channel in self._subscribed:  # It was dropped only just now, so Redis will not confirm.
            self._wake(channel)

    def discard(self, channel: str) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
            self._changed.set()

    async def run(self, server: str) -> None:
        connection = self._link.new_connection(server)
        try:
            await self._link.attempt(connection.connect)
            async with asyncio.TaskGroup() as group:
                group.create_task(self._receive(connection))
                group.create_task(self._subscribe(connection))
                group.create_task(self._keep_alive(connection))
        finally:
            await connection.disconnect(nowait=True)

    async def _subscribe(self, connection: Any) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            added, dropped = self.channels - self._subscribed, self._subscribed - self.channels
            self._subscribed = set(self.channels)
            self._leaving.update(dropped)
            # A cluster refuses a command whose channels are in different slots.
            commands: list[Words] = [(self._link.subscribe, channel) for channel in added]
            commands += [(self._link.unsubscribe, channel) for channel in dropped]
            await connection.send_packed_command(b"".join(map(hiredis.pack_command, commands)))

    async def _keep_alive(self, connection: Any) -> None:
        generation = self._link.generation
        while generation == self._link.generation:
            await connection.send_command("PING")
            await asyncio.sleep(PING_SECONDS)
            with suppress(Refusal):  # A worker that only listens must notice a switchover too.
                await self._link.check_primary()
        raise RedisError("The primary may have moved.")

    async def _receive(self, connection: Any) -> None:
        while reply := await connection.read_response(timeout=3 * PING_SECONDS):
            if not isinstance(reply, list):
                continue  # The answer to a PING, while there is no subscription.
            kind, channel = reply[0].decode(), reply[1].decode()
            if kind.upper() != self._link.unsubscribe:
                self._wake(channel)
            elif channel not in self._leaving:
                raise RedisError("A campaign has moved to another server.")
            elif self._leaving[channel] > 1:
                self._leaving[channel] -= 1
            else:
                del self._leaving[channel]
        raise RedisError("Redis does not answer.")
