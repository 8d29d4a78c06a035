"""Gives messages and results in the caller's language. What has no translation stays English."""

import re
from typing import Any

from rulekeeper.core.languages import Language
from rulekeeper.core.messages import Joined, Message, Notation, trc
from rulekeeper.core.model import M, Model
from rulekeeper.translation.catalogs import Catalog, catalog_of

_DIE_LETTER = re.compile(r"(\[[^\]]*\]|#\s.*)|(?<![^\W\d_])d(?=[\d(%F])")
"""The first group skips labels and comments, which are the user's own text."""


def translate(text: str, language: str | None) -> str:
    if language is None or language == Language.EN:
        return text
    return str(_rendered(text, catalog_of(language)))


def _rendered(value: Any, catalog: Catalog) -> Any:
    if isinstance(value, Message):
        values = {name: _rendered(inner, catalog) for name, inner in value.values.items()}
        template = catalog.template_for(value)
        return template.format_map(values) if template else str(value)
    if isinstance(value, Joined):
        return value.separator.join(_rendered(part, catalog) for part in value.parts)
    if isinstance(value, Notation):
        letter = _rendered(trc("the letter for a die, as in 2d6", "d"), catalog)
        return _DIE_LETTER.sub(lambda found: found[1] or letter, value)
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
