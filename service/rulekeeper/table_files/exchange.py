"""Previewing, importing and exporting a table file."""

import base64
import re
from enum import auto
from typing import Annotated

import orjson
from pydantic import Field

from rulekeeper import notation
from rulekeeper.core import limits
from rulekeeper.core.chat import counted
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Input, Name, NameEnum, Result
from rulekeeper.core.state import State
from rulekeeper.rules.tables import coverage, editing, rows, storage
from rulekeeper.rules.tables.editing import SaveTableInput
from rulekeeper.rules.tables.rows import Prose, TableRow
from rulekeeper.rules.tables.storage import Table
from rulekeeper.table_files import delimited, encoding, foundry, markdown, pasted, roll20
from rulekeeper.table_files.draft import LINES, Draft, Whole, unreadable

REQUEST_ROOM = 2_048
"""What a request needs beside a file's content."""

_MISREAD = re.compile("\ufffd|Ã[\xa0-\xbf]|â€")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_FENCED = re.compile(r"(\s*+)```\w*+(\n.*\n)```", re.S)
_WEB_PAGE = re.compile(r"\s*+<(?:!doctype|html|table|\?xml|meta)\b", re.I)


class TableFormat(NameEnum):
    """A kind of table file. `CSV` includes TSV, and `TEXT` is a row a line."""

    FOUNDRY = auto()
    ROLL20 = auto()
    MARKDOWN = auto()
    CSV = auto()
    TEXT = auto()


READERS = {
    TableFormat.FOUNDRY: foundry.read,
    TableFormat.ROLL20: roll20.read,
    TableFormat.MARKDOWN: markdown.read,
    TableFormat.CSV: delimited.read,
    TableFormat.TEXT: pasted.read,
}
WRITERS = {
    TableFormat.FOUNDRY: foundry.write,
    TableFormat.ROLL20: roll20.write,
    TableFormat.MARKDOWN: markdown.write,
    TableFormat.CSV: delimited.write,
}


FileText = Annotated[str, Field(max_length=limits.BODY_BYTES)]


class PreviewTableInput(Input):
    content: FileText | None = None
    """The text of the file."""
    content_base64: FileText | None = None
    """The file's bytes in Base64, in place of `content`. Send an attachment so, untouched."""
    encoding: Annotated[str, Field(max_length=40)] | None = None
    """The encoding of those bytes, such as `cp1250`. Detected, if left out."""
    format: TableFormat | None = None
    """Detected, if left out."""
    formula: notation.Formula | None = None
    """The dice to roll, in place of those that the file names or implies."""


def detect(content: str) -> TableFormat:
    if foundry.is_json(content):
        return TableFormat.FOUNDRY
    if not content.lstrip().startswith('"'):  # A quoted cell could hold anything.
        if roll20.has_commands(content):
            return TableFormat.ROLL20
        if markdown.has_table(content):
            return TableFormat.MARKDOWN
    if delimited.delimiter_of(content):
        return TableFormat.CSV
    return TableFormat.MARKDOWN if markdown.has_heading(content) else TableFormat.TEXT


def read(call: PreviewTableInput) -> tuple[TableFormat, Draft]:
    text, warning = call.content or "", None
    if call.content_base64 is not None:
        text, warning = encoding.decode(base64.b64decode(call.content_base64), call.encoding)
    content = _text(text)
    format_, draft = call.format or detect(content), Draft()
    if warning:
        draft.remark(warning.removesuffix("."))
    READERS[format_](content, draft)
    if not draft.rows:
        raise unreadable(" ".join((f"Read as {format_}, this holds no rows.", *draft.remarks)))
    if damaged := [str(n) for n, row in enumerate(draft.rows, 1) if _MISREAD.search(row.text)]:
        draft.remark("The file may have been read in the wrong encoding. See rows", *damaged)
    draft.name = rows.tidy(draft.name or "") or None
    draft.formula = call.formula or draft.formula
    return format_, draft


def _text(content: str) -> str:
    """Without what editors, terminals and chats put around a file's text."""
    content = content.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\u200b\x1a")
    content = _COLOUR.sub("", content)
    if content.count("```") == 2 and (fenced := _FENCED.fullmatch(content.rstrip())):
        content = fenced[1] + fenced[2]
    if content.startswith(("PK\x03\x04", "%PDF-")) or (
        "\0" in content and not foundry.is_json(content)
    ):
        raise unreadable(
            "This is not text, or is UTF-16 that was read as something else. "
            "Save a spreadsheet as CSV in UTF-8, and copy the text out of a PDF."
        )
    if _WEB_PAGE.match(content):
        raise unreadable("This is HTML or XML. Copy the table from a browser, and paste that.")
    LINES.check(content.count("\n"))
    return content.removeprefix("ï»¿")


class PreviewTableResult(Result):
    format: TableFormat
    name: str | None
    """The title that the file gives."""
    purpose: str | None
    formula: str
    replacement: bool
    rows: tuple[TableRow, ...]
    warnings: tuple[str, ...]
    """Gaps, overlaps, guesses, and any text that was left out."""

    def account(self) -> str:
        found = f"{self.name or 'The table'} has {counted(len(self.rows), 'row')}"
        return " ".join((f"{found} on {self.formula}.", *self.warnings))


def preview_table(call: PreviewTableInput, state: State) -> PreviewTableResult:
    """Read a table file, and show what importing it would give."""
    format_, draft = read(call)
    layout = rows.lay_out(draft.rows, draft.formula)
    editing.check_reach(Table.new(state, "preview", layout))
    guessed = () if draft.formula else editing.guesses(layout)
    return PreviewTableResult(
        format=format_,
        name=draft.name,
        purpose=draft.purpose,
        formula=layout.formula,
        replacement=draft.replacement,
        rows=layout.rows,
        warnings=(*draft.remarks, *guessed, *coverage.warnings(layout, draft.replacement)),
    )


class ImportTableInput(PreviewTableInput):
    table: Name
    """The name to save it under."""
    purpose: Prose | None = None
    """In place of the file's own description."""
    replacement: bool | None = None
    """In place of what the file says. Most say nothing, which means true."""
    daily: bool | None = None
    """Whether `rollDay` rolls it. If left out, that stays as it is."""


def import_table(call: ImportTableInput) -> SaveTableInput:
    """Read a table file into the campaign. It is recorded as the `saveTable` of its rows."""
    _, draft = read(call)
    return SaveTableInput(
        table=call.table,
        rows=tuple(draft.rows),
        formula=draft.formula,
        purpose=draft.purpose if call.purpose is None else call.purpose,
        replacement=draft.replacement if call.replacement is None else call.replacement,
        daily=call.daily,
        remarks=tuple(draft.remarks),
    )


class ExportTableInput(Input):
    table: Name
    format: TableFormat = TableFormat.MARKDOWN
    """Any but `TEXT`."""


class ExportTableResult(Result):
    name: str
    format: TableFormat
    content: str
    """The text of the file."""
    warnings: tuple[str, ...]
    """What the other tool will do differently."""

    def account(self) -> str:
        return " ".join((f"{self.name} is written as {self.format.spoken}.", *self.warnings))


def export_table(call: ExportTableInput, state: State) -> ExportTableResult:
    """Write a built-in table or a campaign's as a file, which imports again unchanged."""
    return exported(storage.need(state, call.table), call.format)


def exported(table: Table, format_: TableFormat) -> ExportTableResult:
    if format_ not in WRITERS:
        raise bad_input("input.format", f"A table is exported as one of {', '.join(WRITERS)}.")
    content, warnings = WRITERS[format_](Whole(table.head, table.layout()))
    if len(orjson.dumps(content)) > limits.BODY_BYTES - REQUEST_ROOM:
        warnings = [*warnings, "The file is too large to import again in one request of 2 MB."]
    return ExportTableResult(
        name=table.name, format=format_, content=content, warnings=tuple(warnings)
    )
