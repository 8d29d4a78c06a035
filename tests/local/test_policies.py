"""The usual policy, choices and policies of one's own, and what an estimate says of them."""

from collections import Counter

import pytest

from rulekeeper.local import LocalCampaign, Move, Refusal
from tests.local.started import started
from tests.support.scenes import SCENE


@pytest.mark.parametrize("held_for", ["attack", "traitRoll", "supportRoll"])
def test_it_plays_on_from_a_held_roll_and_a_fire(held_for):
    game = started(LocalCampaign(seed=2))
    game.burn(character="Bo", intensity=1, flammable=True, dice=[1, 6])
    game.trait_roll(by={"character": "Ylva", "trait": "Shooting"}, hold_for={"procedure": held_for})
    made = Counter()
    game.scene_odds(
        scene=SCENE, runs=1, policy=lambda scene, usual: made.update([usual.procedure]) or usual
    )
    assert made["burn"] and made["discardHeldRoll"] == (held_for == "traitRoll")


def test_a_policy_of_ones_own_can_spend_bennies_on_rolls():
    def rerolls(scene, usual):
        offered = (move for move in scene.next if move.procedure == "spendBenny")
        return next((Move(move.procedure, move.input) for move in offered), usual)

    game = LocalCampaign(seed=1)
    game.set_options(joker_gives_bennies=False)
    game.set_hero(character="Ylva", bennies=2, traits=[{"name": "Repair", "die": 4}])
    game.start_dramatic_task(scene="Bomb", tokens=20, rounds=10, participants=["Ylva"])
    for policy, spent in ((None, 0), (rerolls, 2)):
        odds = game.scene_odds(scene="Bomb", runs=3, policy=policy).result
        assert odds.participants[0].bennies_spent == spent
    with pytest.raises(Refusal, match='Did you mean "endTurn"'):
        game.scene_odds(scene="Bomb", policy=lambda scene, usual: Move("endturn", {}))
    with pytest.raises(TypeError, match="must return a Move"):
        game.scene_odds(scene="Bomb", policy=lambda scene, usual: scene.next[0])
    with pytest.raises(RuntimeError, match="never gets past round 1"):
        game.scene_odds(scene="Bomb", policy=lambda scene, usual: ("scene", {"name": "Bomb"}))


def test_a_policy_of_ones_own_can_give_an_inline_foe_a_sheet():
    def promotes(scene, usual):
        (patrol,) = (one for one in scene.participants if one.name == "Patrol")
        sheet = {"character": "Patrol", "player": False, "wounds": 2}
        return Move("endScene", {"scene": SCENE}) if patrol.stored else Move("setHero", sheet)

    odds = started(LocalCampaign(seed=1)).scene_odds(scene=SCENE, runs=1, policy=promotes).result
    assert (odds.moves, odds.participants[2].name, odds.participants[2].wounds) == (2, "Patrol", 2)


def test_one_who_leaves_and_comes_back_without_bennies_has_spent_none():
    extra = {"name": "Patrol", "die": 6, "wildCard": False}
    moves = [
        Move("leaveScene", {"scene": SCENE, "participant": "Patrol"}),
        Move("joinScene", {"scene": SCENE, "participants": [extra]}),
        Move("endScene", {"scene": SCENE}),
    ]
    game = started(LocalCampaign(seed=1))
    odds = game.scene_odds(scene=SCENE, runs=1, policy=lambda scene, usual: moves.pop(0)).result
    assert [one.bennies_spent for one in odds.participants] == [0, 0, 0, 0]


def test_a_refused_move_says_that_it_was_simulated_and_which_it_was():
    game, aimless = started(LocalCampaign(seed=1)), {"scene": SCENE, "by": {"character": "Bo"}}
    with pytest.raises(Refusal, match=r"^A simulated attack was refused\. input\.target") as caught:
        game.scene_odds(scene=SCENE, policy=lambda scene, usual: Move("attack", aimless))
    assert caught.value.code == "BAD_INPUT" and str(aimless) in caught.value.__notes__[0]


def test_an_archer_is_said_to_be_untrained_with_a_knife_and_shoots_if_told_to():
    game, used = LocalCampaign(seed=1), set()
    arms = [
        {"name": "Knife", "damage": "Str+d4"},
        {"name": "Bow", "damage": "2d6", "ranges": [1, 2, 4]},
    ]
    game.set_hero(character="Bo", traits=[{"name": "Shooting", "die": 12}], weapons=arms)
    people = [{"name": "Bo"}, {"name": "Orc", "die": 6, "wild_card": False}]
    game.deal_initiative(scene=SCENE, participants=people, cards=["KS", "2H"])
    assert game.scene_odds(scene=SCENE, runs=1).result.warnings == ("Bo rolls Fighting untrained.",)

    def noting(scene, usual):
        used.add(usual.input.get("weapon"))
        return usual

    choices = [{"name": "Bo", "trait": "Shooting"}]
    odds = game.scene_odds(scene=SCENE, runs=1, choices=choices, policy=noting).result
    assert (used - {None}, odds.warnings) == ({"Bow"}, ())


@pytest.mark.parametrize(
    ("which", "choice", "unused"),
    [
        ("startChase", {"name": "Ylva", "trait": "Battle"}, True),
        ("startDramaticTask", {"name": "Ylva", "trait": "Battle", "weapon": "gun"}, True),
        ("startDramaticTask", {"name": "Ylva", "trait": "Battle"}, False),
        ("startDramaticTask", {"name": "Patrol", "die": 8}, False),
        ("cast", {"name": "Goblin", "weapon": "gun"}, False),
    ],
)
def test_a_choice_that_no_move_uses_is_warned_of(which, choice, unused):
    odds = started(LocalCampaign(seed=1), which).scene_odds(scene=SCENE, runs=2, choices=[choice])
    assert (f"chosen for {choice['name']} was never used" in odds.text) == unused


def test_the_line_names_the_heroes_side_and_counts_the_fallen_that_it_leaves_out():
    game = LocalCampaign(seed=1)
    game.set_hero(
        character="Ogre",
        toughness=1000,
        traits=[{"name": "Fighting", "die": 12, "bonus": 10}],
        weapons=[{"name": "Club", "damage": "2d6+50"}],
    )
    rats = {"name": "Rat", "count": 8, "die": 4, "wild_card": False}
    game.deal_initiative(scene=SCENE, participants=[{"name": "Ogre"}, rats])
    line = game.scene_odds(scene=SCENE, runs=1).text
    assert "On the heroes' side: Ogre." in line and line.endswith(" and 2 others.")


def test_choices_reach_the_moves_of_a_hero_and_of_a_group():
    game, used = started(LocalCampaign(seed=1), "cast"), set()

    def noting(scene, usual):
        if usual.procedure in ("attack", "reloadWeapon"):
            who = usual.input.get("character") or usual.input["by"].get("character")
            used.add((who, usual.input.get("weapon")))
        return usual

    choices = [{"name": "bo", "weapon": "SLING"}, {"name": "Goblin", "weapon": "gun"}]
    game.scene_odds(scene=SCENE, runs=1, choices=choices, policy=noting)
    assert {weapon for who, weapon in used if who == "Bo"} == {"sling"}


def test_a_fallen_commander_who_is_replaced_counts_as_fallen():
    game, army = LocalCampaign(seed=1), {"tokens": 1, "commander": {"die": 6}}
    game.set_hero(character="Bo", bennies=0)
    raiders = {**army, "name": "Raiders", "commander": {"character": "Bo"}}
    game.start_mass_battle(scene=SCENE, attacker=raiders, defender={**army, "name": "Militia"})
    game.damage_roll(character="Bo", damage="1d4+90")
    bo = game.scene_odds(scene=SCENE, runs=2).result.participants[0]
    assert (bo.name, bo.falls.share, bo.wounds) == ("Bo", 1, 4)


def test_a_conflict_that_is_broken_off_has_no_winner():
    def until_one_leads(scene, usual):
        return Move("endScene", {"scene": SCENE}) if scene.conflict.leader else usual

    game = LocalCampaign(seed=1)
    game.start_social_conflict(scene=SCENE, participants=["Ylva", "Bo"])
    odds = game.scene_odds(scene=SCENE, runs=3, policy=until_one_leads).result
    assert [one.winner for one in odds.outcomes if one.outcome == "ENDED"] == [None]


def test_a_fight_with_one_side_says_why_it_is_undecided():
    game = LocalCampaign(seed=1)
    game.deal_initiative(scene=SCENE, participants=[{"name": "Bo"}, {"name": "Orc"}])
    assert "on the same side" in game.scene_odds(scene=SCENE, runs=1).text
