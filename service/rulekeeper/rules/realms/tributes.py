"""From the largest down, a city without surplus taxes or plunders the smaller ones in its reach."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from enum import auto

from rulekeeper.core.model import NameEnum
from rulekeeper.rules.options import DonorOrder, Options, TributeLimit
from rulekeeper.rules.realms.maps import CitySet, Ranking, Within, oldest, only


class Prosperity(NameEnum):
    """A roll under the city's size is need, an equal one is rationing, and over is surplus."""

    NEED = auto()
    RATIONING = auto()
    SURPLUS = auto()


LEVELS = list(Prosperity)


def prosperity_of(roll: int, size: int) -> Prosperity:
    if roll == size:
        return Prosperity.RATIONING
    return Prosperity.SURPLUS if roll > size else Prosperity.NEED


class Levy:
    """One season's taxing. Cities are known by their `order`."""

    def __init__(
        self, sizes: Sequence[int], rolled: Mapping[int, Prosperity], within: Within, rules: Options
    ) -> None:
        self.prosperity = dict(rolled)
        self.paid: list[tuple[int, int]] = []
        """Each donor and taker, in the order of payment."""
        self._sizes, self._within, self._rules = sizes, within, rules
        self._by_size = Ranking(sizes)
        self._spared: CitySet = 0
        self._at = dict.fromkeys(Prosperity, 0)
        for city, level in rolled.items():
            self._at[level] |= only(city)

    def collect(self) -> None:
        for taker in sorted(self.prosperity, key=lambda city: (-self._sizes[city], city)):
            self._tax(taker)

    def _tax(self, taker: int) -> None:
        liable = self._by_size.below(self._sizes[taker]) & ~self._spared
        while self.prosperity[taker] is not Prosperity.SURPLUS:
            donor = self._next_donor(taker, liable)
            if donor is None:
                return
            self._pay(donor, taker)
            liable &= ~only(donor)

    def _next_donor(self, taker: int, liable: CitySet) -> int | None:
        in_reach = liable & self._within(taker, self._sizes[taker])
        able = in_reach & (self._at[Prosperity.SURPLUS] | self._at[Prosperity.RATIONING])
        if not able:
            return None
        if self._rules.donor_order is DonorOrder.NEAREST_FIRST:
            return oldest(self._richest(self._nearest(taker, able)))
        return oldest(self._nearest(taker, self._richest(able)))

    def _richest(self, able: CitySet) -> CitySet:
        return able & self._at[Prosperity.SURPLUS] or able

    def _nearest(self, taker: int, able: CitySet) -> CitySet:
        def found(distance: int) -> CitySet:
            return able & self._within(taker, distance)

        return found(bisect_left(range(self._sizes[taker]), True, key=lambda d: bool(found(d))))

    def _pay(self, donor: int, taker: int) -> None:
        self._shift(donor, -1)
        self._shift(taker, +1)
        self.paid.append((donor, taker))
        if self._rules.tribute_limit is TributeLimit.ONCE_PER_SEASON:
            self._spared |= only(donor)

    def _shift(self, city: int, levels: int) -> None:
        before = self.prosperity[city]
        after = self.prosperity[city] = LEVELS[LEVELS.index(before) + levels]
        self._at[before] ^= only(city)
        self._at[after] |= only(city)
