"""Every record is made here: that of a call, of a new campaign and of a restore."""

import os
import secrets
from collections.abc import Callable
from typing import NamedTuple

from rulekeeper.answering.request import Call
from rulekeeper.core.edition import EDITION, too_new
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.hiding.commitments import kept_changes
from rulekeeper.housekeeping.lifecycle import (
    CREATE_CAMPAIGN,
    FOUNDER,
    RENAME_CAMPAIGN,
    founding_changes,
)
from rulekeeper.housekeeping.undo import undoable_after
from rulekeeper.log import chain
from rulekeeper.log.record import canonical, public_key
from rulekeeper.procedures.contents import contents_of
from rulekeeper.procedures.perform import Outcome, perform
from rulekeeper.store.protocol import Commit

PrivateEntries = Callable[[Json], dict[str, bytes]]
"""Gives the entries to store beside a record, such as the hash of the token that it issues."""


class Signed(NamedTuple):
    record: Json
    outcome: Outcome
    commit: Commit
    state: State


def record_call(
    head: chain.Head,
    procedure: Procedure,
    request: Call,
    state: State,
    private: PrivateEntries | None = None,
    *,
    on_event_loop: bool = False,
    new_salt: Callable[[], str] = str,
) -> Signed:
    """Run a procedure on the state at a head, and make its record."""
    if head.edition > EDITION:
        raise too_new(tr("This campaign"))
    request.require_last(head.seq)
    seed, secret = request.seed or "", bool(request.secret)
    dice = request.dice_for(seed, bytes.fromhex(head.nonce))
    dice.on_event_loop = on_event_loop
    outcome = perform(procedure, request.input, dice, state, secret=secret, new_salt=new_salt)
    entry = chain.UnsignedRecord(
        by=state.caller,
        procedure=procedure.name,
        seed=seed,
        manual=dice.manual,
        note=request.note,
        **contents_of(request.input, dice, state, outcome)._asdict(),
    )
    record, commit = _sign(head, entry, private, housekeeping=procedure.housekeeping)
    return Signed(record, outcome, commit, state)


def record_founding(
    name: str, seed: str | None, private: PrivateEntries, external_id: str | None = None
) -> Commit:
    """Record 0 of a new campaign."""
    start = chain.begin(secrets.token_hex(12), name, seed)._replace(external_id=external_id)
    result = {"publicKey": public_key(start.signing_key), "seeded": seed is not None}
    entry = chain.UnsignedRecord(
        FOUNDER, CREATE_CAMPAIGN, {"name": name}, result, founding_changes()
    )
    return _sign(start, entry, private, housekeeping=True)[1]


def _sign(
    head: chain.Head,
    entry: chain.UnsignedRecord,
    private: PrivateEntries | None,
    *,
    housekeeping: bool,
) -> tuple[Json, Commit]:
    record, line, after = chain.sign(head, entry)
    undoable = undoable_after(head.undoable, record, housekeeping=housekeeping)
    if undoable != head.undoable:
        after = after._replace(undoable=undoable)
    if entry.procedure == RENAME_CAMPAIGN.name:
        after = after._replace(name=entry.input["name"])
    values = {key: None if new is None else canonical(new) for key, new in kept_changes(record)}
    entries = private(record) if private else {}
    return record, Commit(head.hash, after, (line,), values, entries, os.urandom(8).hex())
