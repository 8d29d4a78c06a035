"""uvicorn's protocols, mended for clients that offer HTTP/2 and for those that stop reading."""

import asyncio
import sys

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

GRACE_SECONDS = 20
STALL_SECONDS = 2


def _abort_if_stalled(transport: asyncio.Transport, unsent: int = 0, waited: int = 0) -> None:
    """While the worker stops, drop a connection that takes no more bytes, or whose time is up."""
    left = transport.get_write_buffer_size()
    if waited >= GRACE_SECONDS or 0 < left == unsent:
        transport.abort()
    elif left or not transport.is_closing():
        later = asyncio.get_running_loop().call_later
        later(STALL_SECONDS, _abort_if_stalled, transport, left, waited + STALL_SECONDS)


class Http(HttpToolsProtocol):
    """Java's client and `curl --http2` send `Upgrade: h2c`, after which httptools skips the body.

    So a request that offers anything but a WebSocket is parsed again, without the offer.
    """

    _declined_at: int | None = None

    def data_received(self, data: bytes) -> None:
        HttpToolsProtocol.data_received(self, data)
        while self._declined_at is not None:
            data, self._declined_at = self._plain_head() + data[self._declined_at :], None
            self.parser = httptools.HttpRequestParser(self)
            HttpToolsProtocol.data_received(self, data)

    def _should_upgrade(self) -> bool:
        """True keeps uvicorn from starting the request, and has it call the method below."""
        return any(name == b"upgrade" for name, _ in self.headers)

    def handle_websocket_upgrade(self) -> None:
        if super()._should_upgrade():
            super().handle_websocket_upgrade()
        elif isinstance(stop := sys.exception(), httptools.HttpParserUpgrade):
            (self._declined_at,) = stop.args

    def _plain_head(self) -> bytes:
        version = self.parser.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        fields = (b"%s: %s" % field for field in self.headers if field[0] != b"upgrade")
        return b"\r\n".join([start, *fields, b"", b""])

    def shutdown(self) -> None:
        super().shutdown()
        _abort_if_stalled(self.transport)


class Socket(WebSocketsSansIOProtocol):
    def shutdown(self) -> None:
        super().shutdown()
        _abort_if_stalled(self.transport)
