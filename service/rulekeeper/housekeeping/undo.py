"""Undoing what a record changed."""

from collections.abc import Sequence

from rulekeeper.core import limits
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input, Json, Result
from rulekeeper.core.procedure import Procedure, mutation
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
    header = state.source.last_change()
    if header is None:
        raise Refusal(
            "NOTHING_TO_UNDO", f"No change is left among the latest {limits.UNDO_DEPTH} to undo."
        )
    for change in header["changes"]:
        state.write(change["key"], change["before"])
    return UndoResult(seq=header["seq"], procedure=header["procedure"])


def undoable_after(stack: Sequence[int], procedure: Procedure, header: Json) -> list[int]:
    """The records that `undo` can revert, latest last, once this one is in the log."""
    if procedure.name == UNDO.name and header["changes"]:
        return list(stack[:-1])
    if header["changes"] and not procedure.housekeeping:
        return [*stack, header["seq"]][-limits.UNDO_DEPTH :]
    return list(stack)


UNDO = mutation(undo, Role.GM, example={}, housekeeping=True, heavy=True)
