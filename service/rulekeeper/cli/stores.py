"""The store that a command's flags or the environment name."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from rulekeeper.cli.failure import Failure
from rulekeeper.cli.options import settled
from rulekeeper.settings import StoreSettings
from rulekeeper.store import store_at
from rulekeeper.store.protocol import Store
from rulekeeper.store.sqlite import SqliteStore

Where = Annotated[StoreSettings | None, Parameter(name="*")]


def named_store(given: StoreSettings | None) -> Store:
    settings = settled(given, StoreSettings)
    return store_at(settings.store, settings.wait_replicas)


def existing_store(given: StoreSettings | None) -> Store:
    """Opening a SQLite file would create it, and so hide a misspelt path."""
    store = named_store(given)
    if isinstance(store, SqliteStore) and not Path(store.location).exists():
        raise Failure(f"{store.location} does not exist. Is --store right?")
    return store
