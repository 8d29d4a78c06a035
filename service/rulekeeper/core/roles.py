"""Who is calling, and how much they may do."""

from enum import auto

from rulekeeper.core.errors import Refusal
from rulekeeper.core.messages import tr
from rulekeeper.core.model import Json, Model, NameEnum


class Role(NameEnum):
    """A `GM` does everything, a `PLAYER` acts for some characters, and a `VIEWER` reads."""

    GM = auto()
    PLAYER = auto()
    VIEWER = auto()

    def covers(self, least: "Role") -> bool:
        return _RANK[self] >= _RANK[least]


_RANK = {Role.VIEWER: 0, Role.PLAYER: 1, Role.GM: 2}


class Token(Model):
    """What a campaign knows of a token. The token itself is shown only when it is issued."""

    id: str
    role: Role
    label: str
    characters: tuple[str, ...] = ()
    """The characters for whom a player acts."""
    external_id: str | None = None
    """What the issuer knows its holder by, such as a chat user's id."""

    def author(self) -> Json:
        """The `by` of the records that it makes."""
        return {"tokenId": self.id, "role": self.role.value, "label": self.label}

    def require(self, least: Role) -> None:
        if not self.role.covers(least):
            gm, player = tr("Only the GM can do this."), tr("A viewer can only watch.")
            raise Refusal("FORBIDDEN", gm if least is Role.GM else player)


ANYONE = Token(id="", role=Role.GM, label="")
"""Without a campaign there is nothing to guard."""
