"""Where each hero's latest trait roll is recorded, so that a Benny reads no unrelated record."""

from collections.abc import Mapping, Sequence

from rulekeeper.core import limits
from rulekeeper.core.model import Model
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.rolls.trait_rolls import TraitRoll
from rulekeeper.rules.adventure.scenes.view import Scene

RollsByHero = Mapping[str, Sequence[TraitRoll]]
"""The rolls that stored heroes have made in one call, by name."""


class LastRoll(Model):
    records: tuple[int, ...] = ()
    """The call that made the roll, and then each Benny that anyone has spent on that call."""
    open: bool = False
    """The roll took a Benny when the last of those records was made."""
    turn: str | None = None
    """The turn of a scene in which that record left the table, if it showed a scene."""
    renamed_in: int = 0
    """The record in which this name last changed hands, by a renaming or a removal."""


_NONE_YET = LastRoll()
LAST_ROLLS = Kind("last-roll", LastRoll, internal=True, bookkeeping=True, loaded_with=HEROES)
LAST_SECRET_ROLL = LAST_ROLLS.at()
"""It is kept under no name, since the rules cannot know who rolled in secret."""


def last_roll(state: State, name: str) -> LastRoll:
    return state.get(LAST_ROLLS.at(name)) or _NONE_YET


def is_recent(state: State, last: LastRoll) -> bool:
    return bool(last.records) and state.source.seq - last.records[0] <= limits.RECENT_RECORDS


def last_secret_roll(state: State) -> int | None:
    last = state.get(LAST_SECRET_ROLL)
    return last.records[0] if last and is_recent(state, last) else None


def turn_of(scene: Scene) -> str:
    return f"{scene.round}/{len(scene.waiting)}/{scene.name}"


def note_call(
    state: State, rolls: RollsByHero, scene: Scene | None, earlier: tuple[int, ...] = ()
) -> None:
    """Note the record that is being made. For a Benny, `earlier` holds those that it follows."""
    records, turn = (*earlier, state.source.seq), turn_of(scene) if scene else None
    for name, last in zip(rolls, state.each(rolls, lambda n: last_roll(state, n)), strict=True):
        noted = last.copy_with(records=records, open=rolls[name][-1].benny_open, turn=turn)
        state.put(LAST_ROLLS.at(name), noted)


def note_secret_roll(state: State) -> None:
    state.put(LAST_SECRET_ROLL, LastRoll(records=(state.source.seq,)))


def note_held_roll(state: State, name: str) -> None:
    """Held dice are on the sheet, and the roll before them is no longer the latest."""
    if not state.secret and (last := last_roll(state, name)).records:
        state.put(LAST_ROLLS.at(name), LastRoll(renamed_in=last.renamed_in))


def note_renaming(state: State, name: str) -> None:
    """A roll must not pass to whoever takes its roller's name."""
    key = LAST_ROLLS.at(name)
    if (last := state.get(key)) is None:
        return
    # A held roll clears `records`, though others may still spend Bennies on the call before it.
    if last.records and state.source.seq - last.records[-1] > limits.RECENT_RECORDS:
        state.delete(key)
    else:
        state.put(key, last.replace(renamed_in=state.source.seq))
