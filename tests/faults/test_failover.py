"""A primary that is demoted or dies, behind one address and behind Sentinel."""

import asyncio
import shutil
import socket
import time
from contextlib import ExitStack, closing

import pytest
from redis import RedisError

from rulekeeper.core.errors import StoreError
from rulekeeper.store import store_at
from tests.faults.test_replicas import QUICK, replicates
from tests.faults.writers import Writers
from tests.support.faces import EngineFace, Game, RestFace, refused
from tests.support.listening import sse
from tests.support.plays import D20
from tests.support.processes import Redis, Server, cli, eventually
from tests.support.proxy import Proxy


class Address(Proxy):
    """Like a managed Redis's name: new connections go elsewhere, and open ones stay as they are."""

    def point_at(self, server):
        self._target = ("127.0.0.1", server.port)


class Sentinel(Redis):
    def __init__(self, folder, primary):
        super().__init__(folder)
        (folder / "sentinel.conf").write_text(
            f"bind 127.0.0.1\nport {self.port}\ndir {folder}\nrequirepass s3ntinel\n"
            f"sentinel monitor games 127.0.0.1 {primary.port} 1\n"
            "sentinel down-after-milliseconds games 1000\nsentinel failover-timeout games 3000\n"
        )
        self.client.connection_pool.connection_kwargs["password"] = "s3ntinel"

    def start(self):
        self.launch(["redis-server", self.folder / "sentinel.conf", "--sentinel"])
        eventually(lambda: self.client.sentinel_slaves("games"), tolerate=[RedisError])
        return self


class Monitored(Redis):
    """Sentinel makes a server rewrite its configuration file, so this one has its own copy."""

    def launch(self, command):
        super().launch([command[0], shutil.copy(command[1], self.folder), *command[2:]])


class Valkey(Redis):
    def launch(self, command):
        super().launch(["valkey-server", *command[1:]])


@pytest.fixture
def servers(tmp_path):
    with (
        Monitored(tmp_path / "primary", *QUICK) as primary,
        Monitored(
            tmp_path / "replica", *QUICK, "--replicaof", "127.0.0.1", primary.port
        ) as replica,
    ):
        eventually(lambda: replicates(replica))
        yield primary, replica


def test_a_switchover_behind_one_address_needs_no_restart(servers, tmp_path):
    old, new = servers
    with ExitStack() as stack:
        address = stack.enter_context(Address(old.port))
        store = f"redis://127.0.0.1:{address.port}"
        server = stack.enter_context(Server(tmp_path, store=store))
        face = stack.enter_context(closing(RestFace(server.url)))
        game = Game(face)
        frames = stack.enter_context(sse(game))
        game.call("roll", D20)
        assert next(frames)["id"] == "1"
        eventually(lambda: new.client.xlen(f"rulekeeper:{{{game.id}}}:log") == 2)

        new.client.replicaof("NO", "ONE")
        address.point_at(new)
        old.client.replicaof("127.0.0.1", address_of_nothing(stack))
        assert game.call("roll", D20)["receipt"]["seq"] == 2
        assert next(frames)["id"] == "2"

        new.client.replicaof("127.0.0.1", old.port)
        assert face.http.get("/readyz").status_code == 503
        with refused("STORE_UNAVAILABLE"):
            game.call("roll", D20)
        assert "Saved 1 campaign" in cli("backup", tmp_path / "backup", "--store", store).stdout
        new.client.replicaof("NO", "ONE")
        assert face.http.get("/readyz").is_success
        assert "traceback" not in server.log


def address_of_nothing(stack):
    """A port of ours that never answers, so that a demoted primary hears of no later record."""
    return stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]


def test_sentinel_promotes_a_replica_and_nothing_is_lost(servers, tmp_path):
    old, new = servers
    with Sentinel(tmp_path / "sentinel", old) as sentinel, ExitStack() as stack:
        hosts = f"127.0.0.1:{address_of_nothing(stack)},127.0.0.1:{sentinel.port}"
        store = f"redis+sentinel://{hosts}/games/2?sentinel_password=s3ntinel"
        with Server(tmp_path, "--wait-replicas", 1, store=store) as server:
            with Writers(server.url) as writers:
                game = writers.games[0]
                events = game.events(after=-1)
                heard = [next(events).hash]
                old.kill()
                # As Sentinel promotes a replica, it closes that server's connections.
                eventually(
                    lambda: new.client.info("replication")["role"] == "master",
                    tolerate=[RedisError],
                )
                old.flags += ("--replicaof", "127.0.0.1", new.port)
                old.start()
            logged = [record.hash for record in game.records(page_size=1_000)]
            while heard[-1] != logged[-1]:
                heard.append(next(events).hash)
            assert heard == logged
        assert list(new.client.info("keyspace")) == ["db2"]
        assert not any(word in server.log for word in ("traceback", "Warning", "s3ntinel"))


@pytest.mark.skipif(not shutil.which("valkey-server"), reason="It needs valkey-server.")
def test_valkey_serves_calls_and_live_events(tmp_path):
    with (
        Valkey(tmp_path) as valkey,
        Server(tmp_path, store=valkey.url.replace("redis:", "valkey:")) as server,
        closing(RestFace(server.url)) as face,
    ):
        assert valkey.client.info()["server_name"] == "valkey"
        game = Game(face)
        with sse(game) as frames:
            game.call("roll", D20)
            assert next(frames)["id"] == "1"
        assert "Warning" not in server.log


def test_live_events_fall_back_to_polling_for_a_user_who_may_use_no_channel(tmp_path):
    with Redis(tmp_path) as redis:
        redis.client.execute_command("ACL SETUSER games on >word ~* +@all resetchannels")
        with closing(EngineFace(redis.url.replace("//", "//games:word@"))) as face:
            game, wakes = Game(face), []

            async def watch():
                face.store.watch(game.id, lambda: wakes.append(time.monotonic()))
                while len(wakes) < 3:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

            face.run(asyncio.wait_for(watch(), 30))
            assert wakes[2] - wakes[0] > 0.9
            assert game.call("roll", D20)["receipt"]["seq"] == 1


@pytest.mark.parametrize(
    "url", ["redis+sentinel://host", "redis+sentinel:///name", "valkey+sentinel://host:x/name"]
)
def test_a_sentinel_url_must_name_sentinels_and_a_primary(url):
    with pytest.raises(StoreError, match="cannot be used"):
        store_at(url)
