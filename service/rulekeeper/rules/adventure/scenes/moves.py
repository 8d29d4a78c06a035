"""Who may do what next, so that a bot can drive a scene from its answers alone."""

from collections.abc import Iterator

from rulekeeper.core.model import Model
from rulekeeper.rules.adventure.basics.purposes import Purpose
from rulekeeper.rules.adventure.basics.sheets import HeldRoll


class SceneMove(Model):
    """A call that the scene would accept now."""

    actor: str | None
    """The participant who makes it, or null for the GM."""
    procedure: str
    targets: tuple[str, ...] = ()
    """Whom it may name: as `against` in a chase, as `supported`, or as the GM's `character`."""


class LegalMoves:
    """Offers the rolls of one scene, except those that a held roll rules out."""

    def __init__(self, scene: str, held: dict[str, HeldRoll | None], able: list[str]) -> None:
        self.scene, self.held, self.able = scene, held, able

    def may_roll(self, name: str, purpose: Purpose) -> bool:
        held = self.held[name]
        return held is None or held.serves(purpose.procedure, self.scene)

    def roll(self, name: str, purpose: Purpose) -> Iterator[SceneMove]:
        if self.may_roll(name, purpose):
            yield SceneMove(actor=name, procedure=purpose.procedure)

    def aimed(self, name: str, purpose: Purpose, targets: list[str]) -> Iterator[SceneMove]:
        if targets and self.may_roll(name, purpose):
            yield SceneMove(actor=name, procedure=purpose.procedure, targets=tuple(targets))
