"""How an audit says that a log is wrong."""


class LogError(Exception):
    """The first record of a log that is wrong, and why."""

    def __init__(self, seq: int, reason: str) -> None:
        super().__init__(f"Record {seq} is wrong: {reason}.")
        self.seq = seq
        self.reason = reason


class RecordError(Exception):
    """Why the record in hand is wrong."""


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise RecordError(otherwise)
