"""The async client. `scripts/generate` derives the sync one from this file."""

from asyncio import sleep
from collections.abc import AsyncIterator, Mapping, Sequence
from itertools import count
from typing import Any, Literal, Self, TypeVar

import httpx2

from rulekeeper_sdk import _transport as transport
from rulekeeper_sdk._async_procedures import AsyncListings, AsyncProcedures
from rulekeeper_sdk._base import Model
from rulekeeper_sdk._transport import ApiRequest, Json, path_of, wire
from rulekeeper_sdk.answers import CallOptions
from rulekeeper_sdk.errors import RulekeeperError
from rulekeeper_sdk.models import CampaignInfo, ChatLine, NewToken, Record, RevokedToken, Role

M = TypeVar("M", bound=Model)


class AsyncRulekeeper(AsyncProcedures):
    """A connection to a server. Its procedures run without a campaign.

    Args:
        url: Where the server listens.
        api_key: The server's key for creating campaigns, if it has one.
        timeout: Seconds to wait for each attempt.
        retries: How often to try again after a lost answer, a 429 or a 503.
        http: An httpx2 client of your own, for proxies or certificates. It is left open.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        api_key: str | None = None,
        timeout: float = 15,
        retries: int = 3,
        http: httpx2.AsyncClient | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self._api_key = api_key
        self._timeout = timeout
        self._retries = retries
        self._http = http or httpx2.AsyncClient()
        self._owns_http = http is None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Close the connections. `with` does it for you."""
        if self._owns_http:
            await self._http.aclose()

    async def create_campaign(self, name: str, *, seed: str | int | None = None) -> "AsyncCampaign":
        """Create a campaign. Keep the handle's `id` and `token`: the token is shown only once."""
        body = wire({"name": name, "seed": None if seed is None else str(seed)})
        made = await self._json(
            ApiRequest("POST", "/v1/campaigns", self._api_key, body, repeatable=False)
        )
        return AsyncCampaign(self, made["id"], made["token"], seeded=made["seeded"])

    def campaign(self, id: str, token: str) -> "AsyncCampaign":
        """A handle on a campaign that exists."""
        return AsyncCampaign(self, id, token)

    async def graphql(self, query: str, variables: Mapping[str, Any] | None = None) -> Json:
        """Send a GraphQL document and give its `data`. Its first error is raised."""
        call = transport.graphql(query, variables, self._api_key)
        return transport.graphql_data(await self._json(call))

    async def _mutate(self, name: str, given: Json, options: CallOptions) -> Any:
        options = transport.with_seed(options)
        return await self._json(transport.mutation(name, given, options, None, None))

    async def _query(self, name: str, given: Json) -> Any:
        return await self._json(transport.question(name, given, None, None))

    async def _json(self, call: ApiRequest) -> Any:
        return transport.json_of(await self._send(call))

    async def _send(self, call: ApiRequest, *, stream: bool = False) -> httpx2.Response:
        failure: httpx2.Response | httpx2.TransportError
        attempts = count()
        while True:
            request = call.build(self._http, self.url, self._timeout)
            try:
                failure = response = await self._http.send(request, stream=stream)
                if response.is_success:
                    return response
                await response.aread()
            except httpx2.TransportError as error:
                failure = error
            await sleep(transport.pause_or_raise(call, failure, next(attempts), self._retries))

    async def _stream(self, call: ApiRequest, separator: bytes) -> AsyncIterator[list[bytes]]:
        response, splitter = await self._send(call, stream=True), transport.Splitter(separator)
        try:
            async for chunk in response.aiter_bytes():
                yield splitter.feed(chunk)
        except httpx2.TransportError as error:
            raise transport.broken(error) from error
        finally:
            await response.aclose()


class AsyncCampaign(AsyncProcedures, AsyncListings):
    """A campaign, as one token. Its procedures are recorded in the campaign's log."""

    def __init__(
        self, client: AsyncRulekeeper, id: str, token: str, *, seeded: bool | None = None
    ) -> None:
        self.id = id
        self.token = token
        self._client = client
        self._seeded = seeded

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id!r})"

    async def info(self) -> CampaignInfo:
        """The campaign's name, public key and latest record, and this token's role."""
        return CampaignInfo.model_validate(await self._client._json(self._get()))

    async def delete(self) -> None:
        """Delete the campaign and its log for good."""
        await self._client._json(
            ApiRequest("DELETE", path_of(self.id), self.token, repeatable=False)
        )

    async def issue_token(
        self,
        role: Role | Literal["GM", "PLAYER", "VIEWER"],
        label: str,
        characters: Sequence[str] = (),
    ) -> NewToken:
        """Issue a token. It is shown only in this answer."""
        body = wire({"role": role, "label": label, "characters": characters})
        call = ApiRequest("POST", path_of(self.id, "tokens"), self.token, body, repeatable=False)
        return NewToken.model_validate(await self._client._json(call))

    async def revoke_token(self, id: str) -> RevokedToken:
        """Revoke a token, by its id, and end its open streams."""
        call = ApiRequest("DELETE", path_of(self.id, "tokens", id), self.token, repeatable=False)
        return RevokedToken.model_validate(await self._client._json(call))

    async def record(self, seq: int) -> Record:
        """One record of the log."""
        return Record.model_validate(await self._client._json(self._get("records", seq)))

    def records(self, *, after: int = -1, page_size: int = 100) -> AsyncIterator[Record]:
        """The records after a `seq`, a page at a time."""
        return self._items("records", Record, page_size, after)

    def chat(self, *, after: int = -1, page_size: int = 100) -> AsyncIterator[ChatLine]:
        """The chat line of each record after a `seq`."""
        return self._items("chat", ChatLine, page_size, after)

    async def export(self) -> AsyncIterator[bytes]:
        """The lines of the log, each with its line end, for `rulekeeper verify`."""
        async for lines in self._client._stream(self._get("export"), b"\n"):
            for line in lines:
                yield line + b"\n"

    async def events(self, *, after: int | None = None) -> AsyncIterator[Record]:
        """Each record after a `seq`, or from now on, as it is committed.

        Once it has connected, it resumes after any outage. It raises if the token is revoked.
        """
        events, failures, connected = transport.Events(after), 0, False
        while True:
            query = {"after": events.after}
            call = ApiRequest("GET", path_of(self.id, "events"), self.token, query=query, live=True)
            try:
                async for frames in self._client._stream(call, b"\n\n"):
                    failures, connected = 0, True
                    for record in events.records(frames):
                        yield Record.model_validate(record)
            except RulekeeperError as error:
                if not (connected and transport.is_retryable(error)):
                    raise
            await sleep(transport.backoff(failures))
            failures += 1

    async def graphql(self, query: str, variables: Mapping[str, Any] | None = None) -> Json:
        """Send a GraphQL document with this token. `$campaign` defaults to the campaign's id."""
        call = transport.graphql(query, {"campaign": self.id, **(variables or {})}, self.token)
        return transport.graphql_data(await self._client._json(call))

    async def _mutate(self, name: str, given: Json, options: CallOptions) -> Any:
        if self._seeded is None:
            self._seeded = (await self.info()).seeded
        options = options if self._seeded else transport.with_seed(options)
        call = transport.mutation(name, given, options, self.id, self.token)
        return await self._client._json(call)

    async def _query(self, name: str, given: Json) -> Any:
        return await self._client._json(transport.question(name, given, self.id, self.token))

    async def _items(
        self, name: str, item: type[M], page_size: int, after: int | None = None
    ) -> AsyncIterator[M]:
        while True:
            page = await self._client._json(self._get(name, after=after, limit=page_size))
            for found in page["items"]:
                yield item.model_validate(found)
            if (after := page["next"]) is None:
                return

    def _get(self, *path: object, **query: object) -> ApiRequest:
        return ApiRequest("GET", path_of(self.id, *path), self.token, query=query)
