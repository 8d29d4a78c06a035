"""The dice and the state on which a recorded call is run again."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Json
from rulekeeper.core.roles import Token
from rulekeeper.core.source import Source
from rulekeeper.core.state import KINDS, E, Key, State
from rulekeeper.rules.adventure.characters.status import HeroStanding

T = TypeVar("T")

ENDS_BY_ITSELF = (
    *("shaken", "tried_to_shake_off", "conditions", "support", "helpers"),
    *("fresh_wounds", "tried", "held_roll", "fleeing"),
)
"""The fields of a sheet that a roll, or the end of a turn or a scene, can empty."""

Spared = Mapping[str, Mapping[str, Any]]
"""By key and field, what came after a roll and must outlast its Benny."""


class KeptDraws(Dice):
    """Serves each earlier draw again for the same purpose, and takes any others from `fresh`."""

    def __init__(self, draws: Iterable[Json], fresh: Dice) -> None:
        super().__init__()
        self._fresh = fresh
        self._kept: dict[tuple[str, int, str], deque[Json]] = defaultdict(deque)
        for draw in draws:
            sides = 0 if draw["card"] else draw["sides"]
            self._kept[draw["kind"], sides, draw["label"]].append(draw)

    def roll(self, sides: int, label: str = "") -> int:
        kept = self._kept["DIE", sides, label]
        return int(kept.popleft()["value"]) if kept else self._fresh.roll(sides, label)

    def pick(self, choices: Sequence[T], label: str = "") -> T:
        kept = self._kept["PICK", len(choices), label]
        if kept:
            return choices[int(kept.popleft()["value"]) - 1]
        return self._fresh.pick(choices, label)

    def card(self, out: Collection[str] = (), label: str = "") -> str:
        kept = self._kept["CARD", 0, label]
        while kept:
            if (card := str(kept.popleft()["card"])) not in out:
                return card
        return self._fresh.card(out, label)


class RerunState(State):
    """The call was allowed when it was made, so it is allowed now, whatever the options say."""

    def __init__(self, source: Source, caller: Token, spared: Spared) -> None:
        super().__init__(source, caller)
        self._spared = spared

    def act_for(self, character: str) -> None:
        pass

    def only_gm(self, message: str, **details: Any) -> None:
        pass

    def put(self, key: Key[E], entity: E) -> E:
        if spared := self._spared.get(key.text):
            emptied = {field: held for field, held in spared.items() if not getattr(entity, field)}
            entity = entity.copy_with(**emptied)
        return super().put(key, entity)


def came_after(rehearsed: Iterable[Json], recorded: Collection[str]) -> Spared:
    """What a rehearsal ends on a sheet that the recorded call left alone was not there then."""
    spared = {}
    for change in rehearsed:
        kind = KINDS[change["key"].partition("/")[0]]
        both = change["before"] and change["value"]
        if both and issubclass(kind.model, HeroStanding) and change["key"] not in recorded:
            before, after = vars(kind.read(change["before"])), vars(kind.read(change["value"]))
            ended = (field for field in ENDS_BY_ITSELF if before.get(field) and not after[field])
            spared[change["key"]] = {field: before[field] for field in ended}
    return spared
