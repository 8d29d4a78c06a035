"""A campaign of 100,000 records and 10,000 spells, against a new one."""

import secrets
import subprocess
import time
from contextlib import closing
from statistics import median

from benchmarks.harness import TRAIT_ROLL, scratch
from tests.support.faces import EngineFace, Game, RestFace, authorised
from tests.support.plays import witch
from tests.support.processes import RULEKEEPER, Redis, Server, cli, megabytes

SPELLS, RECORDS, SAMPLES = 10_000, 100_000, 400
BLOODY = {**witch(), "hp": 1_000_000, "maxHp": 1_000_000}


def new_spell():
    words = {"effect": secrets.token_hex(4), "offering": secrets.token_hex(4)}
    return {"caster": "Ylva", **words, "association": "STRONG", "hp": 1}


CALLS = {
    "traitRoll": lambda game: game.call(
        "traitRoll", TRAIT_ROLL, secrets.token_hex(16), seed=secrets.token_hex(16)
    ),
    "castSpell": lambda game: game.call("castSpell", new_spell(), secrets.token_hex(16), dice=[12]),
}


def fresh(face):
    game = Game(face)
    game.call("setCaster", BLOODY)
    return game


def seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def export_and_verify(folder, store, game):
    """Each in a new process, so that the peak of memory is its own."""
    log = folder / "log.jsonl"
    with Server(folder, store=store) as server, closing(RestFace(server.url)) as face:

        def download():
            with (
                face.http.stream(
                    "GET", f"{game.path}/export", headers=authorised(game.token)
                ) as got,
                log.open("wb") as file,
            ):
                file.writelines(got.iter_bytes())

        exporting = seconds(download), megabytes(server.process.pid, "VmHWM")
    started = time.perf_counter()
    process = subprocess.Popen(
        [*RULEKEEPER, "verify", log], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        peak = max(peak, megabytes(process.pid, "VmHWM"))
        time.sleep(0.05)
    assert process.returncode == 0
    return {"export": exporting, "verify": (time.perf_counter() - started, peak)}


def compare_calls(name, folder, store, game):
    with Server(folder, store=store) as server, closing(RestFace(server.url)) as face:
        old = game.through(face)
        for procedure, call in CALLS.items():
            pairs = []
            for _ in range(SAMPLES // 20):
                new = fresh(face)
                pairs += [(seconds(call, old), seconds(call, new)) for _ in range(20)]
            large, small = map(median, zip(*pairs, strict=True))
            print(f"{procedure} on {name}: {large / small:.2f}x a new one ({large * 1e3:.2f} ms)")


def main():
    with scratch() as folder, Redis(folder) as redis, closing(EngineFace(redis.url)) as face:

        def grow(procedure, count):
            """Syncing is off only while the campaign is built."""
            redis.client.config_set("appendfsync", "no")
            for _ in range(count):
                CALLS[procedure](game)
            redis.client.config_set("appendfsync", "always")

        game = fresh(face)
        grow("castSpell", SPELLS)
        small = export_and_verify(folder, redis.url, game)
        grow("traitRoll", RECORDS - SPELLS)
        large = export_and_verify(folder, redis.url, game)
        for work in small:
            (time_1, memory_1), (time_2, memory_2) = small[work], large[work]
            print(f"{work}: {time_1:.1f} s and {memory_1:.0f} MB at {SPELLS:,} records; ", end="")
            print(f"{time_2:.1f} s and {memory_2:.0f} MB at {RECORDS:,}")

        sqlite = f"sqlite:///{folder / 'db'}"
        cli("backup", folder / "backup", "--store", redis.url).check_returncode()
        cli("restore", folder / "backup", "--store", sqlite).check_returncode()
        compare_calls("Redis", folder, redis.url, game)
        compare_calls("SQLite", folder, sqlite, game)
