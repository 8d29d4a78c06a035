"""Drawing a realm's map, and what any city or road on it must satisfy."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core import limits, names
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input, suggestion
from rulekeeper.core.messages import sentences, tr
from rulekeeper.core.model import Input, Name
from rulekeeper.core.state import State
from rulekeeper.rules.options import options
from rulekeeper.rules.realms.atlas import (
    CITIES,
    FURTHEST,
    MOST_ROADS,
    REALMS,
    Atlas,
    City,
    Payments,
    Realm,
    RealmBounds,
    RealmGrid,
    Road,
    road_key,
)
from rulekeeper.rules.realms.season import SIZE_CAP
from rulekeeper.rules.realms.survey import RealmResult, survey

LARGEST_GIVEN_SIZE = 100

Coordinate = Annotated[int, Field(ge=-FURTHEST, le=FURTHEST)]
Days = Annotated[int, Field(ge=1, le=1_000)]


class CityInput(Input):
    name: Name
    size: Annotated[int, Field(ge=1, le=LARGEST_GIVEN_SIZE)]
    """From 1 to 6, unless the option `capCitySize` is off."""
    x: Coordinate | None = None
    """On a hex map, the axial q. On a road map it is optional, and serves only for drawing."""
    y: Coordinate | None = None
    """On a hex map, the axial r."""


class RoadInput(Input):
    from_: Name
    """The city at one end. A road runs both ways."""
    to: Name
    days: Days
    """How long it takes to travel."""


class RealmBoundsInput(Input):
    """The edges of a map, which are part of it."""

    min_x: Coordinate
    min_y: Coordinate
    max_x: Coordinate
    max_y: Coordinate

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min_x > self.max_x or self.min_y > self.max_y:
            raise ValueError(tr("The least x and y cannot be more than the greatest."))
        return self


class CreateRealmInput(Input):
    realm: Name
    grid: RealmGrid = RealmGrid.SQUARE
    cities: Annotated[tuple[CityInput, ...], Field(max_length=limits.CITIES)]
    """In order of creation, which settles ties."""
    roads: Annotated[tuple[RoadInput, ...], Field(max_length=MOST_ROADS)] = ()
    """Only for a `ROADS` map."""
    bounds: RealmBoundsInput | None = None
    """No city or twin may lie outside them. Without them the map has no edges."""


def create_realm(call: CreateRealmInput, dice: Dice, state: State) -> RealmResult:
    """Draw a map of cities."""
    if earlier := state.get(REALMS.at(call.realm)):
        raise Refusal(
            "REALM_EXISTS",
            tr('There is already a realm named "{name}".', name=earlier.name),
            remedy="setCity",
        )
    realm = Realm(
        name=call.realm,
        grid=call.grid,
        bounds=RealmBounds(**dict(call.bounds)) if call.bounds else None,
        season=0,
        city_count=len(call.cities),
        road_count=len(call.roads),
    )
    cities = _found_cities(state, realm, call.cities)
    roads = _lay_roads(state, realm, cities, call.roads)
    state.put(REALMS.at(realm.name), realm)
    return survey(Atlas(realm, list(cities.values()), roads, [], Payments()))


def _found_cities(state: State, realm: Realm, given: Sequence[CityInput]) -> dict[str, City]:
    cities: dict[str, City] = {}
    capped = options(state).cap_city_size
    for order, asked in enumerate(given):
        city, path = City(**vars(asked), order=order), f"input.cities.{order}"
        if earlier := cities.get(names.fold(city.name)):
            raise bad_input(
                f"{path}.name", tr('"{name}" is already a city. Rename one.', name=earlier.name)
            )
        check_size(city.size, capped, path)
        check_place(realm, city, path)
        cities[names.fold(city.name)] = state.put(CITIES.at(realm.name, city.name), city)
    return cities


def _lay_roads(
    state: State, realm: Realm, cities: dict[str, City], given: Sequence[RoadInput]
) -> list[Road]:
    def known_name(name: str, path: str) -> str:
        if city := cities.get(names.fold(name)):
            return city.name
        hint = suggestion(name, (known.name for known in cities.values()))
        raise bad_input(path, sentences(tr('There is no city named "{name}".', name=name), hint))

    roads: dict[str, Road] = {}
    for number, asked in enumerate(given):
        path = f"input.roads.{number}"
        one, other = known_name(asked.from_, f"{path}.from"), known_name(asked.to, f"{path}.to")
        check_road(realm, one, other, path)
        key = road_key(realm.name, one, other)
        if key.text in roads:
            raise bad_input(
                path,
                tr(
                    "{one} and {other} already have a road. It runs both ways.",
                    one=one,
                    other=other,
                ),
            )
        roads[key.text] = state.put(key, Road(from_=one, to=other, days=asked.days))
    return [roads[key] for key in sorted(roads)]


def check_size(size: int, capped: bool, path: str) -> None:
    if capped and size > SIZE_CAP:
        raise bad_input(
            f"{path}.size",
            tr("It is at most {most} while the size of cities is capped.", most=SIZE_CAP),
        )


def check_place(realm: Realm, city: City, path: str) -> None:
    if city.x is None and city.y is None and realm.grid is RealmGrid.ROADS:
        return
    if city.x is None or city.y is None:
        raise bad_input(f"{path}.{'x' if city.x is None else 'y'}", tr("Give both x and y."))
    if (edge := realm.bounds) and not edge.hold(city.x, city.y):
        raise bad_input(
            path,
            tr(
                "{city} lies outside the bounds: "
                "x is {min_x} to {max_x}, and y is {min_y} to {max_y}.",
                city=city.name,
                **dict(edge),
            ),
        )


def check_road(realm: Realm, one: str, other: str, path: str) -> None:
    if realm.grid is not RealmGrid.ROADS:
        raise bad_input(path, tr("Only a road map has roads, not a map of squares or hexes."))
    if one == other:
        raise bad_input(f"{path}.to", tr("A road joins two different cities."))
