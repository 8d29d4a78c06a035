"""One mutation in a campaign, from a snapshot to a sealed record that is ready to commit."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

import orjson

from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.engine.credentials import Credential
from rulekeeper.engine.request import MutationRequest
from rulekeeper.engine.snapshot import Snapshot
from rulekeeper.housekeeping.undo import undoable_after
from rulekeeper.log import chain
from rulekeeper.log.record import canonical, digest
from rulekeeper.procedures.perform import Outcome, perform
from rulekeeper.store.protocol import Commit

PrivateEntries = Callable[[Json], dict[str, bytes]]


class Sealed(NamedTuple):
    record: Json
    outcome: Outcome
    commit: Commit


def commit_of(record: Json, head: chain.Head, private: dict[str, bytes]) -> Commit:
    header = record["header"]
    values = {
        change["key"]: None if change["value"] is None else canonical(change["value"])
        for change in header["changes"]
    }
    return Commit(header["prev"], head, canonical(record), values, private, secrets.token_hex(8))


class Write:
    """One mutation in a campaign, which can be attempted against one head after another."""

    def __init__(
        self,
        procedure: Procedure,
        request: MutationRequest,
        credential: Credential,
        idempotency_key: str | None,
        private: PrivateEntries | None,
    ) -> None:
        self.procedure = procedure.recorded_as or procedure
        self.request = request
        self.call = request.input
        self.credential = credential
        self.private = private
        self.key = idempotency_key and f"call/{credential.id}/{idempotency_key}"
        if self.key:
            asked = [request.input.wire(), request.dice, request.cards, bool(request.secret)]
            self.fingerprint = digest([procedure.name, *asked])[:32]

    def attempt(self, view: Snapshot, on_event_loop: bool) -> Sealed | Json:
        """A sealed record to commit, or the record that first answered the idempotency key."""
        caller = self.credential.holder(view)
        if self.key and (first := view.private(self.key)):
            if first["fingerprint"] != self.fingerprint:
                raise Refusal(
                    "IDEMPOTENCY_MISMATCH",
                    f"This idempotency key was used for another call, record {first['seq']}. "
                    "Give each call a key of its own.",
                )
            return view.record(first["seq"])
        procedure, request = self.procedure, self.request
        seed, secret = request.seed or "", bool(request.secret)
        dice = request.dice_for(seed, bytes.fromhex(view.head.nonce))
        dice.on_event_loop = on_event_loop
        outcome = perform(procedure, self.call, dice, State(view, caller), secret=secret)
        entry = chain.Entry(
            by=caller,
            procedure=procedure.name,
            version=procedure.version,
            input=self.call.wire(),
            result=outcome.wire,
            changes=outcome.changes,
            rolls=dice.rolls,
            seed=seed,
            manual=dice.manual,
            note=request.note,
            error=outcome.error.code if outcome.error else None,
            secret=secret,
        )
        record, head = chain.seal(view.head, entry)
        head = head._replace(undoable=undoable_after(head.undoable, procedure, record["header"]))
        private = self.private(record) if self.private else {}
        if self.key:
            private[self.key] = orjson.dumps({"seq": head.seq, "fingerprint": self.fingerprint})
        return Sealed(record, outcome, commit_of(record, head, private))
