"""How a scene passes from turn to turn, and from round to round."""

from collections.abc import Collection, Sequence

from pydantic import Field

from rulekeeper.core.dice import DECK, JOKERS, Dice
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.sheets import HEROES, PLAYER_HEROES
from rulekeeper.rules.adventure.characters.status import HeroCondition
from rulekeeper.rules.adventure.rolls.rollers import distinct
from rulekeeper.rules.adventure.scenes.cards import Dealer
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.options import options

ONE_CARD_EACH = Field(min_length=1, max_length=len(DECK))


def as_on_sheets(
    state: State, people: Sequence[str], path: str = "input.participants"
) -> list[str]:
    """The participants' names, with a stored hero's as on the sheet."""
    distinct(people, path)
    heroes = state.each(people, lambda name: state.get(HEROES.at(name)))
    return [hero.name if hero else name for name, hero in zip(people, heroes, strict=True)]


def begin_round(stage: Stage, dice: Dice) -> None:
    seats = tuple(seat.for_new_round() for seat in stage.scene.seats)
    stage.change(round=stage.scene.round + 1, seats=seats, deck=stage.scene.deck.for_new_round())
    for seat in seats:
        stage.actor(seat.name).renew_tries()
    if stage.deals_cards:
        stage.change(joker_bennies=deal(stage, dice, stage.people))


def deal(stage: Stage, dice: Dice, people: Collection[str]) -> int:
    """Give cards to those of these who can act. Says how many Bennies the Jokers gave."""
    dealer, seats = Dealer(dice, stage.scene.deck), list(stage.scene.seats)
    hands: dict[int | str, tuple[str, tuple[str, ...]]] = {}
    for index, seat in enumerate(seats):
        if seat.name in people and not stage.out_of_action(seat.name):
            if seat.card_holder not in hands:
                hands[seat.card_holder] = dealer.action_card(seat.name, stage.card_effects(seat))
            card, drawn = hands[seat.card_holder]
            seats[index] = seat.copy_with(card=card, drawn=drawn)
    for seat in seats:
        stage.hand_joker(seat.name, seat.card in JOKERS)
    stage.change(seats=tuple(seats), deck=dealer.deck)
    stage.after_deal(people)
    return _give_bennies(stage.state, sum(card in JOKERS for card, _ in hands.values()))


def _give_bennies(state: State, jokers: int) -> int:
    if not (jokers and options(state).joker_gives_bennies):
        return 0
    keys = [key.of_kind(HEROES) for key in state.keys(PLAYER_HEROES)]
    for key, hero in zip(keys, state.each(keys, state.need), strict=True):
        Actor(state, hero.name, key, hero).gain(bennies=jokers)
    return jokers


def spend_turn(stage: Stage, name: str) -> None:
    """Mark someone as having acted. Their conditions end."""
    _end_conditions(stage, name)
    stage.change_seat(name, acted=True)
    stage.after_turn(name)


def _end_conditions(stage: Stage, name: str) -> None:
    """A wild attack leaves the attacker Vulnerable through the turn after this one."""
    stage.actor(name).end_turn()
    if stage.seat(name).attacked_wildly:
        stage.actor(name).set_condition(HeroCondition.VULNERABLE)


def close_action(stage: Stage, name: str, dice: Dice) -> None:
    """End one of the actions that someone has declared. The turn ends with the last."""
    seat = stage.seat(name)
    if seat.actions_taken + 1 == seat.actions:
        close_turn(stage, name, dice)
    else:
        stage.change_seat(name, actions_taken=seat.actions_taken + 1)
        stage.settle()


def close_turn(stage: Stage, name: str, dice: Dice) -> None:
    """End a turn. In some kinds of scene, the last one completes the round."""
    spend_turn(stage, name)
    stage.settle()
    if stage.scene.running and stage.advances_by_itself and stage.round_is_complete():
        advance(stage, dice)


def pass_over(stage: Stage) -> tuple[str, ...]:
    """End the turns of all who have not acted, and name those who could have."""
    skipped = tuple(stage.waiting())
    for seat in stage.scene.seats:
        if not seat.acted:
            _end_conditions(stage, seat.name)
    return skipped


def advance(stage: Stage, dice: Dice) -> tuple[str, ...]:
    """Move on to the next round, unless this was the last. Gives those who were passed over."""
    skipped = pass_over(stage)
    stage.settle(round_is_over=True)
    if stage.scene.running:
        begin_round(stage, dice)
    return skipped
