"""How initiative differs from other scenes: it has two sides, and blows can decide it."""

from collections.abc import Iterable, Iterator

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.rules.adventure.characters.effects import Effect, of_abilities
from rulekeeper.rules.adventure.characters.trait_names import FIGHTING, same_trait
from rulekeeper.rules.adventure.rolls import purposes, weapons
from rulekeeper.rules.adventure.scenes import arms
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.fight import Fight, FightSide
from rulekeeper.rules.adventure.scenes.stored.model import SceneKind, SceneStatus, Seat
from rulekeeper.rules.options import options

_USUAL_SIDE = {True: FightSide.HEROES, False: FightSide.OPPOSITION}
"""By whether someone is a player's hero."""


class InitiativeStage(Stage):
    kind = SceneKind.INITIATIVE
    next_round = "dealInitiative"

    def become_a_fight(self) -> None:
        """Until then the scene only keeps the order of turns, and the GM ends it."""
        if self.scene.fight is None:
            self.change(fight=Fight())

    def card_effects(self, seat: Seat) -> tuple[Effect, ...]:
        return of_abilities(self.profile(seat.name).edges) or self.actor(seat.name).standing.effects

    def side(self, name: str) -> FightSide:
        hero = self.actors[name].hero
        return self._seats[name].side or _USUAL_SIDE[hero is not None and hero.player]

    def receive_support(self, name: str, bonus: int) -> None:
        """Where the scene only keeps the order of turns, any roll may be the action."""
        if self.scene.fight:
            super().receive_support(name, bonus)
        else:
            self.actor(name).receive_support(bonus)

    def declare_actions(self, name: str, actions: int | None) -> None:
        seat = self.seat(name)
        if actions in (None, seat.actions):
            return
        if seat.actions_taken:
            message = tr(
                "{name} has declared {actions} actions, and cannot change that this round.",
                name=name,
                actions=seat.actions,
            )
            raise Refusal("ACTIONS_DECLARED", message)
        self.change_seat(name, actions=actions)

    def deciding_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        """When a whole side is down, only a soak can keep the fight going."""
        standing = {legal.sides[name] for name in legal.able}
        for name, side in legal.sides.items():
            if side not in standing and legal.has_two_sides and self._may_get_up(name):
                yield from legal.roll(name, purposes.SOAK)

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """A table expects one who faces an enemy to shake off, and then to attack."""
        if legal.has_two_sides:
            yield from legal.shake_off(name)
            enemies = [other for other in legal.able if legal.sides[other] != legal.sides[name]]
            yield from self._attack(legal, name, enemies)
        yield from super().actions(legal, name)

    def usual_allies(self, legal: LegalMoves, name: str) -> list[str]:
        """Anyone can be supported, but nobody is prompted to help an enemy."""
        allies = super().usual_allies(legal, name)
        return [ally for ally in allies if legal.sides[ally] == legal.sides[name]]

    def further_actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        """With everyone on one side, anyone else is a target."""
        if not legal.has_two_sides:
            yield from self._attack(legal, name, [other for other in legal.able if other != name])
        yield from super().further_actions(legal, name)
        yield from arms.reloads(self, legal, name)

    def _attack(self, legal: LegalMoves, name: str, targets: list[str]) -> Iterator[SceneMove]:
        held = legal.held(name)
        for move in legal.aimed(name, purposes.ATTACK, "target", targets):
            if held is None:
                bow = self._only_weapon_at_range(name)
                yield move.with_input(weapon=bow) if bow else move
            elif same_trait(held.trait, FIGHTING, self.state):
                yield move
            elif ready := arms.ready_at_range(self, name):
                yield move.with_input(weapon=ready[0].name).replace(needs=("range",))
            elif not options(self.state).judgements_need_gm:
                yield move

    def _only_weapon_at_range(self, name: str) -> str | None:
        """What someone shoots with who would otherwise fight with bare hands."""
        if not ((actor := self.actors[name]).hero and weapons.fit_for_range(actor)):
            return None
        if weapons.choose_weapon(actor, None, None, ranged=False, fired=self.fired(name)):
            return None
        return next((weapon.name for weapon in arms.ready_at_range(self, name)), None)

    def settle(self, *, round_is_over: bool = False) -> None:
        """A fight is decided when a side has fallen. A soak is waited for until the round ends."""
        self._decide(
            name
            for name in self.people
            if not self.out_of_action(name) or (self._may_get_up(name) and not round_is_over)
        )

    def count_as_fallen(self, name: str) -> None:
        others = (other for other in self.people if other != name)
        self._decide(one for one in others if not self.out_of_action(one) or self._may_get_up(one))

    def _decide(self, still_up: Iterable[str]) -> None:
        if self.scene.fight is None and not self._has_armed_opposition():
            return
        standing = map(self.side, still_up)
        winner = next(standing, None)
        if any(side != winner for side in standing):
            return
        if len({self.side(name) for name in self.people}) == len(FightSide):
            self.change(fight=Fight(winner=winner))
            self.finish(SceneStatus.DECIDED)

    def _has_armed_opposition(self) -> bool:
        """Then blows can decide the scene, even if nobody has called `attack` in it."""
        foes = (self.actor(n).hero for n in self.people if self.side(n) is FightSide.OPPOSITION)
        return any(foe and foe.weapons for foe in foes)

    def _may_get_up(self, name: str) -> bool:
        actor = self.actor(name)
        return actor.can_soak and not actor.standing.paralysed
