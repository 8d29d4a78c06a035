"""Where a campaign is in Redis. Its keys share a hash tag, so a cluster keeps them together."""

PARTS = ("head", "log", "state", "index", "private")


def keys_of(campaign: str, suffix: str = "") -> list[str]:
    return [f"rulekeeper:{{{campaign}}}:{part}{suffix}" for part in PARTS]


def channel_of(campaign: str) -> str:
    """The scripts publish each change under the name of the campaign's log."""
    return keys_of(campaign)[1]


def entry_id(seq: int) -> str:
    return f"{seq}-1"
