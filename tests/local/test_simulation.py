"""Simulations, against what can be worked out exactly, and on a server."""

import asyncio
import json
import pickle
from collections import Counter
from math import sqrt
from threading import Event

import pytest

from rulekeeper.answering.request import parse_request
from rulekeeper.core import limits
from rulekeeper.core.model import Model
from rulekeeper.core.source import NotLoaded
from rulekeeper.engine.threads import THREADS
from rulekeeper.local import LocalCampaign, Refusal
from rulekeeper.procedures import catalog
from rulekeeper.simulation.estimates import USUAL_RUNS, estimate, tally_of
from rulekeeper.simulation.realms import RealmSimulation
from rulekeeper.simulation.runs import Run
from rulekeeper.simulation.scene_odds import SceneOddsInput
from rulekeeper.simulation.scenes import SceneSimulation
from rulekeeper_sdk import Rulekeeper
from rulekeeper_sdk._transport import SIMULATIONS
from tests.local.started import SCENES, started
from tests.support import scenes
from tests.support.faces import Game, refused
from tests.support.processes import cli
from tests.support.scenes import SCENE

CITIES = [{"name": "Saltvik", "size": 3, "x": 0, "y": 0}, {"name": "Ö", "size": 1, "x": 90, "y": 0}]


def share_of(odds, outcome):
    return sum(one.share for one in odds.outcomes if one.outcome == outcome)


def near(chance, runs):
    """Within 3.5 standard deviations, which a right simulation misses once in 2,000 seeds."""
    return pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / runs))


def forbid_late_loading(monkeypatch, simulation):
    play = simulation.play

    def play_loaded(*arguments):
        try:
            return play(*arguments)
        except NotLoaded as missing:
            raise AssertionError("A server would start the whole simulation over.") from missing

    monkeypatch.setattr(simulation, "play", play_loaded)


def work_of(game, runs):
    spent, simulation = [], SceneSimulation(SceneOddsInput(scene=SCENE), game._state())
    for number in range(runs):
        simulation.play(number, spent.append)
    return sum(spent)


def duel_won(first, second):
    """Each is a chance to fell the other, plain and with a Joker. `first` begins round 1."""
    won, decks = first[0], {52: (1 - first[0]) * (1 - second[0])}
    for _ in range(29):
        before, decks = decks, Counter()
        for cards, chance in before.items():
            pairs = cards * (cards - 1)
            one_joker = 2 * (cards - 2) / pairs
            for odds, mine, theirs, i_begin, left in (
                ((cards - 2) * (cards - 3) / pairs, first[0], second[0], 1 / 2, cards - 2),
                (one_joker, first[1], second[0], 1, 54),
                (one_joker, first[0], second[1], 0, 54),
                (2 / pairs, first[1], second[1], 1 / 2, 54),
            ):
                won += chance * odds * mine * (i_begin + (1 - i_begin) * (1 - theirs))
                if odds:
                    decks[left] += chance * odds * (1 - mine) * (1 - theirs)
    return won


def test_a_duel_of_two_extras_has_the_odds_that_the_dice_and_the_deck_give():
    game, deadly = LocalCampaign(), {"wild_card": False, "damage": "1d4+50"}
    bo = {"name": "Bo", "side": "HEROES", "die": 8, "parry": 4, **deadly}
    orc = {"name": "Orc", "die": 12, "parry": 5, **deadly}
    game.deal_initiative(scene="Duel", participants=[bo, orc], cards=["KS", "2H"])
    odds = game.scene_odds(scene="Duel", runs=600).result
    exact = duel_won((4 / 8, 6 / 8), (9 / 12, 11 / 12))
    assert share_of(odds, "HEROES") == near(exact, 600)
    assert odds.participants[1].falls.share == share_of(odds, "HEROES")


def test_a_task_has_the_odds_of_dramatic_task_odds():
    """The scene has been dealt its first card, so each sort of card is played by its share."""
    task, chance = {"tokens": 2, "rounds": 2}, 0
    for card, like_it in (("5H", 39), ("5C", 13), ("JOKER1", 2)):
        game = LocalCampaign()
        game.start_dramatic_task(scene="Bomb", participants=["Bo"], cards=[card], **task)
        choices = [{"name": "Bo", "die": 4}]
        odds = game.scene_odds(scene="Bomb", runs=10 * like_it, seed=card, choices=choices).result
        chance += share_of(odds, "SUCCEEDED") * like_it / 54
    exact = game.dramatic_task_odds(by={"die": 4}, **task).result.succeeded.decimal
    assert chance == near(exact, 10 * 54)


def test_cities_far_apart_have_the_odds_of_their_own_dice():
    """A roll above its size makes a city grow, and one below makes it shrink."""
    game = LocalCampaign()
    game.create_realm(realm="Coast", cities=CITIES)
    game.record_deed(realm="Coast", city="Ö", modifier=-1, reason="a flood")
    large, small = game.realm_odds(realm="Coast", seasons=1, runs=600).result.cities
    sizes = {one.size: one.share for one in large.sizes}
    assert sizes == {2: near(2 / 6, 600), 3: near(1 / 6, 600), 4: near(3 / 6, 600)}
    assert small.ruin == small.falls and small.ruin.share == near(1 / 6, 600)


def test_the_interval_is_wilsons():
    """For 81 of 263, it is (2·81 + z² ± z·√(z² + 4·81·182/263)) / (2·(263 + z²))."""
    found = estimate(81, 263)
    assert (found.low, found.high) == (0.2553, 0.3662)


@pytest.mark.parametrize("runs", [1, 20, 200, 1_000_000])
def test_an_interval_holds_its_share_and_stays_within_0_to_100_percent(runs):
    for happened in (0, 1, runs - 1, runs):
        found = estimate(happened, runs)
        assert 0 <= found.low <= found.share <= found.high <= 1
        assert "-" not in found.in_words()


@pytest.mark.parametrize("which", SCENES)
def test_every_scene_is_loaded_before_its_first_run_and_played_as_in_the_library(
    engine, which, monkeypatch
):
    game, asked = started(Game(engine, seed="s"), which), {"scene": SCENE, "runs": 1, "seed": 5}
    before = game.export()
    forbid_late_loading(monkeypatch, SceneSimulation)
    served = game.call("sceneOdds", asked)["result"]
    assert served == LocalCampaign.from_log(before).scene_odds(**asked).result.wire()
    assert sum(one["runs"] for one in served["outcomes"]) == 1 and game.export() == before


def test_a_realm_is_loaded_before_its_first_run(engine, monkeypatch):
    game, asked = Game(engine), {"realm": "Coast", "seasons": 30, "runs": 3}
    near_by = [{"name": f"Town {n}", "size": 1 + n % 3, "x": n, "y": 0} for n in range(5)]
    game.call("createRealm", {"realm": "Coast", "cities": near_by})
    game.call("recordDeed", {"realm": "Coast", "city": "Town 1", "modifier": 1, "reason": "gold"})
    forbid_late_loading(monkeypatch, RealmSimulation)
    here = LocalCampaign.from_log(game.export()).realm_odds(**asked)
    assert game.call("realmOdds", asked)["result"] == here.result.wire()


@pytest.mark.parametrize("which", SCENES)
def test_leaving_work_undone_changes_nothing_and_every_move_is_legal(which, monkeypatch):
    """A run shows no scene and passes `perform` by. A campaign records its moves and its dice."""
    game, play = started(LocalCampaign(seed=which), which), Run.play
    recorded = game.fork()

    def play_both(run, procedure, call):
        result, draws = play(run, procedure, call), [dict(draw) for draw in run.dice.rolls]
        cards = [draw["card"] for draw in draws if draw["card"]]
        dice = [draw["value"] for draw in draws if not draw["card"]]
        recorded._record(procedure, call.wire(), {"dice": dice, "cards": cards})
        return result

    def usual_if_legal(scene, usual):
        assert usual.procedure in {move.procedure for move in scene.next}
        return usual

    watched = game.scene_odds(scene=SCENE, runs=1, policy=usual_if_legal).result
    monkeypatch.setattr(Run, "play", play_both)
    odds = game.scene_odds(scene=SCENE, runs=1).result
    assert odds == watched
    end = recorded.scene(name=SCENE).result
    assert recorded.seq - game.seq == odds.moves
    assert (end.status == "RUNNING") == (odds.outcomes[0].outcome == "UNFINISHED")
    assert {one.name: one.wounds for one in odds.participants} == {
        one.name: one.standing.wounds for one in end.participants
    }


@pytest.mark.parametrize("workers", [0, None, 1.5])
def test_workers_must_be_a_count(workers):
    with pytest.raises(ValueError, match="whole number from 1 up"):
        started(LocalCampaign()).scene_odds(scene=SCENE, workers=workers)


def test_an_unwatched_run_makes_no_json(monkeypatch):
    game = started(LocalCampaign(seed=1), "cast")
    simulation = SceneSimulation(SceneOddsInput(scene=SCENE), game._state())
    monkeypatch.delattr(Model, "wire")
    assert tally_of(simulation, range(3))["moves"] > 0


def test_a_server_plays_the_first_runs_that_fit_its_budget(engine, monkeypatch):
    game = started(Game(engine, seed="s"))
    here = LocalCampaign.from_log(game.export())
    two = here.scene_odds(scene=SCENE, runs=2).result
    monkeypatch.setattr(limits, "SIMULATION_WORK", work_of(here, 2))
    served = game.call("sceneOdds", {"scene": SCENE, "runs": 1_000_000})
    assert served["result"] == two.replace(runs_asked=1_000_000).wire()
    assert "did not allow all 1,000,000 runs" in served["text"]
    monkeypatch.setattr(limits, "SIMULATION_WORK", 20)
    with refused("TOO_LARGE"):
        game.call("sceneOdds", {"scene": SCENE})
    assert here.scene_odds(scene=SCENE, runs=2).result == two, "the library has no budget"


def test_the_budget_allows_the_usual_runs_of_an_ordinary_fight():
    game, names = LocalCampaign(seed=1), ("Ylva", "Bo", "Mirja", "Tor")
    traits = [{"name": name, "die": 8} for name in ("Fighting", "Strength", "Vigor", "Spirit")]
    for name in names:
        game.set_hero(character=name, traits=traits, weapons=[{"name": "Axe", "damage": "Str+d6"}])
    orcs = {"name": "Orc", "count": 6, "die": 6, "wild_card": False, "toughness": 7}
    game.deal_initiative(scene=SCENE, participants=[*({"name": name} for name in names), orcs])
    assert work_of(game, 5) / 5 * USUAL_RUNS < limits.SIMULATION_WORK


def test_the_budget_counts_the_dice_of_a_move():
    def work(damage):
        game, sure = LocalCampaign(seed=1), {"die": 12, "parry": 1, "wild_card": False}
        sides = ({"name": side, "side": side} for side in ("HEROES", "OPPOSITION"))
        people = [{**side, **sure, "damage": damage} for side in sides]
        game.deal_initiative(scene=SCENE, participants=people)
        return work_of(game, 1)

    assert work("150d6") - work("1d6+150") >= 150 / 10


def test_no_other_call_waits_for_simulations(engine, monkeypatch):
    """There are as many as would fill every other lane, and one is the GM's own."""
    game = Game(engine, seed="s")
    askers = [game, *(game.joined("VIEWER") for _ in range(sum(THREADS)))]
    playing, released, play = Event(), Event(), SceneSimulation.play

    def held_up(*arguments):
        playing.set()
        assert released.wait(30), "The GM's calls waited for a simulation."
        return play(*arguments)

    def send(asker, name, asked):
        procedure = catalog.find(name)
        request = parse_request(procedure, {"input": asked, "campaign": game.id})
        return asyncio.create_task(engine.engine.call(procedure, request, asker.token, None))

    async def evening():
        odds = [send(asker, "sceneOdds", {"scene": SCENE, "runs": 1}) for asker in askers]
        await asyncio.to_thread(playing.wait, 30)
        for _ in range(5):
            await send(game, "scene", {"name": SCENE})
            await send(game, "drawCards", {"count": 1})
        assert not any(task.done() for task in odds)
        released.set()
        await asyncio.gather(*odds)

    monkeypatch.setattr(SceneSimulation, "play", held_up)
    game.call("startDramaticTask", {"scene": SCENE, "tokens": 1, "participants": ["Bo"]})
    engine.run(evening())


def test_a_seed_beside_the_input_of_a_call_is_the_simulations(server):
    with Rulekeeper(server.url) as client:
        for game in (LocalCampaign(), client.create_campaign("Seeds")):
            game.create_realm(realm="Coast", cities=CITIES)
            asked = {"realm": "Coast", "seasons": 2, "runs": 8}
            seeded = game.call("realmOdds", asked, seed=3)
            assert seeded == game.realm_odds(**asked, seed=3) != game.realm_odds(**asked)
            for wrong in ({"runs": 9}, {"dice": [3]}, {"seed": 4}):
                with pytest.raises((TypeError, Refusal), match=next(iter(wrong))):
                    game.call("realmOdds", {**asked, "seed": 3}, **wrong)
    assert {entry.name for entry in catalog.PROCEDURES.values() if entry.long} == SIMULATIONS


def test_only_the_gm_gets_the_odds_of_a_scene_with_a_hidden_foe():
    gm = started(LocalCampaign(seed=1))
    gm.set_hero(character="Ogre", hidden=True)
    gm.join_scene(scene="Elsewhere", participants=[{"name": "Ogre"}])
    player = gm.as_player("Bo")
    assert player.scene_odds(scene=SCENE, runs=1) == gm.scene_odds(scene=SCENE, runs=1)
    whole = gm.scene_odds(scene="Elsewhere", runs=1)
    assert whole.result.runs == 1 and whole.public_text is None
    with pytest.raises(Refusal, match="something that the GM has hidden"):
        player.scene_odds(scene="Elsewhere")


def test_a_simulation_can_be_sent_to_a_process_that_is_not_forked():
    game = started(LocalCampaign(seed=1))
    simulation = SceneSimulation(SceneOddsInput(scene=SCENE), game._state())
    assert tally_of(pickle.loads(pickle.dumps(simulation)), [0]) == tally_of(simulation, [0])


def test_the_command_gives_a_servers_answer_on_any_number_of_cores(rest, tmp_path):
    game = Game(rest, seed="s")
    game.call("setHero", scenes.HEROES[0])
    game.call("createRealm", {"realm": "Coast", "cities": CITIES})
    game.call("startDramaticTask", {"scene": "Bomb", "tokens": 3, "participants": ["Ylva", "Bo"]})
    choices = [{"name": "Ylva", "trait": "Battle"}, {"name": "Bo", "die": 4}]
    served = game.call("sceneOdds", {"scene": "Bomb", "runs": 50, "seed": 3, "choices": choices})
    flags = ["--runs=50", "--seed=3", "--trait=Ylva=Battle", "--die=Bo=d4", "--workers=2", "--json"]
    done = cli("simulate", rest.url + game.path, "--token", game.token, *flags)
    assert json.loads(done.stdout) == served["result"], done.stderr

    (log := tmp_path / "log.jsonl").write_bytes(b"\n".join(game.export()))
    served = game.call("realmOdds", {"realm": "Coast", "seasons": 3, "runs": 30})
    done = cli("simulate", log, "--realm", "Coast", "--seasons", "3", "--runs", "30")
    assert done.stdout.startswith(served["text"]) and "Mean size" in done.stdout, done.stderr
    assert "No scene is running" in cli("simulate", log, "--until", "1").stderr
