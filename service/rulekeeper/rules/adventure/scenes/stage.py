"""A scene during one call: its participants, whose turn it is, and who may roll."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Self

from rulekeeper.core import names
from rulekeeper.core.errors import Refusal, bad_input, did_you_mean
from rulekeeper.core.model import Input, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import cards, purposes, rollers
from rulekeeper.rules.adventure.basics.actors import Actor
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.rollers import OpponentInput, Roller, RollerInput
from rulekeeper.rules.adventure.basics.sheets import HEROES, STAND_INS, HeldRoll, HeroEdge
from rulekeeper.rules.adventure.basics.traits import ModifierReason
from rulekeeper.rules.adventure.scenes.model import (
    SCENES,
    SEATINGS,
    SceneKind,
    SceneStatus,
    Seat,
    Seating,
    StoredScene,
)
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove


class SceneInput(Input):
    scene: Name


class SceneActionInput(SceneInput):
    by: RollerInput


class Stage:
    """A scene during one call. Every change goes straight to the state, so nothing goes stale.

    Each kind of scene is a subclass. It sets these attributes, and overrides what it needs of the
    methods at the end of this class.
    """

    kind: ClassVar[SceneKind]
    own_rolls: ClassVar[tuple[Purpose, ...]] = ()
    """The rolls that are made only in this kind of scene."""
    deals_cards: ClassVar[bool] = True
    next_round: ClassVar[str] = "nextRound"
    """The procedure with which the GM moves the scene on."""
    advances_by_itself: ClassVar[bool] = False
    """The last turn of a round begins the next round."""

    @classmethod
    def enter(cls, state: State, name: str) -> Self:
        """A running scene of this kind."""
        scene = state.need(SCENES.at(name))
        if scene.kind is not cls.kind:
            message = f'"{scene.name}" is of the kind {scene.kind}, and this call needs {cls.kind}.'
            raise Refusal("WRONG_SCENE_KIND", message)
        if not scene.running:
            ending = scene.status.spoken
            message = f'"{scene.name}" is over ({ending}). The GM can start a new scene.'
            raise Refusal("SCENE_OVER", message)
        return cls(state, scene)

    @classmethod
    def start(cls, state: State, name: str, seats: Iterable[Seat], **progress: Any) -> Self:
        """Store a new scene. It may take the name of one that is over."""
        if earlier := state.get(SCENES.at(name)):
            if earlier.running:
                message = (
                    f'"{earlier.name}" is still running. Call endScene, or choose another name.'
                )
                raise Refusal("SCENE_EXISTS", message)
            for seat in earlier.seats:
                state.delete(STAND_INS.at(earlier.name, seat.name))
        scene = StoredScene(name=name, kind=cls.kind, seats=tuple(seats), **progress)
        stage = cls(state, state.put(SCENES.at(name), scene))
        stage.admit()
        return stage

    def __init__(self, state: State, scene: StoredScene) -> None:
        self.state, self.scene = state, scene
        self._actors: dict[str, Actor] = {}
        self._load()

    def _load(self) -> None:
        people = [seat.name for seat in self.scene.seats]
        keys: list[Any] = [k for n in people for k in (HEROES.at(n), self._stand_in(n))]
        heroes = self.state.each(keys, self.state.get)[::2]
        for name, hero in zip(people, heroes, strict=True):
            key = HEROES.at(name) if hero else self._stand_in(name)
            self._actors[name] = Actor(self.state, name, key)

    def _stand_in(self, name: str) -> Any:
        return STAND_INS.at(self.scene.name, name)

    def change(self, **changes: Any) -> None:
        self.scene = self.state.put(SCENES.at(self.scene.name), self.scene.replace(**changes))

    def seat_anew(self, seats: Sequence[Seat]) -> None:
        """Change who takes part. An inline participant who leaves is forgotten."""
        for name in self._actors.keys() - {seat.name for seat in seats}:
            self.release(name)
            self.state.delete(self._stand_in(name))
            del self._actors[name]
        self.change(seats=tuple(seats))
        self._load()
        self.admit()

    def admit(self) -> None:
        """Enter the participants in the index of running scenes."""
        seating = Seating(scene=self.scene.name, kind=self.scene.kind)
        for name in self._actors:
            self.state.put(SEATINGS.at(name, seating.scene), seating)

    def finish(self, status: SceneStatus) -> None:
        self.change(status=status)
        for seat in self.scene.seats:
            self.release(seat.name)

    def release(self, name: str) -> None:
        """Let go of one for whom the scene is over."""
        self.hand_joker(name, False)
        self.actor(name).renew_tries()
        self.free_held_roll(name)
        self.state.delete(SEATINGS.at(name, self.scene.name))

    def free_held_roll(self, name: str) -> None:
        """Dice held for an action here lapse. Those for a free roll must still be used."""
        actor = self.actor(name)
        if (held := actor.held_roll) and held.scene == self.scene.name:
            free = purposes.PURPOSES[held.procedure] in purposes.FREE
            actor.change(held_roll=held.replace(scene=None) if free else None)

    def hand_joker(self, name: str, holds: bool) -> None:
        actor, here = self.actor(name), self.scene.name
        elsewhere = tuple(scene for scene in actor.standing.jokers if scene != here)
        actor.change(jokers=(*elsewhere, here) if holds else elsewhere)

    def find(self, asked: str) -> str:
        """A participant's name, as the scene spells it."""
        for name in self._actors:
            if names.same(name, asked):
                return name
        hint = did_you_mean(asked, self._actors) or f" These do: {', '.join(self._actors)}."
        raise Refusal("NOT_IN_SCENE", f'"{asked}" takes no part in "{self.scene.name}".{hint}')

    def actor(self, name: str) -> Actor:
        return self._actors[name]

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.scene.seats if seat.name == name)

    def in_order(self) -> list[Seat]:
        return sorted(self.scene.seats, key=lambda seat: -cards.strength(seat.card))

    def able(self) -> list[str]:
        return [seat.name for seat in self.in_order() if not self.out_of_action(seat.name)]

    def waiting(self) -> list[str]:
        """Those who have yet to act this round, in the order of their cards."""
        seats = self.in_order() if self.scene.running else []
        return [s.name for s in seats if not s.acted and not self.out_of_action(s.name)]

    def who(self, by: OpponentInput, path: str = "input.by") -> str:
        """The participant who rolls. A nameless roller is the only one who can be meant."""
        if by.who:
            return self.find(by.who)
        meant = self.waiting() if len(self._actors) > 1 else list(self._actors)
        if len(meant) != 1:
            raise bad_input(f"{path}.name", f"Say who rolls: {', '.join(self._actors)}.")
        self.state.act_for(meant[0])
        return meant[0]

    def require_able(self, name: str) -> None:
        if reason := self.out_of_action(name):
            raise Refusal("CANNOT_ACT", f"{name} {reason}.")

    def require_turn(self, name: str) -> None:
        """Refuse one who cannot take this round's action."""
        self.require_able(name)
        if self.seat(name).acted:
            others = ", ".join(self.waiting())
            then = f"Still to act: {others}." if others else "The round must move on first."
            message = f"{name} has already acted in round {self.scene.round}. {then}"
            raise Refusal("ALREADY_ACTED", message)

    def require_participant(self) -> None:
        """Refuse a player who acts for nobody in the scene."""
        own = set(map(names.fold, self.state.caller.characters))
        if own.isdisjoint(map(names.fold, self._actors)):
            self.state.require_gm(f'do this in "{self.scene.name}" without taking part in it')

    def roller(
        self, name: str, by: OpponentInput, purpose: Purpose, path: str = "input.by"
    ) -> Roller:
        """A participant, ready to roll."""
        rollers.guard_sheet(self.state, by, name)
        return rollers.equip(self.actor(name), by, purpose, self.scene.name, path).ready(purpose)

    def moves(self) -> Iterator[SceneMove]:
        """Actions in the order of the cards, then what costs no action, then the GM's calls."""
        held = {seat.name: self.actor(seat.name).held_roll for seat in self.in_order()}
        legal = LegalMoves(self.scene.name, held, self.able())
        for name in self.waiting():
            yield from self.actions(legal, name)
        for name in held:
            yield from self.free_moves(legal, name)
        yield from self.gm_moves(legal)

    # A kind of scene may override the methods below.

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """What someone can spend their turn on."""
        yield from legal.aimed(name, purposes.SUPPORT_ROLL, self.allies(name, legal.able))
        if legal.held[name] is None:
            yield SceneMove(actor=name, procedure="endTurn")

    def free_moves(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """What someone can do without spending their turn."""
        actor, held = self.actor(name), legal.held[name]
        sheet, hero = actor.standing, actor.hero
        usable = actor.paid_to_soak or not sheet.incapacitated
        if held and hero and hero.bennies and usable and not held.critical:
            yield SceneMove(actor=name, procedure="spendBenny")
        if actor.can_soak:
            yield from legal.roll(name, purposes.SOAK)
        if sheet.shaken and not (sheet.incapacitated or sheet.tried_to_shake_off):
            yield from legal.roll(name, purposes.SHAKE_OFF)

    def gm_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        yield SceneMove(actor=None, procedure=self.next_round)
        if holders := tuple(name for name, held in legal.held.items() if held):
            yield SceneMove(actor=None, procedure="discardHeldRoll", targets=holders)
        yield SceneMove(actor=None, procedure="endScene")

    def allies(self, name: str, able: list[str]) -> list[str]:
        """Whom someone may support."""
        return [ally for ally in able if ally != name]

    def out_of_action(self, name: str) -> str | None:
        """Why someone takes no turns, if they take none."""
        return "is incapacitated or paralysed" if self.actor(name).standing.helpless else None

    def card_edges(self, seat: Seat) -> tuple[HeroEdge, ...]:
        """The edges that change how someone draws their action card."""
        return ()

    def card_modifiers(self, name: str) -> dict[ModifierReason, int]:
        """What someone's action card does to their action."""
        return {}

    def narrowed(self, name: str, purpose: Purpose) -> Purpose:
        """The purpose, with only the traits that this participant may roll for it."""
        return purpose

    def uses_held_roll(self, name: str, purpose: Purpose, move: SceneMove) -> bool:
        """Whether an open move would use dice that this participant holds for the purpose."""
        return move.actor == name and move.procedure == purpose.procedure

    def check_reroll(self, name: str, held: HeldRoll) -> None:
        """Refuse a Benny that has just been spent on a held roll, if the scene needs it."""

    def after_deal(self) -> None:
        """Apply what the new action cards bring."""

    def after_turn(self, name: str) -> None:
        """End what lasts only until someone has acted."""

    def settle(self, *, round_is_over: bool = False) -> None:
        """Apply what follows from the latest call, which may end the scene."""
