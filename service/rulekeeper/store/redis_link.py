"""Connections to one Redis or to a cluster, with deadlines, scripts and replica waits."""

import asyncio
import hashlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

import hiredis
from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError, ResponseError

from rulekeeper.core.errors import Refusal, StoreError, unavailable

log = logging.getLogger(__name__)

Words = tuple[Any, ...]

SCHEMES = ("redis", "rediss", "redis+cluster", "rediss+cluster")
CONNECTIONS = 64
DEADLINE_SECONDS = 3
REPLICA_MILLISECONDS = 1_000
LOST = (exceptions.ConnectionError, exceptions.TimeoutError)
# One resend covers a connection that died in the pool. Commits recognise their own resends.
OPTIONS: dict[str, Any] = {"protocol": 2, "retry": Retry(NoBackoff(), 1)}


class Script:
    def __init__(self, name: str) -> None:
        self.source = files(__package__).joinpath("lua", f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


def link_to(url: str, connections: int = CONNECTIONS) -> "Link":
    kind = ClusterLink if url.partition("://")[0].endswith("+cluster") else ServerLink
    try:
        return kind(url, connections)
    except (ValueError, TypeError, RedisClusterException) as error:
        raise StoreError(f"The Redis URL cannot be used: {error}") from None


def _failed(error: BaseException) -> Refusal:
    log.warning("Redis failed: %s %s", type(error).__name__, str(error)[:200])
    return unavailable()


class Link(ABC):
    """Every way in which Redis can fail becomes `STORE_UNAVAILABLE` here."""

    client: Any
    publish = "PUBLISH"

    def __init__(self, url: str, connections: int) -> None:
        parts = urlsplit(url)
        self.location = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        # The cluster client has no blocking pool: it raises when it runs out of connections.
        self.slots = asyncio.Semaphore(connections)

    async def attempt(
        self, work: Callable[..., Awaitable[Any]], *args: Any, seconds: float = DEADLINE_SECONDS
    ) -> Any:
        try:
            async with asyncio.timeout(seconds), self.slots:
                return await work(*args)
        except (RedisError, RedisClusterException, OSError) as error:
            raise _failed(error) from None

    async def command(self, *words: Any) -> Any:
        return await self.attempt(self.client.execute_command, *words)

    async def script(
        self, script: Script, keys: Sequence[str], args: Sequence[Any], replicas: int = 0
    ) -> Any:
        """With `replicas`, a true reply is given only once that many have the write."""
        rest = (len(keys), *keys, *args)
        reply = await self._evaluate(("EVALSHA", script.sha, *rest), replicas)
        if isinstance(reply, NoScriptError):
            reply = await self._evaluate(("EVAL", script.source, *rest), replicas)
        if isinstance(reply, Exception):
            raise _failed(reply)
        return reply

    @abstractmethod
    def _evaluate(self, words: Words, replicas: int) -> Awaitable[Any]:
        """A script's reply, or the error that Redis answered."""

    @abstractmethod
    async def settings(self, *names: str) -> list[dict[str, str]]:
        """The named settings of each primary."""


async def _exchange(connection: Any, commands: Sequence[Words], replicas: int) -> list[Any]:
    """WAIT covers only its own connection's writes, so it must travel with them."""
    sent = [*commands, ("WAIT", replicas, REPLICA_MILLISECONDS)] if replicas else commands
    replies: list[Any] = []
    try:
        await connection.send_packed_command(b"".join(map(hiredis.pack_command, sent)))
        for _ in sent:
            try:
                replies.append(await connection.read_response())
            except ResponseError as error:
                replies.append(error)
    except BaseException:
        await connection.disconnect(nowait=True)
        raise
    if replicas and (isinstance(confirmed := replies.pop(), Exception) or confirmed < replicas):
        short = RedisError(f"too few replicas confirmed a write: {confirmed}")
        return [reply if not reply or isinstance(reply, Exception) else short for reply in replies]
    return replies


class ServerLink(Link):
    """Scripts that are sent in one turn of the event loop share a round trip, and one fsync."""

    def __init__(self, url: str, connections: int) -> None:
        super().__init__(url, connections)
        self._pool = BlockingConnectionPool.from_url(
            url, max_connections=connections, timeout=None, socket_timeout=None, **OPTIONS
        )
        # This does not connect, but it refuses unknown options in the URL.
        self._pool.make_connection()  # type: ignore[no-untyped-call]
        self.client = Redis.from_pool(self._pool)
        self._batches: dict[int, list[tuple[Words, asyncio.Future[Any]]]] = {}
        self._sending: set[asyncio.Task[None]] = set()

    def _evaluate(self, words: Words, replicas: int) -> Awaitable[Any]:
        loop = asyncio.get_running_loop()
        if replicas not in self._batches:
            self._batches[replicas] = []
            task = loop.create_task(self._send_batch(replicas))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        reply = loop.create_future()
        self._batches[replicas].append((words, reply))
        return reply

    async def _send_batch(self, replicas: int) -> None:
        commands, futures = zip(*self._batches.pop(replicas), strict=True)
        try:
            replies = await self.attempt(self._send_twice, commands, replicas)
        except Exception as error:
            for future in futures:
                if not future.done():
                    future.set_exception(unavailable() if isinstance(error, Refusal) else error)
            return
        for future, reply in zip(futures, replies, strict=True):
            if not future.done():
                future.set_result(reply)

    async def _send_twice(self, commands: Sequence[Words], replicas: int) -> list[Any]:
        connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            with suppress(*LOST):
                return await _exchange(connection, commands, replicas)
            return await _exchange(connection, commands, replicas)
        finally:
            await self._pool.release(connection)

    async def settings(self, *names: str) -> list[dict[str, str]]:
        return [await self.client.config_get(*names)]


class ClusterLink(Link):
    publish = "SPUBLISH"  # PUBLISH would send each message to every node.

    def __init__(self, url: str, connections: int) -> None:
        super().__init__(url, connections)
        self.client = RedisCluster.from_url(
            url.replace("+cluster", "", 1),
            max_connections=connections,
            socket_connect_timeout=1,
            socket_timeout=2,
            dynamic_startup_nodes=True,
            **OPTIONS,
        )

    def _evaluate(self, words: Words, replicas: int) -> Awaitable[Any]:
        return self.attempt(self._send_and_wait if replicas else self._send, words, replicas)

    async def _send(self, words: Words, replicas: int) -> Any:
        try:
            return await self.client.execute_command(*words)
        except NoScriptError as error:
            return error

    async def _send_and_wait(self, words: Words, replicas: int) -> Any:
        """A cluster pipeline resends its commands one by one, which would part WAIT from them."""
        key = words[3]
        with suppress(*LOST):
            reply = await self._on_primary(key, words, replicas)
            if not isinstance(reply, exceptions.MovedError):
                return reply
        await self.client.exists(key)  # An ordinary command makes the client find the primary.
        return await self._on_primary(key, words, replicas)

    async def _on_primary(self, key: str, words: Words, replicas: int) -> Any:
        await self.client.initialize()
        node = self.client.get_node_from_key(key)
        connection = node.acquire_connection()
        try:
            return (await _exchange(connection, [words], replicas))[0]
        finally:
            node.release(connection)

    async def settings(self, *names: str) -> list[dict[str, str]]:
        await self.client.initialize()
        primaries = self.client.get_primaries()
        return [await self.client.config_get(*names, target_nodes=node) for node in primaries]
