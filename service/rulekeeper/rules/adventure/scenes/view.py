"""A scene as every answer shows it."""

from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Model, Result
from rulekeeper.rules.adventure.basics.sheets import HeldRoll, Hero, HeroStanding
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.battle.model import MassBattle
from rulekeeper.rules.adventure.scenes.chase import track
from rulekeeper.rules.adventure.scenes.chase.track import Chase
from rulekeeper.rules.adventure.scenes.conflict.model import SocialConflict
from rulekeeper.rules.adventure.scenes.model import SceneKind, SceneStatus, Seat, StoredScene
from rulekeeper.rules.adventure.scenes.moves import SceneMove
from rulekeeper.rules.adventure.scenes.progress import Progress
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.task.model import DramaticTask


class SceneParticipant(Model):
    name: str
    stored: bool
    """They have a sheet, and roll as `{character, trait}`. Others roll as `{name, die}`."""
    card: str | None
    """This round's action card."""
    acted: bool
    standing: HeroStanding
    bennies: int | None
    """A stored hero's."""
    held_roll: HeldRoll | None
    """Dice that they must use before they make any other roll."""


class InitiativeCard(Model):
    name: str
    card: str
    drawn: tuple[str, ...]
    """Every card that was drawn, the kept one among them."""


class Initiative(Model):
    order: tuple[InitiativeCard, ...]
    """The first to act comes first."""
    cards_left: int
    reshuffle: bool
    """A Joker has shown, so the deck is shuffled before the next round."""
    joker_bennies: int
    """The Bennies that this round's Jokers gave to each player's hero."""


class Scene(Result):
    """A scene as it stands, and who may do what next."""

    name: str
    kind: SceneKind
    status: SceneStatus
    round: int
    participants: tuple[SceneParticipant, ...]
    """In the order of their cards."""
    waiting: tuple[str, ...]
    """Those who have yet to act this round. The first is next."""
    next: tuple[SceneMove, ...]
    """The moves that are open now. A finished scene has none."""
    initiative: Initiative | None
    """The action cards, in every kind of scene that deals them."""
    chase: Chase | None
    task: DramaticTask | None
    conflict: SocialConflict | None
    battle: MassBattle | None

    def account(self) -> str:
        progress = next((part for _, part in self if isinstance(part, Progress)), None)
        decided = self.status is SceneStatus.DECIDED
        score = progress.score(decided) if progress else ""
        line = f"{self.name}, round {self.round}{score and ': '}{score}."
        if winner := progress and progress.victor(decided):
            return f"{line} Victory goes to {winner}."
        if self.status in (SceneStatus.ENDED, SceneStatus.DECIDED):
            return f"{line} It is over."
        if self.status is not SceneStatus.RUNNING:
            return f"{line} It is over: {self.status.spoken}."
        held = {one.name: f" ({one.card})" if one.card else "" for one in self.participants}
        if self.initiative and self.initiative.joker_bennies and not self._under_way():
            gift = counted(self.initiative.joker_bennies, "Benny", "Bennies")
            line += f" Each player's hero gains {gift}."
        turns = ", ".join(name + held[name] for name in self.waiting)
        return f"{line} Next: {turns or 'the GM'}."

    def _under_way(self) -> bool:
        return any(one.acted for one in self.participants)


class SceneResult(Result):
    scene: Scene

    def account(self) -> str:
        return self.scene.account()


def show(stage: Stage) -> Scene:
    scene, seats = stage.scene, stage.in_order()
    return Scene(
        name=scene.name,
        kind=scene.kind,
        status=scene.status,
        round=scene.round,
        participants=tuple(_participant(stage, seat) for seat in seats),
        waiting=tuple(stage.waiting()),
        next=tuple(stage.moves()) if scene.running else (),
        initiative=_initiative(scene, seats) if stage.deals_cards else None,
        chase=track.overview(scene.runners) if scene.runners else None,
        task=scene.task,
        conflict=scene.conflict,
        battle=scene.battle,
    )


def _participant(stage: Stage, seat: Seat) -> SceneParticipant:
    standing = stage.actor(seat.name).standing
    hero = standing if isinstance(standing, Hero) else None
    return SceneParticipant(
        name=seat.name,
        stored=hero is not None,
        card=seat.card,
        acted=seat.acted,
        standing=standing,
        bennies=hero.bennies if hero else None,
        held_roll=hero.held_roll if hero else None,
    )


def _initiative(scene: StoredScene, seats: list[Seat]) -> Initiative:
    return Initiative(
        order=tuple(
            InitiativeCard(name=s.name, card=s.card, drawn=s.drawn) for s in seats if s.card
        ),
        cards_left=scene.deck.left,
        reshuffle=scene.deck.joker_seen,
        joker_bennies=scene.joker_bennies,
    )


def and_then(line: str, scene: Scene | None) -> str:
    """A chat line, followed by how its scene stands."""
    return f"{line} {scene.account()}" if scene else line


class NextRoundResult(SceneResult):
    skipped: tuple[str, ...]
    """Those who had not acted, and lost their turn."""

    def account(self) -> str:
        passed = f"Passed over: {', '.join(self.skipped)}. " if self.skipped else ""
        return passed + self.scene.account()


def move_on(stage: Stage, dice: Dice) -> NextRoundResult:
    skipped = rounds.advance(stage, dice)
    return NextRoundResult(skipped=skipped, scene=show(stage))
