"""What edition 1 stored for the house rules serves today's."""

import json

import pytest

from rulekeeper.rules.sorcery.used_spells import SPELLS
from tests.support.golden import FOLDER, lines_of
from tests.support.sandbox import Sandbox


@pytest.fixture(scope="module")
def first_casting():
    """The golden log's record of a dove that was given for flight."""
    records = map(json.loads, lines_of(FOLDER / "edition-1.jsonl.xz"))
    key = SPELLS.at("dove", "fly").text
    return next(
        record
        for record in records
        if any(change["key"] == key for change in record.get("header", {}).get("changes", ()))
    )


@pytest.mark.parametrize("offering", ["doves", "two white doves"])
def test_a_casting_names_a_close_spell_that_edition_1_stored(first_casting, offering):
    sandbox = Sandbox()
    sandbox.campaign.apply(first_casting, housekeeping=False)
    sandbox.call("setCaster", {"character": "Siv", "hp": 9, "maxHp": 9, "witch": True, "level": 1})
    asked = {"caster": "Siv", "effect": "flying", "offering": offering, "association": "STRONG"}
    cast = sandbox.call("castSpell", {**asked, "hp": 1}, dice=[15])
    assert [(spell.offering, spell.effect) for spell in cast.similar] == [("a dove", "fly")]
