"""Whether a call repeats a recorded one, which another release of the service may have recorded."""

from enum import Enum, auto

from rulekeeper.core.model import Model


class Compared(Enum):
    """Marks a field of a recorded input that the service may have filled in for the caller."""

    NEVER = auto()
    """It holds our own words, which can be reworded."""
    IF_RECORDED = auto()
    """A record that is older than the field says nothing about it, not even its default."""


def same_input(recorded: object, given: object) -> bool:
    """Both are read under today's model, which gives any other new field its default."""
    if isinstance(recorded, Model) and isinstance(given, Model):
        names = _compared_fields(recorded)
        return all(same_input(getattr(recorded, name), getattr(given, name)) for name in names)
    if isinstance(recorded, tuple) and isinstance(given, tuple):
        return len(recorded) == len(given) and all(map(same_input, recorded, given))
    return recorded == given


def _compared_fields(recorded: Model) -> list[str]:
    return [
        name
        for name, field in type(recorded).model_fields.items()
        if Compared.NEVER not in field.metadata
        and (name in recorded.model_fields_set or Compared.IF_RECORDED not in field.metadata)
    ]
