"""Drawing a realm's map, and changing it by the GM's word."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from rulekeeper.core import limits, names
from rulekeeper.core.chat import counted
from rulekeeper.core.dice import Dice
from rulekeeper.core.errors import Refusal, bad_input, did_you_mean
from rulekeeper.core.model import Input, MayCreate, Name, Result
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
            raise ValueError("minX and minY cannot be more than maxX and maxY")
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
            f'There is already a realm named "{earlier.name}". Change it with setCity, '
            "or give the new one another name.",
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
            raise bad_input(f"{path}.name", f'"{earlier.name}" is already a city. Rename one.')
        _check_size(city.size, capped, path)
        _check_place(realm, city, path)
        cities[names.fold(city.name)] = state.put(CITIES.at(realm.name, city.name), city)
    return cities


def _lay_roads(
    state: State, realm: Realm, cities: dict[str, City], given: Sequence[RoadInput]
) -> list[Road]:
    def spelt(name: str, path: str) -> str:
        if city := cities.get(names.fold(name)):
            return city.name
        hint = did_you_mean(name, (known.name for known in cities.values()))
        raise bad_input(path, f'"{name}" is not among the cities.{hint}')

    roads: dict[str, Road] = {}
    for number, asked in enumerate(given):
        path = f"input.roads.{number}"
        one, other = spelt(asked.from_, f"{path}.from"), spelt(asked.to, f"{path}.to")
        _check_road(realm, one, other, path)
        key = road_key(realm.name, one, other)
        if key.text in roads:
            raise bad_input(path, f"{one} and {other} already have a road. It runs both ways.")
        roads[key.text] = state.put(key, Road(from_=one, to=other, days=asked.days))
    return [roads[key] for key in sorted(roads)]


def _check_size(size: int, capped: bool, path: str) -> None:
    if capped and size > SIZE_CAP:
        raise bad_input(f"{path}.size", f"It is at most {SIZE_CAP} while capCitySize is set.")


def _check_place(realm: Realm, city: City, path: str) -> None:
    if city.x is None and city.y is None and realm.grid is RealmGrid.ROADS:
        return
    if city.x is None or city.y is None:
        raise bad_input(f"{path}.{'x' if city.x is None else 'y'}", "Give both x and y.")
    if (edge := realm.bounds) and not edge.hold(city.x, city.y):
        raise bad_input(
            path,
            f"{city.name} lies outside the bounds: x is {edge.min_x} to {edge.max_x}, "
            f"and y is {edge.min_y} to {edge.max_y}.",
        )


def _check_road(realm: Realm, one: str, other: str, path: str) -> None:
    if realm.grid is not RealmGrid.ROADS:
        raise bad_input(path, f"Only a ROADS map has roads, and this one is {realm.grid}.")
    if one == other:
        raise bad_input(f"{path}.to", "A road joins two different cities.")


class SetCityInput(Input):
    realm: Name
    city: Name
    size: Annotated[int, Field(ge=0, le=LARGEST_GIVEN_SIZE)] | None = None
    """A new city needs one. 0 makes a fresh ruin, which is rolled for next season."""
    x: Coordinate | None = None
    y: Coordinate | None = None


class SetCityResult(City, MayCreate):
    """The city as it now stands."""

    realm: str

    def account(self) -> str:
        standing = f"a city of size {self.size}" if self.size else "a ruin"
        place = "" if self.x is None else f" at ({self.x}, {self.y})"
        return f"{self.name} is {standing}{place} in {self.realm}."


def set_city(call: SetCityInput, dice: Dice, state: State) -> SetCityResult:
    """Found, resize, move, raze or rebuild a city. What is left out keeps its value."""
    realm, key = state.need(REALMS.at(call.realm)), CITIES.at(call.realm, call.city)
    if call.size is None:
        city = state.need(key)
    else:
        _check_size(call.size, options(state).cap_city_size, "input")
        city = (state.get(key) or _new_city(state, realm, call.city)).resized(call.size)
    city = city.replace(**call.model_dump(include={"x", "y"}, exclude_none=True))
    _check_place(realm, city, "input")
    return SetCityResult(**dict(state.put(key, city)), realm=realm.name)


def _new_city(state: State, realm: Realm, name: str) -> City:
    if realm.city_count >= limits.CITIES:
        raise Refusal("TOO_LARGE", f"A realm holds at most {limits.CITIES:,} cities and ruins.")
    state.announce(CITIES.at(realm.name, name), name)
    state.put(REALMS.at(realm.name), realm.replace(city_count=realm.city_count + 1))
    return City(name=name, size=0, x=None, y=None, order=realm.city_count)


class SetRoadInput(Input):
    realm: Name
    city: Name
    """The city at one end. A road runs both ways."""
    to: Name
    days: Days | None = None
    """How long it takes to travel. Leave it out to close the road."""


class SetRoadResult(Result):
    realm: str
    city: str
    to: str
    days: int | None
    """Null when there is no longer a road."""

    def account(self) -> str:
        way = f"takes {counted(self.days, 'day')}" if self.days else "is closed"
        return f"The road between {self.city} and {self.to} {way}."


def set_road(call: SetRoadInput, dice: Dice, state: State) -> SetRoadResult:
    """Build, change or close the road between two cities of a `ROADS` map."""
    realm = state.need(REALMS.at(call.realm))
    ends = [CITIES.at(realm.name, name) for name in (call.city, call.to)]
    one, other = (city.name for city in state.each(ends, state.need))
    _check_road(realm, one, other, "input")
    key = road_key(realm.name, one, other)
    added = bool(call.days) - bool(state.get(key))
    if added > 0 and realm.road_count >= MOST_ROADS:
        raise Refusal("TOO_LARGE", f"A realm holds at most {MOST_ROADS:,} roads. Close one first.")
    if call.days:
        state.put(key, Road(from_=one, to=other, days=call.days))
    else:
        state.delete(key)
    state.put(REALMS.at(realm.name), realm.replace(road_count=realm.road_count + added))
    return SetRoadResult(realm=realm.name, city=one, to=other, days=call.days)
