"""Dice notation, as docs/notation.md describes it.

`parse` reads a single expression, and `parse_line` all that a player may type, with several rolls,
repeats and targets. `syntax` and `chat_syntax` turn text into `branches`. `reader`, with `pools`,
`modifiers` and `spellings`, gives those their meaning in the dialect, as a `tree`. `hands`,
`reach` and `totals` study a tree, `evaluate` rolls it, and `render` and `foundry` write it.
"""

from rulekeeper.notation.errors import NotationError
from rulekeeper.notation.expression import (
    Expression,
    Formula,
    check_formula,
    outcomes,
    parse,
    to_foundry,
    total,
)
from rulekeeper.notation.line import Line, parse_line
from rulekeeper.notation.tree import Dialect

__all__ = [
    "Dialect",
    "Expression",
    "Formula",
    "Line",
    "NotationError",
    "check_formula",
    "outcomes",
    "parse",
    "parse_line",
    "to_foundry",
    "total",
]
