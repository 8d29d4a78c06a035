"""The bases of the generated models. They accept what a newer server may add."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel, ConfigDict


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="allow",
        alias_generator=camel,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )


class NameEnum(StrEnum):
    """An enum whose members equal their names as strings."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        newer = str.__new__(cls, value)
        newer._name_ = newer._value_ = value
        return newer
