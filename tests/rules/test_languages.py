"""Every data case, in every language."""

import ast
import json
import re

import pytest
from babel.messages import Catalog

from rulekeeper.answering.chat_lines import line
from rulekeeper.api.problems import problem
from rulekeeper.audit import verify
from rulekeeper.core import chat
from rulekeeper.core.errors import Refusal
from rulekeeper.core.languages import CATALOGS
from rulekeeper.core.messages import Joined, Message, percentage, tr
from rulekeeper.core.model import Mark, Model, marked_fields
from rulekeeper.rules.adventure.characters.trait_names import BUILT_IN, meaning, trait_message
from rulekeeper.translation import localized, translate
from rulekeeper.translation.catalogs import catalog_of
from tests.support.cases import CASES, draws
from tests.support.faces import Game, refused
from tests.support.processes import ROOT
from tests.support.sandbox import FOUNDER, Sandbox, player

each_language = pytest.mark.parametrize("language", sorted(CATALOGS))
ENGLISH = re.compile(r"\b(the|is|are|has|of|to|with|not|cannot|than|rolls?|give)\b", re.I)
SOURCE = ROOT / "service/rulekeeper"
REFUSING = ("Refusal", "ValueError", "NotationError", "bad_input", "unreadable", "unreadable_at")
MET_IN_PLAY = ("rules", "notation", "requests", "hiding", "simulation", "housekeeping", "files")
MET_IN_PLAY += ("table_files", "character_files")
NEVER_SHOWN = ("ods.py", "workbooks.py")
"""Their errors are caught, and the caller is told that the workbook cannot be read."""


def untranslated(text, language):
    """The pieces of a message that would stay in English, users' text among them."""
    if isinstance(text, Joined):
        return [found for part in text.parts for found in untranslated(part, language)]
    if isinstance(text, Message):
        missing = [] if catalog_of(language).template_for(text) else [text.template]
        values = (value for value in text.values.values() if isinstance(value, str))
        return missing + [found for value in values for found in untranslated(value, language)]
    return [text] if ENGLISH.search(text) and not text.startswith("input.") else []


def our_prose(value):
    if isinstance(value, tuple):
        yield from (found for item in value for found in our_prose(item))
    elif isinstance(value, Model):
        for name, held in value:
            if name in value.built_in_fields() | marked_fields(type(value), Mark.TRANSLATED):
                yield from filter(None, held if isinstance(held, tuple) else [held])
            else:
                yield from our_prose(held)


def untranslated_labels(rolls, result, language):
    """A plain string must be a name, such as a city's, or else what the case has typed."""
    for label in {draw["label"] for draw in rolls}:
        if type(label) is not str:
            yield from untranslated(label, language)
        elif f"'name': {label!r}" not in str(result.wire()):
            yield label


def play(case, language):
    """What stays in English when a case is played, apart from what its own inputs hold."""
    sandbox, typed = Sandbox(), str([step.get("input") for step in case.steps]).lower()
    sandbox.call("setOptions", {"playersRollPhysicalDice": True})
    for step in case.steps:
        caller = player(*step["player"]) if "player" in step else FOUNDER
        try:
            result = sandbox.call(step["call"], step.get("input"), **draws(step), caller=caller)
        except Refusal as refusal:
            refusal.language = language
            assert problem(refusal)["detail"]
            left = untranslated(refusal.message, language)
        else:
            local = localized(result, language)
            assert line(local, language)
            left = untranslated(local.chat_text(), language)
            left += untranslated_labels(sandbox.rolls, result, language)
            left += [text for text in our_prose(local) if ENGLISH.search(text)]
        for text in left:
            words = re.findall(r"[a-z]+", text.lower())
            if not all(word in typed for word in words):
                yield f"{step['call']}: {text}"


@each_language
@pytest.mark.parametrize("file", sorted({case.id.partition(":")[0] for case in CASES}))
def test_no_line_warning_or_refusal_stays_in_english(file, language):
    cases = (case for case in CASES if case.id.startswith(f"{file}:"))
    assert sorted({text for case in cases for text in play(case, language)}) == []


def english_refusals(source):
    """The lines on which a refusal is given a sentence that has not been through `tr`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in REFUSING:
            texts = node.args
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("message", "hint"):
            texts = [node.value]
        else:
            continue
        parts = (part for text in texts for part in getattr(text, "values", [text]))
        literals = (part for part in parts if isinstance(part, ast.Constant))
        yield from (one.lineno for one in literals if re.search("[a-z] [a-z]", str(one.value)))


def test_no_rule_refuses_in_plain_english():
    assert list(
        english_refusals('bad_input("a.b", tr("Not so."))\nValueError(f"Not {x} at all")')
    ) == [2]
    files = (file for package in MET_IN_PLAY for file in (SOURCE / package).rglob("*.py"))
    found = {
        file.name: lines
        for file in files
        if file.name not in NEVER_SHOWN
        and (lines := list(english_refusals(file.read_text("utf-8"))))
    }
    assert found == {}


def test_an_undo_line_has_a_gms_words_and_the_values_in_the_language():
    sandbox = Sandbox()
    sandbox.call("setHero", {"character": "Goblin", "wildCard": False})
    cast = [{"name": "Goblin", "count": 2}, {"name": "Old Troll", "die": 8}]
    sandbox.call("dealInitiative", {"scene": "Cave", "participants": cast}, cards=["2C", "3C"])
    assert "Removed: Goblin 1 (participant)." in lines(sandbox, "previewUndo")[0]
    for name in ("Goblin 1", "Old Troll"):
        asked = {"scene": "Cave", "character": name, "condition": "DISTRACTED"}
        sandbox.call("setCondition", asked)
        english, swedish, hungarian = lines(sandbox, "previewUndo")
        assert f"{name}: conditions Distracted → none." in english
        assert f"{name}: tillstånd distraherad → inget." in swedish
        assert f"{name}: állapotok Zavart → nincs." in hungarian


def test_a_header_chooses_the_language_of_a_refusal_on_any_route(rest):
    def refusal(method, path, token=None, **more):
        headers = {"Rulekeeper-Language": "sv"}
        with refused("UNAUTHENTICATED|BAD_INPUT") as caught:
            rest.send(method, path, token, headers=headers, **more)
        return caught.value.problem["detail"]

    assert "återkallats" in refusal("GET", Game(rest).path, "rk_t9_" + "0" * 64)
    assert refusal("POST", "/v1/campaigns", json={"name": " "}).startswith("name: Ett namn")


def test_a_chat_entry_translates_the_prose_of_its_result(game):
    english = game.call("rollTable", {"table": "weather"}, dice=[1])["result"]["entries"][0]
    swedish = game.call("rollTable", {"table": "weather"}, dice=[1], language="SV")["result"]
    phrase = {"english": english["text"], "text": swedish["entries"][0]["text"]}
    assert game.get("/chat", language="SV")["items"][1]["phrases"] == [phrase]
    assert game.get("/chat")["items"][1]["phrases"] is None


@pytest.mark.parametrize("through", ["rest", "graphql", "sdk"])
def test_the_campaign_chooses_and_a_call_overrides(through, request):
    game = Game(request.getfixturevalue(through))
    two_dice = {"expression": "2d6[d20 fire]"}
    assert game.call("roll", two_dice)["text"].startswith("2d6")
    game.call("setOptions", {"language": "SV"})
    assert "[d20 fire]" in game.call("roll", two_dice)["text"]
    assert game.call("roll", two_dice)["text"].startswith("2T6")
    assert game.call("roll", two_dice, language="HU")["text"].startswith("2k6")
    assert game.call("roll", two_dice, language="EN")["text"].startswith("2d6")
    assert game.get("/chat", language="HU")["items"][1]["text"].startswith("2k6")
    assert game.get("/chat")["items"][1]["text"].startswith("2T6")

    def refusal(name, asked, **envelope):
        with refused("[A-Z_]+") as caught:
            game.call(name, asked, **envelope)
        return caught.value.problem["detail"]

    mistakes = [
        ("roll", {"expression": "2d"}),
        ("chance", {"x": 1, "outOf": 0}),
        ("undo", {"seq": 0}),
    ]
    for mistake in [*mistakes, ("character", {"name": "Nobody"})]:
        told = {code: refusal(*mistake, language=code) for code in ("EN", "SV", "HU")}
        assert len(set(told.values())) == 3 and refusal(*mistake) == told["SV"]


@each_language
def test_the_record_is_the_same_in_any_language(engine, language):
    games = [Game(engine, seed="words") for _ in "12"]
    english = games[0].call("rollTable", {"table": "weather"})
    other = games[1].call("rollTable", {"table": "weather"}, language=language)
    assert english["rolls"] == other["rolls"] and english["result"] != other["result"]
    bodies = [json.loads(game.export()[1])["body"] for game in games]
    assert bodies[0] == bodies[1] and verify(games[1].export()).records == 2


def test_accept_language_changes_nothing(rest):
    asked = {"input": {"x": 1, "outOf": 6}, "seed": "dove"}
    plain, swedish = (
        rest.send("POST", "/v1/procedures/chance", headers=headers, json=asked).json()
        for headers in ({}, {"Accept-Language": "sv"})
    )
    assert plain == swedish


@each_language
def test_a_users_text_stays_text(engine, language):
    name = "{name} @everyone %s hail"
    game = Game(engine)
    answer = game.call("grantContacts", {"character": name, "count": 1}, language=language)
    assert chat.plain(f"a {name}")[2:] in answer["text"]
    game.call("saveTable", {"table": "Mine", "rows": [{"text": "hail"}, {"text": "hail"}]})
    rolled = game.call("rollTable", {"table": "Mine"}, language=language)
    assert rolled["result"]["entries"][0]["text"] == "hail"


def test_the_check_of_catalogs_notices_each_kind_of_fault(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from generator.catalogs import mistakes

    messages, catalog = Catalog(), Catalog("sv")
    for english in ("New.", "Empty.", "{name} runs.", "Right {x}."):
        messages.add(english)
    translations = {"Empty.": "", "{name} runs.": "{namn} springer.", "Right {x}.": "{x} rätt."}
    for english, swedish in {**translations, "Gone.": "Borta."}.items():
        catalog.add(english, swedish)
    assert list(mistakes(catalog, messages)) == [
        "'New.' is missing",
        "'Empty.' is missing",
        "'{name} runs.' has other placeholders",
        "'Gone.' is stale",
    ]


@pytest.mark.parametrize(
    ("language", "limit", "share"),
    [
        ("EN", "10,000", "57.4%"),
        ("SV", "10\u00a0000", "57,4\u00a0%"),
        ("HU", "10\u00a0000", "57,4%"),
    ],
)
def test_numbers_are_written_as_the_language_writes_them(language, limit, share):
    message = tr("A call can draw at most {most:,} dice and cards.", most=10_000)
    assert limit in translate(message, language)
    assert translate(percentage(0.574), language) == share
    for halfway in map(percentage, (0.3755, 0.6245, 0.0005)):
        assert re.findall(r"\d", translate(halfway, language)) == re.findall(r"\d", halfway)


def lines(sandbox, name, asked=None, **more):
    result = sandbox.call(name, asked, **more)
    return [translate(localized(result, code).chat_text(), code) for code in ("EN", "SV", "HU")]


def test_a_list_of_tables_has_the_name_that_a_roll_shows_and_the_one_to_ask_for():
    for name in ("getDay", "listBuiltInTables"):
        english, swedish, hungarian = lines(Sandbox(), name)
        assert "weather, monsters" in english
        assert "väder (weather)" in swedish and "időjárás (weather)" in hungarian


def test_rows_without_a_name_are_called_a_table_in_each_language():
    asked = {"rows": [{"text": "a"}, {"text": "b"}]}
    shown = lines(Sandbox(), "rollTable", asked, dice=[2])
    assert shown == ["table (2): b", "tabell (2): b", "táblázat (2): b"]


def test_a_custom_roll_has_the_languages_dice_and_words_but_the_users_names():
    sandbox = Sandbox()
    dice = [{"name": "best", "expression": "2d@(d1)kh1+@d1"}]
    roll = {"parameters": [{"name": "d1", "default": 6}], "dice": dice}
    sandbox.call("saveCustomRoll", {"roll": "Roll", **roll})
    assert "2T@(d1)kh1+@d1" in lines(sandbox, "getCustomRoll", {"roll": "Roll"})[1]
    rolled = lines(sandbox, "customRoll", {"roll": "Roll"}, dice=[2, 5])
    assert rolled[1] == "Slag (d1 6): 2T6kh1 (2 struken, 5) + 6 = 11."


def test_a_heros_weapons_and_edges_are_in_the_language():
    bow = {"name": "bow", "damage": "2d6", "skill": "Shooting", "armourPiercing": 1}
    axe = {"name": "axe", "damage": "Str+d8[Str d4]"}
    hero = {"character": "Ylva", "weapons": [bow, axe], "traits": [{"name": "Lélek", "die": 12}]}
    sandbox = Sandbox()
    english, swedish, hungarian = lines(sandbox, "setHero", hero)
    assert "bow 2d6 Shooting AP 1, axe Str+d8[Str d4]" in english
    assert "bow 2T6 Skytte genomslag 1, axe Sty+T8[Str d4]" in swedish
    assert "bow 2k6 Lövészet páncéltörés 1, axe Erő+k8[Str d4]" in hungarian
    for damage in ("Sty+T8", "Erő+k8"):
        sandbox.call("setHero", {"character": "Ylva", "weapons": [{**axe, "damage": damage}]})
    edges = {"character": "Ylva", "edges": ["LEVEL_HEADED", "ACE"]}
    assert "Kallblodig + Ess" in lines(sandbox, "setHero", edges)[1]


@each_language
def test_the_rules_know_each_trait_by_the_name_that_they_show(language):
    for trait in BUILT_IN:
        assert meaning(translate(trait_message(trait), language)) == trait
