"""The npm package and the OpenAPI document, as a TypeScript user meets them."""

import json
import re
import shutil
import subprocess

from rulekeeper import __version__
from tests.support.node import TOOLS, tool
from tests.support.processes import ROOT

STRICT = ["--strict", "--target", "es2022", "--module", "nodenext"]


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compiled_and_played(name, folder, url, *flags):
    shutil.copy(TOOLS / f"{name}.ts", folder)
    run(tool("tsc"), *STRICT, *flags, f"{name}.ts", cwd=folder)
    play = f'console.log(JSON.stringify(await (await import("./{name}.js")).play("{url}")))'
    return json.loads(run("node", "--input-type=module", "-e", play, cwd=folder))


def test_the_package_packs_and_its_types_hold(server, tmp_path):
    for part in ("sdk/js", "service/rulekeeper/web"):
        shutil.copytree(ROOT / part, tmp_path / part)
    run("npm", "pack", "--pack-destination", tmp_path, cwd=tmp_path / "sdk/js")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    run(
        "npm",
        "install",
        "--offline",
        "--no-audit",
        f"./rulekeeper-client-{__version__}.tgz",
        cwd=tmp_path,
    )
    installed = tmp_path / "node_modules/rulekeeper-client"
    source = (ROOT / "service/rulekeeper/web/client.js").read_text("utf-8")
    assert (installed / "client.js").read_text("utf-8") == source
    exported = r"(?m)^export (?:async )?(?:class|function) (\w+)"
    declared = re.findall(exported, (installed / "client.d.ts").read_text("utf-8"))
    assert sorted(declared) == sorted(re.findall(exported, source))
    played = compiled_and_played("user", tmp_path, server.url)
    assert played == [12 + 3, ["Ylva"], "NOTHING_TO_UNDO", "checked", 1]


def test_a_client_from_the_openapi_document_compiles(server, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(TOOLS / "node_modules")
    run(
        tool("openapi-typescript"), ROOT / "openapi/openapi.json", "-o", "schema.d.ts", cwd=tmp_path
    )
    played = compiled_and_played("openapi-user", tmp_path, server.url, "--skipLibCheck")
    assert played == [2, "BAD_INPUT"]
