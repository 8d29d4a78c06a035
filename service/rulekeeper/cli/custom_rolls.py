"""`rulekeeper load`: put custom rolls and their counters from files into a campaign."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from rulekeeper.cli.failure import Failure
from rulekeeper.cli.remote import Remote, TokenFlag
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input
from rulekeeper.core.parsing import parse, read_json
from rulekeeper.rules.custom.counters import (
    SetCounterInput,
    check_bounds,
    check_within,
    counter_key,
)
from rulekeeper.rules.custom.saving import SaveCustomRollInput, check_definition


class CounterFile(Input):
    """The counters that some rolls need."""

    counters: tuple[SetCounterInput, ...] = ()
    character_counters: tuple[SetCounterInput, ...] = ()
    """Each character that the command names gets these."""


def load(
    url: Annotated[str, Parameter(help="Such as http://127.0.0.1:8000/v1/campaigns/ID.")],
    /,
    *files: Annotated[Path, Parameter(help="JSON files, or folders of them.")],
    token: TokenFlag = None,
    character: Annotated[
        list[str] | None,
        Parameter(negative=(), help="Gets the files' character counters. Repeat it for several."),
    ] = None,
) -> None:
    """Save custom rolls in a campaign, and make the counters that it lacks. Needs a GM's token."""
    remote = Remote(url, token)
    paths = [
        p for file in files for p in (sorted(file.glob("*.json")) if file.is_dir() else [file])
    ]
    if not paths:
        raise Failure("Give at least one JSON file, or a folder that holds one.")
    # Every file is checked before anything is sent, so that a mistake leaves nothing half loaded.
    calls = [call for path in paths for call in _read(path, character or ())]
    present = {counter_key(c["counter"], c["character"]).text for c in remote.items("counters")}
    for call in calls:
        if isinstance(call, SaveCustomRollInput):
            print(remote.call("saveCustomRoll", call.wire())["text"])
        elif counter_key(call.counter, call.character).text not in present:
            print(remote.call("setCounter", call.wire())["text"])


def _read(path: Path, characters: Sequence[str]) -> Iterator[SaveCustomRollInput | SetCounterInput]:
    try:
        content = read_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), "file")
        if isinstance(content, dict) and content.keys() & {"counters", "characterCounters"}:
            yield from _counters(parse(CounterFile, content), characters)
        else:
            definition = parse(SaveCustomRollInput, content, "input")
            check_definition(definition.as_roll())
            yield definition
    except Refusal as refusal:
        raise Failure(f"{path}: {refusal.message}") from None


def _counters(file: CounterFile, characters: Sequence[str]) -> Iterator[SetCounterInput]:
    for each in (*file.counters, *file.character_counters):
        check_bounds(each.min, each.max, each.counter)
        check_within(each.counter, each.value, each.min, each.max, each.counter)
    yield from file.counters
    for name in characters:
        for each in file.character_counters:
            yield parse(SetCounterInput, {**each.wire(), "character": name})
