"""Anyone to whom things happen: a stored hero, a copy, an inline participant, or a passer-by."""

from typing import Any

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr, trn
from rulekeeper.core.state import Key, State
from rulekeeper.rules.adventure.characters.sheets import HEROES, MOST_POINTS, HeldRoll, Hero
from rulekeeper.rules.adventure.characters.stand_ins import INLINE_BENNIES, HeroCopy, StandIn
from rulekeeper.rules.adventure.characters.status import (
    FatigueLevels,
    FatigueSource,
    FreshWounds,
    HeroCondition,
    HeroStanding,
)
from rulekeeper.rules.options import options

FATIGUE_FALLS_AT = 3
SMOKE_MAY_FALL_AT = 2
MOST_SUPPORT = 4

UNHARMED = {True: StandIn(), False: StandIn(wild_card=False)}


class Actor:
    """A handle on a sheet. It notices any write to it, so two on one hero never disagree."""

    __slots__ = ("__weakref__", "helpless", "hero", "key", "name", "standing", "state")

    standing: HeroStanding
    hero: Hero | None
    """The sheet of a stored hero or of a copy."""
    helpless: bool

    def __init__(
        self,
        state: State,
        name: str | None,
        key: Key[Any] | None = None,
        sheet: HeroStanding | None = None,
    ) -> None:
        """`sheet` is what the key holds now, or else how one stands who is kept nowhere."""
        self.state = state
        self.name = name
        self.key = key
        self.notice(sheet)
        if key:
            state.follow(key, self)

    def notice(self, sheet: HeroStanding | None, /) -> None:
        self.standing = sheet or UNHARMED[True]
        self.hero = sheet if isinstance(sheet, Hero) else None
        self.helpless = self.standing.helpless

    @property
    def own_sheet(self) -> Hero | None:
        """The sheet of a stored hero, which outlasts any scene."""
        return None if isinstance(self.standing, HeroCopy) else self.hero

    @property
    def bennies(self) -> int | None:
        """Null where the caller counts them: outside a scene, and for an inline Extra."""
        sheet = self.standing
        if isinstance(sheet, Hero | StandIn) and sheet.bennies is not None:
            return sheet.bennies
        return INLINE_BENNIES if self.key and sheet.wild_card else None

    @property
    def held_roll(self) -> HeldRoll | None:
        hero = self.hero
        return hero.held_roll if hero else None

    @property
    def can_soak(self) -> bool:
        return self.standing.fresh_wounds is not None and (bool(self.bennies) or self.paid_to_soak)

    @property
    def paid_to_soak(self) -> bool:
        held = self.held_roll
        return held is not None and held.procedure == "soak"

    def change(self, **changes: Any) -> None:
        """Write to the sheet, and work out again what follows from it."""
        before = self.standing
        if not changes.items() <= vars(before).items():
            self.reckon(before.copy_with(**changes))

    def reckon(self, sheet: HeroStanding | None = None) -> None:
        """Work out what follows from a sheet, by default the one that they have, and keep it."""
        sheet = sheet or self.standing
        fatigue = sum(held.levels for held in sheet.fatigue_by_source)
        down = sheet.wounds >= falls_at(sheet) or fatigue >= FATIGUE_FALLS_AT or self._choked(sheet)
        tried = sheet.tried_to_shake_off and sheet.shaken
        if (fatigue, down, tried) != (sheet.fatigue, sheet.incapacitated, sheet.tried_to_shake_off):
            sheet = sheet.copy_with(fatigue=fatigue, incapacitated=down, tried_to_shake_off=tried)
        if self.key:
            self.state.put(self.key, sheet)
        else:
            self.notice(sheet)

    def _choked(self, sheet: HeroStanding) -> bool:
        choking = sheet.fatigue_from(FatigueSource.SMOKE) >= SMOKE_MAY_FALL_AT
        return choking and options(self.state).smoke_incapacitates_at_two

    def wound(self, count: int, *, soakable: bool = False) -> None:
        sheet = self.standing
        fresh = FreshWounds(count=count, before=sheet.wounds) if soakable else None
        self.change(wounds=min(falls_at(sheet), sheet.wounds + count), fresh_wounds=fresh)
        if count > 0:
            self.change(healing_tries=())

    def tire(self, source: FatigueSource, levels: int = 1) -> None:
        """Add Fatigue from one source or, with negative levels, lift it."""
        sheet = self.standing
        levels = sheet.fatigue_from(source) + min(levels, FATIGUE_FALLS_AT - sheet.fatigue)
        held = {entry.source: entry.levels for entry in sheet.fatigue_by_source} | {source: levels}
        kept = (FatigueLevels(source=s, levels=count) for s, count in held.items() if count > 0)
        self.change(fatigue_by_source=tuple(kept))

    def set_condition(self, condition: HeroCondition, active: bool = True) -> None:
        if condition is HeroCondition.SHAKEN:
            self.change(shaken=active)
        else:
            others = set(self.standing.conditions) - {condition}
            self.change(conditions=tuple(sorted(others | {condition} if active else others)))

    def end_turn(self) -> None:
        self.change(conditions=(), fleeing=False)

    def renew_tries(self) -> None:
        self.change(tried_to_shake_off=False)

    def pass_time(self) -> None:
        """End all that lasts only for moments. A player gets their tries back."""
        self.end_turn()
        self.change(shaken=False, support=0, helpers=(), fresh_wounds=None)
        if self.hero:
            self.change(tried=())

    def receive_support(self, bonus: int) -> None:
        self.change(support=capped_support(self.standing.support + bonus))

    def gain(self, *, bennies: int = 0, conviction: int = 0) -> None:
        if bennies and (held := self.bennies) is not None:
            self.change(bennies=min(MOST_POINTS, held + bennies))
        if hero := self.hero:
            self.change(conviction=min(MOST_POINTS, hero.conviction + conviction))

    def spend(self, *, bennies: int = 0, conviction: int = 0) -> None:
        """Take points, unless the caller counts them."""
        self.require(bennies=bennies, conviction=conviction)
        self.gain(bennies=-bennies, conviction=-conviction)

    def require(self, *, bennies: int = 0, conviction: int = 0) -> None:
        """Refuse one who cannot pay."""
        award = {"remedy": "award", "remedy_input": {"character": self.name}}
        remedy = award if self.own_sheet else {}
        if (held := self.bennies) is not None and held < bennies:
            message = trn(
                "{name} has {count} Benny left, which is too few.",
                "{name} has {count} Bennies left, which is too few.",
                held,
                name=self.name,
            )
            none = tr("{name} has no Bennies left.", name=self.name)
            raise Refusal("NO_BENNIES_LEFT", message if held else none, **remedy)
        if (hero := self.hero) and hero.conviction < conviction:
            message = tr("{name} has too little Conviction left.", name=hero.name)
            raise Refusal("NO_CONVICTION_LEFT", message, **remedy)


def capped_support(support: int) -> int:
    return max(-MOST_SUPPORT, min(MOST_SUPPORT, support))


def falls_at(sheet: HeroStanding) -> int:
    """The Wound that incapacitates."""
    return sheet.bears + 1


def stored_hero(state: State, name: str) -> Actor:
    """A stored hero, or `NOT_FOUND`."""
    hero = state.need(key := HEROES.at(name))
    return Actor(state, hero.name, key, hero)


def passer_by(state: State, name: str | None, wild_card: bool) -> Actor:
    """An inline roller or victim outside any scene, of whom nothing is kept."""
    return Actor(state, name, None, UNHARMED[wild_card])
