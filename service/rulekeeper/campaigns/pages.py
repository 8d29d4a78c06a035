"""Pages of a campaign's collections, such as its characters and spells."""

import base64
from typing import Annotated, NamedTuple

import orjson
from pydantic import Field

from rulekeeper.core import limits
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Input, Json
from rulekeeper.core.procedure import Listing
from rulekeeper.core.state import State
from rulekeeper.engine import Engine
from rulekeeper.engine.snapshot import Snapshot

DEFAULT_LIMIT = 100
STEP = 50
"""Items are loaded this many at a time, so that a page stops soon after it is full."""
CURSOR_LENGTH = 30_000
"""Unicode normalisation can make a name many times longer."""
FRAME_BYTES = 32_768
"""Room for the cursor and the commas."""

Limit = Annotated[int, Field(ge=1, le=limits.PAGE_ITEMS)]


class PageQuery(Input):
    after: Annotated[str, Field(pattern="^[A-Za-z0-9_-]*$", max_length=CURSOR_LENGTH)] | None = None
    """The cursor that the page before gave."""
    limit: Limit = DEFAULT_LIMIT
    """The most items to give. A page also ends at 4 MB."""


class Page(NamedTuple):
    entries: list[tuple[str | int, Json]]
    """Each item, after its cursor."""
    more: bool

    def wire(self) -> Json:
        last = self.entries[-1][0] if self.more else None
        return {"items": [item for _, item in self.entries], "next": last}


async def page(
    engine: Engine, campaign: str, token: str | None, listing: Listing, asked: PageQuery
) -> Page:
    after, folder = _position(asked.after or ""), listing.kind.under()
    entries: list[tuple[str | int, Json]] = []
    room = limits.PAGE_BYTES - FRAME_BYTES

    def step(state: State, view: Snapshot) -> tuple[list[tuple[str, Json]], bool]:
        state.caller.require(listing.role)
        count = min(STEP, asked.limit - len(entries))
        keys = state.keys(listing.kind, after=after, limit=count + 1)
        items = state.each(keys[:count], lambda key: listing.view(state, state.need(key)).wire())
        places = [key.text.removeprefix(folder) for key in keys]
        return list(zip(places, items, strict=False)), len(keys) > count

    while True:
        found, more = await engine.read(campaign, token, step, heavy=True)
        for after, item in found:
            room -= len(orjson.dumps(item))
            if room < 0 and entries:
                return Page(entries, True)
            entries.append((_cursor(after), item))
        if not more or len(entries) == asked.limit:
            return Page(entries, more)


def _cursor(position: str) -> str:
    return base64.urlsafe_b64encode(position.encode()).decode().rstrip("=")


def _position(cursor: str) -> str:
    try:
        return base64.b64decode(cursor + "=" * (-len(cursor) % 4), b"-_", validate=True).decode()
    except ValueError:
        raise bad_input("after", "Give the cursor of the page before, unchanged.") from None
