"""Finding a character file's format, and reading it."""

from collections.abc import Callable
from enum import auto
from typing import NamedTuple, TypeVar

from rulekeeper.character_files import found
from rulekeeper.character_files.draft import Draft
from rulekeeper.character_files.found import Found
from rulekeeper.character_files.json_files import own, savaged, values
from rulekeeper.character_files.json_files.foundry import documents as foundry
from rulekeeper.character_files.json_files.foundry import reading as foundry_actor
from rulekeeper.character_files.json_files.values import Fields, UnreadableCharacter
from rulekeeper.character_files.stat_blocks import reading
from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.messages import tr
from rulekeeper.core.model import NameEnum
from rulekeeper.files import encoding
from rulekeeper.rules.adventure.heroes.plain_sheets import numbered

T = TypeVar("T")

NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
"""How PDFs, archives, word processors' files and pictures begin."""


class CharacterFormat(NameEnum):
    """`STAT_BLOCK` is text, Markdown or HTML. The others are JSON."""

    STAT_BLOCK = auto()
    FOUNDRY = auto()
    SAVAGED_US = auto()
    RULEKEEPER = auto()


class CharacterFile(NamedTuple):
    format: CharacterFormat
    characters: list[Found]
    """No two have the same name."""
    warnings: list[str]


_RECOGNISED_BY: dict[CharacterFormat, Callable[[Fields], bool]] = {
    CharacterFormat.RULEKEEPER: own.is_own,
    CharacterFormat.FOUNDRY: foundry.has_actor,
    CharacterFormat.SAVAGED_US: savaged.is_export,
}


def decode(data: bytes, named_encoding: str | None) -> encoding.Decoded:
    if data.startswith(NOT_TEXT):
        message = tr("This is a PDF, a document or a picture. Copy its text, and send that.")
        raise bad_input("input.contentBase64", message)
    return encoding.decode(data, named_encoding)


def read(content: str, format_: CharacterFormat | None = None) -> CharacterFile:
    content, warning = encoding.without_colours(encoding.without_surrogates(content)), None
    if format_ is CharacterFormat.STAT_BLOCK or not (format_ or values.is_json(content)):
        format_, (drafts, warning) = CharacterFormat.STAT_BLOCK, reading.read(content)
        characters = [found.finished(draft) for draft in _not_too_many(drafts)]
    else:
        format_, characters = _read_json(content, format_)
    if not characters:
        raise _no_character()
    return CharacterFile(format_, _told_apart(characters), [warning] if warning else [])


def _no_character() -> Refusal:
    message = tr(
        'No character was found. Send stat blocks that have a line such as "Attributes: Agility '
        "d6\", Foundry's SWADE actors, the JSON export of savaged.us, or Rulekeeper's own export."
    )
    return bad_input("input.content", message)


def _not_too_many(characters: list[T]) -> list[T]:
    if len(characters) > limits.CHARACTERS_IN_A_FILE:
        message = tr("A file has at most {most:,} characters.", most=limits.CHARACTERS_IN_A_FILE)
        raise Refusal("TOO_LARGE", message)
    return characters


def _read_json(
    content: str, format_: CharacterFormat | None
) -> tuple[CharacterFormat, list[Found]]:
    whole = values.documents(content)
    listed = (item for part in whole for item in (part if isinstance(part, list) else [part]))
    documents = [Fields(document) for document in _not_too_many(list(listed))]
    fitting = (name for name, fits in _RECOGNISED_BY.items() if any(map(fits, documents)))
    format_ = format_ or next(fitting, None)
    if format_ is CharacterFormat.RULEKEEPER:
        return format_, _not_too_many([one for document in documents for one in own.read(document)])
    if format_ is CharacterFormat.SAVAGED_US:
        return format_, [_read_one(document, savaged.read) for document in documents]
    if format_ is CharacterFormat.FOUNDRY:
        actors = _not_too_many(foundry.actors(documents, is_log=len(whole) > 1))
        return format_, [_read_one(actor, foundry_actor.read) for actor in actors]
    raise _no_character()


def _read_one(document: Fields, reader: Callable[[Fields, Draft], None]) -> Found:
    draft = Draft()
    draft.set_name(document.text("name"))
    try:
        reader(document, draft)
    except UnreadableCharacter as error:
        draft.problem = error.args[0]
    return found.finished(draft)


def _told_apart(characters: list[Found]) -> list[Found]:
    """A repeated name gets a number, and a repeated id stays with the first who has it."""
    ids: set[str | None] = set()
    distinct = []
    for one, name in zip(characters, numbered(one.name for one in characters), strict=True):
        sheet = one.sheet
        if sheet and (name != one.name or sheet.external_id in ids):
            external_id = None if sheet.external_id in ids else sheet.external_id
            sheet = sheet.copy_with(name=name, external_id=external_id)
        ids.add(sheet.external_id if sheet else None)
        distinct.append(one._replace(name=name, sheet=sheet))
    return distinct
