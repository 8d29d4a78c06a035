"""The two media types of a GraphQL response over HTTP, and the statuses that go with each."""

import re
from functools import lru_cache

import orjson
from starlette.types import Scope, Send

from rulekeeper.api.incoming import header
from rulekeeper.api.problems import HEADERS, problem
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json

JSON = "application/json"
GRAPHQL_RESPONSE = "application/graphql-response+json"
_QUALITY = re.compile(r";\s*q=([01](?:\.[0-9]{0,3})?)")


def wants_graphql_response(scope: Scope) -> bool:
    """Whether the client names the newer media type, and likes it no less than plain JSON."""
    accept = header(scope, b"accept")
    return accept is not None and _prefers_graphql_response(accept[:1_000])


@lru_cache(100)
def _prefers_graphql_response(accept: str) -> bool:
    qualities = {
        item.partition(";")[0].strip(): float(given[1]) if (given := _QUALITY.search(item)) else 1
        for item in accept.lower().split(",")
    }
    quality = qualities.get(GRAPHQL_RESPONSE, 0)
    return quality > 0 and quality >= qualities.get(JSON, 0)


async def send_answer(scope: Scope, send: Send, answer: Json, *, ran: bool) -> None:
    """`ran` is false if the document or its variables were refused, so that no field started."""
    status = 503 if "errors" in answer and _only_an_outage(answer) else 200
    if not ran and wants_graphql_response(scope):
        answer, status = {"errors": answer["errors"]}, 400
    await _send(scope, send, answer, status, HEADERS.get(status))


async def send_refusal(scope: Scope, send: Send, refusal: Refusal) -> None:
    """Refuse a request as a whole."""
    details, status = problem(refusal), refusal.status
    if refusal.code == "BAD_INPUT" and wants_graphql_response(scope):
        status = 400
    allowed = refusal.details.get("allowed")
    answer = {"errors": [{"message": details["detail"], "extensions": details}]}
    await _send(scope, send, answer, status, {"Allow": allowed} if allowed else HEADERS.get(status))


def _only_an_outage(answer: Json) -> bool:
    if any(value is not None for value in (answer.get("data") or {}).values()):
        return False
    return all(error["extensions"]["code"] == "STORE_UNAVAILABLE" for error in answer["errors"])


async def _send(
    scope: Scope, send: Send, answer: Json, status: int, more: dict[str, str] | None
) -> None:
    body = orjson.dumps(answer)
    media_type = f"{GRAPHQL_RESPONSE}; charset=utf-8" if wants_graphql_response(scope) else JSON
    headers = [(b"content-type", media_type.encode()), (b"content-length", b"%d" % len(body))]
    if more:
        headers += [(name.lower().encode(), value.encode()) for name, value in more.items()]
    if scope["method"] != "POST":
        headers.append((b"vary", b"Accept"))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
