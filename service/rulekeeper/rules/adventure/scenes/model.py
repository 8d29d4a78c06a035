"""A scene as it is stored."""

from enum import auto

from rulekeeper.core.model import Model, NameEnum
from rulekeeper.core.state import Kind
from rulekeeper.rules.adventure.basics.cards import Deck
from rulekeeper.rules.adventure.basics.sheets import HeroEdge
from rulekeeper.rules.adventure.scenes.battle.model import MassBattle
from rulekeeper.rules.adventure.scenes.chase.track import ChaseRunner
from rulekeeper.rules.adventure.scenes.conflict.model import SocialConflict
from rulekeeper.rules.adventure.scenes.task.model import DramaticTask


class SceneKind(NameEnum):
    INITIATIVE = auto()
    CHASE = auto()
    DRAMATIC_TASK = auto()
    SOCIAL_CONFLICT = auto()
    MASS_BATTLE = auto()


class SceneStatus(NameEnum):
    """A task has `SUCCEEDED` or `FAILED`; a quarry has `ESCAPED`, `PARTLY_ESCAPED` or been
    `CAUGHT`; a conflict or a battle is `DECIDED`. Any scene can be `ENDED` by the GM."""

    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    ESCAPED = auto()
    PARTLY_ESCAPED = auto()
    CAUGHT = auto()
    DECIDED = auto()
    ENDED = auto()


class Seat(Model):
    """One participant's round."""

    name: str
    edges: tuple[HeroEdge, ...] = ()
    """Those given for initiative, beside any on a sheet."""
    card: str | None = None
    drawn: tuple[str, ...] = ()
    acted: bool = False


class StoredScene(Model):
    name: str
    kind: SceneKind
    status: SceneStatus = SceneStatus.RUNNING
    round: int = 0
    seats: tuple[Seat, ...]
    """In the order given, which is the order of dealing."""
    deck: Deck = Deck()
    joker_bennies: int = 0
    runners: tuple[ChaseRunner, ...] = ()
    task: DramaticTask | None = None
    conflict: SocialConflict | None = None
    battle: MassBattle | None = None

    @property
    def running(self) -> bool:
        return self.status is SceneStatus.RUNNING


class Seating(Model):
    scene: str
    kind: SceneKind


SCENES = Kind("scene", StoredScene)
SEATINGS = Kind("seating", Seating)
"""An index of the running scenes, by participant."""
