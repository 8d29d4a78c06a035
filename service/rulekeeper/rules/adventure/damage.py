"""Damage against Toughness, and what can be done about it: soaking, and shaking it off."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Character, Input, Judged, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes
from rulekeeper.rules.adventure.basics.actors import Actor, falls_at, stored_hero
from rulekeeper.rules.adventure.basics.blows import (
    MOST_DAMAGE,
    Damage,
    DamageTaken,
    cancelled,
    nothing_to_soak,
    roll_damage,
    strike,
)
from rulekeeper.rules.adventure.basics.sheets import Armour, FreshWounds, HeroStanding, Toughness
from rulekeeper.rules.adventure.basics.traits import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.holding import require_shaken
from rulekeeper.rules.adventure.rolls import FreeRollInput
from rulekeeper.rules.adventure.scenes.lookup import locate, roller_in, settle_and_show
from rulekeeper.rules.adventure.scenes.view import Scene, and_then


class VictimInput(Input):
    """Who is hurt: a stored `character`, or anyone with a `toughness`."""

    character: Character | None = None
    """A stored hero, who takes the harm. A player can name only their own."""
    toughness: Toughness | None = None
    """An inline victim's, without any `armour` that is given beside it."""
    armour: Armour = 0
    """An inline victim's."""
    wild_card: bool = True
    """Whether an inline victim is a Wild Card."""
    shaken: bool = False
    """The victim is already Shaken. A sheet says so by itself."""

    @model_validator(mode="after")
    def _stored_or_inline(self) -> Self:
        if self.inline_participant():
            return self
        if (self.character is None) == (self.toughness is None):
            raise ValueError("Give either `character` or `toughness`")
        if self.character and (self.armour or not self.wild_card):
            raise ValueError("With `character`, leave out `armour` and `wildCard`")
        return self

    def inline_participant(self) -> bool:
        return False

    def find(self, state: State) -> Actor:
        inline = Actor(state, None, None, self.wild_card)
        return stored_hero(state, self.character) if self.character else inline

    def victim(self, state: State) -> Actor:
        actor = self.find(state)
        if self.shaken:
            actor.change(shaken=True)
        return actor

    def toughness_of(self, actor: Actor, *, armoured: bool = True) -> int:
        hero = actor.hero
        bare, armour = (hero.toughness, hero.armour) if hero else (self.toughness or 0, self.armour)
        return bare + armour * armoured


class DamageRollInput(VictimInput):
    damage: Judged[Damage]
    """Such as `2d6+1`. Every die aces."""
    scene: Name | None = None
    """With it, `character` can be an inline participant, whose `toughness` is given as well."""

    def inline_participant(self) -> bool:
        return bool(self.scene and self.character and self.toughness)

    def find(self, state: State) -> Actor:
        if self.scene is None:
            return super().find(state)
        if self.character is None:
            raise bad_input("input.character", "In a scene, say which participant is hit.")
        actor = locate(state, self.character, self.scene)
        if (actor.hero is None) != self.inline_participant():
            message = "Give it for an inline participant, and not for a stored hero."
            raise bad_input("input.toughness", message)
        if not self.wild_card:
            actor.change(wild_card=False)
        return actor


class DamageRollResult(DamageTaken):
    """What a blow did, and the scene in which it fell."""

    scene: Scene | None

    def account(self) -> str:
        return and_then(super().account(), self.scene)


def damage_roll(call: DamageRollInput, dice: Dice, state: State) -> DamageRollResult:
    """Roll damage against Toughness: reaching it makes Shaken, and each raise is a Wound."""
    actor = call.victim(state)
    taken = strike(actor, roll_damage(call.damage, dice), call.toughness_of(actor))
    return DamageRollResult(**vars(taken), scene=settle_and_show(state, call.scene))


class SoakInput(FreeRollInput):
    wounds: Annotated[int, Field(ge=1, le=MOST_DAMAGE)] | None = None
    """The new Wounds of an inline roller. A sheet or a scene knows them already."""


class SoakResult(Result):
    roll: TraitRoll
    soaked: int
    wounds: int
    """What is left of the blow's Wounds."""
    shaken: bool
    bennies: int | None
    """Those left. An inline roller's are counted by the caller."""
    standing: HeroStanding
    scene: Scene | None

    def account(self) -> str:
        soaked = f"{counted(self.soaked, 'Wound')} soaked, {self.wounds} taken."
        return and_then(f"{self.roll.account()} {soaked}", self.scene)


def soak(call: SoakInput, dice: Dice, state: State) -> SoakResult:
    """Spend a Benny and roll Vigor to cancel the Wounds of the latest blow."""
    roller = roller_in(state, call.scene, call.by, purposes.SOAK)
    actor = roller.actor
    fresh = _fresh_wounds(actor, call)
    actor.spend(bennies=int(not actor.paid_to_soak))
    roll = roller.roll(dice, {ModifierReason.WOUNDS: -fresh.before})
    left = fresh.count - cancelled(roll, fresh)
    actor.change(wounds=min(falls_at(actor.standing), fresh.before + left), fresh_wounds=None)
    if not left:
        actor.change(shaken=False)
    sheet, hero = actor.standing, actor.hero
    return SoakResult(
        roll=roll,
        soaked=fresh.count - left,
        wounds=left,
        shaken=sheet.shaken,
        bennies=hero.bennies if hero else None,
        standing=sheet,
        scene=settle_and_show(state, call.scene),
    )


def _fresh_wounds(actor: Actor, call: SoakInput) -> FreshWounds:
    fresh = actor.standing.fresh_wounds
    if fresh is None and actor.hero is None and call.wounds:
        actor.change(shaken=True)
        actor.wound(call.wounds, soakable=True)
        fresh = actor.standing.fresh_wounds
    if fresh is None and actor.hero is None and call.scene is None:
        raise bad_input("input.wounds", "Say how many Wounds an inline roller has just taken.")
    if fresh is None:
        raise nothing_to_soak(str(actor.name))
    if call.wounds not in (None, fresh.count):
        raise bad_input("input.wounds", f"The latest blow gave {fresh.count}: leave this out.")
    return fresh


class ShakeOffResult(Result):
    roll: TraitRoll
    shaken: bool
    scene: Scene | None

    def account(self) -> str:
        state = "Still Shaken." if self.shaken else "No longer Shaken."
        return and_then(f"{self.roll.account()} {state}", self.scene)


def shake_off(call: FreeRollInput, dice: Dice, state: State) -> ShakeOffResult:
    """Roll Spirit to stop being Shaken. It costs no action, and can be tried once a round."""
    roller = roller_in(state, call.scene, call.by, purposes.SHAKE_OFF)
    actor = roller.actor
    if actor.hero or call.scene:
        require_shaken(actor, call.scene)
    roll = roller.roll(dice)
    shaken = not roll.outcome.succeeded
    actor.change(shaken=shaken, tried_to_shake_off=shaken)
    return ShakeOffResult(roll=roll, shaken=shaken, scene=settle_and_show(state, call.scene))
