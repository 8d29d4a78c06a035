"""Reads a whole definition, and refuses what is wrong with it whatever the arguments are."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulekeeper.core import names
from rulekeeper.core.errors import bad_input
from rulekeeper.core.messages import tr
from rulekeeper.rules.custom import syntax
from rulekeeper.rules.custom.counters import check_bounds, check_within
from rulekeeper.rules.custom.definition import CustomOutcome, CustomRoll
from rulekeeper.rules.custom.formulas import Scope, words
from rulekeeper.rules.custom.syntax import Place, Syntax, Template

MOST_CHARACTERS = 8_000
"""In all the dice, conditions, amounts and texts of one definition."""


class ParsedOutcome(NamedTuple):
    source: CustomOutcome
    when: Syntax
    text: Template
    amounts: tuple[Syntax, ...]


class ParsedRoll(NamedTuple):
    source: CustomRoll
    path: str
    """What stands before the name of a field, in a refusal."""
    dice: dict[str, Template]
    """By folded name."""
    outcomes: tuple[ParsedOutcome, ...]

    def parameters_behind(self, formula: Syntax) -> set[str]:
        """The names that a formula uses, with the parameters of any dice among them."""
        used = set(words(formula))
        return used | {w for name in used for part in self.dice.get(name, ()) for w in words(part)}


def parse_roll(roll: CustomRoll, path: str) -> ParsedRoll:
    _check_size(roll, path)
    _check_names(roll, path)
    for number, parameter in enumerate(roll.parameters):
        field, least, most = f"{path}.parameters.{number}", parameter.min, parameter.max
        check_bounds(least, most, f"{field}.min")
        if parameter.default is not None:
            check_within(parameter.name, parameter.default, least, most, f"{field}.default")
    scope = Scope(
        {names.fold(parameter.name): 0 for parameter in roll.parameters},
        [names.fold(dice.name) for dice in roll.dice],
    )
    templates = {}
    for number, (name, dice) in enumerate(zip(scope.dice, roll.dice, strict=True)):
        place = Place(f"{path}.dice.{number}.expression")
        templates[name] = syntax.read_dice(dice.expression, place)
        for formula in _formulas(templates[name]):
            scope.check(formula, rolled=False)
    outcomes = []
    for number, outcome in enumerate(roll.outcomes):
        field = f"{path}.outcomes.{number}"
        if outcome.when is None and number < len(roll.outcomes) - 1:
            raise bad_input(
                f"{field}.when", tr("Only the last outcome can go without a condition.")
            )
        outcomes.append(_parse_outcome(outcome, field, scope))
    return ParsedRoll(roll, path, templates, tuple(outcomes))


def _parse_outcome(outcome: CustomOutcome, path: str, scope: Scope) -> ParsedOutcome:
    when = syntax.read_formula(outcome.when, Place(f"{path}.when")) if outcome.when else 1
    text = syntax.read_text(outcome.text or "", Place(f"{path}.text"))
    amounts = tuple(
        syntax.read_formula(change.by, Place(f"{path}.changes.{number}.by"))
        for number, change in enumerate(outcome.changes)
    )
    check_unique((f"{path}.changes.{n}.counter", c.counter) for n, c in enumerate(outcome.changes))
    for formula in (when, *_formulas(text), *amounts):
        scope.check(formula)
    return ParsedOutcome(outcome, when, text, amounts)


def _formulas(template: Template) -> Iterator[Syntax]:
    return (part for part in template if not isinstance(part, str))


def _check_size(roll: CustomRoll, path: str) -> None:
    texts = [dice.expression for dice in roll.dice]
    for outcome in roll.outcomes:
        texts += [outcome.when or "", outcome.text or "", *(c.by for c in outcome.changes)]
    if sum(map(len, texts)) > MOST_CHARACTERS:
        message = tr(
            "The dice, formulas and texts of a roll can have at most {limit} characters in all.",
            limit=MOST_CHARACTERS,
        )
        raise bad_input(f"{path}.outcomes", message)


def _check_names(roll: CustomRoll, path: str) -> None:
    named = [(f"{path}.parameters.{n}.name", each.name) for n, each in enumerate(roll.parameters)]
    named += [(f"{path}.dice.{n}.name", each.name) for n, each in enumerate(roll.dice)]
    for field, name in named:
        if not syntax.WORD.fullmatch(name) or names.fold(name) in syntax.KEYWORDS:
            message = tr(
                "This name must be one word that starts with a letter, and none of {words}.",
                words=", ".join(syntax.KEYWORDS),
            )
            raise bad_input(field, message)
    check_unique(named)
    check_unique((f"{path}.outcomes.{n}.name", each.name) for n, each in enumerate(roll.outcomes))


def check_unique(named: Iterable[tuple[str, str]]) -> None:
    seen = set()
    for field, name in named:
        if names.fold(name) in seen:
            raise bad_input(field, tr('"{name}" is given twice.', name=name))
        seen.add(names.fold(name))
