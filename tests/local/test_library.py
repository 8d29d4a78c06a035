"""`LocalCampaign`, beside a server. The case runner also plays every case through it."""

import json
import subprocess
import sys
from random import Random

import pytest

from rulekeeper.local import LocalCampaign, LogError, Refusal
from rulekeeper.procedures import catalog
from tests.support import scenes
from tests.support.faces import Game, snake_name
from tests.support.plays import D20

OGRE = {"character": "Ogre", "toughness": 11, "hidden": True}


def lines_of(rolled):
    return [draw.value for draw in rolled.rolls]


def test_importing_it_loads_no_web_framework_store_or_event_loop():
    program = (
        "import sys; from rulekeeper.local import LocalCampaign;"
        "LocalCampaign().roll(expression='1d6').text; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    heavy = {"asyncio", "starlette", "strawberry", "uvicorn", "redis", "sqlite3", "matplotlib"}
    assert "rulekeeper.local" in loaded
    assert not loaded & {*heavy, "rulekeeper.store", "rulekeeper.engine"}


def test_an_evening_with_a_hidden_foe_goes_as_on_a_server(engine, local):
    """The same seed gives the same dice, results and lines, to the GM and to a player."""
    gms = [Game(face, seed="twins") for face in (engine, local)]

    def both(games, name, asked, **options):
        served, here = (game.call(name, asked, **options) for game in games)
        assert here == {part: served[part] for part in here}, name
        return here["result"]

    for hero in (*scenes.HEROES, *scenes.ARMED, OGRE):
        both(gms, "setHero", hero)
    players = [gm.joined("PLAYER", "Ylva") for gm in gms]
    both(gms, "roll", D20, secret=True, seed="mine", language="SV")
    people = [{"name": name} for name in ("Ylva", "Bo", "Ogre")]
    scene = both(gms, "dealInitiative", {"scene": "Cave", "participants": people})["scene"]
    random = Random(1)
    for _ in range(12):
        move = next((m for m in scene["next"] if m["procedure"] == "spendBenny"), scene["next"][0])
        games = players if move["actor"] == "Ylva" else gms
        both(games, move["procedure"], scenes.plain_input(move, random.choice))
        both(players, "scene", {"name": "Cave"}, language="HU")
        scene = both(gms, "scene", {"name": "Cave"})
    assert both(gms, "sceneOdds", {"scene": "Cave", "runs": 2, "seed": "7"})["runs"] == 2
    both(gms, "undo", {})


def test_a_player_sees_and_does_only_what_a_player_may():
    gm = LocalCampaign()
    gm.set_hero(character="Ylva")
    gm.call("setHero", OGRE)
    player = gm.as_player("Ylva")
    assert [one.name for one in gm.characters()] == ["Ogre", "Ylva"]
    assert [one.name for one in player.characters()] == ["Ylva"]
    with pytest.raises(Refusal) as caught:
        player.award(character="Ylva", bennies=1)
    assert caught.value.code == "FORBIDDEN"
    gm.rename_character(character="Ylva", to="Ulva")
    before = gm.seq
    assert gm.as_player("ulva").seq == before, "the token is issued only once"
    assert (
        player.trait_roll(by={"character": "Ulva", "trait": "Spirit"}).seq == gm.seq == before + 1
    )


def test_a_fork_goes_its_own_way():
    game = LocalCampaign(seed=1)
    game.set_hero(character="Ylva", bennies=3)
    twin, other = game.fork(), game.fork(seed=2)
    first, second, third = (lines_of(one.roll(expression="20d20")) for one in (game, twin, other))
    assert first == second != third
    twin.award(character="Ylva", bennies=2)
    other.undo()
    assert [one.character(name="Ylva").result.hero.bennies for one in (game, twin)] == [3, 5]
    assert list(other.characters()) == []


def test_without_a_seed_forks_roll_differently():
    game = LocalCampaign()
    assert lines_of(game.fork().roll(expression="20d20")) != lines_of(game.roll(expression="20d20"))


def test_lines_and_refusals_are_in_its_language():
    game = LocalCampaign(language="sv")
    assert "2T6" in game.roll(expression="2d6").text
    assert "2k6" in game.roll(expression="2d6", language="HU").text
    with pytest.raises(Refusal, match="Det finns ingen"):
        game.scene(name="Cave")


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(Refusal, match='Did you mean "dice"'):
        LocalCampaign().roll(expression="1d6", dices=[3])


def test_a_failure_after_drawing_takes_its_record():
    game = LocalCampaign(seed=1)
    with pytest.raises(Refusal) as caught:
        game.roll(expression="9000d6!>=2")
    assert caught.value.details["seq"] == game.seq == 1


def test_every_listing_is_there_and_goes_past_one_page():
    game = LocalCampaign()
    for number in range(60):
        game.set_hero(character=f"Hero {number:02}")
    assert [one.name for one in game.characters()] == [f"Hero {n:02}" for n in range(60)]
    assert len(list(game.characters(search="hero 1"))) == 10
    filled = {name for name in catalog.LISTINGS if list(getattr(game, snake_name(name))())}
    assert filled == {"characters", "tokens"}


@pytest.fixture(scope="module")
def served(engine):
    gm = Game(engine)
    gm.call("setHero", {"character": "Ylva", "bennies": 3})
    player = gm.joined("PLAYER", "Ylva")
    gm.call("setHero", OGRE)
    gm.call("traitRoll", {"by": {"character": "Ylva", "trait": "Spirit"}}, dice=[2, 3])
    return gm.export(), player.export()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_goes_on_from_an_export(served, tmp_path, encoding):
    path = tmp_path / "log.jsonl"
    path.write_bytes(b"\r\n".join(served[0]).decode().encode(encoding))
    game = LocalCampaign.from_log(path)
    assert game.character(name="Ogre").result.hero.toughness == 11
    assert game.as_player("Ylva").spend_benny(character="Ylva").seq == 5
    assert [one.name for one in LocalCampaign.from_log(path, until=1).characters()] == ["Ylva"]
    assert LocalCampaign.from_log(path.read_bytes()).seq == 4


def test_an_export_can_be_given_as_bytes_but_not_as_a_url(served):
    export = b"\n".join(served[0])
    assert LocalCampaign.from_log(export, 3).seq == 3
    with pytest.raises(TypeError, match="integer"):
        LocalCampaign.from_log(export, "3")
    with pytest.raises(ValueError, match="reads no URL"):
        LocalCampaign.from_log("http://127.0.0.1/v1/campaigns/ID")


def test_a_log_that_cannot_be_played_is_refused_with_its_cause(served):
    whole, players = served
    with pytest.raises(Refusal, match="Record 3 is about something hidden"):
        LocalCampaign.from_log(players)
    assert LocalCampaign.from_log(players, until=2).seq == 2
    with pytest.raises(Refusal, match=r"no record 9\. Its last is 4"):
        LocalCampaign.from_log(whole, until=9)
    edited = json.loads(whole[1])
    edited["header"]["changes"] = []
    for lines in ([whole[0], json.dumps(edited)], [whole[0], whole[2]], [whole[0], b"{"]):
        with pytest.raises(LogError, match="Record 1"):
            LocalCampaign.from_log(lines)
    with pytest.raises(LogError, match="empty"):
        LocalCampaign.from_log([])
