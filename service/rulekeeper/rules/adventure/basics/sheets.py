"""What a campaign keeps of a hero, and how anyone stands in the middle of a scene."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from pydantic import AfterValidator, Field

from rulekeeper.core import names
from rulekeeper.core.model import Model, NameEnum
from rulekeeper.core.state import Kind
from rulekeeper.rules.adventure.basics.traits import Throw
from rulekeeper.rules.roster import Enrolment

MOST_POINTS = 1_000
"""Of Bennies, and of Conviction."""


Toughness = Annotated[int, Field(ge=1, le=1_000)]
Armour = Annotated[int, Field(ge=0, le=1_000)]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class HeroCondition(NameEnum):
    """Distracted and Vulnerable end with the victim's next turn. Shaken must be shaken off."""

    SHAKEN = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()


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

    @property
    def helpless(self) -> bool:
        """They take no turns."""
        paralysed = any(a.effect is AfflictionEffect.PARALYSIS for a in self.afflictions)
        return self.incapacitated or paralysed

    def fatigue_from(self, source: FatigueSource) -> int:
        return sum(held.levels for held in self.fatigue_by_source if held.source is source)

    def summary(self) -> str:
        """Such as "Wounds 1, Shaken"."""
        marks = [f"Wounds {self.wounds}"] * bool(self.wounds)
        marks += [f"Fatigue {self.fatigue}"] * bool(self.fatigue)
        marks += ["Shaken"] * self.shaken + [held.capitalize() for held in self.conditions]
        marks += ["burning"] * bool(self.burning) + [a.hazard.spoken for a in self.afflictions]
        return ", ".join(marks + ["incapacitated"] * self.incapacitated) or "unharmed"


class HeroTrait(Model):
    name: str
    die: int
    bonus: int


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
    """For the preview only: the procedure brings its own."""
    target: int
    """For the preview only."""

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

    def trait(self, name: str) -> HeroTrait | None:
        return next((trait for trait in self.traits if names.same(trait.name, name)), None)


HEROES = Kind("hero", Hero, made_by="setHero")
PLAYER_HEROES = Kind("player-hero", Enrolment)
"""An index, so that a Joker need not load the GM's characters."""
STAND_INS = Kind("stand-in", HeroStanding)
"""How the inline participants of each scene stand."""
