"""What a caller says that participants use, in place of what the policy would pick."""

from rulekeeper.core import names
from rulekeeper.core.errors import bad_input
from rulekeeper.core.messages import sentences, tr
from rulekeeper.core.model import Input, Name
from rulekeeper.rules.adventure.characters import trait_names
from rulekeeper.rules.adventure.characters.trait_dice import TraitDie
from rulekeeper.rules.adventure.rolls import weapons
from rulekeeper.rules.adventure.rolls.rollers import distinct, trait_meant
from rulekeeper.rules.adventure.scenes.stage import Stage
from rulekeeper.rules.adventure.scenes.stored.model import SceneKind


class SceneChoiceInput(Input):
    name: Name
    """A participant, or the name under which several were seated with a `count`."""
    trait: Name | None = None
    """What a stored hero rolls to attack, work on a task, argue, help or go on a mission."""
    weapon: Name | None = None
    """What a stored hero attacks with. A driver who is given one attacks whenever they can."""
    die: TraitDie | None = None
    """What an inline participant rolls, if the scene has no die for them."""


NO_CHOICE = SceneChoiceInput.model_construct(name="")


def choices_by_name(
    stage: Stage, given: tuple[SceneChoiceInput, ...]
) -> dict[str, SceneChoiceInput]:
    """Each participant's choice. One that bears their own name comes before their group's."""
    distinct([choice.name for choice in given], "input.choices")
    chosen = {}
    for index, choice in enumerate(given):
        seats = stage.scene.seats
        copies = [seat.name for seat in seats if names.same(seat.copy_of or "", choice.name)]
        for name in copies or [stage.find(choice.name)]:
            _check(stage, name, choice, f"input.choices.{index}")
            if not (copies and name in chosen):
                chosen[name] = _with_its_weapon(stage, name, choice)
    return chosen


def _check(stage: Stage, name: str, choice: SceneChoiceInput, path: str) -> None:
    actor = stage.actor(name)
    if actor.hero is None and (choice.trait or choice.weapon):
        raise bad_input(path, tr("{name} has no sheet, and so no traits or weapons.", name=name))
    if choice.die and (actor.hero or stage.profile(name).die):
        raise bad_input(f"{path}.die", tr("{name} already has dice to roll.", name=name))
    if choice.weapon:
        weapons.choose_weapon(actor, choice.weapon, None, ranged=False)
    if (
        actor.hero
        and choice.trait
        and (meant := trait_meant(stage.state, actor.hero, choice.trait))
    ):
        unknown = tr('{name} has no trait "{trait}".', name=name, trait=choice.trait)
        hint = tr('Did you mean "{name}"?', name=trait_names.trait_message(meant))
        raise bad_input(f"{path}.trait", sentences(unknown, hint))


def _with_its_weapon(stage: Stage, name: str, choice: SceneChoiceInput) -> SceneChoiceInput:
    """One who is to fight with Shooting uses their bow, and not their knife."""
    if choice.weapon or not choice.trait or stage.kind is not SceneKind.INITIATIVE:
        return choice
    for weapon in weapons.fit_for_range(stage.actor(name)):
        if trait_names.same_trait(weapons.skill_at_range(weapon), choice.trait, stage.state):
            return choice.replace(weapon=weapon.name)
    return choice
