"""A program that was written against any release keeps working."""

import json

import graphql
import griffe
import pytest

from tests.releases import surface
from tests.releases.openapi_breaks import breaks
from tests.support.processes import ROOT

CORRECTED = {"OWN_BLOOD_NEEDED"}
"""Refusals that were wrong. A witch may use another witch's blood."""


def test_the_graphql_schema(release):
    old, new = (
        graphql.build_schema((folder / "schema.graphql").read_text("utf-8"))
        for folder in (release, ROOT / "openapi")
    )
    assert [change.description for change in graphql.find_breaking_changes(old, new)] == []


def document_in(folder):
    return json.loads((folder / "openapi.json").read_text("utf-8"))


def test_the_openapi_document(release):
    assert breaks(document_in(release), document_in(ROOT / "openapi")) == []


@pytest.mark.parametrize(
    ("model", "spoil", "found"),
    [
        ("ChanceResult", lambda s: s["properties"].pop("roll"), "result.roll is gone"),
        ("ChanceResult", lambda s: s["properties"]["x"].update(type="string"), "can now be"),
        ("ChanceInput", lambda s: s["required"].append("why"), "whether these are required"),
        ("ChanceInput", lambda s: s["properties"]["x"].update(maximum=9), "tighter maximum"),
        ("Dialect", lambda s: s["enum"].remove("AVRAE"), "lost the values"),
    ],
)
def test_the_openapi_check_notices(release, model, spoil, found):
    spoilt = document_in(release)
    spoil(spoilt["components"]["schemas"][model])
    assert any(found in line for line in breaks(document_in(release), spoilt))


def test_the_sdk(release):
    old, new = (
        griffe.load(
            "rulekeeper_sdk", search_paths=[folder], resolve_aliases=True, allow_inspection=False
        )
        for folder in (release, ROOT / "sdk")
    )
    found = [b for b in griffe.find_breaking_changes(old, new) if b.obj.name != "__all__"]
    assert [breakage.explain() for breakage in found] == []
    assert set(map(str, old.exports)) <= set(map(str, new.exports))


def test_the_client_flags_settings_errors_and_imports(release):
    released, live = json.loads((release / "names.json").read_text()), surface.names(ROOT)
    for statement in released.pop("imports"):
        exec(statement, {})
    for kind, names in released.items():
        assert names and sorted(set(names) - set(live[kind]) - CORRECTED) == [], kind
