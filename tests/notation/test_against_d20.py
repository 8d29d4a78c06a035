"""The AVRAE dialect against d20, the library that Avrae rolls with, on the same dice."""

import json
import random
import subprocess
import sys

from benchmarks.notation import RIVAL_HOME, install_rival
from tests.notation.test_properties import outcome

COUNT = 1500

# d20 brings an old lark of its own, so it runs in another process. It is given our draws in order.
ROLL_WITH_D20 = """
import json, random, sys
sys.path.insert(0, sys.argv[1])
import d20

def roll(text, draws):
    def next_draw(sides):
        asked, value = draws.pop(0)
        assert asked == sides
        return value - 1
    random.randrange = next_draw
    try:
        rolled = d20.roll(text, allow_comments=True)
        return [rolled.total, (rolled.comment or "").strip() or None, len(draws)]
    except Exception as error:
        return repr(error)

json.dump([roll(*case) for case in json.load(sys.stdin)], sys.stdout)
"""


def expression(pick, depth):
    """One in d20's own grammar."""
    if not depth:
        modifiers = ""
        for _ in range(pick([0, 0, 1, 1, 2])):
            word = pick(["k", "p", "k", "p", "rr", "ro", "ra", "e", "mi", "ma"])
            selectors = {"k": "hl<> ", "p": "hl<> ", "mi": " ", "ma": " "}.get(word, "<>  ")
            modifiers += f"{word}{pick(selectors).strip()}{pick('1234')}"
        dice = f"{pick(['', '0', '1', '2', '4'])}d{pick([4, 6, 20, 66])}{modifiers}"
        return pick([dice, dice, dice, f"{dice} [fire]", pick(["1", "2", "7", "1.5", ".25"])])
    a, b = (expression(pick, pick(range(depth))) for _ in range(2))
    operation = f"{a}{pick(['+', ' - ', '*', '/', '//', ' % '])}{b}"
    comparison = f"({a} {pick(['<', '>', '<=', '>=', '=='])} {b})"
    group = f"({a}, {b}){pick(['', 'kh1', 'kl1', 'ph1'])}"
    return pick([operation, operation, f"({operation})", f"-({a})", comparison, group])


def test_the_same_dice_give_the_same_total_and_comment():
    install_rival()
    pick, cases, ours = random.Random(1).choice, [], []
    for seed in range(COUNT):
        text = expression(pick, seed % 3) + pick(["", "", "", " to hit", " fire damage"])
        if found := outcome(text, "AVRAE", seed):
            cases.append((text, [(draw["sides"], draw["value"]) for draw in found[1]]))
            ours.append([found[0].total, found[0].comment, 0])
    command = [sys.executable, "-I", "-S", "-c", ROLL_WITH_D20, RIVAL_HOME]
    theirs = json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))
    answers = zip(cases, ours, theirs, strict=True)
    assert [(case, our, their) for case, our, their in answers if our != their] == []
    assert len(cases) > 0.75 * COUNT
