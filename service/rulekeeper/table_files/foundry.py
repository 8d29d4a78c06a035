"""Foundry's RollTable JSON, from every version. What it cannot say is kept in its `flags`."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

import orjson

from rulekeeper import notation
from rulekeeper.core import limits
from rulekeeper.core.model import Json
from rulekeeper.rules.tables import inline, rows
from rulekeeper.rules.tables.rows import TableRow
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

FLAGS = "rulekeeper"
DOCUMENT_TYPES = ("1", "2", "document", "pack", "compendium")
FOUNDRY = notation.Dialect.FOUNDRY

_OPENING = re.compile(r'\s*+(?:\[\s*+)?\{\s*+(?:["\'“}]|//|/\*)|\s*+\[\s*+["\]]')
_RESULTS = re.compile(r'"results"\s*+:\s*+\[')
_COMMENTS = re.compile(r"(?:\s*+//[^\n]*+)*+")
_LINK = re.compile(r"@\w{1,30}\[[^\[\]]{1,300}\]\{([^{}]{1,300})\}")
_WHOLE = re.compile(r"\s*(-?\d{1,12})(?:\.0+)?\s*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_DIGIT_DIE = re.compile(r"(?<![\w(])1d(66+)(?![\w!<>=])")


def is_json(content: str) -> bool:
    return bool(_OPENING.match(content) or _RESULTS.search(content))


def read(content: str, draft: Draft) -> None:
    MARKS.check(markup.count_tags(content))
    comments = found[0] if (found := _COMMENTS.match(content)) else ""
    if comments:
        draft.leave_out("the comment", comments)
    table = _table(_decoded("\n" * comments.count("\n") + content[len(comments) :]))
    draft.name = _string(table, "name", "the table") or None
    draft.describe(_text(_string(table, "description", "the table")))
    draft.replacement = _is_set(table, "replacement", True)
    if formula := _string(table, "formula", "the table").strip():
        ours = _string(_flags(table), "formula", "the flags")
        exported = ours and _foundry_formula(ours) == formula
        draft.formula = ranges.formula(
            "the table", ours if exported else formula, None if exported else FOUNDRY
        )
    results = table["results"]
    RECORDS.check(len(results))
    ranged = any(isinstance(result, dict) and result.get("range") for result in results)
    for number, result in enumerate(results, 1):
        _take_result(draft, f"row {number}", result, ranged)


def _decoded(content: str) -> Any:
    """Real files hold raw control characters, which only a lenient decoder takes."""
    try:
        return json.loads(content, strict=False, object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and is_json(content[error.pos :]):
            raise several_tables(f"another begins at line {error.lineno}") from None
        raise unreadable(
            f"This is not valid JSON, at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
    except (RecursionError, ValueError):
        raise unreadable("This JSON is nested too deeply, or has too long a number.") from None


def _unrepeated(pairs: list[tuple[str, Any]]) -> Json:
    """Keys are matched in lower case."""
    found: Json = {}
    for key, value in pairs:
        folded = key.strip().lower()
        holds_text = folded in ("text", "name", "description", "results")
        if found.setdefault(folded, value) is not value and holds_text:
            raise unreadable(f'The JSON gives "{key}" twice in one object. Remove one.')
    return found


def _table(document: Any) -> Json:
    if isinstance(document, list) and len(document) > 1 and all(map(_is_table, document)):
        raise several_tables(f"the list has {len(document)}")
    table: Json = document[0] if isinstance(document, list) and len(document) == 1 else document
    if not _is_table(table):
        raise unreadable(
            'This JSON is not a Foundry RollTable, which is an object with a list of "results". '
            "In Foundry, right-click the table and choose Export Data."
        )
    return table


def _is_table(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("results"), list)


def _take_result(draft: Draft, place: str, result: Any, ranged: bool) -> None:
    if not isinstance(result, dict):
        raise unreadable(f'In {place}, a result must be an object with a "range" and a "text".')
    flags = _flags(result)
    table = _string(flags, "table", place) or None
    text = _result_text(place, result)
    link = _string(result, "documentuuid", place)
    collection = _string(result, "documentcollection", place) or _string(
        result, "collection", place
    )
    is_document = str(result.get("type")).strip().lower() in DOCUMENT_TYPES
    if is_document and "RollTable" in (collection, *link.split(".")[-2:-1]) and not table:
        table = _string(result, "name", place) or _string(result, "text", place) or None
        text = _text(_string(result, "description", place))
    elif is_document and not table:
        draft.remark("Rows that link to Foundry documents keep only their text", place)
    if _is_set(result, "drawn", False):
        draft.remark("Rows that Foundry had marked as drawn are back in the table", place)
    odds = _range(place, result) if ranged else {"weight": _whole(place, result.get("weight", 1))}
    more = {"table": table, "split_day": _is_set(flags, "splitday", False)}
    draft.add(place, text or (link if not table else ""), **odds, **more)


def _result_text(place: str, result: Json) -> str:
    """Up to version 12 it is `text`. From 13 it is a plain `name` and an HTML `description`."""
    name = _string(result, "name", place).strip()
    old, new = (_text(_string(result, key, place)) for key in ("text", "description"))
    parts = list(dict.fromkeys(filter(None, (name, new, old))))
    text = ": ".join(parts)
    if _flags(result).get("verbatim"):
        return text
    text = _LINK.sub(r"\1", text)
    return text if len(text) > limits.TEXT_LENGTH else _with_our_dice(text)


def _with_our_dice(text: str) -> str:
    return inline.BRACKETS.sub(lambda found: f"[[{_respelt(found[1])}]]", text)


@lru_cache(maxsize=2 * inline.MOST_KINDS)
def _respelt(bracketed: str) -> str:
    """Spell an inline roll anew where Foundry reads it in a way of its own, as it does `1d6r1`."""
    ours = inline.formula_in(bracketed)
    with suppress(notation.NotationError):
        meant = notation.parse(inline.without_command(bracketed), FOUNDRY).canonical
        if not ours or notation.parse(ours).canonical != meant:
            return meant
    return bracketed


def _range(place: str, result: Json) -> dict[str, int]:
    ends = result.get("range")
    if not isinstance(ends, list) or len(ends) not in (1, 2):
        raise unreadable(f'In {place}, the "range" must be two numbers, such as [1, 2].')
    return {"low": _whole(place, ends[0]), "high": _whole(place, ends[-1])}


def _whole(place: str, value: Any) -> int:
    found = isinstance(value, int | float | str) and _WHOLE.fullmatch(str(value)[:40])
    if not found:
        raise unreadable(f"In {place}, {quoted(ascii(value))} is not a whole number.")
    return int(found[1])


def _string(holder: Json, key: str, place: str) -> str:
    value = holder.get(key)
    if isinstance(value, dict | list | bool):
        raise unreadable(f'In {place}, "{key}" must be text.')
    return "" if value is None else _SURROGATE.sub("\ufffd", str(value))


def _is_set(holder: Json, key: str, default: bool) -> bool:
    value = holder.get(key)
    return default if value in (None, "") else str(value).lower() not in ("false", "0", "no")


def _flags(holder: Json) -> Json:
    flags = holder.get("flags")
    ours = flags.get(FLAGS) if isinstance(flags, dict) else None
    return ours if isinstance(ours, dict) else {}


def _text(source: str) -> str:
    """A raw line break in text without tags was meant as one."""
    source = rows.tidy(source)
    return markup.to_text(source if "<" in source else source.replace("\n", "<br>"))


def _foundry_formula(formula: str) -> str:
    """Foundry has no d66, so each of its digits is rolled by itself."""

    def digits(found: re.Match[str]) -> str:
        tens = (f"1d6*{10**power}+" for power in range(len(found[1]) - 1, 0, -1))
        return f"({''.join(tens)}1d6)"

    return _DIGIT_DIE.sub(digits, formula).replace("!", "x")


def _result(row: TableRow) -> Json:
    """Version 13 reads the older `text` too, so this form suits every version."""
    verbatim = _with_our_dice(_LINK.sub("", row.text)) != row.text
    flags = {"table": row.table, "splitDay": row.split_day, "verbatim": verbatim}
    flags = {key: value for key, value in flags.items() if value}
    result = {
        "text": markup.from_text(row.text),
        "range": [row.low, row.high],
        "weight": row.high - row.low + 1,
    }
    return result | ({"flags": {FLAGS: flags}} if flags else {})


def write(table: Whole) -> Written:
    head, (formula, held) = table
    theirs = _foundry_formula(formula)
    document = {
        "name": head.name,
        "description": markup.from_text(head.purpose or ""),
        "formula": theirs,
        "replacement": head.replacement,
        "results": [_result(row) for row in held],
        "flags": {FLAGS: {"formula": formula}},
    }
    warnings = []
    if any(row.table or row.split_day for row in held):
        warnings.append("Foundry will not roll the nested tables or split the day.")
    if not re.fullmatch(r"(?:[-+*/()\dF]|d|[kd][hl]|x(?![x\d]))+", theirs):
        warnings.append(f"Check that Foundry reads {formula} as Rulekeeper does.")
    return Written(orjson.dumps(document).decode() + "\n", warnings)
