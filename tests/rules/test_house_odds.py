"""The odds of sorcery, pools and implants: against the vectors, icepool and the real rolls."""

import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from pathlib import Path

import icepool
import pytest

from rulekeeper.core.dice import StreamDice
from rulekeeper.core.model import camel
from rulekeeper.core.parsing import parse
from rulekeeper.core.state import State
from rulekeeper.core.stream import call_key
from rulekeeper.procedures import catalog
from tests.support.sandbox import Sandbox

VECTORS = json.loads((Path(__file__).parents[1] / "data/vectors/odds.json").read_text())
TRIALS = 3_000
KEPT = {
    "WEAK": icepool.d20.lowest(2),
    "STRONG": icepool.d20,
    "OVERWHELMING": icepool.d20.highest(2),
}


def odds(name, **asked):
    answer = Sandbox().call(name, asked).wire()
    chances = {event: chance for event, chance in answer.items() if isinstance(chance, dict)}
    assert all(c["decimal"] == float(Fraction(c["fraction"])) for c in chances.values())
    return {event: chance["fraction"] for event, chance in chances.items()}


def written(**chances):
    return {event: str(chance) for event, chance in chances.items()}


def results(name, asked, state):
    """The real procedure on the real stream, each time against the same state."""
    procedure = catalog.PROCEDURES[name]
    call = parse(procedure.input, asked)
    return [procedure.run(call, StreamDice(call_key(str(n))), state()) for n in range(TRIALS)]


def assert_frequencies(seen, expected):
    """Each count lies within four standard deviations, so impossible means never."""
    assert seen.keys() <= expected.keys()
    for event, fraction in expected.items():
        p = Fraction(fraction)
        assert abs(seen[event] - TRIALS * p) <= 4 * sqrt(TRIALS * p * (1 - p)), event


def test_sorcery_matches_the_vectors():
    for vector in VECTORS["sorcery"]:
        asked = {field: vector[field] for field in ("association", "schoolDie", "hp")}
        assert asked | odds("sorceryOdds", **asked) == vector


@pytest.mark.parametrize("association", KEPT)
@pytest.mark.parametrize("school_die", [None, 4, 8, 12])
def test_sorcery_matches_icepool(association, school_die):
    for hp in (2, 9, 19, 21):
        total = KEPT[association] + hp + (icepool.d(school_die) if school_die else 0)
        from_11, from_16, from_20 = (total.probability(">=", n) for n in (11, 16, 20))
        assert odds("sorceryOdds", association=association, hp=hp, schoolDie=school_die) == written(
            failed=1 - from_11,
            sideEffect=from_11 - from_16,
            clean=from_16 - from_20,
            exceptional=from_20,
            backlash=KEPT[association].probability("<", hp),
        )


@pytest.mark.parametrize("association", KEPT)
def test_sorcery_rolls_as_often_as_the_odds_say(association):
    asked = {"association": association, "hp": 4, "schoolDie": 6}
    rolled = results("sorceryRoll", asked, State)
    seen = Counter(camel(result.outcome.lower()) for result in rolled)
    seen["backlash"] = sum(result.backlash != "NONE" for result in rolled)
    assert_frequencies(seen, odds("sorceryOdds", **asked))


def test_pools_match_the_vectors():
    for vector in VECTORS["pool"]:
        pool, at_least = vector["pool"], vector["atLeast"]
        assert [
            odds("poolOdds", pool=pool, difficulty=n)["success"] for n in range(1, 5)
        ] == at_least
        listed = Sandbox().call("poolOdds", {"pool": pool}).at_least
        assert [chance.fraction for chance in listed[:4]] == at_least[:pool]


@pytest.mark.parametrize("pool", [1, 5, 12, 100])
@pytest.mark.parametrize("difficulty", [1, 3, 7])
def test_pools_match_icepool(pool, difficulty):
    successes = (pool + 2) @ icepool.d6.map(lambda face: int(face >= 5))
    none, enough = successes.probability("<", 1), successes.probability(">=", difficulty)
    asked = {"pool": pool, "bonusDice": 2, "difficulty": difficulty + 1, "careerReason": "a pilot"}
    assert odds("poolOdds", **asked) == written(
        failure=none, partial=1 - none - enough, success=enough, automatic=0
    )


@pytest.mark.parametrize("asked", [{"pool": 1}, {"pool": 4, "bonusDice": 2, "difficulty": 3}])
def test_pools_roll_as_often_as_the_odds_say(asked):
    seen = Counter(result.outcome.lower() for result in results("poolTest", asked, State))
    assert_frequencies(seen, odds("poolOdds", **asked))


@pytest.mark.parametrize("thousands", range(1, 8))
def test_implants_match_icepool(thousands):
    perfect = icepool.d6.probability("<=", thousands)
    assert odds("implantOdds", thousands=thousands) == written(
        perfect=perfect, infection=1 - perfect
    )


@pytest.mark.parametrize("thousands", [2, 6])
def test_implants_infect_as_often_as_the_odds_say(thousands):
    sandbox = Sandbox()
    sandbox.call("setSpacer", {"character": "Ylva", "hp": 5, "money": 6000})
    asked = {"character": "Ylva", "name": "eye", "thousands": thousands}
    fitted = results("installImplant", asked, lambda: sandbox.state)
    seen = Counter("infection" if result.infection else "perfect" for result in fitted)
    assert_frequencies(seen, odds("implantOdds", thousands=thousands))
