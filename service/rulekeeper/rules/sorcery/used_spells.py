"""The spells that have been used up. A spell works once in the whole world."""

import unicodedata
from difflib import SequenceMatcher
from typing import Annotated, Any

from pydantic import AfterValidator

from rulekeeper.core import names
from rulekeeper.core.model import Input, Model, Name, Result
from rulekeeper.core.state import Key, Kind, State
from rulekeeper.rules.options import SpellIdentity, options
from rulekeeper.rules.sorcery.throw import SpellOutcome

ARTICLES = frozenset({"a", "an", "the", "to", "en", "ett", "att", "az", "egy"})
STEM_LENGTH = 3
STEMS_PER_PHRASE = 3
CANDIDATES_PER_STEM = 50
SIMILAR_FROM = 0.6
SIMILAR_SHOWN = 10


def essence(phrase: str) -> str:
    """An offering or effect as it is matched: without punctuation or a leading article."""
    bare = "".join(c for c in names.fold(phrase) if not unicodedata.category(c).startswith("P"))
    words = bare.split()
    return " ".join(words[1:] if len(words) > 1 and words[0] in ARTICLES else words)


def _worded(phrase: str) -> str:
    if not essence(phrase):
        raise ValueError("It needs a word, not only punctuation")
    return phrase


Phrase = Annotated[Name, AfterValidator(_worded)]


class SpellInput(Input):
    effect: Phrase
    """What the spell does."""
    offering: Phrase
    """The valuable thing that is destroyed."""


class Wording(Model):
    effect: str
    offering: str


class Spell(Wording):
    """A spell that has been used up."""

    caster: str
    """Who cast it first."""
    outcome: SpellOutcome
    seq: int
    """The record of that casting."""
    same_as: Wording | None = None
    """The first wording, if this one was declared to be a repeat of it."""


SPELLS = Kind("spell", Spell)
BY_STEM = Kind("spell-stem", Wording)
"""An index from the first letters of a word, so that near matches cost the same in any ledger."""


def _key(spell: SpellInput | Wording) -> Key[Spell]:
    return SPELLS.at(essence(spell.offering), essence(spell.effect))


def _stems(spell: SpellInput | Wording) -> list[str]:
    stems: set[str] = set()
    for phrase in (spell.offering, spell.effect):
        longest = sorted(essence(phrase).split(), key=len, reverse=True)[:STEMS_PER_PHRASE]
        stems.update(word[:STEM_LENGTH] for word in longest)
    return sorted(stems)


def first_casting(state: State, spell: SpellInput) -> Spell | None:
    exact = state.get(_key(spell))
    if exact or options(state).spell_identity is SpellIdentity.OFFERING_AND_EFFECT:
        return exact
    same_offering = state.all(SPELLS, essence(spell.offering), limit=CANDIDATES_PER_STEM)
    return min(same_offering, key=lambda earlier: earlier.seq, default=None)


def consume(state: State, spell: Spell) -> None:
    state.put(_key(spell), spell)
    wording = Wording(effect=spell.effect, offering=spell.offering)
    for stem in _stems(spell):
        state.put(BY_STEM.at(stem, essence(spell.offering), essence(spell.effect)), wording)


def similar(state: State, asked: SpellInput) -> list[Spell]:
    """Used spells that resemble the one asked about, closest first."""
    shelves: list[tuple[Kind[Any], str]] = [(BY_STEM, stem) for stem in _stems(asked)]
    shelves.append((SPELLS, essence(asked.offering)))
    found = state.each(shelves, lambda shelf: state.all(*shelf, limit=CANDIDATES_PER_STEM))
    likeness = {_key(spell): _likeness(asked, spell) for spells in found for spell in spells}
    close = [key for key in likeness if likeness[key] >= SIMILAR_FROM and key != _key(asked)]
    close.sort(key=lambda key: (-likeness[key], key.text))
    return state.each(close[:SIMILAR_SHOWN], state.need)


def _likeness(asked: SpellInput, spell: Wording) -> float:
    offering = _resemblance(essence(asked.offering), essence(spell.offering))
    effect = _resemblance(essence(asked.effect), essence(spell.effect))
    return (2 * offering + effect) / 3


def _resemblance(one: str, other: str) -> float:
    words, others = set(one.split()), set(other.split())
    shared = len(words & others) / min(len(words), len(others))
    return max(0.9 * shared, SequenceMatcher(None, one[:60], other[:60]).ratio())


class CheckSpellResult(Result):
    consumed: bool
    spell: Spell | None
    """The casting that used it up."""
    similar: tuple[Spell, ...]
    """Near matches, closest first, for the GM to judge."""

    def account(self) -> str:
        verdict = f"{self.spell.caster} has used that spell." if self.spell else "It is unused."
        near = "; ".join(f"{spell.offering} for {spell.effect}" for spell in self.similar)
        return f"{verdict} Similar: {near}." if near else verdict


def check_spell(call: SpellInput, state: State) -> CheckSpellResult:
    """Ask whether a spell has been used up, and which used ones resemble it."""
    spell = first_casting(state, call)
    return CheckSpellResult(consumed=bool(spell), spell=spell, similar=tuple(similar(state, call)))
