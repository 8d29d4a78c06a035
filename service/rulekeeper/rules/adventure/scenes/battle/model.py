"""A mass battle, as it is stored and shown."""

from enum import auto

from rulekeeper.core.chat import counted
from rulekeeper.core.model import Model, NameEnum
from rulekeeper.rules.adventure.scenes.progress import Progress


class ArmyFate(NameEnum):
    FIGHTING = auto()
    RETREATED = auto()
    ROUTED = auto()


class BattleCommander(Model):
    name: str
    die: int | None
    """An inline commander's Battle die."""
    spirit: int | None
    """An inline commander's Spirit die."""
    wild_card: bool


class BattleArmy(Model):
    name: str
    tokens: int
    lost: int = 0
    modifier: int
    """For its quality, on every Battle roll."""
    commander: BattleCommander
    heroes: tuple[str, ...]
    """Those who may go on missions for it."""
    fate: ArmyFate = ArmyFate.FIGHTING


class MassBattle(Progress):
    attacker: BattleArmy
    defender: BattleArmy
    winner: str | None = None

    def army_of(self, hero: str) -> BattleArmy | None:
        """The army for which someone may go on a mission. A commander goes on none."""
        armies = (self.attacker, self.defender)
        return next((a for a in armies if hero in a.heroes and hero != a.commander.name), None)

    def score(self, decided: bool) -> str:
        return ", ".join(map(_strength, (self.attacker, self.defender)))

    def victor(self, decided: bool) -> str | None:
        return self.winner


def _strength(army: BattleArmy) -> str:
    fate = "" if army.fate is ArmyFate.FIGHTING else f" ({army.fate.spoken})"
    return f"{army.name} {counted(army.tokens, 'token')}{fate}"
