"""What is wrong with an expression, and where."""

EXCERPT = 20


class NotationError(ValueError):
    """The text is not a dice expression that can be rolled."""

    def __str__(self) -> str:
        """The message itself, since a copy of it could not be translated."""
        message: str = self.args[0]
        return message


class ParseError(Exception):
    """A problem at an offset of the text. It leaves this package as a `NotationError`."""

    def __init__(self, at: int | None, problem: str) -> None:
        self.at = at or 0
        self.problem = problem

    def within(self, text: str) -> NotationError:
        rest = text[self.at :].strip()
        excerpt = rest if len(rest) <= EXCERPT else rest[:EXCERPT] + "…"
        place = f'"{excerpt}"' if rest else "the end"
        return NotationError(f"At character {self.at + 1} ({place}): {self.problem}")
