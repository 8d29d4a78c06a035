"""A GraphQL field for each procedure of the catalog."""

from contextlib import nullcontext
from typing import Any

from rulekeeper.api.graphql.context import Budget, Info, backend_of, token_in
from rulekeeper.api.graphql.types import given, resolved
from rulekeeper.core import limits
from rulekeeper.core.describe import described
from rulekeeper.core.errors import Refusal
from rulekeeper.core.languages import Language
from rulekeeper.core.model import Json
from rulekeeper.core.procedure import Procedure
from rulekeeper.engine.request import (
    KEY_HELP,
    QueryRequest,
    answer_model,
    parse_request,
    request_model,
)
from rulekeeper.engine.threads import in_thread

_ENVELOPE = {
    "campaign": str,
    "language": Language,
    "seed": str,
    "dice": list[int],
    "cards": list[str],
    "secret": bool,
    "note": str,
}
_KEY_HELP = f"{KEY_HELP} 1 to {limits.IDEMPOTENCY_KEY_LENGTH} characters."


def procedure_field(procedure: Procedure) -> Any:
    model = request_model(procedure)

    async def parsed(asked: Json) -> QueryRequest:
        if procedure.heavy:
            return await in_thread(parse_request, procedure, asked)
        return parse_request(procedure, asked)

    async def resolve(root: Budget, info: Info, **arguments: Any) -> Json:
        asked = given(arguments)
        key = asked.pop("idempotencyKey", None)

        async def call() -> Json:
            with nullcontext() if asked.get("campaign") is None else root.at_store():
                token = token_in(info.context)
                return await backend_of(info).call(procedure, parsed(asked), token, key)

        await root.start_field()
        if procedure.read_only:
            return await root.read(call)
        try:
            answer = await call()
        except Refusal as refusal:
            root.draws += limits.DRAWS if refusal.code == "TOO_LARGE" else 0
            raise
        root.draws += len(answer["rolls"])
        return answer

    arguments: dict[str, tuple[Any, str]] = {}
    if procedure.input.model_fields:  # GraphQL has no empty input type.
        kind = procedure.input if procedure.needs_input else procedure.input | None
        arguments["input"] = (kind, "")
    for name, field in model.model_fields.items():
        if name != "input":
            arguments[name] = (_ENVELOPE[name] | None, described(field))
    if not procedure.read_only:
        arguments["idempotency_key"] = (str | None, _KEY_HELP)
    # Nullable, so that a refusal cannot wipe out the answers of fields that were recorded.
    return resolved(resolve, answer_model(procedure) | None, procedure.help_with_role, arguments)
