"""The trait rolls that a result shows. Its type says where they are."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from rulekeeper.core.model import Model, models_in
from rulekeeper.rules.adventure.rolls.trait_rolls import TraitRoll


@cache
def shows_rolls(model: type[Model]) -> bool:
    return issubclass(model, TraitRoll) or bool(_fields_with_rolls(model))


@cache
def _fields_with_rolls(model: type[Model]) -> tuple[str, ...]:
    fields = model.model_fields.items()
    return tuple(name for name, f in fields if any(map(shows_rolls, models_in(f.annotation))))


def rolls_in(value: Any) -> Iterator[TraitRoll]:
    """In the order of the fields, which is also the order in which each roller made theirs."""
    if isinstance(value, TraitRoll):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from rolls_in(item)
    elif isinstance(value, Model):
        for name in _fields_with_rolls(type(value)):
            yield from rolls_in(getattr(value, name))


def with_rolls(value: Any, changed: Callable[[TraitRoll], TraitRoll]) -> Any:
    """A copy of a result in which each roll is changed, in the order of `rolls_in`."""
    if isinstance(value, TraitRoll):
        return changed(value)
    if isinstance(value, tuple):
        return tuple(with_rolls(item, changed) for item in value)
    if isinstance(value, Model):
        fields = _fields_with_rolls(type(value))
        return value.copy_with(**{f: with_rolls(getattr(value, f), changed) for f in fields})
    return value
