"""Where campaigns live: Redis for deployments, SQLite for a laptop."""

import os
from pathlib import Path

from rulekeeper.core.errors import StoreError
from rulekeeper.store.protocol import Store
from rulekeeper.store.redis import RedisStore
from rulekeeper.store.redis_topologies import SCHEMES
from rulekeeper.store.sqlite import SqliteStore


def store_at(url: str, wait_replicas: int = 0, quota: int = 0) -> Store:
    """The store that a URL names. Nothing is opened yet. `quota` is in bytes, for each campaign."""
    if url.startswith("sqlite:///") and (path := url.removeprefix("sqlite:///")):
        if wait_replicas:
            raise StoreError("SQLite has no replicas to wait for: leave out --wait-replicas.")
        return SqliteStore(Path(os.path.expanduser(path)).absolute(), quota)  # noqa: PTH111
    if url.partition("://")[0] in SCHEMES:
        return RedisStore(url, wait_replicas, quota)
    raise StoreError(
        "A store's URL starts with sqlite:/// and a path, or with redis://, rediss://, valkey:// "
        "or valkeys://. Each of those has a form such as redis+cluster:// and redis+sentinel://."
    )
