"""For the table in `views`: whom a model is about, and the fields that show only in part."""

from typing import Any

from rulekeeper.hiding.viewing import Hidden
from rulekeeper.rules.adventure.rolls import blows, opposed
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.scenes import view
from rulekeeper.rules.adventure.scenes.stored.vehicles import VEHICLES

SEEN_AT_THE_TABLE = frozenset(
    ModifierReason(reason)
    for reason in (
        *("WOUNDS", "FATIGUE", "DISTRACTED", "VULNERABLE_OPPONENT", "CONDITION", "SUPPORT"),
        *("JOKER", "CLUB", "RANGE", "VEHICLE_WOUNDS", "NUMBERS", "ARMY", "LOSSES"),
        *("PATIENT_WOUNDS", "GANG_UP", "COVER", "WILD_ATTACK", "MULTI_ACTION"),
    )
)
"""The modifiers of a hidden roller that come from no sheet."""
OF_THE_WEAPON = ("weapon", "formula", "lacks_strength", "damage_bonuses", "ammo")


def person(field: str = "name") -> Any:
    return lambda model, hidden: hidden.person(getattr(model, field))


def roller(model: Any, hidden: Hidden) -> bool:
    return hidden.person(model.roll.name)


def vehicle(model: Any, hidden: Hidden) -> bool:
    return model.name is not None and VEHICLES.at(model.name).text in hidden


def roll_in_part(whole: TraitRoll, shown: TraitRoll, hidden: Hidden) -> dict[str, Any]:
    """The total less the dice would tell the modifiers, so it goes with them."""
    if hidden.person(whole.name):
        return {"modifiers": tuple(m for m in whole.modifiers if m.reason in SEEN_AT_THE_TABLE)}
    if not hidden.drives(whole.name):
        return {}
    others = (m for m in whole.modifiers if m.reason is not ModifierReason.HANDLING)
    return {"modifiers": tuple(others), "total": 0, "hidden": True}


def without_target(roll: TraitRoll) -> TraitRoll:
    return roll.copy_with(target=0, hidden=True)


def either_side(victim: str) -> Any:
    """A Toughness that is shown after armour piercing would tell of the attacker's weapon too."""
    return lambda model, hidden: roller(model, hidden) or hidden.person(getattr(model, victim))


def attack_in_part(victim: str) -> Any:
    """The roll was made against the victim's Parry, and the weapon is on the attacker's sheet."""

    def narrowed(whole: Any, shown: Any, hidden: Hidden) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        if not roller(whole, hidden):
            fields = {field: getattr(whole, field) for field in OF_THE_WEAPON}
        elif isinstance(shown.damage, blows.DamageTaken):
            fields["damage"] = shown.damage.copy_with(toughness=0, hidden=True)
        if hidden.person(getattr(whole, victim)):
            fields["roll"] = without_target(shown.roll)
        return fields

    return narrowed


def contest_in_part(whole: opposed.OpposedRoll, shown: Any, hidden: Hidden) -> dict[str, Any]:
    return (
        {"hidden": True}
        if shown.actor.hidden or shown.defender.hidden
        else {"margin": whole.margin}
    )


def scene_in_part(whole: view.Scene, shown: Any, hidden: Hidden) -> dict[str, Any]:
    """The moves of a hidden participant tell of their weapons and Bennies."""
    theirs = (move for move in whole.next if not hidden.person(move.actor))
    return {
        "next": tuple(
            m for m in theirs if m.procedure != "soakVehicle" or not hidden.drives(m.actor)
        )
    }
