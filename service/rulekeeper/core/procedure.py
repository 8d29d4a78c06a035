"""The declarations from which every face of the service is derived."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Input, Json, Model, Result, camel
from rulekeeper.core.roles import Role
from rulekeeper.core.state import Kind, State

In = TypeVar("In", bound=Input)
Through = TypeVar("Through", bound=Input)


@dataclass(frozen=True, eq=False)
class Procedure:
    """A catalog entry. Make one with `mutation`, `query` or `translated`."""

    name: str
    help: str
    input: type[Input]
    result: type[Result]
    run: Callable[[Any, Dice, State], Result]
    role: Role
    """The least role that may call it."""
    example: Json
    """A valid input, as it is sent."""
    read_only: bool = False
    heavy: bool = False
    """It can take long enough that it should run in a thread."""
    housekeeping: bool = False
    """It concerns the log or the tokens, so it is never secret and never undone."""
    recorded_as: "Procedure | None" = None
    translate: Callable[[Any], Input] | None = None

    @property
    def help_with_role(self) -> str:
        return f"{self.help}\n\nLeast role in a campaign: {self.role}."

    @property
    def needs_input(self) -> bool:
        return any(field.is_required() for field in self.input.model_fields.values())


def mutation(
    rule: Callable[[In, Dice, State], Result],
    role: Role,
    *,
    example: Json,
    heavy: bool = False,
    housekeeping: bool = False,
) -> Procedure:
    """A rule that may draw dice and change state. Its function gives its name and its help."""
    name, text, takes, gives = _signature(rule)
    return Procedure(name, text, takes, gives, rule, role, example, False, heavy, housekeeping)


def query(rule: Callable[[In, State], Result], *, example: Json, heavy: bool = False) -> Procedure:
    """A read-only rule. It takes no dice and writes no record, and every role may ask it."""

    def run(call: In, dice: Dice, state: State) -> Result:
        return rule(call, state)

    return Procedure(*_signature(rule), run, Role.VIEWER, example, read_only=True, heavy=heavy)


def translated(translate: Callable[[In], Through], into: Procedure, *, example: Json) -> Procedure:
    """A procedure that is run and recorded as another, so that audits need not translate."""
    name, text, takes, _ = _signature(translate)
    return Procedure(
        *(name, text, takes, into.result, into.run, into.role, example),
        heavy=True,
        recorded_as=into,
        translate=translate,
    )


def _signature(rule: Callable[..., Any]) -> tuple[str, str, Any, Any]:
    hints = list(get_type_hints(rule).values())
    return camel(rule.__name__), inspect.getdoc(rule) or "", hints[0], hints[-1]


@dataclass(frozen=True)
class Sheet:
    """One field of the `character` query. `read` takes the state and the character's name."""

    field: str
    model: type[Model]
    read: Callable[[State, str], Model | None]


@dataclass(frozen=True, eq=False)
class Listing:
    """A paged collection of a campaign. `view` takes the state and one entity of `kind`."""

    name: str
    kind: Kind[Any]
    item: type[Model]
    view: Callable[[State, Any], Model] = lambda state, entity: entity
    role: Role = Role.VIEWER
    searched: tuple[str, ...] = ()
    """The stored fields in whose words `search` looks. Without any, it matches the key, which
    needs no scan, and so suits every kind that is stored under its name alone."""
    filters: type[Input] | None = None
    """Optional fields by which to narrow the list. Each must equal the stored field of its name."""


@dataclass(frozen=True)
class System:
    """A rules system: what it adds to the catalog."""

    title: str
    procedures: tuple[Procedure, ...]
    sheets: tuple[Sheet, ...] = ()
    listings: tuple[Listing, ...] = ()
    rename_character: Callable[[State, str, str], None] | None = None
    """Moves all that the system keeps of a character from the old name to the new one."""
    delete_character: Callable[[State, str], None] | None = None
    """Removes all that the system keeps of a character."""
