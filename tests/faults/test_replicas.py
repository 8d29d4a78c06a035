"""A real Redis Cluster on loopback, and waiting for replicas."""

import os
import signal
from contextlib import ExitStack, closing

import pytest

from tests.faults.writers import Writers
from tests.support.faces import EngineFace, Game, RestFace, refused
from tests.support.listening import sse
from tests.support.plays import D20
from tests.support.processes import Redis, Server, cli, eventually, free_port

QUICK = ["--repl-diskless-sync-delay", 0]
SLOTS = [(0, 5460), (5461, 10921), (10922, 16383)]


def replicates(replica):
    return replica.client.info("replication").get("master_link_status") == "up"


def ask(node, *words):
    return node.client.execute_command("CLUSTER", *words)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Three primaries, each with one replica."""
    tmp_path = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:
        nodes = []
        for n in range(6):
            bus = free_port()
            flags = ["--cluster-enabled", "yes", "--cluster-port", bus, *QUICK]
            flags += ["--cluster-node-timeout", 2_000, "--cluster-replica-validity-factor", 0]
            nodes.append(stack.enter_context(Redis(tmp_path / f"node{n}", *flags)))
            ask(nodes[-1], "SET-CONFIG-EPOCH", n + 1)
            ask(nodes[0], "MEET", "127.0.0.1", nodes[-1].port, bus)
        pairs = list(zip(nodes[:3], nodes[3:], strict=True))
        for (primary, _), (low, high) in zip(pairs, SLOTS, strict=True):
            ask(primary, "ADDSLOTS", *range(low, high + 1))
        for primary, replica in pairs:
            words = (replica, "REPLICATE", ask(primary, "MYID"))
            eventually(lambda words=words: ask(*words), tolerate=[Exception])
        eventually(lambda: all(replicates(replica) for _, replica in pairs))
        eventually(lambda: all(ask(node, "NODES").count(b"slave") == 3 for node in nodes))
        eventually(lambda: all(b"cluster_state:ok" in ask(node, "INFO") for node in nodes))
        yield pairs


def move_slot(cluster, campaign):
    primaries = [primary for primary, _ in cluster]
    source = next(node for node in primaries if node.client.keys(f"*{campaign}*"))
    target = next(node for node in primaries if node is not source)
    slot = ask(source, "KEYSLOT", campaign)
    ask(target, "SETSLOT", slot, "IMPORTING", ask(source, "MYID"))
    ask(source, "SETSLOT", slot, "MIGRATING", ask(target, "MYID"))
    keys = ask(source, "GETKEYSINSLOT", slot, 99)
    source.client.migrate("127.0.0.1", target.port, keys, 0, 5_000)
    for node in (target, source):
        ask(node, "SETSLOT", slot, "NODE", ask(target, "MYID"))
    return target


def test_live_events_follow_a_campaign_to_another_primary(cluster, tmp_path):
    store = cluster[0][0].url.replace("redis:", "redis+cluster:")
    with Server(tmp_path, store=store) as server, closing(RestFace(server.url)) as face:
        game = Game(face)
        with sse(game) as frames:
            game.call("roll", D20)
            assert next(frames)["id"] == "1"
            target = move_slot(cluster, game.id)
            eventually(lambda: target.client.pubsub_shardchannels())
            game.call("roll", D20)
            assert next(frames)["id"] == "2"
        eventually(lambda: not target.client.pubsub_shardchannels())
        face.send("DELETE", game.path, game.token)


def test_a_primary_fails_over(cluster, tmp_path):
    store = cluster[0][0].url.replace("redis:", "redis+cluster:")
    with Server(tmp_path, "--wait-replicas", 1, store=store) as server:
        assert "Warning" not in server.log
        with Writers(server.url, campaigns=4, threads=8) as writers:
            game = writers.games[0]
            events = game.events(after=-1)
            heard = [next(events).hash]
            with closing(EngineFace(store)) as face:
                listed = face.run(face.store.summaries("", 9))
            assert [each.id for each in listed] == sorted(each.id for each in writers.games)
            primary, replica = next(p for p in cluster if p[0].client.keys(f"*{game.id}*"))
            primary.kill()
            eventually(lambda: replica.client.info("replication")["role"] == "master")
            writers.refused()
            primary.start()  # It rejoins as the replica that writes now wait for.
        logged = [record.hash for record in game.records(page_size=1_000)]
        while heard[-1] != logged[-1]:
            heard.append(next(events).hash)
        assert heard == logged
    assert "traceback" not in server.log
    assert "Saved 4 campaigns" in cli("backup", tmp_path / "backup", "--store", store).stdout
    restored = cli("restore", tmp_path / "backup", "--replace", "--store", store)
    assert restored.stdout.count("Restored") == 4


def test_neither_a_call_nor_its_replay_is_acknowledged_before_the_replica_has_it(tmp_path):
    with (
        Redis(tmp_path / "primary", *QUICK) as primary,
        Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", primary.port) as replica,
        closing(EngineFace(primary.url, wait_replicas=1)) as face,
    ):
        eventually(lambda: replicates(replica))
        game = eventually(lambda: Game(face), tolerate=[Exception])
        os.kill(replica.process.pid, signal.SIGSTOP)
        for _ in range(2):
            with refused("STORE_UNAVAILABLE"):
                game.call("roll", D20, key="k")
        os.kill(replica.process.pid, signal.SIGCONT)
        assert game.call("roll", D20, key="k")["receipt"]["replayed"]
        assert replica.client.xlen(f"rulekeeper:{{{game.id}}}:log") == 2
