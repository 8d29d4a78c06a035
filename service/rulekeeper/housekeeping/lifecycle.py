"""The records with which a campaign begins, and goes on after a restore."""

from rulekeeper.core.dice import Dice
from rulekeeper.core.model import Input, Json, Result
from rulekeeper.core.procedure import mutation
from rulekeeper.core.roles import Role, Token
from rulekeeper.core.state import State
from rulekeeper.housekeeping.tokens import GM_TOKENS, TOKENS

FOUNDER = Token(id="t1", role=Role.GM, label="GM")
OPERATOR = Token(id="operator", role=Role.GM, label="Operator")
"""Whoever runs the server."""

CREATE_CAMPAIGN = "createCampaign"


def founding_changes() -> list[Json]:
    """The changes of record 0."""
    keys = (GM_TOKENS.at(FOUNDER.id), TOKENS.at(FOUNDER.id))
    return [{"key": key.text, "before": None, "value": FOUNDER.wire()} for key in keys]


class RestoreCampaignInput(Input):
    pass


class RestoreCampaignResult(Result):
    restored_to: int
    """The last record of the backup."""

    def account(self) -> str:
        return f"The campaign was restored from a backup that ends at record {self.restored_to}."


def restore_campaign(call: RestoreCampaignInput, dice: Dice, state: State) -> RestoreCampaignResult:
    """Use up the next nonce, which may have been seen since the backup was made."""
    return RestoreCampaignResult(restored_to=state.source.seq - 1)


RESTORE = mutation(restore_campaign, Role.GM, example={}, housekeeping=True)
