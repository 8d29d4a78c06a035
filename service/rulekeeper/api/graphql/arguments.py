"""The fields of an input model as the plain arguments of a GraphQL field."""

from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulekeeper.core.describe import described
from rulekeeper.core.model import Input


def arguments_of(model: type[Input], *exclude: str) -> dict[str, tuple[Any, str]]:
    """Each field's type and help. One that has a default is optional."""
    found = {}
    for name, field in model.model_fields.items():
        if name not in exclude:
            kind = _bare(field.annotation)
            found[name] = (kind if field.is_required() else kind | None, described(field))
    return found


def _bare(annotation: Any) -> Any:
    """Without its bounds and its null. The model checks the bounds when it parses the arguments."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is tuple:
        return list[_bare(inner[0])]  # type: ignore[misc]
    if origin in (Annotated, Union, UnionType):
        return _bare(next(member for member in inner if member is not NoneType))
    return annotation
