"""Says what undoing a record would do, entity by entity."""

from collections.abc import Iterator, Sequence
from enum import auto

import orjson

from rulekeeper.core.messages import sentences, tr
from rulekeeper.core.model import Json, Model, NameEnum
from rulekeeper.core.state import KINDS

MOST_SHOWN = 20
MOST_IN_A_LINE = 6
LONGEST_VALUE = 60
NAME_FIELDS = ("character", "name", "label", "counter", "offering", "effect", "text")


class UndoEffect(NameEnum):
    """What becomes of an entity."""

    REMOVED = auto()
    RESTORED = auto()
    CHANGED = auto()


class RevertedField(Model):
    field: str
    now: str | None
    """The value that is undone, as JSON. It is null if that is too long to show."""
    back_to: str | None

    def account(self) -> str:
        if self.now is None or self.back_to is None:
            return self.field
        return f"{self.field} {self.now} → {self.back_to}"


class RevertedEntity(Model):
    kind: str
    """Such as `hero`, `caster` or `scene`."""
    name: str
    effect: UndoEffect
    fields: tuple[RevertedField, ...] = ()

    def account(self) -> str:
        what = f"{self.name} ({self.kind})" if self.name else self.kind
        if self.effect is UndoEffect.REMOVED:
            return tr("Removed: {what}.", what=what)
        if self.effect is UndoEffect.RESTORED:
            return tr("Brought back: {what}.", what=what)
        return f"{what}: {', '.join(field.account() for field in self.fields)}."


def reverted(changes: Sequence[Json]) -> tuple[RevertedEntity, ...]:
    """Indexes and other internal entities are named only if nothing else changed."""
    plain = [change for change in changes if not _is_internal(change["key"])]
    return tuple(map(_entity, (plain or changes)[:MOST_SHOWN]))


def in_words(entities: Sequence[RevertedEntity]) -> str:
    more = "…" if len(entities) > MOST_IN_A_LINE else None
    return sentences(*(entity.account() for entity in entities[:MOST_IN_A_LINE]), more)


def _is_internal(key: str) -> bool:
    kind = KINDS.get(key.partition("/")[0])
    return kind is not None and kind.internal


def _entity(change: Json) -> RevertedEntity:
    before, now = change["before"], change["value"]
    prefix, _, path = change["key"].partition("/")
    names = [name for field in NAME_FIELDS if isinstance(name := (now or before).get(field), str)]
    named = {"kind": prefix.replace("-", " "), "name": (", ".join(names) or path)[:LONGEST_VALUE]}
    if before is None or now is None:
        return RevertedEntity(**named, effect=UndoEffect.RESTORED if before else UndoEffect.REMOVED)
    return RevertedEntity(**named, effect=UndoEffect.CHANGED, fields=tuple(_fields(before, now)))


def _fields(before: Json, now: Json) -> Iterator[RevertedField]:
    """A field that only one side has is a default that a later edition added."""
    for field in sorted(before.keys() & now.keys()):
        if before[field] != now[field]:
            yield RevertedField(field=field, now=_short(now[field]), back_to=_short(before[field]))


def _short(value: object) -> str | None:
    text = orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()
    return text if len(text) <= LONGEST_VALUE else None
