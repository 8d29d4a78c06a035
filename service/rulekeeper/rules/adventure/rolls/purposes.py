"""Every procedure that makes a trait roll, and the traits that it takes."""

from enum import auto
from typing import NamedTuple

from rulekeeper.core.errors import bad_input, quoted_names, suggestion
from rulekeeper.core.messages import join, sentences, tr
from rulekeeper.core.model import NameEnum
from rulekeeper.core.state import State
from rulekeeper.rules.adventure.characters.trait_names import (
    FIGHTING,
    HEALING,
    SHOOTING,
    SPIRIT,
    VIGOR,
    same_trait,
    trait_message,
)


class ChaseSkill(NameEnum):
    """What a participant manoeuvres with. `ATHLETICS` is on foot."""

    DRIVING = auto()
    PILOTING = auto()
    BOATING = auto()
    RIDING = auto()
    ATHLETICS = auto()

    @property
    def trait(self) -> str:
        return self.capitalize()


CHASE_SKILLS = tuple(skill.trait for skill in ChaseSkill)


class Purpose(NamedTuple):
    """What a roll is for."""

    procedure: str
    usual: str | None = None
    """The trait that is rolled when the caller names none."""
    only: tuple[str, ...] = ()
    """The traits that the rule allows. Without any, the table decides what fits."""

    def narrowed(self, trait: str) -> "Purpose":
        return Purpose(self.procedure, trait, (trait,))

    def trait(self, asked: str | None, path: str, state: State) -> str | None:
        if asked is None or not self.only:
            return asked or self.usual
        for trait in self.only:
            if same_trait(trait, asked, state):
                return trait
        wanted = join("/", map(trait_message, self.only))
        message = tr('This call rolls {wanted}, not "{asked}".', wanted=wanted, asked=asked)
        raise bad_input(f"{path}.trait", message)


TRAIT_ROLL = Purpose("traitRoll")
OPPOSED_ROLL = Purpose("opposedRoll")
SUPPORT_ROLL = Purpose("supportRoll")
SOAK = Purpose("soak").narrowed(VIGOR)
SHAKE_OFF = Purpose("shakeOff").narrowed(SPIRIT)
COMPLICATION = Purpose("chaseComplication", only=CHASE_SKILLS)
MANEUVER = Purpose("chaseManeuver", only=CHASE_SKILLS)
TRICK = Purpose("chaseTrick", only=CHASE_SKILLS)
ESCAPE = Purpose("chaseEscape", only=CHASE_SKILLS)
FORCE_STOP = Purpose("chaseForceStop", only=CHASE_SKILLS)
SOAK_VEHICLE = Purpose("soakVehicle", only=CHASE_SKILLS)
CHASE_ATTACK = Purpose("chaseAttack", SHOOTING)
REPAIR = Purpose("chaseRepair").narrowed("Repair")
ATTACK = Purpose("attack", FIGHTING)
HEAL = Purpose("heal").narrowed(HEALING)
TASK_ACTION = Purpose("dramaticTaskAction")
FEAR_CHECK = Purpose("fearCheck").narrowed(SPIRIT)
HARDEN = Purpose("hardenAgainstFear").narrowed(SPIRIT)
FALL = Purpose("fall").narrowed("Athletics")
ENDURE = Purpose("endure").narrowed(VIGOR)
RESIST = Purpose("resistAffliction").narrowed(VIGOR)
QUICK_ENCOUNTER = Purpose("quickEncounter")
NETWORK = Purpose("network", "Persuasion", ("Persuasion", "Intimidation"))
CONFLICT_ROUND = Purpose("socialConflictRound", "Persuasion")
BATTLE_ROUND = Purpose("massBattleRound").narrowed("Battle")
MISSION = Purpose("heroMission")

FREE = (TRAIT_ROLL, OPPOSED_ROLL, SOAK, SHAKE_OFF)
"""These cost no action, and need no scene."""
ACTIONS_ANYWHERE = (SUPPORT_ROLL, ATTACK, HEAL)
"""These take a turn in a scene, and can also be made outside one."""
ANYWHERE = (*FREE, *ACTIONS_ANYWHERE)
RESISTED = (MANEUVER, TRICK, FORCE_STOP)
IN_A_CHASE = (COMPLICATION, MANEUVER, TRICK, ESCAPE, FORCE_STOP, SOAK_VEHICLE, CHASE_ATTACK, REPAIR)
WITHOUT_A_SCENE = (FEAR_CHECK, HARDEN, FALL, ENDURE, RESIST, QUICK_ENCOUNTER, NETWORK)
_IN_OTHER_SCENES = (TASK_ACTION, CONFLICT_ROUND, BATTLE_ROUND, MISSION)

PURPOSES = {p.procedure: p for p in (*ANYWHERE, *IN_A_CHASE, *_IN_OTHER_SCENES, *WITHOUT_A_SCENE)}
ACTIONS = PURPOSES.keys() - {one.procedure for one in (*FREE, COMPLICATION, SOAK_VEHICLE)}
"""Every roll but those that a scene lets someone make without spending their action."""


IMPOSED = frozenset(p.procedure for p in (FEAR_CHECK, FALL, ENDURE, RESIST, QUICK_ENCOUNTER))
"""The GM calls for these rolls, and a hero does not choose to make them."""
REPEATABLE = frozenset(p.procedure for p in (TRAIT_ROLL, OPPOSED_ROLL))
"""These rolls cost nothing, and have no consequences of their own."""
AT_WILL = REPEATABLE | IMPOSED
"""A player can make these rolls as often as they like, by calling for a harmless test."""


OPEN_TO_THE_PARALYSED = frozenset(
    p.procedure for p in (TRAIT_ROLL, SOAK, SHAKE_OFF, FEAR_CHECK, ENDURE, RESIST)
)
"""With Vigor or Spirit, these count as resisting."""


def holdable(procedure: str) -> str:
    """Check the name of a procedure for which a roll is to be held."""
    if procedure not in PURPOSES:
        hint = suggestion(procedure, PURPOSES) or tr(
            "These do: {names}.", names=quoted_names(PURPOSES)
        )
        raise ValueError(sentences(tr('"{name}" makes no trait roll.', name=procedure), hint))
    return procedure
