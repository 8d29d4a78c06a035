"""Undoing what a record changed."""

from collections.abc import Sequence

from rulekeeper.core import limits
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input, Json, Result
from rulekeeper.core.procedure import mutation
from rulekeeper.core.roles import Role
from rulekeeper.core.state import State


class UndoInput(Input):
    pass


class UndoResult(Result):
    seq: int
    """The record whose changes were reverted."""
    procedure: str

    def account(self) -> str:
        return f"Undid record {self.seq}, {self.procedure}."


def undo(call: UndoInput, dice: Dice, state: State) -> UndoResult:
    """Revert the latest state change that is not yet undone, up to 50 deep.

    It never rewinds the dice or erases history, and it leaves tokens and reveals alone.
    """
    if not state.source.undoable:
        raise Refusal(
            "NOTHING_TO_UNDO", f"No change is left among the latest {limits.UNDO_DEPTH} to undo."
        )
    header = state.source.public_record(state.source.undoable[-1])["header"]
    for change in header["changes"]:
        state.write(change["key"], change["before"])
    return UndoResult(seq=header["seq"], procedure=header["procedure"])


def undoable_after(stack: Sequence[int], record: Json, *, housekeeping: bool) -> list[int]:
    """The records that `undo` can revert, latest last, once this one is in the log."""
    header = record["header"]
    if not header["changes"]:
        return list(stack)
    if header["procedure"] == UNDO.name:
        return [seq for seq in stack if seq != record["body"]["result"]["seq"]]
    return list(stack) if housekeeping else [*stack, header["seq"]][-limits.UNDO_DEPTH :]


UNDO = mutation(undo, Role.GM, example={}, housekeeping=True, heavy=True)
