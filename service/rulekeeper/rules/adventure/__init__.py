"""The adventure toolkit: scene rules in the style of Savage Worlds, and the rolls beneath them."""

from rulekeeper.core.procedure import Listing, Sheet, System, mutation, query
from rulekeeper.core.roles import Role
from rulekeeper.rules.adventure import (
    afflictions,
    bennies,
    damage,
    encounters,
    exposure,
    fear,
    fear_table,
    hazards,
    heroes,
    holding,
    journeys,
    notes,
    odds,
    own_names,
    renaming,
    rolls,
    set_hero,
)
from rulekeeper.rules.adventure.benny_offers import with_benny_offers
from rulekeeper.rules.adventure.scene_systems import BATTLES, CHASES, CONFLICTS, SCENES, TASKS

GM, PLAYER = Role.GM, Role.PLAYER

_YLVA = {"character": "Ylva"}
_D8 = {"by": {"die": 8}}
_TRAITS = [{"name": name, "die": 8} for name in ("Spirit", "Vigor", "Driving", "Repair")]
_OWN_NAME = {"name": "Stamina", "trait": "Vigor"}
_FEAR_ROWS = [{"atLeast": 1, "effect": "SHAKEN"}, {"atLeast": 15, "effect": "SCAR"}]

ROLLS = System(
    "Adventure rolls",
    (
        mutation(set_hero.set_hero, GM, example={**_YLVA, "traits": _TRAITS}),
        mutation(own_names.set_trait_names, GM, example={"names": [_OWN_NAME]}, heavy=True),
        query(own_names.trait_names, example={}),
        mutation(heroes.award, GM, example={**_YLVA, "bennies": 1}),
        mutation(heroes.recover, GM, example={**_YLVA, "wounds": 1}),
        mutation(heroes.set_condition, GM, example={**_YLVA, "condition": "DISTRACTED"}),
        mutation(notes.remove_hero_note, GM, example={**_YLVA, "seq": 7}),
        mutation(rolls.trait_roll, PLAYER, example=_D8),
        mutation(bennies.spend_benny, PLAYER, example=_YLVA, heavy=True),
        mutation(holding.discard_held_roll, GM, example=_YLVA, heavy=True),
        mutation(rolls.opposed_roll, PLAYER, example={**_D8, "against": {"die": 6}}),
        mutation(rolls.support_roll, PLAYER, example=_D8, heavy=True),
        mutation(damage.damage_roll, PLAYER, example={"damage": "2d6+1", "toughness": 6}),
        mutation(damage.soak, PLAYER, example={**_D8, "wounds": 2}, heavy=True),
        mutation(damage.shake_off, PLAYER, example=_D8, heavy=True),
        query(odds.trait_odds, example=_D8, heavy=True),
    ),
    sheets=(Sheet("hero", notes.HeroSheet, notes.sheet),),
    listings=(Listing("notes", notes.NOTES, notes.HeroNote, searched=("character", "subject")),),
    rename_character=renaming.rename_character,
    delete_character=renaming.delete_character,
)

FEAR = System(
    "Fear",
    (
        mutation(fear.fear_check, PLAYER, example={**_D8, "penalty": -2}, heavy=True),
        mutation(
            fear.harden_against_fear,
            PLAYER,
            example={"by": _YLVA, "threat": "ghouls", "victory": "the crypt"},
        ),
        mutation(fear_table.set_fear_table, GM, example={"rows": _FEAR_ROWS}),
        query(fear_table.fear_table, example={}),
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
        mutation(afflictions.resist_affliction, PLAYER, example={**_D8, "penalty": -2}),
        mutation(afflictions.relieve_hazard, PLAYER, example={**_YLVA, "hazard": "COLD"}),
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

DECLARED = (ROLLS, SCENES, CHASES, TASKS, FEAR, HAZARDS, CONFLICTS, BATTLES, SHORT_SCENES)
SYSTEMS = tuple(map(with_benny_offers, DECLARED))
