"""The Node programs that `scripts/test` installs from tests/js/package.json."""

from tests.support.processes import ROOT

TOOLS = ROOT / "tests/js"


def tool(name):
    path = TOOLS / "node_modules/.bin" / name
    assert path.exists(), "Run scripts/test, or `npm ci` in tests/js."
    return path
