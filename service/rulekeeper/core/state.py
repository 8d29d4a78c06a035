"""A rule's view of a campaign: typed reads, and writes that are collected rather than stored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar
from weakref import ref

from pydantic import ValidationError

from rulekeeper.core import limits, names
from rulekeeper.core.edition import too_new
from rulekeeper.core.errors import Refusal, nearest
from rulekeeper.core.messages import kind_title, listed, sentences, tr
from rulekeeper.core.model import Json, Model, NewName
from rulekeeper.core.roles import ANYONE, Role, Token
from rulekeeper.core.source import NO_CAMPAIGN, NotLoaded, Scan, Source

E = TypeVar("E", bound=Model)
A = TypeVar("A")
B = TypeVar("B")
NEIGHBOURS = 100
"""How many names are compared with a mistyped one, so that its cost is bounded."""
KINDS: dict[str, "Kind[Any]"] = {}
"""Every kind of entity, by its prefix."""
COMPANIONS: dict[str, list[str]] = {}
"""For a kind's prefix, those of the kinds that are loaded with it."""


class SharedValue(Json):
    """A stored value that many calls are given. It keeps its entity, so that is checked once."""

    entity: Any = None


@dataclass(frozen=True, eq=False)
class Kind(Generic[E]):
    """A kind of entity, stored under `prefix/name` or `prefix/name/name`."""

    prefix: str
    model: type[E]
    made_by: str = ""
    """The procedure to suggest when one is missing."""
    upgrade: Callable[[Json], Json] | None = None
    """Gives today's shape to what any edition stored. A new field needs only a default."""
    internal: bool = False
    """It is an index or a part of another entity, which users need not hear of."""
    missing: Callable[[str], str] | None = None
    """Says in a sentence that can be translated that there is none of this name."""
    bookkeeping: bool = False
    """It notes where something stands in the log. `undo` passes over it."""
    loaded_with: "Kind[Any] | None" = None
    """It is usually read after the entity of that kind and name, so both are loaded in one trip."""
    named_by: str = ""
    """The field of `made_by` that takes its name."""

    def __post_init__(self) -> None:
        if self.prefix in KINDS:
            raise ValueError(f'Two kinds of entity are stored under "{self.prefix}".')
        KINDS[self.prefix] = self
        if self.loaded_with:
            COMPANIONS.setdefault(self.loaded_with.prefix, []).append(self.prefix)

    def read(self, value: Json) -> E:
        if type(value) is not SharedValue:
            return self._checked(value)
        entity: E = value.entity
        if type(entity) is not self.model:
            entity = value.entity = self._checked(value)
        return entity

    def _checked(self, value: Json) -> E:
        try:
            return self.model.model_validate(self.upgrade(value) if self.upgrade else value)
        except ValidationError:
            raise too_new(tr("A stored {kind}", kind=kind_title(self.prefix))) from None

    def at(self, *path: str) -> "Key[E]":
        return _key_at(self, path)

    def under(self, *path: str) -> str:
        return self.at(*path).text + "/"


@dataclass(frozen=True)
class Key(Generic[E]):
    kind: Kind[E]
    text: str
    asked: tuple[str, ...] = ()
    """The last name as the caller typed it, for messages."""

    def of_kind(self, kind: Kind[Any]) -> "Key[Any]":
        """The key of another kind of entity under the same names."""
        return Key(kind, kind.prefix + self.text.removeprefix(self.kind.prefix), self.asked)


@lru_cache(maxsize=1_024)
def _key_at(kind: Kind[E], path: tuple[str, ...]) -> Key[E]:
    return Key(kind, "/".join([kind.prefix, *map(names.escape, path)]), path[-1:])


def game_changes(header: Json) -> list[Json]:
    """What a record changed, less any bookkeeping."""
    kinds = ((change, KINDS.get(change["key"].partition("/")[0])) for change in header["changes"])
    return [change for change, kind in kinds if not (kind and kind.bookkeeping)]


class Handle(Protocol):
    """What keeps one entity at hand."""

    def notice(self, entity: Any, /) -> None: ...


class State:
    """One call's view. Without a campaign, all but `peek` is `CAMPAIGN_REQUIRED`."""

    secret = False
    """Whether the record that is being made is secret."""
    watched = True
    """Whether anyone reads the answer. If not, no scene is shown and no Benny can follow."""
    hooks: Any = None
    """What a system attaches to one call, such as the Bennies do to its trait rolls."""
    stage: Any = None
    """The stage that `Participants.load` may use again. It refers back to this state, so whoever
    owns the state clears this at the end, and both are freed at once."""

    def __init__(self, source: Source = NO_CAMPAIGN, caller: Token = ANYONE) -> None:
        self.source = source
        self.caller = caller
        self.in_campaign = source is not NO_CAMPAIGN
        self.created: list[NewName] = []
        self.hiding: list[str] = []
        """The keys of the entities that the GM asks to hide in this call."""
        self._written: dict[str, Any] = {}
        """A model that was put, or the JSON or None that was written."""
        self._models: dict[str, tuple[Json, Any]] = {}
        """By key, a value and its model, so that neither is made from the other twice."""
        self._handles: dict[str, list[tuple[Key[Any], ref[Handle]]]] = {}

    def value(self, key: str) -> Json | None:
        """An entity as it is stored, after this call's own writes."""
        if key not in self._written:
            return self.source.value(key)
        written: Model | Json | None = self._written[key]
        if not isinstance(written, Model):
            return written
        if key not in self._models or self._models[key][1] is not written:
            self._models[key] = written.wire(), written
        return self._models[key][0]

    def get(self, key: Key[E]) -> E | None:
        if key.text not in self._written:
            return self.before(key)
        if type(written := self._written[key.text]) is key.kind.model:
            return written
        value = self.value(key.text)
        return None if value is None else self._read(key, value)

    def before(self, key: Key[E]) -> E | None:
        """An entity as it stood before this call."""
        value = self.source.value(key.text)
        return None if value is None else self._read(key, value)

    def _read(self, key: Key[E], value: Json) -> E:
        known: tuple[Json, E] | None = self._models.get(key.text)
        if known is None or known[0] is not value:
            known = self._models[key.text] = value, key.kind.read(value)
        return known[1]

    def follow(self, key: Key[Any], handle: Handle) -> None:
        """Give a handle its entity after each write to it."""
        # A handle refers to this state. A strong reference back would keep both in memory.
        self._handles.setdefault(key.text, []).append((key, ref(handle)))

    def peek(self, key: Key[E]) -> E | None:
        """`get`, for a rule that also works without a campaign, where nothing is stored."""
        return self.get(key) if self.in_campaign else None

    def need(self, key: Key[E]) -> E:
        """The entity, or `NOT_FOUND` with the nearest name."""
        entity = self.get(key)
        if entity is None:
            raise self._not_found(key)
        return entity

    def put(self, key: Key[E], entity: E) -> E:
        self.write(key.text, entity)
        return entity

    def delete(self, key: Key[E]) -> None:
        self.write(key.text, None)

    def write(self, key: str, value: Model | Json | None) -> None:
        if not self.in_campaign:
            self.source.value(key)
        self._written[key] = value
        for followed, reference in self._handles.get(key, ()):
            if handle := reference():
                handle.notice(self.get(followed))

    def hide(self, key: Key[Any], asked: bool) -> None:
        """Pass on an input's `hidden`. The whole thing that the entity belongs to is hidden."""
        if asked:
            self.hiding.append(key.text)

    def written_keys(self) -> list[str]:
        return list(self._written)

    def keys(
        self, kind: Kind[E], *path: str, after: str = "", limit: int = limits.PAGE_ITEMS
    ) -> list[Key[E]]:
        """The first keys under a path, in order, as they stood before this call."""
        return [Key(kind, key) for key in self.source.keys(Scan(kind.under(*path), after, limit))]

    def all(self, kind: Kind[E], *path: str, limit: int = limits.PAGE_ITEMS) -> list[E]:
        """The entities at `keys`, less any that this call has deleted."""
        found = self.each(self.keys(kind, *path, limit=limit), self.get)
        return [entity for entity in found if entity is not None]

    def every(self, kind: Kind[E], *path: str) -> list[tuple[Key[E], E]]:
        """All that is under a path, however much, for rare upkeep such as a change of name."""
        keys = page = self.keys(kind, *path)
        while len(page) == limits.PAGE_ITEMS:
            page = self.keys(kind, *path, after=page[-1].text.removeprefix(kind.under(*path)))
            keys = keys + page
        found = zip(keys, self.each(keys, self.get), strict=True)
        return [(key, entity) for key, entity in found if entity is not None]

    def each(self, items: Iterable[A], read: Callable[[A], B]) -> list[B]:
        """`[read(item) for item in items]`, with all of their reads loaded in one trip."""
        results, complete = [], True
        for item in items:
            try:
                results.append(read(item))
            except NotLoaded:
                complete = False
            except Refusal:
                if complete:
                    raise
        if not complete:
            raise NotLoaded
        return results

    def written(self, *kinds: Kind[Any]) -> list[Key[Any]]:
        """The keys of some kinds under which this call has put or deleted something."""
        found = ((KINDS.get(key.partition("/")[0]), key) for key in self._written)
        return [Key(kind, key) for kind, key in found if kind and kind in kinds]

    def changes(self) -> list[Json]:
        """What the call changed, in the record's form and in order of key."""
        if not self._written:
            return []
        keys = sorted(self._written)
        return [
            {"key": key, "before": before, "value": value}
            for key, before in zip(keys, self.each(keys, self.source.value), strict=True)
            if before != (value := self.value(key))
        ]

    @property
    def is_gm(self) -> bool:
        return self.caller.role is Role.GM

    def only_gm(self, message: str, **details: Any) -> None:
        """Refuse anyone but the GM, with a whole sentence that says what only the GM can do."""
        if not self.is_gm:
            raise Refusal("FORBIDDEN", message, **details)

    def judged_by_gm(self, message: str) -> None:
        """`only_gm`, for a call that a player can propose to the GM instead."""
        self.only_gm(message, remedy="proposeRoll")

    def act_for(self, character: str) -> None:
        """Refuse a player whose token does not name the character."""
        own = self.caller.characters
        if not (self.is_gm or any(names.same(character, name) for name in own)):
            yours = tr("You play {names}.", names=listed(own)) if own else None
            message = tr('You do not act for "{name}".', name=character)
            raise Refusal("FORBIDDEN", sentences(message, yours))

    def announce(self, key: Key[E], name: str, *, typed: bool = True) -> None:
        """Note a new character or city for the answer. A typed name may be a slip for another."""
        similar = self.similar(key) if typed else None
        self.created.append(NewName(kind=key.kind.prefix, name=name, similar=similar))

    def similar(self, key: Key[E]) -> str | None:
        """The name of another entity in the same folder that is written almost like this one."""
        folder, _, wrong = key.text.rpartition("/")
        scans = [Scan(f"{folder}/", start, NEIGHBOURS) for start in ("", wrong[:1], wrong[:3])]
        known = {k.rpartition("/")[2] for keys in self.each(scans, self.source.keys) for k in keys}
        close = nearest(wrong, sorted(known - {wrong}))
        return close and str((self.source.value(f"{folder}/{close}") or {}).get("name", close))

    def _not_found(self, key: Key[E]) -> Refusal:
        kind, name, close = key.kind, "".join(key.asked), self.similar(key)
        if kind.missing:
            message = kind.missing(name)
        else:
            message = tr(
                'There is no {kind} named "{name}".', kind=kind_title(kind.prefix), name=name
            )
        if close:
            return Refusal(
                "NOT_FOUND", sentences(message, tr('Did you mean "{name}"?', name=close))
            )
        which = {kind.named_by: name} if kind.named_by else None
        return Refusal("NOT_FOUND", message, remedy=kind.made_by or None, remedy_input=which)
