"""How a mass battle differs from other scenes: only heroes on missions take turns."""

from collections.abc import Iterator

from rulekeeper.rules.adventure.basics import purposes
from rulekeeper.rules.adventure.scenes.battle.model import MassBattle
from rulekeeper.rules.adventure.scenes.model import SceneKind
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage


class BattleStage(Stage):
    kind = SceneKind.MASS_BATTLE
    own_rolls = (purposes.BATTLE_ROUND, purposes.MISSION)
    deals_cards = False

    @property
    def battle(self) -> MassBattle:
        assert self.scene.battle
        return self.scene.battle

    def actions(self, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
        yield from legal.roll(name, purposes.MISSION)
        yield from super().actions(legal, name)

    def gm_moves(self, legal: LegalMoves) -> Iterator[SceneMove]:
        commanders = (self.battle.attacker.commander.name, self.battle.defender.commander.name)
        fallen = any(self.actor(name).standing.incapacitated for name in commanders)
        if not fallen and all(legal.may_roll(name, purposes.BATTLE_ROUND) for name in commanders):
            yield SceneMove(actor=None, procedure=purposes.BATTLE_ROUND.procedure)
        yield from super().gm_moves(legal)

    def allies(self, name: str, able: list[str]) -> list[str]:
        """Missions take the place of support."""
        return []

    def out_of_action(self, name: str) -> str | None:
        if not self.battle.army_of(name):
            return "takes no turn but through massBattleRound"
        return super().out_of_action(name)
