"""Answers: of a call that needs no store, and of a call that has a record."""

import os

from rulekeeper.answering import chat_lines
from rulekeeper.answering.request import MutationRequest, QueryRequest
from rulekeeper.answering.shown import from_record, query, result_and_text, with_record
from rulekeeper.core.edition import EDITION
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.recorded_messages import messages_of
from rulekeeper.core.source import campaign_required
from rulekeeper.core.state import State
from rulekeeper.engine.recording import Signed
from rulekeeper.log.chain import Head
from rulekeeper.log.proofs import proof_path
from rulekeeper.procedures.perform import perform
from rulekeeper.translation import draw_labels


def standalone(procedure: Procedure, request: QueryRequest, *, on_event_loop: bool = False) -> Json:
    """Answer a call without a campaign."""
    if not isinstance(request, MutationRequest):
        return query(procedure, request.input, State(), request.language)
    if request.if_seq is not None:
        raise campaign_required()
    seed = seed_of(request)
    dice = request.dice_for(seed)
    dice.on_event_loop = on_event_loop
    call = procedure.convert(request.input) if procedure.convert else request.input
    outcome = perform(procedure, call, dice, State())
    remark = chat_lines.PHYSICAL if dice.manual and dice.rolls else None
    shown = result_and_text(outcome.result, outcome.wire, request.language, remark)
    language, rolls = request.language, dice.rolls
    receipt = standalone_receipt(procedure.name, EDITION, seed, dice.manual, language)
    return {
        "result": shown["result"],
        "rolls": rolls,
        "drawLabels": language and draw_labels(rolls, language, messages_of(None, rolls)),
        "text": shown["text"],
        "publicText": shown["text"],
        "receipt": receipt,
    }


def seed_of(request: MutationRequest) -> str:
    """The seed of a call without a campaign. If the caller gave none, one is made."""
    if request.seed is not None:
        return request.seed
    return "" if request.is_manual else os.urandom(16).hex()


def standalone_receipt(
    procedure: str, edition: int, seed: str, manual: bool, language: str | None = None
) -> Json:
    return {
        "procedure": procedure,
        "version": edition,
        "seed": seed,
        "manual": manual,
        "campaign": None,
        "seq": None,
        "hash": None,
        "signature": None,
        "replayed": False,
        "proof": None,
        "language": language or "EN",
    }


def receipt_of(record: Json, head: Head, language: str | None, *, replayed: bool) -> Json:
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
        "proof": proof_path(head, record),
        "language": language or "EN",
    }


def recorded(signed: Signed, language: str | None) -> Json:
    """The answer to a call that has just been committed."""
    record, outcome, commit, _ = signed
    receipt = receipt_of(record, commit.head, language, replayed=False)
    if outcome.error:
        outcome.error.details["receipt"] = receipt
        raise outcome.error
    if outcome.concealed:
        return {**from_record(record, language), "receipt": receipt}
    return {**with_record(record, outcome.result, outcome.wire, language), "receipt": receipt}


def replay(record: Json, head: Head, language: str | None) -> Json:
    """The first answer to an idempotency key, made again from its record."""
    receipt = receipt_of(record, head, language, replayed=True)
    if code := record["body"]["error"]:
        message = tr(
            "The first call with this idempotency key failed with {code} after it had drawn.",
            code=code,
        )
        raise Refusal(code, message, receipt=receipt)
    return {**from_record(record, language), "receipt": receipt}
