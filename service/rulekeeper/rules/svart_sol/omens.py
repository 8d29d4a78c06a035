"""Each rise of infection brings something disturbing, which stays until the GM lifts it."""

from typing import Annotated

from pydantic import Field

from rulekeeper.core import names
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Character, Input, Model, Name, Result, Text
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.svart_sol.spacers import SPACERS, Spacer, SpacerSkill, keep


class Omen(Model):
    name: str
    text: str
    blocks_healing: bool = False
    """`healSpacer` is refused."""
    blocks_career: bool = False
    """The career lowers no difficulty."""
    weakens: SpacerSkill | None = None
    """Tests of this skill have one die fewer, but always one."""

    @property
    def chat_text(self) -> str:
        return f"Omen, {self.name}: {self.text}"


BUILT_IN = (
    Omen(
        name="The thirst",
        text="You cannot heal until you have killed someone helpless and drunk their blood.",
        blocks_healing=True,
    ),
    Omen(
        name="Hollow bones",
        text="Something has eaten your marrow. You are frail until you have swallowed another's.",
        weakens=SpacerSkill.STRENGTH,
    ),
    Omen(
        name="The choir",
        text="Voices count down in your ears until you have spent a night outside the hull.",
        weakens=SpacerSkill.FOCUS,
    ),
    Omen(
        name="The other hand",
        text="One hand undoes the other's work until you let it finish what it is building.",
        weakens=SpacerSkill.HANDINESS,
    ),
    Omen(
        name="The late face",
        text="Your face moves a second after you speak, until you betray a friend's secret.",
        weakens=SpacerSkill.INTERACTION,
    ),
    Omen(
        name="Black pages",
        text="All writing crawls into one word, until you have taught that word to someone else.",
        weakens=SpacerSkill.KNOWLEDGE,
    ),
    Omen(
        name="The pull",
        text="Every course you steer bends toward the black sun, until you follow it for a day.",
        weakens=SpacerSkill.VEHICLES,
    ),
    Omen(
        name="A borrowed past",
        text="You remember a dead stranger's life in place of your own, until you find the body.",
        blocks_career=True,
    ),
    Omen(
        name="One too many",
        text="Every scanner counts one more aboard, close behind you, until you give it a bunk.",
    ),
    Omen(
        name="The night walk",
        text="You wake at an airlock with more of its code typed in, until something is let out.",
    ),
    Omen(
        name="The frost",
        text="Lamps fail and water freezes wherever you sleep, until you burn what you love best.",
    ),
    Omen(
        name="The caller",
        text="The radio begs for help in your own voice, dated tomorrow, until you go to answer.",
    ),
)


class OmenRows(Model):
    rows: tuple[Omen, ...]
    """One for each face of the die."""


TABLE = Kind("omen-table", OmenRows).at()
OMENS = Kind("omen", Omen)


def suffered(state: State, character: str) -> list[Omen]:
    return state.all(OMENS, character)


def worsen(state: State, dice: Dice, spacer: Spacer, infection: int) -> tuple[Spacer, Omen]:
    """Raise the infection and keep the sheet. A rise of any size rolls one omen."""
    rows = omen_table(OmenTableInput(), state).rows
    omen = rows[dice.roll(len(rows), "omen") - 1]
    state.put(OMENS.at(spacer.name, omen.name), omen)
    return keep(state, spacer.replace(infection=spacer.infection + infection)), omen


class InfectInput(Input):
    character: Character
    amount: Annotated[int, Field(ge=1, le=100)] = 1
    reason: Text | None = None
    """What happened, for the record."""


class InfectResult(Spacer, Result):
    """The omen, and the spacer who now suffers it."""

    omen: Omen

    def account(self) -> str:
        return f"{self.name}'s infection rises to {self.infection}. {self.omen.chat_text}"


def infect(call: InfectInput, dice: Dice, state: State) -> InfectResult:
    """Raise a spacer's infection through some event, and roll one omen."""
    spacer, omen = worsen(state, dice, state.need(SPACERS.at(call.character)), call.amount)
    return InfectResult(**dict(spacer), omen=omen)


class LiftOmenInput(Input):
    character: Character
    omen: Name
    """Its name."""


class LiftOmenResult(Result):
    character: str
    lifted: Omen
    omens: tuple[Omen, ...]
    """Those that remain."""

    def account(self) -> str:
        left = counted(len(self.omens), "omen")
        return f'{self.character} is free of "{self.lifted.name}", and has {left} left.'


def lift_omen(call: LiftOmenInput, dice: Dice, state: State) -> LiftOmenResult:
    """End an omen, once its price is paid. The infection stays."""
    name = state.need(SPACERS.at(call.character)).name
    key = OMENS.at(name, call.omen)
    lifted = state.get(key)
    if lifted is None:
        held = ", ".join(f'"{omen.name}"' for omen in suffered(state, name)) or "none"
        raise Refusal("NOT_FOUND", f'{name} has no omen named "{call.omen}". They have {held}.')
    state.delete(key)
    return LiftOmenResult(character=name, lifted=lifted, omens=tuple(suffered(state, name)))


class OmenInput(Input):
    name: Name
    """What `liftOmen` knows it by."""
    text: Text
    blocks_healing: bool = False
    """`healSpacer` is refused."""
    blocks_career: bool = False
    """The career lowers no difficulty."""
    weakens: SpacerSkill | None = None
    """Tests of this skill have one die fewer, but always one."""


class SetOmenTableInput(Input):
    rows: Annotated[tuple[OmenInput, ...], Field(min_length=1, max_length=100)] | None = None
    """One for each face of the die. Leave it out to go back to the built-in table."""


class OmenTableInput(Input):
    pass


class OmenTableResult(OmenRows, Result):
    """The omens that a rise of infection can bring."""

    built_in: bool

    def account(self) -> str:
        return f"Omens, on a d{len(self.rows)}: {', '.join(row.name for row in self.rows)}."


def set_omen_table(call: SetOmenTableInput, dice: Dice, state: State) -> OmenTableResult:
    """Replace the campaign's omen table. Omens that are already suffered stay as they are."""
    if call.rows is None:
        state.delete(TABLE)
    else:
        state.put(TABLE, OmenRows(rows=_distinct(call.rows)))
    return omen_table(OmenTableInput(), state)


def _distinct(rows: tuple[OmenInput, ...]) -> tuple[Omen, ...]:
    """A row may be repeated to make it likelier, but one name cannot mean two omens."""
    first: dict[str, OmenInput] = {}
    for number, row in enumerate(rows):
        if first.setdefault(names.fold(row.name), row) != row:
            raise bad_input(f"input.rows.{number}.name", "Another omen has this name. Rename one.")
    return tuple(Omen(**dict(row)) for row in rows)


def omen_table(call: OmenTableInput, state: State) -> OmenTableResult:
    """The campaign's omen table or, without a campaign, the built-in one."""
    own = state.peek(TABLE)
    return OmenTableResult(rows=own.rows if own else BUILT_IN, built_in=not own)
