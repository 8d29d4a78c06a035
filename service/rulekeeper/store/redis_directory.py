"""The list of all campaigns in a Redis, in order of id and by external id.

It is one sorted set, which in a cluster cannot be written together with a campaign. So a campaign
is entered before it is made and removed after it is deleted, and a reader checks each entry.
"""

import hashlib
from contextlib import suppress

from rulekeeper.core.errors import Refusal
from rulekeeper.log.chain import Head
from rulekeeper.store.redis_link import Link, Script

KEY = "rulekeeper:directory"
COMPLETE = "complete"
"""An entry which says that the campaigns of store format 1 have been entered too."""
BATCH = 1_000
ENLIST = Script("enlist")


def _prefix(external_id: str | None) -> str:
    if external_id is None:
        return "all/"
    return hashlib.sha256(external_id.encode()).hexdigest()[:32] + "/"


def _entries(head: Head) -> list[str]:
    return list({_prefix(None) + head.campaign, _prefix(head.external_id) + head.campaign})


class Directory:
    def __init__(self, link: Link, replicas: int) -> None:
        self._link = link
        self._replicas = replicas

    async def add(self, head: Head) -> None:
        await self._link.script(ENLIST, [KEY], _entries(head), self._replicas)

    async def remove(self, head: Head) -> None:
        with suppress(Refusal):
            await self._link.command("ZREM", KEY, *_entries(head))

    async def is_complete(self) -> bool:
        return await self._link.command("ZSCORE", KEY, COMPLETE) is not None

    async def complete(self, campaigns: list[str]) -> None:
        """Enter all the campaigns that there are. A full Redis leaves that for another time."""
        entries = [*(_prefix(None) + campaign for campaign in campaigns), COMPLETE]
        with suppress(Refusal):
            for start in range(0, len(entries), BATCH):
                await self._link.script(ENLIST, [KEY], entries[start : start + BATCH])

    async def page(self, after: str, limit: int, external_id: str | None) -> list[str]:
        prefix = _prefix(external_id)
        bounds = (f"({prefix}{after}", f"({prefix}~")  # An id's characters all sort before "~".
        entries = await self._link.command("ZRANGEBYLEX", KEY, *bounds, "LIMIT", 0, limit)
        return [entry.decode().removeprefix(prefix) for entry in entries]
