"""`rulekeeper serve`."""

import asyncio
import ipaddress
import os
import socket
import sys
import tempfile
from contextlib import suppress
from functools import partial
from typing import Annotated

import uvicorn
from cyclopts import Parameter

from rulekeeper.api import connections, server_log
from rulekeeper.cli.failure import Failure
from rulekeeper.cli.options import settled
from rulekeeper.cli.workers import Supervisor, room_for_connections
from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal
from rulekeeper.settings import Settings
from rulekeeper.store import store_at


def serve(*, settings: Annotated[Settings | None, Parameter(name="*")] = None) -> None:
    """Serve the API. Every flag has a RULEKEEPER_* variable, such as RULEKEEPER_PORT."""
    settings = settled(settings, Settings)
    if settings.require_api_key and not settings.api_key:
        raise Failure("--require-api-key needs a key to require. Set RULEKEEPER_API_KEY.")
    if settings.admin_key and settings.admin_key == settings.api_key:
        raise Failure("The admin key opens every campaign, so it must differ from the API key.")
    listener = _listen(settings)
    location = asyncio.run(_inspect(settings))
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    print(f"Rulekeeper is listening on http://{host}:{listener.getsockname()[1]}")
    print(f"Campaigns are kept in {location}", flush=True)

    most = room_for_connections(settings.max_connections)
    if most < settings.max_connections:
        warning = f"The limit on open files leaves each worker room for {most:,} connections."
        print(f"Warning: {warning} Raise it with ulimit -n.", file=sys.stderr)
    http = partial(connections.Http, max_connections=most, read_timeout=settings.read_timeout)
    os.environ.update(settings.environment())
    config = uvicorn.Config(
        "rulekeeper.app:create_app",
        factory=True,
        workers=settings.workers,
        http=http,  # type: ignore[arg-type]
        ws=connections.Socket,
        log_config=server_log.CONFIG,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        ws_max_size=limits.BODY_BYTES,
        timeout_graceful_shutdown=connections.GRACE_SECONDS + 5,
        timeout_worker_healthcheck=30,
    )
    if settings.workers == 1:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="rulekeeper-metrics-") as shared:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        Supervisor(config, sockets=[listener]).run()


def _listen(settings: Settings) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(settings.host, settings.port)[0]
        if not (
            ipaddress.ip_address(address[0]).is_loopback or settings.api_key or settings.public
        ):
            raise Failure(
                f"On {settings.host}, anyone who can reach this machine could create campaigns. "
                "Set RULEKEEPER_API_KEY to guard that, or pass --public to allow it."
            )
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        raise Failure(
            f"Cannot listen on {settings.host}, port {settings.port}: {error}. "
            "Choose another with --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _inspect(settings: Settings) -> str:
    """Refuse a store that can never work, warn of one that is unsafe or down, and locate it."""
    store = store_at(settings.store, settings.wait_replicas)
    try:
        await store.check()
        warnings = await store.warnings()
    except Refusal:
        warnings = ["The store does not answer. Calls in campaigns get 503 until it does."]
    finally:
        await store.close()
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    return store.location
