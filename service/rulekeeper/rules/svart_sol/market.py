"""Getting better is bought: weapons, equipment, training and, beyond those, implants."""

from enum import auto
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Character, Input, Judged, Model, Name, NameEnum, Result
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.options import options
from rulekeeper.rules.probability import Probability, probability
from rulekeeper.rules.svart_sol.omens import Omen, worsen
from rulekeeper.rules.svart_sol.spacers import (
    MOST_MONEY,
    SPACERS,
    Money,
    Spacer,
    SpacerResult,
    SpacerSkill,
    keep,
    living,
)

IMPLANT_DIE = 6
THOUSAND = 1_000
BAD_IMPLANT_INFECTION = 1

GearDice = Annotated[int, Field(ge=0, le=10)]


class PurchaseKind(NameEnum):
    """What money can buy. An `IMPLANT` comes only from `installImplant`."""

    WEAPON = auto()
    EQUIPMENT = auto()
    TRAINING = auto()
    IMPLANT = auto()


class SpacerGear(Model):
    """A weapon, a piece of equipment or an implant."""

    name: str
    kind: PurchaseKind
    gear_dice: int
    """What it adds to a test that names it."""
    skill: SpacerSkill | None
    """The one skill that it helps, or null for any."""


GEAR = Kind("gear", SpacerGear, made_by="buy")


class PaySpacerInput(Input):
    character: Character
    money: Annotated[int, Field(ge=-MOST_MONEY, le=MOST_MONEY)]
    """Space dollars earned or, if negative, lost."""


def pay_spacer(call: PaySpacerInput, dice: Dice, state: State) -> SpacerResult:
    """Give a spacer money, or take some away."""
    spacer = state.need(SPACERS.at(call.character))
    if spacer.money + call.money > MOST_MONEY:
        raise bad_input("input.money", f"Nobody can hold more than {MOST_MONEY:,} space dollars.")
    return SpacerResult(**dict(keep(state, _charged(spacer, -call.money))))


def _charged(spacer: Spacer, price: int) -> Spacer:
    if price > spacer.money:
        raise Refusal(
            "NOT_ENOUGH_MONEY",
            f"{spacer.name} has {spacer.money:,} space dollars, and cannot pay {price:,}.",
        )
    return spacer.replace(money=spacer.money - price)


def _acquire(state: State, spacer: Spacer, gear: SpacerGear) -> None:
    key = GEAR.at(spacer.name, gear.name)
    if held := state.get(key):
        raise Refusal(
            "GEAR_EXISTS", f'{spacer.name} already has "{held.name}". Give this another name.'
        )
    state.put(key, gear)


class BuyInput(Input):
    character: Character
    price: Judged[Money]
    """In space dollars."""
    kind: PurchaseKind = PurchaseKind.EQUIPMENT
    item: Name | None = None
    """The name of the weapon or equipment."""
    skill: SpacerSkill | None = None
    """The skill that training raises by 1, or the only one that the item helps."""
    gear_dice: Judged[GearDice] = 1
    """What the item adds to a test that names it."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.kind is PurchaseKind.IMPLANT:
            raise ValueError("An implant is bought with installImplant")
        if not (self.skill if self.kind is PurchaseKind.TRAINING else self.item):
            raise ValueError("Give `item` for a weapon or equipment, and `skill` for TRAINING")
        return self


class BuyResult(Spacer, Result):
    """The purchase, and the spacer after it."""

    price: int
    gear: SpacerGear | None
    trained: SpacerSkill | None

    def account(self) -> str:
        bought = self.gear.name if self.gear else "training"
        rise = (
            f", up to {self.trained.spoken} {self.skills.of(self.trained)}" if self.trained else ""
        )
        return f"{self.name} buys {bought} for {self.price:,}{rise}, and has {self.money:,} left."


def buy(call: BuyInput, dice: Dice, state: State) -> BuyResult:
    """Buy a weapon, a piece of equipment, or training that raises a skill by 1."""
    spacer = _charged(living(state, call.character), call.price)
    gear, trained = None, call.skill if call.kind is PurchaseKind.TRAINING else None
    if trained:
        spacer = _trained(spacer, trained, options(state).training_cap)
    elif call.item:
        gear = SpacerGear(
            name=call.item, kind=call.kind, gear_dice=call.gear_dice, skill=call.skill
        )
        _acquire(state, spacer, gear)
    return BuyResult(**dict(keep(state, spacer)), price=call.price, gear=gear, trained=trained)


def _trained(spacer: Spacer, skill: SpacerSkill, cap: int) -> Spacer:
    if (rating := spacer.skills.of(skill)) >= cap:
        raise Refusal(
            "TRAINING_CAPPED",
            f"{spacer.name} has {skill.spoken} {rating}, and training stops at {cap}. "
            "Beyond it there are implants.",
        )
    return spacer.replace(skills=spacer.skills.plus(skill, 1))


class DiscardGearInput(Input):
    character: Character
    item: Name


class DiscardGearResult(Result):
    character: str
    gear: SpacerGear

    def account(self) -> str:
        return f"{self.character} no longer has {self.gear.name}."


def discard_gear(call: DiscardGearInput, dice: Dice, state: State) -> DiscardGearResult:
    """Strike an item or an implant that is lost, sold or used up. No money comes back."""
    name = state.need(SPACERS.at(call.character)).name
    gear = state.need(GEAR.at(name, call.item))
    state.delete(GEAR.at(name, gear.name))
    return DiscardGearResult(character=name, gear=gear)


def is_perfect(roll: int, thousands: int) -> bool:
    return roll <= thousands


class ImplantOddsInput(Input):
    thousands: Annotated[int, Field(ge=1, le=MOST_MONEY // THOUSAND)]
    """How many thousands of space dollars are paid."""


class InstallImplantInput(ImplantOddsInput):
    character: Character
    name: Name
    """The implant's."""
    skill: SpacerSkill | None = None
    """The only skill that it helps."""
    gear_dice: Judged[GearDice] = 1
    """What it adds to a test that names it."""


class InstallImplantResult(Spacer, Result):
    """The implant, and the spacer after the surgery."""

    implant: SpacerGear
    roll: int
    perfect: bool
    """If not, it works all the same, but has brought 1 infection."""
    omen: Omen | None

    def account(self) -> str:
        fitted = f"{self.name}'s {self.implant.name} works"
        if self.omen is None:
            return f"{fitted} perfectly."
        return f"{fitted}, but infection rises to {self.infection}. {self.omen.chat_text}"


def install_implant(call: InstallImplantInput, dice: Dice, state: State) -> InstallImplantResult:
    """Pay for an implant and roll a d6. Over the thousands paid brings 1 infection and an omen."""
    spacer = keep(state, _charged(living(state, call.character), call.thousands * THOUSAND))
    implant = SpacerGear(
        name=call.name, kind=PurchaseKind.IMPLANT, gear_dice=call.gear_dice, skill=call.skill
    )
    _acquire(state, spacer, implant)
    roll, omen = dice.roll(IMPLANT_DIE, "implant"), None
    if not (perfect := is_perfect(roll, call.thousands)):
        spacer, omen = worsen(state, dice, spacer, BAD_IMPLANT_INFECTION)
    return InstallImplantResult(
        **dict(spacer), implant=implant, roll=roll, perfect=perfect, omen=omen
    )


class ImplantOddsResult(Result):
    """The two add up to 1."""

    perfect: Probability
    infection: Probability

    def account(self) -> str:
        return f"Odds: perfect {self.perfect.percent}, infection {self.infection.percent}."


def implant_odds(call: ImplantOddsInput, state: State) -> ImplantOddsResult:
    """The exact odds of `installImplant` at a price."""
    faces = range(1, IMPLANT_DIE + 1)
    perfect = Fraction(sum(is_perfect(face, call.thousands) for face in faces), len(faces))
    return ImplantOddsResult(perfect=probability(perfect), infection=probability(1 - perfect))
