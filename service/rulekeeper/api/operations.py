"""The REST operations on campaigns. Their routes and their OpenAPI entries both come from here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from starlette.requests import Request
from starlette.responses import StreamingResponse

from rulekeeper import campaigns
from rulekeeper.api import events
from rulekeeper.api.backend import Backend
from rulekeeper.api.incoming import header, parse_texts
from rulekeeper.campaigns import pages, records
from rulekeeper.core.model import Input, Json, Model, derived
from rulekeeper.core.parsing import parse
from rulekeeper.core.procedure import Listing
from rulekeeper.engine import Engine
from rulekeeper.housekeeping.tokens import (
    ISSUE_TOKEN,
    REVOKE_TOKEN,
    UPDATE_TOKEN,
    IssueTokenInput,
    RevokeTokenInput,
    TokenChanges,
    UpdateTokenInput,
)
from rulekeeper.log.shape import Record
from rulekeeper.procedures import catalog

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
CAMPAIGN = "/v1/campaigns/{id}"


class RequestContext(NamedTuple):
    """One request, with its body or query parsed."""

    backend: Backend
    request: Request
    token: str | None
    asked: Any

    @property
    def access(self) -> tuple[Engine, str, str | None]:
        return self.backend.engine, self.request.path_params["id"], self.token


@dataclass(frozen=True)
class Operation:
    name: str
    method: str
    path: str
    help: str
    handle: Callable[[RequestContext], Awaitable[Any]]
    gives: type[Model] | None = None
    status: int = 200
    media_type: str = JSON
    body: type[Input] | None = None
    query: type[Input] | None = None
    example: Json | None = None


class EventsQuery(Input):
    after: records.After | None = None
    """Start after this `seq`; -1 gives the whole log first. By default, only new records come."""


def _page_of(name: str, item: type[Model], cursor: Any) -> type[Model]:
    help_ = "One page. Send `next` as `after` for the following one; it is null on the last."
    items: Any = tuple[item, ...]  # type: ignore[valid-type]
    return derived(name, Model, help_, items=items, next=cursor | None)


async def _records(context: RequestContext) -> Json:
    return (await records.page(*context.access, context.asked)).wire()


async def _chat(context: RequestContext) -> Json:
    return (await records.chat(*context.access, context.asked)).wire()


async def _record(context: RequestContext) -> Json:
    asked = parse_texts(records.RecordQuery, [("seq", context.request.path_params["seq"])])
    return await records.one(*context.access, asked)


async def _export(context: RequestContext) -> StreamingResponse:
    info = await campaigns.describe(*context.access)
    headers = {"Content-Disposition": f'attachment; filename="{info["id"]}.jsonl"'}
    lines = records.export(*context.access, info["seq"], secrets=context.asked.secrets)
    return StreamingResponse(lines, headers=headers, media_type=JSON_LINES)


async def _events(context: RequestContext) -> StreamingResponse:
    info, asked = await campaigns.describe(*context.access), context.asked
    if resumed := header(context.request.scope, b"last-event-id"):
        asked = parse_texts(EventsQuery, [("after", resumed)])
    after = info["seq"] if asked.after is None else asked.after
    return events.event_stream(context.backend.live.follow(info["id"], context.token, after), after)


async def _update(context: RequestContext) -> Json:
    asked = {**context.asked.wire(), "id": context.request.path_params["tokenId"]}
    return await campaigns.update_token(*context.access, parse(UpdateTokenInput, asked))


async def _revoke(context: RequestContext) -> Json:
    asked = parse(RevokeTokenInput, {"id": context.request.path_params["tokenId"]})
    return await campaigns.revoke_token(*context.access, asked)


def _listed(listing: Listing) -> Operation:
    async def handle(context: RequestContext) -> Json:
        return (await pages.page(*context.access, listing, context.asked)).wire()

    title = pages.title_of(listing)
    return Operation(
        f"list{title}",
        "GET",
        f"{CAMPAIGN}/{listing.name}",
        f"Page through the campaign's {listing.name}.",
        handle,
        _page_of(f"{title}Page", listing.item, str),
        query=pages.query_model(listing),
    )


OPERATIONS = (
    Operation(
        "createCampaign",
        "POST",
        "/v1/campaigns",
        "Create a campaign. Its GM token is shown only in this answer.",
        lambda context: context.backend.create_campaign(context.asked, context.token),
        campaigns.NewCampaign,
        status=201,
        body=campaigns.CreateCampaignInput,
        example={"name": "Måsön"},
    ),
    Operation(
        "getCampaign",
        "GET",
        CAMPAIGN,
        "Read a campaign's name, public key and latest record.",
        lambda context: campaigns.describe(*context.access),
        campaigns.CampaignInfo,
    ),
    Operation(
        "deleteCampaign",
        "DELETE",
        CAMPAIGN,
        "Delete a campaign and its log for good. Only the GM may.",
        lambda context: campaigns.delete(*context.access),
        status=204,
    ),
    *map(_listed, catalog.LISTINGS.values()),
    Operation(
        "listRecords",
        "GET",
        f"{CAMPAIGN}/records",
        "Page through the log.",
        _records,
        _page_of("RecordsPage", Record, int),
        query=records.RecordsQuery,
    ),
    Operation(
        "listChat",
        "GET",
        f"{CAMPAIGN}/chat",
        "Page through the log as chat lines.",
        _chat,
        _page_of("ChatPage", records.ChatLine, int),
        query=records.ChatQuery,
    ),
    Operation("getRecord", "GET", f"{CAMPAIGN}/records/{{seq}}", "Read a record.", _record, Record),
    Operation(
        "exportLog",
        "GET",
        f"{CAMPAIGN}/export",
        "Stream the whole log as JSON Lines, a record a line, for `rulekeeper verify`.",
        _export,
        query=records.ExportQuery,
        media_type=JSON_LINES,
    ),
    Operation(
        "followEvents",
        "GET",
        f"{CAMPAIGN}/events",
        "Follow the log as server-sent events. `Last-Event-ID` resumes after a `seq`.",
        _events,
        media_type=events.MEDIA_TYPE,
        query=EventsQuery,
    ),
    Operation(
        "issueToken",
        "POST",
        f"{CAMPAIGN}/tokens",
        ISSUE_TOKEN.help,
        lambda context: campaigns.issue_token(*context.access, context.asked),
        campaigns.NewToken,
        status=201,
        body=IssueTokenInput,
        example=ISSUE_TOKEN.example,
    ),
    Operation(
        "updateToken",
        "PATCH",
        f"{CAMPAIGN}/tokens/{{tokenId}}",
        UPDATE_TOKEN.help,
        _update,
        campaigns.UpdatedToken,
        body=TokenChanges,
        example={"label": "Ylva's player"},
    ),
    Operation(
        "revokeToken",
        "DELETE",
        f"{CAMPAIGN}/tokens/{{tokenId}}",
        REVOKE_TOKEN.help,
        _revoke,
        campaigns.RevokedToken,
    ),
)
