"""Gives messages and results in the caller's language. What has no translation stays English."""

from typing import Any

from rulekeeper.core.languages import Language
from rulekeeper.core.messages import Joined, Message, Notation, Percentage
from rulekeeper.core.model import M, Model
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
        return value.separator.join(_rendered(part, catalog) for part in value.parts)
    if isinstance(value, Notation):
        return catalog.dice(value)
    if isinstance(value, Percentage):
        return catalog.percentage(value.share)
    return value


def translate_english(text: str, language: str | None) -> str:
    """`translate`, for our own text that has lost its template, as it does in a record."""
    if language is None or language == Language.EN:
        return text
    return catalog_of(language).recognise(text) or text


def localized(model: M, language: str | None) -> M:
    """A result with its warnings, built-in rows and the like in another language."""
    if language is None or language == Language.EN:
        return model
    own = model.translated_fields()

    def field(value: Any, ours: bool) -> Any:
        if isinstance(value, tuple):
            return tuple(field(item, ours) for item in value)
        if isinstance(value, Model):
            return localized(value, language)
        return translate_english(value, language) if ours and isinstance(value, str) else value

    return model.model_copy(update={name: field(value, name in own) for name, value in model})
