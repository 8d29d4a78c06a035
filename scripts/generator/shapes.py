"""Walks the models that the generators write out."""

from collections.abc import Callable, Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulekeeper.core.model import Model, parts


def reachable(roots: Iterable[Any]) -> list[Any]:
    """Every model and enum in the roots, each after those that it holds."""
    found: dict[Any, None] = {}

    def visit(annotation: Any, within: tuple[Any, ...]) -> None:
        for part in parts(annotation):
            named = isinstance(part, type) and issubclass(part, Model | Enum)
            if named and part not in found and part not in within:
                for field in getattr(part, "model_fields", {}).values():
                    visit(field.annotation, (*within, part))
                found[part] = None

    for root in roots:
        visit(root, ())
    return list(found)


def type_text(annotation: Any, leaf: Callable[[Any], str], listed: str, optional: str) -> str:
    """An annotation in words. `listed` and `optional` are patterns such as `list[{}]`."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_text(inner[0], leaf, listed, optional)
    if origin is tuple:
        return listed.format(type_text(inner[0], leaf, listed, optional))
    if origin in (Union, UnionType):
        (held,) = (member for member in inner if member is not NoneType)
        return optional.format(type_text(held, leaf, listed, optional))
    return leaf(annotation)
