"""Loaded by schemathesis: it aims the cases at a real campaign, and adds two checks."""

import os
import re
from pathlib import Path
from zlib import crc32

import graphql
import schemathesis

from rulekeeper.procedures import catalog

CAMPAIGN = os.environ.get("FUZZED_CAMPAIGN")
SCHEMA_FAULT = re.compile(r"(Input|String|List) should|Field required|There is no such field")
SCHEMA = graphql.build_schema(
    (Path(__file__).parents[2] / "openapi/schema.graphql").read_text("utf-8")
)
_BLUNTING = ("dice", "cards", "idempotencyKey")


def _valid(case):
    return case.meta is None or case.meta.generation.mode.is_positive


@schemathesis.hook
def before_call(context, case, kwargs):
    body = case.body
    if isinstance(body, dict) and "/procedures/" in case.path and _valid(case):
        toss = crc32(repr(body).encode()) % 8
        if toss:
            body["campaign"] = CAMPAIGN
        if toss > 1:  # Random physical dice are nearly always too few or too many.
            body.pop("dice", None)
            body.pop("cards", None)
    elif isinstance(body, str) and case.path == "/graphql":
        toss = crc32(body.encode()) % 4
        if toss and _valid(case):
            case.body = _aimed(body, with_examples=toss == 1)


def _aimed(query, with_examples):
    """The same document, with its root fields in the campaign and on the stream.

    The SDL has no bounds, so a drawn input is rarely accepted. With an example in its place, the
    drawn selection meets a real result.
    """
    (operation,) = graphql.parse(query).definitions
    fields = []
    for field in operation.selection_set.selections:
        name = field.name.value
        if name not in catalog.PROCEDURES and name != "campaign":
            return query
        own = "id" if name == "campaign" else "campaign"
        given = {a.name.value: graphql.print_ast(a.value) for a in field.arguments or ()}
        given[own] = f'"{CAMPAIGN}"'
        if with_examples and name != "campaign" and "input" in given:
            kind = SCHEMA.get_root_type(operation.operation).fields[name].args["input"].type
            example = graphql.ast_from_value(catalog.PROCEDURES[name].example, kind)
            given["input"] = graphql.print_ast(example)
        arguments = ", ".join(f"{k}: {v}" for k, v in given.items() if k not in _BLUNTING)
        fields.append(
            f"f{len(fields)}: {name}({arguments}) {graphql.print_ast(field.selection_set)}"
        )
    return f"{operation.operation.value} {{ {' '.join(fields)} }}"


@schemathesis.check
def refuses_only_what_the_schema_cannot_say(context, response, case):
    """422 is allowed for valid data, such as an unreadable expression, but not for its shape."""
    if response.status_code == 422 and _valid(case) and case.path != "/graphql":
        for error in response.json()["errors"]:
            assert not SCHEMA_FAULT.match(error["message"]), error


@schemathesis.check
def graphql_errors_are_the_callers(context, response, case):
    """schemathesis takes any resolver's error for the server's, though a refusal is not."""
    if case.path == "/graphql":
        assert response.status_code < 500
        for error in response.json().get("errors", ()):
            assert error["extensions"]["status"] < 500, error
            assert "Cannot return null" not in error["message"], error
            assert "path" in error or not _valid(case), error
