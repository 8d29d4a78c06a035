"""The public names that no schema holds: of /client.js, the command line, settings and errors."""

import inspect
import json
import re
import subprocess

from rulekeeper.cli import app
from rulekeeper.core.errors import STATUS
from rulekeeper.settings import Settings

CLIENT_NAMES = """
const source = await (await import("node:fs/promises")).readFile(process.argv[1], "utf8");
const module = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const members = (label, object) =>
  [object, Object.getPrototypeOf(object)]
    .flatMap(Object.getOwnPropertyNames)
    .map((name) => `${label}.${name}`);
const client = new module.Rulekeeper("http://127.0.0.1");
const error = new module.RulekeeperError({});
const [campaign, fault] = [client.campaign("id", "token"), new module.Fault(0, "")];
const objects = Object.entries({ client, campaign, error, fault });
const inside = objects.flatMap((pair) => members(...pair));
console.log(JSON.stringify([...Object.keys(module), ...inside]));
"""


def _client(checkout):
    script = checkout / "service/rulekeeper/web/client.js"
    return json.loads(
        subprocess.check_output(["node", "--input-type=module", "-e", CLIENT_NAMES, script])
    )


def _flags(command, path):
    if inspect.isfunction(command.default_command):
        for argument in command.assemble_argument_collection():
            yield from (f"{path} {name}" for name in argument.names)
    for name in command:
        if not name.startswith("-"):
            yield f"{path} {name}"
            yield from _flags(command[name], f"{path} {name}")


def _matches(pattern, paths):
    return {found for path in paths for found in re.findall(pattern, path.read_text("utf-8"))}


def names(checkout):
    """Lists that a later release may add to, but never take from."""
    sources = (checkout / "service").rglob("*.py")
    pages = [checkout / "README.md", *(checkout / "docs").rglob("*.md")]
    return {
        "client": sorted(_client(checkout)),
        "flags": sorted(_flags(app, "rulekeeper")),
        "settings": sorted(Settings.model_fields),
        "statuses": sorted(f"{code} {status}" for code, status in STATUS.items()),
        "codes": sorted(_matches(r'(?:Refusal|_short)\(\s*"([A-Z_]+)"', sources)),
        "imports": sorted(_matches(r"(?m)^from rulekeeper[\w.]* import [\w, ]+$", pages)),
    }
