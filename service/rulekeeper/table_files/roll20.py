"""The `!import-table` and `!import-table-item` commands of Roll20's TableExport script.

Roll20 has only weights. An export adds what they cannot say after a command's last argument, where
the script does not look.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from rulekeeper.rules.tables import coverage, rows, totals
from rulekeeper.rules.tables.rows import Layout, TableRow
from rulekeeper.table_files import markup, ranges
from rulekeeper.table_files.draft import (
    MARKS,
    RECORDS,
    Draft,
    Whole,
    Written,
    quoted,
    several_tables,
    unreadable,
)

TABLE, ITEM = "!import-table", "!import-table-item"

_COMMAND = re.compile(rf"^[^\S\n]*+{TABLE}(?:-item)?\s", re.I | re.M)
_ARGUMENT = re.compile(r"(?<=\s)--")
_ESCAPE = re.compile(r"<%%(\d{1,3}|-)%%>|\[TABLEEXPORT:ESCAPE\]")
_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}
_CHAT = re.compile(r"[{}]|(?<!&)#")
"""Roll20's chat would expand `@{…}`, `%{…}`, `?{…}` and `#macro` as the command is pasted."""
_EXTRA = re.compile(r"(formula|purpose|replacement|range|table|split)=(.*)")


def has_commands(content: str) -> bool:
    return bool(_COMMAND.search(content))


def read(content: str, draft: Draft) -> None:
    RECORDS.check(sum(bool(line.strip()) for line in content.split("\n")))
    MARKS.check(markup.count_tags(content))
    weights = []
    for number, line in enumerate(content.split("\n"), 1):
        place = f"line {number}"
        command, *arguments = (part.strip() for part in _ARGUMENT.split(line))
        if command.lower() not in (TABLE, ITEM):
            if _COMMAND.match(line):
                raise unreadable(f"In {place}, each argument must start with a space and --.")
            if line.strip():
                draft.leave_out(place, line)
            continue
        _take_name(draft, place, _text("".join(arguments[:1])))
        if command.lower() == TABLE:
            _take_table(draft, place, _extras(draft, place, arguments[2:]))
        else:
            weights.append(_take_item(draft, place, arguments[1:]))
    ranged = draft.rows and all(row.low is not None for row in draft.rows)
    if ranged and weights != _weights(rows.lay_out(draft.rows, draft.formula)):
        draft.remark("The weights differ from the ranges at the lines' ends, which decide")


def _take_name(draft: Draft, place: str, name: str) -> None:
    if draft.name is not None and name.casefold() != draft.name.casefold():
        raise several_tables(f"{quoted(draft.name)} and, in {place}, {quoted(name)}")
    draft.name = draft.name or name


def _take_table(draft: Draft, place: str, extras: dict[str, str]) -> None:
    if "formula" in extras:
        draft.formula = ranges.formula(place, extras["formula"])
    draft.describe(extras.get("purpose", ""))
    draft.replacement = extras.get("replacement") != "no"


def _take_item(draft: Draft, place: str, arguments: Sequence[str]) -> int:
    text, weight, *_ = *arguments, "", ""
    if not re.fullmatch(r"\d{0,9}", weight):
        raise unreadable(
            f"In {place}, the weight {quoted(weight)} is not a whole number. "
            "If it is part of the text, write its -- as <%%-%%>."
        )
    if "".join(arguments[2:3]):
        draft.remark("Pictures were left out", place)
    extras = _extras(draft, place, arguments[3:])
    odds: dict[str, Any] = {"weight": int(weight or 1)}
    if "range" in extras:
        if not (numbers := ranges.in_cell(extras["range"])):
            raise unreadable(f"In {place}, {quoted(extras['range'])} is not a range such as 4–5.")
        span = ranges.spans(numbers)[0]
        odds = {"low": span.first, "high": span.last}
    more = {"table": extras.get("table"), "split_day": "split" in extras}
    draft.add(place, _text(text), **odds, **more)
    return int(weight or 1)


def _extras(draft: Draft, place: str, arguments: Sequence[str]) -> dict[str, str]:
    extras = {}
    for argument in filter(None, arguments):
        if found := _EXTRA.fullmatch(argument):
            extras[found[1]] = _text(found[2])
        else:
            draft.leave_out(place, argument)
    return extras


def _text(argument: str) -> str:
    def unescaped(found: re.Match[str]) -> str:
        return {None: " --", "-": "--"}.get(found[1]) or chr(int(found[1]))

    return markup.to_text(_ESCAPE.sub(unescaped, argument))


def _escaped(text: str) -> str:
    safe = _CHAT.sub(markup.entity, markup.from_text(text))
    return re.sub(r"[\[\]]|--", lambda found: _ESCAPES[found[0]], safe)


def _weights(layout: Layout) -> list[int]:
    """Each row's share of the formula's odds. Roll20 has no weight under 1."""
    odds = totals.odds(layout.formula) or totals.reach(layout.formula)
    before = [0, *accumulate(run.weight for run in odds)]

    def up_to(total: int) -> int:
        whole = bisect_right(odds, total, key=lambda run: run.high)
        return before[whole] + sum(
            r.weight for r in totals.within(odds[whole : whole + 1], odds[0].low, total)
        )

    shares = [up_to(row.high) - up_to(row.low - 1) for row in layout.rows]
    return [max(1, n) for n in (shares if totals.is_die(layout.formula) else totals.scaled(shares))]


def write(table: Whole) -> Written:
    head, (formula, held) = table
    name, weights = _escaped(head.name.replace(" ", "-")), _weights(table.layout)
    ends = zip(weights, accumulate(weights), held, strict=True)
    plain = all((row.low, row.high) == (end - weight + 1, end) for weight, end, row in ends)
    plain = plain and totals.is_die(formula) and held[-1].high == totals.reach(formula)[-1].high
    about = _written(
        formula=None if plain else formula,
        purpose=head.purpose,
        replacement=None if head.replacement else "no",
    )
    items = (
        f"{ITEM} --{name} --{_escaped(row.text)} --{weight} --{_row_extras(row, plain)}"
        for row, weight in zip(held, weights, strict=True)
    )
    lines = (f"{TABLE} --{name} --show{about}", *items)
    return Written("\n".join(lines) + "\n", list(_differences(table)))


def _row_extras(row: TableRow, plain: bool) -> str:
    spelt = None if plain else rows.range_text(row.low, row.high)
    return _written(range=spelt, table=row.table, split="yes" if row.split_day else None)


def _written(**extras: str | None) -> str:
    return "".join(f" --{key}={_escaped(value)}" for key, value in extras.items() if value)


def _differences(table: Whole) -> Iterator[str]:
    head, layout = table
    if coverage.overlaps(layout.rows):
        yield "Roll20 gives one row for a roll, even where these rows overlap."
    if coverage.out_of_reach(layout):
        yield "In Roll20, the rows that need a modifier can come up without one."
    if totals.odds(layout.formula) is None:
        yield f"The odds of {layout.formula} are too much work to find, so the weights are even."
    if not head.replacement or any(row.table or row.split_day for row in layout.rows):
        yield "Roll20 does not roll nested tables, split days or keep drawn rows out."
