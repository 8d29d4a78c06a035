"""What a resolver knows of its caller, and what one operation has spent."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import orjson
import strawberry

from rulekeeper.api.backend import Backend
from rulekeeper.api.incoming import bearer, token_of
from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json

Info = strawberry.Info[Json, Any]


def backend_of(info: Info) -> Backend:
    backend: Backend = info.context["backend"]
    return backend


def token_in(context: Json) -> str | None:
    """On a WebSocket the token comes in `connection_init`; otherwise, in the header."""
    params = context.get("connection_params")
    if isinstance(params, dict):
        nested = params.get("headers")
        for key, value in [*params.items(), *(nested.items() if isinstance(nested, dict) else ())]:
            if key.lower() == "authorization":
                return bearer(value)
            if key == "token" and isinstance(value, str):
                return value
    return token_of(context["scope"])


class Budget:
    """The root value of one operation."""

    def __init__(self, is_bulky: bool = False) -> None:
        self.is_bulky = is_bulky
        """Whether the request is large enough for its input to be checked in a thread."""
        self.outcomes: dict[str, Json | Exception] = {}
        """What came of the root fields that a plan has run, by their keys in the answer."""
        self.draws = 0
        self._fields = 0
        self._read_bytes = 0
        self._outage = False

    async def start_field(self) -> None:
        if self.draws >= limits.DRAWS:
            raise Refusal(
                "TOO_LARGE",
                f"This request has used its {limits.DRAWS:,} draws, so the field was not started.",
            )
        self._fields += 1
        if self._fields > 1:
            await asyncio.sleep(0)  # Other callers get their turn between fields.

    @contextmanager
    def at_store(self) -> Iterator[None]:
        """Once the store has failed one field, the later ones do not each wait for it again."""
        if self._outage:
            message = "The campaign store is unavailable, so the field was not started."
            raise Refusal("STORE_UNAVAILABLE", message)
        try:
            yield
        except Refusal as refusal:
            self._outage |= refusal.code == "STORE_UNAVAILABLE"
            raise

    @cached_property
    def _reading(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def read(self, load: Callable[[], Awaitable[Json]]) -> Json:
        """A query's fields start together. They load one by one, so that they can be stopped."""
        async with self._reading:
            if self._read_bytes >= limits.GRAPHQL_READ_BYTES:
                message = "This request has read its 16 MB, so the field was not started."
                raise Refusal("TOO_LARGE", message)
            loaded = await load()
            self._read_bytes += len(orjson.dumps(loaded))
            return loaded
