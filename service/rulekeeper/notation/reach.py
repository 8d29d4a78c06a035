"""How far an expression can go, worked out without rolling: its totals and its draws."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from rulekeeper.core import limits
from rulekeeper.core.messages import tr
from rulekeeper.notation.errors import ParseError
from rulekeeper.notation.tree import (
    DIGIT_SIDES,
    REPEATING,
    REROLLS,
    Again,
    Bracket,
    Chain,
    Clamp,
    Decimal,
    Die,
    Group,
    Labelled,
    Negated,
    Node,
    Operation,
    Pick,
    Pool,
    Rank,
    RollAgain,
    Shape,
    Tally,
    Targets,
    Value,
    meets,
)

UNTHINKABLE = 28
"""A run of luck rarer than e to the minus this, about one in a million million, is ignored."""

Runs = list[range]
"""A set of numbers as rising runs, so that a million sides cost no more than six."""


def faces(die: Die) -> Runs:
    if die.shape is not Shape.DIGITS:
        return [range(die.bottom, die.top + 1)]
    leads = product(range(1, DIGIT_SIDES + 1), repeat=die.draws - 1)
    firsts = (int("".join(map(str, (*lead, 1)))) for lead in leads)
    return [range(first, first + DIGIT_SIDES) for first in firsts]


def split(runs: Runs, targets: Targets) -> tuple[Runs, Runs]:
    """The numbers that meet a target, and those that do not."""
    cuts = sorted({target.number + past for target in targets for past in (0, 1)})
    hit: Runs = []
    missed: Runs = []
    for run in runs:
        edges = [run.start, *(cut for cut in cuts if run.start < cut < run.stop), run.stop]
        for start, stop in pairwise(edges):
            (hit if meets(start, targets) else missed).append(range(start, stop))
    return hit, missed


def scores(runs: Runs, tally: Tally) -> set[int]:
    hit, missed = split(runs, tally.success + tally.failure)
    return {tally.score(run.start) for run in hit + missed}


def _united(runs: Iterable[range]) -> Runs:
    united: Runs = []
    for run in sorted(runs, key=lambda run: run.start):
        if united and run.start <= united[-1].stop:
            united[-1] = range(united[-1].start, max(run.stop, united[-1].stop))
        else:
            united.append(run)
    return united


def _longest(dice: int, chance: float) -> int:
    """The most rolls that so many dice take, if each goes on with this chance."""
    if not chance:
        return dice
    one_by_one = dice * math.ceil(UNTHINKABLE / -math.log(chance))
    # By Chernoff's bound, rolls that should hold this many stops do hold one for each die.
    stops = dice + UNTHINKABLE + math.sqrt(UNTHINKABLE * (UNTHINKABLE + 2 * dice))
    return min(one_by_one, math.ceil(stops / (1 - chance)))


@dataclass(slots=True)
class Hand:
    """What the dice of a pool can show, how many are kept, and how many were rolled."""

    values: Runs
    fewest: int
    most: int
    rolled: int

    def roll_again(self, step: RollAgain, die: Die) -> None:
        hit, missed = split(self.values, step.on)
        if not hit:
            return
        every = faces(die)
        again, final = split(every, step.on)
        chance = sum(map(len, again)) / sum(map(len, every)) if step.how in REPEATING else 0
        extra = _longest(min(self.most, 1) if step.how is Again.EXPLODE_ONE else self.most, chance)
        self.rolled += extra
        if step.how in REROLLS:
            self.values = _united(missed + (final if step.how is Again.REROLL else every))
        elif step.how is Again.COMPOUND:
            chain, low, high = _longest(1, chance), self.values[0][0], self.values[-1][-1]
            self.values = [range(low + chain * min(die.bottom, 0), high + chain * die.top + 1)]
        else:
            less = step.how is Again.PENETRATE
            self.values = _united(self.values + [range(r.start - less, r.stop) for r in every])
            self.most += extra

    def rank(self, step: Rank) -> None:
        self.fewest, self.most = (len(range(n)[step.kept(n)]) for n in (self.fewest, self.most))

    def pick(self, step: Pick) -> None:
        hit, missed = split(self.values, step.on)
        self.values, lost = (hit, missed) if step.keep else (missed, hit)
        self.fewest = 0 if lost else self.fewest

    def clamp(self, step: Clamp) -> None:
        self.values = _united(range(step.of(r[0]), step.of(r[-1]) + 1) for r in self.values)


def hand(pool: Pool, *, exploding: bool) -> Hand:
    held = Hand(faces(pool.die), pool.count, pool.count, pool.count)
    for step in pool.steps:
        match step:
            case RollAgain() if exploding or step.how in REROLLS:
                held.roll_again(step, pool.die)
            case Rank():
                held.rank(step)
            case Pick():
                held.pick(step)
            case Clamp():
                held.clamp(step)
    return held


class Span(NamedTuple):
    low: Value
    high: Value
    draws: int
    """The most that it takes."""


@dataclass(slots=True)
class Survey:
    """Spans an expression, and refuses what must fail or could outgrow 32 bits."""

    exploding: bool = False
    acing: bool = False
    certain_draws: int = 0
    doubtful_divisions: list[int] = field(default_factory=list)
    """The offsets of those whose divisor might be zero."""
    die_values: Runs = field(default_factory=list)
    """What a kept die of any term can be worth."""

    def span(self, node: Node) -> Span:
        match node:
            case int():
                return Span(node, node, 0)
            case Pool():
                return self._pool(node.acing() if self.acing else node)
            case Chain():
                span = self.span(node.first)
                for operation in node.rest:
                    span = self._operate(span, operation)
                return span
            case Group():
                return self._group(node)
            case Labelled():
                return self.span(node.inner)
            case Negated():
                low, high, draws = self.span(node.inner)
                return Span(-high, -low, draws)
            case Bracket():
                low, high, draws = self.span(node.inner)
                ends = [node.of(end) for end in (low, high, min(max(low, 0), high))]
                return Span(min(ends), max(ends), draws)
            case Decimal():
                return Span(node.value, node.value, 0)

    def _pool(self, pool: Pool) -> Span:
        if pool.rolled_count is None:
            return self._fixed_pool(pool)
        acing, self.acing = self.acing, False
        count = self.span(pool.rolled_count)
        self.acing = acing
        fewest = Survey(self.exploding).span(pool.with_count(int(count.low)))
        most = self._fixed_pool(pool.with_count(int(count.high)))
        low, high = min(fewest.low, most.low), max(fewest.high, most.high)
        return Span(low, high, count.draws + most.draws)

    def _fixed_pool(self, pool: Pool) -> Span:
        draws = pool.die.draws
        self.certain_draws += pool.count * draws
        check_draws(self.certain_draws, pool.at)
        held = hand(pool, exploding=self.exploding)
        self.die_values += held.values
        if pool.tally:
            each = scores(held.values, pool.tally)
        else:
            each = {held.values[0][0], held.values[-1][-1]} if held.values else set()
        ends = [value * count for value in each for count in (held.fewest, held.most)]
        return _spanning(ends or [0], held.rolled * draws, pool.at)

    def _group(self, group: Group) -> Span:
        spans = [self.span(member) for member in group.members]
        lows, highs = sorted(int(s.low) for s in spans), sorted(int(s.high) for s in spans)
        for step in group.steps:
            kept = step.kept(len(lows))
            lows, highs = lows[kept], highs[kept]
        if group.tally:
            runs = ([range(low, high + 1)] for low, high in zip(lows, highs, strict=True))
            each = [scores(run, group.tally) for run in runs]
            lows, highs = [min(s) for s in each], [max(s) for s in each]
        return _spanning([sum(lows), sum(highs)], sum(span.draws for span in spans), 0)

    def _operate(self, left: Span, operation: Operation) -> Span:
        right = self.span(operation.operand)
        operands = [right.low, right.high]
        if operation.divides and right.low <= 0 <= right.high:
            if right.low == right.high:
                raise ParseError(operation.at, tr("this divides by zero."))
            self.doubtful_divisions.append(operation.at)
            operands = [n for n in (*operands, -1, 1) if n and right.low <= n <= right.high]
        if operation.sign == "%":
            ends = _remainders(left, right)
        else:
            ends = [operation.of(end, n) for end in (left.low, left.high) for n in operands]
        return _spanning(ends, left.draws + right.draws, operation.at)


def _remainders(left: Span, right: Span) -> list[Value]:
    """The least and the greatest remainder, or numbers just beyond them."""
    if right.low == right.high and left.low // right.low == left.high // right.low:
        return [left.low % right.low, left.high % right.low]
    step = all(isinstance(end, int) for end in (*left, *right))
    low, high = min(right.low + step, 0), max(right.high - step, 0)
    return [low, min(high, left.high) if left.low >= 0 else high]


def _spanning(ends: list[int] | list[Value], draws: int, at: int) -> Span:
    low, high = min(ends), max(ends)
    check_size(max(high, -low), at)
    return Span(low, high, draws)


def check_size(size: Value, at: int) -> None:
    if size > (most := limits.LARGEST_NUMBER):
        raise ParseError(
            at, tr("this could come to more than {most:,}, which is the limit.", most=most)
        )


def check_draws(draws: int, at: int) -> None:
    if not 0 <= draws <= limits.DRAWS:
        raise ParseError(at, tr("a roll has 0 to {most:,} dice.", most=limits.DRAWS))


def may_be_negative(node: Node) -> bool:
    return Survey(exploding=True).span(node).low < 0
