"""`rulekeeper admin`: campaigns, straight against a store."""

import asyncio
from collections.abc import Awaitable, Callable

import orjson
from cyclopts import App

from rulekeeper.campaigns import admin
from rulekeeper.cli.stores import Where, existing_store
from rulekeeper.core.parsing import parse
from rulekeeper.engine import Engine
from rulekeeper.settings import StoreSettings

commands = App(name="admin", help="List campaigns, issue a GM token or delete one, with no server.")


@commands.command(name="list")
def list_campaigns(*, external_id: str | None = None, settings: Where = None) -> None:
    """Print each campaign's id, name, external id, records, size and last use, as JSON Lines.

    Parameters
    ----------
    external_id
        Only the campaigns that were created with this id.
    """

    async def work(engine: Engine) -> None:
        asked = parse(admin.CampaignsQuery, {"externalId": external_id})
        while True:
            page = await admin.page(engine, asked)
            for _, summary in page.entries:
                print(orjson.dumps(summary).decode())
            if not page.more:
                return
            asked = asked.replace(after=page.end)

    _with_engine(settings, work)


@commands.command
def token(campaign: str, /, *, label: str = "GM", settings: Where = None) -> None:
    """Issue a new GM token and print it. The log shows that the operator did.

    Parameters
    ----------
    campaign
        The campaign's id.
    label
        Who holds the token.
    """

    async def work(engine: Engine) -> None:
        asked = parse(admin.GmTokenInput, {"label": label})
        print((await admin.issue_gm_token(engine, campaign, asked))["token"])

    _with_engine(settings, work)


@commands.command
def delete(campaign: str, /, *, settings: Where = None) -> None:
    """Delete a campaign and its log for good.

    Parameters
    ----------
    campaign
        The campaign's id.
    """

    async def work(engine: Engine) -> None:
        await admin.delete(engine, campaign)
        print(f"Deleted {campaign}.")

    _with_engine(settings, work)


def _with_engine(given: StoreSettings | None, work: Callable[[Engine], Awaitable[None]]) -> None:
    store = existing_store(given)

    async def run() -> None:
        try:
            await store.check()
            await work(Engine(store))
        finally:
            await store.close()

    asyncio.run(run())
