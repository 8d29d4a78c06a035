"""A season: ruins return, every city rolls, the strong tax the weak, and sizes change."""

from enum import auto
from itertools import zip_longest

from rulekeeper.core.dice import Dice
from rulekeeper.core.messages import first_few, sentences, tr
from rulekeeper.core.model import Input, Name, NameEnum, Result
from rulekeeper.core.state import State
from rulekeeper.rules.options import Options, options
from rulekeeper.rules.realms import atlas, maps
from rulekeeper.rules.realms.atlas import Atlas, City, Payments, Road, Tribute
from rulekeeper.rules.realms.deeds import net_modifiers
from rulekeeper.rules.realms.ruins import Resettling, roll_for_ruins
from rulekeeper.rules.realms.tributes import Levy, Prosperity, prosperity_of

PROSPERITY_DIE = 6
SIZE_CAP = 6
NAMES_SHOWN = 8


class CityChange(NameEnum):
    """What the end of a season did to a city. One that `FELL` shrank into a ruin."""

    UNCHANGED = auto()
    GREW = auto()
    SHRANK = auto()
    FELL = auto()


class CitySeason(City):
    """A city's line in the chronicle. Its `size` and `ruin` are as the season left them."""

    returned: bool
    """It rose from ruin, or was founded as a twin, at the start of this season."""
    ruin_roll: int | None
    """Null unless it was rolled for as a ruin."""
    size_before: int
    """The size that it rolled against."""
    roll: int | None
    """The die as it fell. Null for a ruin, as is its prosperity."""
    modifier: int
    """What deeds added to the roll."""
    prosperity_before: Prosperity | None
    """Before any tribute was paid."""
    prosperity_after: Prosperity | None
    change: CityChange


class AdvanceSeasonInput(Input):
    realm: Name


class AdvanceSeasonResult(Result):
    """The chronicle of a season."""

    realm: str
    season: int
    """The first is 1."""
    cities: tuple[CitySeason, ...]
    """In order of creation, ruins included."""
    tributes: tuple[Tribute, ...]
    """In the order that they were paid."""

    def chat_text(self) -> str:
        def those(change: CityChange) -> str:
            return _some([city.name for city in self.cities if city.change is change])

        returned = _some([city.name for city in self.cities if city.returned])
        stirring = _some([city.name for city in self.cities if city.returning])
        # Translators: a tribute in a list, which one city pays to another.
        paid = _some(
            [tr("{donor} to {taker}", donor=t.donor, taker=t.taker) for t in self.tributes]
        )
        grew, shrank, fell = map(those, (CityChange.GREW, CityChange.SHRANK, CityChange.FELL))
        news = sentences(
            returned and tr("Returned: {cities}.", cities=returned),
            stirring and tr("Stirring in ruin, to return next season: {cities}.", cities=stirring),
            paid and tr("Tributes: {tributes}.", tributes=paid),
            grew and tr("Grew: {cities}.", cities=grew),
            shrank and tr("Shrank: {cities}.", cities=shrank),
            fell and tr("Fell into ruin: {cities}.", cities=fell),
        )
        rolls = _some([_roll_text(city) for city in self.cities if city.roll or city.ruin_roll])
        return sentences(
            tr("{realm}, season {season}.", realm=self.realm, season=self.season),
            news or tr("Nothing changes."),
            rolls and tr("Rolls: {rolls}.", rolls=rolls),
        )


def _roll_text(city: CitySeason) -> str:
    if city.ruin_roll:
        # Translators: a ruined city and its die, in a list.
        return tr("{city} {roll} as a ruin", city=city.name, roll=city.ruin_roll)
    roll = f"{city.roll}{city.modifier:+}" if city.modifier else city.roll
    # Translators: a city and its die, in a list.
    return tr("{city} {roll} against size {size}", city=city.name, roll=roll, size=city.size_before)


def _some(items: list[str]) -> str:
    return first_few(items, NAMES_SHOWN)


def advance_season(call: AdvanceSeasonInput, dice: Dice, state: State) -> AdvanceSeasonResult:
    """Play one season of a realm.

    Last season's returns come first, with a pick for each twin's square. Then comes a d6 for each
    fresh ruin (or, under `ruinsKeepRolling`, each ruin), and then a d6 for each living city, all in
    order of creation.
    """
    rules, before = options(state), atlas.load(state, call.realm)
    resettling = Resettling(before)
    resettling.settle(dice)
    cities, roads = resettling.cities, before.roads + resettling.new_roads
    ruin_rolls = roll_for_ruins(cities, dice, keep_rolling=rules.ruins_keep_rolling)

    rolls = {city.order: dice.roll(PROSPERITY_DIE, city.name) for city in cities if city.size}
    deeds = net_modifiers(before.deeds)
    modifiers = {n: deeds.get(cities[n].name, 0) for n in rolls}
    rolled = {n: prosperity_of(rolls[n] + modifiers[n], cities[n].size) for n in rolls}
    within = maps.measure(before.realm.grid, cities, roads)
    levy = Levy([city.size for city in cities], rolled, within, rules)
    levy.collect()

    after = [_ended(city, levy.prosperity.get(city.order), rules) for city in cities]
    payments = Payments(paid=tuple(levy.paid))
    season = _keep(state, before, after, resettling.new_roads, payments)
    lines = (
        CitySeason(
            **vars(city),
            returned=n in resettling.returned,
            ruin_roll=ruin_rolls.get(n),
            size_before=cities[n].size,
            roll=rolls.get(n),
            modifier=modifiers.get(n, 0),
            prosperity_before=rolled.get(n),
            prosperity_after=levy.prosperity.get(n),
            change=_change(cities[n].size, city.size),
        )
        for n, city in enumerate(after)
    )
    return AdvanceSeasonResult(
        realm=before.realm.name, season=season, cities=tuple(lines), tributes=payments.among(after)
    )


def _ended(city: City, prosperity: Prosperity | None, rules: Options) -> City:
    """A city in surplus grows by 1, and one in need shrinks by 1."""
    if prosperity is Prosperity.SURPLUS and not (rules.cap_city_size and city.size >= SIZE_CAP):
        return city.resized(city.size + 1)
    return city.resized(city.size - 1) if prosperity is Prosperity.NEED else city


def _change(before: int, after: int) -> CityChange:
    if after < before:
        return CityChange.SHRANK if after else CityChange.FELL
    return CityChange.GREW if after > before else CityChange.UNCHANGED


def _keep(
    state: State, before: Atlas, cities: list[City], new_roads: list[Road], payments: Payments
) -> int:
    """Store what has changed, and give the season's number."""
    realm = before.realm
    for city, earlier in zip_longest(cities, before.cities):
        if city is not earlier:
            state.put(atlas.CITIES.at(realm.name, city.name), city)
    for road in new_roads:
        state.put(atlas.road_key(realm.name, road.from_, road.to), road)
    for deed in before.deeds:
        state.delete(atlas.deed_key(realm.name, deed))
    state.put(atlas.PAYMENTS.at(realm.name), payments)
    counts = {"city_count": len(cities), "road_count": realm.road_count + len(new_roads)}
    return state.put(
        atlas.REALMS.at(realm.name), realm.replace(season=realm.season + 1, **counts)
    ).season
