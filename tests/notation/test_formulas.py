"""Expressions inside other procedures: `Formula`, `total`, the bounds and `outcomes`."""

import pytest
from pydantic import TypeAdapter, ValidationError

from rulekeeper import notation
from rulekeeper.core.dice import PhysicalDice

FORMULA = TypeAdapter(notation.Formula)


@pytest.mark.parametrize(
    "text",
    ["1000d6", "20d6!", "3d2!!", "s12+2", "10d10!>=8cs>=8", "1d100rr<=90", "6/1d6", "1d6*1000000"],
)
def test_ordinary_formulas_are_taken(text):
    assert FORMULA.validate_python(text) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("6/(1d6-1)", "division by zero"),
        ("6/1dF", "division by zero"),
        ("6/(2d6>=5)", "division by zero"),
        ("6/(1d6!-7)", "division by zero"),
        ("6/(1d6-7)", "division by zero"),  # If it aces.
        ("1073741824", "within 1,073,741,823"),
        ("1d6!*20000000", "within 1,073,741,823"),
        ("1d6*20000000", "within 1,073,741,823"),  # If it aces.
        ("1001d6", "1,000 dice"),
        ("900d6!", "1,000 dice"),
        ("1d1000!>=2", "1,000 dice"),
        ("1d1000rr<=999", "1,000 dice"),
        ("1d6r1", "ro1"),
        ("6%(1d6-1)", "division by zero"),
        ("(1d1000)d6", "1,000 dice"),
        ("6#4d6", "a repeat is"),
        ("1d6;1d6", "only one roll"),
        ("s8t7", "only one roll"),
        ("2s8", "only one roll"),
        ("1d8+3 k1", "a die, a target or a keep"),
    ],
)
def test_a_formula_that_dice_could_make_fail_is_refused(text, reason):
    with pytest.raises(ValidationError, match=reason):
        FORMULA.validate_python(text)


@pytest.mark.parametrize(
    ("text", "draws", "total"),
    [
        ("2d6+1", [6, 3, 6, 2], 18),
        ("1d6!", [6, 2], 8),
        ("1d6!!", [6, 2], 8),
        ("1d6!1", [6, 2], 8),
        ("2d6kh1", [6, 3, 2], 8),
        ("1d6ro1", [1, 6, 2], 8),
        ("2d1", [1, 1], 2),
        ("1dF", [3], 1),
        ("(1d2)d6", [2, 6, 1, 3], 10),
        ("1d66", [6, 6], 66),
    ],
)
def test_acing(text, draws, total):
    dice = PhysicalDice(draws)
    assert notation.total(text, dice, "damage", acing=True) == total
    assert [draw["label"] for draw in dice.rolls] == ["damage"] * len(draws)


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [
        ("2d6-1d4", -2, 11),
        ("4d6kh3", 3, 18),
        ("2d6!", 2, 12),
        ("s8", 1, 8),
        ("1d6rr1", 2, 6),
        ("5d6>=5f1", -5, 5),
        ("d66", 11, 66),
        ("(1d4)d6", 1, 24),
        ("(1d3-1)dF", -2, 2),
        ("1d100%10", 0, 9),
        ("1d4%10", 1, 4),
        ("2d6*1.5", 3, 18),
        ("max(1d6,3)", 3, 6),
        ("4dF*1d3", -12, 12),
    ],
)
def test_bounds_ignore_explosions(text, lowest, highest):
    expression = notation.parse(text)
    assert (expression.lowest, expression.highest) == (lowest, highest)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("d66", {10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)}),
        ("2d6*10", set(range(20, 121, 10))),
        ("1d6rr3", {1, 2, 4, 5, 6}),
        ("2d6k=3", {0, 3, 6}),
        ("100d100", set(range(100, 10_001))),
        ("1d10000", set(range(1, 10_001))),
        ("(1d2*2)d1", {2, 4}),
        ("1d4*1.5", {1, 3, 4, 6}),
        ("1d6*2%4", {0, 2}),
        ("1d6!", None),
        ("1d1000000", None),
        ("1d10000*1d10000", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_outcomes(text, totals):
    assert notation.outcomes(text) == totals


def test_the_kept_dice_and_their_bounds():
    expression = notation.parse("3d6kh2+{1d8,1dF}kl1")
    assert expression.roll(PhysicalDice([1, 5, 4, 8, 1])).kept == [5, 4, -1]
    assert notation.parse("(1d8)d2").roll(PhysicalDice([3, 1, 1, 2])).kept == [1, 1, 2]
    assert (expression.die_extremes, notation.parse("7").die_extremes) == ((-1, 8), (0, 0))
