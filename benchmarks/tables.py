"""`addTableRows` in a campaign of 1,000 tables, against one of 20."""

import time
from contextlib import closing
from statistics import median

from benchmarks.harness import scratch
from tests.support.faces import EngineFace, Game

FEW, MANY, SAMPLES = 20, 1_000, 60
ROW = {"text": "Fog on the quay"}


def campaign_of(face, count):
    """Every second table rolls the one before it."""
    game = Game(face)
    tables = [
        {"table": f"T{n}", "rows": [{"table": f"T{n - 1}"} if n % 2 else ROW]} for n in range(count)
    ]
    for start in range(0, count, 100):
        game.call("saveTables", {"tables": tables[start : start + 100]})
    return game


def seconds_to_add(game):
    """Processor time, since the wait for the disk is the same for both and would hide the rest."""
    started = time.process_time()
    game.call("addTableRows", {"table": "T0", "rows": [ROW]})
    return time.process_time() - started


def main():
    with scratch() as folder, closing(EngineFace(f"sqlite:///{folder / 'db'}")) as face:
        games = [campaign_of(face, count) for count in (FEW, MANY)]
        pairs = [[seconds_to_add(game) for game in games] for _ in range(SAMPLES)]
    few, many = map(median, zip(*pairs, strict=True))
    print(f"addTableRows at {MANY:,} tables: {many / few:.2f}x at {FEW} ({many * 1e3:.2f} ms)")
