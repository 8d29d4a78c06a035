"""Where one table ends and the next begins, in pasted text."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulekeeper.table_files.numbering import (
    TextLine,
    in_order,
    names_dice,
    numbered_lines,
    row_starts,
)

FEWEST_BARE_ROWS = 2


def split(lines: list[TextLine]) -> list[list[TextLine]]:
    titled = _cut(lines, _titles(lines))
    return [part for section in titled for part in _cut(section, list(_restarts(section)))]


def _cut(lines: list[TextLine], starts: Sequence[int]) -> list[list[TextLine]]:
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _titles(lines: Sequence[TextLine]) -> list[int]:
    """The titles, after the first, that each stand above rows of their own."""
    # If the text opens with a lone heading, its other headings are titles too. Under a title and a
    # subheading, they only sort the rows of one table.
    by_headings = len(lines) > 1 and _stands_out(lines[0]) and not _stands_out(lines[1])
    found = [
        index
        for index, line in enumerate(lines)
        if (by_headings and _stands_out(line)) or _is_dice_title(line, first=not index)
    ]
    sections = [lines[start + 1 : end] for start, end in pairwise([*found, len(lines)])]
    if len(found) < 2 or any(len(rows) < FEWEST_BARE_ROWS for rows in sections):
        return []
    numbered = [[rows[start] for start in row_starts(rows)] for rows in sections]
    if any(one and other and other[0].first > one[-1].last for one, other in pairwise(numbered)):
        return []  # The numbers go on, as they do after a page break.
    return found[1:]


def _stands_out(line: TextLine) -> bool:
    return line.heading or line.is_bold


def _is_dice_title(line: TextLine, *, first: bool) -> bool:
    """`1d4 goblins` could be a row, so a title that starts with a digit has to stand out."""
    apart = (first or line.after_blank) and not line.whole[:1].isdigit()
    return (apart or _stands_out(line)) and names_dice(line)


def _restarts(lines: Sequence[TextLine]) -> Iterator[int]:
    """The starts of the tables whose numbers begin again."""
    numbered = numbered_lines(lines)
    opening = lines[numbered[0]].first if numbered else 0
    for above, index, below in zip(numbered, numbered[1:], [*numbered[2:], None], strict=False):
        earlier, line = lines[above], lines[index]
        if not opening <= earlier.last >= line.first:
            continue
        between = range(above + (1 if earlier.rest else 2), index)
        titles = [n for n in between if _stands_out(lines[n]) or names_dice(lines[n])]
        goes_on = below is not None and in_order(line, lines[below])
        from_the_top = line.first <= max(opening, 1) and line.first < earlier.last
        apart = [n for n in (*between, index) if lines[n].after_blank]
        if titles and (goes_on or from_the_top or _stands_out(lines[titles[-1]])):
            yield min([titles[-1], *apart[:1]])
        elif goes_on and from_the_top and (apart or between):
            yield apart[0] if apart else between[-1]
        else:
            continue
        opening = line.first
