"""How a chase differs from other scenes: its moves, who is out of it, and how it ends."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.rules.adventure.characters.sheets import HeldRoll, HeroEdge
from rulekeeper.rules.adventure.rolls import purposes, weapons
from rulekeeper.rules.adventure.rolls.purposes import Purpose
from rulekeeper.rules.adventure.rolls.trait_rolls import Cause, ModifierReason
from rulekeeper.rules.adventure.scenes import arms
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored import track
from rulekeeper.rules.adventure.scenes.stored.model import (
    SceneKind,
    SceneRole,
    SceneStatus,
)
from rulekeeper.rules.adventure.scenes.stored.progress import Renaming
from rulekeeper.rules.adventure.scenes.stored.track import (
    Chase,
    ChaseFate,
    ChaseRunner,
    ChaseSide,
    ChaseVehicle,
    Runner,
)
from rulekeeper.rules.adventure.scenes.stored.vehicles import VEHICLES
from rulekeeper.rules.options import options


class ChaseStage(Stage):
    kind = SceneKind.CHASE
    own_rolls = purposes.IN_A_CHASE
    next_round = "nextChaseRound"

    @property
    def runners(self) -> tuple[Runner, ...]:
        """The stored runners, each with their vehicle even if the campaign keeps it."""
        stored = self.scene.runners
        if not any(runner.kept_vehicle for runner in stored):
            return stored
        return tuple(self.state.each(stored, self._with_vehicle))

    def _with_vehicle(self, runner: Runner) -> Runner:
        kept = self.state.get(VEHICLES.at(runner.kept_vehicle)) if runner.kept_vehicle else None
        return runner.copy_with(vehicle=kept.as_in_a_chase()) if kept else runner

    def runner(self, name: str) -> Runner:
        return self._with_vehicle(next(one for one in self.scene.runners if one.name == name))

    def driver_of(self, name: str) -> Runner:
        """A passenger's driver. Anyone else is their own."""
        return self.runner(self.runner(name).rides_with or name)

    def aboard(self, name: str) -> list[str]:
        """All who travel with someone, they themselves included."""
        driver = self.driver_of(name).name
        return [r.name for r in self.runners if driver in (r.name, r.rides_with)]

    def set_runners(self, runners: Iterable[Runner]) -> None:
        stored = [r.replace(vehicle=None) if r.kept_vehicle else r for r in runners]
        self.change(runners=track.with_passengers_aboard(stored))

    def change_runner(self, name: str, **changes: Any) -> None:
        self.set_runners(r.replace(**changes) if r.name == name else r for r in self.runners)

    def change_vehicle(self, name: str, vehicle: ChaseVehicle) -> None:
        driver = self.driver_of(name)
        if driver.kept_vehicle:
            key = VEHICLES.at(driver.kept_vehicle)
            self.state.put(key, self.state.need(key).replace(**dict(vehicle)))
        else:
            self.change_runner(driver.name, vehicle=vehicle)

    def hand_wheel_to(self, name: str) -> None:
        crew = self.aboard(name)
        self.set_runners(
            r.replace(rides_with=None if r.name == name else name, complication=None)
            if r.name in crew
            else r
            for r in self.runners
        )

    def leave_chase(self, driver: str, fate: ChaseFate, *, unpursued: bool = False) -> None:
        self.change_runner(driver, fate=fate, complication=None, unpursued=unpursued)
        for name in self.aboard(driver):
            self.free_held_roll(name)

    def must_take_wheel(self, name: str) -> bool:
        driver = self.runner(name).rides_with
        return driver is not None and self.actor(driver).standing.helpless

    def can_soak_vehicle(self, name: str, *, after_spending: int = 0) -> bool:
        runner, actor = self.runner(name), self.actor(name)
        vehicle = runner.vehicle
        if not (vehicle and vehicle.fresh_wounds) or actor.standing.helpless or runner.rides_with:
            return False
        return vehicle.bennies > 0 or (self.is_ace(name) and actor.bennies != after_spending)

    def is_ace(self, name: str) -> bool:
        if hero := self.actor(name).hero:
            return any(effect.soaks_for_vehicle for effect in hero.effects)
        return HeroEdge.ACE in self.profile(name).edges

    def stranded(self, name: str) -> bool:
        """Whether someone's vehicle has stopped for good while they themselves could go on."""
        runner = self.runner(name)
        if runner.vehicle is None or self.actor(name).standing.helpless:
            return False
        return runner.fate is ChaseFate.DISABLED or (runner.running and runner.vehicle.disabled)

    def opponents(self, name: str, able: list[str]) -> list[Runner]:
        """Those of the other side who can act, nearest first, and drivers before passengers."""
        runner = self.runner(name)
        others = (o for o in track.opponents(self.runners, runner) if o.name in able)
        return sorted(others, key=lambda other: (runner.gap_to(other), bool(other.rides_with)))

    @property
    def nearest_must_resist(self) -> bool:
        """Who resists a manoeuvre is a judgement, or a player would pick the weakest."""
        return options(self.state).judgements_need_gm

    def require_no_complication(self, name: str) -> None:
        if self.runner(name).complication:
            message = tr("{name} drew a club, and must first face the complication.", name=name)
            raise Refusal("COMPLICATION_PENDING", message, remedy="chaseComplication")

    def require_turn(self, name: str) -> None:
        super().require_turn(name)
        self.require_no_complication(name)
        if self.must_take_wheel(name):
            message = tr("The driver has fallen, so {name} must take the wheel.", name=name)
            raise Refusal("NO_DRIVER", message, remedy="chaseTakeWheel")

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        runner = self.runner(name)
        if runner.complication:
            yield from legal.roll(name, purposes.COMPLICATION)
        elif self.must_take_wheel(name):
            yield legal.deed(name, "chaseTakeWheel")
        else:
            others = self.opponents(name, legal.able)
            if not runner.rides_with:
                yield from self._maneuvers(legal, runner, [o for o in others if not o.rides_with])
            in_range = [other.name for other in others if runner.gap_to(other) < len(track.RANGES)]
            yield from self._attack(legal, name, in_range)
            yield from super().actions(legal, name)

    def _attack(self, legal: LegalMoves, name: str, targets: list[str]) -> Iterator[SceneMove]:
        """One who has weapons for it needs one that is loaded, and that fits any held roll."""
        for move in legal.aimed(name, purposes.CHASE_ATTACK, "against", targets):
            if not weapons.fit_for_range(self.actor(name)):
                yield move
            elif ready := arms.ready_at_range(self, name):
                yield move.with_input(weapon=ready[0].name) if legal.held(name) else move

    def _maneuvers(
        self, legal: LegalMoves, runner: Runner, drivers: list[Runner]
    ) -> Iterator[SceneMove]:
        name, rivals = runner.name, [other.name for other in drivers]
        if runner.side is ChaseSide.PURSUER:
            alongside = [other.name for other in drivers if not runner.gap_to(other)]
            yield from legal.aimed(name, purposes.FORCE_STOP, "against", alongside)
        elif track.gap(self.runners, runner) >= track.ESCAPE_GAP:
            yield from legal.roll(name, purposes.ESCAPE)
        resisters = rivals[:1] if self.nearest_must_resist else rivals
        yield from legal.aimed(name, purposes.MANEUVER, "against", resisters)
        yield from legal.aimed(name, purposes.TRICK, "against", rivals)

    def further_actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        runner = self.runner(name)
        if runner.complication or self.must_take_wheel(name):
            return
        yield from super().further_actions(legal, name)
        yield from arms.reloads(self, legal, name)
        if runner.vehicle and runner.vehicle.wounds:
            yield from legal.roll(name, purposes.REPAIR)
        if runner.rides_with and not (legal.held(name) or self.driver_of(name).complication):
            yield legal.deed(name, "chaseTakeWheel")

    def further_gm_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        yield from super().further_gm_moves(legal)
        stranded = list(filter(self.stranded, self.people))
        yield from legal.gm_aimed("chaseOnFoot", "participant", stranded)

    def free_moves(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        yield from super().free_moves(legal, name)
        if self.runner(name).running and self.can_soak_vehicle(name):
            yield from legal.roll(name, purposes.SOAK_VEHICLE)

    def allies(self, name: str, able: list[str]) -> list[str]:
        sides = {runner.name: runner.side for runner in self.runners}
        return [ally for ally in super().allies(name, able) if sides[ally] is sides[name]]

    def within_reach(self, name: str, other: str) -> bool:
        return self.runner(other).running and not self.runner(name).gap_to(self.runner(other))

    def side(self, name: str) -> str | None:
        return self.runner(name).side.value

    def role(self, name: str) -> SceneRole | None:
        runner = self.runner(name)
        if runner.rides_with:
            return SceneRole.PASSENGER
        return SceneRole.DRIVER if runner.vehicle or runner.kept_vehicle else SceneRole.ON_FOOT

    def chase(self) -> Chase | None:
        return track.overview(tuple(map(self._shown, self.runners))) if self.people else None

    def _shown(self, runner: Runner) -> ChaseRunner:
        profile = self.profile(runner.name)
        return ChaseRunner(
            **dict(runner),
            die=profile.die,
            toughness=profile.toughness,
            damage=profile.damage,
            ace=HeroEdge.ACE in profile.edges,
        )

    def out_of_action(self, name: str) -> str | None:
        runner = self.runner(name)
        if runner.vehicle and runner.vehicle.disabled:
            return tr("{name} cannot go on in a disabled vehicle.", name=name)
        if not runner.running:
            return tr("{name} has left the chase.", name=name)
        return super().out_of_action(name)

    def circumstances(self, name: str, purpose: Purpose) -> dict[Cause, int]:
        runner = self.runner(name)
        if purposes.PURPOSES[purpose.procedure].only != purposes.CHASE_SKILLS:
            return {}
        found, fresh = runner.handling(), runner.vehicle and runner.vehicle.fresh_wounds
        if purpose.procedure == purposes.COMPLICATION.procedure:
            found[ModifierReason.CLUB] = runner.complication or 0
        if purpose.procedure == purposes.SOAK_VEHICLE.procedure and fresh:
            found[ModifierReason.VEHICLE_WOUNDS] = -fresh.before
        return found

    def narrowed(self, name: str, purpose: Purpose) -> Purpose:
        maneuvers = purpose.only == purposes.CHASE_SKILLS
        return purpose.narrowed(self.runner(name).skill.trait) if maneuvers else purpose

    def uses_held_roll(self, name: str, purpose: Purpose, move: SceneMove) -> bool:
        """Dice can also be held for resisting an opponent's move."""
        resists = purpose in purposes.RESISTED and not self.runner(name).complication
        targeted = resists and move.procedure == purpose.procedure and name in move.targets
        return targeted or super().uses_held_roll(name, purpose, move)

    def can_spare_a_benny(self, name: str, held: HeldRoll) -> bool:
        """An Ace cannot reroll with the very Benny that must pay for the vehicle's soak."""
        soaks = held.procedure == purposes.SOAK_VEHICLE.procedure
        return not soaks or self.can_soak_vehicle(name, after_spending=1)

    def after_deal(self, people: Collection[str]) -> None:
        forced = {seat.name: track.complication_of(seat.card) for seat in self.scene.seats}
        self.set_runners(
            r.replace(complication=None if r.rides_with else forced[r.name])
            if r.name in people
            else r
            for r in self.runners
        )

    def after_turn(self, name: str) -> None:
        """The time to soak a vehicle's Wounds ends with its driver's turn."""
        runner = self.runner(name)
        if runner.vehicle and not runner.rides_with:
            self.change_vehicle(name, runner.vehicle.replace(fresh_wounds=None))

    def settle(self, *, round_is_over: bool = False) -> None:
        """Take the disabled out of the chase, and end it when a side is gone."""
        for name in self._drivers(ChaseSide.PURSUER) + self._drivers(ChaseSide.QUARRY):
            if self.out_of_action(name) and not self._may_recover(name, round_is_over):
                self.leave_chase(name, ChaseFate.DISABLED)
        if not self._drivers(ChaseSide.PURSUER):
            for name in self._drivers(ChaseSide.QUARRY):
                if not self.out_of_action(name):
                    self.leave_chase(name, ChaseFate.ESCAPED, unpursued=True)
        if not self._drivers(ChaseSide.QUARRY):
            self.finish(_end_of_chase(self))

    def _drivers(self, side: ChaseSide) -> list[str]:
        """Those of a side who are still running and steer, be it only their own feet."""
        runners = self.runners
        return [r.name for r in runners if r.running and r.side is side and not r.rides_with]

    def _may_recover(self, driver: str, round_is_over: bool) -> bool:
        """A soak is open until the round is over, and the wheel for one whole round more."""
        if any(not self.out_of_action(name) for name in self.aboard(driver)):
            drove_this_round = self.seat(driver).card is not None
            return drove_this_round or not round_is_over
        actor = self.actor(driver)
        can_soak = actor.can_soak if actor.standing.helpless else self.can_soak_vehicle(driver)
        return can_soak and not round_is_over

    def count_as_fallen(self, name: str) -> None:
        """Where others are aboard, the vehicle goes on with them."""
        if self.runner(name).running and self.aboard(name) == [name]:
            self.leave_chase(name, ChaseFate.DISABLED)
            self.settle()

    def rename_in_progress(self, renamed: Renaming) -> None:
        self.set_runners(
            r.replace(name=renamed(r.name), rides_with=r.rides_with and renamed(r.rides_with))
            for r in self.runners
        )

    def drop_from_progress(self, name: str) -> bool:
        passengers = [r.name for r in self.runners if r.rides_with == name]
        if passengers:
            self.hand_wheel_to(passengers[0])
        self.set_runners(r for r in self.runners if r.name != name)
        return all(map(self._drivers, ChaseSide))


def _end_of_chase(stage: ChaseStage) -> SceneStatus:
    away = [r.fate is ChaseFate.ESCAPED for r in stage.runners if r.side is ChaseSide.QUARRY]
    if all(away):
        return SceneStatus.ESCAPED
    return SceneStatus.PARTLY_ESCAPED if any(away) else SceneStatus.CAUGHT
