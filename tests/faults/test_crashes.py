"""Processes that die or stop in the middle of writes."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, closing

import pytest
from websockets import ConnectionClosed

from tests.faults.writers import Writers
from tests.support.faces import Game, RestFace
from tests.support.listening import received, sse, subscription
from tests.support.plays import D20, DOVE, witch
from tests.support.processes import Redis, Server, eventually


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path / "redis") as running:
        yield running


def workers_of(server):
    command = ["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"]
    return [int(pid) for pid in subprocess.run(command, capture_output=True).stdout.split()]


def test_workers_are_killed(redis, tmp_path):
    with (
        Server(tmp_path, "--workers", 2, store=redis.url) as server,
        Writers(server.url) as writers,
    ):
        for worker in workers_of(server):
            os.kill(worker, signal.SIGKILL)
            writers.progress()
        assert writers.failures
        eventually(lambda: len(workers_of(server)) == 2)


def test_redis_is_killed_and_then_everything_is_and_no_spell_is_forgotten(redis, tmp_path):
    with Server(tmp_path, store=redis.url) as server, closing(RestFace(server.url)) as face:
        with Writers(server.url) as writers:
            for _ in range(3):
                redis.kill()
                writers.refused()
                redis.start()
                writers.progress()
        game = Game(face)
        game.call("setCaster", witch())
        game.call("castSpell", DOVE, dice=[9, 9])
        for process in (server, redis):
            process.kill()
        for process in (redis, server):
            process.start()
        assert game.call("castSpell", DOVE)["result"]["outcome"] == "ALREADY_CAST"
    assert "traceback" not in server.log


def test_the_sqlite_server_is_killed(tmp_path):
    with Server(tmp_path) as server, Writers(server.url) as writers:
        for _ in range(2):
            server.kill()
            writers.refused()
            server.start()
            writers.progress()


@pytest.fixture(scope="module")
def stoppable(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stoppable")) as server:
        yield server


@pytest.fixture
def server(stoppable):
    """A server for a test to stop. One that the last test left running is used again."""
    return stoppable if stoppable.process.poll() is None else stoppable.start()


def test_sigterm_finishes_the_call_in_flight_and_ends_streams(server):
    with closing(RestFace(server.url)) as face:
        game = Game(face)
        body = f'{{"campaign": "{game.id}", "input": {{"expression": "1d6"}}}}'
        head = f"POST /v1/procedures/roll HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
        head += f"Expect: 100-continue\r\nAuthorization: Bearer {game.token}\r\n\r\n"
        with sse(game) as frames, socket.create_connection(("127.0.0.1", server.port)) as caller:
            caller.sendall(head.encode())
            assert b"100 Continue" in caller.recv(1_000)
            server.process.terminate()
            assert list(frames) == []
            caller.sendall(body.encode())
            assert caller.makefile("rb").read().startswith(b"HTTP/1.1 200")
        server.process.wait(15)
        assert "traceback" not in server.log
        server.start()
        assert game.get()["seq"] == 1


def test_sigterm_drops_stalled_listeners_and_tells_sockets_to_resume(server):
    with closing(RestFace(server.url)) as face, ExitStack() as open_:
        game = Game(face)
        everything = "{ body { note seed } }"
        for _ in range(300):  # Ten megabytes, which no socket's buffers hold.
            game.call("roll", D20, note="🎲" * 4_000, seed="🎲" * 4_000)
        stalled = open_.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        head = f"GET {game.path}/events?after=0 HTTP/1.1\r\nAuthorization: Bearer {game.token}"
        stalled.sendall(f"{head}\r\nHost: x\r\n\r\n".encode())
        unread = {"compression": None, "max_queue": 1, "close_timeout": 0}
        open_.enter_context(subscription(game, everything, after=0, **unread))
        with subscription(game, everything, after=0) as keen:
            for _ in range(300):
                received(keen)
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                keen.recv(timeout=30)  # Not `complete`, which a client would take as final.
        server.process.wait(15)
        assert "traceback" not in server.log
