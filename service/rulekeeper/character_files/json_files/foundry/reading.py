"""A draft of one actor."""

from rulekeeper.character_files import weapons
from rulekeeper.character_files.draft import Draft
from rulekeeper.character_files.json_files import items
from rulekeeper.character_files.json_files.foundry import defences
from rulekeeper.character_files.json_files.foundry.documents import is_actor, system_of, type_of
from rulekeeper.character_files.json_files.foundry.effects import Effects
from rulekeeper.character_files.json_files.values import Fields, UnreadableCharacter
from rulekeeper.core.messages import tr
from rulekeeper.rules.adventure.characters.status import WILD_CARD_BEARS
from rulekeeper.rules.adventure.characters.trait_dice import LARGEST_DIE
from rulekeeper.rules.adventure.characters.trait_names import ATTRIBUTES

ABILITY_TYPES = ("edge", "hindrance", "ability")
LISTED_UNDER = {"ancestry": "Ancestry", "power": "Powers", "action": "Actions"}
"""The lists in the description. Any other item is gear."""


def read(actor: Fields, draft: Draft) -> None:
    if not is_actor(actor):
        raise UnreadableCharacter(tr("It has no attribute dice, so it is not a character."))
    system, effects = system_of(actor), Effects(actor)
    draft.player = type_of(actor) == "character"
    draft.wild_card = system.flag("wildcard") or (draft.player and system.get("wildcard") is None)
    draft.external_id = actor.text("_id") or _exported_id(actor) or None
    for attribute in ATTRIBUTES:
        path = f"attributes.{attribute.lower()}.die"
        _add_trait(
            draft, attribute, system.part(path), effects, (f"{path}.sides", f"{path}.modifier")
        )
    for path in ("details.biography.value", "details.biography", "details.appearance"):
        draft.keep(system.prose(path))
    _read_items(draft, actor.each("items"), effects)
    _read_numbers(draft, system, effects)
    _read_max_wounds(draft, system, effects)
    _read_initiative(draft, system)
    defences.read_toughness(draft, actor, effects)
    defences.read_parry(draft, actor, effects)
    _keep_special_abilities(draft, actor.each("items"))
    effects.warn_of_the_rest(draft)


def _exported_id(actor: Fields) -> str:
    """An exported actor has lost its `_id`. From version 13 it says what that was."""
    return actor.text("_stats.exportSource.uuid").rpartition(".")[2]


def _add_trait(
    draft: Draft, name: str, die: Fields, effects: Effects, keys: tuple[str, str]
) -> None:
    """`keys` are those of effects on its sides and its bonus. Each step above a d12 is +1."""
    if sides := die.number("sides"):
        sides = effects.changed(sides, keys[0])
        bonus = effects.changed(die.number("modifier") or 0, keys[1])
        draft.add_trait(name, min(sides, LARGEST_DIE), bonus + max(0, sides - LARGEST_DIE) // 2)
    elif name not in ATTRIBUTES:
        draft.keep_unread(name)


def _read_items(draft: Draft, owned: list[Fields], effects: Effects) -> None:
    others: dict[str, list[str]] = {label: [] for label in (*LISTED_UNDER.values(), "Gear")}
    for item in sorted(owned, key=lambda item: type_of(item) != "skill"):
        kind, name, system = type_of(item), item.text("name"), system_of(item)
        if not name:
            draft.warn(tr("An item with no name was left out."))
        elif kind == "skill":
            keys = f"@Skill{{{name}}}[die.sides]", f"@Skill{{{name}}}[die.modifier]"
            _add_trait(draft, name, system.part("die"), effects, keys)
        elif kind in ABILITY_TYPES:
            items.add_ability(draft, name)
        elif kind != "weapon" or not _add_weapon(draft, name, system):
            others[LISTED_UNDER.get(kind, "Gear")].append(name)
    for label, kept in others.items():
        items.keep_list(draft, label, kept)


def _keep_special_abilities(draft: Draft, owned: list[Fields]) -> None:
    """Their text comes last, since it is what a full description can best lose."""
    for item in owned:
        name = item.text("name")
        if type_of(item) == "ability" and name:
            items.check_ability(draft, name)
            if said := system_of(item).prose("description"):
                draft.keep(said if said.startswith(name) else f"{name}: {said}")


def _add_weapon(draft: Draft, name: str, system: Fields) -> bool:
    skill = system.text("actions.trait") or system.text("actions.skill")
    bonus = system.text("actions.dmgMod").lstrip("+")
    damage = system.text("damage")
    if bonus.strip("0") and (found := weapons.described(name, damage, is_damage=True)):
        added = bonus if bonus.startswith("-") else f"+{bonus}"
        damage = f"{found.damage}{added}; {found.notes_text()}"
    for path in ("actions.traitMod", "actions.skillMod", "trademark"):
        items.warn_of_bonus_to_hit(draft, name, system.text(path))
    return items.add_weapon(draft, name, damage, skill, system)


def _read_numbers(draft: Draft, system: Fields, effects: Effects) -> None:
    ground = system.number("pace.ground")
    if (pace := system.number("stats.speed.value") if ground is None else ground) is not None:
        draft.pace = effects.changed(pace, "stats.speed.value", "pace", "pace.ground")
    draft.size = effects.changed(system.number("stats.size") or 0, "stats.size")
    draft.ignored_wounds = system.number("wounds.ignored") or None
    if draft.wild_card:
        most = system.number("bennies.max")
        draft.bennies = (
            system.number("bennies.value") if most is None else effects.changed(most, "bennies.max")
        )


def _read_max_wounds(draft: Draft, system: Fields, effects: Effects) -> None:
    """Effects, such as that of being Huge, count from the none that an Extra bears."""
    stored = system.number("wounds.max")
    items.set_max_wounds(draft, stored)
    effects.leave_to_the_rules("wounds.max")
    before = (stored or WILD_CARD_BEARS) if draft.wild_card else 0
    if (after := effects.changed(before, "wounds.max")) != before:
        draft.max_wounds = after


def _read_initiative(draft: Draft, system: Fields) -> None:
    for flag, ability in (
        ("hasLevelHeaded", "Level Headed"),
        ("hasImpLevelHeaded", "Improved Level Headed"),
        ("hasQuick", "Quick"),
        ("hasHesitant", "Hesitant"),
    ):
        if system.flag(f"initiative.{flag}"):
            draft.add_ability(ability)
