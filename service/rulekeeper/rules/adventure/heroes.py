"""The GM's upkeep of stored sheets."""

from typing import Annotated

from pydantic import Field

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Character, Input, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import traits
from rulekeeper.rules.adventure.basics.actors import (
    FATIGUE_FALLS_AT,
    WILD_CARD_FALLS_AT,
    Actor,
    stored_hero,
)
from rulekeeper.rules.adventure.basics.rollers import distinct
from rulekeeper.rules.adventure.basics.sheets import (
    HEROES,
    MOST_POINTS,
    PLAYER_HEROES,
    Armour,
    Edges,
    FatigueSource,
    Hero,
    HeroCondition,
    HeroStanding,
    HeroTrait,
    Points,
    Toughness,
)
from rulekeeper.rules.adventure.scenes.lookup import locate, settle_and_show
from rulekeeper.rules.adventure.scenes.view import Scene, and_then
from rulekeeper.rules.roster import Enrolment, enrol

STARTING_BENNIES = 3
BASE_TOUGHNESS = 2
"""Plus half the Vigor die."""

PointChange = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Wounds = Annotated[int, Field(ge=0, le=WILD_CARD_FALLS_AT)]
Levels = Annotated[int, Field(ge=0, le=FATIGUE_FALLS_AT)]


class HeroInput(Input):
    character: Character


class HeroResult(Hero, Result):
    """The sheet as it now stands."""

    def account(self) -> str:
        bennies = counted(self.bennies, "Benny", "Bennies")
        return f"{self.name}: {self.summary()}, with {bennies} and {self.conviction} Conviction."


def shown(actor: Actor) -> HeroResult:
    return HeroResult(**dict(actor.standing))


class HeroTraitInput(Input):
    name: Name
    """An attribute or a skill, such as Vigor or Driving."""
    die: traits.TraitDie
    bonus: Annotated[int, Field(ge=-20, le=20)] = 0
    """As in d12+2."""


class HeroFatigueInput(Input):
    source: FatigueSource = FatigueSource.OTHER
    levels: Levels


class SetHeroInput(HeroInput):
    """What is left out keeps its value."""

    traits: Annotated[tuple[HeroTraitInput, ...], Field(max_length=100)] | None = None
    """All of them. A skill that is not here is untrained, and an attribute is a d4."""
    wild_card: bool | None = None
    """True on a new sheet."""
    player: bool | None = None
    """A player's hero, to whom a Joker gives a Benny. A new Wild Card is one unless told."""
    toughness: Toughness | None = None
    """Without armour. On a new sheet, 2 plus half the Vigor die."""
    armour: Armour | None = None
    metal_armour: bool | None = None
    edges: Edges | None = None
    bennies: Points | None = None
    """A new Wild Card has 3, and a new Extra none."""
    conviction: Points | None = None
    wounds: Wounds | None = None
    fatigue: Annotated[tuple[HeroFatigueInput, ...], Field(max_length=FATIGUE_FALLS_AT)] | None = (
        None
    )
    """All of it, by source."""


def set_hero(call: SetHeroInput, dice: Dice, state: State) -> HeroResult:
    """Make a sheet for a hero, a villain or an Extra, or change parts of one."""
    given = call.filled_in("character", "fatigue")
    if call.traits is not None:
        distinct((trait.name for trait in call.traits), "input.traits")
        given["traits"] = tuple(HeroTrait(**dict(trait)) for trait in call.traits)
    if state.get(HEROES.at(call.character)) is None:
        state.put(HEROES.at(call.character), _new_hero(state, call, given.get("traits", ())))
    actor = stored_hero(state, call.character)
    actor.change(**given)
    if call.wounds is not None or call.wild_card is not None:
        actor.wound(0)
    if call.fatigue is not None:
        _set_fatigue(actor, call.fatigue)
    return _indexed(state, shown(actor))


def _new_hero(state: State, call: SetHeroInput, known: tuple[HeroTrait, ...]) -> Hero:
    wild_card = call.wild_card is not False
    hero = Hero(
        name=enrol(state, call.character),
        player=wild_card,
        traits=known,
        toughness=BASE_TOUGHNESS,
        bennies=STARTING_BENNIES * wild_card,
    )
    vigor = hero.trait(traits.VIGOR)
    return hero.replace(
        toughness=BASE_TOUGHNESS + (vigor.die if vigor else traits.UNTRAINED_DIE) // 2
    )


def _set_fatigue(actor: Actor, fatigue: tuple[HeroFatigueInput, ...]) -> None:
    if sum(entry.levels for entry in fatigue) > FATIGUE_FALLS_AT:
        raise bad_input("input.fatigue", f"The levels add up to at most {FATIGUE_FALLS_AT}.")
    actor.change(fatigue_by_source=())
    for entry in fatigue:
        actor.tire(entry.source, entry.levels)


def _indexed(state: State, hero: HeroResult) -> HeroResult:
    if hero.player:
        state.put(PLAYER_HEROES.at(hero.name), Enrolment(name=hero.name))
    else:
        state.delete(PLAYER_HEROES.at(hero.name))
    return hero


class AwardInput(HeroInput):
    bennies: PointChange = 0
    """How many to add. A negative number takes some away."""
    conviction: PointChange = 0


def award(call: AwardInput, dice: Dice, state: State) -> HeroResult:
    """Give a hero Bennies or Conviction, up to 1,000 of each."""
    if not (call.bennies or call.conviction):
        raise bad_input("input", "Give `bennies` or `conviction`.")
    actor = stored_hero(state, call.character)
    actor.spend(bennies=max(0, -call.bennies), conviction=max(0, -call.conviction))
    actor.gain(bennies=max(0, call.bennies), conviction=max(0, call.conviction))
    return shown(actor)


class SomeoneInput(HeroInput):
    scene: Name | None = None
    """Needed only to reach an inline participant."""


class StandingResult(HeroStanding, Result):
    """How someone now stands."""

    name: str
    scene: Scene | None

    def account(self) -> str:
        return and_then(f"{self.name}: {self.summary()}.", self.scene)


def _standing(actor: Actor, scene: str | None) -> StandingResult:
    shown_scene = settle_and_show(actor.state, scene)
    sheet = actor.standing
    fields = {field: getattr(sheet, field) for field in HeroStanding.model_fields}
    return StandingResult(name=str(actor.name), scene=shown_scene, **fields)


class RecoverInput(SomeoneInput):
    wounds: Wounds | None = None
    """How many to heal."""
    fatigue: Levels | None = None
    """How many levels to lift: those of `source`, or else the oldest."""
    source: FatigueSource | None = None
    """Without `fatigue`, all of this source's levels are lifted."""
    shaken: bool | None = None
    """End Shaken."""


def recover(call: RecoverInput, dice: Dice, state: State) -> StandingResult:
    """Heal Wounds, lift Fatigue or end Shaken. With none of these given, mend everything."""
    actor = locate(state, call.character, call.scene)
    sheet = actor.standing
    if (call.wounds, call.fatigue, call.source, call.shaken) == (None, None, None, None):
        _mend_everything(actor)
    if call.wounds:
        actor.wound(-min(call.wounds, sheet.wounds))
    if call.fatigue or (call.source and call.fatigue is None):
        _lift_fatigue(actor, call.fatigue or FATIGUE_FALLS_AT, call.source)
    if call.shaken:
        actor.change(shaken=False)
    return _standing(actor, call.scene)


def _mend_everything(actor: Actor) -> None:
    actor.change(wounds=0, fresh_wounds=None, shaken=False, conditions=())
    actor.change(fatigue_by_source=(), burning=0, afflictions=())
    if actor.hero:
        actor.change(exposure=())


def _lift_fatigue(actor: Actor, levels: int, source: FatigueSource | None) -> None:
    for held in actor.standing.fatigue_by_source:
        if source in (None, held.source):
            lifted = min(levels, held.levels)
            actor.tire(held.source, -lifted)
            levels -= lifted


class SetConditionInput(SomeoneInput):
    condition: HeroCondition
    active: bool = True
    """False ends it."""


def set_condition(call: SetConditionInput, dice: Dice, state: State) -> StandingResult:
    """Make someone Shaken, Distracted or Vulnerable, or end that."""
    actor = locate(state, call.character, call.scene)
    actor.set_condition(call.condition, call.active)
    return _standing(actor, call.scene)
