"""The cap on the streams that one token holds open: events, exports and subscriptions."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rulekeeper.api import metrics
from rulekeeper.core.messages import tr
from rulekeeper.engine import overload


class Streams:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open: Counter[int] = Counter()

    @contextmanager
    def held_by(self, token: str | None, kind: str) -> Iterator[None]:
        """Only its holder knows a token, so it need not be checked before it is counted."""
        holder = hash(token)
        if token and self._open[holder] >= self._most:
            message = tr("This token has too many streams open. Close one and retry.")
            raise overload.too_many("max_streams", message)
        self._open[holder] += 1
        try:
            with metrics.STREAMS.labels(kind).track_inprogress():
                yield
        finally:
            self._open[holder] -= 1
            if not self._open[holder]:
                del self._open[holder]
