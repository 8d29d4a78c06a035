"""Initiative: dealing action cards, with or without a scene."""

from typing import Annotated

from rulekeeper.core import names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Input, Name, Result
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics.cards import Dealer, Deck, strength
from rulekeeper.rules.adventure.basics.rollers import distinct
from rulekeeper.rules.adventure.basics.sheets import HEROES, Edges, HeroEdge
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.model import SCENES, SceneKind, Seat
from rulekeeper.rules.adventure.scenes.rounds import ONE_CARD_EACH
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.view import InitiativeCard, Scene, show


class InitiativeStage(Stage):
    kind = SceneKind.INITIATIVE
    next_round = "dealInitiative"

    def card_edges(self, seat: Seat) -> tuple[HeroEdge, ...]:
        hero = self.actor(seat.name).hero
        return seat.edges or (hero.edges if hero else ())


class CombatantInput(Input):
    name: Name
    """A stored hero, or anyone else. A group of Extras can share one name and one card."""
    edges: Edges = ()
    """When none are given, a stored hero's own apply."""


class DealInitiativeInput(Input):
    scene: Name | None = None
    """Keeps the deck from round to round. Without it, a fresh deck is dealt and nothing is kept."""
    participants: Annotated[tuple[CombatantInput, ...], ONE_CARD_EACH] | None = None
    """In the order of dealing. Leave it out to deal to the same people as last round."""


class DealInitiativeResult(Result):
    order: tuple[InitiativeCard, ...]
    """The first to act comes first."""
    scene: Scene | None

    def account(self) -> str:
        order = ", ".join(f"{one.name} ({one.card})" for one in self.order)
        return self.scene.account() if self.scene else f"Initiative: {order}."


def deal_initiative(call: DealInitiativeInput, dice: Dice, state: State) -> DealInitiativeResult:
    """Deal a round of action cards. The first deal under a scene's name starts that scene.

    A participant's player can deal the next round once all have acted, if the heroes still face
    someone. All else is for the GM.
    """
    if call.scene is None:
        return DealInitiativeResult(order=_deal_once(call, dice, state), scene=None)
    stage = _initiative_stage(state, call.scene, call.participants)
    rounds.begin_round(stage, dice)
    shown = show(stage)
    return DealInitiativeResult(
        order=shown.initiative.order if shown.initiative else (), scene=shown
    )


def _deal_once(call: DealInitiativeInput, dice: Dice, state: State) -> tuple[InitiativeCard, ...]:
    if call.participants is None:
        raise bad_input("input.participants", "Say who draws, or name a running `scene`.")
    distinct((one.name for one in call.participants), "input.participants")
    all_edges = state.each(call.participants, lambda one: one.edges or _own_edges(state, one.name))
    dealer, dealt = Dealer(dice, Deck()), []
    for one, edges in zip(call.participants, all_edges, strict=True):
        card, drawn = dealer.action_card(one.name, edges)
        dealt.append(InitiativeCard(name=one.name, card=card, drawn=drawn))
    return tuple(sorted(dealt, key=lambda one: -strength(one.card)))


def _own_edges(state: State, name: str) -> tuple[HeroEdge, ...]:
    hero = state.peek(HEROES.at(name))
    return hero.edges if hero else ()


def _initiative_stage(state: State, name: str, given: tuple[CombatantInput, ...] | None) -> Stage:
    """The scene, with its last round closed and its participants seated."""
    earlier, seats = state.get(SCENES.at(name)), None
    if given:
        state.require_gm("say who takes part in a scene")
        people = rounds.as_on_sheets(state, [one.name for one in given])
        seats = tuple(Seat(name=n, edges=one.edges) for n, one in zip(people, given, strict=True))
        if not (earlier and earlier.running):
            return InitiativeStage.start(state, name, seats)
    stage = InitiativeStage.enter(state, name)
    stage.require_participant()
    if waiting := rounds.close_round(stage):
        state.require_gm(f"deal again before {', '.join(waiting)} can call endTurn")
    if not any(_is_opposition(stage, name) for name in stage.able()):
        state.require_gm("deal when the heroes face nobody")  # Or they could deal for Jokers.
    if seats:
        stage.seat_anew(seats)
    return stage


def _is_opposition(stage: Stage, name: str) -> bool:
    hero, own = stage.actor(name).hero, stage.state.caller.characters
    return not ((hero and hero.player) or any(names.same(name, mine) for mine in own))
