"""Sentences that can be translated.

A `Message` is its English text, and also remembers the template and values that made it. So rules
never know the caller's language, and records are always in English. `rulekeeper.translation` gives
a message in another language when it is shown, from its template and values alone.

Adding to a message, or putting it into an f-string, gives plain text that stays in English. Use a
placeholder, `sentences` or `listed` instead.
"""

from collections.abc import Iterable, Sequence
from typing import Any


class Message(str):
    __slots__ = ("context", "number", "template", "values")

    template: str
    """The English with its placeholders. For a plural, this is the singular form."""
    values: dict[str, Any]
    number: int | None
    """What chooses between the plural forms, if there are any."""
    context: str | None


class Joined(str):
    """Several texts with a separator between them. Each is translated by itself."""

    __slots__ = ("parts", "separator")

    parts: tuple[str, ...]
    separator: str


class Notation(str):
    """A dice expression, which each language writes with its own letter: `2d6`, `2T6`, `2k6`."""

    __slots__ = ()


class Percentage(str):
    """Such as `57.4%`, which each language writes in its own way."""

    __slots__ = ("share",)

    share: float


def percentage(share: float) -> str:
    text = Percentage(f"{share:.1%}")
    text.share = round(float(text[:-1]) / 100, 3)  # Each language then shows the same digits.
    return text


def make_message(
    english: str, template: str, values: dict[str, Any], number: int | None, context: str | None
) -> Message:
    message = Message(english.format_map(values))
    message.template, message.values = template, values
    message.number, message.context = number, context
    return message


def tr(template: str, /, **values: Any) -> str:
    """A whole sentence with named placeholders, such as `tr("{name} escapes.", name=name)`."""
    return make_message(template, template, values, None, None)


def trn(singular: str, plural: str, count: int, /, **values: Any) -> str:
    """A sentence whose form depends on a number, which fills the placeholder `{count}`."""
    values["count"] = count
    return make_message(singular if count == 1 else plural, singular, values, count, None)


def trc(context: str, template: str, /, **values: Any) -> str:
    """`tr`, with a word for translators on what a short text means here."""
    return make_message(template, template, values, None, context)


def join(separator: str, parts: Iterable[str | None]) -> str:
    """The parts that are not empty, with a separator between them."""
    kept = tuple(filter(None, parts))
    joined = Joined(separator.join(kept))
    joined.parts, joined.separator = kept, separator
    return joined


def sentences(*parts: str | None) -> str:
    return join(" ", parts)


def listed(parts: Iterable[str | None]) -> str:
    return join(", ", parts)


def first_few(parts: Sequence[str], most: int) -> str:
    """A list that says how many it leaves out."""
    shown, more = listed(parts[:most]), len(parts) - most
    return (
        trn("{some} and {count} other", "{some} and {count} others", more, some=shown)
        if more > 0
        else shown
    )


def kind_title(prefix: str) -> str:
    """A kind of entity in words. The catalogs get one of these for each kind."""
    words = prefix.replace("-", " ")
    return make_message("{name}", words, {"name": words}, None, "kind of thing")
