"""The one path of a call: authorise, load, run, sign, commit."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

from rulekeeper.answering import shown
from rulekeeper.answering.batches import Batch
from rulekeeper.answering.request import MutationRequest, QueryRequest
from rulekeeper.core import limits
from rulekeeper.core.dice import NeedsThread
from rulekeeper.core.errors import Refusal, bad_input, unavailable
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.source import Needs, NotLoaded
from rulekeeper.core.state import State
from rulekeeper.engine import answers
from rulekeeper.engine.batch import BatchWrite
from rulekeeper.engine.claims import Claim
from rulekeeper.engine.credentials import Credential
from rulekeeper.engine.file_readers import FileReaders
from rulekeeper.engine.lanes import CALLER, Caller, too_many_queued, too_much_heavy_work
from rulekeeper.engine.queues import Queues, Turn
from rulekeeper.engine.recording import PrivateEntries, record_founding
from rulekeeper.engine.scene_reads import SceneReads
from rulekeeper.engine.snapshot import Snapshot
from rulekeeper.engine.threads import in_thread, threads
from rulekeeper.engine.write import Write
from rulekeeper.log.chain import Head
from rulekeeper.rules.options import OPTIONS
from rulekeeper.store.protocol import Store, Summary

T = TypeVar("T")

CAMPAIGN_ID = re.compile(r"[0-9a-z]{1,64}")
CANCELLABLE: ContextVar[bool] = ContextVar("cancellable", default=True)
"""A face whose callers cannot cancel a call says so, which saves a task for each write."""


class Engine:
    def __init__(
        self, store: Store, trust: Callable[[str, str | None], None] = lambda token, language: None
    ) -> None:
        """`trust` is told of each token that has proved to be real, and of its language."""
        self._store = store
        self._trust = trust
        self._queues = Queues()
        self._scene_reads = SceneReads()
        self.file_readers = FileReaders()

    async def call(
        self,
        procedure: Procedure,
        request: QueryRequest,
        token: str | None = None,
        idempotency_key: str | None = None,
        private: PrivateEntries | None = None,
    ) -> Json:
        """Answer a call. `private` gives entries to store beside the record that it is shown."""
        try:
            if idempotency_key is not None:
                _check_key(idempotency_key)
            if procedure.read_file:
                procedure, request = await self._read_file(procedure, request, token)
            if (campaign := request.campaign) is None:
                return _at_once(procedure, request) or await in_thread(
                    answers.standalone, procedure, request
                )
            if not isinstance(request, MutationRequest):
                return await self._query(campaign, procedure, request, token)
            recorded = procedure.recorded_as or procedure
            write = Write(recorded, request, Credential(token), idempotency_key, private)
            return await self._write_to_the_end(campaign, write)
        except Refusal as refusal:
            refusal.language = request.language or refusal.language
            raise

    async def _query(
        self, campaign: str, procedure: Procedure, request: QueryRequest, token: str | None
    ) -> Json:
        def look(state: State, view: Snapshot) -> Json:
            language = request.language or view.language
            return shown.query(procedure, request.input, state, language)

        return await self.read(campaign, token, look, heavy=procedure.heavy, long=procedure.long)

    def _write_to_the_end(self, campaign: str, write: Write | BatchWrite) -> Awaitable[Json]:
        """A caller who could cancel a call once it had drawn would get a look at the next roll."""
        writing = self._write_in_turn(campaign, write)
        return asyncio.shield(writing) if CANCELLABLE.get() else writing

    async def batch(
        self, campaign: str, token: str | None, batch: Batch, idempotency_key: str | None = None
    ) -> Json:
        """Make several calls in one commit. A refusal says which `call`, and the `answers` left."""
        if idempotency_key is not None:
            _check_key(idempotency_key)
        write = BatchWrite(batch, Credential(token), idempotency_key)
        return await self._write_to_the_end(campaign, write)

    async def _read_file(
        self, procedure: Procedure, request: QueryRequest, token: str | None
    ) -> tuple[Procedure, QueryRequest]:
        """Read the file of a caller who may make the call, and give what is left to run."""
        assert procedure.read_file

        def admit(state: State, view: Snapshot) -> tuple[Caller, str | None]:
            state.caller.require(procedure.role)
            # More tokens buy no more turns, and players cannot hold up their GM.
            return Caller((request.campaign, state.is_gm), True), view.language

        caller, language = CALLER.get(), None
        if request.campaign is not None:
            caller, language = await self.read(request.campaign, token, admit)
        try:
            file = await self.file_readers.read(caller, procedure.read_file, request.input)
        except Refusal as refusal:
            refusal.language = language
            raise
        procedure, call = procedure.after_reading(request.input, file)
        return procedure, request.model_copy(update={"input": call})

    async def create(
        self, name: str, seed: str | None, private: PrivateEntries, external_id: str | None = None
    ) -> Head:
        commit = record_founding(name, seed, private, external_id)
        if not await self._store.commit(commit):
            raise unavailable()
        return commit.head

    async def delete(self, campaign: str) -> None:
        await self._store.delete(campaign)

    async def records(self, campaign: str, after: int, limit: int, size: int) -> list[bytes]:
        """Lines of the log, with every secret in them. The caller decides who may see what."""
        return await self._store.records(campaign, after, limit, size)

    async def summaries(self, after: str, limit: int, external_id: str | None) -> list[Summary]:
        """A page of all campaigns, for the operator."""
        return await self._store.summaries(after, limit, external_id)

    async def check(self) -> None:
        """Return only if the store answers."""
        await self._store.check()

    async def _write_in_turn(self, campaign: str, write: Write | BatchWrite) -> Json:
        # A revocation has a line to itself, so it waits behind no token's calls, not even its own.
        line = (write.credential.token, write.urgent)
        if waiting := self._queues.waiting(campaign, line):
            _check_share(campaign, waiting, heavy=write.heavy)
        async with Turn(self._queues, campaign, line):
            claim = Claim(self._store, campaign, urgent=write.urgent)
            try:
                return await self._write(campaign, write, claim)
            except Refusal as refusal:
                refusal.language = write.language
                if refusal.code != "STORE_UNAVAILABLE":
                    await claim.release()
                raise
            finally:
                self._mark_trusted(write.credential)

    async def read(
        self,
        campaign: str,
        token: str | None,
        look: Callable[[State, Snapshot], T],
        *,
        heavy: bool = False,
        long: bool = False,
    ) -> T:
        """Look at one moment of a campaign, as the holder of a token."""
        credential = Credential(token)

        def authorised(view: Snapshot, on_event_loop: bool) -> T:
            state = State(view, credential.holder(view))
            try:
                return look(state, view)
            except Refusal as refusal:
                refusal.language = view.language
                raise

        try:
            return await self._run(
                campaign, _first_needs(credential), authorised, heavy, credential, long=long
            )
        finally:
            self._mark_trusted(credential)

    def _mark_trusted(self, credential: Credential) -> None:
        if credential.proved:
            self._trust(credential.token, credential.language)
            CALLER.set(Caller(hash(credential.token), True))

    async def _write(self, campaign: str, write: Write | BatchWrite, claim: Claim) -> Json:
        needs = _first_needs(write.credential)
        if write.key:
            needs.private.add(write.key)
        work: Callable[[Snapshot, bool], Any] = write.attempt
        if isinstance(write, Write) and (scene := vars(write.request.input).get("scene")):
            work = self._scene_reads.foreseen(write, campaign, scene, needs)
        attempt: Callable[[], Awaitable[Any]] = partial(
            self._run, campaign, needs, work, write.heavy, write.credential, writes=True
        )
        if isinstance(write, BatchWrite):
            # A made-up token gets no claim.
            write.credential.holder(await self._load(campaign, needs))
            attempt = partial(claim.holding, attempt)
        while True:
            made = await attempt()
            if made.commit is None:
                await claim.release()
                await self._store.confirm(campaign)
                return await write.answer(made)
            commit = made.commit._replace(ticket=claim.ticket) if claim.ticket else made.commit
            if await self._store.commit(commit):
                return await write.answer(made)
            await claim.after_losing()

    async def _run(
        self,
        campaign: str,
        needs: Needs,
        work: Callable[[Snapshot, bool], T],
        heavy: bool,
        credential: Credential,
        *,
        writes: bool = False,
        long: bool = False,
    ) -> T:
        """Run the pure `work(view, on_event_loop)` until all that it reads has been loaded."""
        while True:
            view = await self._load(campaign, needs)
            try:
                try:
                    if not (heavy or (writes and view.is_large)):
                        return work(view, True)
                except NeedsThread:
                    pass
                credential.holder(view)  # A made-up token gets no thread.
                # A write that has drawn dice must not be refused, or its caller could reject a
                # roll. So writes use their campaign's share, in which there is only one at a time.
                caller = Caller(campaign if writes else hash(credential.token), True, long)
                return await threads().run(caller, work, view, False)
            except NotLoaded:
                continue

    async def _load(self, campaign: str, needs: Needs) -> Snapshot:
        if CAMPAIGN_ID.fullmatch(campaign) and (reading := await self._store.read(campaign, needs)):
            return Snapshot(reading, needs)
        raise Refusal(
            "NOT_FOUND", tr("There is no campaign with this id."), remedy="createCampaign"
        )


def _at_once(procedure: Procedure, request: QueryRequest) -> Json | None:
    """The answer to a call without a campaign, unless it needs a thread."""
    if procedure.heavy:
        return None
    try:
        return answers.standalone(procedure, request, on_event_loop=True)
    except NeedsThread:
        return None


def _first_needs(credential: Credential) -> Needs:
    return Needs(keys={credential.key, OPTIONS.text}, private={credential.key})


def _check_share(campaign: str, waiting: int, *, heavy: bool) -> None:
    shares = threads().shares
    if waiting >= shares.queued_calls:
        raise too_many_queued()
    slow = heavy and threads().is_slow(Caller(campaign, True))
    if slow and waiting >= shares.heavy_calls:
        raise too_much_heavy_work()


def _check_key(key: str) -> None:
    if not 1 <= len(key) <= limits.IDEMPOTENCY_KEY_LENGTH:
        message = f"An idempotency key has 1 to {limits.IDEMPOTENCY_KEY_LENGTH} characters."
        raise bad_input("idempotencyKey", message)
