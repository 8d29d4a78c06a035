"""Runs the examples in the README and the manual against a real server."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulekeeper_sdk import Rulekeeper
from tests.support.cases import check
from tests.support.processes import ROOT, Server, clean_environment

PAGES = sorted([ROOT / "README.md", ROOT / "sdk/README.md", *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
RUN = {"python", "sh", "graphql"}
"""A `json` block right after one of these holds its answer. `console` blocks are not run here."""
RUN_ELSEWHERE = {"architecture.md"}


def blocks_in(page):
    return BLOCK.findall(page.read_text("utf-8"))


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The manual backs up a whole store, so it gets one without the other tests' campaigns."""
    with Server(tmp_path_factory.mktemp("manual")) as running:
        yield running
        assert "traceback" not in running.log.lower()


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if p.name not in RUN_ELSEWHERE and RUN & dict(blocks_in(p)).keys()],
    ids=name_of,
)
def test_examples(page, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/data/tables/harbour.csv", tmp_path)
    with Rulekeeper(server.url) as client:
        game = client.create_campaign("The manual", seed="docs")
        names, answer = {"client": client, "game": game}, None
        shell = {"URL": server.url, "STORE": server.store}
        shell["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        for language, source in blocks_in(page):
            source = source.replace("http://127.0.0.1:8000", server.url)
            if language == "json" and answer is not None:
                check(json.loads(answer), json.loads(source))
            answer = None
            if language == "python":
                exec(compile(source, name_of(page), "exec"), names)
            elif language == "sh":
                shell |= {"CAMPAIGN": names["game"].id, "TOKEN": names["game"].token}
                command = ["bash", "-euo", "pipefail", "-c", source]
                answer = subprocess.check_output(command, env=clean_environment(**shell))
            elif language == "graphql":
                answer = json.dumps({"data": names["game"].graphql(source)})


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    plain = (re.sub(r"\]\(.*?\)", "", heading) for heading in headings)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in plain}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_in(target), link
