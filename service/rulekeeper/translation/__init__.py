"""Gives messages and results in the caller's language. What has no translation stays English."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulekeeper.core.languages import Language
from rulekeeper.core.messages import Joined, Message, Notation, Percentage
from rulekeeper.core.model import Json, M, Mark, Model, marked_fields
from rulekeeper.core.recorded_messages import messages_of
from rulekeeper.translation.catalogs import Catalog, catalog_of


def translate(text: str, language: str | None) -> str:
    if language is None or language == Language.EN:
        return text
    return str(_rendered(text, catalog_of(language)))


def _rendered(value: Any, catalog: Catalog) -> Any:
    if isinstance(value, Message):
        values = {name: _rendered(inner, catalog) for name, inner in value.values.items()}
        template = catalog.template_for(value)
        return catalog.filled(template, values) if template else str(value)
    if isinstance(value, Joined):
        return value.separator.join(str(_rendered(part, catalog)) for part in value.parts)
    if isinstance(value, Notation):
        return catalog.dice(value)
    if isinstance(value, Percentage):
        return catalog.percentage(value.share)
    return value


def localized(result: M, language: str | None, messages: Sequence[Any] | None = None) -> M:
    """A result with its warnings, built-in rows and the like in another language.

    A result that was read from a record needs that record's `messages`.
    """
    if language is None or language == Language.EN:
        return result
    catalog = catalog_of(language)
    known = _translations(messages_of(result) if messages is None else messages, catalog)
    return _localized(result, known, catalog)


def draw_labels(
    rolls: Sequence[Json], language: str | None, messages: Sequence[Any]
) -> list[Json] | None:
    """Each label that is our own with its translation, or nothing if the language is English."""
    if language is None or language == Language.EN:
        return None
    known = _translations(messages, catalog_of(language))
    labels = dict.fromkeys(str(draw["label"]) for draw in rolls)
    return [{"label": label, "text": known[label]} for label in labels if label in known]


def phrases(result: Model, language: str, messages: Sequence[Any]) -> list[Json]:
    """Each text of our own in a recorded result, with its translation."""
    pairs = dict(_differing(result.wire(), localized(result, language, messages).wire()))
    return [{"english": english, "text": text} for english, text in pairs.items()]


def _differing(english: Any, local: Any) -> Iterator[tuple[str, str]]:
    if isinstance(english, dict):
        english, local = list(english.values()), list(local.values())
    if isinstance(english, list):
        for pair in zip(english, local, strict=True):
            yield from _differing(*pair)
    elif english != local:
        yield english, local


def _translations(messages: Sequence[Any], catalog: Catalog) -> dict[str, str]:
    """The translation of each recorded message, under the English that it makes."""
    known = {}
    for json in messages:
        # A message that a later release has reworded, or given other values, stays English.
        with suppress(KeyError, TypeError, ValueError):
            message = catalog.message_from(json)
            known[str(message)] = str(_rendered(message, catalog))
    return known


def _localized(model: M, known: dict[str, str], catalog: Catalog) -> M:
    built_in, recorded = model.built_in_fields(), marked_fields(type(model), Mark.TRANSLATED)

    def field(name: str, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(field(name, item) for item in value)
        if isinstance(value, Model):
            return _localized(value, known, catalog)
        if name in built_in:
            return value and catalog.fixed_text(value)
        return known.get(value, value) if name in recorded else value

    return model.copy_with(**{name: field(name, value) for name, value in model})
