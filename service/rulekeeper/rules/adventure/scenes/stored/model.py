"""A scene as it is stored."""

from enum import auto

from rulekeeper.core.messages import tr, trc
from rulekeeper.core.model import Input, Json, Model, NameEnum
from rulekeeper.core.state import Kind
from rulekeeper.rules.adventure.characters.sheets import HeroEdge
from rulekeeper.rules.adventure.characters.stand_ins import Profile
from rulekeeper.rules.adventure.scenes.cards import Deck
from rulekeeper.rules.adventure.scenes.stored.battle import MassBattle
from rulekeeper.rules.adventure.scenes.stored.conflict import SocialConflict
from rulekeeper.rules.adventure.scenes.stored.fight import Fight, FightSide
from rulekeeper.rules.adventure.scenes.stored.task import DramaticTask
from rulekeeper.rules.adventure.scenes.stored.track import Runner


class SceneKind(NameEnum):
    INITIATIVE = auto()
    CHASE = auto()
    DRAMATIC_TASK = auto()
    SOCIAL_CONFLICT = auto()
    MASS_BATTLE = auto()


KIND_NAMES = {
    SceneKind.INITIATIVE: trc("kind of scene", "an initiative scene"),
    SceneKind.CHASE: trc("kind of scene", "a chase"),
    SceneKind.DRAMATIC_TASK: trc("kind of scene", "a dramatic task"),
    SceneKind.SOCIAL_CONFLICT: trc("kind of scene", "a social conflict"),
    SceneKind.MASS_BATTLE: trc("kind of scene", "a mass battle"),
}


class SceneStatus(NameEnum):
    """A task has `SUCCEEDED` or `FAILED`; a quarry has `ESCAPED`, `PARTLY_ESCAPED` or been
    `CAUGHT`; a fight, a conflict or a battle is `DECIDED`. The GM can make any scene `ENDED`."""

    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    ESCAPED = auto()
    PARTLY_ESCAPED = auto()
    CAUGHT = auto()
    DECIDED = auto()
    ENDED = auto()


class SceneRole(NameEnum):
    """A participant's part in a chase or a battle."""

    DRIVER = auto()
    PASSENGER = auto()
    ON_FOOT = auto()
    COMMANDER = auto()


class Seat(Model):
    """One participant's place in a scene."""

    name: str
    side: FightSide | None = None
    """In a fight, if the GM has chosen it."""
    copy_of: str | None = None
    """The name that was given with a `count`."""
    group: int | None = None
    """Those who have the same number share one card."""
    supports: str | None = None
    """The speaker whom an ally in a social conflict may help."""
    earlier_profile: Profile | None = None
    """Editions 1 and 2 kept a participant's numbers here. Their stand-in's now come first."""
    support: int = 0
    """What helpers in this scene have put on their next action."""
    card: str | None = None
    drawn: tuple[str, ...] = ()
    acted: bool = False
    waits: bool = False
    burned: bool = False
    actions: int = 1
    """How many they have declared for this round."""
    actions_taken: int = 0
    attacked_wildly: bool = False
    fired: tuple[int, ...] = ()
    """The weapons whose ammo they have paid this round. Everyone can read a scene, so it has only
    their places on the sheet."""

    def for_new_round(self) -> "Seat":
        return Seat.unchecked(**{field: getattr(self, field) for field in _LASTING})

    @property
    def card_holder(self) -> int | str:
        """The same for all who share a card."""
        return self.group or self.name


_LASTING = ("name", "side", "copy_of", "group", "supports", "earlier_profile", "support")


class StoredScene(Model):
    name: str
    kind: SceneKind
    status: SceneStatus = SceneStatus.RUNNING
    round: int = 0
    seats: tuple[Seat, ...]
    """In the order given, which is the order of dealing."""
    deck: Deck = Deck()
    joker_bennies: int = 0
    runners: tuple[Runner, ...] = ()
    fight: Fight | None = None
    task: DramaticTask | None = None
    conflict: SocialConflict | None = None
    battle: MassBattle | None = None

    @property
    def running(self) -> bool:
        return self.status is SceneStatus.RUNNING


class Seating(Model):
    scene: str
    kind: SceneKind


class SceneFilters(Input):
    status: SceneStatus | None = None
    """Only the scenes that stand so, such as the `RUNNING` ones."""
    kind: SceneKind | None = None
    """Only the scenes of this kind."""


def _upgraded(stored: Json) -> Json:
    """Before edition 3, seats and runners held the numbers of inline participants."""
    if not any("edges" in seat for seat in stored["seats"][:1]):
        return stored
    runners = {runner["name"]: dict(runner) for runner in stored["runners"]}
    seats = [_upgraded_seat(dict(seat), runners.get(seat["name"])) for seat in stored["seats"]]
    return {**stored, "seats": seats, "runners": list(runners.values())}


def _upgraded_seat(seat: Json, runner: Json | None) -> Json:
    """The numbers are taken out of the seat and the runner that are given."""
    profile = {**(seat.pop("profile", None) or {}), "edges": seat.pop("edges")}
    if runner:
        profile |= {field: runner.pop(field, None) for field in ("die", "toughness", "damage")}
        profile["edges"] = [HeroEdge.ACE] if runner.pop("ace") else []
    return {**seat, "earlierProfile": profile}


SCENES = Kind(
    "scene",
    StoredScene,
    upgrade=_upgraded,
    missing=lambda name: tr('There is no scene named "{name}".', name=name),
)
SEATINGS = Kind("seating", Seating, internal=True)
"""An index of the running scenes, by participant."""
