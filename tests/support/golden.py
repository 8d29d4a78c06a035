"""`python -m tests.support.golden` writes the live edition's golden log, from the data cases.

It may be written again until that edition is released. A released edition's never is.
"""

import json
import lzma
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from rulekeeper import campaigns
from rulekeeper.core.edition import EDITION
from rulekeeper.housekeeping.tokens import RevokeTokenInput, UpdateTokenInput
from rulekeeper.procedures import catalog
from tests.support.cases import CASES, draws
from tests.support.faces import EngineFace, Game, Refused
from tests.support.plays import D20
from tests.support.processes import cli

FOLDER = Path(__file__).parents[1] / "data/golden"
UNDOABLE_STEPS = 45


def lines_of(path):
    return lzma.decompress(path.read_bytes()).splitlines()


def _play(game, step):
    """First with the stream's dice, which is undone, and then with the case's own."""
    name, asked = step["call"], step.get("input", {})
    if name == "removeHeroNote":  # It names a record, and the numbers here are not the case's.
        asked = {**asked, "seq": next((note["seq"] for note in _notes(game, asked)), 0)}
    if name == "deleteFact":  # So does this one.
        asked = {"seq": _last(game)["header"]["seq"]}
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


def _play_cases(game):
    for case in CASES:
        steps = [
            s for s in case.steps if "error" not in s and not catalog.find(s["call"]).read_only
        ]
        if len(steps) <= UNDOABLE_STEPS:
            with suppress(Refused):
                for step in steps:
                    _play(game, step)
            with suppress(Refused):
                while True:
                    game.call("undo")


def write():
    name = f"edition-{EDITION}"
    with tempfile.TemporaryDirectory() as folder:
        store = f"sqlite:///{folder}/db"
        with closing(EngineFace(store)) as face:
            game = Game(face, seed=name)
            game.joined("PLAYER", "Ylva").call("roll", D20, seed="mine", note="mås")
            relabel = UpdateTokenInput(id="t2", label="Ylva's player")
            face.run(campaigns.update_token(face.engine, game.id, game.token, relabel))
            face.run(
                campaigns.revoke_token(face.engine, game.id, game.token, RevokeTokenInput(id="t2"))
            )
            secret = game.call("roll", D20, secret=True)["receipt"]["seq"]
            game.call("revealRecord", {"seq": secret})
            cli("backup", f"{folder}/backup", "--store", store).check_returncode()
            cli("restore", f"{folder}/backup", "--replace", "--store", store).check_returncode()
            _play_cases(game)
            log = b"\n".join(game.export()) + b"\n"
    FOLDER.mkdir(exist_ok=True)
    with lzma.open(FOLDER / f"{name}.jsonl.xz", "wb") as file:
        file.write(log)


if __name__ == "__main__":
    write()
