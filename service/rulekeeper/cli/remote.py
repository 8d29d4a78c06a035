"""Requests from the command line to a server that the user names."""

import urllib.error
import urllib.request
from collections.abc import Iterator
from http.client import HTTPException
from typing import Annotated, Any

import orjson
from cyclopts import Parameter

from rulekeeper.cli.failure import Failure
from rulekeeper.core.model import Json

TIMEOUT_SECONDS = 60
CAMPAIGNS = "/v1/campaigns/"

TokenFlag = Annotated[str | None, Parameter(env_var="RULEKEEPER_TOKEN")]


def is_url(text: str) -> bool:
    return text.startswith(("http://", "https://"))


class Remote:
    """A campaign, by its URL and one of its tokens."""

    def __init__(self, url: str, token: str | None) -> None:
        self._url = url.rstrip("/").removesuffix("/export")
        self._server, found, self._campaign = self._url.rpartition(CAMPAIGNS)
        if not (is_url(url) and found and self._campaign.isalnum()):
            raise Failure(f"A campaign's URL looks like http://127.0.0.1:8000{CAMPAIGNS}ID.")
        if not (token and token.isascii() and token.strip().isprintable()):
            raise Failure("A URL needs one of the campaign's tokens: pass --token.")
        self._token = token.strip()

    def describe(self) -> Json:
        return self._json(self._url)

    def export(self) -> Any:
        """The log, as an open binary stream."""
        return self._open(f"{self._url}/export")

    def items(self, listing: str) -> Iterator[Json]:
        """Every item of one of the campaign's collections."""
        page = self._json(f"{self._url}/{listing}")
        yield from page["items"]
        while page["next"]:
            page = self._json(f"{self._url}/{listing}?after={page['next']}")
            yield from page["items"]

    def call(self, procedure: str, given: Json) -> Json:
        body = orjson.dumps({"input": given, "campaign": self._campaign})
        return self._json(f"{self._server}/v1/procedures/{procedure}", body)

    def _open(self, url: str, body: bytes | None = None) -> Any:
        return fetch(url, body, self._token)

    def _json(self, url: str, body: bytes | None = None) -> Json:
        with self._open(url, body) as response:
            answer = json_object(response.read())
        if not answer:
            raise Failure(f"{url} does not answer as Rulekeeper does.")
        return answer


def fetch(url: str, body: bytes | None = None, token: str | None = None) -> Any:
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    try:
        return urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS)
    except urllib.error.HTTPError as error:
        detail = json_object(error.read()).get("detail", error.reason)
        raise Failure(f"The server answered {error.code}: {detail}") from None
    except (OSError, ValueError, HTTPException) as error:
        raise Failure(f"Cannot reach {url}: {getattr(error, 'reason', error)}") from None


def json_object(data: bytes | str) -> Json:
    """The object in some JSON, or an empty one if that is not what it holds."""
    try:
        value = orjson.loads(data)
    except orjson.JSONDecodeError:
        return {}
    return value if isinstance(value, dict) else {}
