"""A table as a file gives it, with all that the reader has to say about the file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from rulekeeper.core import limits
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.rules.tables import inline
from rulekeeper.rules.tables.coverage import first_few
from rulekeeper.rules.tables.rows import Layout, TableRowInput, tidy
from rulekeeper.rules.tables.storage import TableHead

EXCERPT = 60
MOST_QUOTED = 5


class Bound(NamedTuple):
    """A limit on what takes time to read. It is checked by counting, before that time is spent."""

    most: int
    what: str

    def check(self, count: int) -> None:
        if count > self.most:
            raise Refusal(
                "TOO_LARGE",
                f"A table holds at most {limits.TABLE_ROWS:,} rows, and its file {self.most:,} "
                f"{self.what}. Split it into tables that roll one another.",
            )


LINES = Bound(20 * limits.TABLE_ROWS, "lines")
PASTED_LINES = Bound(3 * limits.TABLE_ROWS, "lines of pasted text")
RECORDS = Bound(limits.TABLE_ROWS + 1_000, "with its titles, headers and rows without text")
CELLS = Bound(15 * limits.TABLE_ROWS, "cells")
MARKS = Bound(5 * limits.TABLE_ROWS, "marks of Markdown or tags of HTML")

LEFT_OUT = "This text is not part of a row, and was left out"
EMPTY_ROWS = "Rows without text were left out"

NAME, PURPOSE, NO_REPLACEMENT = "Table:", "Purpose:", "Drawn without replacement"
"""How an export's title rows begin."""


def unreadable(message: str) -> Refusal:
    return bad_input("input.content", message)


def several_tables(evidence: str) -> Refusal:
    return unreadable(f"This holds more than one table: {evidence}. Import one at a time.")


def quoted(text: str) -> str:
    line = " ".join(tidy(text[: 10 * EXCERPT]).split())
    return f'"{line[:EXCERPT]}…"' if len(line) > EXCERPT else f'"{line}"'


def title_rows(head: TableHead) -> list[str]:
    """What an export says above its rows, for `Draft.title` to read again."""
    purpose = [f"{PURPOSE} {head.purpose}"] if head.purpose else []
    return [f"{NAME} {head.name}", *purpose, *([] if head.replacement else [NO_REPLACEMENT])]


class Written(NamedTuple):
    content: str
    warnings: Sequence[str] = ()


class Whole(NamedTuple):
    """A table to export."""

    head: TableHead
    layout: Layout


@dataclass
class Draft:
    name: str | None = None
    purpose: str | None = None
    formula: str | None = None
    literal: bool = False
    """The file is headed `dice:`, for a program to roll, so its numbers mean what they say."""
    replacement: bool = True
    rows: list[TableRowInput] = field(default_factory=list)
    _bracketed: set[str] = field(default_factory=set)
    _remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, place: str, text: str, **fields: Any) -> None:
        """Add a row. Its `place` is such as "row 2"."""
        text = tidy(text)
        if not (text or fields.get("table") or fields.get("split_day")):
            self.remark(EMPTY_ROWS, place)
            return
        if fields.get("weight") == 0:
            self.remark("Rows with a weight of 0 were left out", f"{place} {quoted(text)}")
            return
        if len(self.rows) == limits.TABLE_ROWS:
            raise Refusal("TOO_LARGE", f"A table holds at most {limits.TABLE_ROWS:,} rows.")
        try:
            self.rows.append(TableRowInput(text=text, **fields))
        except ValidationError as error:
            detail = error.errors()[0]
            problem = detail["msg"].removeprefix("Value error, ")
            subject = "".join(map(str, detail["loc"][:1])) or "range"
            raise unreadable(f"In {place}, the {subject} will not do. {problem}.") from None
        if new := set(inline.BRACKETS.findall(text)) - self._bracketed:
            self._bracketed |= new
            inline.check_kinds(self._bracketed)

    def title(self, place: str, text: str) -> None:
        """Take a line that stands above the rows."""
        if text == NO_REPLACEMENT:
            self.replacement = False
        elif text.startswith(PURPOSE) and self.purpose is None:
            self.describe(text.removeprefix(PURPOSE))
        elif (
            self.name is None and len(name := text.removeprefix(NAME).strip()) <= limits.NAME_LENGTH
        ):
            self.name = name or None
        else:
            self.leave_out(place, text)

    def describe(self, purpose: str) -> None:
        purpose = tidy(purpose)
        if len(purpose) > limits.TEXT_LENGTH:
            self.remark(f"The description was cut to {limits.TEXT_LENGTH:,} characters")
        self.purpose = tidy(purpose[: limits.TEXT_LENGTH]) or None

    def leave_out(self, place: str, text: str) -> None:
        self.remark(LEFT_OUT, f"{place} {quoted(text)}")

    def remark(self, matter: str, *instances: str) -> None:
        """Remarks on one matter are gathered into one warning."""
        self._remarks[matter] += instances

    @property
    def remarks(self) -> list[str]:
        return [
            f"{matter}: {first_few(instances, MOST_QUOTED)}." if instances else f"{matter}."
            for matter, instances in self._remarks.items()
        ]
