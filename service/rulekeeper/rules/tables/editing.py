"""A campaign's own tables: saving one, adding to it, putting rows back, and looking at it."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rulekeeper import notation
from rulekeeper.core import limits, names
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Input, Name, Result, Text
from rulekeeper.core.state import State
from rulekeeper.rules.tables import built_in, coverage, days, rows, storage, totals
from rulekeeper.rules.tables.nesting import Library, check_rollers
from rulekeeper.rules.tables.row_lookup import Aim
from rulekeeper.rules.tables.rows import Layout, Prose, RowInputs, TableRow
from rulekeeper.rules.tables.storage import Table, TableHead

MOST_REMARKS = 50


class TableSummary(TableHead):
    """A table without its rows. `getTable` gives those."""

    daily: bool
    """`rollDay` rolls it."""


def summary(state: State, head: TableHead) -> TableSummary:
    return TableSummary(**dict(head), daily=days.is_daily(state, head.name))


class TableNameInput(Input):
    table: Name


class SaveTableInput(TableNameInput):
    rows: RowInputs
    formula: notation.Formula | None = None
    """The dice to roll. If left out, it follows from the rows' ranges or weights."""
    purpose: Prose | None = None
    """What the table is for, so that those who add to it know what suits."""
    replacement: bool = True
    """If false, a row that has come up is out until `resetTable` puts it back."""
    daily: bool | None = None
    """Whether `rollDay` rolls it. If left out, that stays as it is."""
    remarks: Annotated[tuple[Text, ...], Field(max_length=MOST_REMARKS)] = ()
    """Repeated among the warnings. `importTable` puts here what it had to say about the file."""


class SaveTableResult(TableSummary, Result):
    """The table as it now stands."""

    warnings: tuple[str, ...]
    """Gaps, overlaps, and whatever else may not be as it was meant."""

    def account(self) -> str:
        saved = f"{self.name} has {counted(self.row_count, 'row')} on {self.formula}."
        return " ".join((saved, *self.warnings))


def save_table(call: SaveTableInput, dice: Dice, state: State) -> SaveTableResult:
    """Make a table, or replace the one of that name. All of its rows start undrawn."""
    earlier = state.get(storage.HEADS.at(call.table))
    name, layout = earlier.name if earlier else call.table, rows.lay_out(call.rows, call.formula)
    table = Table.new(state, name, layout, call.purpose or None, call.replacement)
    check_reach(table)
    if call.daily is not None:
        days.mark_daily(state, name, call.daily)
    guessed = () if call.formula else guesses(layout)
    return _saved(state, table, (*call.remarks, *guessed))


def check_reach(table: Table) -> None:
    if not Aim(table).can_hit():
        raise Refusal(
            "NO_ROW_IN_REACH",
            f"No roll of {table.head.formula} ends in a row. Change the formula or the ranges.",
        )


def guesses(layout: Layout) -> Iterable[str]:
    """A word about a formula that was inferred, unless no other could have been meant."""
    if not (totals.is_die(layout.formula) or layout.formula == rows.D66):
        yield f"No formula was given, so {layout.formula} was chosen to fit the rows."


def _saved(state: State, table: Table, remarks: Iterable[str] = ()) -> SaveTableResult:
    warnings = [*remarks, *coverage.warnings(table.layout(), table.head.replacement)]
    if missing := [f'"{name}"' for name in Library(state, [table]).missing]:
        warnings.append(f"Rows roll tables that do not exist yet: {coverage.listed(missing)}.")
    table.save()
    days.daily_library(state)  # No change to a table may put the next day out of bounds.
    return SaveTableResult(**dict(summary(state, table.head)), warnings=tuple(warnings))


class AddTableRowsInput(TableNameInput):
    rows: RowInputs
    """Rows without ranges go after the last. A single plain die grows to make room for them."""


def add_table_rows(call: AddTableRowsInput, dice: Dice, state: State) -> SaveTableResult:
    """Add rows to a campaign's table. Players may too: friends can write a table together."""
    table = _own(state, call.table)
    formula, earlier = table.layout()
    top = max(row.high for row in earlier)
    added = rows.placed(call.rows, formula, top)
    sides = max(row.high for row in added)
    if totals.is_die(formula) and top <= notation.parse(formula).highest < sides <= limits.SIDES:
        formula = totals.die(sides)
    unranged = tuple(row for row, given in zip(added, call.rows, strict=True) if given.low is None)
    if coverage.out_of_reach(Layout(formula, unranged)):
        raise Refusal(
            "TABLE_FULL",
            f"{formula} has no total left above {top} for these rows. "
            "Give them ranges, or have the GM save the table with another formula.",
        )
    rows.check_size(earlier + added)
    saved = _saved(state, _remade(state, table, Layout(formula, earlier + added), table.drawn()))
    check_rollers(state, table.name)
    return saved


RowNumber = Annotated[int, Field(ge=1, le=limits.TABLE_ROWS)]


class ResetTableInput(TableNameInput):
    rows: Annotated[tuple[RowNumber, ...], Field(max_length=limits.TABLE_ROWS)] | None = None
    """The rows to put back, by their places from 1. All of them, if left out."""


class ResetTableResult(Result):
    name: str
    returned: int
    """How many rows were put back."""
    remaining: int
    """How many the table now has to give."""

    def account(self) -> str:
        return f"{self.name} gets {counted(self.returned, 'row')} back, and has {self.remaining}."


def reset_table(call: ResetTableInput, dice: Dice, state: State) -> ResetTableResult:
    """Put drawn rows back into a table that is drawn without replacement."""
    table = _own(state, call.table)
    count, drawn = table.head.row_count, table.drawn()
    if call.rows and max(call.rows) > count:
        raise bad_input("input.rows", f'"{table.name}" has rows 1 to {count}.')
    out = frozenset() if call.rows is None else drawn - {number - 1 for number in call.rows}
    _remade(state, table, table.layout(), out).save()
    return ResetTableResult(name=table.name, returned=len(drawn - out), remaining=count - len(out))


class DeleteTableResult(Result):
    name: str

    def account(self) -> str:
        return f"The table {self.name} is deleted."


def delete_table(call: TableNameInput, dice: Dice, state: State) -> DeleteTableResult:
    """Delete a campaign's table. Rows that roll it will say that it is missing."""
    table = _own(state, call.table)
    table.delete()
    if names.fold(table.name) not in built_in.TABLES:
        days.mark_daily(state, table.name, False)
    return DeleteTableResult(name=table.name)


class GetTableResult(TableSummary, Result):
    """A whole table."""

    rows: tuple[TableRow, ...]
    drawn: tuple[int, ...]
    """The places, from 1, of the rows that are out."""

    def account(self) -> str:
        rows_told = (
            f"{rows.spelt(row.low, row.high)} {row.text or row.table or 'split day'}"
            for row in self.rows[: limits.CHAT_LENGTH]
        )
        return f"{self.name} ({self.formula}): {'; '.join(rows_told)}"


def get_table(call: TableNameInput, state: State) -> GetTableResult:
    """A built-in table or a campaign's, with all of its rows."""
    table = storage.need(state, call.table)
    drawn = tuple(place + 1 for place in sorted(table.drawn()))
    return GetTableResult(**dict(summary(state, table.head)), rows=table.layout().rows, drawn=drawn)


def _own(state: State, name: str) -> Table:
    table = storage.need(state, name)
    if not state.get(storage.HEADS.at(name)):
        raise Refusal(
            "BUILT_IN_TABLE",
            f'"{table.name}" is built in, and cannot be changed. '
            "The GM can saveTable under that name to give the campaign its own.",
        )
    return table


def _remade(state: State, table: Table, layout: Layout, drawn: frozenset[int]) -> Table:
    return Table.new(state, table.name, layout, table.head.purpose, table.head.replacement, drawn)
