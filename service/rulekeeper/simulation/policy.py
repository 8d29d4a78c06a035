"""The usual policy: what everyone does in a simulated scene. docs/simulation.md states it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulekeeper.core import names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Input, Json, Name
from rulekeeper.rules.adventure.characters import trait_names
from rulekeeper.rules.adventure.characters.sheets import Hero
from rulekeeper.rules.adventure.characters.trait_dice import TraitDie
from rulekeeper.rules.adventure.rolls import weapons
from rulekeeper.rules.adventure.rolls.rollers import distinct
from rulekeeper.rules.adventure.scenes import arms
from rulekeeper.rules.adventure.scenes.chase.stage import ChaseStage
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.model import SceneKind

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


class SceneChoiceInput(Input):
    name: Name
    """A participant, or the name under which several were seated with a `count`."""
    trait: Name | None = None
    """What a stored hero rolls to attack, work on a task, argue, help or go on a mission."""
    weapon: Name | None = None
    """What a stored hero attacks with. A driver who is given one attacks whenever they can."""
    die: TraitDie | None = None
    """What an inline participant rolls, if the scene has no die for them."""


_NO_CHOICE = SceneChoiceInput.model_construct(name="")


def choices_by_name(
    stage: Stage, given: tuple[SceneChoiceInput, ...]
) -> dict[str, SceneChoiceInput]:
    """Each participant's choice. One that bears their own name comes before their group's."""
    distinct([choice.name for choice in given], "input.choices")
    chosen = {}
    for index, choice in enumerate(given):
        seats = stage.scene.seats
        copies = [seat.name for seat in seats if names.same(seat.copy_of or "", choice.name)]
        for name in copies or [stage.find(choice.name)]:
            _check(stage, name, choice, f"input.choices.{index}")
            if not (copies and name in chosen):
                chosen[name] = choice
    return chosen


def _check(stage: Stage, name: str, choice: SceneChoiceInput, path: str) -> None:
    actor = stage.actor(name)
    if actor.hero is None and (choice.trait or choice.weapon):
        raise bad_input(path, tr("{name} has no sheet, and so no traits or weapons.", name=name))
    if choice.die and (actor.hero or stage.profile(name).die):
        raise bad_input(f"{path}.die", tr("{name} already has dice to roll.", name=name))
    if choice.weapon:
        weapons.choose_weapon(actor, choice.weapon, None, ranged=False)


class Turn:
    """Chooses one move. `assumed` then holds any die or trait that nobody has given."""

    def __init__(self, stage: Stage, choices: Mapping[str, SceneChoiceInput], dice: Dice) -> None:
        self._stage, self._choices, self._dice = stage, choices, dice
        self._legal: LegalMoves = stage.legal_moves()
        self.assumed: tuple[str, str | None] | None = None
        """Who rolls, and their trait. Without a trait they roll the usual die."""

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
        open_to_them = {move.procedure: move for move in stage.actions(legal, name)}
        if legal.held(name):  # Only the moves that use their dice are open.
            yield from open_to_them.values()
            yield from legal.gm_aimed("discardHeldRoll", "character", [name], input={})
        yield from self._reloads(name) if "endTurn" in open_to_them else ()
        shoots = ["chaseAttack"] if self._chosen_weapon(name) else []
        helps = ["supportRoll"] if stage.seat(name).supports else []
        order = (*shoots, *ACTIONS, *helps, "endTurn")
        yield from (open_to_them[procedure] for procedure in order if procedure in open_to_them)

    def _reloads(self, name: str) -> Iterator[SceneMove]:
        """For the chosen weapon, or for one who has nothing else to attack with."""
        stage, actor = self._stage, self._stage.actor(name)
        if stage.kind not in (SceneKind.INITIATIVE, SceneKind.CHASE):
            return
        asked = self._choices.get(name, _NO_CHOICE).weapon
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
        actor, asked = self._stage.actor(name), self._choices.get(name, _NO_CHOICE).weapon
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
        choice, by, hero = (
            self._choices.get(name, _NO_CHOICE),
            move.input["by"],
            self._legal.hero(name),
        )
        if "by.die" in move.needs:
            self.assumed = None if choice.die else (name, None)
            return {"by": {**by, "die": choice.die or USUAL_DIE}}
        if hero is None or hero.held_roll or move.procedure not in WITH_ANY_TRAIT:
            return {"range": "SHORT"} if "range" in move.needs else {}
        trait = choice.trait
        if trait is None and "by.trait" in move.needs:
            self.assumed = (name, trait := self._best_skill(hero))
        weapon = self._chosen_weapon(name) if move.procedure in ATTACKS else None
        return {"by": {**by, "trait": trait}} | ({"weapon": weapon} if weapon else {})

    def _best_skill(self, hero: Hero) -> str:
        """One who has no skill uses their best attribute, or is untrained at Athletics."""

        def rank(name: str, die: int, bonus: int) -> tuple[bool, int, int]:
            is_skill = trait_names.meaning(name, self._stage.state) not in trait_names.ATTRIBUTES
            return is_skill, die, bonus

        best = max(hero.traits, key=lambda one: rank(one.name, one.die, one.bonus), default=None)
        return best.name if best else "Athletics"
