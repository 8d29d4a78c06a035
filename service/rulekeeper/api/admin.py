"""The routes that need the admin key. A server without one does not have them."""

import hmac

from rulekeeper.api.backend import Backend
from rulekeeper.api.operation import Guard, Operation, RequestContext, page_of
from rulekeeper.campaigns import NewToken, admin
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json
from rulekeeper.engine import Engine

CAMPAIGNS = "/v1/admin/campaigns"


def operator(backend: Backend, key: str | None) -> Engine:
    """The engine, for one who has shown the admin key."""
    if not backend.admin_key:
        raise Refusal("NOT_FOUND", "This server was started without an admin key.")
    if not hmac.compare_digest((key or "").encode(), backend.admin_key.encode()):
        raise Refusal("UNAUTHENTICATED", "This needs the server's admin key, as a bearer token.")
    return backend.engine


async def _list(context: RequestContext) -> Json:
    return (await admin.page(context.backend.engine, context.asked)).wire()


_GUARD = Guard("Admin", operator)

ADMIN_OPERATIONS = (
    Operation(
        "adminListCampaigns",
        "GET",
        CAMPAIGNS,
        "Page through all campaigns, in order of id. It needs the admin key.",
        _list,
        page_of("CampaignsPage", admin.CampaignSummary, str),
        query=admin.CampaignsQuery,
        guard=_GUARD,
    ),
    Operation(
        "adminIssueToken",
        "POST",
        f"{CAMPAIGNS}/{{id}}/tokens",
        "Issue a new GM token, as a record by the operator. It needs the admin key.",
        lambda context: admin.issue_gm_token(*context.access[:2], context.asked),
        NewToken,
        status=201,
        body=admin.GmTokenInput,
        example={"label": "GM"},
        guard=_GUARD,
    ),
    Operation(
        "adminDeleteCampaign",
        "DELETE",
        f"{CAMPAIGNS}/{{id}}",
        "Delete a campaign and its log for good. It needs the admin key.",
        lambda context: admin.delete(*context.access[:2]),
        status=204,
        guard=_GUARD,
    ),
)
