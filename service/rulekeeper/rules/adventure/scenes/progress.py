"""What a kind of scene keeps of its own, as far as the shared chat line needs it."""

from rulekeeper.core.model import Model


class Progress(Model):
    def score(self, decided: bool) -> str:
        """How the scene stands, in a few words."""
        raise NotImplementedError

    def victor(self, decided: bool) -> str | None:
        """Who has won, in a kind of scene that names a winner."""
        return None
