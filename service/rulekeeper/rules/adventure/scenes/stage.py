"""A scene during one call: whose turn it is, who may roll, and which moves are open."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, ClassVar

from pydantic import Field

from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import listed, sentences, tr
from rulekeeper.core.model import Input, Name
from rulekeeper.rules.adventure.characters.actors import capped_support
from rulekeeper.rules.adventure.characters.effects import Effect
from rulekeeper.rules.adventure.characters.healers import has_tried
from rulekeeper.rules.adventure.characters.sheets import HeldRoll
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.rolls import purposes, rollers
from rulekeeper.rules.adventure.rolls.purposes import Purpose
from rulekeeper.rules.adventure.rolls.rollers import OpponentInput, Roller, RollerInput
from rulekeeper.rules.adventure.rolls.trait_rolls import Cause, ModifierReason
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove, benny_move
from rulekeeper.rules.adventure.scenes.participants import Participants
from rulekeeper.rules.adventure.scenes.stored.model import SceneRole, SceneStatus, Seat
from rulekeeper.rules.adventure.scenes.stored.progress import Renaming
from rulekeeper.rules.adventure.scenes.stored.track import Chase
from rulekeeper.rules.options import options

_WAITS = attrgetter("waits")
MULTI_ACTION_PENALTY = -2
"""For each action beyond the first, on all of them."""
Actions = Annotated[int, Field(ge=1, le=3)]


class SceneInput(Input):
    scene: Name


class SceneActionInput(SceneInput):
    by: RollerInput


def require_one_action(actions: int | None) -> None:
    if actions not in (None, 1):
        raise bad_input("input.actions", tr("Several actions can be declared only in a fight."))


@lru_cache(maxsize=256)
def _helpless(name: str) -> str:
    """Each call asks many times who is out of action."""
    return tr("{name} is incapacitated or paralysed.", name=name)


class Stage(Participants):
    """Each kind of scene is a subclass. It sets `kind` and the attributes below, and overrides
    what it needs of the methods at the end of this class."""

    own_rolls: ClassVar[tuple[Purpose, ...]] = ()
    """The rolls that are made only in this kind of scene."""
    deals_cards: ClassVar[bool] = True
    next_round: ClassVar[str] = "nextRound"
    """The procedure with which the GM moves the scene on."""
    advances_by_itself: ClassVar[bool] = False
    """The last turn of a round begins the next round."""

    def able(self) -> list[str]:
        return [seat.name for seat in self.in_order() if not self.out_of_action(seat.name)]

    def waiting(self) -> list[str]:
        """Those who have yet to act, by their cards, and then those who have chosen to wait."""
        seats = sorted(self.in_order(), key=_WAITS) if self.scene.running else []
        return [seat.name for seat in seats if not (seat.acted or self.out_of_action(seat.name))]

    @property
    def keeps_card_order(self) -> bool:
        return self.deals_cards and options(self.state).enforce_card_order

    def may_act(self) -> list[str]:
        """Those of `waiting` whom the order of the cards does not hold back."""
        waiting = self.waiting()
        if not self.keeps_card_order:
            return waiting
        return waiting[:1] + [name for name in waiting[1:] if self.seat(name).waits]

    def alight(self) -> list[str]:
        """Those who are on fire, and have not yet burned this round."""
        seats = self.in_order() if self.scene.running else []
        return [s.name for s in seats if self.actors[s.name].standing.burning and not s.burned]

    def who(self, by: OpponentInput, path: str = "input.by") -> str:
        """The participant who rolls. A nameless roller is the only one who can be meant."""
        if by.who:
            return self.find(by.who)
        meant = self.waiting() if len(self.people) > 1 else self.people
        if len(meant) != 1:
            message = tr("Say who rolls: {names}.", names=listed(self.people))
            raise bad_input(f"{path}.name", message)
        self.state.act_for(meant[0])
        return meant[0]

    def require_able(self, name: str) -> None:
        if reason := self.out_of_action(name):
            raise Refusal("CANNOT_ACT", reason)

    def require_place_in_order(self, name: str) -> None:
        """Refuse one who is out of action, has acted, or must let a higher card go first."""
        self.require_able(name)
        if self.seat(name).acted:
            done = tr(
                "{name} has already acted in round {round}.", name=name, round=self.scene.round
            )
            others = tr("Still to act: {names}.", names=listed(waiting := self.waiting()))
            then = others if waiting else tr("The round must move on first.")
            raise Refusal("ALREADY_ACTED", sentences(done, then))
        if self.keeps_card_order and name not in (acting := self.may_act()):
            message = tr("{name} has a higher card, and must first act or wait.", name=acting[0])
            raise Refusal("OUT_OF_TURN", message)

    def roller(
        self, name: str, by: OpponentInput, purpose: Purpose, path: str = "input.by"
    ) -> Roller:
        """A participant, ready to roll. An inline one's die may be left to the scene."""
        rollers.guard_sheet(self.state, by, name, self.actor(name).hero)
        if by.die is None and self.actor(name).hero is None:
            by = by.copy_with(die=self.profile(name).die)
        return rollers.equip(self.actor(name), by, purpose, self.scene.name, path).ready()

    def require_own_die(self, name: str, by: OpponentInput) -> None:
        """Refuse a player who swaps the die that the GM gave to an inline participant."""
        die = self.profile(name).die
        if die and by.die not in (None, die) and self.actor(name).hero is None:
            self.state.only_gm(tr("Only the GM can give {name} another die.", name=name))

    def support(self, name: str) -> int:
        """All the help that is on someone's next action, from this scene and from outside it."""
        return capped_support(self.seat(name).support + self.actor(name).standing.support)

    def standing(self, name: str) -> HeroStanding:
        """How someone stands, with the support that this scene keeps for them."""
        standing, helped = self.actors[name].standing, self._seats[name].support
        return standing.copy_with(support=self.support(name)) if helped else standing

    def modifiers(self, name: str, purpose: Purpose) -> dict[Cause, int]:
        """What the scene does to someone's own roll, whomever it is aimed at."""
        found = self.circumstances(name, purpose)
        if purpose.procedure not in purposes.ACTIONS:
            return found
        seat = self.seat(name)
        if seat.support:
            found[ModifierReason.SUPPORT] = self.support(name)
        if seat.actions > 1:
            found[ModifierReason.MULTI_ACTION] = MULTI_ACTION_PENALTY * (seat.actions - 1)
        return found

    def take_modifiers(self, name: str, purpose: Purpose) -> dict[Cause, int]:
        """The modifiers of a roll that is being made. An action uses up its support."""
        found = self.modifiers(name, purpose)
        if ModifierReason.SUPPORT in found:
            self.change_seat(name, support=0)
        return found

    def moves(self) -> Iterator[SceneMove]:
        """Actions by the cards, what costs no action, the GM's calls, and then the further moves.

        Clients take the first entry, so a new kind of move belongs among the further ones.
        """
        legal, acting = self.legal_moves(), self.may_act()
        actions = list(self.deciding_moves(legal))
        actions += [move for name in acting for move in self.actions(legal, name)]
        yield from actions
        listed_already = {(move.actor, move.procedure) for move in actions}
        for name in legal.actors:
            for move in self.free_moves(legal, name):
                if (name, move.procedure) not in listed_already:
                    yield move
        yield from self.round_moves(legal)
        holders = list(filter(legal.held, legal.actors))
        yield from legal.gm_aimed("discardHeldRoll", "character", holders, input={})
        yield legal.gm("endScene")
        for name in acting:
            yield from self.further_actions(legal, name)
        if self.keeps_card_order and len(self.waiting()) > 1 and not self.seat(acting[0]).waits:
            yield legal.turn(acting[0], "waitTurn")
        for name, actor in legal.actors.items():
            if actor.standing.shaken and actor.bennies and not actor.standing.incapacitated:
                yield legal.deed(name, "shakeOff", benny=True)
        yield from self.further_gm_moves(legal)

    def legal_moves(self) -> LegalMoves:
        actors = {seat.name: self.actors[seat.name] for seat in self.in_order()}
        sides = {name: self.side(name) for name in actors}
        return LegalMoves(self.scene.name, actors, self.able(), sides, self.profile)

    def dismiss(self, name: str) -> None:
        """Take someone out of a running scene, which ends if it cannot go on without them."""
        self.count_as_fallen(name)
        goes_on = self.drop_from_progress(name)
        self.seat_anew([seat for seat in self.scene.seats if seat.name != name])
        self.go_on_if(goes_on)

    def go_on_if(self, possible: bool) -> None:
        """After someone has gone."""
        if self.scene.running and possible and self.people:
            self.settle()
        elif self.scene.running:
            self.finish(SceneStatus.ENDED)

    # A kind of scene may override the methods below.

    def require_turn(self, name: str) -> None:
        """Refuse one who cannot take this round's action."""
        self.require_place_in_order(name)

    def declare_actions(self, name: str, actions: int | None) -> None:
        """Take note of how many actions someone says that they take this round."""
        require_one_action(actions)

    def deciding_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        """What comes before anyone's turn, since the scene may end with it."""
        yield from ()

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """What someone can spend their turn on."""
        allies = self.usual_allies(legal, name)
        yield from legal.aimed(name, purposes.SUPPORT_ROLL, "supported", allies)
        if legal.held(name) is None:
            yield legal.turn(name, "endTurn")

    def further_actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """The actions that are listed after the GM's calls."""
        patients = [
            other
            for other, patient in legal.actors.items()
            if patient.standing.wounds
            and legal.sides[other] == legal.sides[name]
            and self.within_reach(name, other)
            and not has_tried(name, patient)
        ]
        yield from legal.aimed(name, purposes.HEAL, "target", patients)

    def free_moves(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """What someone can do without spending their turn."""
        actor = self.actors[name]
        if (held := actor.held_roll) and actor.bennies and not held.critical:
            usable = actor.paid_to_soak or not actor.standing.incapacitated
            if usable and self.can_spare_a_benny(name, held):
                yield benny_move(name, held.seq)
        if actor.can_soak:
            yield from legal.roll(name, purposes.SOAK)
        yield from legal.shake_off(name)

    def round_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        """The GM's calls that complete a round."""
        yield legal.gm(self.next_round)

    def further_gm_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        yield from legal.gm_aimed("burn", "character", self.alight())

    def allies(self, name: str, able: list[str]) -> list[str]:
        """Whom someone may support."""
        return [ally for ally in able if ally != name]

    def usual_allies(self, legal: LegalMoves, name: str) -> list[str]:
        """Those of their `allies` whom `next` lists."""
        return self.allies(name, legal.able)

    def receive_support(self, name: str, bonus: int) -> None:
        """The scene keeps it for their next action, where no free roll can shed it."""
        self.change_seat(name, support=capped_support(self.seat(name).support + bonus))

    def within_reach(self, name: str, other: str) -> bool:
        """Whether someone can lay hands on another, to heal them."""
        return True

    def side(self, name: str) -> str | None:
        """The side that someone is on, in a kind of scene that has sides."""
        return None

    def role(self, name: str) -> SceneRole | None:
        return None

    def chase(self) -> Chase | None:
        return None

    def out_of_action(self, name: str) -> str | None:
        """A sentence on why someone takes no turns, if they take none."""
        return _helpless(name) if self.actors[name].helpless else None

    def card_effects(self, seat: Seat) -> tuple[Effect, ...]:
        """What changes how someone draws their action card."""
        return ()

    def circumstances(self, name: str, purpose: Purpose) -> dict[Cause, int]:
        """The modifiers that this kind of scene puts on a roll."""
        return {}

    def narrowed(self, name: str, purpose: Purpose) -> Purpose:
        """The purpose, with only the traits that this participant may roll for it."""
        return purpose

    def uses_held_roll(self, name: str, purpose: Purpose, move: SceneMove) -> bool:
        """Whether an open move would use dice that this participant holds for the purpose."""
        return move.actor == name and move.procedure == purpose.procedure

    def can_spare_a_benny(self, name: str, held: HeldRoll) -> bool:
        """Whether one who has a Benny may spend it on the roll that they hold."""
        return True

    def after_deal(self, people: Collection[str]) -> None:
        """Apply what the new action cards of these participants bring."""

    def after_turn(self, name: str) -> None:
        """End what lasts only until someone has acted."""

    def settle(self, *, round_is_over: bool = False) -> None:
        """Apply what follows from the latest call, which may end the scene."""

    def round_is_complete(self) -> bool:
        return not self.waiting()

    def count_as_fallen(self, name: str) -> None:
        """Apply what would follow if someone who is leaving had fallen instead."""

    def rename_in_progress(self, renamed: Renaming) -> None:
        """Change the names in what this kind of scene keeps of its own."""

    def drop_from_progress(self, name: str) -> bool:
        """Take out one who is gone. Says whether the scene can go on without them."""
        return True
