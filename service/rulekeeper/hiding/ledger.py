"""What is noted about each hidden thing, so that a reveal can find its parts and tell its story."""

from collections.abc import Mapping

from rulekeeper.core.hashing import digest
from rulekeeper.core.model import Json
from rulekeeper.core.state import State
from rulekeeper.hiding.commitments import GROUPS, Group, derived_id, short_id
from rulekeeper.hiding.things import CHANGES_IN_PLAY, THINGS, HiddenChange, HiddenThing, main_keys
from rulekeeper.hiding.veil import Veil

MOST_CHANGES = 50
"""How many of a thing's latest changes a reveal lists. It counts them all."""

Written = Mapping[str, tuple[str, Json | None]]
"""The thing and the new value of each hidden entity that changes, by its key."""


class Ledger:
    """The notes on the things that one call touches."""

    def __init__(self, veil: Veil, salt: str) -> None:
        self._veil, self._salt = veil, salt
        self.things: dict[str, HiddenThing] = {}
        self.new: set[str] = set()
        """The things that this call hides."""

    def find(self, thing: str) -> HiddenThing | None:
        if thing not in self.things and (kept := self._veil.kept(THINGS.under() + thing)):
            self.things[thing] = THINGS.read(kept["value"])
        return self.things.get(thing)

    def begin(self, thing: str) -> HiddenThing:
        if self.find(thing) is None:
            id_ = derived_id(self._salt, "thing", thing)
            self.things[thing] = HiddenThing(id=id_, hidden_in=self._veil.seq)
            self.new.add(thing)
        return self.things[thing]

    def note(self, thing: str, **fields: object) -> None:
        self.things[thing] = self.things[thing].copy_with(**fields)

    def follow_renaming(self, old: str, new: str) -> None:
        """The old name stays hidden too, so that an undo of the renaming shows nothing."""
        for thing in sorted(self._veil.things_met()):
            kind, *path = thing.split("/")
            at = {"character": 0, "counter": len(path) - 2, "participant": 1}.get(kind, -1)
            if at >= 0 and path[at] == old != new:
                path[at] = new
                for one, other in (pair := (thing, "/".join((kind, *path))), pair[::-1]):
                    known = {*self.begin(one).other_names, other}
                    self.note(one, other_names=tuple(sorted(known)))

    def note_changes(self, changes: list[Json], written: Written, *, in_the_open: bool) -> None:
        changed: dict[str, set[str]] = {}
        for change in changes:
            key, before, value = change["key"], change["before"], change["value"]
            thing = written[key][0] if key in written else None
            if thing is None or thing in self.new:
                continue
            if key in main_keys(thing) and None in (before, value):
                self.note(thing, deleted=None if value else before)
            fields = _differing(key, before, value)
            if in_the_open:
                fields = fields - CHANGES_IN_PLAY if before and value else set()
            changed.setdefault(thing, set()).update(fields)
        for thing, fields in changed.items():
            if fields:
                self._note_change(thing, fields)

    def _note_change(self, thing: str, fields: set[str]) -> None:
        known = self.things[thing]
        latest = HiddenChange(seq=self._veil.seq, fields=tuple(sorted(fields)))
        listed = (*known.changes, latest)[-MOST_CHANGES:]
        self.note(thing, changes=listed, change_count=known.change_count + 1)

    def join_group(self, plain: State, *, opens_with_it: bool) -> str | None:
        """Count the record among those that wait for the same things."""
        things = sorted(self.things.keys() - self._veil.revealing)
        if not things:
            return None
        id_ = short_id(digest([self.things[thing].id for thing in things]))
        group = plain.get(GROUPS.at(id_))
        if group is None:
            group = Group(waiting=len(things))
            for thing in things:
                self.note(thing, groups=(*self.things[thing].groups, id_))
        plain.put(GROUPS.at(id_), group.replace(records=group.records + opens_with_it))
        return id_

    def to_write(self, written: Written) -> Written:
        """The notes that have changed. They are hidden entities themselves."""
        keys = {thing: set(known.keys) for thing, known in self.things.items()}
        for key, (thing, value) in written.items():
            (keys[thing].discard if value is None else keys[thing].add)(key)
        notes = {
            THINGS.under() + thing: (thing, known.replace(keys=tuple(sorted(keys[thing]))).wire())
            for thing, known in self.things.items()
        }
        read = self._veil.read
        return {k: new for k, new in notes.items() if k not in read or read[k]["value"] != new[1]}


def _differing(key: str, before: Json | None, after: Json | None) -> set[str]:
    """An entity that comes or goes is named by its kind."""
    if before is None or after is None:
        return {key.partition("/")[0]}
    return {field for field in after if before.get(field, after[field]) != after[field]}
