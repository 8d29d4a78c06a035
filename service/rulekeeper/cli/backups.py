"""`rulekeeper backup` and `rulekeeper restore`."""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from rulekeeper.campaigns import backups
from rulekeeper.cli.failure import Failure
from rulekeeper.cli.progress import show_progress
from rulekeeper.cli.stores import Where, existing_store, named_store
from rulekeeper.core.chat import counted
from rulekeeper.core.errors import Refusal
from rulekeeper.core.source import Needs
from rulekeeper.store.protocol import Store

Flag = Annotated[bool, Parameter(negative=())]
Campaigns = Annotated[list[str] | None, Parameter(negative=())]


def backup(
    file: Path, /, *, campaign: Campaigns = None, replace: Flag = False, settings: Where = None
) -> None:
    """Save campaigns whole, with their secrets, while play goes on. Keep the file private.

    A damaged campaign is named and left out, the rest are saved, and the command then fails.

    Parameters
    ----------
    file
        The file to write.
    campaign
        Save only this campaign. Repeat the flag for more.
    replace
        Overwrite the file if it exists. A backup that lacks a campaign overwrites no file: it is
        saved with ".incomplete" after the name.
    """
    if (replacing := file.exists()) and not replace:
        raise Failure(f"{file} exists. Choose another name, or pass --replace.")
    store = existing_store(settings)

    async def work(store: Store) -> None:
        handle, partial = tempfile.mkstemp(prefix=f"{file.name}.", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as stream:
                written = await backups.write(store, campaign or (), stream)
                stream.flush()
                os.fsync(handle)
            for name in written.deleted:
                print(f"Campaign {name} was deleted meanwhile.")
            if not written.saved:
                _fail_for(written.faults)
                raise Failure(f"{store.location} holds no campaigns. Is --store right?")
            # The earlier file may hold the last good copy of a damaged campaign.
            target = f"{file}.incomplete" if written.faults and replacing else file
            Path(partial).replace(target)  # noqa: ASYNC240
        finally:
            Path(partial).unlink(missing_ok=True)  # noqa: ASYNC240
        print(f"Saved {counted(written.saved, 'campaign')} from {store.location} to {target}.")
        _fail_for(written.faults)

    _with_store(store, work, writing=False)


def restore(
    file: Path,
    /,
    *,
    campaign: Campaigns = None,
    replace: Flag = False,
    skip_existing: Flag = False,
    trust_rules: Flag = False,
    settings: Where = None,
) -> None:
    """Verify a backup, then put its campaigns into a store, each whole or not at all.

    A campaign that does not verify is named, the rest are restored, and the command then fails.

    Parameters
    ----------
    file
        A file from `rulekeeper backup`.
    campaign
        Restore only this campaign. Repeat the flag for more.
    replace
        Overwrite campaigns that the store already has. Their later records are lost, and a token
        that was revoked since the backup works again.
    skip_existing
        Leave campaigns that the store already has as they are.
    trust_rules
        Go on when a record's rule, run again, gives something else. Chain, signatures, tokens and
        dice must still be right. Each such record is named.
    """
    if replace and skip_existing:
        raise Failure("Pass --replace or --skip-existing, not both.")

    async def work(store: Store) -> None:
        faults: list[str] = []
        held = {saved.head.campaign: saved for saved in backups.index(stream, faults)}
        if missing := [name for name in campaign or () if name not in held]:
            _fail_for([f"The backup has no campaign {missing[0]}.", *faults])
        if campaign:
            faults.clear()  # They are about campaigns that were not asked for.
        chosen = {name: held[name] for name in campaign or held}
        present = [name for name in chosen if await store.read(name, Needs())]
        if present and not (replace or skip_existing):
            raise Failure(
                f"{store.location} already has {counted(len(present), 'campaign')} of these, such "
                f"as {present[0]}. Nothing was restored. Pass --replace or --skip-existing."
            )
        for name in present if skip_existing else ():
            print(f"Skipped {chosen.pop(name).head.campaign}.")
        replaced = False
        for name, saved in chosen.items():
            try:
                await _restore_one(store, saved, replace=replace, trust_rules=trust_rules)
                replaced = replaced or name in present
            except backups.BackupError as error:
                faults.append(f"{error} It was not restored.")
        if replaced:
            print("Tokens that were revoked after the backup was made work again.")
        _fail_for(faults)

    with file.open("rb") as stream:
        _with_store(named_store(settings), work)


async def _restore_one(
    store: Store, saved: backups.Saved, *, replace: bool, trust_rules: bool
) -> None:
    head, name = saved.head, saved.head.campaign
    for error in backups.verify(saved, show_progress, trust_rules=trust_rules):
        print(f"Could not check the rule of record {error.seq} in {name}: {error.reason}.")
    if not await backups.install(store, saved, replace=replace):
        raise backups.BackupError(f"Campaign {name} appeared in the store meanwhile.")
    print(f"Restored {name} ({head.name}): {counted(head.seq + 1, 'record')}.")


def _fail_for(faults: list[str]) -> None:
    if faults:
        raise Failure("\n".join(faults))


def _with_store(
    store: Store, work: Callable[[Store], Awaitable[None]], *, writing: bool = True
) -> None:
    async def run() -> None:
        try:
            await store.check(writing=writing)
            await work(store)
        except backups.BackupError as error:
            raise Failure(str(error)) from None
        except Refusal:
            raise Failure(f"{store.location} failed or does not answer.") from None
        finally:
            await store.close()

    asyncio.run(run())
