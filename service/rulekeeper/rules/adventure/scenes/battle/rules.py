"""Mass battles: commanders roll Battle against each other until one army breaks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core import limits, names
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import bad_input
from rulekeeper.core.model import Input, Modifier, Name
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.basics import purposes, traits
from rulekeeper.rules.adventure.basics.actors import stored_hero
from rulekeeper.rules.adventure.basics.contests import contest
from rulekeeper.rules.adventure.basics.rollers import OpponentInput, Roller, distinct
from rulekeeper.rules.adventure.basics.sheets import HEROES
from rulekeeper.rules.adventure.basics.traits import (
    ModifierReason,
    Modifiers,
    TraitDie,
    TraitOutcome,
    TraitRoll,
)
from rulekeeper.rules.adventure.scenes import rounds
from rulekeeper.rules.adventure.scenes.battle.model import (
    ArmyFate,
    BattleArmy,
    BattleCommander,
    MassBattle,
)
from rulekeeper.rules.adventure.scenes.battle.stage import BattleStage
from rulekeeper.rules.adventure.scenes.model import SceneStatus, Seat
from rulekeeper.rules.adventure.scenes.stage import SceneActionInput, SceneInput
from rulekeeper.rules.adventure.scenes.support import SupportRollResult, give_support
from rulekeeper.rules.adventure.scenes.view import SceneResult, and_then, show

LARGER_ARMY_TOKENS = 10
HEROES_A_SIDE = limits.PARTICIPANTS // 2 - 1
MORALE = {TraitOutcome.CRITICAL_FAILURE: ArmyFate.ROUTED, TraitOutcome.FAILURE: ArmyFate.RETREATED}


class CommanderInput(Input):
    """A stored `character`, or an inline `die`."""

    character: Name | None = None
    name: Name | None = None
    """What to call an inline commander. Without it, they go by their army's name."""
    die: TraitDie | None = None
    """An inline commander's Battle die."""
    spirit: TraitDie | None = None
    """An inline commander's Spirit die, if it is not the same."""
    wild_card: bool = True

    @model_validator(mode="after")
    def _stored_or_inline(self) -> Self:
        inline = self.die or self.name or self.spirit or not self.wild_card
        if inline if self.character else not self.die:
            raise ValueError("Give either `character` alone, or a `die`")
        return self

    def appointed(self, state: State, army: str) -> BattleCommander:
        name = str(stored_hero(state, self.character).name) if self.character else self.name or army
        hero = state.get(HEROES.at(name))
        return BattleCommander(
            name=hero.name if hero else name,
            die=self.die,
            spirit=self.spirit or self.die,
            wild_card=hero.wild_card if hero and self.character else self.wild_card,
        )


class BattleArmyInput(Input):
    name: Name
    tokens: Annotated[int, Field(ge=1, le=100)] | None = None
    """Its force tokens. Give these for both armies, or `troops` for both."""
    troops: Annotated[int, Field(ge=1, le=1_000_000_000)] | None = None
    """The larger army gets 10 tokens, and the other its share."""
    commander: CommanderInput
    modifier: Modifier = 0
    """For its quality, on every Battle roll."""
    heroes: Annotated[tuple[Name, ...], Field(max_length=HEROES_A_SIDE)] = ()
    """Those who may go on missions for it."""


class StartMassBattleInput(SceneInput):
    attacker: BattleArmyInput
    """Its commander rolls first, which gives no advantage."""
    defender: BattleArmyInput


def start_mass_battle(call: StartMassBattleInput, dice: Dice, state: State) -> SceneResult:
    """Draw up two armies."""
    distinct((call.attacker.name, call.defender.name), "input.defender.name")
    attacker, defender = (
        BattleArmy(
            name=army.name,
            tokens=tokens,
            modifier=army.modifier,
            commander=army.commander.appointed(state, army.name),
            heroes=tuple(rounds.as_on_sheets(state, army.heroes, "input")),
        )
        for army, tokens in zip((call.attacker, call.defender), _force_tokens(call), strict=True)
    )
    people = [name for army in (attacker, defender) for name in (army.commander.name, *army.heroes)]
    distinct(people, "input")
    battle = MassBattle(attacker=attacker, defender=defender)
    seats = (Seat(name=name) for name in people)
    stage = BattleStage.start(state, call.scene, seats, battle=battle)
    for army in (attacker, defender):
        _take_command(stage, army.commander)
    rounds.begin_round(stage, dice)
    return SceneResult(scene=show(stage))


def _take_command(stage: BattleStage, commander: BattleCommander) -> None:
    """An inline Extra falls at the first Wound, as anywhere else."""
    actor = stage.actor(commander.name)
    if not actor.hero:
        actor.change(wild_card=commander.wild_card)


def _force_tokens(call: StartMassBattleInput) -> list[int]:
    tokens = [army.tokens for army in (call.attacker, call.defender) if army.tokens]
    troops = [army.troops for army in (call.attacker, call.defender) if army.troops]
    if (len(tokens), len(troops)) not in ((2, 0), (0, 2)):
        raise bad_input("input", "Give `tokens` for both armies, or `troops` for both.")
    # The share is rounded to the nearest token, and a half goes up.
    return tokens or [max(1, (2 * LARGER_ARMY_TOKENS * n // max(troops) + 1) // 2) for n in troops]


def hero_mission(call: SceneActionInput, dice: Dice, state: State) -> SupportRollResult:
    """Go on a personal mission, once a round. It counts as support for one's own commander."""
    stage = BattleStage.enter(state, call.scene)
    name = stage.who(call.by)
    stage.require_turn(name)
    army = stage.battle.army_of(name)
    assert army
    hero = stage.roller(name, call.by, purposes.MISSION)
    given = give_support(dice, hero, stage.actor(army.commander.name))
    rounds.close_turn(stage, name, dice)
    return given.replace(scene=show(stage))


class BattleOrdersInput(Input):
    """What is new for one army this round."""

    modifier: Modifier = 0
    """For terrain, tactics and the like, on this Battle roll."""
    commander: CommanderInput | None = None
    """Someone who takes command from now on, as they must when the last is incapacitated."""


class MassBattleRoundInput(SceneInput):
    attacker: BattleOrdersInput | None = None
    defender: BattleOrdersInput | None = None


class MassBattleRoundResult(SceneResult):
    attacker: TraitRoll
    defender: TraitRoll
    loser: str | None
    """The army that lost this round, if either did."""
    losses: int
    """The tokens that it lost."""
    morale: TraitRoll | None
    """Its commander's Spirit roll. An army with no tokens left makes none."""
    status: SceneStatus
    winner: str | None
    """The army that holds the field, once the battle is decided."""

    def account(self) -> str:
        clash = (
            f"{self.loser} loses {counted(self.losses, 'token')}." if self.loser else "No losses."
        )
        morale = f" {self.morale.account()}" if self.morale else ""
        rolls = f"{self.attacker.account()} {self.defender.account()}"
        return and_then(f"{rolls} {clash}{morale}", self.scene)


def mass_battle_round(
    call: MassBattleRoundInput, dice: Dice, state: State
) -> MassBattleRoundResult:
    """Fight a round: opposed Battle rolls, then losses, then the loser's morale."""
    stage = BattleStage.enter(state, call.scene)
    orders = {"attacker": call.attacker, "defender": call.defender}
    for side, given in orders.items():
        if given and given.commander:
            _hand_over(stage, side, given.commander)
    battle = stage.battle
    clash = contest(
        dice,
        _in_command(stage, battle.attacker, battle.defender, call.attacker),
        _in_command(stage, battle.defender, battle.attacker, call.defender),
    )
    repulse = traits.judge_against(clash.defender, clash.actor)[0]
    side = "attacker" if repulse.succeeded else "defender"
    loser: BattleArmy = getattr(battle, side)
    losses = min(loser.tokens, clash.outcome.steps + repulse.steps)
    morale = _suffer(stage, side, losses, dice) if losses else None
    if stage.scene.running:
        rounds.advance(stage, dice)
    return MassBattleRoundResult(
        attacker=clash.actor,
        defender=clash.defender,
        loser=loser.name if losses else None,
        losses=losses,
        morale=morale,
        status=stage.scene.status,
        winner=stage.battle.winner,
        scene=show(stage),
    )


def _hand_over(stage: BattleStage, side: str, given: CommanderInput) -> None:
    """The old commander leaves the scene, unless they are one of the army's heroes."""
    army: BattleArmy = getattr(stage.battle, side)
    commander = given.appointed(stage.state, army.name)
    own = (name for name in (army.commander.name, *army.heroes) if names.same(name, commander.name))
    commander = commander.replace(name=next(own, commander.name))
    battle = stage.battle.replace(**{side: army.replace(commander=commander)})
    people = [
        name
        for force in (battle.attacker, battle.defender)
        for name in dict.fromkeys((force.commander.name, *force.heroes))
    ]
    distinct(people, f"input.{side}.commander")
    seats = {seat.name: seat for seat in stage.scene.seats}
    stage.seat_anew([seats.get(name) or Seat(name=name) for name in people])
    stage.change(battle=battle)
    _take_command(stage, commander)


def _roller(stage: BattleStage, army: BattleArmy, trait: str, modifier: int = 0) -> Roller:
    leader = army.commander
    die = leader.spirit if trait == traits.SPIRIT else leader.die
    by = OpponentInput(name=leader.name, die=die, wild_card=leader.wild_card, modifier=modifier)
    return stage.roller(leader.name, by, purposes.BATTLE_ROUND.narrowed(trait))


def _in_command(
    stage: BattleStage, army: BattleArmy, enemy: BattleArmy, orders: BattleOrdersInput | None
) -> tuple[Roller, Modifiers]:
    advantage = max(0, army.tokens - enemy.tokens)
    roller = _roller(stage, army, purposes.BATTLE_ROUND.only[0], orders.modifier if orders else 0)
    return roller, {ModifierReason.NUMBERS: advantage, ModifierReason.ARMY: army.modifier}


def _suffer(stage: BattleStage, side: str, losses: int, dice: Dice) -> TraitRoll | None:
    """Take the losses and test morale. An army that breaks ends the battle."""
    army: BattleArmy = getattr(stage.battle, side)
    army = army.replace(tokens=army.tokens - losses, lost=army.lost + losses)
    morale, fate = None, ArmyFate.ROUTED
    if army.tokens:
        morale = _roller(stage, army, traits.SPIRIT).roll(dice, {ModifierReason.LOSSES: -army.lost})
        fate = MORALE.get(morale.outcome, ArmyFate.FIGHTING)
    battle = stage.battle.replace(**{side: army.replace(fate=fate)})
    if fate is not ArmyFate.FIGHTING:
        victor = battle.defender if side == "attacker" else battle.attacker
        battle = battle.replace(winner=victor.name)
        stage.finish(SceneStatus.DECIDED)
    stage.change(battle=battle)
    return morale
