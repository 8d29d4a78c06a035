"""The one place where trait rolls are made, so that every modifier applies everywhere alike.

A rule first gets each `Roller` ready, which does all the refusing, and only then rolls.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Self

from pydantic import Field

from rulekeeper.core import names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import join, tr, trc
from rulekeeper.core.state import State
from rulekeeper.core.titles import quoted_title
from rulekeeper.rules.adventure.characters import trait_names
from rulekeeper.rules.adventure.characters.actors import Actor, passer_by, stored_hero
from rulekeeper.rules.adventure.characters.effects import REROLL, Effect
from rulekeeper.rules.adventure.characters.sheets import HEROES, HeldRoll, Hero
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.characters.trait_dice import UNTRAINED_DIE, DamageThrow, Throw
from rulekeeper.rules.adventure.rolls import purposes, trait_rolls
from rulekeeper.rules.adventure.rolls.one_try import limited_to_one_try
from rulekeeper.rules.adventure.rolls.purposes import SOAK, Purpose
from rulekeeper.rules.adventure.rolls.roller_inputs import OpponentInput as OpponentInput
from rulekeeper.rules.adventure.rolls.roller_inputs import RollerInput as RollerInput
from rulekeeper.rules.adventure.rolls.trait_rolls import Cause, Modifiers, TraitRoll
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason as Reason

MOST_WOUND_PENALTY = 3
JOKER_BONUS = 2

TargetNumber = Annotated[int, Field(ge=1, le=100)]
Penalty = Annotated[int, Field(ge=-100, le=100)]
"""Callers write a penalty as 2 or as -2. Only its size counts."""


class RollHooks:
    """The one seam between the rules and the Bennies, which put hooks of their own on the state."""

    def held_roll_for(self, roller: "Roller", purpose: Purpose) -> HeldRoll | None:
        """The dice that a roller has already thrown for this roll, if there are any."""
        return None

    def roll(
        self, roller: "Roller", dice: Dice, situation: Modifiers | None, target: int
    ) -> TraitRoll:
        return roller.score(roller.throw(dice), situation, target)

    def damage(self, roller: "Roller", throw: Callable[[], DamageThrow]) -> DamageThrow:
        """The damage dice of a roller's hit."""
        return throw()


_NO_HOOKS = RollHooks()


class Roller:
    """Someone with a die in hand."""

    def __init__(
        self,
        actor: Actor,
        by: OpponentInput,
        purpose: Purpose,
        trait: str | None,
        scene: str | None,
        path: str,
    ) -> None:
        self.actor, self.trait, self.scene = actor, trait, scene
        self._hooks: RollHooks = actor.state.hooks or _NO_HOOKS
        self.resisting = not isinstance(by, RollerInput)
        self._convinced = isinstance(by, RollerInput) and by.conviction
        self._own: dict[Cause, int] = {Reason.GIVEN: by.modifier}
        self._held: HeldRoll | None = None
        self.warning: str | None = None
        self._purpose = purpose
        if by.die:
            self.die, self.wild_card = by.die, by.wild_card and actor.standing.wild_card
        elif not (hero := actor.hero):
            hint = tr("Give the `die` of an inline roller, or name a stored hero as `character`.")
            if by.character:
                hint = tr(
                    '"{name}" has no stored sheet here. Give `name` and `die` instead.',
                    name=actor.name,
                )
            raise bad_input(f"{path}.die", hint)
        elif trait is None:
            raise bad_input(f"{path}.trait", tr("Say which trait {name} rolls.", name=hero.name))
        else:
            # The trait of a held roll was checked when the dice were thrown.
            if not by.untrained and (by.trait or not hero.held_roll):
                _refuse_near_miss(actor.state, hero, trait, path)
            self.die, self.wild_card = self._look_up(hero, trait), hero.wild_card

    def _look_up(self, hero: Hero, trait: str) -> int:
        if known := hero.trait(trait, self.actor.state):
            self.trait, self._own[Reason.TRAIT] = known.name, known.bonus
            return known.die
        if trait_names.meaning(trait, self.actor.state) in trait_names.ATTRIBUTES:
            self.warning = trait_rolls.lacks_attribute(hero.name, trait)
        else:
            self._own[Reason.UNTRAINED] = trait_rolls.UNTRAINED_PENALTY
        return UNTRAINED_DIE

    def ready(self) -> Self:
        """Refuse one who cannot make this roll now, and take what it costs."""
        sheet, purpose = self.actor.standing, self._purpose
        soaking = purpose.procedure == SOAK.procedure
        if sheet.incapacitated and not soaking:
            raise incapacitated(self.actor)
        if sheet.paralysed and not self._resists_in_body_or_mind(purpose):
            message = tr(
                "{name} is paralysed, and can only resist with Vigor or Spirit.",
                name=self.actor.name,
            )
            raise Refusal(
                "CANNOT_ACT",
                message,
                remedy="relieveHazard",
                remedy_input={"character": self.actor.name},
            )
        if held := self._hooks.held_roll_for(self, purpose):
            self._take(held)
        elif sheet.fresh_wounds and not (self.resisting or soaking or self.actor.paid_to_soak):
            self.actor.change(fresh_wounds=None)
        if self._convinced:
            self.actor.spend(conviction=1)
        return self

    def _resists_in_body_or_mind(self, purpose: Purpose) -> bool:
        trait = trait_names.meaning(self.trait or "", self.actor.state)
        resists = self.resisting or purpose.procedure in purposes.OPEN_TO_THE_PARALYSED
        return resists and trait in (trait_rolls.VIGOR, trait_rolls.SPIRIT)

    def _take(self, held: HeldRoll) -> None:
        self._held = held
        self._convinced &= held.conviction_total is None
        # A client that sends the same modifier with the hold and with the call means it once.
        if self._own[Reason.GIVEN] != held.modifier:
            self._own[Reason.GIVEN] += held.modifier

    def modifiers(self, situation: Modifiers | None = None) -> dict[Cause, int]:
        """All that applies to the roll. The situation's value wins over the roller's own."""
        sheet, found = self.actor.standing, dict(self._own)
        # A scene may add support, which keeps this place in the list of modifiers.
        if sheet.wounds or sheet.fatigue or sheet.support or self.scene:
            found[Reason.WOUNDS], found[Reason.FATIGUE] = -sheet.wounds, -sheet.fatigue
            found[Reason.SUPPORT] = sheet.support
        for effect in sheet.effects:
            if self._meets(effect):
                found[effect] = effect.modifier
        if sheet.jokers and (self.scene is None or self.scene in sheet.jokers):
            found[Reason.JOKER] = JOKER_BONUS
        for cause, value in (situation or {}).items():
            found[cause] = value + (found.get(cause, 0) if isinstance(cause, Effect) else 0)
        if found.get(Reason.WOUNDS):
            _lessen_wound_penalty(found, sheet)
        return found

    def _meets(self, effect: Effect) -> bool:
        if not effect.modifier or effect.only_on == REROLL:
            return False
        if effect.only_on in (None, self._purpose.procedure):
            return True
        return trait_names.meaning(self.trait or "", self.actor.state) == effect.only_on

    def _on_rerolls(self) -> dict[Cause, int]:
        return {e: e.modifier for e in self.actor.standing.effects if e.only_on == REROLL}

    @property
    def reroll_bonus(self) -> int:
        return sum(self._on_rerolls().values())

    @property
    def passes_by(self) -> Effect | None:
        """The ability with which they pass this roll without making it."""
        held = self.actor.standing.effects
        return next((effect for effect in held if effect.passes == self._purpose.procedure), None)

    def pass_unrolled(self) -> TraitRoll:
        """Any dice that were held for this roll are used up."""
        if self._held:
            self.actor.change(held_roll=None)
        return trait_rolls.unrolled_success(self.actor.name)

    def throw(self, dice: Dice) -> Throw:
        """The held dice or new ones, and the die of any Conviction."""
        if self._held:
            thrown, self._held = self._held.throw, None
            self.actor.change(held_roll=None)
        else:
            thrown = trait_rolls.throw(dice, self.die, self.wild_card, self.actor.name)
        if self._convinced:
            self._convinced = False
            bonus = trait_rolls.ace(dice, trait_rolls.CONVICTION_DIE, trc("draw", "Conviction"))
            return thrown._replace(conviction=bonus)
        return thrown

    def roll(
        self, dice: Dice, situation: Modifiers | None = None, target: int = trait_rolls.TARGET
    ) -> TraitRoll:
        """Make the roll, which uses up any support that was given outside a scene."""
        roll = self._hooks.roll(self, dice, situation, target)
        self._use_support()
        return roll

    def roll_damage(self, throw: Callable[[], DamageThrow]) -> DamageThrow:
        return self._hooks.damage(self, throw)

    def _use_support(self) -> None:
        sheet, state = self.actor.standing, self.actor.state
        if not (sheet.support or sheet.helpers):
            return
        if self._is_at_will and limited_to_one_try(state):
            # A throwaway roll must not shed bad help, or give the helpers another try.
            self.actor.change(support=min(0, sheet.support))
        else:
            self.actor.change(support=0, helpers=())

    @property
    def _is_at_will(self) -> bool:
        procedure = self._purpose.procedure
        free_support = procedure == purposes.SUPPORT_ROLL.procedure and self.scene is None
        return free_support or procedure in purposes.AT_WILL

    def score(
        self, thrown: Throw, situation: Modifiers | None, target: int, held_for: str | None = None
    ) -> TraitRoll:
        modifiers, hero = self.modifiers(situation), self.actor.own_sheet
        if thrown.rerolled:
            modifiers.update(self._on_rerolls().items())
        total = thrown.best + (thrown.conviction or 0) + sum(modifiers.values())
        outcome, raises = trait_rolls.judge(total, target, thrown.critical)
        final = thrown.critical or (self.actor.state.secret and not held_for)
        return TraitRoll.unchecked(
            name=self.actor.name,
            trait=self.trait,
            die=self.die,
            trait_total=thrown.trait,
            wild_total=thrown.wild,
            conviction_total=thrown.conviction,
            modifiers=tuple([trait_rolls.modifier(r, v) for r, v in modifiers.items() if v]),
            total=total,
            target=target,
            outcome=outcome,
            raises=raises,
            held_for=held_for,
            benny_open=hero is not None and hero.bennies > 0 and not final,
            warning=self.warning,
        )


def _lessen_wound_penalty(modifiers: dict[Cause, int], sheet: HeroStanding) -> None:
    """What ignores some of the penalty is a modifier of its own, so that the roll shows it."""
    left = min(MOST_WOUND_PENALTY, -modifiers[Reason.WOUNDS])
    modifiers[Reason.WOUNDS] = -left
    if isinstance(sheet, Hero) and sheet.ignored_wounds is not None:
        modifiers[Reason.IGNORED_WOUNDS] = min(left, sheet.ignored_wounds)
        return
    for effect in sheet.effects:
        if ignored := min(left, effect.ignores_wounds):
            modifiers[effect] = modifiers.get(effect, 0) + ignored
            left -= ignored


def trait_meant(state: State, hero: Hero, trait: str) -> str | None:
    """The trait of which an unknown name seems to be a misspelling."""
    if hero.trait(trait, state) or trait_names.meaning(trait, state):
        return None
    return trait_names.near_miss(trait, (held.name for held in hero.traits), state)


def _refuse_near_miss(state: State, hero: Hero, trait: str, path: str) -> None:
    if meant := trait_meant(state, hero, trait):
        message = tr(
            '{name} has no trait "{trait}". Did you mean "{meant}"? If not, roll it as untrained.',
            name=hero.name,
            trait=trait,
            meant=trait_names.trait_message(meant),
        )
        raise bad_input(f"{path}.trait", message)


def incapacitated(actor: Actor) -> Refusal:
    message = tr("{name} is incapacitated.", name=trait_rolls.name_or_someone(actor.name))
    whom = {"character": actor.name} if actor.name else None
    return Refusal("INCAPACITATED", message, remedy="recover", remedy_input=whom)


def roll_held(actor: Actor, held: HeldRoll) -> Refusal:
    message = tr(
        "{name} holds a roll of {trait} for {procedure}, and starts no other until it is used "
        "or the GM discards it.",
        name=actor.name,
        trait=trait_names.trait_message(held.trait),
        procedure=join(" ", (quoted_title(held.procedure), held.scene and f"({held.scene})")),
    )
    whose = {"by": {"character": actor.name, "trait": held.trait}}
    return Refusal("ROLL_HELD", message, remedy=held.procedure, remedy_input=whose)


def actor_of(state: State, by: OpponentInput) -> Actor:
    if by.character:
        return stored_hero(state, by.character)
    return passer_by(state, by.name, by.wild_card)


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
    return Roller(actor, by, purpose, purpose.trait(asked, path, actor.state), scene, path)


def guard_sheet(
    state: State, by: OpponentInput, name: str | None, hero: Hero | None = None
) -> None:
    """A player cannot roll inline in place of a stored sheet, or of the one that is given."""
    if by.die and name and not state.is_gm and (hero := hero or state.get(HEROES.at(name))):
        message = tr("{name} has a stored sheet, and must roll a trait from it.", name=hero.name)
        raise Refusal("FORBIDDEN", message)


def roller(state: State, by: OpponentInput, purpose: Purpose, path: str = "input.by") -> Roller:
    """A roller outside any scene, ready to roll."""
    guard_sheet(state, by, by.name)
    return equip(actor_of(state, by), by, purpose, None, path).ready()


def facing(opponent: Actor) -> dict[Cause, int]:
    """What an opponent's state gives to a roll against them."""
    return {e: e.for_opponents for e in opponent.standing.effects if e.for_opponents}


def distinct(people: Iterable[str | None], path: str) -> None:
    seen: set[str] = set()
    for name in filter(None, people):
        if names.fold(name) in seen:
            raise bad_input(
                path, tr('"{name}" is named twice. Give each a name of their own.', name=name)
            )
        seen.add(names.fold(name))
