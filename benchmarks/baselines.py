"""What Rulekeeper is measured against: two apps under the same uvicorn, and a peer in Node."""

import shutil
import subprocess
import sys

import strawberry
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
from strawberry.asgi import GraphQL

from tests.support.processes import ROOT, Process, eventually, free_port


async def _echo(request):
    return JSONResponse(await request.json())


def echo():
    return Starlette(routes=[Route("/{path:path}", _echo, methods=["POST"])])


def stock_strawberry():
    """The same types and resolvers, through strawberry's own view, with no caches."""
    from rulekeeper.api.backend import Backend
    from rulekeeper.api.graphql.context import Budget
    from rulekeeper.api.graphql.schema import roots
    from rulekeeper.api.graphql.types import CONFIG
    from rulekeeper.engine import Engine

    backend = Backend(Engine(None), None, None, None)

    class View(GraphQL):
        async def get_context(self, request, response):
            return {"backend": backend, "scope": request.scope}

        async def get_root_value(self, request):
            return Budget()

    view = View(strawberry.Schema(*roots(), config=CONFIG))
    return Starlette(routes=[Route("/graphql", view)])


class Baseline(Process):
    def __init__(self, folder, factory):
        self.factory, self.log_path, self.port = factory, folder / f"{factory}.log", free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        flags = ["--factory", "--no-access-log", "--no-proxy-headers", "--no-server-header"]
        app = f"benchmarks.baselines:{self.factory}"
        self.launch(
            [sys.executable, "-m", "uvicorn", app, "--port", str(self.port), *flags], cwd=ROOT
        )
        eventually(lambda: "Uvicorn running" in self.log)
        return self


class NodePeer(Process):
    """The dice service that a JavaScript programmer would write in ten minutes."""

    def __init__(self, folder):
        self.folder, self.port = folder / "node_peer", free_port()
        self.log_path = folder / "node_peer.log"
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        shutil.copytree(ROOT / "benchmarks/node_peer", self.folder)
        install = ["npm", "install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=self.folder, check=True)
        self.launch(["node", "server.js", str(self.port)], cwd=self.folder)
        eventually(lambda: "listening" in self.log)
        return self
