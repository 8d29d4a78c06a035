"""From the lark tree to the tree of meanings."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from lark import Token

from rulekeeper.core import limits
from rulekeeper.notation import modifiers, reach, syntax
from rulekeeper.notation.errors import ParseError
from rulekeeper.notation.spellings import Spelling, spelling, whole
from rulekeeper.notation.tree import (
    DIGIT_DICE,
    FUDGE_SIDES,
    Bracket,
    Chain,
    Dialect,
    Die,
    Group,
    Labelled,
    Negated,
    Node,
    Operation,
    Pool,
    Shape,
)

PERCENTILE = 100
WILD_DIE = 6
SMALLEST_DIE = 4


class Division(Enum):
    """What `/` does in the place that is being read."""

    ROUNDS_DOWN = auto()
    EXACT = auto()
    UNSETTLED = auto()


class Reader:
    """Reads one text. Each rule of the grammar has a method of its name."""

    def __init__(self, text: str, dialect: Dialect | None) -> None:
        self.text = text
        self.dialect = dialect
        self.labels: list[str] = []
        self.comment: str | None = None
        self._division = Division.EXACT if dialect else Division.ROUNDS_DOWN
        self._fractional = False
        self._after_operator = False

    def read(self) -> Node:
        avrae = self.dialect is Dialect.AVRAE
        body, comment = syntax.read(self.text, versus=avrae).children
        if isinstance(comment, Token):
            self.comment = self._as_typed(comment)[1:].strip() or None
        root = self._node(body)
        # The three tools keep fractions to the end, where Avrae cuts them off.
        return Bracket(root, "trunc" if avrae else "floor") if self._fractional else root

    def _node(self, branch: Any) -> Node:
        node: Node = getattr(self, "_" + branch.data)(*branch.children)
        return node

    def _dividing(self, division: Division, branch: Any) -> Node:
        outer = self._division, self._fractional
        self._division = division
        node = self._node(branch)
        self._division, self._fractional = outer
        return node

    def _whole(self, branch: Any) -> Node:
        """Read a part that must come to a whole number."""
        rounds = self._division is Division.ROUNDS_DOWN
        return self._dividing(Division.ROUNDS_DOWN if rounds else Division.UNSETTLED, branch)

    def _sum(self, first: Any, *rest: Any) -> Node:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return Chain(self._node(first), tuple(self._operation(*pair) for pair in pairs))

    _product = _sum

    def _operation(self, token: Token, branch: Any) -> Operation:
        self._after_operator = True
        sign, operand = token.replace("x", "*"), self._node(branch)
        if sign in "+-" and isinstance(operand, Negated):
            sign, operand = "-" if sign == "+" else "+", operand.inner
        if sign == "/" and self._division is Division.UNSETTLED:
            raise ParseError(
                token.start_pos, "say how this division rounds: floor(1d6/2) or ceil(…)."
            )
        exact = sign == "/" and self._division is Division.EXACT
        self._fractional |= exact
        return Operation(sign, operand, exact, token.start_pos or 0)

    def _signed(self, *parts: Any) -> Node:
        node = self._node(parts[-1])
        return Negated(node) if parts[:-1].count("-") % 2 else node

    def _number(self, digits: Token, *suffixes: Token) -> Node:
        if typed := _spellings(suffixes):
            raise ParseError(
                typed[0].at,
                f"a target counts the dice just before it. To test a total, write (…){typed[0]}.",
            )
        return self._labelled(whole(digits, digits.start_pos), suffixes)

    def _versus(self, branch: Any, target: Token) -> Node:
        return self._tested(self._whole(branch), [spelling(target)])

    def _bracket(self, opening: Token, branch: Any, *suffixes: Token) -> Node:
        if typed := _spellings(suffixes):
            return self._labelled(self._tested(self._whole(branch), typed), suffixes)
        return self._labelled(Bracket(self._node(branch)), suffixes)

    def _function(self, name: Token, branch: Any, *suffixes: Token) -> Node:
        typed = _spellings(suffixes)
        if name != "abs":
            inner = self._dividing(Division.EXACT, branch)
        else:
            inner = self._whole(branch) if typed else self._node(branch)
        node = Bracket(inner, str(name))
        return self._labelled(self._tested(node, typed) if typed else node, suffixes)

    def _tested(self, total: Node, typed: list[Spelling]) -> Group:
        while isinstance(total, Bracket) and not total.function:
            total = total.inner
        tested = modifiers.group((total,), typed, self.dialect)
        if tested.steps or not tested.tally or tested.tally.failure:
            raise ParseError(typed[0].at, "one total takes one target, such as (2d6)>=7.")
        return tested

    def _dice(self, count: Any, letter: Token, sides: Any, *suffixes: Token) -> Node:
        at = _start(count or letter)
        number = 1 if count is None else self._constant(count)
        if not 0 <= number <= limits.DRAWS:
            raise ParseError(at, f"a roll has 0 to {limits.DRAWS:,} dice.")
        bare = Pool(number, self._die(sides), at=at)
        return self._labelled(self._modified(bare, _spellings(suffixes)), suffixes)

    def _modified(self, bare: Pool, typed: list[Spelling]) -> Pool:
        if not typed:
            return bare
        pool, at = modifiers.pool(bare, typed, self.dialect), typed[-1].at
        if not self.dialect:
            self._refuse_stray_dice(typed)
        modifiers.refuse_target_meant_for_total(pool, at, after_operator=self._after_operator)
        return pool

    def _refuse_stray_dice(self, typed: list[Spelling]) -> None:
        """Set apart by a space, the `d4` of `8d6 d4` is more likely a die than a drop."""
        for spelt in typed:
            die = spelt.word == "d" and spelt.bare_number and (spelt.number or 0) >= SMALLEST_DIE
            if die and self.text[spelt.at - 1].isspace():
                raise ParseError(
                    spelt.at, f"write +{spelt} to add a die, or dl{spelt.number} to drop."
                )

    def _die(self, sides: Any) -> Die:
        if sides == "f":
            return Die(FUDGE_SIDES, Shape.FUDGE)
        if sides == "%" and self.dialect is Dialect.AVRAE:
            raise ParseError(
                _start(sides), "AVRAE's d% is 0 to 90 in tens. Write (1d10-1)*10 or 1d100."
            )
        number = PERCENTILE if sides == "%" else self._sides(sides)
        digits = number in DIGIT_DICE and isinstance(sides, Token) and not self.dialect
        return Die(number, Shape.DIGITS if digits else Shape.ORDINARY)

    def _sides(self, part: Any) -> int:
        if not 1 <= (sides := self._constant(part)) <= limits.SIDES:
            raise ParseError(_start(part), f"a die has 1 to {limits.SIDES:,} sides.")
        return sides

    def _constant(self, part: Any) -> int:
        if isinstance(part, Token):
            return int(part)
        labels = len(self.labels)
        span = reach.Survey().span(self._whole(part))
        if span.draws or len(self.labels) > labels:
            raise ParseError(
                _start(part), "dice and sides are plain numbers or sums, such as (2+1)d6."
            )
        return int(span.low)

    def _savage(self, letter: Token, sides: Token, *suffixes: Token) -> Node:
        """A trait die and a wild die, both exploding, of which the higher counts."""
        at = _start(letter)
        explode, best = Spelling("!", False, "", None, at), Spelling("kh", False, "", 1, at)
        dice = (Pool(1, Die(n), at=at) for n in (self._sides(sides), WILD_DIE))
        members = tuple(modifiers.pool(die, [explode], None) for die in dice)
        typed = [best, *_spellings(suffixes)]
        return self._labelled(modifiers.group(members, typed, self.dialect), suffixes)

    def _group(self, opening: Token, *parts: Any) -> Node:
        suffixes = tuple(part for part in parts if isinstance(part, Token))
        branches, typed = parts[: len(parts) - len(suffixes)], _spellings(suffixes)
        if len(branches) == 1 and not typed:
            return self._bracket(opening, *parts)
        members = tuple(map(self._whole, branches))
        if len(members) == 1:
            return self._labelled(self._lone(members[0], typed), suffixes)
        return self._labelled(modifiers.group(members, typed, self.dialect), suffixes)

    def _lone(self, member: Node, typed: list[Spelling]) -> Node:
        """Braces without a comma: Foundry looks at the total, and Roll20 at each die."""
        if self.dialect is Dialect.FOUNDRY or _one_die(member):
            return self._tested(member, typed)
        if self.dialect is Dialect.ROLL20 and isinstance(member, Pool) and not member.tally:
            return self._modified(member, typed)
        if self.dialect is Dialect.ROLL20 and (dice := _single_dice(member)):
            return modifiers.group(dice, typed, self.dialect)
        raise ParseError(
            typed[0].at,
            "in braces without a comma, ROLL20 looks at each die and FOUNDRY at the total. "
            "Write 3d20>=16 or {1d6,1d6,1d8}kh2 for the dice, or (3d20+5)>=21 for the total.",
        )

    def _labelled(self, node: Node, suffixes: tuple[Token, ...]) -> Node:
        if not suffixes:
            return node
        found = (self._as_typed(token)[1:-1].strip() for token in suffixes if token.type == "LABEL")
        labels = tuple(filter(None, found))
        self.labels += labels
        return Labelled(node, labels) if labels else node

    def _as_typed(self, token: Token) -> str:
        return self.text[token.start_pos : token.end_pos]


def _spellings(suffixes: tuple[Token, ...]) -> list[Spelling]:
    return [spelling(token) for token in suffixes if token.type != "LABEL"]


def _start(part: Any) -> int:
    token = part if isinstance(part, Token) else part.children[0]
    return token.start_pos or 0


def _one_die(node: Node) -> bool:
    return reach.Survey(exploding=True).span(node).draws <= 1


def _single_dice(node: Node) -> tuple[Node, ...]:
    """A sum of plain dice as one pool for each die, or nothing if it is any other thing."""
    if not isinstance(node, Chain) or any(operation.sign != "+" for operation in node.rest):
        return ()
    terms = [node.first, *(operation.operand for operation in node.rest)]
    plain = [t for t in terms if isinstance(t, Pool) and not t.steps and not t.tally]
    if plain != terms or not 1 < sum(pool.count for pool in plain) <= limits.EXPRESSION_LENGTH:
        return ()
    return tuple(replace(pool, count=1) for pool in plain for _ in range(pool.count))
