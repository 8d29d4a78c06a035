"""A campaign in which a scene of any kind has just started."""

from tests.support import scenes
from tests.support.scenes import SCENE

SCENES = {
    **{name: (name, asked) for name, asked in scenes.STARTS.items()},
    "fight": ("dealInitiative", scenes.FIGHT),
    "cast": ("dealInitiative", scenes.CAST),
    "vans": ("startChase", scenes.VANS),
    "kept van": ("startChase", scenes.KEPT_VAN),
}


def started(game, which="fight"):
    for hero in (*scenes.HEROES, *scenes.ARMED, {"character": "Absent"}):
        game.call("setHero", hero)
    game.call("setVehicle", {"vehicle": "Van"})
    game.call("dealInitiative", {"scene": "Elsewhere", "participants": [{"name": "Bo"}]})
    game.call(SCENES[which][0], {"scene": SCENE, **SCENES[which][1]})
    return game
