"""Answering a request, and keeping its result up to date when a Benny is spent."""

from dataclasses import replace
from typing import Any

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Character, Input, Json, Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.roles import Role
from rulekeeper.core.state import State
from rulekeeper.requests import secrecy, stored, terms
from rulekeeper.requests.asking import RequestInput, find_pending
from rulekeeper.requests.results import AnswerRequestResult
from rulekeeper.requests.stored import RequestResult, RequestStatus, StoredRequest
from rulekeeper.rules.adventure.bennies.spending import SpendBennyResult
from rulekeeper.rules.adventure.characters.actors import stored_hero
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.rolls.rollers import roll_held


class AnswerRequestInput(RequestInput):
    character: Character
    """One whom it asks. The GM can answer for anyone."""


def answer_request(call: AnswerRequestInput, dice: Dice, state: State) -> AnswerRequestResult:
    """Make the roll that a request asks of a character. Each character has one answer."""
    secrecy.require_public(state)
    request, place = _asked_of(state, call)
    character = str(stored.names_now(state, request)[place])
    secrecy.require_none_hidden(state, [character])
    procedure = terms.requestable(request.procedure)
    _require_unseen_dice(state, procedure, character)
    asked, given = terms.call_for(procedure, request.input, character)
    answered_in = [
        *request.answered_in[:place],
        state.source.seq,
        *request.answered_in[place + 1 :],
    ]
    request = stored.keep(state, request.replace(answered_in=tuple(answered_in)))
    result = _on_the_gms_authority(state, procedure, asked, dice)
    _keep_result(state, state.source.seq, secrecy.for_everyone(state, result))
    return AnswerRequestResult(
        request=request.request,
        character=character,
        fixed_in=request.fixed_in or request.request,
        procedure=procedure.name,
        input=given,
        result=result,
        waiting=stored.waiting(state, request),
    )


def _asked_of(state: State, call: AnswerRequestInput) -> tuple[StoredRequest, int]:
    request, who = stored.find(state, call.request), {"name": call.character}
    place = stored.place_of(state, request, call.character)
    if place is None:
        message = tr("Request {number} does not ask {name}.", number=call.request, **who)
        raise Refusal("NOT_ASKED", message)
    if seq := request.answered_in[place]:
        message = tr("{name} has answered already, in record {seq}.", seq=seq, **who)
        raise Refusal("ALREADY_ANSWERED", message)
    if find_pending(state, call.request).status is RequestStatus.PROPOSED:
        message = tr("The GM has not yet approved request {number}.", number=call.request)
        raise Refusal("NOT_APPROVED", message, remedy="approveRoll")
    return request, place


def _require_unseen_dice(state: State, procedure: Procedure, character: str) -> None:
    """A player could hold dice, answer with good ones, and spend bad ones on their own call."""
    hero = state.get(HEROES.at(character))
    held = hero.held_roll if hero else None
    if held and held.by_player and held.procedure == procedure.name:
        raise roll_held(stored_hero(state, character), held)


def _on_the_gms_authority(state: State, procedure: Procedure, call: Input, dice: Dice) -> Result:
    """The terms are the GM's, so the rule treats the call as theirs, whoever answers."""
    answerer = state.caller
    with secrecy.within_players_sight(state, procedure, call):
        state.caller = answerer.copy_with(role=Role.GM)
        try:
            return procedure.run(call, dice, state)
        finally:
            state.caller = answerer


def _keep_result(state: State, answered_in: int, result: Json | None) -> None:
    """A scene is large, and soon out of date."""
    if result and isinstance(result.get("scene"), dict):
        result = {**result, "scene": None}
    state.put(stored.result_key(answered_in), RequestResult(result=result))


def following(spend_benny: Procedure) -> Procedure:
    """`spendBenny`, which also brings the result of a requested roll up to date."""

    def run(call: Any, dice: Dice, state: State) -> Result:
        result = spend_benny.run(call, dice, state)
        assert isinstance(result, SpendBennyResult)
        if result.seq is None:
            _follow_held_roll(state, call.character, result)
        else:
            _follow_answer(state, result.seq, result)
        return result

    return replace(spend_benny, run=run)


def _follow_answer(state: State, answered_in: int, result: SpendBennyResult) -> None:
    """A Benny takes back all that an answer changed, its stored result too."""
    key = stored.result_key(answered_in).text
    if key not in state.written_keys():
        return
    if public := secrecy.for_everyone(state, result):
        _keep_result(state, answered_in, public["result"])
    else:
        state.write(key, state.source.value(key))


def _follow_held_roll(state: State, character: str, result: SpendBennyResult) -> None:
    held = stored_hero(state, character).held_roll
    kept = state.get(stored.result_key(held.seq)) if held and not held.by_player else None
    if held and kept and (public := secrecy.for_everyone(state, result)):
        _keep_result(state, held.seq, {**kept.result, **public["kept"]})
