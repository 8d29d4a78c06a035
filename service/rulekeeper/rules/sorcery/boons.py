"""The choice that follows an exceptional casting."""

from enum import auto

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Character, Input, NameEnum, Result
from rulekeeper.core.state import State
from rulekeeper.rules.sorcery.casters import CASTERS, Caster, keep
from rulekeeper.rules.sorcery.throw import CHAT_TEXT, Backlash


class Boon(NameEnum):
    """A good side effect, or the return of the offering and the blood."""

    SIDE_EFFECT = auto()
    KEEP_SACRIFICE = auto()


class ChooseSpellBoonInput(Input):
    caster: Character
    boon: Boon


class ChooseSpellBoonResult(Result):
    caster: str
    boon: Boon
    effect: str
    offering: str
    backlash: Backlash
    """The backlash that stands after the choice."""
    payer: Caster
    """The sheet of whoever bled, afterwards."""

    def account(self) -> str:
        if self.boon is Boon.SIDE_EFFECT:
            backlash = CHAT_TEXT[self.backlash]
            return f'{self.caster}\'s "{self.effect}" has a good side effect.{backlash}'
        blood = f"{self.payer.name} has {self.payer.hp}/{self.payer.max_hp} HP"
        return f"{self.caster} keeps {self.offering} and the blood. {blood}."


def choose_spell_boon(
    call: ChooseSpellBoonInput, dice: Dice, state: State
) -> ChooseSpellBoonResult:
    """Settle an exceptional casting.

    Keeping the sacrifice returns the HP and the offering, and cancels the backlash. The spell
    stays used either way.
    """
    caster = state.need(CASTERS.at(call.caster))
    pending = caster.pending_boon
    if pending is None:
        raise Refusal(
            "NO_BOON_PENDING", f"{caster.name} has no boon to choose: it takes a casting of 20+."
        )
    keep(state, caster.replace(pending_boon=None))
    payer, backlash = state.need(CASTERS.at(pending.payer)), pending.backlash
    if call.boon is Boon.KEEP_SACRIFICE:
        lost = pending.hp if backlash is Backlash.PERMANENT_LOSS else 0
        payer = keep(state, payer.replace(max_hp=payer.max_hp + lost).healed(pending.hp))
        backlash = Backlash.NONE
    return ChooseSpellBoonResult(
        caster=caster.name,
        boon=call.boon,
        effect=pending.effect,
        offering=pending.offering,
        backlash=backlash,
        payer=payer,
    )
