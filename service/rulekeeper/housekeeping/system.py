"""What housekeeping adds to the catalog."""

from rulekeeper.core.procedure import Listing, System
from rulekeeper.core.roles import Role, Token
from rulekeeper.housekeeping.lifecycle import RENAME_CAMPAIGN, RESTORE
from rulekeeper.housekeeping.reveal import REVEAL, REVEALED
from rulekeeper.housekeeping.tokens import (
    GM_TOKENS,
    ISSUE_TOKEN,
    REVOKE_TOKEN,
    TOKENS,
    UPDATE_TOKEN,
    TokenFilters,
)
from rulekeeper.housekeeping.undo import PREVIEW_UNDO, UNDO

UNLISTED = (ISSUE_TOKEN, UPDATE_TOKEN, REVOKE_TOKEN, RESTORE)
"""These make records like any procedure, but have routes or commands of their own."""

SYSTEM = System(
    "The log",
    (REVEAL, UNDO, PREVIEW_UNDO, RENAME_CAMPAIGN),
    listings=(
        Listing("tokens", TOKENS, Token, role=Role.GM, searched=("label",), filters=TokenFilters),
    ),
)


def is_housekeeping(key: str) -> bool:
    return key.partition("/")[0] in (TOKENS.prefix, GM_TOKENS.prefix, REVEALED.prefix)


OPERATOR_MAY = (RESTORE.name, ISSUE_TOKEN.name)
"""The only records that the operator can make, who holds no token of the campaign."""
