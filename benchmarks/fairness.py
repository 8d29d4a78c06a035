"""What one demanding caller costs the others."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from statistics import median

import httpx2
import orjson

from benchmarks.harness import TRAIT_ROLL, scratch
from benchmarks.seasons import realm
from rulekeeper.core import limits
from tests.support.faces import Game, RestFace
from tests.support.processes import Redis, Server

IN_FLIGHT = 20
SECONDS = 10
ROWS = "\n".join(f"{n} Row number {n} of the table" for n in range(1, limits.TABLE_ROWS + 1))
PREVIEW = orjson.dumps({"input": {"content": f"d{limits.TABLE_ROWS} Large\n{ROWS}"}})


@contextmanager
def repeating(*calls, pause):
    """Each call over and over, in a thread of its own. It gives a count of what they returned."""
    stop, outcomes = threading.Event(), Counter()

    def repeat(call):
        while not stop.is_set():
            outcomes[call()] += 1
            stop.wait(pause)

    with ThreadPoolExecutor(len(calls)) as pool:
        running = [pool.submit(repeat, call) for call in calls]
        try:
            yield outcomes
        finally:
            stop.set()
    for thread in running:
        thread.result()


def seconds_for(call):
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def previewer(server, address):
    transport = httpx2.HTTPTransport(local_address=address, verify=False)
    client = httpx2.Client(base_url=server.url, transport=transport, timeout=120)
    return lambda: client.post("/v1/procedures/previewTable", content=PREVIEW).status_code


def beside_large_previews(server, game, name, addresses):
    scenes = iter(range(1_000_000))

    def deal():
        game.call(
            "dealInitiative",
            {"scene": f"{name} {next(scenes)}", "participants": [{"name": "Ylva"}]},
        )

    calls = {
        "rollTable": lambda: game.call("rollTable", {"table": "weather"}),
        "dealInitiative": deal,
        "chat": lambda: game.get("/chat", limit=20),
    }
    times = {call: [] for call in calls}
    with repeating(*(previewer(server, address) for address in addresses), pause=0.2) as statuses:
        until = time.monotonic() + SECONDS
        while time.monotonic() < until:
            for call, make in calls.items():
                times[call].append(seconds_for(make))
    print(f"{IN_FLIGHT} previews of 10,000 rows from {name}, answered {dict(statuses)}")
    for call, taken in times.items():
        print(f"  {call:16}median {median(taken) * 1e3:4.0f} ms, most {max(taken) * 1e3:4.0f} ms")


def season_beside_rolls(game, elsewhere):
    game.call("createRealm", realm("SQUARE", limits.CITIES))
    player = game.joined("PLAYER").through(elsewhere)
    waits = []

    def season():
        return seconds_for(lambda: game.call("advanceSeason", {"realm": "World"}))

    def roll():
        waits.append(seconds_for(lambda: player.call("traitRoll", TRAIT_ROLL)))

    alone = season()
    with repeating(roll, pause=0.1):
        slowest = max(season() for _ in range(3))
    print(f"A season of 2,000 cities takes {alone:.2f} s alone, and at most {slowest:.2f} s while")
    print(
        f"a player rolls ten times a second on another worker, waiting at most {max(waits):.2f} s."
    )


def main():
    with (
        scratch() as folder,
        Redis(folder) as redis,
        Server(folder, store=redis.url) as server,
        Server(folder, store=redis.url) as other,
        closing(RestFace(server.url)) as face,
        closing(RestFace(other.url)) as elsewhere,
    ):
        many = [f"127.0.0.{n + 2}" for n in range(IN_FLIGHT)]
        beside_large_previews(server, Game(face), "one address", ["127.0.0.1"] * IN_FLIGHT)
        beside_large_previews(server, Game(face), "as many addresses", many)
        season_beside_rolls(Game(face), elsewhere)
