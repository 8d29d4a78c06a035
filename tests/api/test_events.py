"""Live records, across two server processes on one Redis, and on SQLite."""

import asyncio
import io
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from rulekeeper.audit import verify
from rulekeeper.campaigns import backups
from rulekeeper.campaigns.live import Live
from tests.support.faces import Game, refused
from tests.support.listening import error_in, received, sse, subscribe, subscription, websocket
from tests.support.plays import D20
from tests.support.processes import megabytes


@pytest.fixture(params=["redis", "sqlite"])
def faces(request):
    if request.param == "redis":
        return request.getfixturevalue("pair")
    return [request.getfixturevalue("rest")] * 2


def seq_of(message):
    return message["payload"]["data"]["records"]["header"]["seq"]


def test_every_record_arrives_once_and_in_order(faces):
    game = Game(faces[0])
    with sse(game, after=-1) as frames, subscription(game.through(faces[1]), after=0) as ws:
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda n: game.through(faces[n % 2]).call("roll", D20), range(60)))
        heard = list(islice(frames, 61))
        assert [int(frame["id"]) for frame in heard] == list(range(61))
        assert verify(frame["data"] for frame in heard).records == 61
        assert [seq_of(received(ws)) for _ in range(60)] == list(range(1, 61))


def test_a_stream_starts_from_now_and_resumes_from_its_last_id(faces):
    game = Game(faces[0])
    game.call("roll", D20)
    with sse(game) as frames:
        game.through(faces[1]).call("roll", D20)
        assert next(frames)["id"] == "2"
    game.call("roll", D20)
    with sse(game.through(faces[1]), {"Last-Event-ID": "2"}, after=-1) as frames:
        assert next(frames)["id"] == "3"


def test_revoking_ends_open_streams_before_the_next_record(faces):
    game = Game(faces[0])
    viewer = game.joined("VIEWER").through(faces[1])
    with sse(viewer) as frames, subscription(viewer, after=0) as ws:
        assert seq_of(received(ws)) == 1
        game.face.send("DELETE", f"{game.path}/tokens/t2", game.token)
        game.call("roll", D20)
        (last,) = frames
        assert (last["event"], json.loads(last["data"])["code"]) == ("problem", "UNAUTHENTICATED")
        assert error_in(received(ws)) == "UNAUTHENTICATED"


@pytest.mark.parametrize("played_on", [0, 5])
def test_going_back_to_a_backup_ends_open_streams(engine, played_on):
    game, store, file = Game(engine), engine.store, io.BytesIO()
    engine.run(backups.write(store, [game.id], file))
    for _ in range(3):
        game.call("roll", D20)

    async def listen(stream, count):
        return [await anext(stream) for _ in range(count)]

    stream = Live(engine.engine, store).follow(game.id, game.token, 0)
    engine.run(listen(stream, 3))
    file.seek(0)
    engine.run(backups.install(store, backups.index(file)[0], replace=True))
    for _ in range(played_on):
        game.call("roll", D20)
    with refused("LOG_CHANGED"):
        engine.run(listen(stream, 1))


def test_a_stream_that_has_given_nothing_notices_a_restore_too(engine):
    game, store, file = Game(engine), engine.store, io.BytesIO()
    engine.run(backups.write(store, [game.id], file))
    game.call("roll", D20)
    live = Live(engine.engine, store)

    async def listen():
        listening = asyncio.ensure_future(anext(live.follow(game.id, game.token, 1)))
        await asyncio.wait([listening], timeout=0.5)
        return [listening]

    (listening,) = engine.run(listen())
    file.seek(0)
    engine.run(backups.install(store, backups.index(file)[0], replace=True))
    game.call("roll", D20)
    with refused("LOG_CHANGED"):
        engine.run(asyncio.wait_for(listening, 30))


def test_deleting_ends_open_streams(pair):
    game = Game(pair[0])
    with sse(game.through(pair[1])) as frames:
        game.face.send("DELETE", game.path, game.token)
        assert [json.loads(frame["data"])["code"] for frame in frames] == ["NOT_FOUND"]


def test_a_socket_takes_calls_and_refuses_strangers(game):
    with websocket(game.face.url) as ws:
        subscribe(ws, f'subscription {{ records(campaign: "{game.id}") {{ hash }} }}')
        assert error_in(received(ws)) == "UNAUTHENTICATED"
    with websocket(game.face.url, game.token) as ws:
        subscribe(ws, "{ nothing }", id="bad")
        assert error_in(received(ws)) == "BAD_INPUT"
        roll = f'roll(input: {{expression: "1"}}, campaign: "{game.id}") {{ receipt {{ seq }} }}'
        subscribe(ws, f"mutation {{ {roll} }}", id="good")
        assert received(ws)["payload"]["data"]["roll"]["receipt"]["seq"] == 1


def test_a_socket_takes_a_hundred_operations_and_leaves_without_a_traceback(server, game):
    query = f'subscription {{ records(campaign: "{game.id}") {{ body {{ note seed }} }} }}'
    with websocket(game.face.url, game.token, compression=None, max_queue=1, close_timeout=0) as ws:
        for number in range(101):
            subscribe(ws, query, id=str(number))
        refusal = received(ws)
        assert (refusal["id"], refusal["type"]) == ("100", "error")
        for _ in range(20):  # It reads none of them, so every subscription is stuck in a send.
            game.call("roll", D20, note="🎲" * 4_000, seed="🎲" * 4_000)
        ws.send(json.dumps({"type": "ping"}))  # And so is the answer to this.
        game.call("roll", D20)
        ws.socket.shutdown(socket.SHUT_RDWR)
    for _ in range(10):
        game.call("roll", D20)
    assert "traceback" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="It reads memory from Linux's /proc.")
def test_listeners_that_never_read_hold_up_no_writer_and_take_no_memory(server, game):
    """Twenty of them are owed 12 MB each."""
    sockets = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(20)]
    request = f"GET {game.path}/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {game.token}"
    for each in sockets:
        each.sendall(f"{request}\r\n\r\n".encode())
    before = megabytes(server.process.pid)
    for _ in range(375):
        game.call("roll", D20, note="🎲" * 4_000, seed="🎲" * 4_000)
    assert megabytes(server.process.pid) - before < 60
    for each in sockets:
        each.close()
