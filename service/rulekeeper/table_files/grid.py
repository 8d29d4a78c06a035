"""A table in cells, from CSV or Markdown: finding its header, and what each column holds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import compress
from typing import Any, NamedTuple

from rulekeeper.core import names
from rulekeeper.rules.tables import rows
from rulekeeper.table_files import ranges
from rulekeeper.table_files.draft import (
    NAME,
    PURPOSE,
    Draft,
    Whole,
    quoted,
    several_tables,
    unreadable,
)
from rulekeeper.table_files.ranges import Numbered

MOST_COLUMNS = 100
JOINER = " | "
YES, NO = {"yes", "y", "true", "1", "x", "ja", "igen"}, {"", "no", "n", "false", "0", "nej", "nem"}


class Column(Enum):
    """What a column can hold, and the headings that say so. An export writes the first."""

    RANGE = (
        "roll,rolls,range,dice,die,dice roll,die roll,#,no,nr,number,"
        "slag,tärning,tärningsslag,utfall,dobás,kocka,wurf,würfel"
    )
    LOW = "low,min,minimum,from,start,från,von"
    HIGH = "high,max,maximum,to,end,till,bis"
    WEIGHT = "weight,weights,chance,odds,probability,frequency,%,vikt,súly,gewicht"
    NESTED = "rolls table"
    SPLIT = "splits day"
    TEXT = (
        "result,results,text,description,entry,item,name,outcome,effect,event,encounter,"
        "resultat,beskrivning,händelse,eredmény,leírás,ergebnis"
    )

    @property
    def heading(self) -> str:
        return self.value.partition(",")[0].capitalize()


_HEADINGS = {word: column for column in Column for word in column.value.split(",")}
_COUNTS = {"#", "no", "nr", "number"}
_NUMBERING = {Column.RANGE, Column.LOW}
_OF_NUMBERS = (Column.RANGE, Column.LOW, Column.HIGH, Column.WEIGHT)
_STARTS_AS_NUMBER = re.compile(r"\W{0,3}\d|\w{3,4}\W\d+$")
_WEIGHT = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?\s?%?")


class Line(NamedTuple):
    place: str
    cells: Sequence[str]
    """Without empty ones at the end."""

    def at(self, index: int) -> str:
        return self.cells[index].strip() if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


def line(place: str, cells: Sequence[str]) -> Line:
    end = max((n + 1 for n, cell in enumerate(cells) if cell.strip()), default=0)
    return Line(place, cells[:end])


def heading_of(cell: str) -> Column | None:
    if cell.lstrip()[:5].lower() == "dice:" and "[[" not in cell:
        return Column.RANGE
    word = names.fold(cell[:100]).replace("_", " ").strip(".: ")
    if not ranges.has_dice(word):
        return _HEADINGS.get(word)
    beside = _HEADINGS.get(ranges.without_dice(word) or "roll")
    return Column.RANGE if beside in (Column.RANGE, Column.TEXT) else None


def is_header(candidate: Line) -> bool:
    """It has a known heading, and nothing that could number a row."""
    cells = candidate.filled[:MOST_COLUMNS]
    return any(map(heading_of, cells)) and not any(map(is_number, cells))


def is_number(cell: str) -> bool:
    return bool(ranges.in_cell(cell)) or ranges.is_date(cell)


def read(draft: Draft, header: Line | None, body: Sequence[Line], delimiter: str) -> None:
    """Cells beyond the last column are text in which the delimiter was not quoted."""
    widths = Counter(len(row.cells) for row in body)
    width = max(len(header.cells) if header else 0, widths.most_common(1)[0][0] if body else 0)
    if width > MOST_COLUMNS:
        raise unreadable(f"A table has at most {MOST_COLUMNS} columns. Put each row on a line.")
    headings = [header.at(n) if header else "" for n in range(width)]
    body = [_fitted(draft, row, width, delimiter) for row in _unrepeated(header, body)]
    headings, body = _unfolded(headings, body)
    columns = _columns(draft, headings, body)
    numbering = [h for h, c in zip(headings, columns, strict=True) if c in _NUMBERING]
    if header and numbering and (dice := ranges.dice_in(header.place, numbering[0])):
        draft.formula, draft.literal = dice, numbering[0].lower().startswith("dice:")
    elif draft.formula:
        draft.remark(f"The dice, {draft.formula}, were taken from a line above the table")
    reader = _Rows(draft, columns)
    if len(reader.texts) > 1:
        joined = [quoted(headings[n]) if headings[n] else f"column {n + 1}" for n in reader.texts]
        draft.remark("Several columns were joined into each row's text", *joined)
    reader.read(body)


def _unrepeated(header: Line | None, body: Sequence[Line]) -> Iterator[Line]:
    """A header is repeated at a page break, but then the numbers go on."""
    numbers = [ranges.in_cell(row.filled[0]) for row in body]
    for row, own, following in zip(body, numbers, [*numbers[1:], None], strict=False):
        restarts = not own and following and numbers[0] and not _ascending([numbers[0], following])
        if restarts and is_header(row):
            raise several_tables(f"another begins at {row.place}")
        if not (header and row.filled == header.filled):
            yield row


def _fitted(draft: Draft, row: Line, width: int, delimiter: str) -> Line:
    if len(row.cells) <= width:
        return row
    draft.remark("Cells past the last column were read as part of it", row.place)
    return Line(row.place, [*row.cells[: width - 1], delimiter.join(row.cells[width - 1 :])])


def _unfolded(headings: list[str], body: list[Line]) -> tuple[list[str], list[Line]]:
    """A long table is often printed in halves, side by side."""
    for step in range(2, len(headings) // 2 + 1):
        starts = range(0, len(headings), step)
        if len(headings) % step or any(headings[n : n + step] != headings[:step] for n in starts):
            continue
        parts = (line(row.place, row.cells[n : n + step]) for n in starts for row in body)
        unfolded = [part for part in parts if part.cells]
        numbers = [ranges.in_cell(part.at(0)) for part in unfolded]
        if all(numbers) and _ascending([number for number in numbers if number]):
            return headings[:step], unfolded
    return headings, body


def _ascending(numbers: Sequence[str]) -> bool:
    firsts = [ranges.spans(text, first_row=not n)[0].first for n, text in enumerate(numbers)]
    return firsts == sorted(set(firsts))


def _columns(draft: Draft, headings: list[str], body: Sequence[Line]) -> list[Column | None]:
    """A column is known by its heading, or else by what it holds. An empty one is None."""
    held = [[cell for row in body if (cell := row.at(n))] for n in range(len(headings))]
    numeric = [2 * sum(map(is_number, cells)) > len(cells) for cells in held]
    columns: list[Column | None] = []
    rolled = any(map(_is_surely_the_range, compress(headings, numeric)))
    for heading, cells in zip(headings, held, strict=True):
        column = heading_of(heading)
        if rolled and column is Column.RANGE and not _is_surely_the_range(heading):
            column = Column.TEXT
        wordy = column in _OF_NUMBERS and not any(map(_STARTS_AS_NUMBER.match, cells))
        if column is None or column in columns or wordy:
            column = Column.TEXT
        columns.append(column if cells else None)
    if not _NUMBERING & set(columns):
        _find_ranges(columns, headings, held, numeric)
    if Column.RANGE in columns or Column.LOW not in columns:
        columns = [Column.TEXT if c in (Column.LOW, Column.HIGH) else c for c in columns]
    if Column.WEIGHT in columns and _NUMBERING & set(columns):
        draft.remark("The ranges decide the odds, so the column of weights was left out")
        columns[columns.index(Column.WEIGHT)] = None
    return columns


def _is_surely_the_range(heading: str) -> bool:
    """Beside `d6` or `Roll`, a column headed `#` or `Number` counts something else."""
    return heading_of(heading) is Column.RANGE and names.fold(heading).strip(".: ") not in _COUNTS


def _find_ranges(
    columns: list[Column | None], headings: list[str], held: list[list[str]], numeric: list[bool]
) -> None:
    texts = [n for n, column in enumerate(columns) if column is Column.TEXT]
    first = next((n for n in texts if numeric[n]), None)
    if first is None or len(texts) == 1 or Column.WEIGHT in columns:
        return
    numbers = [ranges.in_cell(cell) or "0" for cell in held[first]]
    if first == texts[0] or (_ascending(numbers) and ranges.spans(numbers[0])[0].first == 1):
        columns[first] = Column.RANGE
        if len(texts) > 2 and first + 1 in texts and _are_ends(held[first], held[first + 1]):
            columns[first : first + 2] = Column.LOW, Column.HIGH
    elif not headings[first]:
        raise unreadable(
            f"The numbers in column {first + 1} could be rolls, weights or text. "
            'Head that column "Roll", "Weight" or "Text".'
        )


def _are_ends(lows: Sequence[str], highs: Sequence[str]) -> bool:
    if len(lows) != len(highs) or not all(n.isdecimal() and len(n) < 10 for n in (*lows, *highs)):
        return False
    return all(ranges.follows(int(a), int(b)) for a, b in zip(highs, lows[1:], strict=False))


class _Rows:
    def __init__(self, draft: Draft, columns: list[Column | None]) -> None:
        self.draft, self.columns = draft, columns
        self.texts = [n for n, column in enumerate(columns) if column is Column.TEXT]

    def read(self, body: Sequence[Line]) -> None:
        if not _NUMBERING & set(self.columns):
            for row in body:
                self.draft.add(
                    row.place, self._text(row), weight=self._weight(row), **self._more(row)
                )
            self._check_percentages([self._cell(row, Column.WEIGHT) for row in body])
            return
        last = max((n for n, row in enumerate(body) if is_number(self._numbers(row))), default=-1)
        numbered = []
        for index, row in enumerate(body):
            if index > last >= 0 and len(row.filled) == 1:
                self.draft.leave_out(row.place, row.text)
            else:
                numbered.append(
                    Numbered(row.place, self._range(row), self._text(row), self._more(row))
                )
        ranges.add_rows(self.draft, numbered)

    def _cell(self, row: Line, column: Column) -> str:
        return row.at(self.columns.index(column)) if column in self.columns else ""

    def _text(self, row: Line) -> str:
        return JOINER.join(filter(None, map(row.at, self.texts)))

    def _numbers(self, row: Line) -> str:
        ends = (self._cell(row, end) for end in (Column.LOW, Column.HIGH))
        spelt = "–".join(ranges.in_cell(end) or end for end in ends if end)
        return self._cell(row, Column.RANGE) or spelt

    def _range(self, row: Line) -> str:
        cell = self._numbers(row)
        if ranges.is_date(cell):
            raise ranges.turned_into_a_date(row.place, cell)
        if numbers := ranges.in_cell(cell):
            return numbers
        problem = f"{quoted(cell)} is not a range" if cell else f"{quoted(row.text)} has no range"
        raise unreadable(f"In {row.place}, {problem}. Write one such as 3, 4-5 or 19+.")

    def _weight(self, row: Line) -> int | None:
        cell = self._cell(row, Column.WEIGHT)
        if found := _WEIGHT.fullmatch(cell):
            return int(found[1])
        if cell:
            raise unreadable(f"In {row.place}, the weight {quoted(cell)} is not a whole number.")
        if Column.WEIGHT in self.columns:
            self.draft.remark("Rows without a weight were given 1", row.place)
        return None

    def _check_percentages(self, cells: Sequence[str]) -> None:
        whole = sum(row.weight or 0 for row in self.draft.rows)
        if whole != 100 and any(cell.endswith("%") for cell in cells):
            self.draft.remark(f"The chances add up to {whole}%, and were read as weights")

    def _more(self, row: Line) -> dict[str, Any]:
        splits = self._cell(row, Column.SPLIT).lower()
        if splits not in YES | NO:
            raise unreadable(f'In {row.place}, write "yes" or "no" in place of {quoted(splits)}.')
        return {"table": self._cell(row, Column.NESTED) or None, "split_day": splits in YES}


def take_titles(draft: Draft, titles: Iterable[Line]) -> None:
    """The lines above the header. The first to name dice gives them, unless the header does."""
    for title in titles:
        text = title.text
        if draft.formula is None and not text.startswith((NAME, PURPOSE)):
            draft.formula = ranges.dice_in(title.place, text)
            if draft.formula and not ranges.without_dice(text):
                continue
        draft.title(title.place, text)


def cells_of(table: Whole) -> list[list[str]]:
    """The header and the rows of an export. A long dash keeps a range from becoming a date."""
    formula, held = table.layout
    columns = {
        f"dice: {formula}": [rows.range_text(row.low, row.high) for row in held],
        Column.TEXT.heading: [row.text for row in held],
        Column.NESTED.heading: [row.table or "" for row in held],
        Column.SPLIT.heading: ["yes" if row.split_day else "" for row in held],
    }
    kept = ([heading, *cells] for heading, cells in columns.items() if any(cells))
    return [list(row) for row in zip(*kept, strict=True)]
