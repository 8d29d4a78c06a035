"""The GraphQL schema, and what happens around each operation."""

from collections.abc import AsyncGenerator, Callable, Iterator
from functools import cache, partial
from typing import Any

import orjson
import strawberry
from graphql import DocumentNode, ExecutionResult, GraphQLError, OperationType, get_operation_ast
from strawberry.execution import optimized_is_awaitable
from strawberry.extensions import SchemaExtension
from strawberry.types.execution import ExecutionResult as SocketResult
from strawberry.types.execution import PreExecutionError

from rulekeeper.api.graphql import campaigns
from rulekeeper.api.graphql.context import Budget, token_in
from rulekeeper.api.graphql.documents import Documents, Invalid
from rulekeeper.api.graphql.executor import PacedExecutor
from rulekeeper.api.graphql.procedures import procedure_field
from rulekeeper.api.graphql.types import CONFIG, object_type
from rulekeeper.api.problems import as_refusal, problem
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Json
from rulekeeper.engine.threads import in_thread
from rulekeeper.procedures import catalog

MESSAGE_LENGTH = 1_000
BULKY_VARIABLES = 4_000
"""Variables of this many bytes are checked in a thread."""


def explain(error: GraphQLError) -> GraphQLError:
    """Give an error the problem that REST would have answered."""
    if error.extensions and "code" in error.extensions:
        return error
    cause = error.original_error
    while isinstance(cause, GraphQLError):
        cause = cause.original_error
    if isinstance(cause, Refusal) or (cause and error.path):
        refusal = as_refusal(cause)
    else:
        message = error.message[:MESSAGE_LENGTH]
        refusal = Refusal("BAD_INPUT", message, errors=[{"path": "query", "message": message}])
    error.extensions = problem(refusal)
    error.message = error.extensions["detail"]
    return error


class Schema(strawberry.Schema):
    def __init__(self) -> None:
        query, mutation, subscription = roots()
        super().__init__(
            query,
            mutation,
            subscription,
            config=CONFIG,
            extensions=[_Prepared],
            execution_context_class=PacedExecutor,
        )
        self.documents = Documents(self._schema)

    async def run(
        self, document: DocumentNode, variables: Json | None, name: str | None, context: Json
    ) -> ExecutionResult:
        """Execute a prepared query or mutation, without the cost of `execute`'s hooks."""
        build: Callable[[], Any] = partial(
            PacedExecutor.build,
            *(self._schema, document, Budget(), context, variables, name),
            is_awaitable=optimized_is_awaitable,  # type: ignore[arg-type]
        )
        bulky = len(orjson.dumps(variables)) > BULKY_VARIABLES
        executor = await in_thread(build) if bulky else build()
        if isinstance(executor, list):
            return ExecutionResult(None, list(map(explain, executor)))
        result = executor.execute_operation()
        result = result if isinstance(result, ExecutionResult) else await result
        self.process_errors(result.errors or [])
        return result

    async def stream(  # type: ignore[override]
        self, query: str, *, context_value: Json, **options: Any
    ) -> AsyncGenerator[Any, None]:
        """An operation on a WebSocket, within the same limits as one over HTTP."""
        try:
            context_value["backend"].rates.admit(context_value["scope"], token_in(context_value))
            document = await self.documents.prepare(query)
        except Invalid as invalid:
            return _refused(invalid.errors)
        except Refusal as refusal:
            return _refused([GraphQLError("", original_error=refusal)])
        variables, name = options.get("variable_values"), options.get("operation_name")
        if kind_of(document, name) is not OperationType.SUBSCRIPTION:
            result = await self.run(document, variables, name, context_value)
            return _once(SocketResult(result.data, result.errors))
        options |= {"root_value": Budget(), "operation_extensions": {"document": document}}
        return await super().stream(query, context_value=context_value, **options)

    def process_errors(self, errors: list[GraphQLError], execution_context: Any = None) -> None:
        for error in errors:
            explain(error)


class _Prepared(SchemaExtension):
    """Hands strawberry the document that `Schema.stream` has already parsed and validated."""

    def on_operation(self) -> Iterator[None]:
        run = self.execution_context
        run.graphql_document = (run.operation_extensions or {})["document"]
        run.validation_rules = ()
        yield


def _refused(errors: list[GraphQLError]) -> AsyncGenerator[Any, None]:
    # Without its syntax error's class, a typo does not close the socket under other operations.
    plain = [GraphQLError(e.message, extensions=e.extensions) for e in map(explain, errors)]
    return _once(PreExecutionError(data=None, errors=plain))


async def _once(result: SocketResult) -> AsyncGenerator[Any, None]:
    yield result


def kind_of(document: DocumentNode, name: str | None) -> OperationType | None:
    operation = get_operation_ast(document, name)
    return operation.operation if operation else None


@cache
def roots() -> tuple[Any, Any, Any]:
    entries = catalog.PROCEDURES.values()
    queries = {entry.name: procedure_field(entry) for entry in entries if entry.read_only}
    mutations = {entry.name: procedure_field(entry) for entry in entries if not entry.read_only}
    return (
        object_type("Query", None, queries | campaigns.QUERIES),
        object_type("Mutation", None, mutations | campaigns.MUTATIONS),
        object_type("Subscription", None, campaigns.SUBSCRIPTIONS),
    )


@cache
def schema() -> Schema:
    return Schema()
