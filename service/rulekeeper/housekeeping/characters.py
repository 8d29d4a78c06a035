"""The `character` query, which gathers every system's sheet for one name."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from rulekeeper.core.model import Input, Name, Result, derived
from rulekeeper.core.procedure import Listing, Sheet, System, query
from rulekeeper.core.state import State
from rulekeeper.rules.roster import ROSTER, Enrolment


class CharacterInput(Input):
    name: Name


class _Gathered(Result):
    name: str

    def account(self) -> str:
        held = [field for field, sheet in self if sheet is not None and field != "name"]
        return f"{self.name} has these sheets: {', '.join(held) or 'none'}."


def gather(sheets: Sequence[Sheet]) -> System:
    fields: dict[str, Any] = {
        sheet.field: (sheet.model | None, Field(description=sheet.model.__doc__))
        for sheet in sheets
    }
    help_ = "A character's sheet in each system, or null where they have none."
    model = derived("CharacterSheets", _Gathered, help_, **fields)

    def view(state: State, enrolled: Enrolment) -> _Gathered:
        found = state.each(sheets, lambda sheet: (sheet.field, sheet.read(state, enrolled.name)))
        return model(name=enrolled.name, **dict(found))

    def character(call: CharacterInput, state: State) -> _Gathered:
        """Everything that the campaign knows of a character."""
        return view(state, state.need(ROSTER.at(call.name)))

    character.__annotations__["return"] = model
    return System(
        "Characters",
        (query(character, example={"name": "Ylva"}),),
        listings=(Listing("characters", ROSTER, model, view),),
    )
