"""`python -m tests.support.golden NAME` writes a golden log of the rules that none covers yet.

Never write an existing one again: it is there to fail when a rule changes.
"""

import json
import lzma
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from rulekeeper import campaigns
from rulekeeper.housekeeping.tokens import RevokeTokenInput
from rulekeeper.procedures import catalog
from tests.support.cases import CASES, draws
from tests.support.faces import EngineFace, Game, Refused
from tests.support.plays import D20
from tests.support.processes import cli

FOLDER = Path(__file__).parents[1] / "data/golden"
UNDOABLE_STEPS = 45


def lines_of(path):
    return lzma.decompress(path.read_bytes()).splitlines()


def uncovered():
    headers = (json.loads(line)["header"] for p in FOLDER.glob("*.xz") for line in lines_of(p))
    return catalog.RECORDED.keys() - {
        (header["procedure"], header["version"]) for header in headers
    }


def _play(game, step):
    """First with the stream's dice, which is undone, and then with the case's own."""
    name, asked = step["call"], step.get("input", {})
    if name == "removeHeroNote":  # It names a record, and the numbers here are not the case's.
        asked = {**asked, "seq": next((note["seq"] for note in _notes(game, asked)), 0)}
    if "expect" in step and any(draws(step).values()):
        with suppress(Refused):
            game.call(name, asked)
            if _last(game)["header"]["changes"]:
                game.call("undo")
    game.call(name, asked, **draws(step))


def _notes(game, asked):
    return game.call("character", {"name": asked["character"]})["result"]["hero"]["notes"]


def _last(game):
    face = game.face
    seq = face.run(campaigns.describe(face.engine, game.id, game.token))["seq"]
    return json.loads(face.run(face.store.records(game.id, seq - 1, 1, 0))[0])


def _play_cases(game, wanted):
    for case in CASES:
        steps = [s for s in case.steps if "error" not in s and draws(s)]
        if len(steps) <= UNDOABLE_STEPS and wanted & {step["call"] for step in steps}:
            with suppress(Refused):
                for step in steps:
                    _play(game, step)
            with suppress(Refused):
                while True:
                    game.call("undo")


def write(name):
    wanted = {procedure for procedure, _ in uncovered()}
    with tempfile.TemporaryDirectory() as folder:
        store = f"sqlite:///{folder}/db"
        with closing(EngineFace(store)) as face:
            game = Game(face, seed=name)
            game.joined("PLAYER", "Ylva").call("roll", D20, seed="mine", note="mås")
            face.run(
                campaigns.revoke_token(face.engine, game.id, game.token, RevokeTokenInput(id="t2"))
            )
            secret = game.call("roll", D20, secret=True)["receipt"]["seq"]
            game.call("revealRecord", {"seq": secret})
            cli("backup", f"{folder}/backup", "--store", store).check_returncode()
            cli("restore", f"{folder}/backup", "--replace", "--store", store).check_returncode()
            _play_cases(game, wanted)
            log = b"\n".join(game.export()) + b"\n"
    FOLDER.mkdir(exist_ok=True)
    with lzma.open(FOLDER / f"{name}.jsonl.xz", "xb") as file:
        file.write(log)


if __name__ == "__main__":
    write(sys.argv[1])
