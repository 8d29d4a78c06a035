"""Runs one rule for one caller. The engine does it to make a record, and an audit to check one."""

from collections.abc import Callable
from typing import Any, NamedTuple

import orjson

from rulekeeper.core import limits
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, internal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Input, Json, MayCreate, Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.core.titles import quoted_title
from rulekeeper.hiding.calls import Concealed, conceal, draw_veil
from rulekeeper.housekeeping.system import is_housekeeping
from rulekeeper.procedures.authorisation import authorise

_ALL_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_LONG_NUMBER = b"0" * len(str(limits.LARGEST_NUMBER))


class Outcome(NamedTuple):
    """A call that is to be recorded: it gave a result, or it failed after drawing."""

    result: Result | None
    wire: Json | None
    changes: list[Json]
    error: Refusal | None = None
    concealed: Concealed | None = None


def perform(
    procedure: Procedure,
    call: Input,
    dice: Dice,
    state: State,
    *,
    secret: bool = False,
    new_salt: Callable[[], str] = str,
) -> Outcome:
    """Run the rule, or raise a `Refusal` that leaves no trace.

    `new_salt` gives 32 random bytes in hex, and is asked only if something is hidden.
    """
    if secret and procedure.housekeeping:
        raise Refusal(
            "FORBIDDEN",
            tr("{name} is always public, and cannot be secret.", name=quoted_title(procedure.name)),
        )
    state.secret = secret
    if not state.is_gm:
        authorise(procedure, call, dice, state, secret)
    if state.source.hides:
        draw_veil(state, procedure.result, lists=procedure.read_only, call=call)
    try:
        result = procedure.run(call, dice, state)
        dice.finish()
        if state.created:
            result = _with_new_names(result, state)
        wire, changes = result.wire(), state.changes()
        hidden = _concealed(procedure, call, dice, state, result, new_salt)
        secret = secret or (hidden is not None and hidden.secret)
        if secret and any(is_housekeeping(change["key"]) for change in changes):
            raise Refusal("FORBIDDEN", tr("This call changes a token, so it cannot be secret."))
        _check_numbers(wire, changes)
    except Exception as error:
        # Once the stream is drawn from, even a failure is recorded, or it would be a free look.
        if dice.manual or not dice.rolls or not state.in_campaign:
            raise
        if isinstance(error, Refusal) and error.code == "EDITION_TOO_NEW":
            raise
        refusal = error if isinstance(error, Refusal) else internal()
        if refusal is not error:
            refusal.__cause__ = error
        hidden = _concealed(procedure, call, dice, state, None, new_salt)
        return Outcome(None, None, [], refusal, hidden)
    finally:
        state.stage = None
    return Outcome(result, wire, changes, None, hidden)


def _concealed(
    procedure: Procedure,
    call: Input,
    dice: Dice,
    state: State,
    result: Result | None,
    new_salt: Callable[[], str],
) -> Concealed | None:
    if procedure.read_only or not (state.source.hides or state.hiding):
        return None
    return conceal(state, call, dice, result, new_salt, always_public=procedure.housekeeping)


def _with_new_names(result: Result, state: State) -> Result:
    if not isinstance(result, MayCreate):
        return result
    return result.copy_with(created=tuple(state.created))


def _check_numbers(result: Json, changes: list[Json]) -> None:
    """Only what is new is checked. A scene's view has stored numbers, and small sums of them."""
    new = (result | {"scene": None}, [change["value"] for change in changes])
    # Walking every value is slow, so it is done only if the JSON has a run of ten digits.
    if _LONG_NUMBER in orjson.dumps(new).translate(_ALL_ZEROS):
        _check_each_number(new)


def _check_each_number(value: Any) -> None:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            _check_each_number(item)
    elif isinstance(value, int) and abs(value) > limits.LARGEST_NUMBER:
        raise Refusal(
            "TOO_LARGE",
            tr("A number would pass the limit of {most:,}.", most=limits.LARGEST_NUMBER),
        )
