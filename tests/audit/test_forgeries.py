"""Every kind of forgery, by an outsider and by a dishonest server that holds the key."""

import copy
import json

import pytest

from rulekeeper import campaigns
from rulekeeper.audit import LogError, verify
from rulekeeper.core.source import Needs
from rulekeeper.housekeeping.tokens import RevokeTokenInput
from rulekeeper.log.record import canonical, public_key
from tests.support.faces import Game
from tests.support.forgery import resealed
from tests.support.plays import D20, DOVE, contact, grant, witch

SET, CAST, ISSUE, GRANT, SPEND, SECRET, MANUAL, REVOKE, ROLL, UNDO = range(1, 11)
GM = {"tokenId": "t1", "role": "GM", "label": "GM"}
PLAYER = {"tokenId": "t4", "role": "PLAYER", "label": "PLAYER"}
OTHER_KEY = "11" * 32


@pytest.fixture(scope="module")
def honest(engine):
    game = Game(engine, seed="forgeries")
    game.call("setCaster", witch("Torkel"))
    game.call("castSpell", {**DOVE, "caster": "Torkel"})
    player = game.joined("PLAYER", "Ylva")
    game.call("grantContacts", grant(2))
    player.call("spendContact", contact())
    game.call("roll", D20, secret=True)
    game.call("roll", D20, dice=[7])
    engine.run(
        campaigns.revoke_token(engine.engine, game.id, game.token, RevokeTokenInput(id="t4"))
    )
    game.call("roll", {"expression": "20d20"}, seed="mine")
    game.call("undo")
    key = engine.run(engine.store.read(game.id, Needs())).head.signing_key
    return [json.loads(line) for line in game.export()], key


@pytest.fixture
def log(honest):
    return copy.deepcopy(honest[0])


def edit(record, path, value):
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        record = record[step]
    record[last] = value(record[last]) if callable(value) else value


def fault_in(records, **pins):
    with pytest.raises(LogError) as caught:
        verify(map(canonical, records), **pins)
    return caught.value.seq, caught.value.reason


def test_the_honest_log_verifies_and_resealing_it_changes_nothing(honest, log):
    assert resealed(log, honest[1]) == honest[0]
    log[SECRET]["body"] = None
    report = verify(map(canonical, log))
    assert (report.records, report.draws, report.manual, report.secret) == (11, 22, 1, 1)


@pytest.mark.parametrize(
    ("seq", "path", "value", "reason"),
    [
        (CAST, "body.rolls.0.value", lambda v: v % 20 + 1, "does not match its bodyHash"),
        (CAST, "body.note", "added", "does not match its bodyHash"),
        (CAST, "body", None, "body is missing"),
        (CAST, "header.at", "2020-01-01T00:00:00.000Z", "does not match its hash"),
        (CAST, "header.secret", True, "does not match its hash"),
        (CAST, "header.prev", "1" * 64, "prev is not"),
        (CAST, "header.format", 2, "record format 2"),
        (CAST, "header.seq", 2.0, "not shaped like a record"),
        (CAST, "signature", "0" * 128, "signature"),
        (CAST, "extra", 1, "not shaped like a record"),
        (0, "body", None, "public key"),
        (0, "body.result.publicKey", "zz", "signature"),
    ],
)
def test_an_outsider_edits_a_record(log, seq, path, value, reason):
    edit(log[seq], path, value)
    found = fault_in(log)
    assert found[0] == seq and reason in found[1]


@pytest.mark.parametrize(
    ("rearranged", "seq"),
    [
        (lambda log: log[:3] + log[4:], 3),
        (lambda log: log[:3] + log[2:], 3),
        (lambda log: [*log[:3], log[4], log[3], *log[5:]], 3),
        (lambda log: log[1:], 0),
        (lambda log: [], 0),
    ],
)
def test_an_outsider_rearranges_records(log, rearranged, seq):
    assert fault_in(rearranged(log))[0] == seq


@pytest.mark.parametrize(
    ("seq", "path", "value", "reason"),
    [
        (CAST, "body.rolls.0.value", lambda v: v % 20 + 1, "rolls[0].value"),
        (CAST, "body.rolls", lambda rolls: rolls[:1], "rolls has 1 entries"),
        (CAST, "body.rolls.1.sides", 100, "rolls[1].sides"),
        (CAST, "body.result.outcome", "ALREADY_CAST", "result.outcome"),
        (CAST, "body.result.consumed", 1, "result.consumed"),
        (CAST, "body.input.hp", 4, "result"),
        (CAST, "body.input.hp", 13, "NOT_ENOUGH_BLOOD"),
        (CAST, "body.error", "TOO_LARGE", "its error"),
        (CAST, "body.nonce", "1" * 64, "committed to"),
        (CAST, "header.changes.0.value.hp", 12, "changes[0].value.hp"),
        (CAST, "header.changes.0.before.hp", 99, "before of 'caster/torkel'.hp"),
        (CAST, "header.changes", lambda changes: changes[:-1], "changes has"),
        (CAST, "header.campaign", "another", "another campaign"),
        (CAST, "header.version", 99, "no edition 99"),
        (CAST, "header.procedure", "checkSpell", "has no 'checkSpell'"),
        (CAST, "header.by", PLAYER, "never issued"),
        (GRANT, "header.by", PLAYER, "not allowed"),
        (GRANT, "header.by", {**PLAYER, "role": "GM"}, "by.role"),
        (GRANT, "header.by.tokenId", "operator", "never issued"),
        (SPEND, "body.input.character", "Torkel", "not allowed"),
        (SPEND, "header.secret", True, "not allowed"),
        (MANUAL, "header.by", PLAYER, "not allowed"),
        (MANUAL, "body.rolls.0.value", 21, "BAD_DICE"),
        (MANUAL, "body.result.total", 20, "result.total"),
        (ROLL, "header.by", PLAYER, "had been revoked"),
        (ROLL, "body.seed", "theirs", "rolls["),
        (ISSUE, "header.changes.0.value.role", "GM", "changes[0].value.role"),
        (UNDO, "body.result.seq", GRANT, "result.seq"),
        (0, "header.changes", [], "changes has 0"),
    ],
)
def test_a_dishonest_server_signs_a_lie(honest, log, seq, path, value, reason):
    edit(log[seq], path, value)
    found = fault_in(resealed(log, honest[1]))
    assert found[0] == seq and reason in found[1]


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("header.by", PLAYER, "not allowed"),
        ("header.procedure", "issueToken", "cannot be secret"),
        ("header.changes", [{"key": "token/t9", "before": None, "value": {}}], "change tokens"),
        ("header.changes", [{"key": "a", "before": None, "value": 1}], "not an entity"),
    ],
)
def test_a_dishonest_server_hides_behind_a_secret(honest, log, path, value, reason):
    log[SECRET]["body"] = None
    edit(log[SECRET], path, value)
    found = fault_in(resealed(log, honest[1]))
    assert found[0] == SECRET and reason in found[1]


def test_a_revealed_record_must_have_its_body(engine):
    game = Game(engine)
    game.call("roll", D20, secret=True)
    game.call("revealRecord", {"seq": 1})
    log = [json.loads(line) for line in game.export()]
    log[1]["body"] = None
    assert fault_in(log) == (2, "it reveals record 1, whose body is missing. Export the log again")


def test_a_repeated_key_cannot_show_readers_another_roll(log):
    lines = [canonical(record) for record in log]
    lines[ROLL] = b'{"body":{"result":{"total":400}},' + lines[ROLL][1:]
    with pytest.raises(LogError, match=f"Record {ROLL} .* a key twice"):
        verify(lines)


def test_a_whole_new_log_shows_against_the_pinned_key(honest, log):
    log[0]["body"]["result"]["publicKey"] = public_key(OTHER_KEY)
    assert verify(map(canonical, resealed(log, OTHER_KEY))).records == 11
    assert fault_in(log, public_key=public_key(honest[1])) == (
        0,
        "its public key is not the one that was pinned",
    )


def test_a_cut_or_forked_log_shows_against_a_receipt(honest, log):
    receipts = [{"seq": ROLL, "hash": log[ROLL]["hash"], "seed": "mine"}]
    assert verify(map(canonical, log), receipts=receipts).records == 11
    assert "cut off" in fault_in(log[:ROLL], receipts=receipts)[1]
    assert "another seed" in fault_in(log, receipts=[{**receipts[0], "seed": "other"}])[1]
    log[CAST]["body"]["note"] = "another history"
    assert verify(map(canonical, resealed(log, honest[1]))).records == 11
    assert fault_in(log, receipts=receipts) == (
        ROLL,
        "the receipt has another hash: the log is forked",
    )
