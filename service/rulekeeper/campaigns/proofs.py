"""One record with what it takes to check it, for whoever holds its link."""

import hmac
import re
from typing import NamedTuple

import orjson

from rulekeeper.campaigns import records
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json
from rulekeeper.engine import Engine
from rulekeeper.engine.credentials import AS_OPERATOR
from rulekeeper.log.proofs import proof_code
from rulekeeper.log.record import public_key

LINK = re.compile(r"/proof/([0-9a-z]{1,64})/(0|[1-9][0-9]{0,9})/([0-9a-f]{32})(?:\.json)?")


class Opened(NamedTuple):
    proof: Json
    language: str
    """The campaign's."""
    seeded: bool


async def open_link(engine: Engine, path: str) -> Opened:
    """Every wrong link gets the same answer, so that none tells whether a campaign exists."""
    parts = LINK.fullmatch(path)
    if parts is None:
        raise _no_proof()
    campaign, seq, code = parts[1], int(parts[2]), parts[3]
    try:
        head, _, language = await records.reader(engine, campaign, AS_OPERATOR)
    except Refusal as refusal:
        raise _no_proof() if refusal.code == "NOT_FOUND" else refusal from None
    record = await _record(engine, campaign, seq) if seq <= head.seq else None
    if not (record and hmac.compare_digest(code, proof_code(head, record["hash"]))):
        raise _no_proof()
    await records.withhold_secrets(engine, campaign, AS_OPERATOR, [record])
    previous = await _record(engine, campaign, seq - 1) if seq else None
    proof = {
        "publicKey": public_key(head.signing_key),
        "previous": previous and {**previous, "body": None},
        "record": record,
    }
    return Opened(proof, language, head.seed_key is not None)


async def _record(engine: Engine, campaign: str, seq: int) -> Json | None:
    lines = await engine.records(campaign, seq - 1, 1, 0)
    return orjson.loads(lines[0]) if lines else None


def _no_proof() -> Refusal:
    message = tr("This link opens no record. It may be cut short, or its campaign may be gone.")
    return Refusal("NOT_FOUND", message)
