"""One worker's memory as it touches ever more campaigns."""

from contextlib import closing

from benchmarks.harness import TRAIT_PATH, in_campaigns, scratch, wrk
from tests.support.faces import Game, RestFace
from tests.support.plays import witch
from tests.support.processes import Redis, Server, megabytes

STEP = 10_000


def main():
    with (
        scratch() as folder,
        Redis(folder, "--appendfsync", "no") as redis,
        Server(folder, store=redis.url, RULEKEEPER_RATE_LIMIT="1000000") as server,
        closing(RestFace(server.url)) as face,
    ):
        for path in ("/openapi.json", "/v1/procedures"):
            face.send("GET", path)
        print(f"At the start: {megabytes(server.process.pid):.0f} MB")
        for step in (1, 2, 3):
            games = [Game(face) for _ in range(STEP)]
            for game in games:
                game.call("setCaster", witch())
            assert not wrk(server.url + TRAIT_PATH, *in_campaigns(games), seconds=5).failed
            peak = megabytes(server.process.pid, "VmHWM")
            print(f"After {step * STEP:,} campaigns: a peak of {peak:.0f} MB")
