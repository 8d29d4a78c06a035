"""The adventure toolkit: scene rules in the style of Savage Worlds, and the rolls beneath them."""

from collections.abc import Callable
from typing import Any

from rulekeeper.core.procedure import Listing, Procedure, Sheet, System, mutation, query
from rulekeeper.core.roles import Role
from rulekeeper.rules.adventure import (
    damage,
    encounters,
    exposure,
    fear,
    hazards,
    heroes,
    holding,
    journeys,
    notes,
    odds,
    rolls,
)
from rulekeeper.rules.adventure.scenes import drawing, initiative, lookup, model, turns, view
from rulekeeper.rules.adventure.scenes.battle import rules as battle
from rulekeeper.rules.adventure.scenes.chase import combat, maneuvers, start
from rulekeeper.rules.adventure.scenes.conflict import rules as conflict
from rulekeeper.rules.adventure.scenes.task import rules as task

GM, PLAYER = Role.GM, Role.PLAYER


def _scene_call(rule: Callable[..., Any], role: Role, scene: str, **example: Any) -> Procedure:
    """Its answer shows a whole scene, which for a crowd takes a while."""
    return mutation(rule, role, example={"scene": scene, **example}, heavy=True)


def _ylva(trait: str) -> dict[str, str]:
    return {"character": "Ylva", "trait": trait}


_YLVA = {"character": "Ylva"}
_D8 = {"by": {"die": 8}}
_TRAITS = [{"name": name, "die": 8} for name in ("Spirit", "Vigor", "Driving", "Repair")]
_RUNNERS = [{"name": "Ylva", "side": "QUARRY"}, {"name": "Patrol", "side": "PURSUER", "die": 6}]
_FEAR_ROWS = [{"atLeast": 1, "effect": "SHAKEN"}, {"atLeast": 15, "effect": "SCAR"}]

ROLLS = System(
    "Adventure rolls",
    (
        mutation(heroes.set_hero, GM, example={**_YLVA, "traits": _TRAITS}),
        mutation(heroes.award, GM, example={**_YLVA, "bennies": 1}),
        mutation(heroes.recover, GM, example={**_YLVA, "wounds": 1}),
        mutation(heroes.set_condition, GM, example={**_YLVA, "condition": "DISTRACTED"}),
        mutation(notes.remove_hero_note, GM, example={**_YLVA, "seq": 7}),
        mutation(rolls.trait_roll, PLAYER, example=_D8),
        mutation(holding.spend_benny, PLAYER, example=_YLVA, heavy=True),
        mutation(holding.discard_held_roll, GM, example=_YLVA, heavy=True),
        mutation(rolls.opposed_roll, PLAYER, example={**_D8, "against": {"die": 6}}),
        mutation(rolls.support_roll, PLAYER, example=_D8, heavy=True),
        mutation(damage.damage_roll, PLAYER, example={"damage": "2d6+1", "toughness": 6}),
        mutation(damage.soak, PLAYER, example={**_D8, "wounds": 2}, heavy=True),
        mutation(damage.shake_off, PLAYER, example=_D8, heavy=True),
        query(odds.trait_odds, example=_D8, heavy=True),
    ),
    sheets=(Sheet("hero", notes.HeroSheet, notes.sheet),),
    listings=(Listing("notes", notes.NOTES, notes.HeroNote),),
)

SCENES = System(
    "Scenes and initiative",
    (
        _scene_call(initiative.deal_initiative, PLAYER, "Ambush", participants=[{"name": "Ylva"}]),
        mutation(drawing.draw_cards, PLAYER, example={"count": 3}, heavy=True),
        _scene_call(turns.end_turn, PLAYER, "Ambush", **_YLVA),
        _scene_call(turns.next_round, GM, "Ambush"),
        _scene_call(turns.end_scene, GM, "Ambush"),
        query(turns.scene, example={"name": "Ambush"}, heavy=True),
    ),
    listings=(Listing("scenes", model.SCENES, view.Scene, lookup.show_stored),),
)

CHASES = System(
    "Chases",
    (
        _scene_call(start.start_chase, GM, "Harbour", participants=_RUNNERS),
        _scene_call(start.next_chase_round, GM, "Harbour"),
        _scene_call(combat.damage_vehicle, GM, "Harbour", participant="Ylva", wounds=1),
        _scene_call(maneuvers.chase_complication, PLAYER, "Harbour", by=_YLVA),
        _scene_call(maneuvers.chase_maneuver, PLAYER, "Harbour", by=_YLVA),
        _scene_call(maneuvers.chase_trick, PLAYER, "Harbour", by=_YLVA, condition="VULNERABLE"),
        _scene_call(combat.chase_attack, PLAYER, "Harbour", by=_YLVA, damage="2d6+1"),
        _scene_call(maneuvers.chase_escape, PLAYER, "Harbour", by=_YLVA),
        _scene_call(maneuvers.chase_force_stop, PLAYER, "Harbour", by={"name": "Patrol"}),
        _scene_call(combat.soak_vehicle, PLAYER, "Harbour", by=_YLVA),
    ),
)

TASKS = System(
    "Dramatic tasks",
    (
        _scene_call(task.start_dramatic_task, GM, "Bomb", difficulty="HARD", participants=["Ylva"]),
        _scene_call(task.dramatic_task_action, PLAYER, "Bomb", by=_ylva("Repair")),
        query(odds.dramatic_task_odds, example={**_D8, "difficulty": "HARD"}, heavy=True),
    ),
)

FEAR = System(
    "Fear",
    (
        mutation(fear.fear_check, PLAYER, example={**_D8, "penalty": -2}),
        mutation(
            fear.harden_against_fear,
            PLAYER,
            example={"by": _YLVA, "threat": "ghouls", "victory": "the crypt"},
        ),
        mutation(fear.set_fear_table, GM, example={"rows": _FEAR_ROWS}),
        query(fear.fear_table, example={}),
    ),
)

HAZARDS = System(
    "Hazards",
    (
        mutation(hazards.fall, PLAYER, example={"metres": 9, "toughness": 6}),
        mutation(hazards.burn, PLAYER, example={"intensity": 2, "toughness": 6}),
        mutation(hazards.shock, PLAYER, example={"voltage": "HIGH", "toughness": 6}),
        mutation(
            exposure.endure, PLAYER, example={**_D8, "hazard": "COLD", "hours": 8}, heavy=True
        ),
        mutation(exposure.resist_affliction, PLAYER, example={**_D8, "penalty": -2}),
        mutation(exposure.relieve_hazard, PLAYER, example={**_YLVA, "hazard": "COLD"}),
    ),
)

CONFLICTS = System(
    "Social conflicts",
    (
        _scene_call(conflict.start_social_conflict, GM, "Trial", participants=["Ylva", "Accuser"]),
        _scene_call(conflict.social_conflict_round, PLAYER, "Trial", by=_ylva("Persuasion")),
    ),
)

BATTLES = System(
    "Mass battles",
    (
        _scene_call(
            battle.start_mass_battle,
            GM,
            "Ford",
            attacker={"name": "Raiders", "troops": 900, "commander": {"die": 6}},
            defender={
                "name": "Militia",
                "troops": 600,
                "commander": {"die": 8},
                "heroes": ["Ylva"],
            },
        ),
        _scene_call(battle.mass_battle_round, GM, "Ford", defender={"modifier": 2}),
        _scene_call(battle.hero_mission, PLAYER, "Ford", by=_ylva("Stealth")),
    ),
)

SHORT_SCENES = System(
    "Short scenes",
    (
        mutation(encounters.quick_encounter, PLAYER, example={"actions": [_D8, _D8]}, heavy=True),
        mutation(encounters.network, PLAYER, example={**_D8, "subject": "the smugglers' route"}),
        mutation(journeys.interlude, PLAYER, example={}),
        mutation(journeys.reward_interlude, GM, example={**_YLVA, "reward": "BENNY"}),
        mutation(journeys.travel, PLAYER, example={"distance": 100, "pace": 30}, heavy=True),
    ),
)

SYSTEMS = (ROLLS, SCENES, CHASES, TASKS, FEAR, HAZARDS, CONFLICTS, BATTLES, SHORT_SCENES)
