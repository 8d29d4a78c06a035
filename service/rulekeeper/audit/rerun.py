"""Runs a record's rule again, as its token, with its dice, against the state before it."""

from typing import Any

from rulekeeper.audit.errors import RecordError, expect
from rulekeeper.audit.rebuilt import RebuiltCampaign
from rulekeeper.core.dice import Dice, PhysicalDice, StreamDice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json
from rulekeeper.core.parsing import parse
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.roles import Role, Token
from rulekeeper.core.state import State
from rulekeeper.core.stream import call_key
from rulekeeper.housekeeping.lifecycle import FOUNDER, OPERATOR, RESTORE, founding_changes
from rulekeeper.housekeeping.reveal import RevealRecordInput
from rulekeeper.housekeeping.system import is_housekeeping
from rulekeeper.housekeeping.tokens import TOKENS
from rulekeeper.log.record import canonical
from rulekeeper.procedures.perform import perform


def check_founding(header: Json, body: Json) -> None:
    named = (header["procedure"], header["version"]) == ("createCampaign", 1)
    expect(named, "a log starts with version 1 of createCampaign")
    expect(not (body["rolls"] or body["error"] or header["secret"]), "it is no plain founding")
    _compare("by", header["by"], FOUNDER.author())
    _compare("changes", header["changes"], founding_changes())


def check(procedure: Procedure, header: Json, body: Json | None, campaign: RebuiltCampaign) -> None:
    caller = _caller(procedure, header["by"], campaign)
    for change in header["changes"]:
        _compare(f"before of {change['key']!r}", change["before"], campaign.value(change["key"]))
    if body is None:
        _check_withheld(procedure, header, caller)
        return
    dice = _dice(body)
    try:
        call = parse(procedure.input, body["input"], "input")
        outcome = perform(procedure, call, dice, State(campaign, caller), secret=header["secret"])
    except Refusal as refusal:
        blame = "its token was not allowed to make it" if refusal.status == 403 else "it is refused"
        raise RecordError(f"{blame} ({refusal.code}: {refusal.message.rstrip('.')!r})") from None
    except Exception as error:
        raise RecordError(f"its rule cannot run on this state ({type(error).__name__})") from None
    _compare("rolls", body["rolls"], dice.rolls)
    _compare("error", body["error"], outcome.error and outcome.error.code)
    _compare("result", body["result"], outcome.wire)
    _compare("changes", header["changes"], outcome.changes)
    if isinstance(call, RevealRecordInput) and campaign.was_withheld(call.seq):
        raise RecordError(
            f"it reveals record {call.seq}, whose body is missing. Export the log again"
        )


def _caller(procedure: Procedure, by: Json, campaign: RebuiltCampaign) -> Token:
    caller = OPERATOR if procedure is RESTORE else State(campaign).get(TOKENS.at(by["tokenId"]))
    if caller is None:
        raise RecordError(f"its token {by['tokenId']!r} was never issued, or had been revoked")
    _compare("by", by, caller.author())
    return caller


def _check_withheld(procedure: Procedure, header: Json, caller: Token) -> None:
    expect(caller.role is Role.GM, "its token was not allowed to make a secret record")
    expect(not procedure.housekeeping, f"{procedure.name} cannot be secret")
    for change in header["changes"]:
        expect(
            not is_housekeeping(change["key"]), "a secret record cannot change tokens or reveals"
        )
        expect(isinstance(change["value"], dict | None), "one of its changes is not an entity")


def _dice(body: Json) -> Dice:
    if not body["manual"]:
        return StreamDice(call_key(body["seed"], bytes.fromhex(body["nonce"])))
    dice = [draw["value"] for draw in body["rolls"] if draw["card"] is None]
    return PhysicalDice(dice, [draw["card"] for draw in body["rolls"] if draw["card"] is not None])


def _compare(path: str, logged: Any, right: Any) -> None:
    """Name the first place where the two differ. Bytes are compared, so `1` is not `true`."""
    if canonical(logged) == canonical(right):
        return
    if isinstance(logged, dict) and isinstance(right, dict) and logged.keys() == right.keys():
        for key in right:
            _compare(f"{path}.{key}", logged[key], right[key])
    if isinstance(logged, list) and isinstance(right, list):
        for index, pair in enumerate(zip(logged, right, strict=False)):
            _compare(f"{path}[{index}]", *pair)
        raise RecordError(f"its {path} has {len(logged)} entries, and should have {len(right)}")
    raise RecordError(f"its {path} is {_brief(logged)}, and should be {_brief(right)}")


def _brief(value: Any) -> str:
    text = canonical(value).decode()
    return text if len(text) <= 120 else text[:120] + "…"
