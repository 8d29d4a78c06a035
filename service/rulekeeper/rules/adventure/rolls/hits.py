"""What follows a hit, in a fight or a chase: its damage, and the armour that it meets."""

from collections.abc import Iterable
from typing import NamedTuple

from rulekeeper.core.dice import Dice
from rulekeeper.core.messages import listed, tr, trc
from rulekeeper.core.model import Model
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.sheets import HeroWeapon
from rulekeeper.rules.adventure.characters.stand_ins import Profile
from rulekeeper.rules.adventure.characters.trait_dice import DamageThrow
from rulekeeper.rules.adventure.rolls import trait_rolls
from rulekeeper.rules.adventure.rolls.blows import roll_damage
from rulekeeper.rules.adventure.rolls.rollers import Roller
from rulekeeper.rules.adventure.rolls.trait_rolls import (
    ModifierReason,
    Modifiers,
    TraitModifier,
    TraitRoll,
)

RAISE_DIE = 6


class DamageBonuses(Model):
    """What was added to the damage dice of a hit."""

    modifiers: tuple[TraitModifier, ...] = ()
    """For a Joker, a wild attack, or the caller's `damageModifier`."""
    conviction: int | None = None
    """The acing d6 of Conviction."""

    @property
    def total(self) -> int:
        return sum(each.value for each in self.modifiers) + (self.conviction or 0)

    def chat_text(self) -> str:
        conviction = tr("Conviction {total}", total=self.conviction) if self.conviction else None
        return listed((*(each.chat_text() for each in self.modifiers), conviction))


class Hit(NamedTuple):
    thrown: DamageThrow
    bonuses: DamageBonuses

    @property
    def total(self) -> int:
        return max(0, self.thrown.total + self.bonuses.total)


def roll_hit(
    attacker: Roller, roll: TraitRoll, formula: str, dice: Dice, added: Modifiers, *, raised: bool
) -> Hit:
    """The weapon's dice, then the d6 of a raise, and last that of Conviction."""

    def throw() -> DamageThrow:
        weapon, label = roll_damage(formula, dice), trc("draw", "damage for the raise")
        return DamageThrow(weapon, trait_rolls.ace(dice, RAISE_DIE, label) if raised else 0)

    thrown, conviction = attacker.roll_damage(throw), None
    if roll.conviction_total:
        label = trc("draw", "damage for Conviction")
        conviction = trait_rolls.ace(dice, trait_rolls.CONVICTION_DIE, label)
    modifiers = damage_modifiers(roll.modifiers, added)
    return Hit(thrown, DamageBonuses.unchecked(modifiers=modifiers, conviction=conviction))


def damage_modifiers(
    to_hit: Iterable[TraitModifier], added: Modifiers
) -> tuple[TraitModifier, ...]:
    """Of the modifiers of the roll to hit, only a Joker counts for the damage too."""
    joker = (each for each in to_hit if each.reason is ModifierReason.JOKER)
    given = (trait_rolls.modifier(reason, value) for reason, value in added.items() if value)
    return (*joker, *given)


class Protection(NamedTuple):
    """What a target has against one weapon."""

    toughness: int
    """With the armour that the weapon does not pierce."""
    pierced: int
    piercing_unused: bool


def protection(victim: Actor, inline: Profile, weapon: HeroWeapon | None) -> Protection:
    """`inline` has the numbers of a victim who has no sheet."""
    hero, piercing = victim.hero, weapon.armour_piercing if weapon else 0
    armour = hero.armour if hero else inline.armour
    whole = hero.toughness + hero.armour if hero else inline.usual_toughness
    pierced = min(piercing, armour or 0)
    return Protection(whole - pierced, pierced, piercing > 0 and armour is None)


def piercing_line(pierced: int, unused: bool) -> str | None:
    if unused:
        return tr("Armour piercing is not used, since the target's armour is not known.")
    return tr("Armour piercing takes {points} off Toughness.", points=pierced) if pierced else None
