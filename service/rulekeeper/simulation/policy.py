"""The usual policy: what everyone does in a simulated scene. docs/simulation.md states it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Json
from rulekeeper.rules.adventure.characters import trait_names
from rulekeeper.rules.adventure.characters.sheets import Hero
from rulekeeper.rules.adventure.rolls import weapons
from rulekeeper.rules.adventure.scenes import arms
from rulekeeper.rules.adventure.scenes.chase.stage import ChaseStage
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.model import SceneKind
from rulekeeper.simulation.choices import NO_CHOICE, SceneChoiceInput

USUAL_DIE = 6
SOAKS = ("soak", "soakVehicle")
ATTACKS = ("attack", "chaseAttack")
ACTIONS = (
    *("chaseComplication", "chaseTakeWheel", "chaseForceStop", "chaseEscape", "chaseManeuver"),
    *(*ATTACKS, "dramaticTaskAction", "socialConflictRound", "heroMission"),
)
"""Of these, each participant takes the first that is open to them."""
WITH_ANY_TRAIT = (
    *ATTACKS,
    "dramaticTaskAction",
    "socialConflictRound",
    "heroMission",
    "supportRoll",
)


class Move(NamedTuple):
    """A call that a policy makes."""

    procedure: str
    input: Mapping[str, Any]


class Turn:
    """Chooses one move."""

    def __init__(self, stage: Stage, choices: Mapping[str, SceneChoiceInput], dice: Dice) -> None:
        self._stage, self._choices, self._dice = stage, choices, dice
        self._legal: LegalMoves = stage.legal_moves()
        self.notes: list[tuple[str, str, str | None]] = []
        """What the move has `assumed` for someone, and the fields that were `chosen` for it."""

    def move(self) -> Move:
        return self._filled_in(next(self._wanted()))

    def _wanted(self) -> Iterator[SceneMove]:
        stage, legal = self._stage, self._legal
        for name, actor in legal.actors.items():
            if actor.can_soak or isinstance(stage, ChaseStage):
                yield from (m for m in stage.free_moves(legal, name) if m.procedure in SOAKS)
        yield from legal.gm_aimed("burn", "character", stage.alight())
        for name in stage.may_act():
            yield from legal.shake_off(name)
            yield from self._actions(name)
        yield from stage.round_moves(legal)

    def _actions(self, name: str) -> Iterator[SceneMove]:
        stage, legal = self._stage, self._legal
        open_to_them = {}
        for move in stage.actions(legal, name):
            open_to_them[move.procedure] = move
            if move.procedure == "attack":  # Nothing that a fight lists after it would be picked.
                break
        if legal.held(name):  # Only the moves that use their dice are open.
            yield from open_to_them.values()
            yield from legal.gm_aimed("discardHeldRoll", "character", [name], input={})
        yield from self._reloads(name) if open_to_them.keys() & {"attack", "endTurn"} else ()
        shoots = ["chaseAttack"] if self._chosen_weapon(name) else []
        helps = ["supportRoll"] if stage.seat(name).supports else []
        order = (*shoots, *ACTIONS, *helps, "endTurn")
        yield from (open_to_them[procedure] for procedure in order if procedure in open_to_them)

    def _reloads(self, name: str) -> Iterator[SceneMove]:
        """For the chosen weapon, or for one who has nothing else to attack with."""
        stage, actor = self._stage, self._stage.actor(name)
        if stage.kind not in (SceneKind.INITIATIVE, SceneKind.CHASE):
            return
        asked = self._choices.get(name, NO_CHOICE).weapon
        for move in arms.reloads(stage, self._legal, name):
            if asked:
                wanted = weapons.choose_weapon(actor, asked, None, ranged=False)
                yield from [move] if wanted and wanted.name == move.input["weapon"] else []
            elif self._lacks_a_weapon(name):
                yield move

    def _lacks_a_weapon(self, name: str) -> bool:
        stage = self._stage
        if isinstance(stage, ChaseStage):
            return bool(stage.runner(name).rides_with) and not arms.ready_at_range(stage, name)
        in_melee = weapons.choose_weapon(stage.actor(name), None, None, ranged=False)
        return not (in_melee or arms.ready_at_range(stage, name))

    def _chosen_weapon(self, name: str) -> str | None:
        """Unless it is empty."""
        actor, asked = self._stage.actor(name), self._choices.get(name, NO_CHOICE).weapon
        weapon = asked and weapons.choose_weapon(actor, asked, None, ranged=False)
        fired = self._stage.fired(name)
        return weapon.name if weapon and weapons.can_fire(actor, weapon, fired) else None

    def _filled_in(self, move: SceneMove) -> Move:
        asked: Json = dict(move.input)
        if move.target_field:
            at_random = move.procedure == "attack"
            asked[move.target_field] = (
                self._dice.pick(move.targets) if at_random else move.targets[0]
            )
        if move.actor is None:
            asked |= {need.partition(".")[0]: self._new_commander(need) for need in move.needs}
        elif "by" in asked:
            asked |= self._means(move.actor, move)
        return Move(move.procedure, asked)

    def _new_commander(self, need: str) -> Json:
        name = f"{need} {self._stage.scene.round}"
        return {"commander": {"name": name, "die": USUAL_DIE}}

    def _means(self, name: str, move: SceneMove) -> Json:
        """The die, the trait and the weapon with which someone makes a move."""
        choice, by = self._choices.get(name, NO_CHOICE), move.input["by"]
        hero = self._stage.actor(name).hero
        if "by.die" in move.needs:
            self.notes.append(
                ("chosen", choice.name, "die") if choice.die else ("assumed", name, None)
            )
            return {"by": {**by, "die": choice.die or USUAL_DIE}}
        if hero is None or hero.held_roll or move.procedure not in WITH_ANY_TRAIT:
            return {"range": "SHORT"} if "range" in move.needs else {}
        if trait := choice.trait:
            self.notes.append(("chosen", choice.name, "trait"))
        elif "by.trait" in move.needs:
            self.notes.append(("assumed", name, trait := self._best_skill(hero)))
        if weapon := move.procedure in ATTACKS and self._chosen_weapon(name):
            self.notes.append(("chosen", choice.name, "weapon"))
        return {"by": {**by, "trait": trait}} | ({"weapon": weapon} if weapon else {})

    def _best_skill(self, hero: Hero) -> str:
        """One who has no skill uses their best attribute, or is untrained at Athletics."""

        def rank(name: str, die: int, bonus: int) -> tuple[bool, int, int]:
            is_skill = trait_names.meaning(name, self._stage.state) not in trait_names.ATTRIBUTES
            return is_skill, die, bonus

        best = max(hero.traits, key=lambda one: rank(one.name, one.die, one.bonus), default=None)
        return best.name if best else "Athletics"
