"""What an attacker strikes with: a weapon from their sheet, a given damage, or bare hands."""

from collections.abc import Collection

from rulekeeper.core import names
from rulekeeper.core.errors import Refusal, bad_input, suggestion
from rulekeeper.core.messages import sentences, tr
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.ammo import load_of
from rulekeeper.rules.adventure.characters.sheets import HeroWeapon
from rulekeeper.rules.adventure.characters.trait_names import (
    FIGHTING,
    SHOOTING,
    STRENGTH,
    same_trait,
)
from rulekeeper.rules.adventure.rolls import blows
from rulekeeper.rules.adventure.rolls.one_try import limited_to_one_try
from rulekeeper.rules.adventure.rolls.purposes import ChaseSkill
from rulekeeper.rules.adventure.rolls.rollers import Roller

BARE_HANDS = "Str"
SKILLS_AT_ARMS = (SHOOTING, FIGHTING, ChaseSkill.ATHLETICS.trait)
"""What one who has no weapon on their sheet may attack with in a chase."""


def choose_weapon(
    actor: Actor,
    asked: str | None,
    damage: str | None,
    *,
    ranged: bool,
    fired: Collection[str] = (),
) -> HeroWeapon | None:
    """None for a given damage. Otherwise the one named, or the first that suits the attack.

    Those that were `fired` this round need no more ammo.
    """
    if damage:
        if asked:
            raise bad_input("input.weapon", tr("Give either `weapon` or `damage`."))
        return None
    weapons = actor.hero.weapons if actor.hero else ()
    if asked is None:
        suited = [weapon for weapon in weapons if _is_for_melee(actor, weapon) != ranged]
        unmarked = [] if ranged else [w for w in weapons if not (w.skill or is_ranged(actor, w))]
        loaded = (weapon for weapon in suited + unmarked if can_fire(actor, weapon, fired))
        # In melee there are bare hands. At range an empty weapon is chosen, to be refused as such.
        return next(loaded, suited[0] if ranged and suited else None)
    weapon = next((weapon for weapon in weapons if names.same(weapon.name, asked)), None)
    if weapon is None:
        message = tr('{name} has no weapon called "{weapon}".', name=actor.name, weapon=asked)
        hint = suggestion(asked, (weapon.name for weapon in weapons))
        raise Refusal(
            "NOT_FOUND",
            sentences(message, hint),
            remedy="setHero",
            remedy_input={"character": actor.name},
        )
    unfit = ranged and _is_for_melee(actor, weapon) and not weapon.ranges
    if unfit and limited_to_one_try(actor.state):
        actor.state.judged_by_gm(
            tr('Only the GM can allow "{weapon}" at range.', weapon=weapon.name)
        )
    return weapon


def can_fire(actor: Actor, weapon: HeroWeapon, fired: Collection[str]) -> bool:
    return not weapon.uses_ammo or weapon.name in fired or load_of(actor, weapon.name).ammo > 0


def is_ranged(actor: Actor, weapon: HeroWeapon) -> bool:
    """The sheet says that it is not for melee, so it needs no `range` to be shot or thrown."""
    if weapon.skill and not same_trait(weapon.skill, FIGHTING, actor.state):
        return True
    return bool(weapon.ranges) and not blows.uses_strength(weapon.damage)


def fit_for_range(actor: Actor) -> list[HeroWeapon]:
    weapons = actor.hero.weapons if actor.hero else ()
    return [weapon for weapon in weapons if not _is_for_melee(actor, weapon)]


def skill_at_range(weapon: HeroWeapon | None) -> str:
    return (weapon and weapon.skill) or SHOOTING


def ranged_skills(actor: Actor) -> tuple[str, ...]:
    """The skills with which a hero's weapons are used at range."""
    return tuple(dict.fromkeys(map(skill_at_range, fit_for_range(actor))))


def _is_for_melee(actor: Actor, weapon: HeroWeapon) -> bool:
    marked = bool(weapon.skill) or blows.uses_strength(weapon.damage)
    return marked and not is_ranged(actor, weapon)


def damage_formula(damage: str, attacker: Roller) -> str:
    """An inline attacker's one die also serves as their Strength."""
    if attacker.actor.hero:
        return blows.with_own_strength(damage, attacker.actor)
    return blows.with_strength(damage, attacker.die)


def lacks_strength(damage: str, attacker: Actor) -> bool:
    """The damage asks for the Strength of a hero whose sheet has none, so a d4 stands in."""
    hero = attacker.hero
    return bool(hero and blows.uses_strength(damage) and not hero.trait(STRENGTH, attacker.state))
