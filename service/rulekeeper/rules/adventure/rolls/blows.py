"""Damage against Toughness, and the Wounds that a soak roll cancels."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from rulekeeper import notation
from rulekeeper.core import limits
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import Notation, join, sentences, tr, trc, trn
from rulekeeper.core.model import Hideable, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters import effects
from rulekeeper.rules.adventure.characters.actors import UNHARMED, Actor
from rulekeeper.rules.adventure.characters.status import (
    SHAKEN,
    FreshWounds,
    HeroStanding,
)
from rulekeeper.rules.adventure.characters.trait_dice import LARGEST_DIE, UNTRAINED_DIE
from rulekeeper.rules.adventure.characters.trait_names import STRENGTH
from rulekeeper.rules.adventure.rolls import trait_rolls
from rulekeeper.rules.adventure.rolls.trait_rolls import TraitRoll
from rulekeeper.rules.options import options

WOUND_CAP = 4
MOST_DAMAGE = 1_000
"""Before aces, which then cannot take a total anywhere near 32 bits."""


def _within_reason(text: str) -> str:
    expression = notation.parse(text)
    if max(expression.highest, -expression.lowest) > MOST_DAMAGE:
        raise ValueError(
            tr("Damage is at most {most:,} before aces, which come by themselves", most=MOST_DAMAGE)
        )
    return text


Damage = Annotated[notation.Formula, AfterValidator(_within_reason)]


_STRENGTH_DIE = re.compile(r"(\[[^\]]*\])|@?\b(?:str|sty|erő)\b", re.IGNORECASE)
"""The first group skips labels, which are the user's own text."""


@lru_cache(maxsize=1024)
def uses_strength(formula: str) -> bool:
    return with_strength(formula, LARGEST_DIE) != formula


def with_strength(formula: str, die: int, bonus: int = 0) -> str:
    """A damage formula with a die in the place of `Str`, or of `Sty` or `Erő`."""
    term = f"(d{die}{bonus:+})" if bonus else f"d{die}"
    return _STRENGTH_DIE.sub(lambda found: found[1] or term, formula)


def damage_text(formula: str) -> str:
    """A weapon's damage for a sentence, in which each language has its own word for `Str`."""
    parts, start = [], 0
    for found in _STRENGTH_DIE.finditer(formula):
        if found[0].lower() == "str":
            # Translators: use a word that damage can be typed with: Str, Sty or Erő.
            strength = trc("the Strength die in damage", "Str")
            parts += [Notation(formula[start : found.start()]), strength]
            start = found.end()
    return join("", (*parts, Notation(formula[start:])))


def with_own_strength(formula: str, actor: Actor) -> str:
    """`with_strength` for a stored hero. Without Strength on the sheet, it is a d4."""
    held = actor.hero.trait(STRENGTH, actor.state) if actor.hero else None
    die, bonus = (held.die, held.bonus) if held else (UNTRAINED_DIE, 0)
    formula = with_strength(formula, die, bonus)
    if bonus:  # Without a bonus, the formula was checked when it was given.
        try:
            _within_reason(notation.check_formula(formula))
        except ValueError as error:
            raise bad_input("input", error.args[0]) from None
    return formula


def _valid_with_strength(text: str) -> str:
    for die in (UNTRAINED_DIE, LARGEST_DIE):
        _within_reason(notation.check_formula(with_strength(text, die)))
    # Foundry writes the die as `@str`.
    return _STRENGTH_DIE.sub(lambda found: "Str" if found[0][0] == "@" else found[0], text)


WeaponDamage = Annotated[
    str,
    Field(min_length=1, max_length=limits.NAME_LENGTH),
    AfterValidator(_valid_with_strength),
]
"""`Damage` in which `Str` may stand for the attacker's Strength die."""


class DamageTaken(Result, Hideable):
    """What a blow did."""

    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: tuple[str, ...] = ()
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool = False
    """The option `woundCap` lessened the Wounds."""

    def chat_text(self) -> str:
        return self.harm_text(brief=False)

    def harm_text(self, *, brief: bool) -> str:
        """A `brief` line follows one that has named the victim, and says nothing twice."""
        if self.hidden:
            dealt = tr("{total} damage.", total=self.total)
            return sentences(dealt, standing_line(self.name, self.standing))
        blow = {"total": self.total, "toughness": self.toughness}
        if self.total < self.toughness:
            return tr("{total} damage against Toughness {toughness}: no effect.", **blow)
        harm = wounds_message(self.wounds) if self.wounds else SHAKEN.name
        standing: str | None = standing_line(self.name, self.standing)
        if self.incapacitated and not self.standing.wild_card:
            # An Extra falls at the first Wound too many, so the others would only mislead.
            name = trait_rolls.name_or_someone(self.name)
            harm, standing = tr("{name} is incapacitated", name=name), None
        elif brief and self.standing.summary() == harm:
            standing = None
        return sentences(
            tr("{total} damage against Toughness {toughness}: {harm}.", harm=harm, **blow),
            cap_line() if self.capped else None,
            standing,
            None if self.wounds or brief else SHAKEN.explanation,
            *map(ability_line, self.abilities),
        )


def cap_line() -> str:
    return tr("One blow deals at most {most} Wounds.", most=WOUND_CAP)


def is_capped(state: State, wounds: int) -> bool:
    return wounds > WOUND_CAP and options(state).wound_cap


def ability_line(name: str) -> str:
    effect = effects.ABILITIES[effects.code_of(name)]
    return join(": ", (effect.name, effect.explanation))


def damage_line(formula: str | None) -> str | None:
    """Where a blow's total came from. A plain number needs no telling."""
    if formula is None or formula.isdecimal():
        return None
    return tr("The damage is {dice}.", dice=Notation(formula))


def wounds_message(count: int) -> str:
    return trn("{count} Wound", "{count} Wounds", count)


def standing_line(name: str | None, standing: HeroStanding) -> str:
    """Such as "Ylva: Wounds 1, Shaken." """
    if name is None:
        return tr("Now: {standing}.", standing=standing.summary())
    return join("", (name, ": ", standing.summary(), "."))


class Harm(NamedTuple):
    wounds: int
    capped: bool
    helped: list[effects.Effect]
    """The abilities that lessened it."""


def harm_of(actor: Actor, total: int, toughness: int) -> Harm:
    """Reaching Toughness shakes, or wounds one who is Shaken. Each raise is a Wound instead."""
    sheet, wounds, helped = actor.standing, trait_rolls.raises_over(total, toughness), []
    if total >= toughness and sheet.shaken and not wounds:
        helped = [effect for effect in sheet.effects if effect.shaken_again_is_no_wound]
        wounds = 0 if helped else 1
    capped = is_capped(actor.state, wounds)
    return Harm(WOUND_CAP if capped else wounds, capped, helped)


def strike(actor: Actor, total: int, toughness: int) -> DamageTaken:
    wounds, capped, helped = harm_of(actor, total, toughness)
    if total >= toughness:
        actor.change(shaken=True)
    if wounds:
        actor.wound(wounds, soakable=True)
        helped = _keeping_up(actor.standing)
    sheet = actor.standing
    return DamageTaken.unchecked(
        name=actor.name,
        total=total,
        toughness=toughness,
        shaken=sheet.shaken,
        wounds=wounds,
        incapacitated=sheet.incapacitated,
        standing=sheet,
        abilities=effects.names_of(helped),
        capped=capped,
    )


def _keeping_up(sheet: HeroStanding) -> list[effects.Effect]:
    """The abilities without which these Wounds would have felled someone."""
    usual = UNHARMED[sheet.wild_card].bears
    if not usual < sheet.wounds <= sheet.bears:
        return []
    return [
        effect
        for effect in sheet.effects
        if (effect.wild_card_bears if sheet.wild_card else effect.extra_bears) == sheet.bears
    ]


def roll_damage(formula: str, dice: Dice, *, acing: bool = True) -> int:
    return max(0, notation.total(formula, dice, trc("draw", "damage"), acing=acing))


def cancelled(roll: TraitRoll, fresh: FreshWounds) -> int:
    """The success and each raise cancel one Wound."""
    return min(fresh.count, roll.outcome.succeeded + roll.raises)


def nothing_to_soak(name: str) -> Refusal:
    message = tr(
        "{name} has no fresh Wounds. A blow is soaked once, before the next roll.", name=name
    )
    return Refusal("NOTHING_TO_SOAK", message)
