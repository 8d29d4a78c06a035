"""Dice notation, as docs/notation.md describes it.

Text passes through `syntax` (the grammar) and `reader` (with `spellings` and `modifiers`, which
know the dialects) to a `tree`. `reach` and `totals` study a tree, `evaluate` rolls it, and
`render` writes it.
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
from rulekeeper.notation.tree import Dialect

__all__ = [
    "Dialect",
    "Expression",
    "Formula",
    "NotationError",
    "check_formula",
    "outcomes",
    "parse",
    "to_foundry",
    "total",
]
