"""Builds the public view of a result from what its `View` allows. All else is left empty."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType
from typing import Any, get_args, get_origin

from rulekeeper.core import names
from rulekeeper.core.model import Hideable, M, Model
from rulekeeper.hiding.things import person_in
from rulekeeper.rules.adventure.scenes.stored.vehicles import VEHICLES
from rulekeeper.rules.adventure.scenes.view import Scene


class Hidden:
    """The hidden entities that one call has met, by their real keys."""

    def __init__(self, keys: Collection[str], drivers: Collection[str] = ()) -> None:
        self._keys, self._drivers = frozenset(keys), drivers
        self._people = set(map(person_in, keys))

    def __bool__(self) -> bool:
        return bool(self._keys)

    def person(self, name: str | None) -> bool:
        return name is not None and names.escape(name) in self._people

    def drives(self, name: str | None) -> bool:
        """Whether someone is at the wheel of a hidden vehicle."""
        return name in self._drivers

    def in_scene(self, scene: Scene | None) -> "Hidden":
        runners = scene.chase.runners if scene and scene.chase else ()
        kept = ((r.name, r.kept_vehicle) for r in runners if not r.rides_with)
        return Hidden(self._keys, [name for name, v in kept if v and VEHICLES.at(v).text in self])

    def __contains__(self, key: str) -> bool:
        return key in self._keys


@dataclass(frozen=True)
class View:
    """What everyone may see of one model, when a hidden thing has taken part in its call."""

    always: str = ""
    """Field names, with spaces between. A model in such a field has a view of its own."""
    unless_hidden: str = ""
    """The fields that show only if the model is not about a hidden thing."""
    about: Callable[[Any, Hidden], bool] | None = None
    """Whether it is about a hidden thing. Without this, it is if the model around it is."""
    narrowed: Callable[[Any, Any, Hidden], Mapping[str, Any]] | None = None
    """From the whole model and its view so far, the fields that show in part."""
    secret_if_hidden: bool = False
    """A result that is about a hidden thing is not shown at all."""


Views = Mapping[type[Model], View]


def view_of(model: type[Model], views: Views) -> View | None:
    """A subclass shows what its nearest listed base does, and none of its own fields."""
    return next((views[base] for base in model.__mro__ if base in views), None)


def public(value: Any, hidden: Hidden, views: Views, about_hidden: bool = False) -> Any:
    if isinstance(value, tuple):
        return tuple(public(item, hidden, views, about_hidden) for item in value)
    if not isinstance(value, Model):
        return value
    model, view = type(value), view_of(type(value), views) or View()
    about_hidden = view.about(value, hidden) if view.about else about_hidden
    allowed = f"{view.always} {'' if about_hidden else view.unless_hidden}".split()
    fields = {
        name: public(held, hidden, views, about_hidden) if name in allowed else empty(model, name)
        for name, held in value
    }
    if about_hidden and isinstance(value, Hideable):
        fields["hidden"] = True
    shown = model.model_construct(**fields)
    return shown.copy_with(**view.narrowed(value, shown, hidden)) if view.narrowed else shown


@cache
def empty(model: type[Model], field: str) -> Any:
    """Null where a field can be null, and otherwise 0 or the like."""
    kind = model.model_fields[field].annotation
    if kind is Any or NoneType in get_args(kind):
        return None
    if get_origin(kind) is tuple:
        return ()
    if kind in (bool, int, str):
        return kind()
    raise TypeError(f"{model.__name__}.{field} has no empty value, so its view must show it.")


def marked(value: M, hidden: Hidden, views: Views) -> M:
    """The GM's whole result, in which each object that is about a hidden thing says so."""

    def mark(held: Any) -> Any:
        if isinstance(held, tuple):
            return tuple(map(mark, held))
        return marked(held, hidden, views) if isinstance(held, Model) else held

    fields = {name: mark(held) for name, held in value}
    view = view_of(type(value), views)
    if isinstance(value, Hideable) and view and view.about and view.about(value, hidden):
        fields["hidden"] = True
    return value.copy_with(**fields)
