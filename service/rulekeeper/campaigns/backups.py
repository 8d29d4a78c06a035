"""Backups, format 2: whole campaigns as JSON Lines. docs/operations.md describes the file."""

import hashlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain as followed_by
from typing import BinaryIO

import orjson

from rulekeeper.audit import Audit, LogError
from rulekeeper.audit.rebuilt import RebuiltCampaign
from rulekeeper.core import limits
from rulekeeper.core.source import Needs
from rulekeeper.core.state import State
from rulekeeper.engine.request import MutationRequest
from rulekeeper.engine.sealing import seal_call
from rulekeeper.housekeeping.lifecycle import OPERATOR, RESTORE
from rulekeeper.housekeeping.tokens import TOKENS
from rulekeeper.log.chain import Head
from rulekeeper.log.record import canonical, commitment, public_key
from rulekeeper.store.protocol import Contents, Store

FORMAT = 2
_HEAD, _PRIVATE, _END = b'{"head":', b'{"private":', b'{"sha256":'


class BackupError(Exception):
    """A backup that cannot be made or restored. The message is for the operator."""


async def write(store: Store, campaigns: Sequence[str], file: BinaryIO) -> int:
    """Back up the named campaigns, or all of them, and say how many there were."""
    checksum, count = hashlib.sha256(), 0

    def put(line: bytes) -> None:
        checksum.update(line + b"\n")
        file.write(line + b"\n")

    put(canonical({"rulekeeperBackup": FORMAT}))
    for campaign in dict.fromkeys(campaigns) or await store.campaigns():
        if reading := await store.read(campaign, Needs()):
            async for line in _lines(store, reading.head):
                put(line)
            count += 1
        elif campaigns:
            raise BackupError(f"There is no campaign {campaign} in {store.location}.")
    put(canonical({"sha256": checksum.hexdigest()}))
    return count


async def _lines(store: Store, head: Head) -> AsyncIterator[bytes]:
    """A campaign as it stood at one head, even while play goes on."""
    yield canonical({"head": head._asdict()})
    after = -1
    while after < head.seq:
        count = min(limits.PAGE_ITEMS, head.seq - after)
        lines = await store.records(head.campaign, after, count, limits.PAGE_BYTES)
        if not lines:
            break
        for line in lines:
            yield line
        after += len(lines)
    async for key, stored in store.private(head.campaign):
        if (value := orjson.loads(stored))["seq"] <= head.seq:
            yield canonical({"private": key, "value": value})
    if not await store.read(head.campaign, Needs()):
        raise BackupError(f"Campaign {head.campaign} was deleted meanwhile. Try again.")


@dataclass(frozen=True)
class Saved:
    """One campaign in a backup file."""

    head: Head
    file: BinaryIO
    start: int

    def _lines(self) -> Iterator[bytes]:
        self.file.seek(self.start)
        while (line := self.file.readline()) and not line.startswith((_HEAD, _END)):
            yield line.rstrip()

    def records(self) -> Iterator[bytes]:
        return (line for line in self._lines() if not line.startswith(_PRIVATE))

    def private(self) -> Iterator[tuple[str, bytes]]:
        entries = (orjson.loads(line) for line in self._lines() if line.startswith(_PRIVATE))
        return ((entry["private"], canonical(entry["value"])) for entry in entries)


def index(file: BinaryIO) -> list[Saved]:
    """The campaigns in a file, once its format and checksum are found to be right."""
    first = file.readline(1_000)
    _check_format(first)
    checksum, heads = hashlib.sha256(first.rstrip() + b"\n"), []
    while (line := file.readline()) and not line.startswith(_END):
        checksum.update(line.rstrip() + b"\n")  # A transfer may have changed the line ends.
        if line.startswith(_HEAD):
            heads.append((line, file.tell()))
    if line.strip() != canonical({"sha256": checksum.hexdigest()}) or file.read(1_000).strip():
        raise BackupError("The backup is cut off or has been changed: its checksum does not match.")
    try:
        return [Saved(Head(**orjson.loads(line)["head"]), file, start) for line, start in heads]
    except (ValueError, TypeError):
        raise BackupError("The head of a campaign in the backup cannot be read.") from None


def _check_format(first: bytes) -> None:
    try:
        found = int(orjson.loads(first)["rulekeeperBackup"])
    except (ValueError, KeyError, TypeError):
        raise BackupError(
            "This is not a file from `rulekeeper backup`, or it was saved again in another "
            "encoding. An exported log cannot be restored: it lacks the signing key."
        ) from None
    if found > FORMAT:
        raise BackupError(
            f"The backup is in format {found}, and this Rulekeeper reads up to {FORMAT}. "
            "Upgrade Rulekeeper."
        )


def verify(
    saved: Saved,
    progress: Callable[[int], None] = lambda records: None,
    *,
    trust_rules: bool = False,
) -> list[LogError]:
    """Raise unless the campaign is whole. With `trust_rules`, give what could not be checked."""
    head, audit = saved.head, Audit(trust_rules=trust_rules)
    try:
        for line in saved.records():
            audit.take(line)
            progress(audit.report.records)
        report = audit.finish()
    except LogError as fault:
        raise BackupError(f"Campaign {head.campaign} does not verify. {fault}") from None
    logged = (report.campaign, report.records - 1, report.last_hash, audit.campaign.undoable)
    secrets = (public_key(head.signing_key), commitment(head.nonce))
    if (
        report.secret
        or logged != (head.campaign, head.seq, head.hash, head.undoable)
        or secrets != (report.public_key, audit.commitment)
    ):
        raise BackupError(f"The head of campaign {head.campaign} does not match its log.")
    live = {key for key, _ in audit.campaign.entries() if key.startswith(TOKENS.under())}
    if live.difference(key for key, _ in saved.private()):
        raise BackupError(f"The backup lacks the hash of a token of campaign {head.campaign}.")
    return report.unchecked


async def install(store: Store, saved: Saved, *, replace: bool) -> bool:
    """Put a verified campaign into a store, with a record that uses up its next nonce."""
    campaign = RebuiltCampaign()
    for line in saved.records():
        campaign.apply(orjson.loads(line), housekeeping=True)  # The head has the undo stack.
    request = MutationRequest.model_construct(input=RESTORE.input())
    commit = seal_call(saved.head, RESTORE, request, State(campaign, OPERATOR)).commit
    records = followed_by(saved.records(), [commit.record])
    contents = Contents(commit.head, records, campaign.entries(), saved.private())
    return await store.install(contents, replace=replace)
