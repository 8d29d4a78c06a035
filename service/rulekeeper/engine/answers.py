"""Answers: of a call that needs no store, and of a call that has a record."""

import os

from rulekeeper.core import chat
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json, Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.engine.request import MutationRequest, QueryRequest
from rulekeeper.procedures import catalog
from rulekeeper.procedures.perform import perform


def ask(procedure: Procedure, question: QueryRequest, state: State) -> Json:
    outcome = perform(procedure, question.input, Dice(), state)
    return {"result": outcome.wire, "text": _text(outcome.result)}


def standalone(procedure: Procedure, request: QueryRequest, *, on_event_loop: bool = False) -> Json:
    """Answer a call without a campaign."""
    if not isinstance(request, MutationRequest):
        return ask(procedure, request, State())
    seed = request.seed
    if seed is None:
        seed = os.urandom(16).hex() if request.dice is None and request.cards is None else ""
    dice = request.dice_for(seed)
    dice.on_event_loop = on_event_loop
    call = procedure.translate(request.input) if procedure.translate else request.input
    outcome = perform(procedure, call, dice, State())
    receipt = {
        "procedure": procedure.name,
        "version": procedure.version,
        "seed": seed,
        "manual": dice.manual,
        "campaign": None,
        "seq": None,
        "hash": None,
        "signature": None,
        "replayed": False,
    }
    text = _text(outcome.result)
    return {"result": outcome.wire, "rolls": dice.rolls, "text": text, "receipt": receipt}


def receipt_of(record: Json, *, replayed: bool) -> Json:
    header, body = record["header"], record["body"]
    return {
        "procedure": header["procedure"],
        "version": header["version"],
        "seed": body["seed"],
        "manual": body["manual"],
        "campaign": header["campaign"],
        "seq": header["seq"],
        "hash": record["hash"],
        "signature": record["signature"],
        "replayed": replayed,
    }


def recorded(record: Json, result: Result | None, *, replayed: bool = False) -> Json:
    body, receipt = record["body"], receipt_of(record, replayed=replayed)
    text = _text(result)
    return {"result": body["result"], "rolls": body["rolls"], "text": text, "receipt": receipt}


def replay(record: Json) -> Json:
    """The first answer to an idempotency key, made again from its record."""
    if code := record["body"]["error"]:
        message = f"The first call with this idempotency key failed with {code} after it had drawn."
        raise Refusal(code, message, receipt=receipt_of(record, replayed=True))
    return recorded(record, _result_of(record), replayed=True)


def chat_text(record: Json) -> str:
    """The chat line of any record, as far as its reader may see it."""
    header, body = record["header"], record["body"]
    if body is None:
        return f"A secret {header['procedure']}."
    if body["error"]:
        return chat.plain(f"{header['procedure']} failed after it had drawn.")
    return _text(_result_of(record)) or "The campaign begins."


def _result_of(record: Json) -> Result | None:
    header, body = record["header"], record["body"]
    procedure = catalog.RECORDED.get((header["procedure"], header["version"]))
    return procedure.result.model_validate(body["result"]) if procedure else None


def _text(result: Result | None) -> str:
    return chat.plain(result.account()) if result else ""
