"""Who may do what next, so that a bot can drive a scene from its answers alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rulekeeper.core.model import Model
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.sheets import HeldRoll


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


def gm_move(procedure: str, field: str, targets: Sequence[str]) -> Iterator[SceneMove]:
    """The GM's call on one of some participants, if there are any."""
    if targets:
        yield SceneMove(actor=None, procedure=procedure, targets=tuple(targets), target_field=field)


@dataclass(frozen=True)
class LegalMoves:
    """Offers the rolls of one scene, except those that a held roll rules out."""

    scene: str
    held: dict[str, HeldRoll | None]
    able: list[str]
    sides: dict[str, str | None]
    wounded: list[str]
    needs: Callable[[str, Purpose], tuple[str, ...]]

    def may_roll(self, name: str, purpose: Purpose) -> bool:
        held = self.held[name]
        return held is None or held.serves(purpose.procedure, self.scene)

    def roll(self, name: str, purpose: Purpose) -> Iterator[SceneMove]:
        if self.may_roll(name, purpose):
            needs = self.needs(name, purpose)
            yield SceneMove(actor=name, procedure=purpose.procedure, needs=needs)

    def aimed(
        self, name: str, purpose: Purpose, field: str, targets: Sequence[str]
    ) -> Iterator[SceneMove]:
        if targets and self.may_roll(name, purpose):
            yield SceneMove(
                actor=name,
                procedure=purpose.procedure,
                targets=tuple(targets),
                target_field=field,
                needs=self.needs(name, purpose),
            )
