"""The GraphQL fields that need the admin key."""

from typing import Any

from rulekeeper.api.admin import ADMIN_OPERATIONS, operator
from rulekeeper.api.graphql.arguments import arguments_of
from rulekeeper.api.graphql.context import Budget, Info, backend_of, token_in
from rulekeeper.api.graphql.types import given, resolved
from rulekeeper.campaigns import NewToken, admin
from rulekeeper.core.model import Json
from rulekeeper.core.parsing import parse
from rulekeeper.engine import Engine

_LIST, _ISSUE, _DELETE = ADMIN_OPERATIONS
_ID = (str, "The campaign's id.")


def _engine(info: Info) -> Engine:
    return operator(backend_of(info), token_in(info.context))


async def _list(root: Budget, info: Info, **arguments: Any) -> Json:
    engine, asked = _engine(info), parse(admin.CampaignsQuery, given(arguments))
    with root.at_store():
        return (await admin.page(engine, asked)).wire()


async def _issue(root: Budget, info: Info, campaign: str, **arguments: Any) -> Json:
    engine, asked = _engine(info), parse(admin.GmTokenInput, given(arguments))
    with root.at_store():
        return await admin.issue_gm_token(engine, campaign, asked)


async def _delete(root: Budget, info: Info, id: str) -> bool:
    with root.at_store():
        await admin.delete(_engine(info), id)
    return True


assert _LIST.gives
QUERIES = {
    _LIST.name: resolved(_list, _LIST.gives | None, _LIST.help, arguments_of(admin.CampaignsQuery))
}
MUTATIONS = {
    _ISSUE.name: resolved(
        _issue, NewToken | None, _ISSUE.help, {"campaign": _ID, **arguments_of(admin.GmTokenInput)}
    ),
    _DELETE.name: resolved(_delete, bool | None, _DELETE.help, {"id": _ID}),
}
