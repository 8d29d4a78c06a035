"""What the engine does for one step of a scene. benchmarks/scenes.py has the times."""

from contextlib import closing
from unittest.mock import patch

import pytest

from rulekeeper.core.errors import unavailable
from rulekeeper.core.state import Kind
from rulekeeper.engine.threads import Threads
from tests.support.faces import EngineFace, Game, refused


@pytest.fixture
def game(tmp_path):
    with closing(EngineFace(f"sqlite:///{tmp_path / 'db'}")) as face:
        yield Game(face)


def end_a_turn_among(game, orcs):
    """The reads of the store that it takes, and the jobs that it gives to threads."""
    game.call("setHero", {"character": "Ylva"})
    people = [{"name": "Ylva"}, {"name": "Orc", "count": orcs, "die": 6}]
    game.call("dealInitiative", {"scene": "Ambush", "participants": people})
    with (
        patch.object(game.face.store, "read", wraps=game.face.store.read) as read,
        patch.object(Threads, "run", autospec=True, side_effect=Threads.run) as run,
    ):
        answer = game.call("endTurn", {"scene": "ambush", "character": "Ylva"})
    assert len(answer["result"]["scene"]["waiting"]) == orcs
    return read.call_count, run.call_count


def test_a_step_reads_the_store_once_and_needs_no_thread(game):
    assert end_a_turn_among(game, orcs=9) == (1, 0)


def test_a_step_sees_what_another_worker_has_written_since_the_last(game, tmp_path):
    end_a_turn_among(game, orcs=2)
    with closing(EngineFace(f"sqlite:///{tmp_path / 'db'}")) as other:
        vulnerable = {"character": "Ylva", "condition": "VULNERABLE"}
        Game(other, game.id, game.token).call("setCondition", vulnerable)
    roll = game.call("traitRoll", {"scene": "Ambush", "by": {"name": "Orc 1"}, "against": "Ylva"})
    assert "VULNERABLE_OPPONENT" in [one["reason"] for one in roll["result"]["modifiers"]]


def test_a_step_in_a_crowd_reads_the_scene_and_then_its_people_and_stays_off_the_event_loop(game):
    assert end_a_turn_among(game, orcs=40) == (2, 1)


def test_a_joker_gives_its_bennies_without_another_read(game):
    game.call("setHero", {"character": "Ylva", "bennies": 1})
    people = [{"name": "Ylva"}, {"name": "Orc", "die": 6}]
    game.call("dealInitiative", {"scene": "Ambush", "participants": people}, cards=["2C", "3C"])
    with patch.object(game.face.store, "read", wraps=game.face.store.read) as read:
        answer = game.call("dealInitiative", {"scene": "Ambush"}, cards=["JOKER1", "4C"])
    assert (answer["result"]["scene"]["participants"][0]["bennies"], read.call_count) == (2, 1)


def test_what_a_step_wrote_is_forgotten_if_its_commit_failed(game):
    end_a_turn_among(game, orcs=2)
    failing = patch.object(game.face.store, "commit", side_effect=unavailable())
    with failing, refused("STORE_UNAVAILABLE"):
        game.call("endTurn", {"scene": "Ambush", "character": "Orc 1"})
    answer = game.call("endTurn", {"scene": "Ambush", "character": "Orc 2"})
    assert answer["result"]["scene"]["waiting"] == ["Orc 1"]


def test_a_step_checks_nothing_that_the_one_before_it_wrote(game):
    end_a_turn_among(game, orcs=2)
    with patch.object(Kind, "_checked", autospec=True, side_effect=Kind._checked) as checked:
        game.call("endTurn", {"scene": "Ambush", "character": "Orc 1"})
    assert checked.call_args_list == []
