"""A scene as every answer shows it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rulekeeper.core.dice import Dice
from rulekeeper.core.messages import join, listed, sentences, tr, trc, trn
from rulekeeper.core.model import Hideable, Model, Result
from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.ammo import loads_of
from rulekeeper.rules.adventure.characters.sheets import HeldRoll, Hero, HeroWeapon
from rulekeeper.rules.adventure.characters.stand_ins import Profile
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.rolls.weapons import is_ranged
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.cards import face
from rulekeeper.rules.adventure.scenes.moves import SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.battle import MassBattle
from rulekeeper.rules.adventure.scenes.stored.conflict import SocialConflict
from rulekeeper.rules.adventure.scenes.stored.fight import Fight
from rulekeeper.rules.adventure.scenes.stored.model import (
    SceneKind,
    SceneRole,
    SceneStatus,
    Seat,
    StoredScene,
)
from rulekeeper.rules.adventure.scenes.stored.task import DramaticTask
from rulekeeper.rules.adventure.scenes.stored.track import Chase

ENDINGS = {
    SceneStatus.SUCCEEDED: tr("The task has succeeded."),
    SceneStatus.FAILED: tr("Time has run out, and the task has failed."),
    SceneStatus.ESCAPED: tr("The chase is over: the quarry has escaped."),
    SceneStatus.PARTLY_ESCAPED: tr("The chase is over: some of the quarry have escaped."),
    SceneStatus.CAUGHT: tr("The chase is over: the quarry is caught."),
}
NAMED_AS_NEXT = 3
"""At most, in any chat line but that of a deal or of the scene itself."""


class WeaponAmmo(Model):
    weapon: str
    ammo: int


class SceneParticipant(Hideable):
    name: str
    stored: bool
    """They have a sheet, and roll as `{character, trait}`. Others roll as `{name, die}`."""
    card: str | None
    """This round's action card."""
    acted: bool
    standing: HeroStanding
    """Its `support` includes what was given in this scene."""
    bennies: int | None
    """Null for an inline Extra who was given none."""
    held_roll: HeldRoll | None
    """Dice that they must use before they make any other roll."""
    waits: bool = False
    """They have chosen to let lower cards go first."""
    side: str | None = None
    """`HEROES` or `OPPOSITION`, `PURSUER` or `QUARRY`, their army's name, or a speaker's own."""
    role: SceneRole | None = None
    die: int | None = None
    """The die that an inline participant rolls when a call gives none."""
    parry: int | None = None
    toughness: int | None = None
    """With armour."""
    damage: str | None = None
    """What an inline participant deals."""
    weapons: tuple[HeroWeapon, ...] = ()
    """A stored hero's."""
    conviction: int | None = None
    """A stored hero's."""
    armour: int | None = None
    """The part of `toughness` that can be pierced, if it is known."""
    actions_left: int = 1
    """Of those that they have this round: one, unless they have declared more."""
    copy_of: str | None = None
    """The name under which they were seated with a `count`."""
    supports: str | None = None
    """The speaker whom an ally in a social conflict may help."""
    player: bool = False
    """They are a player's hero."""
    abilities: tuple[str, ...] = ()
    """Those on their sheet."""
    ranged_weapons: tuple[str, ...] = ()
    """Those of their `weapons` that are shot or thrown even if an attack gives no `range`."""
    ammo: tuple[WeaponAmmo, ...] = ()
    """What is left in each of their `weapons` that uses ammo."""

    def chat_text(self) -> str:
        known = {
            trc("sheet", "Parry"): self.parry,
            trc("sheet", "Toughness"): self.toughness,
            trc("sheet", "Bennies"): self.bennies,
        }
        numbers = (join(" ", (label, str(number))) for label, number in known.items() if number)
        return join("", (self.name, ": ", listed((self.standing.summary(), *numbers)), "."))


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
    fight: Fight | None = None
    alight: tuple[str, ...] = ()
    """Those who are on fire, and for whom `burn` has not been called this round."""

    def chat_text(self) -> str:
        return sentences(self.turn_text(in_full=True), self.participants_text())

    def participants_text(self) -> str:
        return sentences(*(one.chat_text() for one in self.participants))

    def turn_text(self, *, in_full: bool = False, with_news: bool = True) -> str:
        """How it stands and who is next, which ends the chat line of each call in it."""
        progress = self.fight or self.chase or self.task or self.conflict or self.battle
        decided = self.status is SceneStatus.DECIDED
        score = progress.score(decided) if progress else ""
        if score:
            line = tr(
                "{scene}, round {round}: {score}.", scene=self.name, round=self.round, score=score
            )
        else:
            line = tr("{scene}, round {round}.", scene=self.name, round=self.round)
        if self.status is SceneStatus.RUNNING:
            news = self._news_of_the_round() if with_news else None
            return sentences(line, news, self._turns(in_full))
        verdict = progress.verdict() if progress and decided else None
        return sentences(line, verdict or ENDINGS.get(self.status) or tr("It is over."))

    def _news_of_the_round(self) -> str:
        """What is said as a round begins, until someone has acted."""
        if any(one.acted for one in self.participants):
            return ""
        bennies = self.initiative.joker_bennies if self.initiative else 0
        fire = tr("On fire: {names}.", names=listed(self.alight))
        return sentences(joker_line(bennies), fire if self.alight else None)

    def _turns(self, in_full: bool) -> str:
        if not self.waiting:
            return tr("Next: the GM.")
        cards = {one.name: one.card for one in self.participants}
        if in_full or len(self.waiting) <= NAMED_AS_NEXT:
            turns = listed(with_card(name, cards[name]) for name in self.waiting)
            return tr("Next: {names}.", names=turns)
        first, *later = self.waiting
        return trn(
            "Next: {name}, and then {count} other.",
            "Next: {name}, and then {count} others.",
            len(later),
            name=with_card(first, cards[first]),
        )


BLANK = Scene.unchecked(**dict.fromkeys(Scene.model_fields)).copy_with(
    participants=(), waiting=(), next=(), alight=()
)
"""It stands in for a scene that nobody reads."""


def joker_line(bennies: int) -> str | None:
    gift = trn(
        "For the Joker, each player's hero gains {count} Benny.",
        "For the Jokers, each player's hero gains {count} Bennies.",
        bennies,
    )
    return gift if bennies else None


def with_card(name: str, card: str | None) -> str:
    return tr("{name} ({card})", name=name, card=face(card)) if card else name


class SceneResult(Result):
    scene: Scene

    def chat_text(self) -> str:
        return self.scene.turn_text(in_full=True)


def show(stage: Stage) -> Scene:
    scene = stage.scene
    outline = BLANK.copy_with(
        name=scene.name, kind=scene.kind, status=scene.status, round=scene.round
    )
    if not stage.state.watched:
        return outline  # It is all that a rule reads of its own answer, where no Benny can follow.
    seats = stage.in_order()
    return outline.copy_with(
        participants=tuple(stage.state.each(seats, lambda seat: _participant(stage, seat))),
        waiting=tuple(stage.waiting()),
        next=tuple(stage.moves()) if scene.running else (),
        initiative=_initiative(scene, seats) if stage.deals_cards else None,
        chase=stage.chase(),
        task=scene.task,
        conflict=scene.conflict,
        battle=scene.battle,
        fight=scene.fight,
        alight=tuple(stage.alight()),
    )


def _participant(stage: Stage, seat: Seat) -> SceneParticipant:
    name = seat.name
    actor = stage.actors[name]
    hero = actor.hero
    return SceneParticipant.unchecked(
        name=name,
        stored=hero is not None,
        card=seat.card,
        acted=seat.acted,
        standing=stage.standing(name),
        bennies=actor.bennies,
        actions_left=0 if seat.acted else seat.actions - seat.actions_taken,
        copy_of=seat.copy_of,
        supports=seat.supports,
        waits=seat.waits,
        side=stage.side(name),
        role=stage.role(name),
        **(_from_sheet(actor, hero) if hero else _from_profile(stage.profile(name))),
    )


def _from_sheet(actor: Actor, hero: Hero) -> dict[str, Any]:
    loads = loads_of(actor.state, hero)
    return {
        "held_roll": hero.held_roll,
        "parry": hero.parry,
        "toughness": hero.toughness + hero.armour,
        "armour": hero.armour,
        "weapons": hero.weapons,
        "conviction": hero.conviction,
        "player": hero.player,
        "abilities": hero.abilities,
        "ranged_weapons": tuple([one.name for one in hero.weapons if is_ranged(actor, one)]),
        "ammo": tuple([WeaponAmmo(weapon=load.name, ammo=load.ammo) for load in loads]),
    }


def _from_profile(profile: Profile) -> dict[str, Any]:
    return {
        "held_roll": None,
        "parry": profile.usual_parry,
        "toughness": profile.usual_toughness,
        "armour": profile.armour,
        "die": profile.die,
        "damage": profile.damage,
    }


def _initiative(scene: StoredScene, seats: Sequence[Seat]) -> Initiative:
    return Initiative.unchecked(
        order=tuple([_card(s.name, s.card, s.drawn) for s in seats if s.card]),
        cards_left=scene.deck.left,
        reshuffle=scene.deck.joker_seen,
        joker_bennies=scene.joker_bennies,
    )


@lru_cache(maxsize=1_024)
def _card(name: str, card: str, drawn: tuple[str, ...]) -> InitiativeCard:
    """Every step of a round shows the same ones."""
    return InitiativeCard.unchecked(name=name, card=card, drawn=drawn)


def scene_in(result: Model) -> Scene | None:
    scene = result if isinstance(result, Scene) else getattr(result, "scene", None)
    return scene if isinstance(scene, Scene) else None


def and_then(line: str, scene: Scene | None) -> str:
    """A chat line, followed by how its scene stands."""
    return sentences(line, scene.turn_text()) if scene else line


class NextRoundResult(SceneResult):
    skipped: tuple[str, ...]
    """Those who had not acted, and lost their turn."""

    def chat_text(self) -> str:
        passed = tr("Passed over: {names}.", names=listed(self.skipped)) if self.skipped else ""
        return sentences(passed, super().chat_text())


def move_on(stage: Stage, dice: Dice) -> NextRoundResult:
    skipped = rounds.advance(stage, dice)
    return NextRoundResult(skipped=skipped, scene=show(stage))
