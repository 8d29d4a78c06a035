"""Harm and healing. At 0 HP you are finished, unless you listen to the voices."""

from typing import Self

from pydantic import model_validator

from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input
from rulekeeper.core.model import Character, Input, Judged, Modifier, Positive, Result
from rulekeeper.core.state import State
from rulekeeper.rules.svart_sol.omens import Omen, suffered, worsen
from rulekeeper.rules.svart_sol.spacers import (
    LOWEST_SKILL,
    SPACERS,
    Bargain,
    PendingBargain,
    Spacer,
    SpacerResult,
    SpacerSkills,
    SpacerSkillsInput,
    keep,
    living,
)

DEATH_DIE = 6
WAKES_FROM = 6
WAKING_HP = 1
LEAST_LOSS = 1
BARGAIN_INFECTION = 2


class SpacerHpInput(Input):
    character: Character
    hp: Positive


def harm_spacer(call: SpacerHpInput, dice: Dice, state: State) -> SpacerResult:
    """Take HP from a spacer, down to 0."""
    spacer = state.need(SPACERS.at(call.character))
    return SpacerResult(**dict(keep(state, spacer.replace(hp=max(0, spacer.hp - call.hp)))))


def heal_spacer(call: SpacerHpInput, dice: Dice, state: State) -> SpacerResult:
    """Restore HP, up to the maximum. It cannot help at 0 HP, or against an omen that forbids it."""
    spacer = living(state, call.character)
    for omen in suffered(state, spacer.name):
        if omen.blocks_healing:
            raise Refusal(
                "HEALING_BLOCKED", f'{spacer.name} cannot heal until liftOmen ends "{omen.name}".'
            )
    hp = min(spacer.max_hp, spacer.hp + call.hp)
    return SpacerResult(**dict(keep(state, spacer.replace(hp=hp))))


class CheatDeathInput(Input):
    character: Character
    modifier: Judged[Modifier] = 0


class CheatDeathResult(Spacer, Result):
    """The roll, and the spacer after it."""

    total: int
    woke: bool
    """If not, `pendingBargain` holds the offers, and `settleDeath` takes one."""

    def account(self) -> str:
        heard = f"{self.name} listens to the voices, rolls {self.total}"
        if self.pending_bargain is None:
            return f"{heard}, and wakes with {self.hp} HP."
        prices = {
            Bargain.SKILLS: f"lose {self.pending_bargain.loss} from skills",
            Bargain.MAX_HP: f"lose {self.pending_bargain.loss} maximum HP",
            Bargain.INFECTION: f"take {BARGAIN_INFECTION} infection",
        }
        return f"{heard}, and must {' or '.join(prices[b] for b in self.pending_bargain.offers)}."


def cheat_death(call: CheatDeathInput, dice: Dice, state: State) -> CheatDeathResult:
    """Listen to the voices at 0 HP. 6 or more wakes you with 1 HP; less calls for a bargain."""
    spacer = state.need(SPACERS.at(call.character))
    if spacer.hp:
        raise Refusal("NOT_DYING", f"{spacer.name} has {spacer.hp} HP. The voices come at 0.")
    if spacer.pending_bargain:
        raise Refusal("BARGAIN_PENDING", f"{spacer.name} has rolled, and must call settleDeath.")
    total = dice.roll(DEATH_DIE, "the voices") + call.modifier
    if woke := total >= WAKES_FROM:
        spacer = spacer.replace(hp=WAKING_HP)
    else:
        spacer = spacer.replace(pending_bargain=spacer.offered(max(LEAST_LOSS, total)))
    return CheatDeathResult(**dict(keep(state, spacer)), total=total, woke=woke)


class SettleDeathInput(Input):
    character: Character
    bargain: Bargain
    skills: SpacerSkillsInput | None = None
    """For `SKILLS`, how much to take from each. It must add up to the loss."""

    @model_validator(mode="after")
    def _spread_only_skills(self) -> Self:
        if self.skills and self.bargain is not Bargain.SKILLS:
            raise ValueError("Only the bargain SKILLS takes `skills`")
        return self


class SettleDeathResult(Spacer, Result):
    """The bargain, and the spacer who came back."""

    bargain: Bargain
    omen: Omen | None
    """What the infection brought."""

    def account(self) -> str:
        price = "maximum HP" if self.bargain is Bargain.MAX_HP else self.bargain.spoken
        omen = f" {self.omen.chat_text}" if self.omen else ""
        return f"The voices are paid in {price}. {self.standing}{omen}"


def settle_death(call: SettleDeathInput, dice: Dice, state: State) -> SettleDeathResult:
    """Take one of the voices' offers.

    A loss from skills or from maximum HP leaves 1 HP. Infection gives full HP, and an omen.
    """
    spacer = state.need(SPACERS.at(call.character))
    loss = _on_offer(spacer, call.bargain).loss
    spacer, omen = spacer.replace(hp=WAKING_HP, pending_bargain=None), None
    if call.bargain is Bargain.INFECTION:
        spacer, omen = worsen(state, dice, spacer.replace(hp=spacer.max_hp), BARGAIN_INFECTION)
    elif call.bargain is Bargain.MAX_HP:
        spacer = keep(state, spacer.replace(max_hp=spacer.max_hp - loss))
    else:
        skills = _lessened(spacer.skills, call.skills or SpacerSkillsInput(), loss)
        spacer = keep(state, spacer.replace(skills=skills))
    return SettleDeathResult(**dict(spacer), bargain=call.bargain, omen=omen)


def _on_offer(spacer: Spacer, bargain: Bargain) -> PendingBargain:
    pending = spacer.pending_bargain
    if pending is None:
        raise Refusal("NO_BARGAIN_PENDING", f"{spacer.name} has no offer. cheatDeath asks for one.")
    if bargain not in pending.offers:
        raise Refusal(
            "BARGAIN_NOT_OFFERED",
            f"{spacer.name} cannot pay {pending.loss} in full. Take {' or '.join(pending.offers)}.",
        )
    return pending


def _lessened(skills: SpacerSkills, spread: SpacerSkillsInput, loss: int) -> SpacerSkills:
    if (given := sum(spread.given.values())) != loss:
        raise bad_input("input.skills", f"The losses must add up to {loss}, not {given}.")
    for skill, points in spread.given.items():
        if points > (spare := skills.of(skill) - LOWEST_SKILL):
            message = f"No skill goes under {LOWEST_SKILL}, so it can lose at most {spare}."
            raise bad_input(f"input.skills.{skill.lower()}", message)
        skills = skills.plus(skill, -points)
    return skills
