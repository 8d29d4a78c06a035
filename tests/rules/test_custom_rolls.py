"""The language of custom rolls: its values, its refusals, its odds and its audit."""

import json
import random
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d

from rulekeeper.audit import verify
from rulekeeper.core.errors import Refusal
from tests.support.faces import Game
from tests.support.processes import ROOT
from tests.support.sandbox import Sandbox


def example(name):
    return json.loads((ROOT / f"examples/custom-rolls/{name}.json").read_bytes())


def defined(expression="2d6", when=None, text=None, **fields):
    outcomes = [{"name": "yes", "when": when, "text": text}] + [{"name": "no"}] * bool(when)
    return {
        "roll": "Test",
        "parameters": [{"name": "n", "default": 3}],
        "dice": [{"name": "d", "expression": expression}],
        "outcomes": outcomes,
        **fields,
    }


def odds(definition, **arguments):
    given = [{"name": name, "value": value} for name, value in arguments.items()]
    result = Sandbox().call("customRollOdds", {"definition": definition, "arguments": given})
    return {each.name: Fraction(each.probability.fraction) for each in result.outcomes}


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -4),
        ("-(7 / 2)", -3),
        ("@n * N", 9),
        ("d + total(d)", 26),
        ("highest(d) * 10 + lowest(d)", 62),
        ("count(d, 1) + count(d, n + 2, 6)", 2),
        ("1 or 0 and 0", 1),
        ("not d == 1 and 5", 1),
        ("(d != 13) + (d < 13) + (d <= 13)", 1),
        ("if(n == 3, 7, 1 / (n - 3))", 7),
        ("if(d == 3, 0, 100 / (d - 3))", 10),
    ],
)
def test_values(formula, expected):
    definition = defined("4d6kh3", text=f"{{{{{{{formula}}}}}}}")
    result = Sandbox().call("customRoll", {"definition": definition}, dice=[1, 2, 5, 6])
    assert result.text == f"{{{expected}}}"


def test_a_parameter_gives_a_number_of_sides_and_never_a_d66():
    call = {"definition": defined("1d@n+@n"), "arguments": [{"name": "n", "value": 66}]}
    assert Sandbox().call("customRoll", call, dice=[7]).dice[0].total == 7 + 66


def test_the_dice_that_give_a_count_are_not_read():
    definition = defined("(1d4)d6", text="{highest(d)} {count(d, 3)}")
    assert Sandbox().call("customRoll", {"definition": definition}, dice=[3, 1, 2, 2]).text == "2 0"


@pytest.mark.parametrize(
    ("definition", "field", "message"),
    [
        (defined(when="d = 6"), "outcomes.0.when", "two numbers. See character 3."),
        (defined(when="1 < d < 6"), "outcomes.0.when", '"<" here. See character 7.'),
        (defined(when="d >"), "outcomes.0.when", "ends too soon"),
        (defined(when="d > nn"), "outcomes.0.when", 'Did you mean "n"? See character 5.'),
        (defined(when="higest(d)"), "outcomes.0.when", 'Did you mean "highest"?'),
        (defined(when="highest(n)"), "outcomes.0.when", "highest(dice)"),
        (defined(when="if(d, 1)"), "outcomes.0.when", "if(condition, then, otherwise)"),
        (defined(when="count(d, d)"), "outcomes.0.when", "not dice. See character 10."),
        (defined(when="1 / (d - 7)"), "outcomes.0.when", "by zero. See character 3."),
        (defined(when="d * 200000000"), "outcomes.0.when", "beyond"),
        (defined(when="d > 2147483648"), "outcomes.0.when", "beyond"),
        (defined(when="-" * 299 + "1"), "outcomes.0.when", "64 steps"),
        (defined(text="a {1 / (n - 3)}"), "outcomes.0.text", "by zero. See character 6."),
        (defined(text="a {d"), "outcomes.0.text", "no partner"),
        (defined("(@m)d6"), "dice.0.expression", 'named "m"'),
        (defined("(@d)d6"), "dice.0.expression", "not dice"),
        (defined("1d6@n"), "dice.0.expression", "join two numbers"),
        (defined("1d@(n)0"), "dice.0.expression", "join two numbers"),
        (defined("1d6+@"), "dice.0.expression", "ends too soon"),
        (defined("@(n * 1000)d6"), "dice.0.expression", "this is 3000d6"),
        (defined("6/(1d6-1)"), "dice.0.expression", "zero"),
        (defined(outcomes=[{"name": "a", "when": "d < 12"}]), "outcomes", "total(d) = 12"),
        (defined("1d6!", outcomes=[{"name": "a", "when": "d"}]), "outcomes", "too many rolls"),
        (defined(outcomes=[{"name": "a"}, {"name": "b"}]), "outcomes.0.when", "the last"),
        (defined(parameters=[{"name": "D"}]), "dice.0.name", "twice"),
        (defined(parameters=[{"name": "my pool"}]), "parameters.0.name", "one word"),
        (defined(parameters=[{"name": "n", "default": 0, "min": 1}]), "parameters.0.default", "1"),
    ],
)
def test_a_mistake_is_refused_with_its_place(definition, field, message):
    for procedure, given, path in (
        ("saveCustomRoll", definition, "input"),
        ("customRoll", {"definition": definition}, "input.definition"),
    ):
        sandbox = Sandbox()
        with pytest.raises(Refusal) as caught:
            sandbox.call(procedure, given)
        assert caught.value.details["errors"][0]["path"] == f"{path}.{field}"
        assert message in caught.value.message and not sandbox.rolls


def test_conditions_that_cover_every_roll_need_no_last_resort():
    bands = [{"name": "high", "when": "d >= 7"}, {"name": "low", "when": "d <= 6"}]
    assert odds(defined(outcomes=bands)) == {"high": Fraction(7, 12), "low": Fraction(5, 12)}


def test_a_formula_over_the_highest_of_exploding_dice_is_allowed():
    definition = defined("2d6!", when="highest(d) * 2 + n > 14")
    assert Sandbox().call("customRoll", {"definition": definition}, dice=[6, 1, 2]).outcome == "yes"


def test_a_parameter_can_guard_a_division_where_rolls_are_too_many_to_try():
    definition = defined("1d6!", when="n == 3 or d / (n - 3) > 1")
    assert Sandbox().call("customRoll", {"definition": definition}, dice=[1]).outcome == "yes"


def random_formula(chooser, depth):
    if not depth:
        return chooser.choice(["0", "2", "n", "d", "lowest(d)", "count(d, 2)", "1000000000"])
    parts = [random_formula(chooser, chooser.randrange(depth)) for _ in range(3)]
    sign = chooser.choice(["+", "-", "*", "/", "/", "<", "==", "and", "or", "if"])
    return f"if({', '.join(parts)})" if sign == "if" else f"({parts[0]} {sign} {parts[1]})"


def test_a_roll_is_refused_before_its_first_die_or_works_with_all_dice():
    chooser, sandbox, verdicts = random.Random(1), Sandbox(), set()
    for _ in range(100):
        when, shown = random_formula(chooser, 3), random_formula(chooser, 3)
        given, worked = {"definition": defined("2d3-3", when, f"{{{shown}}}")}, set()
        for faces in product((1, 2, 3), repeat=2):
            try:
                worked.add(bool(sandbox.attempt("customRoll", given, dice=faces).result))
            except Refusal:
                assert not sandbox.rolls, given
                worked.add(False)
        assert len(worked) == 1, given
        verdicts |= worked
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("expression", "when", "expected"),
    [
        (
            "10d10",
            "count(d, 8, 10) - count(d, 1) >= 3",
            10 @ icepool.Die([-1, *[0] * 6, 1, 1, 1]) >= 3,
        ),
        ("30d6", "d > 110", 30 @ d(6) > 110),
        ("4d6kh3+@n", "d >= 16", d(6).highest(4, 3) + 3 >= 16),
        ("8d6kl2", "highest(d) == 2", d(6).pool(8)[1] == 2),
        ("2d6ro1", "d >= 9", 2 @ d(6).reroll([1], depth=1) >= 9),
        ("5d6>=5", "d >= 2", 5 @ (d(6) >= 5) >= 2),
        ("(1d3)d4", "d > 5", d(3) @ d(4) > 5),
        ("4dF", "d > 0", 4 @ (d(3) - 2) > 0),
        ("1d66", "d > 43", d(6) * 10 + d(6) > 43),
        ("1d8+2d4", "highest(d) == 4", icepool.highest(d(8), d(4), d(4)) == 4),
        ("(@n-3)d6", "highest(d) == 0", icepool.Die([True])),
    ],
)
def test_odds_agree_with_icepool(expression, when, expected):
    chance = expected.probability(True)
    assert odds(defined(expression, when)) == {"yes": chance, "no": 1 - chance}


def action(rolled):
    best = max(rolled)
    if best == 6:
        return "critical" if rolled.count(6) > 1 else "success"
    return "partial" if best > 3 else "bad"


def challenge(die, one, other):
    beaten = (min(die + 5, 10) > one) + (min(die + 5, 10) > other)
    return ("miss", "weak hit", "strong hit")[beaten] + " with a match" * (one == other)


def duality(light, dark):
    verdict = "success" if light + dark + 2 >= 12 else "failure"
    return "critical" if light == dark else f"{verdict} with {'hope' if light > dark else 'dread'}"


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        *(("action", {"pool": n}, d(6).pool(n).expand().map(action, star=False)) for n in (1, 10)),
        ("challenge", {"stat": 5}, icepool.map(challenge, d(6), d(10), d(10))),
        ("duality", {"bonus": 2}, icepool.map(duality, d(12), d(12))),
    ],
)
def test_the_odds_of_the_examples_agree_with_icepool(name, arguments, expected):
    found = odds(example(name), **arguments)
    assert found == {outcome: expected.probability(outcome) for outcome in found}
    assert sum(found.values()) == 1


@pytest.mark.parametrize("expression", ["1d6!", "1d6rr1", "900d1000", "500d100kh1", "1d1000000"])
def test_odds_that_are_too_much_work_are_refused(expression):
    with pytest.raises(Refusal) as caught:
        odds(defined(expression, "d > 3"))
    assert caught.value.code == "TOO_LARGE"


def test_a_character_holds_at_most_100_counters():
    sandbox = Sandbox()
    for number in range(100):
        sandbox.call("setCounter", {"counter": f"C{number}", "character": "Ylva", "value": 0})
    with pytest.raises(Refusal, match="at most 100"):
        sandbox.call("setCounter", {"counter": "More", "character": "Ylva", "value": 0})
    assert sandbox.call("setCounter", {"counter": "C1", "character": "Ylva", "value": 4}).value == 4


def test_an_inline_roll_reproduces_from_its_seed(rest):
    request = {"input": {"definition": defined("20d20")}}
    first, again, other = (rest.call("customRoll", {**request, "seed": s}, None) for s in "aab")
    assert first["result"] == again["result"] != other["result"]


def test_drawn_and_secret_rolls_verify_after_their_definition_is_gone(rest):
    gm, asked = Game(rest), {"roll": "Action", "character": "Ylva"}
    player = gm.joined("PLAYER", "Ylva")
    gm.call("setCounter", {"counter": "Stress", "character": "Ylva", "value": 0})
    gm.call("saveCustomRoll", example("action"))
    player.call("customRoll", asked)
    seq = gm.call("customRoll", asked, secret=True)["receipt"]["seq"]
    gm.call("deleteCustomRoll", {"roll": "Action"})
    assert verify(player.export()).records == verify(gm.export()).records == 7
    assert player.export() != gm.export()
    gm.call("revealRecord", {"seq": seq})
    assert verify(player.export()).records == 8
