"""Damage against Toughness, and what can be done about it: soaking, and shaking it off."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import sentences, tr, trn
from rulekeeper.core.model import Character, Input, Judged, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.actions.basic_rolls import OwnRollInput
from rulekeeper.rules.adventure.bennies.holding import not_shaken, require_shaken
from rulekeeper.rules.adventure.characters.actors import Actor, falls_at, passer_by
from rulekeeper.rules.adventure.characters.sheets import Armour, Toughness
from rulekeeper.rules.adventure.characters.status import FreshWounds, HeroStanding
from rulekeeper.rules.adventure.rolls import purposes, rollers, trait_rolls
from rulekeeper.rules.adventure.rolls.blows import (
    MOST_DAMAGE,
    Damage,
    DamageTaken,
    cancelled,
    damage_line,
    nothing_to_soak,
    roll_damage,
    strike,
)
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.scenes.lookup import (
    enter,
    locate,
    remembered,
    roller_in,
    scene_of_copy,
    settle_and_show,
)
from rulekeeper.rules.adventure.scenes.view import Scene, and_then

_NOT_WITH_A_SHEET = tr("With `character`, leave out `armour` and `wildCard`")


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

    scene: Name | None = None
    """With it, `character` can be an inline participant. Give their `toughness` as well, unless
    the scene remembers it."""

    @model_validator(mode="after")
    def _stored_or_inline(self) -> Self:
        if self.scene and self.character:
            return self
        if (self.character is None) == (self.toughness is None):
            raise ValueError(tr("Give either `character` or `toughness`"))
        if self.character and (self.armour or not self.wild_card):
            raise ValueError(_NOT_WITH_A_SHEET)
        return self

    def find(self, state: State) -> Actor:
        if self.scene is None:
            inline = passer_by(state, None, self.wild_card)
            return locate(state, self.character, None) if self.character else inline
        if self.character is None:
            raise bad_input("input.character", tr("In a scene, say who is hit."))
        actor = locate(state, self.character, self.scene)
        if bool(actor.hero) == bool(self.toughness or self.remembered(actor)):
            message = tr("Give it for an inline participant, and not for a stored hero.")
            raise bad_input("input.toughness", message)
        if actor.hero and (self.armour or not self.wild_card):
            raise bad_input("input", _NOT_WITH_A_SHEET)
        if not self.wild_card:
            actor.change(wild_card=False)
        return actor

    def remembered(self, actor: Actor) -> int | None:
        """The Toughness that the scene has for an inline participant."""
        if actor.hero or self.scene is None:
            return None
        return remembered(actor.state, self.scene, str(actor.name)).toughness

    def victim(self, state: State) -> Actor:
        actor = self.find(state)
        if self.shaken:
            actor.change(shaken=True)
        return actor

    def toughness_of(self, actor: Actor, *, armoured: bool = True) -> int:
        if hero := actor.hero:
            return hero.toughness + hero.armour * armoured
        if self.toughness or self.scene is None:
            return (self.toughness or 0) + self.armour * armoured
        known = remembered(actor.state, self.scene, str(actor.name))
        return known.usual_toughness + (self.armour if armoured else -(known.armour or 0))


class DamageRollInput(VictimInput):
    damage: Judged[Damage]
    """Such as `2d6+1`. Every die aces."""


class DamageRollResult(DamageTaken):
    """What a blow did, and the scene in which it fell."""

    scene: Scene | None
    formula: str | None = None
    """The dice that were rolled."""

    def chat_text(self) -> str:
        return and_then(sentences(damage_line(self.formula), super().chat_text()), self.scene)


def damage_roll(call: DamageRollInput, dice: Dice, state: State) -> DamageRollResult:
    """Roll damage against Toughness: reaching it makes Shaken, and each raise is a Wound."""
    actor = call.victim(state)
    taken = strike(actor, roll_damage(call.damage, dice), call.toughness_of(actor))
    return DamageRollResult(
        **vars(taken), formula=call.damage, scene=settle_and_show(state, call.scene)
    )


class SoakInput(OwnRollInput):
    wounds: Annotated[int, Field(ge=1, le=MOST_DAMAGE)] | None = None
    """The new Wounds of an inline roller. A sheet or a scene knows them already."""


class SoakResult(Result):
    roll: TraitRoll
    soaked: int
    wounds: int
    """What is left of the blow's Wounds."""
    shaken: bool
    bennies: int | None
    """Those left, unless the caller counts them."""
    standing: HeroStanding
    scene: Scene | None

    def chat_text(self) -> str:
        soaked = trn(
            "{count} Wound soaked, {taken} taken.",
            "{count} Wounds soaked, {taken} taken.",
            self.soaked,
            taken=self.wounds,
        )
        return and_then(sentences(self.roll.chat_text(), soaked), self.scene)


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
    sheet = actor.standing
    return SoakResult(
        roll=roll,
        soaked=fresh.count - left,
        wounds=left,
        shaken=sheet.shaken,
        bennies=actor.bennies,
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
        raise bad_input("input.wounds", tr("Say how many Wounds an inline roller has just taken."))
    if fresh is None:
        raise nothing_to_soak(str(actor.name))
    if call.wounds not in (None, fresh.count):
        raise bad_input(
            "input.wounds", tr("The latest blow gave {count}: leave this out.", count=fresh.count)
        )
    return fresh


class FreeRollInput(OwnRollInput):
    benny: bool = False
    """Spend a Benny in place of the roll. That always works, even after a failed try."""


class ShakeOffResult(Result):
    roll: TraitRoll
    """With `benny` nothing is rolled, and this is a success whose die and totals are 0."""
    shaken: bool
    scene: Scene | None
    benny: bool = False
    """A Benny was spent in place of the roll."""
    bennies: int | None = None
    """Those left, unless the caller counts them."""

    def chat_text(self) -> str:
        name = trait_rolls.name_or_someone(self.roll.name)
        how = tr("{name} spends a Benny.", name=name) if self.benny else self.roll.chat_text()
        state = tr("Still Shaken.") if self.shaken else tr("No longer Shaken.")
        return and_then(sentences(how, state), self.scene)


def shake_off(call: FreeRollInput, dice: Dice, state: State) -> ShakeOffResult:
    """Stop being Shaken with a Spirit roll, once a round, or with a Benny. It costs no action."""
    actor, roll = _pay_to_shake_off(call, state) if call.benny else _try(call, dice, state)
    shaken = not roll.outcome.succeeded
    actor.change(shaken=shaken, tried_to_shake_off=shaken)
    return ShakeOffResult(
        roll=roll,
        shaken=shaken,
        scene=settle_and_show(state, call.scene),
        benny=call.benny,
        bennies=actor.bennies,
    )


def _try(call: FreeRollInput, dice: Dice, state: State) -> tuple[Actor, TraitRoll]:
    roller = roller_in(state, call.scene, call.by, purposes.SHAKE_OFF)
    if roller.actor.hero or call.scene:
        require_shaken(roller.actor, call.scene)
    return roller.actor, roller.roll(dice)


def _pay_to_shake_off(call: FreeRollInput, state: State) -> tuple[Actor, TraitRoll]:
    if scene := call.scene or scene_of_copy(state, call.by.character):
        stage = enter(state, scene)
        actor = stage.actor(stage.who(call.by))
    else:
        rollers.guard_sheet(state, call.by, call.by.name)
        actor = rollers.actor_of(state, call.by)
    if actor.standing.incapacitated:
        raise rollers.incapacitated(actor)
    if (actor.hero or call.scene) and not actor.standing.shaken:
        raise not_shaken(actor)
    if actor.bennies is None and not actor.standing.wild_card:
        raise Refusal("NO_BENNIES_LEFT", tr("An Extra without a sheet has no Bennies."))
    actor.spend(bennies=1)
    if (held := actor.held_roll) and held.procedure == purposes.SHAKE_OFF.procedure:
        actor.change(held_roll=None)
    return actor, trait_rolls.unrolled_success(actor.name)
