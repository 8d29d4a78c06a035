"""Weapons in a scene: what a round of firing costs, and which weapon a move of `next` names."""

from collections.abc import Iterator

from rulekeeper.rules.adventure.characters.actors import Actor
from rulekeeper.rules.adventure.characters.ammo import keep_load, load_of, loads_of
from rulekeeper.rules.adventure.characters.sheets import HeroWeapon
from rulekeeper.rules.adventure.characters.trait_names import same_trait
from rulekeeper.rules.adventure.rolls import weapons
from rulekeeper.rules.adventure.scenes.moves import LegalMoves, SceneMove
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.options import options


def fire(actor: Actor, weapon: HeroWeapon | None, stage: Stage | None) -> int | None:
    """Pay for an attack, unless this round's is paid for. Gives the ammo that is left."""
    if not (weapon and weapon.uses_ammo):
        return None
    name, load = str(actor.name), load_of(actor, weapon.name)
    if stage and actor.hero:
        fired, place = stage.seat(name).fired, actor.hero.weapons.index(weapon)
        if place in fired:
            return load.ammo
        stage.change_seat(name, fired=(*fired, place))
    return keep_load(actor, load.fired()).ammo


def ready_at_range(stage: Stage, name: str) -> list[HeroWeapon]:
    """The weapons with which someone could shoot now. Those that fit a held roll come first."""
    actor, fired = stage.actor(name), stage.fired(name)
    ready = [one for one in weapons.fit_for_range(actor) if weapons.can_fire(actor, one, fired)]
    if (held := actor.held_roll) is None:
        return ready
    fitting = [w for w in ready if same_trait(weapons.skill_at_range(w), held.trait, stage.state)]
    return fitting if options(stage.state).judgements_need_gm else fitting or ready


def reloads(stage: Stage, legal: LegalMoves, name: str) -> Iterator[SceneMove]:
    """A move for each empty weapon that can be filled."""
    hero = stage.actor(name).hero
    for load in loads_of(stage.state, hero) if hero and not hero.held_roll else ():
        if not load.ammo and load.reload_cost(stage.state) <= load.reloads:
            yield legal.turn(name, "reloadWeapon").with_input(weapon=load.name)
