"""Issuing and revoking tokens. The state knows who holds each one, but never its secret."""

from typing import Annotated

from pydantic import Field, model_validator

from rulekeeper.core import limits
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal
from rulekeeper.core.model import Input, Name, Result
from rulekeeper.core.procedure import mutation
from rulekeeper.core.roles import Role, Token
from rulekeeper.core.state import Kind, State

TOKENS = Kind("token", Token)
GM_TOKENS = Kind("gm-token", Token)


class IssueTokenInput(Input):
    role: Role
    label: Name
    """Who holds it. The label stands in every record that the token makes."""
    characters: Annotated[tuple[Name, ...], Field(max_length=limits.PARTICIPANTS)] = ()
    """The characters for whom a player acts."""

    @model_validator(mode="after")
    def _only_players(self) -> "IssueTokenInput":
        if self.characters and self.role is not Role.PLAYER:
            raise ValueError("Only a PLAYER token names characters")
        return self


class RevokeTokenInput(Input):
    id: Name


class TokenResult(Token, Result):
    """What a campaign knows of a token."""

    def account(self) -> str:
        return f"Token {self.id}: {self.label}, {self.role.spoken}."


def issue_token(call: IssueTokenInput, dice: Dice, state: State) -> TokenResult:
    """Issue a token. It is shown only in this answer."""
    token = Token(id=f"t{state.source.seq + 1}", **dict(call))
    state.put(TOKENS.at(token.id), token)
    if token.role is Role.GM:
        state.put(GM_TOKENS.at(token.id), token)
    return TokenResult(**dict(token))


def revoke_token(call: RevokeTokenInput, dice: Dice, state: State) -> TokenResult:
    """Revoke a token at once, and end its open streams."""
    token = state.need(TOKENS.at(call.id))
    if token.role is Role.GM:
        if len(state.keys(GM_TOKENS, limit=2)) == 1:
            raise Refusal("LAST_GM_TOKEN", "This is the last GM token. Issue another first.")
        state.delete(GM_TOKENS.at(token.id))
    state.delete(TOKENS.at(token.id))
    return TokenResult(**dict(token))


_PLAYER = {"role": "PLAYER", "label": "Ylva's player", "characters": ["Ylva"]}
ISSUE_TOKEN = mutation(issue_token, Role.GM, example=_PLAYER, housekeeping=True)
REVOKE_TOKEN = mutation(revoke_token, Role.GM, example={"id": "t2"}, housekeeping=True)
