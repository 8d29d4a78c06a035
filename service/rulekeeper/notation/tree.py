"""What an expression means, once its spelling and its dialect are settled.

Only a pool's `after_count` and `_acing` are ever set after a node is made. The nodes are not
frozen, since that slows the parser down.
"""

import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from rulekeeper.notation.die import ORDINARY, Die
from rulekeeper.notation.steps import REROLLS, Again, Rank, RollAgain, Step, Tally, Target, meets

Value = int | Fraction
"""A fraction, such as a decimal that was typed, lives only inside a rounding function."""

DECIMAL_PLACES = 6
MOST_ROLLS = 100
"""How many totals one call can have."""

FUNCTIONS: dict[str, Callable[[Value], Value]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "trunc": math.trunc,
    "abs": lambda value: max(value, -value),
    "-": lambda value: -value,
}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod}


@dataclass(slots=True, unsafe_hash=True)
class Pool:
    """Dice of one kind, and what is done with them, in order."""

    count: int
    die: Die
    steps: tuple[Step, ...] = ()
    tally: Tally | None = None
    at: int = field(default=0, compare=False)
    rolled_count: "Node | None" = None
    """What is rolled for the number of dice. `count` is then its highest total."""
    after_count: str = field(default="", init=False, compare=False, repr=False)
    """The writer keeps the rest of the pool's text here, such as `d6kh3`."""
    _acing: "Pool | None" = field(default=None, init=False, compare=False, repr=False)

    def with_count(self, count: int) -> "Pool":
        return Pool(count, self.die, self.steps, self.tally, self.at)

    @property
    def explosions(self) -> list[RollAgain]:
        return [s for s in self.steps if isinstance(s, RollAgain) and s.how not in REROLLS]

    def acing(self) -> "Pool":
        """The same with its top face rolled again and added, unless that is so already."""
        if self._acing is None:
            self._acing = self._with_aces()
        return self._acing

    def _with_aces(self) -> "Pool":
        die = self.die
        if die.shape is not ORDINARY or die.sides == 1:
            return self
        if any(meets(die.top, step.on) for step in self.explosions):
            return self
        rerolls = [isinstance(s, RollAgain) and s.how in REROLLS for s in self.steps]
        place = [*rerolls, False].index(False)
        ace = RollAgain(Again.COMPOUND, (Target("=", die.top),))
        steps = (*self.steps[:place], ace, *self.steps[place:])
        return Pool(self.count, die, steps, self.tally, self.at, self.rolled_count)


class GroupForm(Enum):
    """How a group is written."""

    BRACES = auto()
    CALL = auto()
    """`max(…)` or `min(…)`."""
    BURST = auto()
    """Several trait dice and a wild die, such as `2s8`. Each die that is kept gives a total."""


@dataclass(slots=True, unsafe_hash=True)
class Group:
    """Totals that are kept, dropped or counted as if they were dice."""

    members: tuple["Node", ...]
    steps: tuple[Rank, ...] = ()
    tally: Tally | None = None
    form: GroupForm = GroupForm.BRACES

    def kept(self, totals: Iterable[Value]) -> list[int]:
        rising = sorted(map(int, totals))
        for step in self.steps:
            rising = rising[step.kept(len(rising))]
        return rising


@dataclass(slots=True, unsafe_hash=True)
class Operation:
    sign: str
    operand: "Node"
    exact: bool = False
    """A division that leaves the rounding to a function around it."""
    at: int = field(default=0, compare=False)

    @property
    def divides(self) -> bool:
        return self.sign[0] in "/%"

    def of(self, left: Value, right: Value) -> Value:
        if self.exact:
            return Fraction(left, right)
        return _OPERATORS.get(self.sign, operator.floordiv)(left, right)  # type: ignore[no-any-return]


@dataclass(slots=True, unsafe_hash=True)
class Chain:
    """Operations of one precedence, from left to right."""

    first: "Node"
    rest: tuple[Operation, ...]


@dataclass(slots=True, unsafe_hash=True)
class Bracket:
    """Plain brackets, or a function of one value. A minus sign is the function `-`."""

    inner: "Node"
    function: str = ""

    def of(self, value: Value) -> Value:
        return FUNCTIONS[self.function](value) if self.function else value

    def around(self, text: str) -> str:
        return "-" + text if self.function == "-" else f"{self.function}({text})"


@dataclass(slots=True, unsafe_hash=True)
class Labelled:
    inner: "Node"
    labels: tuple[str, ...]


Node = Value | Pool | Group | Chain | Bracket | Labelled


def added(node: Node) -> list[Node]:
    """The terms of a sum. One that is taken away comes with its minus sign."""
    if not isinstance(node, Chain) or node.rest[0].sign not in "+-":
        return [node]
    rest = [o.operand if o.sign == "+" else Bracket(o.operand, "-") for o in node.rest]
    return [node.first, *rest]
