"""Toughness, armour and Parry: as they were typed, or else as Foundry works them out."""

import re

from rulekeeper.character_files.draft import Draft
from rulekeeper.character_files.json_files.foundry.documents import OFF_HAND, held, system_of
from rulekeeper.character_files.json_files.foundry.effects import Effects
from rulekeeper.character_files.json_files.values import Fields
from rulekeeper.rules.adventure.characters.sheets import BASE_DEFENCE
from rulekeeper.rules.adventure.characters.trait_dice import LARGEST_DIE
from rulekeeper.rules.adventure.characters.trait_names import FIGHTING, VIGOR

_AS_PRINTED = re.compile(r"(\d{1,4}) ?\((\d{1,4})\)")


def read_toughness(draft: Draft, actor: Fields, effects: Effects) -> None:
    """A typed total often includes its effects already, so it is taken as it is."""
    system = system_of(actor)
    stored = system.part("stats.toughness")
    if not system.flag("details.autoCalcToughness") and (typed := _typed_toughness(stored)):
        draft.set_total_toughness(*typed)
        return
    worn = [item for item in held(actor, "armor", OFF_HAND) if item.flag("locations.torso")]
    draft.armour = effects.changed(_armour(worn), "stats.toughness.armor")
    if trait := draft.trait(system.text("details.toughnessTrait") or VIGOR):
        half = trait.die // 2 + max(0, trait.bonus) // 2
        added = draft.size + (stored.number("modifier") or 0) + _total(worn, "toughness")
        draft.toughness = max(
            1, effects.changed(BASE_DEFENCE + half + added, "stats.toughness.value")
        )


def _typed_toughness(stored: Fields) -> tuple[int, int] | None:
    """The total and the armour. Older sheets took any text, such as `14(4)`."""
    if printed := _AS_PRINTED.fullmatch(stored.text("value")):
        return int(printed[1]), int(printed[2])
    total = stored.number("value")
    return (total, stored.number("armor") or 0) if total else None


def _armour(worn: list[Fields]) -> int:
    """All natural armour, the best layer that is worn, and half of the next."""
    natural = [item for item in worn if item.flag("isNaturalArmor")]
    layers = (item.number("armor") or 0 for item in worn if not item.flag("isNaturalArmor"))
    best, second, *_ = *sorted(layers, reverse=True), 0, 0
    return _total(natural, "armor") + best + second // 2


def read_parry(draft: Draft, actor: Fields, effects: Effects) -> None:
    system = system_of(actor)
    stored = system.part("stats.parry")
    if not system.flag("details.autoCalcParry") and (parry := stored.number("value")):
        draft.parry = parry
        return
    _, die, bonus = draft.trait(FIGHTING) or ("", 0, 0)
    half = die // 2 + (bonus // 2 if die == LARGEST_DIE else 0)
    in_hand = _total(held(actor, "shield") + held(actor, "weapon"), "parry")
    trademark = _total(held(actor, "weapon", OFF_HAND), "trademark")
    added = in_hand + trademark + (stored.number("modifier") or 0)
    draft.parry = max(1, effects.changed(BASE_DEFENCE + half + added, "stats.parry.value"))


def _total(found: list[Fields], path: str) -> int:
    return sum(item.number(path) or 0 for item in found)
