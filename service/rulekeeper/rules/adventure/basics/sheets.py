"""What a campaign keeps of a hero, and how anyone stands in the middle of a scene."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from pydantic import AfterValidator, Field

from rulekeeper.core import names
from rulekeeper.core.messages import listed, tr, trc
from rulekeeper.core.model import Json, Model, NameEnum
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.adventure.basics import trait_names
from rulekeeper.rules.adventure.basics.traits import UNTRAINED_DIE, Throw
from rulekeeper.rules.roster import Enrolment

MOST_POINTS = 1_000
"""Of Bennies, and of Conviction."""
BASE_DEFENCE = 2
"""Toughness is this plus half the Vigor die, and Parry this plus half the Fighting die."""

Toughness = Annotated[int, Field(ge=1, le=1_000)]
Parry = Annotated[int, Field(ge=1, le=100)]
Armour = Annotated[int, Field(ge=0, le=1_000)]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class HeroCondition(NameEnum):
    """Distracted and Vulnerable end with the victim's next turn. Shaken must be shaken off."""

    SHAKEN = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()


CONDITION_NAMES = {
    HeroCondition.SHAKEN: trc("condition", "Shaken"),
    HeroCondition.DISTRACTED: trc("condition", "Distracted"),
    HeroCondition.VULNERABLE: trc("condition", "Vulnerable"),
}
CONDITION_EFFECTS = {
    HeroCondition.SHAKEN: tr("They are Shaken until they shake it off."),
    HeroCondition.DISTRACTED: tr("Their rolls are at -2 until the end of their next turn."),
    HeroCondition.VULNERABLE: tr("Rolls against them are at +2 until the end of their next turn."),
}


class HeroEdge(NameEnum):
    """The edges and hindrances that these rules look at."""

    LEVEL_HEADED = auto()
    QUICK = auto()
    HESITANT = auto()
    ACE = auto()


def _compatible(edges: Sequence[HeroEdge]) -> Sequence[HeroEdge]:
    if HeroEdge.HESITANT in edges and {HeroEdge.LEVEL_HEADED, HeroEdge.QUICK} & set(edges):
        raise ValueError("HESITANT cannot go with LEVEL_HEADED or QUICK: leave one out")
    return tuple(dict.fromkeys(edges))


Edges = Annotated[
    tuple[HeroEdge, ...], Field(max_length=len(HeroEdge)), AfterValidator(_compatible)
]


class Hazard(NameEnum):
    """A danger that lasts until it is relieved."""

    FIRE = auto()
    SMOKE = auto()
    DROWNING = auto()
    COLD = auto()
    HEAT = auto()
    HUNGER = auto()
    THIRST = auto()
    LOST_SLEEP = auto()
    POISON = auto()
    DISEASE = auto()


HAZARD_NAMES = {
    Hazard.FIRE: trc("hazard", "fire"),
    Hazard.SMOKE: trc("hazard", "smoke"),
    Hazard.DROWNING: trc("hazard", "drowning"),
    Hazard.COLD: trc("hazard", "cold"),
    Hazard.HEAT: trc("hazard", "heat"),
    Hazard.HUNGER: trc("hazard", "hunger"),
    Hazard.THIRST: trc("hazard", "thirst"),
    Hazard.LOST_SLEEP: trc("hazard", "lost sleep"),
    Hazard.POISON: trc("hazard", "poison"),
    Hazard.DISEASE: trc("hazard", "disease"),
}


class FatigueSource(NameEnum):
    """What caused a level of Fatigue."""

    SMOKE = auto()
    DROWNING = auto()
    COLD = auto()
    HEAT = auto()
    HUNGER = auto()
    THIRST = auto()
    LOST_SLEEP = auto()
    POISON = auto()
    DISEASE = auto()
    FEAR = auto()
    COLLISION = auto()
    ENCOUNTER = auto()
    OTHER = auto()


class AfflictionEffect(NameEnum):
    """What a poison or a disease does to one who fails to resist it."""

    FATIGUE = auto()
    WOUND = auto()
    PARALYSIS = auto()
    SPECIAL = auto()


class InterludeTheme(NameEnum):
    """What the story is about. On a Joker it is the player's `CHOICE`."""

    TRAGEDY = auto()
    DESIRE = auto()
    VICTORY = auto()
    LOVE = auto()
    CHOICE = auto()


class FatigueLevels(Model):
    source: FatigueSource
    levels: int


class FreshWounds(Model):
    """The Wounds of the latest blow, which can still be soaked."""

    count: int
    before: int
    """The Wounds borne before that blow."""


class Affliction(Model):
    """Paralysis or a special effect, which lasts until its hazard is relieved."""

    hazard: Hazard
    effect: AfflictionEffect
    special: str | None


class HealingTry(Model):
    """A healer has had their one try at these Wounds."""

    healer: str
    day: int


class HeroStanding(Model):
    """How someone stands. For an inline roller it holds only what this call or scene has done."""

    wild_card: bool = True
    wounds: int = 0
    shaken: bool = False
    tried_to_shake_off: bool = False
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int = 0
    """The levels from all sources."""
    fatigue_by_source: tuple[FatigueLevels, ...] = ()
    conditions: tuple[HeroCondition, ...] = ()
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int = 0
    """The intensity of the fire that they have caught, or 0."""
    afflictions: tuple[Affliction, ...] = ()
    incapacitated: bool = False
    support: int = 0
    """The modifier that helpers have put on their next roll."""
    helpers: tuple[str, ...] = ()
    """Those who have supported that roll outside a scene."""
    jokers: tuple[str, ...] = ()
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: tuple[HealingTry, ...] = ()
    """Those who have tried to heal them since they were last wounded."""

    @property
    def paralysed(self) -> bool:
        return any(held.effect is AfflictionEffect.PARALYSIS for held in self.afflictions)

    @property
    def helpless(self) -> bool:
        """They take no turns."""
        return self.incapacitated or self.paralysed

    def fatigue_from(self, source: FatigueSource) -> int:
        return sum(held.levels for held in self.fatigue_by_source if held.source is source)

    def summary(self) -> str:
        """Such as "Wounds 1, Shaken"."""
        marks = listed(
            (
                tr("Wounds {number}", number=self.wounds) if self.wounds else None,
                tr("Fatigue {number}", number=self.fatigue) if self.fatigue else None,
                CONDITION_NAMES[HeroCondition.SHAKEN] if self.shaken else None,
                *(CONDITION_NAMES[held] for held in self.conditions),
                trc("condition", "burning") if self.burning else None,
                *(HAZARD_NAMES[held.hazard] for held in self.afflictions),
                trc("condition", "paralysed") if self.paralysed else None,
                trc("condition", "incapacitated") if self.incapacitated else None,
            )
        )
        return marks or trc("condition", "unharmed")


class HeroTrait(Model):
    name: str
    die: int
    bonus: int


class HeroWeapon(Model):
    name: str
    damage: str
    """Such as `2d6+1`, or `Str+d6` with the Strength die."""
    skill: str | None = None
    """What is rolled at range, if it is not Shooting."""
    armour_piercing: int = 0
    """How much armour it ignores."""


class HeldRoll(Model):
    """Dice that have been seen, and that one procedure must use."""

    procedure: str
    scene: str | None
    trait: str
    die: int
    trait_total: int
    wild_total: int | None
    conviction_total: int | None
    critical: bool
    modifier: int
    """It counts when the dice are used."""
    target: int
    """For the preview only."""
    by_player: bool = False
    """A player's token made the hold, and not a GM's."""
    seq: int = 0
    """The record that made the hold."""
    total: int | None = None
    """The preview, as it stood at the hold or the latest Benny."""

    @property
    def throw(self) -> Throw:
        return Throw(self.trait_total, self.wild_total, self.critical, self.conviction_total)

    def serves(self, procedure: str, scene: str | None) -> bool:
        here = self.scene is None or (scene is not None and names.same(scene, self.scene))
        return procedure == self.procedure and here


class ExposureClock(Model):
    hazard: Hazard
    elapsed: int
    """Rounds of smoke or drowning, or hours of the rest."""


class Hero(HeroStanding):
    """A stored sheet: a player's hero, or anyone else whom the GM keeps."""

    name: str
    player: bool
    """A player's hero, to whom a Joker gives a Benny."""
    traits: tuple[HeroTrait, ...] = ()
    toughness: int
    """Without armour."""
    armour: int = 0
    metal_armour: bool = False
    edges: tuple[HeroEdge, ...] = ()
    bennies: int
    conviction: int = 0
    held_roll: HeldRoll | None = None
    exposure: tuple[ExposureClock, ...] = ()
    interlude: InterludeTheme | None = None
    """A story that has been told and not yet rewarded."""
    parry: int = BASE_DEFENCE
    toughness_set: bool = False
    """The GM has set Toughness, so it does not follow the Vigor die."""
    parry_set: bool = False
    """The GM has set Parry, so it does not follow the Fighting die."""
    weapons: tuple[HeroWeapon, ...] = ()
    tried: tuple[str, ...] = ()
    """The procedures at which their player has had the one try, until time passes."""

    def trait(self, name: str, state: State | None = None) -> HeroTrait | None:
        """A trait by any of its names. With a state, the campaign's own names count too."""
        if exact := next((held for held in self.traits if names.same(held.name, name)), None):
            return exact
        alike = (held for held in self.traits if trait_names.same_trait(held.name, name, state))
        return next(alike, None)

    def following_dice(self, state: State | None = None) -> "Hero":
        """The sheet with Toughness and Parry worked out from their dice, unless they are set."""
        vigor, fighting = (self.trait(t, state) for t in (trait_names.VIGOR, trait_names.FIGHTING))
        toughness = BASE_DEFENCE + (vigor.die if vigor else UNTRAINED_DIE) // 2
        parry = BASE_DEFENCE + (fighting.die if fighting else 0) // 2
        return self.replace(
            toughness=self.toughness if self.toughness_set else toughness,
            parry=self.parry if self.parry_set else parry,
        )


def _with_parry(stored: Json) -> Json:
    """An edition 1 sheet has no Parry, and does not say whether its Toughness was set.

    It counts as set if it differs from what the die named Vigor gives.
    """
    if "parry" in stored:
        return stored
    hero = Hero.model_validate(stored)
    dice = (held.die for held in hero.traits if names.same(held.name, trait_names.VIGOR))
    usual = BASE_DEFENCE + next(dice, UNTRAINED_DIE) // 2
    return hero.replace(toughness_set=hero.toughness != usual).following_dice().wire()


HEROES = Kind(
    "hero",
    Hero,
    made_by="setHero",
    upgrade=_with_parry,
    missing=lambda name: tr('There is no hero named "{name}".', name=name),
)
PLAYER_HEROES = Kind("player-hero", Enrolment, internal=True)
"""An index, so that a Joker need not load the GM's characters."""
STAND_INS = Kind("stand-in", HeroStanding, internal=True)
"""How the inline participants of each scene stand."""
