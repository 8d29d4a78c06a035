"""The totals that a table's formula can give, and how likely each one is."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from rulekeeper import notation
from rulekeeper.core import limits
from rulekeeper.core.dice import Dice

MOST_TOTALS = 10_000
MOST_STEPS = 40_000
"""The work that may go into finding a formula's odds."""
RAREST = 10**9
"""A run of explosions or rerolls that is rarer than one in this many is left out of the odds."""

_PLAIN_SUM = re.compile(r"-?\d+(d\d+)?([+-]\d+(d\d+)?)*")
_PLAIN_DICE = re.compile(r"(\d+)d(\d+)")


class Run(NamedTuple):
    """The totals from `low` to `high`, each of which comes up in `ways` ways."""

    low: int
    high: int
    ways: int = 1

    @property
    def weight(self) -> int:
        return (self.high - self.low + 1) * self.ways


def die(sides: int) -> str:
    """One plain die. A bare d66 is two digits, so a die of 66 sides is written `1d(66)`."""
    plain = f"1d{sides}"
    return plain if notation.parse(plain).lowest == 1 else f"1d({sides})"


def is_die(formula: str) -> bool:
    highest = notation.parse(formula).highest
    return 1 <= highest <= limits.SIDES and formula == die(highest)


@lru_cache(maxsize=2_048)
def most_draws(formula: str) -> int:
    return notation.parse(formula).most_draws


def merged(runs: Iterable[Run]) -> list[Run]:
    """The same totals, in order and as few runs as can be."""
    found: list[Run] = []
    for low, high, _ in sorted(runs):
        if found and low <= found[-1].high + 1:
            found[-1] = Run(found[-1].low, max(high, found[-1].high))
        else:
            found.append(Run(low, high))
    return found


def within(runs: Sequence[Run], low: int, high: int) -> Iterator[Run]:
    """The parts of some ordered runs that lie from `low` to `high`."""
    for index in range(bisect_left(runs, low, key=lambda run: run.high), len(runs)):
        run = runs[index]
        if run.low > high:
            return
        yield Run(max(low, run.low), min(high, run.high), run.ways)


@lru_cache(maxsize=64)
def reach(formula: str) -> tuple[Run, ...]:
    """The totals that can come up."""
    if (totals := notation.outcomes(formula)) is not None:
        return tuple(merged(Run(total, total) for total in totals))
    if known := odds(formula):
        return tuple(merged(known))
    return (Run(*notation.parse(formula).extremes),)


@lru_cache(maxsize=64)
def odds(formula: str) -> tuple[Run, ...] | None:
    """The exact odds of every total, or nothing if they are too much work to find."""
    if is_die(formula):
        return (Run(1, notation.parse(formula).highest),)
    return _summed(formula) or _counted(formula)


def scaled(weights: Sequence[int]) -> list[int]:
    """The same proportions in least terms, rounded if no die has that many sides."""
    common = gcd(*weights) or 1
    whole = sum(weights) // common
    if whole <= limits.SIDES:
        return [weight // common for weight in weights]
    room = limits.SIDES - len(weights)
    return [max(1, weight // common * room // whole) if weight else 0 for weight in weights]


def _summed(formula: str) -> tuple[Run, ...] | None:
    """A sum of plain dice. A die is symmetric, so one that is subtracted has the same shape."""
    if not _PLAIN_SUM.fullmatch(formula):
        return None
    expression = notation.parse(formula)
    dice = [int(sides) for count, sides in _PLAIN_DICE.findall(formula) for _ in range(int(count))]
    spread = expression.highest - expression.lowest
    if spread != sum(dice) - len(dice):  # Some die is not plain after all, such as a d66.
        return None
    if len(dice) == 1:
        return (Run(expression.lowest, expression.highest),)
    if spread > MOST_TOTALS or spread * len(dice) > 10 * MOST_STEPS:
        return None
    ways = [1]
    for sides in dice:
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [later - earlier for earlier, later in zip(sums, sums[sides:], strict=False)]
    return tuple(Run(total, total, n) for total, n in enumerate(ways, expression.lowest))


class _AnotherDie(Exception):
    def __init__(self, sides: int) -> None:
        self.sides = sides


class _Scripted(Dice):
    """Shows the given faces, and then stops the roll."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces

    def _next(self, kind: str, sides: int, label: str, left: Sequence[str]) -> int:
        if len(self.rolls) == len(self._faces):
            raise _AnotherDie(sides)
        return self._faces[len(self.rolls)]


def _counted(formula: str) -> tuple[Run, ...] | None:
    """Any other formula, by rolling it in every way that its dice can fall."""
    found: Counter[tuple[int, int]] = Counter()
    waiting: list[tuple[tuple[int, ...], int]] = [((), 1)]
    steps = 0
    while waiting:
        faces, one_in = waiting.pop()
        try:
            found[notation.total(formula, _Scripted(faces)), one_in] += 1
        except _AnotherDie as wanted:
            if one_in <= RAREST:
                steps += wanted.sides * (1 + len(faces) + len(formula) // 10)
                if steps > MOST_STEPS:
                    return None
                waiting += [((*faces, n + 1), one_in * wanted.sides) for n in range(wanted.sides)]
    return _as_runs(found)


def _as_runs(found: Counter[tuple[int, int]]) -> tuple[Run, ...]:
    chances: dict[int, Fraction] = {}
    for (total, one_in), count in found.items():
        chances[total] = chances.get(total, 0) + Fraction(count, one_in)
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return tuple(Run(total, total, int(chances[total] * whole)) for total in sorted(chances))
