"""Who may do what next, so that a bot can drive a scene from its answers alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rulekeeper.core.model import Json, Model
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.sheets import HeldRoll
from rulekeeper.rules.adventure.characters.stand_ins import Profile
from rulekeeper.rules.adventure.rolls.purposes import SHAKE_OFF, Purpose


class SceneMove(Model):
    """A call that the scene would accept now."""

    actor: str | None
    """The participant who makes it, or null for the GM."""
    procedure: str
    targets: tuple[str, ...] = ()
    """Whom it may name."""
    target_field: str | None = None
    """The field of the input that takes one of the `targets`, such as `against`."""
    needs: tuple[str, ...] = ()
    """What else the input must hold that the scene cannot know, such as `by.trait`."""
    input: Any = None
    """The call's input, ready but for the target and what `needs` lists."""

    def with_input(self, **fields: Any) -> "SceneMove":
        return self.copy_with(input={**self.input, **fields})


def benny_move(name: str, seq: int) -> SceneMove:
    """With the roll's `seq`, a late tap cannot reroll something else."""
    asked = {"character": name, "seq": seq}
    return SceneMove.unchecked(actor=name, procedure="spendBenny", input=asked)


@dataclass
class LegalMoves:
    """Makes the moves of one scene. It leaves out the rolls that a held roll rules out."""

    scene: str
    actors: dict[str, Actor]
    """In the order of the cards."""
    able: list[str]
    sides: dict[str, str | None]
    profile: Callable[[str], Profile]

    def __post_init__(self) -> None:
        self.has_two_sides = len(set(self.sides.values())) > 1

    def held(self, name: str) -> HeldRoll | None:
        return self.actors[name].held_roll

    def deed(self, name: str, procedure: str, **more: Any) -> SceneMove:
        """A call that takes its actor as `by`, and rolls nothing."""
        asked = self._input(name) | more
        return SceneMove.unchecked(actor=name, procedure=procedure, input=asked)

    def turn(self, name: str, procedure: str) -> SceneMove:
        """A call that takes its actor as `character`."""
        asked = {"scene": self.scene, "character": name}
        return SceneMove.unchecked(actor=name, procedure=procedure, input=asked)

    def roll(
        self, name: str, purpose: Purpose, field: str | None = None, targets: Sequence[str] = ()
    ) -> list[SceneMove]:
        if (hero := self.actors[name].hero) is None:
            needs = () if self.profile(name).die else ("by.die",)
        elif hero.held_roll and not hero.held_roll.serves(purpose.procedure, self.scene):
            return []
        else:
            needs = () if purpose.usual or purpose.only or hero.held_roll else ("by.trait",)
        move = SceneMove.unchecked(
            actor=name,
            procedure=purpose.procedure,
            targets=tuple(targets),
            target_field=field,
            needs=needs,
            input=self._input(name),
        )
        return [move]

    def aimed(
        self, name: str, purpose: Purpose, field: str, targets: Sequence[str]
    ) -> list[SceneMove]:
        return self.roll(name, purpose, field, targets) if targets else []

    def shake_off(self, name: str) -> list[SceneMove]:
        sheet = self.actors[name].standing
        may_try = sheet.shaken and not (sheet.incapacitated or sheet.tried_to_shake_off)
        return self.roll(name, SHAKE_OFF) if may_try else []

    def gm(self, procedure: str, **fields: Any) -> SceneMove:
        fields.setdefault("input", {"scene": self.scene})
        return SceneMove.unchecked(actor=None, procedure=procedure, **fields)

    def gm_aimed(
        self, procedure: str, field: str, targets: Sequence[str], **fields: Any
    ) -> Iterator[SceneMove]:
        if targets:
            yield self.gm(procedure, targets=tuple(targets), target_field=field, **fields)

    def _input(self, name: str) -> Json:
        return {
            "scene": self.scene,
            "by": {"character" if self.actors[name].hero else "name": name},
        }
