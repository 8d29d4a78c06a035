"""The bases of all inputs, results and entities, and the field types that they share."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache, cached_property, partial
from typing import Annotated, Any, Self, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    WrapValidator,
    create_model,
)
from pydantic_core import core_schema

from rulekeeper.core import limits, names
from rulekeeper.core.messages import listed, sentences, tr

Json = dict[str, Any]
T = TypeVar("T")


@cache
def camel(name: str) -> str:
    """The wire name of a Python name. A trailing underscore, as in `raise_`, is dropped."""
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class NameEnum(StrEnum):
    """An enum whose `auto()` values equal their names."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name

    @cached_property
    def spoken(self) -> str:
        """As it reads in a sentence: `SIDE_EFFECT` is "side effect"."""
        return self.lower().replace("_", " ")


class Model(BaseModel):
    """A frozen value with camelCase JSON. A docstring under a field is its public help."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=camel,
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )

    def replace(self, **changes: Any) -> Self:
        """A checked copy with some fields changed."""
        return type(self)(**{**self.__dict__, **changes})

    def copy_with(self, /, **changes: Any) -> Self:
        """`replace` without the check, for values that already have their fields' types."""
        return _made(type(self), self.__dict__ | changes)

    @classmethod
    def unchecked(cls, /, **fields: Any) -> Self:
        """For what nearly every call builds from checked values."""
        return _made(cls, _defaults(cls) | fields)

    def built_in_fields(self) -> frozenset[str]:
        """The fields that hold a fixed text of ours, which is its own message id."""
        return frozenset()

    def wire(self) -> Json:
        dumped: Json = self.__pydantic_serializer__.to_python(self, mode="json")
        return dumped


M = TypeVar("M", bound=Model)
_set_fields = vars(BaseModel)["__dict__"].__set__
_set_given = vars(BaseModel)["__pydantic_fields_set__"].__set__
_set_extra = vars(BaseModel)["__pydantic_extra__"].__set__
_set_private = vars(BaseModel)["__pydantic_private__"].__set__


def _made(model: type[M], fields: Json) -> M:
    """What `model_construct` and `model_copy` do, in a fraction of their time."""
    made = object.__new__(model)
    _set_fields(made, fields)
    _set_given(made, _field_names(model))
    _set_extra(made, None)
    _set_private(made, None)
    return made


@cache
def _field_names(model: type[Model]) -> set[str]:
    """Frozen models never add to their set of given fields, so they can share one."""
    return set(model.model_fields)


@cache
def _defaults(model: type[Model]) -> Json:
    """Every field, in order. One that has no default holds what cannot be written as JSON."""
    return {name: field.default for name, field in model.model_fields.items()}


class Input(Model):
    """What a caller sends. Never part of a result: GraphQL keeps the two apart."""

    def filled_in(self, *exclude: str) -> dict[str, Any]:
        """The fields that hold a value, for a change that keeps whatever is left out."""
        return {name: value for name, value in self if value is not None and name not in exclude}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return _stopping_at_a_bad_item(handler(source))


def _stopping_at_a_bad_item(schema: Any) -> Any:
    """Listing the errors of all 10,000 items of a list would take seconds."""
    if isinstance(schema, dict):
        if schema.get("type") == "tuple":
            schema["fail_fast"] = True
        for inner in schema.values():
            _stopping_at_a_bad_item(inner)
    return schema


class Result(Model):
    """What a procedure answers."""

    def chat_text(self) -> str:
        """One short line, made with `tr`. `chat.plain` makes all of it safe to post."""
        return self.account()

    def account(self) -> str:
        """The name of `chat_text` in the manuals of 0.1.0 and 0.2.0, whose rules keep working."""
        raise NotImplementedError


def unless_set(default: Any = None) -> Any:
    """A field that JSON leaves out while it has its default, so that it costs records nothing."""
    return Field(default, exclude_if=partial(operator.eq, default))


class Hideable(Model):
    """What can be about something that the GM has hidden."""

    hidden: bool | None = unless_set()
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""


class MayHide(Input):
    """The input of a call that can hide what it makes or changes."""

    hidden: bool = unless_set(False)
    """Hide it from the players until `reveal`. What is hidden stays so without this."""


MOST_NEW_NAMES = 3
"""In a chat line."""


class NewName(Model):
    """A character or a city that a call has just made, perhaps by a typing mistake."""

    kind: str
    """`character` or `city`."""
    name: str
    similar: str | None
    """An existing name that is close to it."""

    def chat_text(self) -> str:
        if self.kind == "city":
            made = tr("{name} is a new city.", name=self.name)
        else:
            made = tr("{name} is a new character.", name=self.name)
        return sentences(made, self.similar and tr('Did you mean "{name}"?', name=self.similar))


class MayCreate(Result):
    """The result of a call that makes a character or a city if its name is new.

    The rule leaves `created` alone. It is filled in from `State.announce`, and joins the chat line.
    """

    created: tuple[NewName, ...] = ()
    """The characters or cities that this call made."""

    def created_text(self) -> str | None:
        return sentences(*(new.chat_text() for new in self.created[:MOST_NEW_NAMES]))


def derived(name: str, base: type[M], help_: str | None = None, /, **fields: Any) -> type[M]:
    """A model made from data. It has no source, and a search for its docstrings would be slow."""
    config = {"use_attribute_docstrings": False}
    return create_model(name, __base__=base, __doc__=help_, __cls_kwargs__=config, **fields)


class Mark(Enum):
    """What a field's type says beyond its values."""

    ACTS_FOR = "A player must hold this character on their token."
    JUDGED = "A judgement that belongs to the GM or the table."
    TRANSLATED = "Our own English in a result, which is shown in the caller's language."


def _keeping_its_message(text: object, as_plain_text: Callable[[object], str]) -> str:
    return text if isinstance(text, str) else as_plain_text(text)


Name = Annotated[
    str, Field(min_length=1, max_length=limits.NAME_LENGTH), AfterValidator(names.tidy)
]
Character = Annotated[Name, Mark.ACTS_FOR]
"""The name of a character for whom the caller acts."""
Judged = Annotated[T, Mark.JUDGED]
"""An input that is taken on trust from players, unless the campaign says otherwise."""
Translated = Annotated[str, WrapValidator(_keeping_its_message), Mark.TRANSLATED]
"""A result's text that `tr` may have made, such as a warning. A record keeps its id and values."""
Text = Annotated[str, Field(min_length=1, max_length=limits.TEXT_LENGTH)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Modifier = Annotated[int, Field(ge=-1_000, le=1_000)]


@dataclass(frozen=True)
class _OneOf:
    allowed: tuple[int, ...]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return core_schema.no_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Json:
        return {**handler(schema), "enum": list(self.allowed)}

    def _check(self, value: int) -> int:
        if value not in self.allowed:
            raise ValueError(
                tr("Input should be one of these: {values}.", values=listed(map(str, self.allowed)))
            )
        return value


def one_of(*allowed: int) -> _OneOf:
    """Metadata for a number with few right values: `Annotated[int, one_of(4, 6, 8)]`."""
    return _OneOf(allowed)


def parts(annotation: Any) -> Iterator[Any]:
    """An annotation and all that is inside it: members, item types and metadata."""
    yield annotation
    for argument in get_args(annotation):
        yield from parts(argument)


def models_in(annotation: Any) -> list[type[Model]]:
    return [p for p in parts(annotation) if isinstance(p, type) and issubclass(p, Model)]


def enums_in(annotation: Any) -> list[type[NameEnum]]:
    return [p for p in parts(annotation) if isinstance(p, type) and issubclass(p, NameEnum)]


@cache
def models_within(model: type[Model]) -> tuple[type[Model], ...]:
    """A model and all that its fields can hold, at any depth."""
    found = [model]
    for outer in found:
        for field in outer.model_fields.values():
            found += [held for held in models_in(field.annotation) if held not in found]
    return tuple(found)


@cache
def marked_fields(model: type[Model], mark: Mark) -> frozenset[str]:
    return frozenset(
        name
        for name, field in model.model_fields.items()
        if any(part is mark for part in (*field.metadata, *parts(field.annotation)))
    )


def marked(value: Any, mark: Mark) -> Iterator[tuple[str, Any]]:
    """The marked fields, at any depth, that hold something other than their default."""
    if isinstance(value, tuple):
        for item in value:
            yield from marked(item, mark)
    elif isinstance(value, Model):
        model = type(value)
        for name, held in value:
            if name not in marked_fields(model, mark):
                yield from marked(held, mark)
            elif held != model.model_fields[name].default:
                yield from ((camel(name), v) for v in (held if type(held) is tuple else [held]))
