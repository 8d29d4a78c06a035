"""`rulekeeper roll` and `rulekeeper call`: any call without a campaign, with no server."""

import sys
from typing import Annotated

import orjson
from cyclopts import Parameter

from rulekeeper.core.model import Json
from rulekeeper.core.parsing import parse, read_json
from rulekeeper.engine import answers
from rulekeeper.engine.request import request_model
from rulekeeper.procedures import catalog

Hyphened = Annotated[str, Parameter(allow_leading_hyphen=True)]
Seed = Annotated[str | None, Parameter(allow_leading_hyphen=True)]
Several = Parameter(consume_multiple=True, negative=())


def answer(name: str, **request: object) -> Json:
    procedure = catalog.find(name)
    given = {field: value for field, value in request.items() if value is not None}
    return answers.standalone(procedure, parse(request_model(procedure), given))


def show(value: Json) -> None:
    sys.stdout.buffer.write(orjson.dumps(value, option=orjson.OPT_INDENT_2) + b"\n")


def roll(
    expression: Hyphened,
    /,
    *,
    seed: Seed = None,
    dialect: str | None = None,
    json: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Roll a dice expression, offline.

    Parameters
    ----------
    expression
        Such as 2d6+3.
    seed
        The seed from a receipt, to repeat that roll.
    dialect
        ROLL20, FOUNDRY or AVRAE, for the spellings on which they disagree.
    json
        Print the whole answer, as the API gives it.
    """
    asked = {"expression": expression} | ({"dialect": dialect.upper()} if dialect else {})
    rolled = answer("roll", input=asked, seed=seed)
    if json:
        show(rolled)
    else:
        print(rolled["text"].replace("\u200b", ""))
        print(f"Seed: {rolled['receipt']['seed']}")


def call(
    name: str,
    /,
    input: Hyphened = "{}",
    *,
    seed: Seed = None,
    dice: Annotated[list[int] | None, Several] = None,
    cards: Annotated[list[str] | None, Several] = None,
) -> None:
    """Run a procedure without a campaign, offline, and print the answer that the API would give.

    Parameters
    ----------
    name
        Such as sorceryRoll.
    input
        Its input as JSON, or - to read that from standard input.
    seed
        The seed from a receipt, to repeat that call.
    dice
        Physical dice, in the order drawn.
    cards
        Physical cards, in the order drawn.
    """
    asked = read_json(sys.stdin.buffer.read() if input == "-" else input, "input")
    show(answer(name, input=asked, seed=seed, dice=dice, cards=cards))
