"""Plays the data cases through the faces."""

import re
from contextlib import suppress

import pytest

from rulekeeper.audit import verify
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import camel
from rulekeeper.core.roles import Role
from rulekeeper.housekeeping.lifecycle import FOUNDER
from rulekeeper.procedures import catalog
from tests.support.cases import CASES, check, draws
from tests.support.faces import Game, refused
from tests.support.sandbox import Sandbox, player
from tests.support.shortcuts import check_shortcuts

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
SERVED = ("rest", "graphql", "sdk")
PLAYERS_ROLL = {"playersRollPhysicalDice": True}


def check_words(said, expected):
    assert said and expected in said
    assert not re.search(r"\bNone\b", said), "a value is missing from the sentence"


def check_paths(problem, step):
    """Bad input is laid on a field that the call has, or on its input as a whole."""
    declared = map(camel, catalog.PROCEDURES[step["call"]].input.model_fields)
    fields = {*declared, *step.get("input", {})}
    for error in problem.get("errors") or ():
        root, *inner = error["path"].split(".")
        assert root in ("input", "campaign", "dice", "cards") and fields >= set(inner[:1]), error


def check_remedy(problem, step):
    """What a remedy is said to be for is part of its input."""
    given = problem.get("remedyInput") or {}
    check(given, step.get("remedy_input", {}))
    if given:
        assert given.keys() <= set(map(camel, catalog.find(problem["remedy"]).input.model_fields))


def play(step, face, game):
    request = {"input": step.get("input", {}), **draws(step)}
    request |= {"campaign": game.id} if game else {}
    token = game and game.token
    if "error" in step:
        with refused(step["error"]) as caught:
            face.call(step["call"], request, token)
        check_words(caught.value.problem["detail"], step.get("message", ""))
        check_paths(caught.value.problem, step)
        check_remedy(caught.value.problem, step)
        return 0
    answer = face.call(step["call"], request, token)
    check(answer["result"], step.get("expect", {}))
    check_words(answer["text"], step.get("text", ""))
    return "receipt" in answer


def served_cases(face):
    """Every third case, and whichever it takes for the face to answer every procedure."""
    answered = set()
    for number, case in enumerate(CASES):
        calls = {step["call"] for step in case.steps if "error" not in step}
        if SERVED[number % len(SERVED)] == face or calls - answered:
            answered |= calls
            yield case


def pytest_generate_tests(metafunc):
    if "through" in metafunc.fixturenames:
        everywhere = metafunc.config.getoption("--long-fuzz")
        plays = [
            pytest.param(face, case, id=f"{face}-{case.id}")
            for face in ("engine", *SERVED, "local")
            for case in (CASES if everywhere or face not in SERVED else served_cases(face))
        ]
        metafunc.parametrize(("through", "case"), plays)


def test_case(case, through, request, monkeypatch):
    if through == "engine":
        check_shortcuts(monkeypatch)
    face = request.getfixturevalue(through)
    gm, records = Game(face) if case.campaign else None, 1
    tokens = {}
    if case.has_players:
        gm.call("setOptions", PLAYERS_ROLL)
        parties = dict.fromkeys(tuple(step["player"]) for step in case.steps if "player" in step)
        tokens = {party: gm.joined("PLAYER", *party) for party in parties}
        records += 1 + len(tokens)
    for number, step in enumerate(case.steps, 1):
        if through == "local" and step.get("error") == "CAMPAIGN_REQUIRED":
            continue  # The library always has a campaign.
        try:
            records += play(step, face, tokens[tuple(step["player"])] if "player" in step else gm)
        except Exception as error:
            error.add_note(f"In step {number}: {step}")
            raise
    if gm and through == "engine":
        assert verify(gm.export()).records == records, "a refusal must leave no record"


@pytest.mark.parametrize("case", [c for c in CASES if c.campaign], ids=lambda case: case.id)
def test_a_stranger_changes_nothing(case):
    """Each step that works is first tried by a player who holds none of its characters."""
    sandbox = Sandbox()
    # Where players take part, these stand for their tokens, so that records keep their numbers.
    parties = {tuple(step["player"]) for step in case.steps if "player" in step}
    for _ in range(1 + len(parties)):
        sandbox.call("setOptions", PLAYERS_ROLL)
    for step in case.steps:
        name, asked = step["call"], step.get("input")
        if "error" in step or catalog.PROCEDURES[name].read_only:
            continue
        if "request" in (asked or {}) and not parties:  # Such a case has no record of the options.
            asked = {**asked, "request": asked["request"] + 1}
        stranger = player("A stranger", id="t99")
        try:
            outcome = sandbox.attempt(name, asked, **draws(step), caller=stranger)
        except Refusal as refusal:
            assert refusal.code == "FORBIDDEN", step
        else:
            assert catalog.PROCEDURES[name].role is not Role.GM
            assert not outcome.changes or name in case.open_to_any_player, step
        caller = player(*step["player"]) if "player" in step else FOUNDER
        with suppress(Refusal):  # Record numbers differ here, so a step that names one may fail.
            sandbox.call(name, asked, **draws(step), caller=caller)


def test_every_procedure_has_a_case():
    checked = {step["call"] for case in CASES for step in case.steps if "expect" in step}
    needs_a_secret_record = {"revealRecord"}
    assert set(catalog.PROCEDURES) - checked == needs_a_secret_record
