"""What must hold for every declaration, so that each face can be derived from it."""

import keyword
from collections import Counter
from enum import Enum

import pytest

from rulekeeper.api.openapi import json_schema
from rulekeeper.core.model import Input, Mark, Model, Result, marked_fields, parts
from rulekeeper.core.parsing import parse
from rulekeeper.core.roles import Role
from rulekeeper.procedures import catalog
from rulekeeper_sdk import CallOptions

ENTRIES = list(catalog.PROCEDURES.values())
SHADOWS = {"saveCustomRoll": {"dice"}, "setOptions": {"language"}}
"""Inputs that take the place of an SDK option, which their procedure has no use for."""
each_entry = pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)


def inside(*models):
    found, waiting = set(), list(models)
    while waiting:
        kind = waiting.pop()
        if isinstance(kind, type) and kind not in found:
            found.add(kind)
            fields = getattr(kind, "model_fields", {}).values()
            waiting += [part for field in fields for part in parts(field.annotation)]
    return found


def unbounded(schema):
    if isinstance(schema, list):
        return [found for item in schema for found in unbounded(item)]
    if not isinstance(schema, dict):
        return []
    needed = {"integer": {"minimum", "maximum"}, "string": {"maxLength"}, "array": {"maxItems"}}
    missing = "enum" not in schema and needed.get(str(schema.get("type")), set()) - schema.keys()
    return [schema] if missing else unbounded(list(schema.values()))


@each_entry
def test_declaration(entry):
    assert entry.help
    parse(entry.input, entry.example)
    assert entry.result.account is not Result.account
    assert not unbounded(json_schema(entry.input))
    assert float not in inside(entry.input)
    assert entry.read_only or float not in inside(entry.result), "records hold no floats"
    assert entry.read_only or entry.role is not Role.VIEWER
    assert not any(issubclass(kind, Input) for kind in inside(entry.result))
    assert all(issubclass(k, Input) for k in inside(entry.input) if issubclass(k, Model))
    fields = set(entry.input.model_fields)
    fields -= SHADOWS.get(entry.name, set())
    assert not fields & {*CallOptions.__annotations__, "options", "self", *keyword.kwlist}


@each_entry
def test_a_player_must_hold_the_character_that_acts(entry):
    if entry.role is Role.PLAYER:
        acting = {"character", "caster", "donor"} & set(entry.input.model_fields)
        assert acting <= marked_fields(entry.input, Mark.ACTS_FOR)


def test_names_are_unique():
    names = [entry.name for system in catalog.SYSTEMS for entry in system.procedures]
    models = [m for entry in ENTRIES for m in (entry.input, entry.result)]
    kinds = inside(*models, *(listing.item for listing in catalog.LISTINGS.values()))
    names += [kind.__name__ for kind in kinds if issubclass(kind, Model | Enum)]
    assert [name for name, count in Counter(names).items() if count > 1] == []


def test_enum_names_equal_their_values():
    kinds = inside(*(m for entry in ENTRIES for m in (entry.input, entry.result)))
    members = [member for kind in kinds if issubclass(kind, Enum) for member in kind]
    assert all(member.name == member.value == member.value.upper() for member in members)
