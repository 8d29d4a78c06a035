"""The one place where trait rolls are made, so that every modifier applies everywhere alike.

A rule first gets each `Roller` ready, which does all the refusing, and only then rolls.
"""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core import names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Character, Input, Judged, Modifier, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import traits
from rulekeeper.rules.adventure.basics.actors import Actor, stored_hero
from rulekeeper.rules.adventure.basics.purposes import SOAK, Purpose
from rulekeeper.rules.adventure.basics.sheets import HEROES, HeldRoll, Hero, HeroCondition
from rulekeeper.rules.adventure.basics.traits import ModifierReason as Reason
from rulekeeper.rules.adventure.basics.traits import Modifiers, Throw, TraitDie, TraitRoll

DISTRACTED_PENALTY = -2
VULNERABLE_BONUS = 2
JOKER_BONUS = 2

TargetNumber = Annotated[int, Field(ge=1, le=100)]
Penalty = Annotated[int, Field(ge=-100, le=100)]
"""Callers write a penalty as 2 or as -2. Only its size counts."""


class OpponentInput(Input):
    """Someone who rolls at another's call: a stored `character`, or an inline `die`."""

    character: Name | None = None
    """A stored hero, whose sheet applies."""
    trait: Name | None = None
    """The attribute or skill. It may be left out where the rule names one."""
    name: Name | None = None
    """What to call an inline roller."""
    die: TraitDie | None = None
    """An inline roller's die."""
    wild_card: bool = True
    """Whether an inline roller has a wild die."""
    modifier: Judged[Modifier] = 0

    @model_validator(mode="after")
    def _stored_or_inline(self) -> Self:
        if self.character is None:
            if self.die is None and self.name is None:
                raise ValueError("Give `character` for a stored hero, or `die` to roll inline")
        elif self.die or self.name or not self.wild_card:
            raise ValueError("With `character`, leave out `name`, `die` and `wildCard`")
        return self

    @property
    def who(self) -> str | None:
        return self.character or self.name


class RollerInput(OpponentInput):
    """Who rolls: a stored `character` and a `trait`, or an inline `die`."""

    character: Character | None = None
    """A stored hero, whose sheet applies and takes the consequences."""
    name: Character | None = None
    """What to call an inline roller. In a scene, the participant."""
    conviction: bool = False
    """Spend a point of Conviction for an acing d6."""


class Roller:
    """Someone with a die in hand."""

    __slots__ = ("_convinced", "_own", "_resisting", "actor", "die", "scene", "trait", "wild_card")

    def __init__(
        self, actor: Actor, by: OpponentInput, trait: str | None, scene: str | None, path: str
    ) -> None:
        self.actor, self.trait, self.scene = actor, trait, scene
        self._resisting = not isinstance(by, RollerInput)
        self._convinced = isinstance(by, RollerInput) and by.conviction
        self._own = {Reason.GIVEN: by.modifier}
        if by.die:
            self.die, self.wild_card = by.die, by.wild_card and actor.standing.wild_card
        elif not (hero := actor.hero):
            hint = "Give the `die` of an inline roller, or name a stored hero as `character`."
            if by.character:
                hint = f'"{actor.name}" has no stored sheet here. Give `name` and `die` instead.'
            raise bad_input(f"{path}.die", hint)
        elif trait is None:
            raise bad_input(f"{path}.trait", f"Say which trait {hero.name} rolls.")
        else:
            self.die, self.wild_card = self._look_up(hero, trait), hero.wild_card

    def _look_up(self, hero: Hero, trait: str) -> int:
        if known := hero.trait(trait):
            self.trait, self._own[Reason.TRAIT] = known.name, known.bonus
            return known.die
        if not any(names.same(trait, attribute) for attribute in traits.ATTRIBUTES):
            self._own[Reason.UNTRAINED] = traits.UNTRAINED_PENALTY
        return traits.UNTRAINED_DIE

    def ready(self, purpose: Purpose) -> Self:
        """Refuse one who cannot make this roll now, and take what it costs."""
        sheet = self.actor.standing
        if sheet.incapacitated and purpose.procedure != SOAK.procedure:
            raise incapacitated(self.actor)
        if held := self.actor.held_roll:
            self._match(held, purpose)
            self._convinced &= held.conviction_total is None
        elif sheet.fresh_wounds and not self._resisting and purpose.procedure != SOAK.procedure:
            self.actor.change(fresh_wounds=None)
        if self._convinced:
            self.actor.spend(conviction=1)
        return self

    def _match(self, held: HeldRoll, purpose: Purpose) -> None:
        same_trait = names.same(held.trait, self.trait or held.trait)
        if not (same_trait and held.serves(purpose.procedure, self.scene)):
            raise roll_held(self.actor, held)

    def modifiers(self) -> dict[Reason, int]:
        """What the roller brings to any roll."""
        sheet, found = self.actor.standing, dict(self._own)
        if sheet.wounds or sheet.fatigue or sheet.support:
            found[Reason.WOUNDS], found[Reason.FATIGUE] = -sheet.wounds, -sheet.fatigue
            found[Reason.SUPPORT] = sheet.support
        if HeroCondition.DISTRACTED in sheet.conditions:
            found[Reason.DISTRACTED] = DISTRACTED_PENALTY
        if sheet.jokers and (self.scene is None or self.scene in sheet.jokers):
            found[Reason.JOKER] = JOKER_BONUS
        return found

    def throw(self, dice: Dice) -> Throw:
        """The held dice or new ones, and the die of any Conviction."""
        name = self.actor.name
        if held := self.actor.held_roll:
            thrown = held.throw
            self.actor.change(held_roll=None)
        else:
            thrown = traits.throw(dice, self.die, self.wild_card, name)
        if self._convinced:
            self._convinced = False
            bonus = traits.ace(dice, traits.CONVICTION_DIE, "Conviction")
            return thrown._replace(conviction=bonus)
        return thrown

    def roll(
        self, dice: Dice, situation: Modifiers | None = None, target: int = traits.TARGET
    ) -> TraitRoll:
        """Make the roll, which uses up any support."""
        roll = self.score(self.throw(dice), situation, target)
        sheet = self.actor.standing
        if sheet.support or sheet.helpers:
            self.actor.change(support=0, helpers=())
        return roll

    def score(
        self, thrown: Throw, situation: Modifiers | None, target: int, held_for: str | None = None
    ) -> TraitRoll:
        modifiers = self.modifiers()
        modifiers.update(situation or ())
        total = thrown.best + (thrown.conviction or 0) + sum(modifiers.values())
        outcome, raises = traits.judge(total, target, thrown.critical)
        return TraitRoll(
            name=self.actor.name,
            trait=self.trait,
            die=self.die,
            trait_total=thrown.trait,
            wild_total=thrown.wild,
            conviction_total=thrown.conviction,
            modifiers=tuple([traits.modifier(r, v) for r, v in modifiers.items() if v]),
            total=total,
            target=target,
            outcome=outcome,
            raises=raises,
            held_for=held_for,
        )


def incapacitated(actor: Actor) -> Refusal:
    who = actor.name or "The roller"
    return Refusal("INCAPACITATED", f"{who} is incapacitated. The GM can call recover.")


def roll_held(actor: Actor, held: HeldRoll) -> Refusal:
    where = f' in "{held.scene}"' if held.scene else ""
    return Refusal(
        "ROLL_HELD",
        f"{actor.name} holds a {held.trait} roll for {held.procedure}{where}, and makes no other "
        "until it is used. The GM can discardHeldRoll.",
    )


def actor_of(state: State, by: OpponentInput) -> Actor:
    if by.character:
        return stored_hero(state, by.character)
    return Actor(state, by.name, None, by.wild_card)


def equip(
    actor: Actor,
    by: OpponentInput,
    purpose: Purpose,
    scene: str | None = None,
    path: str = "input.by",
) -> Roller:
    """Find the die. Where the caller names no trait, a held roll or the rule does."""
    asked = by.trait
    if asked is None and len(purpose.only) != 1 and (held := actor.held_roll):
        asked = held.trait if held.serves(purpose.procedure, scene) else None
    return Roller(actor, by, purpose.trait(asked, path), scene, path)


def guard_sheet(state: State, by: OpponentInput, name: str | None) -> None:
    """A player cannot roll inline in place of a stored sheet."""
    if by.die and name and not state.is_gm and (hero := state.get(HEROES.at(name))):
        message = f"{hero.name} has a stored sheet: give `character` and `trait`, not `die`."
        raise Refusal("FORBIDDEN", message)


def roller(state: State, by: OpponentInput, purpose: Purpose, path: str = "input.by") -> Roller:
    """A roller outside any scene, ready to roll."""
    guard_sheet(state, by, by.name)
    return equip(actor_of(state, by), by, purpose, None, path).ready(purpose)


def facing(opponent: Actor) -> dict[Reason, int]:
    """What an opponent's state gives to a roll against them."""
    vulnerable = HeroCondition.VULNERABLE in opponent.standing.conditions
    return {Reason.VULNERABLE_OPPONENT: VULNERABLE_BONUS * vulnerable}


def distinct(people: Iterable[str | None], path: str) -> None:
    seen: set[str] = set()
    for name in filter(None, people):
        if names.fold(name) in seen:
            raise bad_input(path, f'"{name}" is named twice. Give each a name of their own.')
        seen.add(names.fold(name))
