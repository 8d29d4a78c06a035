"""Dice inside a row's text: `[[1d4]]`, or `[[/r 1d4]]` as Foundry writes it."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from rulekeeper import notation
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr

MOST_KINDS = 1_000
"""How many different things one table can hold in double brackets."""
MOST_CHARACTERS = 30_000
"""How long those can be together. Each has to be parsed when the table is saved."""

BRACKETS = re.compile(r"\[\[((?:[^\[\]\n]|\[[^\[\]\n]{0,40}\]){1,120}+)\]\]")
_COMMAND = re.compile(r"\s*/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)\s")


def without_command(bracketed: str) -> str:
    command = _COMMAND.match(bracketed)
    return bracketed[command.end() :] if command else bracketed


@lru_cache(maxsize=2 * MOST_KINDS)
def formula_in(bracketed: str) -> str | None:
    """The dice that stand between double brackets, if that is what stands there."""
    formula = without_command(bracketed)
    try:
        notation.check_formula(formula)
    except notation.NotationError:
        return None
    return formula


def formulas(text: str) -> list[str]:
    return [formula for found in BRACKETS.findall(text) if (formula := formula_in(found))]


def kinds(texts: Iterable[str]) -> list[str]:
    """All that stands in double brackets, each once."""
    found = list(dict.fromkeys(held for text in texts for held in BRACKETS.findall(text)))
    check_kinds(found)
    return found


def check_kinds(found: Collection[str]) -> None:
    if len(found) > MOST_KINDS or sum(map(len, found)) > MOST_CHARACTERS:
        message = tr(
            "A table can hold at most {kinds:,} different things in [[double brackets]], "
            "of {characters:,} characters together.",
            kinds=MOST_KINDS,
            characters=MOST_CHARACTERS,
        )
        raise Refusal("TOO_LARGE", message)


def rolled(text: str, dice: Dice, label: str) -> str:
    """The text with a total in place of each inline roll."""

    def total(found: re.Match[str]) -> str:
        formula = formula_in(found[1])
        return str(notation.total(formula, dice, label)) if formula else found[0]

    return BRACKETS.sub(total, text)
