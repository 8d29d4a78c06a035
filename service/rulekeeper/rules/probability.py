"""How the odds queries state a probability."""

from fractions import Fraction

from rulekeeper.core.messages import percentage
from rulekeeper.core.model import Model


class Probability(Model):
    """An exact probability."""

    fraction: str
    """Reduced, such as `5/36`, `0` or `1`."""
    decimal: float

    @property
    def percent(self) -> str:
        return percentage(self.decimal)


def probability(exact: Fraction | int) -> Probability:
    return Probability(fraction=str(exact), decimal=float(exact))
