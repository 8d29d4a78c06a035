"""The procedure reference: a page for each system, and an index."""

import json
import re
from collections.abc import Iterator
from enum import Enum
from typing import Any

from generator.sdk import snake
from generator.shapes import reachable, type_text
from rulekeeper.api.openapi import example_call
from rulekeeper.core.describe import described, help_of
from rulekeeper.core.model import Input, Model, camel
from rulekeeper.core.procedure import Procedure, System
from rulekeeper.procedures import catalog

NOTICE = "<!-- Written by scripts/generate. Do not edit. -->"
SCALARS = {str: "text", int: "integer", bool: "boolean", float: "number", Any: "JSON"}


def _file(system: System) -> str:
    return re.sub(r"\W+", "-", system.title.lower()) + ".md"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda model: model.wire())


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _leaf(kind: Any) -> str:
    return SCALARS.get(kind) or f"[{kind.__name__}](#{kind.__name__.lower()})"


def _fields(model: type[Model]) -> Iterator[str]:
    is_input = issubclass(model, Input)
    yield "| Field | Type | Default | Meaning |" if is_input else "| Field | Type | Meaning |"
    yield "|---|---|---|" + "---|" * is_input
    for name, field in model.model_fields.items():
        typed = type_text(field.annotation, _leaf, "list of {}", "{}" if is_input else "{} or null")
        default = "required" if field.is_required() else f"`{_json(field.default)}`"
        cells = [f"`{camel(name)}`", typed, *[default] * is_input, _cell(described(field))]
        yield f"| {' | '.join(cells)} |"


def _procedure(entry: Procedure) -> Iterator[str]:
    request, answer = example_call(entry)
    kind = "Query" if entry.read_only else "Mutation"
    yield from (f"## {entry.name}", "", entry.help, "")
    yield f"{kind}. Least role: `{entry.role}`. SDK: `{snake(entry.name)}`. "
    yield from (f"Result: {_leaf(entry.result)}.", "")
    if entry.input.model_fields:
        yield from (*_fields(entry.input), "")
    yield from ("```json", _json(request), "```", "")
    if answer:
        yield from (f"> {answer['text']}", "")


def _type(kind: Any) -> Iterator[str]:
    yield from (f"### {kind.__name__}", "")
    if help_of(kind):
        yield from (help_of(kind), "")
    if issubclass(kind, Enum):
        yield ", ".join(f"`{member.value}`" for member in kind)
    else:
        yield from _fields(kind)
    yield ""


def _page(system: System) -> str:
    entries = system.procedures
    roots = [field.annotation for entry in entries for field in entry.input.model_fields.values()]
    roots += [*(entry.result for entry in entries), *(each.item for each in system.listings)]
    lines = [NOTICE, "", f"# {system.title}", ""]
    for listing in system.listings:
        lines += [f"`GET /v1/campaigns/{{id}}/{listing.name}` pages {_leaf(listing.item)}.", ""]
    lines += [line for entry in entries for line in _procedure(entry)]
    lines += ["## Types", ""]
    lines += [line for k in sorted(reachable(roots), key=lambda k: k.__name__) for line in _type(k)]
    return "\n".join(line.rstrip() for line in lines)


def _index() -> str:
    lines = [NOTICE, "", "# Procedure reference", ""]
    lines += ["[API conventions](../api.md) says how to call these.", ""]
    for system in catalog.SYSTEMS:
        lines += [f"## [{system.title}]({_file(system)})", ""]
        lines += ["| Procedure | Least role | What it does |", "|---|---|---|"]
        for entry in system.procedures:
            link = f"[{entry.name}]({_file(system)}#{entry.name.lower()})"
            summary = _cell(entry.help.partition("\n\n")[0])
            lines.append(f"| {link} | {entry.role} | {summary} |")
        lines.append("")
    return "\n".join(lines)


def pages() -> dict[str, str]:
    return {"README.md": _index(), **{_file(system): _page(system) for system in catalog.SYSTEMS}}
