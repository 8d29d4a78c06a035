"""Pasted text: a row a line, bare or numbered, or a PDF's ranges and texts on alternate lines."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from rulekeeper.rules.tables import totals
from rulekeeper.table_files import grid, ranges
from rulekeeper.table_files.draft import PASTED_LINES, Draft, quoted, several_tables
from rulekeeper.table_files.ranges import DASH, Numbered

_BULLET = re.compile(rf"(?:[*•◦▪●‣+]|{DASH})\s+")
_HEADING = re.compile(r"#{1,6}\s+")
_RULE = re.compile(r"[-=_*~\s]{3,}|\^[\w-]+|```\w*")
_MARK = rf"\s*(?:[.)\]]{{1,2}}(?!\d)|[:|;\t](?!\d\d\b)|,(?!\d)|{DASH}(?!\d)|=(?=\s))"
_NUMBERED = re.compile(rf"[#(\[]?({ranges.RANGE})(?:({_MARK})|(?=\s|$))", re.I)
_NUMBER_DASH = re.compile(rf"(\d+)\s{DASH}\s(?!\d+\s*(?:[:.)|\t]|{DASH}\s|$))")
_NUMBER_SIGN = re.compile(rf"\d+\s(?={DASH}\d)")
_THOUSANDS = re.compile(r"\d{1,3},\d[05]0\b")
_DATED = re.compile(ranges.DATE, re.I)
_LEADING_DICE = re.compile(rf"(?:roll\s+)?({ranges.DICE})(?!\w)", re.I)
_TRAILING_DICE = re.compile(rf"\({ranges.DICE}\):?$", re.I)


@dataclass(frozen=True)
class _Line:
    place: str
    whole: str
    after_blank: bool = False
    heading: bool = False
    numbers: str = ""
    rest: str = ""
    marked: bool = False
    """Its number is plainly a row's, and not the 3 of "3 goblins"."""
    first: int = 0
    last: int = 0


def is_numbered(text: str) -> bool:
    return bool(_numbered(_Line("", text)).numbers)


def has_lists(texts: Sequence[str]) -> bool:
    """These are lines such as `1,2 Fog` and `3,4 Rats`, and their commas part no cells."""
    lines = [_numbered(_Line("", text)) for text in texts]
    listed = all("," in line.numbers and line.last > line.first for line in lines)
    spaced = all(not line.whole[len(line.numbers) :].startswith(",") for line in lines)
    if not (listed and spaced):
        return False
    held = sorted((s.first, s.last) for line in lines for s in ranges.spans(line.numbers))
    return all(ranges.follows(earlier[1], later[0]) for earlier, later in pairwise(held))


def read(content: str, draft: Draft, plain: Callable[[str], str] = str) -> None:
    """`plain` takes the markup out of a row's text."""
    PASTED_LINES.check(sum(bool(line.strip()) for line in content.split("\n")))
    lines = _with_signs(draft, _lines(content))
    starts = _row_starts(lines)
    if starts or _alternate(lines):
        _refuse_dates(lines)
    if starts:
        _read_numbered(draft, lines, starts, plain)
    else:
        _read_bare(draft, lines, plain)


def _alternate(lines: Sequence[_Line]) -> bool:
    """Every other line is only a range, or only what a spreadsheet has made of one."""
    lone = [
        index
        for index, line in enumerate(lines)
        if _DATED.fullmatch(line.whole) or (line.numbers and not line.rest)
    ]
    return len(lone) > 1 and all(later - earlier == 2 for earlier, later in pairwise(lone))


def _refuse_dates(lines: Sequence[_Line]) -> None:
    for line in lines:
        if dated := _DATED.match(line.whole):
            raise ranges.turned_into_a_date(line.place, dated[0])


def _lines(content: str) -> list[_Line]:
    lines, after_blank = [], False
    for number, raw in enumerate(content.split("\n"), 1):
        text = raw.strip()
        if not text or _RULE.fullmatch(text):
            after_blank = True
            continue
        opening = _HEADING.match(text) or _BULLET.match(text)
        whole = text[opening.end() :] if opening else text
        line = _Line(f"line {number}", whole, after_blank, text[0] == "#" and bool(opening))
        lines.append(line if line.heading else _numbered(line))
        after_blank = False
    if any(map(_has_dash_before_words, lines)):
        return [_split_at(_NUMBER_DASH, line) for line in lines]
    return lines


def _numbered(line: _Line) -> _Line:
    text = re.sub(r"^(\*\*|__)([^*_]{1,40})\1", r"\2 ", line.whole)
    found = _NUMBERED.match(text)
    if not found or _THOUSANDS.match(text):
        return line
    rest, held = text[found.end() :].strip(), ranges.spans(found[1], first_row=True)
    marked = bool(found[2]) or not rest or not found[1].isdecimal()
    first, last = held[0].first, held[-1].last
    numbers = found[1]
    if ranges.DASHED.fullmatch(found[0]):
        numbers, rest = found[0], re.sub(r"^:\s*", "", rest)
    return replace(line, numbers=numbers, rest=rest, marked=marked, first=first, last=last)


def _with_signs(draft: Draft, lines: list[_Line]) -> list[_Line]:
    """`1 -5 HP` is row 1, and not a range, if any line of its kind could not be a range."""
    numbered = [line for line in lines if line.numbers]
    for line, following in zip_longest(numbered, numbered[1:]):
        if not _NUMBER_SIGN.match(line.whole):
            continue
        if line.last <= line.first or (following and following.first == line.first + 1):
            return [_split_at(_NUMBER_SIGN, line) for line in lines]
        if not following:
            draft.remark("This was read as a range", f"{line.place} {quoted(line.numbers)}")
    return lines


def _has_dash_before_words(line: _Line) -> bool:
    """`1 - Fog` cannot be a range, as `2 - 3 goblins` can."""
    found = _NUMBER_DASH.match(line.whole)
    return bool(line.numbers and found and not line.whole[found.end()].isdigit())


def _split_at(number: re.Pattern[str], line: _Line) -> _Line:
    """Where dashes part numbers from texts, `2 - 3 goblins` is row 2."""
    if not (line.numbers and (found := number.match(line.whole))):
        return line
    return replace(line, numbers=str(line.first), rest=line.whole[found.end() :], last=line.first)


def _row_starts(lines: Sequence[_Line]) -> list[int]:
    """The lines at which numbered rows start. There are none in a bare list."""
    candidates = _candidates(lines)
    sure = _sure(lines, candidates)
    named = bool(lines) and _names_dice(lines[0])
    if len(candidates) == len(lines) - named and (named or sure):
        return _without_strays(lines, candidates)
    if len(sure) > 1 and len(candidates) == len(lines) - candidates[0]:
        sure = _without_strays(lines, candidates)
    from_the_top = sure and (named or lines[sure[0]].first <= 1 or not lines[sure[0]].rest)
    return sure if 2 * len(sure) > len(lines) or (len(sure) > 1 and from_the_top) else []


def _candidates(lines: Sequence[_Line]) -> list[int]:
    """The lines that start with a number, but for those that are the text of a lone number."""
    found: list[int] = []
    for index, line in enumerate(lines):
        awaited = found and found[-1] == index - 1 and not lines[index - 1].rest
        listed = not line.rest or line.whole[len(line.numbers) :].startswith((".", ")", ":"))
        if line.numbers and (not awaited or (listed and _in_order(lines[index - 1], line))):
            found.append(index)
    return found


def _sure(lines: Sequence[_Line], candidates: Sequence[int]) -> list[int]:
    """Those whose number is marked as a row's, or stands in order with a neighbour's."""
    sure: list[int] = []
    for index, following in zip(candidates, [*candidates[1:], None], strict=False):
        line, before = lines[index], lines[sure[-1]] if sure else None
        leads = following and _in_order(line, lines[following])
        fits = not before or line.first > before.last or line.first == lines[sure[0]].first
        if line.marked or (before and _in_order(before, line)) or (leads and fits):
            sure.append(index)
    return _without_strays(lines, sure)


def _without_strays(lines: Sequence[_Line], starts: Sequence[int]) -> list[int]:
    """A wrapped line such as "10 feet away" stands between two rows that are in order."""
    kept = list(starts[:1])
    for index, following in zip(starts[1:], [*starts[2:], None], strict=False):
        if lines[index].marked or not (following and _in_order(lines[kept[-1]], lines[following])):
            kept.append(index)
    return kept


def _in_order(earlier: _Line, later: _Line) -> bool:
    top_face = not later.first and earlier.last in (9, 99, 999)
    return ranges.follows(earlier.last, later.first) or top_face


def _names_dice(line: _Line) -> bool:
    text = line.whole
    declared = text.lower().startswith("dice:")
    return declared or bool(_LEADING_DICE.match(text) or _TRAILING_DICE.search(text[-40:]))


def _take_title(draft: Draft, line: _Line, plain: Callable[[str], str]) -> None:
    text = plain(line.whole)
    if _names_dice(replace(line, whole=text)):
        if draft.formula:
            raise several_tables(f"{line.place} names other dice")
        draft.formula, text = ranges.dice_in(line.place, text), ranges.without_dice(text)
    if text and not grid.heading_of(text):
        if draft.name is None and not (line.heading or draft.formula):
            draft.remark("This was taken for the title", f"{line.place} {quoted(text)}")
        draft.title(line.place, text)


def _read_numbered(
    draft: Draft, lines: Sequence[_Line], starts: Sequence[int], plain: Callable[[str], str]
) -> None:
    for line in lines[: starts[0]]:
        _take_title(draft, line, plain)
    rows, on_one_line = [], any(lines[start].rest for start in starts)
    for start, end in pairwise([*starts, len(lines)]):
        line, following = lines[start], list(lines[start + 1 : end])
        wordless = on_one_line and not line.rest and following and following[0].numbers
        if wordless and _in_order(line, following[0]):
            guess = "A number has no text, so the next line was taken for it and not for a row"
            draft.remark(guess, line.place)
        texts = [line.rest or (following.pop(0).whole if following else "")]
        restarts = end < len(lines) and 0 < lines[end].first <= lines[starts[0]].first
        if restarts and following and lines[end].first < line.first:
            raise several_tables(f"the numbers start again at {lines[end].place}")
        texts += _continuation(draft, following, last=end == len(lines))
        rows.append(Numbered(line.place, line.numbers, plain(" ".join(texts))))
    if len(rows) > 1 and all(row.numbers == "1" for row in rows):  # Markdown counts for itself.
        rows = [row._replace(numbers=str(number)) for number, row in enumerate(rows, 1)]
    _suspect_columns(draft, rows, max(lines[start].last for start in starts))
    ranges.add_rows(draft, rows)


def _continuation(draft: Draft, lines: Sequence[_Line], *, last: bool) -> list[str]:
    """A long row wraps. A heading ends it, and so does a blank line after the last row."""
    texts, ended = [], False
    for line in lines:
        ended = ended or line.heading or (last and line.after_blank)
        if ended:
            draft.leave_out(line.place, line.whole)
        else:
            draft.remark("Lines without a number were joined to the row above", line.place)
            texts.append(line.whole)
    return texts


def _suspect_columns(draft: Draft, rows: Sequence[Numbered], top: int) -> None:
    numbers = [re.findall(r"\s(\d{1,9})(?:\W\d+)?[.):]?\s", row.text) for row in rows]
    if str(top + 1) in numbers[0] and all(numbers[: max(1, len(rows) - 1)]):
        draft.remark(f"Row {top + 1} may stand inside {rows[0].place}: give each row its own line")


def _read_bare(draft: Draft, lines: Sequence[_Line], plain: Callable[[str], str]) -> None:
    start = 0
    while start < len(lines) - 1 and start < 3 and _is_title(draft, lines[start:], start):
        _take_title(draft, lines[start], plain)
        start += 1
    titles = [n for n, line in enumerate(lines) if _opens_a_table(line, first=not n)]
    if len(titles) > 1 and all(later - earlier > 2 for earlier, later in pairwise(titles)):
        raise several_tables(f"another begins at {lines[titles[1]].place}")
    for line in lines[start:]:
        if line.heading:
            draft.leave_out(line.place, line.whole)
            continue
        if _DATED.match(line.whole) or (line.whole[:1].isdigit() and not _names_dice(line)):
            draft.remark("The rows are not numbered in order, so numbers stay as text", line.place)
        draft.add(line.place, plain(line.whole))


def _opens_a_table(line: _Line, *, first: bool) -> bool:
    return (first or line.after_blank) and not line.whole[:1].isdigit() and _names_dice(line)


def _is_title(draft: Draft, lines: Sequence[_Line], titles: int) -> bool:
    """`d6 Title` is one, and `1d4 goblins` is one only if that die fits the rows below it."""
    line, below = lines[0], lines[1:]
    apart = below[0].after_blank and not any(other.after_blank for other in below[1:3])
    if not titles and not _names_dice(line) and grid.heading_of(line.whole):
        draft.remark("This was taken for the header", f"{line.place} {quoted(line.whole)}")
        return True
    if line.heading or (not titles and (line.whole.endswith(":") or (apart and below[1:]))):
        return True
    if draft.formula or not _names_dice(line):
        return False
    if not line.whole[0].isdigit() or not ranges.without_dice(line.whole):
        return not any(
            _LEADING_DICE.match(other.whole) and other.whole[0].isalpha() for other in below
        )
    reach = totals.reach(ranges.dice_in(line.place, line.whole) or "0")
    fits = sum(run.weight for run in reach) == len(below) and not any(map(_names_dice, below))
    if fits:
        draft.remark("This was taken for the title", f"{line.place} {quoted(line.whole)}")
    return fits
