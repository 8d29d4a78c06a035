"""A scene during one call: who takes part in it, and how they come and go."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, ClassVar, Self

from rulekeeper.core import names
from rulekeeper.core.errors import Refusal, suggestion
from rulekeeper.core.messages import listed, sentences, tr
from rulekeeper.core.source import NotLoaded
from rulekeeper.core.state import Key, State
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.characters.stand_ins import COPIES, STAND_INS, Profile, StandIn
from rulekeeper.rules.adventure.rolls import purposes
from rulekeeper.rules.adventure.scenes import cards
from rulekeeper.rules.adventure.scenes.stored.model import (
    KIND_NAMES,
    SCENES,
    SEATINGS,
    SceneKind,
    SceneStatus,
    Seat,
    Seating,
    StoredScene,
)

_NO_PROFILE = Profile()


class Participants:
    """The part of a `Stage` that is the same in every kind of scene.

    Every change goes straight to the state. `load` gives the same stage again for as long as the
    scene is as that stage left it, and no sheet has come or gone.
    """

    kind: ClassVar[SceneKind]

    @classmethod
    def load(cls, state: State, name: str) -> Self:
        """A scene of this kind, which may be over."""
        scene = state.need(SCENES.at(name))
        if scene.kind is not cls.kind:
            message = tr(
                '"{scene}" is {kind}, and this can only be done in {needed}.',
                scene=scene.name,
                kind=KIND_NAMES[scene.kind],
                needed=KIND_NAMES[cls.kind],
            )
            raise Refusal("WRONG_SCENE_KIND", message)
        kept: Self | None = state.stage
        if kept and kept.scene is scene and kept._has_the_right_sheets():
            return kept
        participants = cls(state, scene)
        # Which hidden sheets are within reach can change in the course of a call.
        state.stage = None if state.source.hides else participants
        return participants

    @classmethod
    def enter(cls, state: State, name: str) -> Self:
        """A running scene of this kind."""
        participants = cls.load(state, name)
        participants.require_running()
        return participants

    @classmethod
    def start(cls, state: State, name: str, seats: Iterable[Seat], **progress: Any) -> Self:
        """Store a new scene. It may take the name of one that is over."""
        if earlier := state.get(SCENES.at(name)):
            if earlier.running:
                message = tr(
                    '"{scene}" is still running. End it, or choose another name.',
                    scene=earlier.name,
                )
                raise Refusal(
                    "SCENE_EXISTS", message, remedy="endScene", remedy_input={"scene": earlier.name}
                )
            forget(state, earlier)
        scene = StoredScene(name=name, kind=cls.kind, seats=tuple(seats), **progress)
        participants = cls(state, state.put(SCENES.at(name), scene))
        participants.admit()
        return participants

    def __init__(self, state: State, scene: StoredScene) -> None:
        self.state = state
        self._take(scene)
        self.find_sheets()

    def _take(self, scene: StoredScene) -> None:
        self.scene, self._seats = scene, {seat.name: seat for seat in scene.seats}
        self._in_order: list[Seat] = []

    def find_sheets(self) -> None:
        """A copy takes the place of a stand-in, and a stored sheet that of either."""
        self._stand_ins: dict[str, Actor] = {}
        self.actors: dict[str, Actor] = {}
        state, places = self.state, _places(self.scene.name, tuple(self._seats))
        for (key, name), entity in zip(places.items(), state.each(places, state.get), strict=True):
            if key.kind is STAND_INS:
                self.actors[name] = self._stand_ins[name] = Actor(state, name, key, entity)
            elif entity:
                self.actors[name] = Actor(state, name, key, entity)

    def _has_the_right_sheets(self) -> bool:
        """None has come or gone since they were found."""
        if not (self.state.written_keys() and (written := self.state.written(HEROES, COPIES))):
            return True
        held = {actor.key.text for actor in self.actors.values() if actor.key}
        return all(key.text in held and self.state.get(key) for key in written)

    @property
    def people(self) -> list[str]:
        """The participants' names, in the order of dealing."""
        return list(self.actors)

    def actor(self, name: str) -> Actor:
        return self.actors[name]

    def seat(self, name: str) -> Seat:
        return self._seats[name]

    def fired(self, name: str) -> list[str]:
        """The weapons whose ammo someone has paid this round."""
        places, hero = self.seat(name).fired, self.actor(name).hero
        held = hero.weapons if hero and places else ()
        return [weapon.name for place, weapon in enumerate(held) if place in places]

    def profile(self, name: str) -> Profile:
        """The numbers that the scene has been given for a participant."""
        stand_in = self._stand_ins[name].standing
        assert isinstance(stand_in, StandIn)
        return stand_in.profile or self.seat(name).earlier_profile or _NO_PROFILE

    def change_profile(self, name: str, **changes: Any) -> None:
        if (profile := self.profile(name).replace(**changes)) != self.profile(name):
            self._stand_ins[name].change(profile=profile)

    def in_order(self) -> Sequence[Seat]:
        if not self._in_order:
            self._in_order = sorted(self.scene.seats, key=lambda seat: -cards.strength(seat.card))
        return self._in_order

    def find(self, asked: str) -> str:
        """A participant's name, as the scene spells it."""
        if asked in self.actors:
            return asked
        for name in self.actors:
            if names.same(name, asked):
                return name
        absent = tr('"{name}" takes no part in "{scene}".', name=asked, scene=self.scene.name)
        hint = suggestion(asked, self.actors) or tr("These do: {names}.", names=listed(self.people))
        raise Refusal("NOT_IN_SCENE", sentences(absent, hint))

    def require_running(self) -> None:
        if not self.scene.running:
            message = tr('"{scene}" is over. The GM can start a new scene.', scene=self.scene.name)
            raise Refusal("SCENE_OVER", message)

    def require_participant(self) -> None:
        """Refuse a player who acts for nobody in the scene."""
        own = set(map(names.fold, self.state.caller.characters))
        if own.isdisjoint(map(names.fold, self.actors)):
            self.state.only_gm(tr('You take no part in "{scene}".', scene=self.scene.name))

    def change(self, **changes: Any) -> None:
        self._take(self.state.put(SCENES.at(self.scene.name), self.scene.copy_with(**changes)))

    def change_seat(self, name: str, **changes: Any) -> None:
        seats = self.scene.seats
        self.change(seats=tuple(s.copy_with(**changes) if s.name == name else s for s in seats))

    def seat_anew(self, seats: Sequence[Seat]) -> None:
        """Change who takes part. An inline participant or a copy who leaves is forgotten."""
        staying = {names.fold(seat.name) for seat in seats}
        leaving = [name for name in self.actors if names.fold(name) not in staying]
        self.release(leaving)
        for name in leaving:
            forget_participant(self.state, self.scene.name, name)
        self.change(seats=tuple(seats))
        self.find_sheets()
        if self.scene.running:
            self.admit()

    def admit(self) -> None:
        """Enter the participants in the index of running scenes."""
        seating = Seating(scene=self.scene.name, kind=self.scene.kind)
        for name in self.actors:
            self.state.put(SEATINGS.at(name, seating.scene), seating)

    def finish(self, status: SceneStatus) -> None:
        self.change(status=status, seats=tuple(s.replace(support=0) for s in self.scene.seats))
        self.release(self.people)

    def release(self, people: Sequence[str]) -> None:
        """Let go of those for whom the scene is over."""
        for name in people:
            self.hand_joker(name, False)
            self.actor(name).renew_tries()
            self.free_held_roll(name)
            self.state.delete(seating := SEATINGS.at(name, self.scene.name))
            # The record needs the old value. Asking for it now can save a trip to the store.
            with suppress(NotLoaded):
                self.state.before(seating)
        self.state.each(people, self._end_conditions)

    def _end_conditions(self, name: str) -> None:
        """Being Shaken, the other conditions and flight end with a hero's last running scene."""
        actor = self.actor(name)
        affected = actor.standing.shaken or actor.standing.conditions or actor.standing.fleeing
        if affected and not (actor.own_sheet and self.state.all(SEATINGS, name)):
            actor.change(shaken=False, conditions=(), fleeing=False)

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


@lru_cache(maxsize=64)
def _places(scene: str, people: tuple[str, ...]) -> dict[Key[Any], str]:
    """The keys of each one's stand-in, copy and sheet, in that order, with their name."""
    return {
        key: name
        for name in people
        for key in (STAND_INS.at(scene, name), COPIES.at(scene, name), HEROES.at(name))
    }


def forget(state: State, scene: StoredScene) -> None:
    """Delete a finished scene, and what it kept of its inline participants and copies."""
    for seat in scene.seats:
        forget_participant(state, scene.name, seat.name)
    state.delete(SCENES.at(scene.name))


def forget_participant(state: State, scene: str, name: str) -> None:
    state.delete(STAND_INS.at(scene, name))
    state.delete(COPIES.at(scene, name))
