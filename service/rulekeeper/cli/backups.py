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
from rulekeeper.cli.options import settled
from rulekeeper.cli.progress import show_progress
from rulekeeper.core.chat import counted
from rulekeeper.core.errors import Refusal
from rulekeeper.core.source import Needs
from rulekeeper.settings import StoreSettings
from rulekeeper.store import store_at
from rulekeeper.store.protocol import Store
from rulekeeper.store.sqlite import SqliteStore

Flag = Annotated[bool, Parameter(negative=())]
Campaigns = Annotated[list[str] | None, Parameter(negative=())]
Where = Annotated[StoreSettings | None, Parameter(name="*")]


def backup(
    file: Path, /, *, campaign: Campaigns = None, replace: Flag = False, settings: Where = None
) -> None:
    """Save campaigns whole, with their secrets, while play goes on. Keep the file private.

    Parameters
    ----------
    file
        The file to write.
    campaign
        Save only this campaign. Repeat the flag for more.
    replace
        Overwrite the file if it exists.
    """
    if file.exists() and not replace:
        raise Failure(f"{file} exists. Choose another name, or pass --replace.")
    store = _store(settings)
    if isinstance(store, SqliteStore) and not Path(store.location).exists():
        raise Failure(f"{store.location} does not exist. Is --store right?")

    async def work(store: Store) -> None:
        handle, partial = tempfile.mkstemp(prefix=f"{file.name}.", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as stream:
                count = await backups.write(store, campaign or (), stream)
                stream.flush()
                os.fsync(handle)
            if not count:
                raise Failure(f"{store.location} holds no campaigns. Is --store right?")
            Path(partial).replace(file)  # noqa: ASYNC240
        finally:
            Path(partial).unlink(missing_ok=True)  # noqa: ASYNC240
        print(f"Saved {counted(count, 'campaign')} from {store.location} to {file}.")

    _with_store(store, work)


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
        held = {saved.head.campaign: saved for saved in backups.index(stream)}
        if missing := [name for name in campaign or () if name not in held]:
            raise Failure(f"The backup has no campaign {missing[0]}.")
        chosen = {name: held[name] for name in campaign or held}
        present = [name for name in chosen if await store.read(name, Needs())]
        if present and not (replace or skip_existing):
            raise Failure(
                f"{store.location} already has {counted(len(present), 'campaign')} of these, such "
                f"as {present[0]}. Nothing was restored. Pass --replace or --skip-existing."
            )
        for name in present if skip_existing else ():
            print(f"Skipped {chosen.pop(name).head.campaign}.")
        for name, saved in chosen.items():
            for error in backups.verify(saved, show_progress, trust_rules=trust_rules):
                print(f"Could not check the rule of record {error.seq} in {name}: {error.reason}.")
        for name, saved in chosen.items():
            if not await backups.install(store, saved, replace=replace):
                raise Failure(f"Campaign {name} appeared in the store meanwhile, and was left.")
            print(f"Restored {name} ({saved.head.name}): {counted(saved.head.seq + 1, 'record')}.")

        if present and replace:
            print("Tokens that were revoked after the backup was made work again.")

    with file.open("rb") as stream:
        _with_store(_store(settings), work)


def _store(given: StoreSettings | None) -> Store:
    settings = settled(given, StoreSettings)
    return store_at(settings.store, settings.wait_replicas)


def _with_store(store: Store, work: Callable[[Store], Awaitable[None]]) -> None:
    async def run() -> None:
        try:
            await store.check()
            await work(store)
        except backups.BackupError as error:
            raise Failure(str(error)) from None
        except Refusal:
            raise Failure(f"{store.location} failed or does not answer.") from None
        finally:
            await store.close()

    asyncio.run(run())
