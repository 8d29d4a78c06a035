"""Plays the seasons of a realm, many times."""

from collections import Counter
from typing import Annotated, cast

from pydantic import Field

from rulekeeper.core.messages import first_few, join, sentences, tr, trn
from rulekeeper.core.model import Model, Result
from rulekeeper.core.state import State
from rulekeeper.rules import realms
from rulekeeper.rules.options import options
from rulekeeper.rules.realms import atlas
from rulekeeper.rules.realms.season import NAMES_SHOWN, AdvanceSeasonInput, AdvanceSeasonResult
from rulekeeper.simulation import estimates
from rulekeeper.simulation.estimates import RUNS, Estimate, SimulationInput, Spend, Tally
from rulekeeper.simulation.runs import Run, Start

WORK_OF_A_SEASON = 5
"""And two more for each city, and one for each road."""
(_SEASON,) = (entry for entry in realms.SYSTEM.procedures if entry.input is AdvanceSeasonInput)


class RealmOddsInput(SimulationInput, AdvanceSeasonInput):
    seasons: Annotated[int, Field(ge=1, le=1_000)]
    """How far to look ahead."""


class SizeOdds(Estimate):
    size: int
    """0 for a ruin."""


class CityOdds(Model):
    name: str
    size: int
    """As it is now."""
    mean_size: float
    sizes: tuple[SizeOdds, ...]
    """Those that it has after the last season, from the smallest."""
    ruin: Estimate
    """How often it lies in ruin after the last season."""
    falls: Estimate
    """How often it falls into ruin on the way, even if it returns."""


class RealmOddsResult(Result):
    """An estimate, for seasons in which nobody does any new deed."""

    realm: str
    seasons: int
    runs: int
    """How many were played."""
    runs_asked: int
    cities: tuple[CityOdds, ...]
    """Those on the map now, ruins included. Twins that are yet to be founded are not listed."""

    def chat_text(self) -> str:
        line = trn(
            "{realm} after {seasons}, estimated from {count} run.",
            "{realm} after {seasons}, estimated from {count} runs.",
            self.runs,
            realm=self.realm,
            seasons=trn("{count} season", "{count} seasons", self.seasons),
        )
        at_risk = sorted(self.cities, key=lambda city: -city.ruin.runs)
        shares = first_few([join(" ", (c.name, c.ruin.in_words())) for c in at_risk], NAMES_SHOWN)
        ruin = shares and tr("Chance of lying in ruin: {shares}.", shares=shares)
        return sentences(line, ruin, estimates.cut_short(self.runs, self.runs_asked))


def realm_odds(call: RealmOddsInput, state: State) -> RealmOddsResult:
    """Estimate each city's size and its chance of ruin, by playing the seasons many times.

    It leaves no record, and tells nothing of the campaign's own dice.
    """
    return estimates.within_budget(RealmSimulation(call, state), call.runs)


class RealmSimulation:
    def __init__(self, call: RealmOddsInput, state: State) -> None:
        self._call, self._start = call, Start(state.source)
        options(loading := self._start.state())
        self._atlas = atlas.load(loading, call.realm)

    def play(self, number: int, spend: Spend) -> Tally:
        run = Run(self._start, self._call.seed or "", number)
        season, now = AdvanceSeasonInput(realm=self._call.realm), len(self._atlas.cities)
        tally: Tally = Counter({RUNS: 1})
        for _ in range(self._call.seasons):
            realm = run.state.need(atlas.REALMS.at(season.realm))
            spend(WORK_OF_A_SEASON + 2 * realm.city_count + realm.road_count)
            chronicle = cast(AdvanceSeasonResult, run.play(_SEASON, season))
            for city in chronicle.cities[:now]:
                tally["falls", city.order] |= bool(city.size_before and not city.size)
        tally.update(("size", city.order, city.size) for city in chronicle.cities[:now])
        return tally

    def result(self, tally: Tally) -> RealmOddsResult:
        sizes: dict[int, dict[int, int]] = {}
        for key in (key for key in tally if key[0] == "size"):
            sizes.setdefault(key[1], {})[key[2]] = tally[key]
        return RealmOddsResult(
            realm=self._atlas.realm.name,
            seasons=self._call.seasons,
            runs=tally[RUNS],
            runs_asked=self._call.runs,
            cities=tuple(_city_odds(city, sizes[city.order], tally) for city in self._atlas.cities),
        )


def _city_odds(city: atlas.City, sizes: dict[int, int], tally: Tally) -> CityOdds:
    runs = tally[RUNS]
    spread = (SizeOdds(size=n, **dict(estimates.estimate(sizes[n], runs))) for n in sorted(sizes))
    return CityOdds(
        name=city.name,
        size=city.size,
        mean_size=estimates.mean(sum(size * times for size, times in sizes.items()), runs),
        sizes=tuple(spread),
        ruin=estimates.estimate(sizes.get(0, 0), runs),
        falls=estimates.estimate(tally["falls", city.order], runs),
    )
