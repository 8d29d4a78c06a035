"""schemathesis, seeded, against both faces of a real server. `--long-fuzz` makes it thorough."""

import json
import re
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from rulekeeper.audit import verify
from rulekeeper.procedures import catalog
from tests.support.faces import Game, Refused, RestFace
from tests.support.processes import ROOT, Server, clean_environment

CONFIG = """
seed = 1
hooks = "{hooks}"
suppress-health-check = ["all"]
headers = {{ Authorization = "Bearer {token}" }}
parameters = {{ "path.id" = "{campaign}" }}
generation = {{ max-examples = {examples}, database = "none" }}
# Some valid data must be refused for reasons that no schema can state; the hooks check which.
checks.positive_data_acceptance.expected-statuses = ["2xx", 401, 403, 404, 409, 413, 422]
checks.negative_data_rejection.expected-statuses = [400, 401, 403, 404, 405, 409, 413, 422]

"""
# Deleting the campaign under test, or revoking its token, would blunt every later case.
SPARED = """
[[operations]]
include-operation-id = "{name}"
parameters = {{ "path.id" = "{game.id}" }}
headers = {{ Authorization = "Bearer {game.token}" }}
"""


@pytest.fixture
def fuzz(tmp_path):
    def run(schema, examples, *flags):
        hooks = ROOT / "tests/fuzz/schemathesis_hooks.py"
        fields = {"campaign": game.id, "token": game.token, "examples": examples, "hooks": hooks}
        config = CONFIG.format(**fields)
        for name in ("deleteCampaign", "revokeToken"):
            config += SPARED.format(name=name, game=Game(face))
        (tmp_path / "schemathesis.toml").write_text(config)
        command = [sys.executable, "-m", "schemathesis.cli", "run", server.url + schema, *flags]
        environment = clean_environment(FUZZED_CAMPAIGN=game.id, PYTHONHASHSEED="0")
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, re.sub(r"(.{400}).+", r"\1", done.stdout + done.stderr)
        assert "traceback" not in server.log
        log = game.export()
        verify(log)
        return {json.loads(line)["header"]["procedure"] for line in log[furnished:]}

    with Server(tmp_path, "--no-access-log") as server, closing(RestFace(server.url)) as face:
        game = Game(face, seed="fuzz")
        for entry in catalog.PROCEDURES.values():
            with suppress(Refused):
                game.call(entry.name, entry.example)
        furnished = len(game.export())
        yield run


@pytest.fixture
def long(request):
    return request.config.getoption("--long-fuzz")


@pytest.mark.timeout(1_800)
def test_openapi(fuzz, long):
    flags = ["--checks", "all", "--exclude-operation-id", "followEvents"]  # That one never ends.
    quick = ["--phases", "fuzzing"]
    assert len(fuzz("/openapi.json", 20 if long else 2, *flags, *([] if long else quick))) >= 10


@pytest.mark.timeout(1_800)
def test_graphql(fuzz, long):
    assert (
        len(fuzz("/graphql", 20 if long else 2, "--checks", "graphql_errors_are_the_callers")) >= 10
    )
