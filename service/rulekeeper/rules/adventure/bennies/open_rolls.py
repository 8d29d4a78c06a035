"""Whether a Benny can still be spent on a hero's latest roll, and what it would take back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulekeeper.core import limits, names
from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import sentences, tr
from rulekeeper.core.model import Json, Result
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.roles import Role
from rulekeeper.core.state import State, game_changes
from rulekeeper.rules.adventure.bennies.last_rolls import is_recent, last_roll, last_secret_roll
from rulekeeper.rules.adventure.bennies.rolls_in_results import rolls_in
from rulekeeper.rules.adventure.characters.sheets import HEROES
from rulekeeper.rules.adventure.rolls.trait_rolls import TraitOutcome, TraitRoll
from rulekeeper.rules.adventure.scenes.view import BLANK

ROLLING: dict[str, Procedure] = {}
"""The procedures that make trait rolls, as they are declared. `with_bennies` enters them."""


class RollPlace(NamedTuple):
    """Which of a call's trait rolls is meant."""

    name: str
    """The roller's folded name."""
    number: int
    """It is their first roll in the call, or their second, and so on."""


class Places(Counter[str]):
    """Numbers the rolls of one call as they come."""

    def next(self, name: str | None) -> RollPlace:
        folded = names.fold(name or "")
        self[folded] += 1
        return RollPlace(folded, self[folded])

    def last(self, name: str) -> RollPlace:
        return RollPlace(names.fold(name), self[names.fold(name)])


class OpenRoll:
    """A recorded call, and the Bennies that anyone has spent on its rolls."""

    def __init__(self, records: Sequence[Json]) -> None:
        self.records = records
        self.call, *self.bennies = records
        self.seqs = tuple(int(record["header"]["seq"]) for record in records)
        self.procedure = ROLLING[self.call["header"]["procedure"]]
        shown = records[-1]["body"]["result"]
        result = _without_scene(self.procedure, shown["result"] if self.bennies else shown)
        self.places = Places()
        self.rolls = {self.places.next(roll.name): roll for roll in rolls_in(result)}
        """As they stand after the latest Benny."""
        self.reverted: dict[str, Json | None] = {}
        """The values that take back the call's consequences, by key."""
        self.left: dict[str, Json | None] = {}
        """The values that these records left."""
        self.refunded: list[str] = []
        """A name for each spent Benny that `reverted` would give back."""
        self._take_in(self.call, None)
        for benny in self.bennies:
            self._take_in(benny, benny["body"]["result"]["kept"]["name"])

    def _take_in(self, record: Json, payer: str | None) -> None:
        sheet = HEROES.at(payer).text if payer else None
        for change in game_changes(record["header"]):
            self.left[change["key"]] = change["value"]
            if not (change["key"] == sheet and _only_pays(change)):
                self.reverted.setdefault(change["key"], change["before"])
        if payer and sheet in self.reverted:
            self.refunded.append(payer)

    def roll_of(self, name: str) -> TraitRoll | None:
        return self.rolls.get(self.places.last(name))

    def could_pay(self, name: str) -> bool:
        """A Benny that the call itself brought, as a Joker does, cannot pay for changing it."""
        before = self.reverted.get(HEROES.at(name).text)
        return before is None or HEROES.read(before).bennies > self.refunded.count(name)


def _without_scene(procedure: Procedure, result: Json) -> Result:
    """A recorded result. Its scene is most of it, and holds no roll."""
    blank = {"scene": BLANK} if isinstance(result.get("scene"), dict) else {}
    return procedure.result.model_validate(result | blank)


def _only_pays(change: Json) -> bool:
    before, after = HEROES.read(change["before"]), HEROES.read(change["value"])
    return after == before.replace(bennies=before.bennies - 1)


def open_roll(state: State, name: str, seq: int | None = None) -> OpenRoll:
    """A hero's latest roll, or a refusal that says why it takes no Benny."""
    found = OpenRoll(_records_of_the_roll(state, name, seq))
    _require_same_rollers(state, found.seqs[0], found.places)
    if state.each(found.reverted, state.value) != [found.left[key] for key in found.reverted]:
        message = tr("It is too late for a Benny: a later call has changed what the roll changed.")
        raise closed(message)
    roll = found.roll_of(name)
    if roll is None:
        raise _no_roll(name)
    if roll.outcome is TraitOutcome.CRITICAL_FAILURE:
        raise critical_failure_stands()
    if not found.could_pay(name):
        message = tr("{name} had no Benny to spend when the roll was made.", name=name)
        raise Refusal("NO_BENNIES_LEFT", message)
    return found


def _records_of_the_roll(state: State, name: str, seq: int | None) -> list[Json]:
    last = last_roll(state, name)
    if not is_recent(state, last):
        raise _secret_roll() if last_secret_roll(state) else _no_roll(name)
    if seq not in (None, *last.records):
        raise _secret_roll() if seq == last_secret_roll(state) else not_latest(name, seq)
    records = state.each(last.records, state.source.public_record)
    for header in (record["header"] for record in records):
        if header["secret"]:
            raise _secret_roll()
        if game_changes(header) and header["seq"] not in state.source.undoable:
            raise closed(tr("That roll has been undone, so it takes no Benny."))
    return [_as_called(records[0]), *records[1:]]


def _as_called(record: Json) -> Json:
    """The answer to a request stands for the call that it made, on the GM's authority."""
    header, body = record["header"], record["body"]
    if header["procedure"] != "answerRequest":
        return record
    made = body["result"]
    return {
        "header": {**header, "procedure": made["procedure"], "by": {"role": Role.GM}},
        "body": {**body, "input": made["input"], "result": made["result"]},
    }


def _require_same_rollers(state: State, seq: int, rollers: Iterable[str]) -> None:
    """The name of a roller who was renamed or removed may now be someone else's."""
    noted = state.each(filter(None, rollers), lambda name: last_roll(state, name))
    if any(last.renamed_in > seq for last in noted):
        raise cannot_be_made_again()


def closed(message: str) -> Refusal:
    """The code is the one that `spendBenny` has always given when there is nothing to reroll."""
    return Refusal("NO_HELD_ROLL", message)


def _no_roll(name: str) -> Refusal:
    message = tr(
        "{name} holds no roll, and has none to take back in the last {records} records.",
        name=name,
        records=limits.RECENT_RECORDS,
    )
    return closed(message)


def not_latest(name: str, seq: int | None) -> Refusal:
    message = tr("Record {seq} is not the latest roll that {name} made.", seq=seq, name=name)
    return closed(message)


def cannot_be_made_again(reason: str | None = None) -> Refusal:
    message = tr("That roll can no longer be made again, so it takes no Benny.")
    return closed(sentences(message, reason))


def _secret_roll() -> Refusal:
    return closed(tr("A secret roll takes no Benny afterwards."))


def critical_failure_stands() -> Refusal:
    return Refusal("CRITICAL_FAILURE_STANDS", tr("A critical failure cannot be rerolled."))
