"""Actors and stages keep entities at hand, and must never show an outdated one."""

import gc
import weakref

import pytest

from rulekeeper.core.dice import StreamDice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.parsing import parse
from rulekeeper.core.state import State
from rulekeeper.hiding.calls import draw_veil
from rulekeeper.housekeeping.lifecycle import FOUNDER
from rulekeeper.procedures import catalog
from rulekeeper.procedures.perform import perform
from rulekeeper.rules.adventure.characters.actors import stored_hero
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.scenes.lookup import enter, stage_of
from rulekeeper.rules.adventure.scenes.view import Scene
from tests.support import scenes
from tests.support.sandbox import Sandbox
from tests.support.scenes import FIGHT, SCENE


@pytest.fixture
def state():
    sandbox = Sandbox()
    for sheet in scenes.HEROES:
        sandbox.call("setHero", sheet)
    sandbox.call("dealInitiative", {"scene": SCENE, **FIGHT})
    return sandbox.state


@pytest.fixture
def stage(state):
    """A scene that has been written to is the same object each time, as it is on a server."""
    (stage := enter(state, SCENE)).change_seat("Bo", waits=True)
    assert enter(state, SCENE) is stage
    return stage


def test_every_actor_on_a_sheet_follows_each_kind_of_write(state):
    key, one, other = HEROES.at("Bo"), stored_hero(state, "Bo"), stored_hero(state, "BO")
    unharmed = state.value(key.text)
    one.wound(4)
    assert (other.standing.wounds, other.helpless) == (4, True)
    state.write(key.text, unharmed)
    assert (one.hero.wounds, other.helpless) == (0, False)
    state.delete(key)
    assert one.hero is other.hero is None


def test_a_scene_that_is_entered_again_has_a_sheet_that_has_come(state, stage):
    state.put(HEROES.at("Dog"), state.need(HEROES.at("Bo")).replace(name="Dog"))
    assert enter(state, SCENE).actor("Dog").hero.name == "Dog"


def test_a_scene_that_is_entered_again_lacks_a_sheet_that_has_gone(state, stage):
    state.delete(HEROES.at("Bo"))
    enter(state, SCENE).actor("Bo").wound(1)
    assert state.get(HEROES.at("Bo")) is None, "the Wound belongs on a stand-in"


def test_a_scene_that_is_entered_again_has_what_another_stage_changed(state, stage):
    stage_of(state, stage.scene).change_seat("Dog", acted=True)
    assert "Dog" not in enter(state, SCENE).waiting()


def test_a_scene_that_the_gm_has_entered_gives_no_hidden_sheet_to_a_players_rule():
    sandbox = Sandbox()
    sandbox.call("setHero", {"character": "Ogre", "hidden": True})
    sandbox.call("dealInitiative", {"scene": SCENE, "participants": [{"name": "Ogre"}]})
    veil = draw_veil(state := State(sandbox.campaign, FOUNDER), Scene, lists=False)
    enter(state, SCENE).change_seat("Ogre", waits=True)
    with veil.as_for_a_player(has_view=False), pytest.raises(Refusal, match="has hidden"):
        enter(state, SCENE)


def test_a_copy_that_an_undo_brings_back_is_found_under_any_seat():
    sandbox, goblin = Sandbox(), {"character": "Goblin 1"}
    sandbox.call("setHero", {"character": "Goblin", "toughness": 9})
    people = [{"name": "Goblin", "count": 2}]
    sandbox.call("dealInitiative", {"scene": SCENE, "participants": people})
    seq = sandbox.campaign.seq
    sandbox.call("setHero", goblin)
    sandbox.call("leaveScene", {"scene": SCENE, "participant": "Goblin 1"})
    sandbox.call("undo", {"seq": seq})
    sandbox.call("joinScene", {"scene": SCENE, "participants": [{"name": "Goblin 1"}]})
    assert sandbox.call("damageRoll", {**goblin, "damage": "8"}).toughness == 9


def test_a_step_leaves_nothing_for_the_garbage_collector(state):
    state, attack = State(state.source, state.caller), catalog.find("attack")
    call = parse(attack.input, {"scene": SCENE, "by": {"character": "Bo"}, "target": "Dog"})
    left = weakref.ref(state)
    gc.disable()
    try:
        perform(attack, call, StreamDice(b"key"), state)
        del state
        assert left() is None
    finally:
        gc.enable()
