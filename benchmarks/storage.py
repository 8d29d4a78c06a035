"""What a campaign and its calls take up in Redis's memory and in a SQLite file."""

import sqlite3
import time
from contextlib import closing

from benchmarks.growth import CALLS, fresh
from benchmarks.harness import scratch
from rulekeeper.store.packing import pack
from tests.support.faces import EngineFace, Game
from tests.support.processes import Redis

COUNT = 2_000


def measure(face, used):
    """The bytes that each kind of thing adds to `used()`. Each call has an idempotency key."""
    game = fresh(face)
    kinds = {
        "new campaign": (COUNT // 4, lambda: Game(face)),
        "castSpell": (COUNT // 2, lambda: CALLS["castSpell"](game)),
        "10000d6": (10, lambda: game.call("roll", {"expression": "10000d6"})),
        "traitRoll": (COUNT, lambda: CALLS["traitRoll"](game)),
    }
    sizes = {}
    for name, (count, make) in kinds.items():
        make()
        before = used()
        for _ in range(count):
            make()
        sizes[name] = (used() - before) / count
    return sizes, game.export()[-COUNT:]


def main():
    with scratch() as folder:
        with Redis(folder, "--appendonly", "no") as redis, closing(EngineFace(redis.url)) as face:
            in_redis, lines = measure(face, lambda: redis.client.info()["used_memory"])
        with (
            closing(EngineFace(f"sqlite:///{folder / 'db'}")) as face,
            closing(sqlite3.connect(folder / "db")) as db,
        ):
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            in_sqlite, _ = measure(face, lambda: db.execute(size).fetchall()[0][0])
    for name, size in in_redis.items():
        print(f"A {name}: {size:,.0f} bytes in Redis, and {in_sqlite[name]:,.0f} in SQLite")
    started = time.process_time()
    packed = sum(len(pack(line)) for line in lines) / COUNT
    micro = (time.process_time() - started) / COUNT * 1e6
    plain = sum(map(len, lines)) / COUNT
    print(f"A traitRoll's record goes from {plain:,.0f} to {packed:,.0f} bytes in {micro:.0f} µs")
