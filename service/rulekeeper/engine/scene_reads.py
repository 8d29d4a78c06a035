"""A call in a scene reads much the same as the one before it, which saves a trip and parsing."""

from collections.abc import Callable

from cachetools import LRUCache

from rulekeeper.core import limits
from rulekeeper.core.source import Needs, Scan
from rulekeeper.engine.recording import Signed
from rulekeeper.engine.snapshot import Snapshot
from rulekeeper.engine.write import Replay, Write
from rulekeeper.rules.adventure.bennies.last_rolls import LAST_ROLLS
from rulekeeper.rules.adventure.characters.sheets import HEROES, PLAYER_HEROES
from rulekeeper.rules.adventure.characters.stand_ins import COPIES, STAND_INS
from rulekeeper.rules.adventure.rolls import purposes
from rulekeeper.rules.adventure.scenes.lookup import STAGES
from rulekeeper.rules.adventure.scenes.stored.model import SCENES

SCENES_REMEMBERED = 1_000
_LAST_ROLLS = LAST_ROLLS.under()
_DEALS = {stage.next_round for stage in STAGES.values()}
_FOR_A_JOKER = Scan(PLAYER_HEROES.under(), "", limits.PAGE_ITEMS)
_PASSED_ON = (SCENES, HEROES, COPIES, STAND_INS, LAST_ROLLS)
"""These come back from their JSON exactly as a rule left them, so an audit sees the same."""


class SceneReads:
    """Its guesses hold no values, so a wrong one costs a trip and changes no answer."""

    def __init__(self) -> None:
        self._likely: LRUCache[tuple[str, str], Needs] = LRUCache(SCENES_REMEMBERED)

    def foreseen(
        self, write: Write, campaign: str, scene: str, needs: Needs
    ) -> Callable[[Snapshot, bool], Signed | Replay]:
        """Add the likely reads to `needs`, and give an attempt at `write` that notes its own."""
        key, procedure = SCENES.at(scene).text, write.procedure.name
        needs.keys.add(key)
        if procedure in _DEALS:
            needs.scans.add(_FOR_A_JOKER)
        if likely := self._likely.pop((campaign, key), None):
            needs.keys |= likely.keys
            needs.scans |= likely.scans
            if procedure not in purposes.ACTIONS:  # An action ends the offers on earlier rolls.
                needs.records |= likely.records

        def attempt(view: Snapshot, on_event_loop: bool) -> Signed | Replay:
            made = write.attempt(view, on_event_loop)
            # A thread must not touch the cache, and its call is too large for a trip to matter.
            if on_event_loop and isinstance(made, Signed):
                self._likely[campaign, key] = read = view.used()
                # The next call reads a hero's roll, to see whether it still takes a Benny.
                if any(changed.startswith(_LAST_ROLLS) for changed in made.commit.values):
                    read.records.add(view.seq)
                _pass_on(made, view)
            return made

        return attempt


def _pass_on(made: Signed, view: Snapshot) -> None:
    if made.outcome.concealed:  # Its record does not hold the changes as the rule made them.
        return
    for key in made.state.written(*_PASSED_ON):
        if (data := made.commit.values.get(key.text)) and (value := made.state.value(key.text)):
            view.expect(key.text, data, value, made.state.get(key))
