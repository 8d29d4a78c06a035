"""Table files: each ordinary form gives the right rows, or a message that names the cause."""

import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulekeeper.core.errors import Refusal
from tests.support.sandbox import Sandbox

SAMPLES = Path(__file__).parents[1] / "data/tables"
HARBOUR = [
    (1, 2, "Fog on the quay"),
    (3, 3, "Tullaren vill ha mutor"),
    (4, 5, "Részeg révkalauz"),
    (6, 6, "Rats, hundreds of them"),
]
EXPORTS = ["FOUNDRY", "ROLL20", "MARKDOWN", "CSV"]


def sample(name):
    return (SAMPLES / name).read_bytes().decode()


def preview(content, **more):
    return Sandbox().call("previewTable", {"content": content, **more})


def brief(result):
    """Such as "1d3: 1..2 a / 3 b"."""
    rows = (f"{r.low}{f'..{r.high}' * (r.high != r.low)} {r.text}" for r in result.rows)
    return f"{result.formula}: {' / '.join(rows)}"


def foundry(*results, **table):
    ranged = [{"range": [n, n], **result} for n, result in enumerate(results, 1)]
    return json.dumps({"results": ranged, **table})


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("harbour.*")))
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n", " \n"])
def test_harbour(name, line_end):
    found = preview("\ufeff" + line_end.join(sample(name).splitlines()))
    assert [(row.low, row.high, row.text) for row in found.rows] == HARBOUR
    assert (found.formula, found.warnings) == ("1d6", ())
    assert found.name.replace("-", " ") == "Harbour trouble"


def test_one_face_too_many():
    sandbox, content = Sandbox(), sample("one-face-too-many.json")
    saved = sandbox.call("importTable", {"table": "Cargo", "content": content})
    assert saved.row_count == 3 and saved.warnings[0].startswith("4 is not covered")
    texts = {sandbox.call("rollTable", {"table": "Cargo"}).entries[0].text for _ in range(40)}
    assert texts == {"Tar", "Salted herring", "A sealed coffin"}


AB = "1d3: 1..2 a / 3 b"
KIT = "1d4: 1 Rope / 2 Lamp / 3 Map / 4 Key"
CLEAN = {
    sample("percent.txt"): "1d100: 1..50 Nothing stirs / 51..95 Tracks in the mud"
    " / 96..100 The ferryman himself",
    # Pasted text
    "a\nb, c\nd": "1d3: 1 a / 2 b, c / 3 d",
    "- a\n- b": "1d2: 1 a / 2 b",
    "1d4 orcs\n2d6 rats": "1d2: 1 1d4 orcs / 2 2d6 rats",
    "d2 Title\na\nb": "1d2: 1 a / 2 b",
    "2d2\na\nb\nc": "2d2: 2 a / 3 b / 4 c",
    "1-2\na\n3\nb": AB,
    "T3 Titel\n1 – 2\n10 orcs\n3\n4 rats": "1d3: 1..2 10 orcs / 3 4 rats",
    "1\n100\n2\n200": "1d2: 1 100 / 2 200",
    "1,2 a\n3,4 b": "1d4: 1..2 a / 3..4 b",
    "1, 2: a\n3: b": AB,
    "1 to 2 a\n(3) b": AB,
    "1—2. a\n3 - b": AB,
    "1 - a\n2 - 3 orcs\n3 - b": "1d3: 1 a / 2 3 orcs / 3 b",
    "1 2 orcs\n2 1d4 rats": "1d2: 1 2 orcs / 2 1d4 rats",
    "1. a, b\n2. c; d, e\n3. f, 4": "1d3: 1 a, b / 2 c; d, e / 3 f, 4",
    "1. a\n1. b\n1. c": "1d3: 1 a / 2 b / 3 c",
    "```csv\n1-2,a\n3,b\n```\n": AB,
    "\x1b[32m1-2 a\x1b[0m\n3 b": AB,
    "Loot (d20)\n1-18 a\n19+ b": "1d20: 1..18 a / 19..20 b",
    "1d6-3\n0 or less a\n1 or more b": "1d6-3: -2..0 a / 1..3 b",
    "1d6-3\n-2--1 a\n0–3 b": "1d6-3: -2..-1 a / 0..3 b",
    "01-99 a\n00 b": "1d100: 1..99 a / 100 b",
    "1d6 + 1 Title\n2-7 a": "1d6+1: 2..7 a",
    "d4+d6 Title\n2-10 a": "1d4+1d6: 2..10 a",
    "Roll 2d6kh1\n1-6 a": "2d6kh1: 1..6 a",
    "2d6 Move\n6- a\n7-9 b\n10+ c": "2d6: 2..6 a / 7..9 b / 10..12 c",
    "2d6\n10+: c\n7-9: b\n6-: a": "2d6: 10..12 c / 7..9 b / 2..6 a",
    "2d6,Result\n6-,a\n7+,b": "2d6: 2..6 a / 7..12 b",
    "2d2\n2- a\n3- b\n4- c": "2d2: 2 a / 3 b / 4 c",
    "1-\ta\n2-\tb": "1d2: 1 a / 2 b",
    "1 -1 to hit\n2 +1 to hit": "1d2: 1 -1 to hit / 2 +1 to hit",
    "1 -5 HP\n2 -10 HP": "1d2: 1 -5 HP / 2 -10 HP",
    "1 -2 a\n3 b": AB,
    "1-8 a\n9-0 b": "1d10: 1..8 a / 9..10 b",
    "11-36 a\n41-66 b": "1d66: 11..36 a / 41..66 b",
    "1-36 a\n37-66 b": "1d(66): 1..36 a / 37..66 b",
    "1. Rope 2. Lamp 3. Map 4. Key": KIT,
    "d4 Kit: 1) Rope, 2) Lamp,\n3) Map, 4) Key": KIT,
    "1-2: a 3: b": AB,
    "1 Rope 2 Lamp 3 Map 4 Key": KIT,
    "[5, 10]": "1d2: 1 5 / 2 10",
    "d3 X\n1-2 a\n3 b": AB,
    "1. Gain level 2. Then rest\n2. b": "1d2: 1 Gain level 2. Then rest / 2 b",
    "1. Rats, hundreds of them": "1d1: 1 Rats, hundreds of them",
    '["Rope", "Lamp", "Map", "Key"]': KIT,
    "**d4 Kit**\nRope\nLamp\nMap\nKey": KIT,
    "1 Fog\n2 goblins\n3 Rats": "1d3: 1 Fog / 2 goblins / 3 Rats",
    # HTML
    "<table><tr><th>d3<th>Find<tr><td>1&ndash;2<td><b>a</b><tr><td>3<td>b<script>x</script>": AB,
    "<table><tr><th>Beast<tr><td>a<br>b<tr><td>&lt;name&gt;": "1d2: 1 a\nb / 2 <name>",
    "<table><tr><td>1<td rowspan=2>a<tr><td>2<tr><th>3<td>b": "1d3: 1 a / 2 a / 3 b",
    "<table><tr><td><table><tr><td>1-2<td>a<tr><td>3<td>b</table></table>": AB,
    "<ol><li>Rope<li>Lamp<li>Map<li>Key</ol>": KIT,
    # YAML
    "results:\n- {range: [1, 2], text: a}\n- {range: [3, 3], description: <p>b</p>}": AB,
    "results:\n- text: No\n- text: 1:30\n- text: 010": "1d3: 1 No / 2 1:30 / 3 010",
    "results:\n- &one {text: a, weight: 2}\n- {<<: *one, text: b, weight: 1}": AB,
    # CSV and TSV
    "1-2\ta\n3\tb": AB,
    "1-2,a\n3,b": AB,
    '"d1","Text"\n"1","a\n|-|-|\nb"': "1d1: 1 a\n|-|-|\nb",
    "1,2 orcs\n2,3 rats": "1d2: 1 2 orcs / 2 3 rats",
    'sep=;\n"1,2";a\n3.0;b': AB,
    "1,2;a\n3;b": AB,
    ',,\n,ROLL,RESULT\n,,\n,\'1-2, "a"\n,"=""3""",b,': AB,
    "Result,Roll\na,1-2\nb,3": AB,
    "a\t1-2\nb\t3": AB,
    "Min,Max,Text\n1,2,a\n3,,b": AB,
    "1,2,a\n3,3,b": AB,
    "Text;Weight\na;2\nb;1": AB,
    "Weight,Item\n2,a\n1,b": AB,
    "d3,Trouble\n1-2,a\nd3,Trouble\n3,b": AB,
    "| 1-2 | a |\n| 3 | b |": AB,
    "d4,Name,d4,Name\n1,a,3,c\n2,b,4,d": "1d4: 1 a / 2 b / 3 c / 4 d",
    'd2,Text\n1,"a\n""b"""\n2,42': '1d2: 1 a\n"b" / 2 42',
    '1\t"Halt!" he cries\n2\tb': '1d2: 1 "Halt!" he cries / 2 b',
    # Markdown
    "Roll | Result\n-|-\n1-2 | a\n3 | b": AB,
    "> | `dice: 1d3` | X |\n> |-|-|\n> | **1-2** | *a* |\n> | 3 | [b](b.md) |": AB,
    "| Name |\n|---|\n| a<br>b |\n| <name> \\| &amp; |": "1d2: 1 a\nb / 2 <name> | &",
    "|d1|X|\n|-|-|\n|1|`dice: 1d4` or [[1d6*10]]+2*3|": "1d1: 1 [[1d4]] or [[1d6*10]]+2*3",
    "|d1|X|\n|-|-|\n|1|a&#32;<br> b|": "1d1: 1 a \nb",
    "# Title\n\n1. **a**\n2. b": "1d2: 1 a / 2 b",
    # Roll20
    "!import-table-item --T --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> a<%%-%%>b\n"
    "!IMPORT-TABLE-ITEM --t ---5 gold --2": "1d3: 1 [[1d4]] a--b / 2..3 -5 gold",
    # Foundry
    foundry({"text": "a", "weight": 9}, {"text": "[[/r 1d4]]"}): "1d2: 1 a / 2 [[/r 1d4]]",
    foundry({"name": "a", "description": "<p>b &lt; c</p>\n<p>d</p>"}): "1d1: 1 a: b < c\nd",
    foundry({"text": "x<y and z>2 &copy @UUID[Item.x]{Rope}"}): "1d1: 1 x<y and z>2 &copy Rope",
    foundry({"text": "[[/r 1d6r1]]"}): "1d1: 1 [[1d6ro1]]",
    foundry({"text": "a", "range": ["1", 66.0]}, formula="1d66"): "1d(66): 1..66 a",
    "d4 Kit\n1 Rope\n3 Map\n2 Lamp\n4 Key": "1d4: 1 Rope / 3 Map / 2 Lamp / 4 Key",
    "d4 Kit\n1 Rope\n2 Lamp\n\nd4 Kit\n3 Map\n4 Key": KIT,
    '[{"results": [{"range": [1, 1], "text": "a\nb\x02c"}]}]': "1d1: 1 a\nb c",
}


@pytest.mark.parametrize("content", CLEAN)
def test_read_without_a_warning(content):
    found = preview(content)
    assert (brief(found), found.warnings) == (CLEAN[content], ())


FINDS = "1d4: 1 A brass tube with a 3-foot chain. / 2 A clay owl / 3 A map, with 2 corners burnt."
FROM_A_PDF = (
    "Strange Finds\nd4 Find\n1 A brass tube with a\n3-foot chain.\n2 A clay owl\n"
    "3 A map, with\n2 corners burnt.\n4 A key"
)
WARNED = [
    (FROM_A_PDF, FINDS + " / 4 A key", "joined to the row above: line 4, line 7"),
    (FROM_A_PDF + " with\n5 teeth", FINDS + " / 4 A key with 5 teeth", "line 9"),
    ("1 A box of\n2 keys\n2 Owl\n3 Map", "1d3: 1 A box of 2 keys / 2 Owl / 3 Map", "line 2"),
    ("1 A pit\n10-20 feet deep\n2 Owl", "1d2: 1 A pit 10-20 feet deep / 2 Owl", "line 2"),
    ("1 A\nb\n2 C\n3 D\n4 none", "1d4: 1 A b / 2 C / 3 D / 4 none", "line 2"),
    ("d3 Kit\n1 A\nb\n2 C\n3 Six\n4 legs", "1d3: 1 A b / 2 C / 3 Six 4 legs", "line 6"),
    ("1 Ogre\n4 Imps\n2 Rats", "1d3: 1 1 Ogre / 2 4 Imps / 3 2 Rats", "numbers stay as text"),
    ("1-2 Fog\n3 Sun\n2-3 and wind", "1d3: 1..2 Fog / 3 Sun / 2..3 and wind", "overlap at 2–3"),
    ("1. A\n  1. B\n  2. C\n2. D", "1d2: 1 A 1. B 2. C / 2 D", "line 2, line 3"),
    ("1. Rope 2. Lamp 4. Key", "1d4: 1 Rope / 2 Lamp / 4 Key", "3 is not covered"),
    ("1 cat and 2 rats and 3 bats", "1d1: 1 1 cat and 2 rats and 3 bats", "stay as text"),
    ("Kit: Rope, Lamp, Map, Key", KIT, "one line"),
    ("Kit:\nRope\nLamp\n\nRare:\nMap\nKey", KIT, 'left out: line 5 "Rare:"'),
    ("Foe,Number\nWolf,1d4\nOgre,1", "1d2: 1 Wolf | Number: [[1d4]] / 2 Ogre | Number: 1", "roll"),
    ("Foe,Number\nWolf,2-8\nOgre,1-6", "1d8: 2..8 Wolf / 1..6 Ogre", 'for rolls: "Number"'),
    ("1 Pit\n2 Owl\n47\n3 Map", "1d3: 1 Pit / 2 Owl 47 / 3 Map", "line 3"),
    ("Odds and ends\nd4 Item\nRope\nLamp\nMap\nKey", KIT, "taken for the title"),
    ("Rope, Lamp, Map, Key", KIT, "one line"),
    ("['Rope', 'Lamp', 'Map', 'Key']", KIT, "one line"),
    ("Pack well.\n**d4 Kit**\nRope\nLamp\nMap\nKey", KIT, 'left out: line 1 "Pack well."'),
    ("# Kit\nRope\nLamp\n## Rare\nMap\nKey", KIT, 'left out: line 4 "Rare"'),
    ("1 Orc\n2 Elf\n5 rats\n6 Imp", "1d6: 1 Orc / 2 Elf / 5 rats / 6 Imp", "3–4 are not covered"),
    ("d1,Foe,Dice,Note\n1,Orc,2,x", "1d1: 1 Orc | Dice: 2 | x", "joined"),
    ("d4 Kit\nRope; Lamp; Map; and Key", KIT, "one line"),
    ("Rope (50, hemp), 1,000 gp", "1d2: 1 Rope (50, hemp) / 2 1,000 gp", "one line"),
    ("| Beast |\n| Wolf |", "1d2: 1 Beast / 2 Wolf", 'may be a heading: line 1 "Beast"'),
    ("Beast\tLair\nWolf\tDen", "1d2: 1 Beast | Lair / 2 Wolf | Den", "may be a heading"),
    ("Foe,Number\nWolf,2\nOgre,1", "1d2: 1 Wolf | Number: 2 / 2 Ogre | Number: 1", "joined"),
    ("Name,Level\nWolf,1\nOgre,2", "1d2: 1 Wolf / 2 Ogre", 'taken for rolls: "Level"'),
    ("Number,Foe\n2,Wolf\n1,Ogre", "1d2: 2 Wolf / 1 Ogre", 'taken for rolls: "Number"'),
    (
        "d100,CP,SP,GP\n01–30,5d6,–,–\n31–99,–,12,2d6 x 10\n00,–,–,–",
        "1d100: 1..30 CP: [[5d6]] / 31..99 SP: 12 | GP: [[2d6*10]] / 100 –",
        'dice will be rolled: "CP", "GP"',
    ),
    ("d1,Weapon,Damage\n1,Axe,1d8", "1d1: 1 Axe | Damage: 1d8", "joined"),
    ("<p>By me</p><table><tr><td>1-2<td>a<tr><td>3<td>b</table>", AB, 'line 1 "By me"'),
    (foundry({"text": "a @UUID[Actor.x1Yz0aB9cD8eF7gH]"}), "1d1: 1 a (actor)", "without words"),
    ("1-2Fog\n3Rats", "1d2: 1 1-2Fog / 2 3Rats", "numbers stay as text"),
    ("|dice: 1d10|X|\n|-|-|\n|0-9|a|", "1d10: 0..9 a", "10 is not covered"),
    ("1 a\n2 -3 b", "1d3: 1 a / 2..3 b", 'read as a range: line 2 "2 -3"'),
    (
        "Number,Foe,d3\n2,a,1-2\n4,b,3",
        "1d3: 1..2 Number: 2 | a / 3 Number: 4 | b",
        '"Number", "Foe"',
    ),
    ("Text,Weight\na,2\nc,0\nb,1", AB, 'weight of 0 were left out: row 3 "c"'),
    ("Text,Chance\na,20%\nb,30%", "1d50: 1..20 a / 21..50 b", "add up to 50%"),
    ("Result\na\nb", "1d2: 1 a / 2 b", 'header: line 1 "Result"'),
    ("Name,Colour\na,red\nb,blue", "1d2: 1 a | red / 2 b | blue", '"Name", "Colour"'),
    ("Loot (d3),\nRoll,Text\n1-2,a\n3,b", AB, "The dice, 1d3, were taken from a line above"),
    ("1,3 a\n2,4 b", "1d4: 1 a / 3 a / 2 b / 4 b", "repeated for each"),
    ("// mine\n" + foundry({"text": "a"}), "1d1: 1 a", 'line 1 "// mine"'),
    ("2-6 a\n7-12 b", "2d6: 2..6 a / 7..12 b", "2d6 was chosen"),
    ("0 a\n1 b", "1d2-1: 0 a / 1 b", "1d2-1 was chosen"),
    ("d100\n00-49 a\n50-99 b", "1d100-1: 0..49 a / 50..99 b", "from 0 to 99"),
    ("1-2 a\n2-3 b", "1d3: 1..2 a / 2..3 b", "overlap at 2"),
    ("d2\n1-2 a\n3+ b", "1d2: 1..2 a / 3 b", "cannot give 3"),
    ("1-2 a\n3+ b", AB, "closed at its own number"),
    ("1. a\n10 feet off\n2. b", "1d2: 1 a 10 feet off / 2 b", "joined to the row above: line 2"),
    ("1-2 a\n3 b\n\nFrom a zine", AB, 'line 4 "From a zine"'),
    ("Title\n\na\nb", "1d2: 1 a / 2 b", 'title: line 1 "Title"'),
    ("3 orcs\na troll\n12 rats", "1d3: 1 3 orcs / 2 a troll / 3 12 rats", "numbers stay as text"),
    ("1 a 3 c\n2 b 4 d", "1d2: 1 a 3 c / 2 b 4 d", "Row 3 may stand inside line 1"),
    ("1. a\n2.\n3. b", "1d3: 1 a / 3 b", "without text were left out: line 2"),
    ("1. RÃ©szeg", "1d1: 1 RÃ©szeg", "wrong encoding"),
    ("Roll,Text\n1-2,a\n3,b, c", "1d3: 1..2 a / 3 b, c", "past the last column"),
    ("Roll,Name,Cost\n1,a,5\n2,b,9", "1d2: 1 a | Cost: 5 / 2 b | Cost: 9", '"Name", "Cost"'),
    ("Foo;Bar\n1-2;a\n3;b", AB, 'header: row 1 "Foo Bar"'),
    ("Title\nBy me\nRoll,Text\n1-2,a\n3,b\nThe end", AB, 'row 2 "By me", row 6 "The end"'),
    ("|d1|X|\n|-|-|\n|1|a|b|", "1d1: 1 a | b", "joined"),
    ("|Str|Dex|\n|-|-|\n|9|9|\n\n|d1|X|\n|-|-|\n|1|a|", "1d1: 1 a", "left out"),
    ("hello\n!import-table-item --T --a --1 --", "1d1: 1 a", 'line 1 "hello"'),
    (foundry({"text": "[[/r 1d4+@mod]]"}), "1d1: 1 [[/r 1d4+@mod]]", "stay as text"),
    (foundry({"type": 2, "text": "Rope"}), "1d1: 1 Rope", "keep only their text"),
    (foundry({"text": "a", "drawn": True}), "1d1: 1 a", "marked as drawn"),
]


@pytest.mark.parametrize(("content", "rows", "warning"), WARNED)
def test_read_with_a_warning_that_importing_repeats(content, rows, warning):
    found = preview(content)
    assert brief(found) == rows and warning in " ".join(found.warnings)
    saved = Sandbox().call("importTable", {"table": "T", "content": content})
    assert saved.warnings == found.warnings


DATES = ["2-Jan", "Jan-02", "02.jan", "2-maj", "febr.01", "1/2/2024", "2024-01-02", "1/2", "45293"]
REFUSED = [
    (sample("dates.csv"), 'row 2: "2-Jan" is a date'),
    *((f"{date};a\n3;b\n4;c", f'row 1: "{date}" is a date') for date in DATES),
    ("2-Jan a\n3 b\n4 c", 'line 1: "2-Jan" is a date'),
    ("Roll,Text\n1,a\nl-2,b\n3,c", 'row 3: "l-2" is not a range'),
    ("Roll,Text\n1,a\n,b\n3,c", 'row 3: "b" has no range'),
    ("01 50|a\n51-95|b\n96-00|c", 'row 1: "01 50" is not a range'),
    ("Here it is:\n" + foundry({"text": "a"}), "not valid JSON"),
    ("Roll,Text\n5-3,a", "runs backwards"),
    ('Roll,Text\n1,"a\n2,b', "quotation mark left open"),
    ("a,2\nb,1\nc,2", "rolls, weights or text"),
    ("Text,Weight\na,0.5\nb,1", 'weight "0.5"'),
    ("!import-table-item --A --a --b --1", 'weight "b"'),
    ("|dice: 1d|A|\n|-|-|\n|1|a|", "cannot be rolled"),
    ('{"name": "Ylva"}', "not a Foundry RollTable"),
    ('{"results": [', "line 1, column 14"),
    (foundry({"text": "a"}, {"text": "b", "range": None}), 'row 2: The "range"'),
    (foundry({"text": "a", "range": [1.5, 2]}), "not a whole number"),
    ("1. " + "a" * 4_001, "line 1: A row's text has at most 4,000"),
    ("# T\n" + "*a" * 50_001, "50,000 marks"),
    ("# T\n*" + "!" * 50_000, "50,000 marks"),
    (foundry({"text": "<b>" * 50_001}), "50,000 marks"),
    ("!import-table-item --T --" + "<b>" * 50_001, "50,000 marks"),
    ("1,a\n" * 11_001, "its file 11,000"),
    ("|a|b|\n|-|-|\n" + "|1|a|\n" * 10_999, "its file 11,000"),
    ("!import-table-item --T --a\n" * 11_001, "its file 11,000"),
    (json.dumps({"results": [{}] * 11_001}), "its file 11,000"),
    ("a\n" * 30_001, "30,000 lines"),
    (("1" + ",a" * 50 + "\n") * 3_000, "150,000 cells"),
    (foundry(*({"text": f"[[{n}]]"} for n in range(1_001))), "1,000 different"),
    ("".join(f"[[{n:0100}]]\n" for n in range(301)), "30,000 characters"),
    ("a\n" * 10_001, "10,000 rows"),
    ("<html><p>Fog</p></html>", "no table"),
    ("<table><tr><td>" + "<b>" * 3_000, "nested too deeply"),
    ("<table><tr>" + "<td>a" * 102, "100 columns"),
    ("name: Loot\nrows:\n  - Rope", "not a Foundry RollTable"),
    ("results:\n  - text: a: b", "not valid YAML, at line 2"),
    ("results:\n  - text: *a", "no anchor"),
    ("results:\n  - text: " + "[" * 99, "nested too deeply"),
    ("a: &a " + "x" * 999 + "\nresults:\n" + "- text: *a\n" * 101, "aliases repeat"),
    ("".join(f"!import-table-item --T{n} --a\n" for n in range(201)), "200 tables"),
    ("1\0.\0 \0a\0", "UTF-16"),
    (" \n", "no rows"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=lambda text: text[:30])
def test_refused(content, cause):
    with pytest.raises(Refusal) as caught:
        preview(content)
    assert cause in caught.value.message


def test_a_table_from_a_pdf_is_named_by_its_title():
    assert preview(FROM_A_PDF).name == "Strange Finds"


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("[[/damage 2d6 fire]]", "[[2d6]] fire damage"),
        ("[[/damage formula=1d4 type=cold average=true]] damage", "[[1d4]] cold damage"),
        ("[[/damage 1d6 + 2 acid & 1d4 fire]]", "[[1d6+2]] acid and [[1d4]] fire damage"),
        ("[[/heal 2d4]]", "[[2d4]] healing"),
        ("[[/save ability=dex dc=12]]", "DC 12 Dexterity saving throw"),
        ("a [[/check wis prc 15]] check", "a DC 15 Wisdom Perception check"),
        ("[[/save con 10]]{Hold your breath}", "Hold your breath"),
        ("&amp;Reference[Prone] or &Reference[condition=blinded apply=false]", "Prone or blinded"),
        ("[[/r 1d2]]{any die}", "any die ([[/r 1d2]])"),
        ("@Check[reflex|dc:20] or @Damage[2d6[fire]]", "DC 20 Reflex check or [[2d6]] fire damage"),
        ("@Item[Rope], @Compendium[world.gear.Long Sword]", "Rope, Long Sword"),
    ],
)
def test_foundry_markup_becomes_words(markup, words):
    found = preview(foundry({"text": markup}))
    assert (found.rows[0].text, found.warnings) == (words, ())


def test_a_markdown_table_is_named_by_its_nearest_heading():
    assert preview("tags: x\n# Notes\n## Loot\nText\n|d1|X|\n|-|-|\n|1|a|").name == "Loot"


def test_dice_above_a_table_are_not_its_name():
    found = preview("dice: 1d4\n\n|Roll|X|\n|-|-|\n|1-4|a|")
    assert (found.name, found.formula) == (None, "1d4")


@pytest.mark.parametrize("format", EXPORTS)
def test_what_an_export_escapes_is_not_counted_as_markup(format):
    text = "<*|\n" * 999 + "&"
    assert preview(exported(format, rows=[{"text": text}] * 60)).rows[-1].text == text


def test_a_format_or_formula_that_is_given_decides():
    assert brief(preview("1,a\n2,b", format="TEXT", formula="d4")) == "1d4: 1 a / 2 b"
    assert brief(preview('Text\n"a, b"\nc', format="CSV")) == "1d2: 1 a, b / 2 c"


@pytest.mark.parametrize(
    "link",
    [
        {"type": 1, "documentCollection": "RollTable", "text": "Cargo"},
        {"type": "document", "documentUuid": "Compendium.a.b.RollTable.c", "name": "Cargo"},
    ],
)
def test_a_foundry_row_can_roll_another_table(link):
    (row,) = preview(foundry(link)).rows
    assert (row.text, row.table) == ("", "Cargo")


def exported(format, **table):
    sandbox = Sandbox()
    sandbox.call("saveTable", {"table": "T", **table})
    return sandbox.call("exportTable", {"table": "T", "format": format}).content


def test_no_cell_starts_a_spreadsheet_formula_or_reads_as_a_date():
    rows = [{"text": start + "SUM(1)", "weight": 2} for start in "=+-@\t"]
    cells = list(csv.reader(io.StringIO(exported("CSV", rows=rows, formula="1d10-3"))))
    assert cells[2:4] == [["−2–−1", "'=SUM(1)"], ["0–1", "'+SUM(1)"]]
    assert not any(cell[0] in "=+-@\t\r" for row in cells for cell in row)


@pytest.mark.parametrize("format", ["FOUNDRY", "ROLL20", "MARKDOWN"])
def test_html_is_escaped(format):
    content = exported(format, rows=[{"text": "<script>&"}], purpose="<script>")
    assert "&lt;script&gt;&amp;" in content and "<script" not in content


def test_other_tools_get_the_true_odds():
    rows = [{"low": 2, "high": 6, "text": "a"}, {"low": 7, "high": 12, "text": "b"}]
    content = exported("ROLL20", rows=rows)  # 15 and 21 of 36
    assert "--a --5 --" in content and "--b --7 --" in content
    digits = exported("FOUNDRY", rows=[{"text": "a", "weight": 36}], formula="d66")
    assert json.loads(digits)["formula"] == "(1d6*10+1d6)"


def test_foundry_gets_its_own_spelling_and_what_it_then_changes_counts():
    rows = [{"low": 0, "high": 3, "text": "[[2d6!]] [[d66]] [[/r 2T6]] [[5d6>=5]]"}]
    table = json.loads(exported("FOUNDRY", rows=rows, formula="1d6/2"))
    assert table["formula"] == "floor(1d6/2)"
    assert table["results"][0]["text"] == "[[2d6x]] [[(1d6*10+1d6)]] [[/r 2d6]] [[5d6cs&gt;=5]]"
    table["formula"], table["results"][0]["text"] = "1d4-1", "Rats"
    assert brief(preview(json.dumps(table))) == "1d4-1: 0..3 Rats"


def test_dice_that_foundry_cannot_write_are_named():
    sandbox = Sandbox()
    sandbox.call("saveTable", {"table": "T", "rows": [{"text": "[[3d6!!kh1]]"}]})
    (warning,) = sandbox.call("exportTable", {"table": "T", "format": "FOUNDRY"}).warnings
    assert "no way to write" in warning and "3d6!!kh1" in warning


PIECES = [
    *"a1 \n\t\"',;|\\<>&*_`[]#=+-@{}%^~$!.:é",
    "--",
    "\xa0",
    "[[1d66]]",
    "[[/r 1d4]]",
    "2-Jan",
]
PIECES += [
    "<b>",
    "&lt;",
    "<%%91%%>",
    "\n|-|-|\n",
    "\n!import-table --x",
    "@UUID[a]{b}",
    "d6",
    "Roll",
]
PIECES += [
    "`dice: 1d4`",
    "Table:",
    "Purpose:",
    "sep=;",
    "[a](b)",
    "[[2d6!]]",
    "{a}",
    "<table><tr>",
    "\nresults:\ntext: ",
    "1-2",
    "\ufeff",
]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)
ROW = st.builds(
    lambda low, extra, held: {"low": low, "high": low + extra, **held},
    st.integers(-2, 12),
    st.sampled_from([0, 1, 60]),
    st.fixed_dictionaries({"text": TEXT})
    | st.sampled_from([{"splitDay": True}, {"table": "a|b"}, {"text": "a", "table": "-1"}]),
)
TABLE = st.fixed_dictionaries(
    {
        "table": TEXT,
        "rows": st.lists(ROW, min_size=1, max_size=4),
        "formula": st.sampled_from([None, "1d10", "2d6", "d66", "1d6!", "-1d4+5", "1d20[a]#b"]),
        "purpose": st.none() | TEXT,
        "replacement": st.booleans(),
    }
)


@settings(max_examples=150)
@given(TABLE)
def test_an_export_imports_again_unchanged(table):
    sandbox, named = Sandbox(), {"table": table["table"]}
    try:
        sandbox.call("saveTable", table)
    except Refusal:
        return
    before = sandbox.call("getTable", named)
    for format in EXPORTS:
        content = sandbox.call("exportTable", {**named, "format": format}).content
        sandbox.call("importTable", {**named, "content": content})
        assert sandbox.call("getTable", named) == before, content


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*PIECES, "\n1", "\n2", "\n", "00", "Weight", "Min"])).map("".join),
    st.sampled_from([None, "TEXT", "YAML", "HTML", *EXPORTS]),
)
def test_any_text_gives_rows_or_a_refusal(content, format):
    with suppress(Refusal):
        assert preview(content, format=format).rows
