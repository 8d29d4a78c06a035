"""A social conflict, as it is stored and shown."""

from enum import auto

from rulekeeper.core.model import Model, NameEnum
from rulekeeper.rules.adventure.scenes.progress import Progress


class ConflictMargin(NameEnum):
    """A difference of 0, 1–2, 3–4 or 5–6 tokens."""

    DEADLOCK = auto()
    NARROW = auto()
    CLEAR = auto()
    TOTAL = auto()


class ConflictSide(Model):
    name: str
    tokens: int = 0


class SocialConflict(Progress):
    topic: str | None
    rounds: int
    sides: tuple[ConflictSide, ...]
    leader: str | None = None
    """Who is ahead and, once the conflict is decided, who has won."""
    margin: ConflictMargin = ConflictMargin.DEADLOCK

    def score(self, decided: bool) -> str:
        sides = ", ".join(f"{side.name} {side.tokens}" for side in self.sides)
        return f"{sides} ({self.margin.spoken})" if decided else sides

    def victor(self, decided: bool) -> str | None:
        return self.leader if decided else None
