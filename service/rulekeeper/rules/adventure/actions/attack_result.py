"""What an attack answers, and how it is told."""

from rulekeeper.core.messages import Notation, listed, sentences, tr
from rulekeeper.core.model import Hideable, Result
from rulekeeper.rules.adventure.characters.status import HeroStanding
from rulekeeper.rules.adventure.characters.trait_names import STRENGTH
from rulekeeper.rules.adventure.rolls import trait_rolls
from rulekeeper.rules.adventure.rolls.blows import DamageTaken
from rulekeeper.rules.adventure.rolls.hits import RAISE_DIE, DamageBonuses, piercing_line
from rulekeeper.rules.adventure.rolls.trait_rolls import ModifierReason, TraitRoll
from rulekeeper.rules.adventure.scenes.stored.track import ChaseRange
from rulekeeper.rules.adventure.scenes.view import Scene, and_then
from rulekeeper.rules.loaded_weapons import ammo_line

_OF_THE_BLOW = DamageTaken.model_fields.keys() - {"name", "total"}


class AttackResult(Result, Hideable):
    target: str
    weapon: str | None
    range: ChaseRange | None
    roll: TraitRoll
    """Its `target` is the Parry, or 4 at range."""
    hit: bool
    formula: str
    """The damage dice, without the d6 of a raise."""
    lacks_strength: bool
    """The attacker's sheet has no Strength, so a d4 stands in for it."""
    damage: int | None
    """Null after a miss."""
    raise_damage: int
    """The part of it that the d6 of a raise gave."""
    toughness: int
    """With any armour that counts against this weapon."""
    wounds: int
    """The Wounds that this blow gave."""
    shaken: bool
    incapacitated: bool
    standing: HeroStanding
    """The target's, right after the blow."""
    scene: Scene | None
    damage_bonuses: DamageBonuses | None = None
    """The other parts of the damage. Null after a miss."""
    armour: int | None = None
    """What the call gave as an inline target's."""
    pierced: int = 0
    """What armour piercing took off the target's Toughness."""
    piercing_unused: bool = False
    """The weapon pierces armour, but the target's is not known."""
    abilities: tuple[str, ...] = ()
    """The target's abilities that lessened the blow, or kept them on their feet."""
    capped: bool = False
    """The option `woundCap` lessened the Wounds."""
    ammo: int | None = None
    """What is left in a weapon that uses ammo."""

    def chat_text(self) -> str:
        blow = self._miss() if self.damage is None else self._hit(self.damage)
        return and_then(sentences(self.roll.chat_text(), blow, *self._cost()), self.scene)

    def _miss(self) -> str:
        if self.range or not self.roll.target:
            return tr("It misses {name}.", name=self.target)
        parry = self.roll.target
        return tr("It misses {name}, whose Parry is {parry}.", name=self.target, parry=parry)

    def _hit(self, total: int) -> str:
        dice = Notation(f"{self.formula}+d{RAISE_DIE}" if self.raise_damage else self.formula)
        bonuses = self.damage_bonuses.chat_text() if self.damage_bonuses else None
        dealt = listed((self.weapon, dice, bonuses))
        shared = {field: getattr(self, field) for field in _OF_THE_BLOW}
        hits = tr("It hits {name} ({damage}).", name=self.target, damage=dealt)
        attacker = str(self.roll.name)
        return sentences(
            hits if self.formula else tr("It hits {name}.", name=self.target),
            trait_rolls.lacks_attribute(attacker, STRENGTH) if self.lacks_strength else None,
            None if self.armour is None else tr("The armour is {armour}.", armour=self.armour),
            piercing_line(self.pierced, self.piercing_unused),
            DamageTaken.unchecked(name=self.target, total=total, **shared).harm_text(brief=True),
        )

    def _cost(self) -> list[str]:
        """What the attack has cost the attacker."""
        name, lines = trait_rolls.name_or_someone(self.roll.name), []
        if any(each.reason is ModifierReason.WILD_ATTACK for each in self.roll.modifiers):
            lines.append(tr("{name} is Vulnerable until the end of their next turn.", name=name))
        if self.weapon and self.ammo is not None:
            lines.append(ammo_line(name, self.weapon, self.ammo))
        return lines
