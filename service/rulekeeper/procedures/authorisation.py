"""Who may make a call. The checks follow from the procedure's role and its input's types."""

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Input, Mark, marked
from rulekeeper.core.procedure import Procedure
from rulekeeper.core.state import State
from rulekeeper.rules.options import options


def authorise(procedure: Procedure, call: Input, dice: Dice, state: State, secret: bool) -> None:
    state.caller.require(procedure.role, procedure.name)
    if procedure.read_only:
        return
    if secret:
        state.require_gm("make a secret call")
    for _, character in marked(call, Mark.ACTS_FOR):
        state.act_for(character)
    if dice.manual and not options(state).players_roll_physical_dice:
        state.require_gm("send physical dice or cards, unless playersRollPhysicalDice is set")
    for field, _ in marked(call, Mark.JUDGED):
        if options(state).judgements_need_gm:
            state.require_gm(f"give `{field}` while judgementsNeedGm is set")
