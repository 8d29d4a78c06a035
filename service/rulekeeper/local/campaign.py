"""A campaign in memory."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from io import BufferedReader, BytesIO
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, Self, Unpack

from rulekeeper.answering import shown
from rulekeeper.answering.listings import STEP, query_model, some_items
from rulekeeper.answering.request import MutationRequest, QueryRequest, request_model
from rulekeeper.audit.saved import decoded
from rulekeeper.core import names
from rulekeeper.core.errors import Refusal
from rulekeeper.core.languages import Language
from rulekeeper.core.model import Model, camel
from rulekeeper.core.parsing import parse
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.roles import Role, Token
from rulekeeper.core.state import State
from rulekeeper.core.stream import campaign_key, seeded_nonce
from rulekeeper.housekeeping.lifecycle import FOUNDER
from rulekeeper.housekeeping.tokens import ISSUE_TOKEN, TOKENS
from rulekeeper.local import records
from rulekeeper.local._procedures import Procedures
from rulekeeper.local.answers import Answer, CallOptions, Reply
from rulekeeper.local.inputs import SceneChoiceInput
from rulekeeper.local.simulating import Progress, without_budget
from rulekeeper.procedures import catalog
from rulekeeper.rules.options import options as options_of
from rulekeeper.simulation.estimates import USUAL_RUNS
from rulekeeper.simulation.realms import RealmOddsResult
from rulekeeper.simulation.scene_odds import SceneOddsResult
from rulekeeper.simulation.scenes import Policy
from rulekeeper.simulation.system import PROCEDURES as SIMULATIONS
from rulekeeper.simulation.system import REALM_ODDS, SCENE_ODDS
from rulekeeper.translation import translate

Seed = str | int | None


class LocalCampaign(Procedures):
    """A campaign in memory, as its GM. A call that is not carried out raises a `Refusal`.

    Args:
        seed: Fixes every roll, as the seed of a campaign on a server does.
        language: Of chat lines and refusals, such as "SV". By default it is the campaign's option.
    """

    def __init__(self, seed: Seed = None, language: str | None = None) -> None:
        self._campaign = records.founded()
        self._key = None if seed is None else campaign_key(str(seed))
        self._language = None if language is None else Language(language.upper())
        self._token: str | None = None
        """The id of a player's token. The GM needs none."""

    @classmethod
    def from_log(
        cls,
        path: str | PathLike[str] | bytes | Iterable[bytes | str],
        until: int | None = None,
        *,
        seed: Seed = None,
        language: str | None = None,
    ) -> Self:
        """The campaign of an export's file, bytes or lines, as it stood after record `until`."""
        if isinstance(path, str) and path.startswith(("http://", "https://")):
            raise ValueError("The library reads no URL. Give it the lines of the SDK's export().")
        if isinstance(path, bytes):
            path = decoded(BufferedReader(BytesIO(path)))
        elif isinstance(path, str | PathLike):
            with Path(path).open("rb") as file:
                return cls.from_log(decoded(file), until, seed=seed, language=language)
        campaign = cls(seed, language)
        campaign._campaign = records.replayed(path, None if until is None else index(until))
        return campaign

    def fork(self, seed: Seed = None) -> Self:
        """An independent copy. Without a new seed, that of a seeded campaign rolls as it would."""
        twin = copy(self)
        twin._campaign = self._campaign.copy()
        twin._key = self._key if seed is None else campaign_key(str(seed))
        return twin

    def as_player(self, *characters: str) -> Self:
        """The same campaign, as the player of these characters sees it and may act in it.

        The first time, this issues their token, which takes a record as it does on a server.
        """
        wanted, handle = set(map(names.fold, characters)), copy(self)
        for _, token in State(self._campaign).every(TOKENS):
            if token.role is Role.PLAYER and set(map(names.fold, token.characters)) == wanted:
                handle._token = token.id
                return handle
        handle._token = None
        asked = {"role": Role.PLAYER, "label": "Player", "characters": characters}
        handle._token = handle._record(ISSUE_TOKEN, asked, {}).result.id
        return handle

    @property
    def seq(self) -> int:
        """The number of the latest record."""
        return self._campaign.seq - 1

    def call(
        self, name: str, input: Mapping[str, Any] | None = None, **options: Unpack[CallOptions]
    ) -> Any:
        """Call a procedure by its name in the API, such as that of a move in `scene.next`.

        It answers as the procedure's own method does. Keys may be camelCase or snake_case.
        """
        procedure, given, beside = catalog.find(name), dict(input or {}), dict(options)
        if procedure in SIMULATIONS and given.get("seed") is None:
            given["seed"] = beside.pop("seed", None)
        return (self._query if procedure.read_only else self._mutate)(name, given, beside)

    def scene_odds(
        self,
        *,
        scene: str,
        runs: int = USUAL_RUNS,
        seed: Seed = None,
        choices: Sequence[SceneChoiceInput] = (),
        language: str | None = None,
        policy: Policy | None = None,
        workers: int = 1,
        progress: Progress | None = None,
    ) -> Reply[SceneOddsResult]:
        """Estimate how a running scene will end, by playing it `runs` times. There is no budget.

        Args:
            choices: What some participants use, in place of what the usual policy would pick.
            policy: It is given the `Scene` and the usual `Move`, and gives the move to make.
            workers: How many processes to use. The answer is the same with any number.
            progress: It is told now and then how many runs have been played.
        """
        given = {"scene": scene, "runs": runs, "seed": seed, "choices": choices}
        procedure = without_budget(SCENE_ODDS, policy, workers, progress)
        return self._ask(procedure, given, {"language": language})

    def realm_odds(
        self,
        *,
        realm: str,
        seasons: int,
        runs: int = USUAL_RUNS,
        seed: Seed = None,
        language: str | None = None,
        workers: int = 1,
        progress: Progress | None = None,
    ) -> Reply[RealmOddsResult]:
        """Estimate each city's size and its chance of ruin. It is played as `scene_odds` is."""
        given = {"realm": realm, "seasons": seasons, "runs": runs, "seed": seed}
        procedure = without_budget(REALM_ODDS, None, workers, progress)
        return self._ask(procedure, given, {"language": language})

    def _mutate(
        self, name: str, given: Mapping[str, Any], options: Mapping[str, Any]
    ) -> Answer[Any]:
        return self._record(catalog.find(name), given, options)

    def _query(self, name: str, given: Mapping[str, Any], options: Mapping[str, Any]) -> Reply[Any]:
        return self._ask(without_budget(catalog.find(name)), given, options)

    def _items(self, name: str, given: Mapping[str, Any]) -> Iterator[Any]:
        listing, after = catalog.LISTINGS[name], ""
        while True:
            with self._refusing_in(self._usual_language()):
                asked = parse(query_model(listing), _wire(given))
                found, following = some_items(self._state(), listing, asked, after, STEP)
            yield from (listing.item.model_validate(item) for _, item in found)
            if following is None:
                return
            after = following

    def _record(
        self, procedure: Procedure, given: Mapping[str, Any], options: Mapping[str, Any]
    ) -> Answer[Any]:
        request, language = self._request(procedure, given, options)
        assert isinstance(request, MutationRequest)
        seq = self._campaign.seq
        nonce = seeded_nonce(self._key, seq) if self._key else secrets.token_bytes(32)
        dice, secret = request.dice_for(request.seed or "", nonce), bool(request.secret)
        with self._refusing_in(language):
            request.require_last(self.seq)
            record, outcome = records.record_call(
                self._campaign, procedure, request.input, dice, self._caller(), secret=secret
            )
            if outcome.error:
                outcome.error.details["seq"] = seq
                raise outcome.error
        assert outcome.result
        return Answer(record, outcome.result, language)

    def _ask(
        self, procedure: Procedure, given: Mapping[str, Any], options: Mapping[str, Any]
    ) -> Reply[Any]:
        # Request models are cached by procedure, and a simulation's is made anew for each call.
        request, language = self._request(catalog.find(procedure.name), given, options)
        with self._refusing_in(language):
            answer = shown.query(procedure, request.input, self._state(), language)
        result = procedure.result.model_validate(answer["result"])
        return Reply(result, answer["text"], answer["publicText"])

    def _request(
        self, procedure: Procedure, given: Mapping[str, Any], options: Mapping[str, Any]
    ) -> tuple[QueryRequest, str]:
        """The request, checked as on a server, and the language in which to answer it."""
        asked = options.get("language")
        language = str(asked if asked in tuple(Language) else self._usual_language())
        with self._refusing_in(language):
            return parse(request_model(procedure), _wire({**options, "input": given})), language

    def _usual_language(self) -> str:
        return self._language or options_of(State(self._campaign)).language

    def _caller(self) -> Token:
        return State(self._campaign).need(TOKENS.at(self._token)) if self._token else FOUNDER

    def _state(self) -> State:
        return State(self._campaign, self._caller())

    @staticmethod
    @contextmanager
    def _refusing_in(language: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            refusal.message = translate(refusal.message, language)
            refusal.args = (refusal.message,)
            for error in refusal.details.get("errors", ()):
                error["message"] = translate(error["message"], language)
            raise


def _wire(value: Any) -> Any:
    """Python keywords as JSON: camelCase keys, and nothing for `None`."""
    if isinstance(value, Model):
        return value.wire()
    if isinstance(value, Mapping):
        return {_camel(key): _wire(item) for key, item in value.items() if item is not None}
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    return [_wire(item) for item in value]


def _camel(key: Any) -> Any:
    """A key that is not text is left for the parser to refuse."""
    return camel(key) if isinstance(key, str) else key
