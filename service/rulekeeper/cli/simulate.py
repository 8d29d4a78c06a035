"""`rulekeeper simulate`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import orjson
from cyclopts import Parameter, validators
from rich.console import Console
from rich.progress import Progress

from rulekeeper.cli.failure import Failure
from rulekeeper.cli.remote import TokenFlag
from rulekeeper.cli.verify import log_lines
from rulekeeper.core.languages import Language
from rulekeeper.core.model import Json
from rulekeeper.local import LocalCampaign, Reply
from rulekeeper.simulation.realms import RealmOddsResult
from rulekeeper.simulation.scene_odds import SceneOddsResult

Pairs = Annotated[list[str] | None, Parameter(negative=())]


def simulate(
    log: Annotated[str, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    scene: str | None = None,
    realm: str | None = None,
    seasons: int | None = None,
    runs: int = 1_000,
    seed: str | None = None,
    trait: Pairs = None,
    weapon: Pairs = None,
    die: Pairs = None,
    until: int | None = None,
    token: TokenFlag = None,
    language: Language | None = None,
    workers: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    json: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Estimate how a scene will end, or what becomes of a realm, by playing it many times.

    Parameters
    ----------
    log
        An exported log, - for standard input, or a URL such as http://host/v1/campaigns/ID.
    scene
        The scene to play. It can be left out if only one is running.
    realm
        The realm to play, in place of a scene.
    seasons
        How far to play the realm.
    runs
        How often to play it.
    seed
        The same seed gives the same answer, here and on a server.
    trait
        What a hero rolls, such as Ylva=Repair. Repeat the flag for more.
    weapon
        What a hero attacks with, such as Ylva=Bow.
    die
        What a participant rolls for whom the scene has no die, such as Orc=8.
    until
        The record to start from, in place of the last.
    token
        A token of the campaign, when the log is a URL. If anything is hidden, the GM's.
    language
        Of the summary. By default it is the campaign's.
    workers
        How many processes to use. By default there is one for each core.
    json
        Print the whole result as JSON.
    """
    choices = _choices(trait=trait, weapon=weapon, die=die)
    if (realm is None) != (seasons is None):
        raise Failure("Give --realm and --seasons together.")
    if realm and (scene or choices):
        raise Failure("With --realm, leave out --scene, --trait, --weapon and --die.")
    campaign = _campaign(log, token, until, language)
    reply: Reply[Any]
    with _progress_bar(runs) as progress:
        how: Json = {"runs": runs, "seed": seed, "progress": progress}
        how["workers"] = workers or os.cpu_count() or 1
        if realm is not None and seasons is not None:
            reply = campaign.realm_odds(realm=realm, seasons=seasons, **how)
        else:
            reply = campaign.scene_odds(
                scene=scene or _only_scene(campaign), choices=choices, **how
            )
    if json:
        print(orjson.dumps(reply.result.wire(), option=orjson.OPT_INDENT_2).decode())
    else:
        print(reply.text, "", *_aligned(list(_rows(reply.result))), sep="\n")


def _choices(**flags: list[str] | None) -> list[Any]:
    chosen: dict[str, Json] = {}
    for field, pairs in flags.items():
        for pair in pairs or ():
            name, _, value = (part.strip() for part in pair.rpartition("="))
            if not (name and value):
                raise Failure(f'Write --{field} as NAME={field.upper()}, not as "{pair}".')
            sides = value.lower().removeprefix("d")
            is_die = field == "die" and sides.isdecimal()
            chosen.setdefault(name, {"name": name})[field] = int(sides) if is_die else value
    return list(chosen.values())


def _campaign(
    log: str, token: str | None, until: int | None, language: str | None
) -> LocalCampaign:
    heads: list[Json] = []
    with log_lines(log, token, heads) as lines:
        last = heads[0]["seq"] if heads and until is None else until
        return LocalCampaign.from_log(lines, last, language=language)


def _only_scene(campaign: LocalCampaign) -> str:
    running = [scene.name for scene in campaign.scenes(status="RUNNING")]
    if not running:
        raise Failure("No scene is running. --until goes back to a record at which one was.")
    if len(running) > 1:
        raise Failure(f"Choose one with --scene: {', '.join(running)}.")
    return running[0]


@contextmanager
def _progress_bar(runs: int) -> Iterator[Any]:
    """It has no thread to redraw it, since the workers are forked while it shows."""
    console = Console(stderr=True)
    quiet = not console.is_terminal
    with Progress(console=console, auto_refresh=False, transient=True, disable=quiet) as bar:
        task = bar.add_task("Playing", total=runs)
        yield lambda played: bar.update(task, completed=played, refresh=True)


def _rows(odds: SceneOddsResult | RealmOddsResult) -> Iterator[tuple[str, ...]]:
    if isinstance(odds, SceneOddsResult):
        yield "Participant", "Side", "Falls", "Wounds", "Bennies spent"
        for one in odds.participants:
            means = f"{one.wounds:.2f}", f"{one.bennies_spent:.2f}"
            yield one.name, one.side or "", one.falls.in_words(), *means
    else:
        yield "City", "Size now", "Mean size", "In ruin"
        for city in odds.cities:
            yield city.name, str(city.size), f"{city.mean_size:.2f}", city.ruin.in_words()


def _aligned(rows: list[tuple[str, ...]]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *numbers in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, numbers, widths)])
