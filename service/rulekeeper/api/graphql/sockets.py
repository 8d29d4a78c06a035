"""GraphQL over WebSocket: strawberry's two protocols, with each message checked first."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import orjson
from starlette.requests import Request
from starlette.websockets import WebSocket, WebSocketState
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import WebSocketDisconnected

from rulekeeper.api.backend import Backend
from rulekeeper.api.graphql.documents import checked_request
from rulekeeper.api.graphql.schema import schema
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Json
from rulekeeper.core.parsing import read_json


class _Quiet(ASGIWebSocketAdapter):
    async def send_json(self, message: Mapping[str, object]) -> None:
        """strawberry would log a traceback for each operation whose client has just left."""
        if self.ws.application_state is WebSocketState.CONNECTED:
            with suppress(WebSocketDisconnected):
                await super().send_json(message)


class Sockets(GraphQL[Json, None]):
    websocket_adapter_class = _Quiet

    def __init__(self, backend: Backend, origins: list[str]) -> None:
        super().__init__(schema(), allowed_origins=origins)
        self._backend = backend

    async def get_context(self, request: Request | WebSocket, response: Any) -> Json:
        return {"backend": self._backend, "scope": request.scope}

    def decode_json(self, data: str | bytes) -> object:
        try:
            return _checked_message(read_json(data))
        except Refusal as refusal:
            raise json.JSONDecodeError(refusal.message, "", 0) from None

    def encode_json(self, data: object) -> str:
        return orjson.dumps(data).decode()


def _checked_message(message: Any) -> Json:
    """strawberry takes the shape of a socket's messages on trust."""
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str):
        raise bad_input("type", "A message is an object with a type.")
    if kind in ("subscribe", "complete", "start", "stop") and not isinstance(
        message.get("id"), str
    ):
        raise bad_input("id", "It should be text.")
    if kind in ("subscribe", "start"):
        checked_request(message.get("payload"))
    return dict(message)
