"""Rolling on a table. A row may roll another table, or split the day in two."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import auto
from typing import Self

from pydantic import model_validator

from rulekeeper import notation
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input, Judged, Model, Modifier, Name, NameEnum, Result
from rulekeeper.core.state import State
from rulekeeper.rules.tables import inline, storage
from rulekeeper.rules.tables.nesting import Library
from rulekeeper.rules.tables.row_lookup import Aim
from rulekeeper.rules.tables.rows import RowInputs, lay_out
from rulekeeper.rules.tables.storage import Table

UNNAMED = "table"


class DayPeriod(NameEnum):
    """A half of a split day."""

    MORNING = auto()
    AFTERNOON = auto()


class TableProblem(NameEnum):
    """Why a nested or daily table gave no row."""

    MISSING = auto()
    EXHAUSTED = auto()


class TableEntry(Model):
    """One row that came up."""

    text: str
    """With its inline dice rolled."""
    roll: int | None
    """The total, with any modifier. Null if there is a `problem`."""
    period: DayPeriod | None
    table: str
    row: int | None
    """The row's place in its table, from 1."""
    problem: TableProblem | None

    @classmethod
    def without_row(cls, table: str, problem: TableProblem, period: DayPeriod | None) -> Self:
        text = f'"{table}" has no row left to give.'
        if problem is TableProblem.MISSING:
            text = f'There is no table named "{table}".'
        return cls(text=text, roll=None, period=period, table=table, row=None, problem=problem)


def chat_text(entries: Iterable[TableEntry]) -> str:
    return "; ".join(
        entry.table
        + (f", {entry.period.spoken}" if entry.period else "")
        + ("" if entry.roll is None else f" ({entry.roll})")
        + f": {entry.text}"
        for entry in entries
    )


@dataclass(frozen=True)
class TableRoller:
    """Rolls the tables of a library, which has already shown that no roll can fail."""

    library: Library
    dice: Dice

    def named(self, name: str, period: DayPeriod | None = None) -> Iterator[TableEntry]:
        table = self.library.get(name)
        if table is None:
            yield TableEntry.without_row(name, TableProblem.MISSING, period)
        elif not Aim(table).can_hit():
            yield TableEntry.without_row(table.name, TableProblem.EXHAUSTED, period)
        else:
            yield from self.entries(Aim(table, may_split=period is None), period)

    def entries(self, aim: Aim, period: DayPeriod | None = None) -> Iterator[TableEntry]:
        table = aim.table
        label = f"{table.name}, {period.spoken}" if period else table.name
        total, slots = aim.roll(self.dice, label)
        for slot, row in zip(slots, table.rows(slot.place for slot in slots), strict=True):
            if not (table.head.replacement or slot.splits):
                table.take(slot)
            if row.text:
                yield TableEntry(
                    text=inline.rolled(row.text, self.dice, f"{label}, in the text"),
                    roll=total,
                    period=period,
                    table=table.name,
                    row=slot.place + 1,
                    problem=None,
                )
            if row.table:
                yield from self.named(row.table, period)
        if any(slot.splits for slot in slots):
            for half in DayPeriod:
                yield from self._half(table, aim.modifier, half)

    def _half(self, table: Table, modifier: int, period: DayPeriod) -> Iterator[TableEntry]:
        """A modifier that could only split the day again is dropped."""
        for aim in (Aim(table, modifier), Aim(table)):
            if aim.can_hit():
                yield from self.entries(aim, period)
                return
        yield TableEntry.without_row(table.name, TableProblem.EXHAUSTED, period)


class RollTableInput(Input):
    table: Name | None = None
    """A campaign's table, or `weather`, `monsters`, `father` or `scenes`."""
    rows: RowInputs | None = None
    """A table for this roll alone, in place of `table`."""
    formula: notation.Formula | None = None
    """The dice for `rows`. If left out, it follows from their ranges or weights."""
    modifier: Judged[Modifier] = 0
    """Added to the roll. If it takes the roll past an end of the table, the end row is given."""

    @model_validator(mode="after")
    def _one_table(self) -> Self:
        if (self.table is None) == (self.rows is None):
            raise ValueError("Give either table or rows")
        if self.table and self.formula:
            raise ValueError("A named table has its own formula: leave out formula")
        return self


class RollTableResult(Result):
    entries: tuple[TableEntry, ...]
    """In the order rolled. There are several after a split day, a nested table or an overlap."""
    remaining: int | None
    """The rows still in a table that is drawn without replacement."""

    def account(self) -> str:
        return chat_text(self.entries)


def roll_table(call: RollTableInput, dice: Dice, state: State) -> RollTableResult:
    """Roll on a built-in table, a campaign's table, or rows given for this roll alone."""
    if call.table:
        table = storage.need(state, call.table)
    else:
        table = Table.new(state, UNNAMED, lay_out(call.rows or (), call.formula))
    library = Library(state, [table], named=call.table is not None)
    aim = Aim(table, call.modifier, may_split=True)
    if not (aim.can_hit() and (Aim(table, call.modifier).can_hit() or Aim(table).can_hit())):
        raise _nothing_to_give(table, call.modifier)
    entries = tuple(TableRoller(library, dice).entries(aim))
    head = table.head
    remaining = None if head.replacement else head.row_count - head.drawn_count
    return RollTableResult(entries=entries, remaining=remaining)


def _nothing_to_give(table: Table, modifier: int) -> Refusal:
    roll = table.head.formula + (f"{modifier:+}" if modifier else "")
    if table.head.drawn_count:
        return Refusal(
            "TABLE_EXHAUSTED",
            f'Every row of "{table.name}" that {roll} can give has been drawn. '
            "The GM can put rows back with resetTable.",
        )
    return Refusal(
        "NO_ROW_IN_REACH",
        f"No roll of {roll} ends in a row. Change the formula, the ranges or the modifier.",
    )
