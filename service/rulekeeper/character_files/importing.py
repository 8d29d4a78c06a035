"""Previewing and importing a character file."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from rulekeeper.character_files import files
from rulekeeper.character_files.files import CharacterFile, CharacterFormat
from rulekeeper.character_files.found import Found
from rulekeeper.core import limits, names
from rulekeeper.core.errors import Refusal, bad_input, suggestion
from rulekeeper.core.messages import sentences, tr, trn
from rulekeeper.core.model import Json, MayHide, Model, Name, Result, Translated
from rulekeeper.core.recorded_messages import as_json_text
from rulekeeper.core.state import State
from rulekeeper.files.upload import FileInput
from rulekeeper.rules.adventure.characters.sheets import HeroTrait, HeroWeapon
from rulekeeper.rules.adventure.heroes.existing import ExistingCharacter, existing
from rulekeeper.rules.adventure.heroes.plain_sheets import PlainSheetInput
from rulekeeper.rules.adventure.heroes.save_characters import (
    MOST_REMARKS,
    CharacterToSaveInput,
    ImportRemarkInput,
    SaveCharactersInput,
    first_few,
    warnings_line,
)


class PreviewCharactersInput(FileInput):
    format: CharacterFormat | None = None
    """Detected, if left out."""

    def read(self, *, in_part: bool = False) -> CharacterFile:
        """The reader's warnings quote text that belongs to no character, such as the GM's notes.

        They are left out of a file that is read `in_part`, since its record may be public.
        """
        data = self.data()
        text, warning = (self.content, None) if data is None else files.decode(data, self.encoding)
        file = files.read(text or "", self.format)
        warnings = (warning, *(() if in_part else file.warnings))
        return file._replace(warnings=list(filter(None, warnings)))


class CharacterInFile(Model):
    """One character as they would be imported. One with a `problem` has only a name."""

    name: str
    """Give it in `pick` to import this one. A name that repeats in the file has a number."""
    wild_card: bool = False
    player: bool = False
    """The file marks them as a player's."""
    traits: tuple[HeroTrait, ...] = ()
    toughness: int | None = None
    """Without armour."""
    armour: int = 0
    parry: int | None = None
    pace: int | None = None
    size: int = 0
    bennies: int = 0
    max_wounds: int | None = None
    ignored_wounds: int | None = None
    abilities: tuple[str, ...] = ()
    weapons: tuple[HeroWeapon, ...] = ()
    description: str | None = None
    """Prose, powers, gear, and whatever else is kept as text."""
    external_id: str | None = None
    warnings: tuple[Translated, ...] = ()
    """Guesses, and what was left out or not understood."""
    problem: Translated | None = None
    """Why they cannot be imported."""
    existing: ExistingCharacter | None = None
    """Who has this name or external id in the campaign. Only the GM is told."""


class PreviewCharactersResult(Result):
    format: CharacterFormat
    characters: tuple[CharacterInFile, ...]
    warnings: tuple[Translated, ...]
    """About the file as a whole."""

    def chat_text(self) -> str:
        unread = [one.name for one in self.characters if one.problem]
        return sentences(
            trn(
                "The file holds {count} character: {names}.",
                "The file holds {count} characters: {names}.",
                len(self.characters),
                names=first_few([one.name for one in self.characters]),
            ),
            tr("These cannot be read: {names}.", names=first_few(unread)) if unread else None,
            warnings_line(sum(bool(one.warnings) for one in self.characters)),
        )


class Previewed(NamedTuple):
    result: PreviewCharactersResult
    sheets: tuple[PlainSheetInput | None, ...]
    """One for each of its characters."""


def previewed(call: PreviewCharactersInput) -> Previewed:
    """All of a preview that needs no campaign is made where the file is read."""
    file = call.read()
    characters = tuple(map(_shown, file.characters))
    result = PreviewCharactersResult(
        format=file.format, characters=characters, warnings=tuple(file.warnings)
    )
    return Previewed(result, tuple(one.sheet for one in file.characters))


def preview_characters(
    call: PreviewCharactersInput, preview: Previewed, state: State
) -> PreviewCharactersResult:
    """Read stat blocks or a character file, and show what importing it would give."""
    if not (state.in_campaign and state.is_gm):
        return preview.result
    pairs = zip(preview.result.characters, preview.sheets, strict=True)
    characters = state.each(pairs, lambda pair: _in_the_campaign(*pair, state))
    return preview.result.copy_with(characters=tuple(characters))


def _in_the_campaign(
    one: CharacterInFile, sheet: PlainSheetInput | None, state: State
) -> CharacterInFile:
    try:
        found = existing(sheet, state) if sheet else None
    except Refusal as refusal:
        return CharacterInFile(name=one.name, problem=refusal.message)
    return one.copy_with(existing=found) if found else one


def _shown(one: Found) -> CharacterInFile:
    hero: Json = vars(one.sheet.new_hero()) if one.sheet else {"name": one.name}
    fields = {field: hero[field] for field in CharacterInFile.model_fields if field in hero}
    return CharacterInFile(**fields, warnings=_warnings(one), problem=one.problem)


def _warnings(one: Found) -> tuple[str, ...]:
    extra = tr("It is an Extra, since the words Wild Card are not at its head.")
    every = one.warnings if one.says_rank else (extra, *one.warnings)
    if len(every) <= MOST_REMARKS:
        return every
    more = tr("More warnings are left out: {number}.", number=len(every) - MOST_REMARKS + 1)
    return (*every[: MOST_REMARKS - 1], more)


class ImportCharactersInput(PreviewCharactersInput, MayHide):
    pick: (
        Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.CHARACTERS_AT_ONCE)]
        | None
    ) = None
    """Which of the file's characters, by their names in the preview. All of them, if left out."""
    player: bool | None = None
    """Whether they are players' heroes, in place of what the file says."""
    wild_card: bool | None = None
    """Whether they are Wild Cards, in place of what the file says."""


def import_characters(call: ImportCharactersInput) -> SaveCharactersInput:
    """Read a file of characters into the campaign. It is recorded as `saveCharacters`."""
    file = call.read(in_part=bool(call.pick))
    picked = _picked(file.characters, call.pick) if call.pick else file.characters
    if len(picked) > limits.CHARACTERS_AT_ONCE:
        most = limits.CHARACTERS_AT_ONCE
        message = tr("One call imports at most {most:,} characters. Pick some of them.", most=most)
        raise Refusal("TOO_LARGE", message)
    characters = tuple(_to_save(one, call) for one in picked)
    return SaveCharactersInput(
        characters=characters, remarks=_remarks(file.warnings), hidden=call.hidden
    )


def _picked(characters: list[Found], pick: Iterable[str]) -> list[Found]:
    by_name = {names.fold(one.name): one for one in characters}
    for name in pick:
        if names.fold(name) not in by_name:
            message = tr('The file has no character named "{name}".', name=name)
            hint = suggestion(name, (one.name for one in characters))
            raise bad_input("input.pick", sentences(message, hint))
    return [by_name[key] for key in dict.fromkeys(map(names.fold, pick))]


def _to_save(one: Found, call: ImportCharactersInput) -> CharacterToSaveInput:
    if one.sheet is None:
        which = tr('"{name}" cannot be read, so nobody was imported.', name=one.name)
        remedy = tr("Mend it, or pick the others.")
        raise bad_input("input.content", sentences(which, one.problem, remedy))
    given = {"player": call.player, "wild_card": call.wild_card}
    fields: Json = dict(one.sheet) | {
        field: value for field, value in given.items() if value is not None
    }
    if fields["wild_card"] != one.sheet.wild_card:
        fields |= {"bennies": None, "max_wounds": None}
    one = one._replace(says_rank=one.says_rank or call.wild_card is not None)
    return CharacterToSaveInput(**fields, remarks=_remarks(_warnings(one)))


def _remarks(warnings: Iterable[str]) -> tuple[ImportRemarkInput, ...]:
    return tuple(ImportRemarkInput(text=text, message=as_json_text(text)) for text in warnings)
