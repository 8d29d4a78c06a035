"""`rulekeeper table`."""

import json
from pathlib import Path

from tests.support.processes import cli

SAMPLES = Path(__file__).parents[1] / "data/tables"
HARBOUR = (SAMPLES / "harbour.txt").read_text("utf-8")


def test_preview():
    shown = cli("table", "preview", SAMPLES / "one-face-too-many.json")
    assert shown.stdout.split("\n")[:2] == ["Cargo (1d4)", "      1  Tar"]
    assert "4 is not covered" in shown.stderr
    refused = cli("table", "preview", SAMPLES / "dates.csv")
    assert refused.returncode == 1 and "row 2" in refused.stderr


def test_a_guessed_code_page_is_named(tmp_path):
    path = tmp_path / "guards.txt"
    path.write_bytes("1 Sűrű köd\n2 Részeg őrök".encode("cp1250"))
    shown = cli("table", "preview", path)
    assert "Részeg őrök" in shown.stdout and "read as cp1250" in shown.stderr


def test_one_or_all_tables_of_a_workbook_are_imported(tmp_path, game, server):
    url, path = f"{server.url}/v1/campaigns/{game.id}", tmp_path / "town.txt"
    book = SAMPLES / "libreoffice/inn.ods"
    one = cli("table", "import", book, url, "--token", game.token, "--pick", "2")
    assert one.stdout == "Saved Keeper: 2 rows on 1d2.\n"
    path.write_text("1. a\n2. b\n\nd3 Keeper\n1-2 c\n3 d")
    every = cli("table", "import", path, url, "--token", game.token, "--all")
    assert every.stdout == "Saved town 1: 2 rows on 1d2.\nReplaced Keeper: 2 rows on 1d3.\n"


def test_convert_import_and_export(tmp_path, game, server):
    path, url = tmp_path / "out.csv", f"{server.url}/v1/campaigns/{game.id}"
    assert cli("table", "convert", "-", "-o", path, stdin=HARBOUR).returncode == 0
    assert path.read_bytes().startswith(b'\xef\xbb\xbf"Table: Harbour trouble"\r\n')
    saved = cli("table", "import", path, url, "--token", game.token)
    assert saved.stdout == "Saved Harbour trouble: 4 rows on 1d6.\n"
    asked = ("table", "export", "harbour trouble", url, "--to", "foundry")
    results = json.loads(cli(*asked, RULEKEEPER_TOKEN=game.token).stdout)["results"]
    assert (results[2]["range"], results[2]["text"]) == ([4, 5], "Részeg révkalauz")
