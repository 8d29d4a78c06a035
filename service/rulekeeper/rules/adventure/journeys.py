"""What a card's suit tells between scenes: interludes and travel."""

from enum import auto
from math import ceil
from typing import Annotated

from pydantic import Field

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import JOKERS, Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Character, Input, Judged, Model, NameEnum, Positive, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics.actors import stored_hero
from rulekeeper.rules.adventure.basics.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    Dealer,
    Deck,
    suit,
)
from rulekeeper.rules.adventure.basics.sheets import HEROES, InterludeTheme
from rulekeeper.rules.adventure.heroes import HeroInput, HeroResult, shown

MOST_LEGS = 1_000
JOKER_DRAWS = 2


class TravelEvent(NameEnum):
    """A `RESOURCE` may also be a place."""

    OBSTACLE = auto()
    RESOURCE = auto()
    MEETING = auto()
    DANGER = auto()


THEMES = {
    CLUBS: InterludeTheme.TRAGEDY,
    DIAMONDS: InterludeTheme.DESIRE,
    HEARTS: InterludeTheme.VICTORY,
    SPADES: InterludeTheme.LOVE,
    None: InterludeTheme.CHOICE,
}
EVENTS = {
    CLUBS: TravelEvent.OBSTACLE,
    DIAMONDS: TravelEvent.RESOURCE,
    HEARTS: TravelEvent.MEETING,
    SPADES: TravelEvent.DANGER,
}


class InterludeInput(Input):
    character: Character | None = None
    """Who tells the story. A stored hero can be rewarded for it."""


class InterludeResult(Result):
    character: str | None
    card: str
    theme: InterludeTheme
    rewardable: bool
    """The teller has a sheet, so the GM may call `rewardInterlude`."""

    def account(self) -> str:
        theme = "their own choice" if self.theme is InterludeTheme.CHOICE else self.theme.spoken
        return f"{self.character or 'The teller'} draws {self.card}: a story of {theme}."


def interlude(call: InterludeInput, dice: Dice, state: State) -> InterludeResult:
    """Draw a card for the theme of a short story from a hero's past."""
    hero = state.peek(HEROES.at(call.character)) if call.character else None
    card = dice.card(label="interlude")
    theme = THEMES[suit(card)]
    if hero:
        stored_hero(state, hero.name).change(interlude=theme)
    teller = hero.name if hero else call.character
    return InterludeResult(character=teller, card=card, theme=theme, rewardable=hero is not None)


class InterludeReward(NameEnum):
    BENNY = auto()
    CONVICTION = auto()


class RewardInterludeInput(HeroInput):
    reward: InterludeReward = InterludeReward.BENNY


def reward_interlude(call: RewardInterludeInput, dice: Dice, state: State) -> HeroResult:
    """Give a Benny or Conviction for a hero's latest story, once."""
    actor = stored_hero(state, call.character)
    if shown(actor).interlude is None:
        message = f"{actor.name} has told no story that is unrewarded. Call interlude first."
        raise Refusal("NO_INTERLUDE", message)
    benny = call.reward is InterludeReward.BENNY
    actor.gain(bennies=int(benny), conviction=int(not benny))
    actor.change(interlude=None)
    return shown(actor)


class TravelInput(Input):
    distance: Judged[Positive]
    """In any unit."""
    pace: Judged[Positive]
    """The distance covered in a day."""
    legs: Judged[Annotated[int, Field(ge=1, le=MOST_LEGS)] | None] = None
    """The significant legs. Unless given, each day is one."""
    important: Judged[bool] = True
    """An unimportant journey draws nothing."""


class TravelLeg(Model):
    number: int
    day: int
    """The day on which it ends."""
    cards: tuple[str, ...]
    """One, and two more for each Joker."""
    events: tuple[TravelEvent, ...]
    """One for each card that is not a Joker."""


class TravelResult(Result):
    days: int
    legs: tuple[TravelLeg, ...]

    def account(self) -> str:
        legs = (f" Day {leg.day}: {', '.join(e.spoken for e in leg.events)}." for leg in self.legs)
        return f"The journey takes {counted(self.days, 'day')}.{''.join(legs)}"


def travel(call: TravelInput, dice: Dice, state: State) -> TravelResult:
    """Count a journey's days, and draw a card for what each leg brings."""
    days = ceil(call.distance / call.pace)
    count = (call.legs or days) if call.important else 0
    if count > MOST_LEGS:
        raise bad_input("input.legs", f"{days:,} days are too many legs: give up to {MOST_LEGS:,}.")
    dealer = Dealer(dice, Deck())
    legs = (_leg(dealer, number, ceil(days * number / count)) for number in range(1, count + 1))
    return TravelResult(days=days, legs=tuple(legs))


def _leg(dealer: Dealer, number: int, day: int) -> TravelLeg:
    drawn: list[str] = []
    while len(drawn) <= JOKER_DRAWS * sum(card in JOKERS for card in drawn):
        drawn.append(dealer.draw(f"leg {number}"))
    dealer.discard(drawn)
    events = (EVENTS[pips] for pips in map(suit, drawn) if pips)
    return TravelLeg(number=number, day=day, cards=tuple(drawn), events=tuple(events))
