"""What a campaign keeps of a hero."""

from collections.abc import Iterable, Sequence
from enum import auto
from typing import Annotated

from pydantic import AfterValidator, Field

from rulekeeper.core import names
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json, Model, NameEnum
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.adventure.characters import effects, trait_names
from rulekeeper.rules.adventure.characters.effects import Effect
from rulekeeper.rules.adventure.characters.status import Hazard, HeroStanding
from rulekeeper.rules.adventure.characters.trait_dice import LARGEST_DIE, UNTRAINED_DIE, Throw
from rulekeeper.rules.roster import Enrolment

MOST_POINTS = 1_000
"""Of Bennies, and of Conviction."""
BASE_DEFENCE = 2
"""Toughness is this plus half the Vigor die, and Parry this plus half the Fighting die."""
TOUGHNESS_WITHOUT_VIGOR = BASE_DEFENCE + UNTRAINED_DIE // 2

Toughness = Annotated[int, Field(ge=1, le=1_000)]
Parry = Annotated[int, Field(ge=1, le=100)]
Armour = Annotated[int, Field(ge=0, le=1_000)]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class HeroEdge(NameEnum):
    """Four abilities that can also be given as `edges`. Any other is named in `abilities`."""

    LEVEL_HEADED = auto()
    QUICK = auto()
    HESITANT = auto()
    ACE = auto()


def _compatible(edges: Sequence[HeroEdge]) -> Sequence[HeroEdge]:
    if HeroEdge.HESITANT in edges and {HeroEdge.LEVEL_HEADED, HeroEdge.QUICK} & set(edges):
        raise ValueError(tr("`HESITANT` cannot go with `LEVEL_HEADED` or `QUICK`: leave one out"))
    return tuple(dict.fromkeys(edges))


Edges = Annotated[
    tuple[HeroEdge, ...], Field(max_length=len(HeroEdge)), AfterValidator(_compatible)
]


class InterludeTheme(NameEnum):
    """What the story is about. On a Joker it is the player's `CHOICE`."""

    TRAGEDY = auto()
    DESIRE = auto()
    VICTORY = auto()
    LOVE = auto()
    CHOICE = auto()


class HeroTrait(Model):
    name: str
    die: int
    bonus: int

    @property
    def defence(self) -> int:
        """What it adds to Toughness or Parry. A bonus counts only beyond the largest die."""
        return self.die // 2 + (max(0, self.bonus) // 2 if self.die == LARGEST_DIE else 0)


class HeroWeapon(Model):
    name: str
    damage: str
    """Such as `2d6+1`, or `Str+d6` with the Strength die."""
    skill: str | None = None
    """What is rolled at range, if it is not Shooting."""
    armour_piercing: int = 0
    """How much armour it ignores."""
    ranges: tuple[int, ...] = ()
    """Short, medium and long, as the sheet prints them."""
    notes: str | None = None
    uses_ammo: bool = False
    """It is also a Teknochock weapon of the same name, and attacks use up its ammo."""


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
    bennies_in: tuple[int, ...] = ()
    """The records of the Bennies that have been spent on it."""
    rerolled: bool = False
    """A Benny bought these dice."""

    @property
    def throw(self) -> Throw:
        dice = (self.trait_total, self.wild_total, self.critical, self.conviction_total)
        return Throw(*dice, self.rerolled)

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
    abilities: tuple[str, ...] = ()
    """Edges, Hindrances and special abilities. Those that the rules know take effect."""
    max_wounds: int | None = None
    """How many Wounds they can have and still act, in place of what their abilities give."""
    ignored_wounds: int | None = None
    """The points of Wound penalty that they ignore, in place of what their abilities give."""
    pace: int | None = None
    size: int = 0
    """It adds to a Toughness that follows Vigor."""
    description: str | None = None
    external_id: str | None = None
    """What another tool knows them by. An import matches it before the name."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return (*super().effects, *effects.of_abilities(self.abilities))

    @property
    def bears(self) -> int:
        return super().bears if self.max_wounds is None else self.max_wounds

    def with_abilities(self, abilities: Iterable[str]) -> "Hero":
        """The sheet with each of these once, and with the `edges` that agree with them."""
        by_code: dict[str, str] = {}
        for name in abilities:
            by_code.setdefault(effects.code_of(name), name)
        edges = tuple(HeroEdge(code) for code in by_code if code in HeroEdge.__members__)
        return self.replace(abilities=tuple(by_code.values()), edges=edges)

    def with_edges(self, edges: Iterable[HeroEdge]) -> "Hero":
        """The sheet with these of the four edges, and with its other abilities as they are."""
        others = (name for name in self.abilities if effects.code_of(name) not in self.edges)
        return self.with_abilities(
            (*effects.names_of(map(effects.ABILITIES.__getitem__, edges)), *others)
        )

    def trait(self, name: str, state: State | None = None) -> HeroTrait | None:
        """A trait by any of its names. With a state, the campaign's own names count too."""
        for held in self.traits:
            if held.name == name:
                return held
        if same := next((held for held in self.traits if names.same(held.name, name)), None):
            return same
        alike = (held for held in self.traits if trait_names.same_trait(held.name, name, state))
        return next(alike, None)

    def following_dice(self, state: State | None = None) -> "Hero":
        """The sheet with Toughness and Parry worked out from their dice, unless they are set."""
        vigor, fighting = (self.trait(t, state) for t in (trait_names.VIGOR, trait_names.FIGHTING))
        unsized = BASE_DEFENCE + vigor.defence if vigor else TOUGHNESS_WITHOUT_VIGOR
        toughness = max(1, unsized + self.size)
        parry = BASE_DEFENCE + (fighting.defence if fighting else 0)
        return self.replace(
            toughness=self.toughness if self.toughness_set else toughness,
            parry=self.parry if self.parry_set else parry,
        )


def _upgraded(stored: Json) -> Json:
    """A sheet from before edition 3 has its edges, and no other abilities."""
    if "abilities" in stored:
        return stored
    hero = Hero.model_validate(stored)
    hero = hero if "parry" in stored else _with_defences(hero)
    return hero.with_edges(hero.edges).wire()


def _with_defences(hero: Hero) -> Hero:
    """An edition 1 sheet has no Parry, and does not say whether its Toughness was set.

    Edition 1 gave Toughness 4 to a sheet that was made without Vigor, and kept it whatever die came
    later. So 4 counts as set only beside a d6, where it is the usual number for a small creature.
    Any other number counts as set if the Vigor die does not give it.
    """
    dice_only = hero.replace(traits=tuple(trait.replace(bonus=0) for trait in hero.traits))
    if hero.toughness == TOUGHNESS_WITHOUT_VIGOR:
        was_set = any(names.same(t.name, trait_names.VIGOR) and t.die == 6 for t in hero.traits)
    else:
        was_set = hero.toughness != dice_only.following_dice().toughness
    return hero.replace(toughness_set=was_set).following_dice()


HEROES = Kind(
    "hero",
    Hero,
    made_by="setHero",
    named_by="character",
    upgrade=_upgraded,
    missing=lambda name: tr('There is no hero named "{name}".', name=name),
)
PLAYER_HEROES = Kind("player-hero", Enrolment, internal=True)
"""An index, so that a Joker need not load the GM's characters."""
