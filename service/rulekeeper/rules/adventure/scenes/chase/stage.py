"""How a chase differs from other scenes: its moves, who is out of it, and how it ends."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.errors import Refusal
from rulekeeper.rules.adventure.basics import purposes
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.sheets import HeldRoll, HeroEdge
from rulekeeper.rules.adventure.scenes.chase import track
from rulekeeper.rules.adventure.scenes.chase.track import ChaseFate, ChaseRunner, ChaseSide
from rulekeeper.rules.adventure.scenes.model import SceneKind, SceneStatus
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage


class ChaseStage(Stage):
    kind = SceneKind.CHASE
    own_rolls = purposes.IN_A_CHASE
    next_round = "nextChaseRound"

    def runner(self, name: str) -> ChaseRunner:
        return next(runner for runner in self.scene.runners if runner.name == name)

    def change_runner(self, name: str, **changes: Any) -> None:
        runners = self.scene.runners
        self.change(runners=tuple(r.replace(**changes) if r.name == name else r for r in runners))

    def leave_chase(self, name: str, fate: ChaseFate) -> None:
        self.change_runner(name, fate=fate, complication=None)
        self.free_held_roll(name)

    def can_soak_vehicle(self, name: str) -> bool:
        vehicle, actor = self.runner(name).vehicle, self.actor(name)
        if not (vehicle and vehicle.fresh_wounds) or actor.standing.helpless:
            return False
        hero = actor.hero
        return vehicle.bennies > 0 or (self.is_ace(name) and (hero is None or hero.bennies > 0))

    def is_ace(self, name: str) -> bool:
        hero = self.actor(name).hero
        return HeroEdge.ACE in hero.edges if hero else self.runner(name).ace

    def require_turn(self, name: str) -> None:
        super().require_turn(name)
        if self.runner(name).complication:
            message = f"{name} drew a club, and must call chaseComplication before acting."
            raise Refusal("COMPLICATION_PENDING", message)

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        runner, runners = self.runner(name), self.scene.runners
        if runner.complication:
            yield from legal.roll(name, purposes.COMPLICATION)
            return
        others = [other for other in track.opponents(runners, runner) if other.name in legal.able]

        def opposed(purpose: Purpose, within: int = track.WIDEST_GAP) -> Iterator[SceneMove]:
            near = (other.name for other in others if runner.gap_to(other) <= within)
            return legal.aimed(name, purpose, [n for n in near if legal.may_roll(n, purpose)])

        if runner.side is ChaseSide.PURSUER:
            yield from opposed(purposes.FORCE_STOP, within=0)
        elif track.gap(runners, runner) >= track.ESCAPE_GAP:
            yield from legal.roll(name, purposes.ESCAPE)
        yield from opposed(purposes.MANEUVER)
        yield from opposed(purposes.TRICK)
        in_range = [other.name for other in others if runner.gap_to(other) < len(track.RANGES)]
        yield from legal.aimed(name, purposes.ATTACK, in_range)
        yield from super().actions(legal, name)

    def free_moves(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        yield from super().free_moves(legal, name)
        if self.runner(name).running and self.can_soak_vehicle(name):
            yield from legal.roll(name, purposes.SOAK_VEHICLE)

    def allies(self, name: str, able: list[str]) -> list[str]:
        sides = {runner.name: runner.side for runner in self.scene.runners}
        return [ally for ally in super().allies(name, able) if sides[ally] is sides[name]]

    def out_of_action(self, name: str) -> str | None:
        runner = self.runner(name)
        if not runner.running:
            return f"has left the chase ({runner.fate.spoken})"
        if runner.vehicle and runner.vehicle.disabled:
            return "has a disabled vehicle"
        return super().out_of_action(name)

    def narrowed(self, name: str, purpose: Purpose) -> Purpose:
        maneuvers = purpose.only == purposes.CHASE_SKILLS
        return purpose.narrowed(self.runner(name).skill.trait) if maneuvers else purpose

    def uses_held_roll(self, name: str, purpose: Purpose, move: SceneMove) -> bool:
        """Dice can also be held for resisting an opponent's move."""
        resists = purpose in purposes.RESISTED and not self.runner(name).complication
        targeted = resists and move.procedure == purpose.procedure and name in move.targets
        return targeted or super().uses_held_roll(name, purpose, move)

    def check_reroll(self, name: str, held: HeldRoll) -> None:
        """An Ace cannot reroll with the very Benny that must pay for the vehicle's soak."""
        if held.procedure == purposes.SOAK_VEHICLE.procedure and not self.can_soak_vehicle(name):
            message = f"{name}'s last Benny must pay for soakVehicle itself."
            raise Refusal("NO_BENNIES_LEFT", message)

    def after_deal(self) -> None:
        forced = {seat.name: track.complication_of(seat.card) for seat in self.scene.seats}
        runners = (
            runner.replace(complication=forced[runner.name]) for runner in self.scene.runners
        )
        self.change(runners=tuple(runners))

    def after_turn(self, name: str) -> None:
        """The time to soak a vehicle's Wounds ends with its driver's turn."""
        if vehicle := self.runner(name).vehicle:
            self.change_runner(name, vehicle=vehicle.replace(fresh_wounds=None))

    def settle(self, *, round_is_over: bool = False) -> None:
        """Take the disabled out of the chase, and end it when a side is gone.

        One who can still soak stays on the track until the round is over.
        """
        for name in self._running(ChaseSide.PURSUER) + self._running(ChaseSide.QUARRY):
            if self.out_of_action(name) and (round_is_over or not self._may_recover(name)):
                self.leave_chase(name, ChaseFate.DISABLED)
        if not self._running(ChaseSide.PURSUER):
            for name in self._running(ChaseSide.QUARRY):
                if not self.out_of_action(name):
                    self.leave_chase(name, ChaseFate.ESCAPED)
        if not self._running(ChaseSide.QUARRY):
            self.finish(_end_of_chase(self))

    def _running(self, side: ChaseSide) -> list[str]:
        return [r.name for r in self.scene.runners if r.running and r.side is side]

    def _may_recover(self, name: str) -> bool:
        actor = self.actor(name)
        return actor.can_soak if actor.standing.helpless else self.can_soak_vehicle(name)


def _end_of_chase(stage: Stage) -> SceneStatus:
    away = [r.fate is ChaseFate.ESCAPED for r in stage.scene.runners if r.side is ChaseSide.QUARRY]
    if all(away):
        return SceneStatus.ESCAPED
    return SceneStatus.PARTLY_ESCAPED if any(away) else SceneStatus.CAUGHT
