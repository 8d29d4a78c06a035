"""What an expression means, once its spelling and its dialect are settled."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from rulekeeper.core.model import NameEnum

Value = int | Fraction
"""A fraction lives only inside a rounding function."""

DIGIT_SIDES = 6
DIGIT_DICE = (66, 666)
FUDGE_SIDES = 3
WILD_DIE = 6
MOST_ROLLS = 100
"""How many totals one call can have."""

FUNCTIONS: dict[str, Callable[[Value], Value]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "trunc": math.trunc,
    "abs": lambda value: max(value, -value),
}


class Dialect(NameEnum):
    """The tool whose reading holds for the spellings on which tools disagree.

    With `NONE`, those spellings are refused.
    """

    ROLL20 = auto()
    FOUNDRY = auto()
    AVRAE = auto()
    SAVAGEBOT = auto()
    DICE_MAIDEN = auto()
    NONE = auto()


# Looking a member up on its enum is slow, so the package uses these names for them.
ROLL20, FOUNDRY, AVRAE, SAVAGEBOT, DICE_MAIDEN, NO_DIALECT = Dialect
BOTS = (SAVAGEBOT, DICE_MAIDEN)
"""The dialects that have words of their own, and in which a space can part two things."""


class Shape(Enum):
    ORDINARY = auto()
    FUDGE = auto()
    DIGITS = auto()


ORDINARY, FUDGE, DIGITS = Shape


class Die(NamedTuple):
    sides: int
    shape: Shape = ORDINARY

    @property
    def bottom(self) -> int:
        if self.shape is DIGITS:
            return self.sides // DIGIT_SIDES
        return -1 if self.shape is FUDGE else 1

    @property
    def top(self) -> int:
        return 1 if self.shape is FUDGE else self.sides

    @property
    def draws(self) -> int:
        return len(str(self.sides)) if self.shape is DIGITS else 1


class Target(NamedTuple):
    sign: str
    """`=`, `>=` or `<=`."""
    number: int


Targets = tuple[Target, ...]


def meets(value: int, targets: Targets) -> bool:
    for sign, number in targets:
        if value == number or sign == (">=" if value > number else "<="):
            return True
    return False


class Again(StrEnum):
    """The ways to roll a die again, each by its canonical spelling."""

    REROLL_ONCE = "ro"
    REROLL = "rr"
    EXPLODE = "!"
    COMPOUND = "!!"
    PENETRATE = "!p"
    EXPLODE_ONCE = "xo"
    EXPLODE_ONE = "ra"


REROLLS = frozenset({Again.REROLL_ONCE, Again.REROLL})
REPEATING = frozenset({Again.REROLL, Again.EXPLODE, Again.COMPOUND, Again.PENETRATE})


@dataclass(frozen=True, slots=True)
class RollAgain:
    how: Again
    on: Targets


@dataclass(frozen=True, slots=True)
class Rank:
    """Keep or drop so many of the highest or lowest."""

    keep: bool
    highest: bool
    count: int

    def count_kept(self, among: int) -> int:
        return min(self.count, among) if self.keep else max(among - self.count, 0)

    def kept(self, among: int) -> slice:
        """Those that stay, of so many in rising order."""
        count = min(self.count, among)
        cut = among - count if self.highest else count
        return slice(cut, among) if self.keep == self.highest else slice(0, cut)


@dataclass(frozen=True, slots=True)
class Pick:
    """Keep or drop the dice that show certain numbers."""

    keep: bool
    on: Targets


@dataclass(frozen=True, slots=True)
class Clamp:
    """Count a die as at least, or at most, a number."""

    least: bool
    number: int

    def of(self, value: int) -> int:
        return max(value, self.number) if self.least else min(value, self.number)


@dataclass(frozen=True, slots=True)
class Tally:
    """Count successes less failures. With no successes to count, count the failures."""

    success: Targets
    failure: Targets

    def score(self, value: int) -> int:
        if meets(value, self.failure):
            return -1 if self.success else 1
        return int(meets(value, self.success))


Step = RollAgain | Rank | Pick | Clamp


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind, and what is done with them, in order."""

    count: int
    die: Die
    steps: tuple[Step, ...] = ()
    tally: Tally | None = None
    at: int = field(default=0, compare=False)
    rolled_count: "Node | None" = None
    """What is rolled for the number of dice. `count` is then its highest total."""

    def with_count(self, count: int) -> "Pool":
        return Pool(count, self.die, self.steps, self.tally, self.at)

    @property
    def explosions(self) -> list[RollAgain]:
        return [s for s in self.steps if isinstance(s, RollAgain) and s.how not in REROLLS]

    def acing(self) -> "Pool":
        """The same with its top face rolled again and added, unless that is so already."""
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


@dataclass(frozen=True, slots=True)
class Group:
    """Totals that are kept, dropped or counted as if they were dice."""

    members: tuple["Node", ...]
    steps: tuple[Rank, ...] = ()
    tally: Tally | None = None
    form: GroupForm = GroupForm.BRACES


@dataclass(frozen=True, slots=True)
class Decimal:
    value: Fraction
    text: str


@dataclass(frozen=True, slots=True)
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
        match self.sign:
            case "+":
                return left + right
            case "-":
                return left - right
            case "*":
                return left * right
            case "%":
                return left % right
        return Fraction(left, right) if self.exact else left // right


@dataclass(frozen=True, slots=True)
class Chain:
    """Operations of one precedence, from left to right."""

    first: "Node"
    rest: tuple[Operation, ...]


@dataclass(frozen=True, slots=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Bracket:
    inner: "Node"
    function: str = ""

    def of(self, value: Value) -> Value:
        return FUNCTIONS[self.function](value) if self.function else value


@dataclass(frozen=True, slots=True)
class Labelled:
    inner: "Node"
    labels: tuple[str, ...]


Node = int | Decimal | Pool | Group | Chain | Negated | Bracket | Labelled
