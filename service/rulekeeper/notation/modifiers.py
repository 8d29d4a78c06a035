"""Puts the modifiers of one term together: their order, their repeats and their clashes."""

from dataclasses import replace
from itertools import pairwise

from rulekeeper.notation import reach
from rulekeeper.notation.errors import ParseError
from rulekeeper.notation.spellings import Spelling, meaning
from rulekeeper.notation.tree import (
    REPEATING,
    REROLLS,
    Again,
    Clamp,
    Dialect,
    Die,
    Group,
    Node,
    Pick,
    Pool,
    Rank,
    RollAgain,
    Step,
    Tally,
    meets,
)

MOST_MODIFIERS = 12
"""On one term. Each is a pass over as many as 10,000 dice."""

Read = list[tuple[Spelling, Step]]


def pool(bare: Pool, typed: list[Spelling], dialect: Dialect | None) -> Pool:
    """Add modifiers to dice, which have some already in Roll20's `{5d6!!}>8`."""
    read, tally = _read(typed, bare.die, dialect)
    read[:0] = [(Spelling("", False, "", None, bare.at), step) for step in bare.steps]
    if dialect is Dialect.ROLL20:
        read.sort(key=lambda pair: not isinstance(pair[1], RollAgain))
    if dialect is Dialect.FOUNDRY:
        _refuse_foundry_caps(typed)
        _refuse_ignored_clamps(read, tally)
    read = _merged(read, dialect)
    result = Pool(bare.count, bare.die, tuple(step for _, step in read), tally, bare.at)
    for spelt, step in read:
        _check_step(result, spelt, step, dialect)
    if tally and not dialect:
        _refuse_critical_marks(result, typed)
    return result


def group(members: tuple[Node, ...], typed: list[Spelling], dialect: Dialect | None) -> Group:
    read, tally = _read(typed, None, dialect)
    ranks = []
    for spelt, step in _merged(read, dialect):
        if not isinstance(step, Rank):
            raise ParseError(spelt.at, "a group takes kh, kl, dh, dl and targets such as >=4.")
        ranks.append(step)
    return Group(members, tuple(ranks), tally)


def _read(
    typed: list[Spelling], die: Die | None, dialect: Dialect | None
) -> tuple[Read, Tally | None]:
    if len(typed) > MOST_MODIFIERS:
        raise ParseError(
            typed[MOST_MODIFIERS].at, f"a term takes at most {MOST_MODIFIERS} modifiers."
        )
    read: Read = []
    tally = None
    for spelt in typed:
        meant = meaning(spelt, die, dialect)
        if isinstance(meant, Tally):
            tally = _joined(tally, meant, spelt)
        elif meant:
            read.append((spelt, meant))
    return read, tally


def _joined(earlier: Tally | None, later: Tally, spelt: Spelling) -> Tally:
    deducts = spelt.word in ("f", "df")
    if earlier is None and not deducts:
        return later
    if earlier is None or earlier.failure or not deducts:
        raise ParseError(
            spelt.at,
            "count successes (5d6>=5), failures (5d6cf<=2), or successes less failures (5d6>=5f1).",
        )
    success, failure = earlier.success, later.failure
    if meets(success[0].number, failure) or meets(failure[0].number, success):
        raise ParseError(spelt.at, "a roll cannot be both a success and a failure.")
    return Tally(success, failure)


def _merged(read: Read, dialect: Dialect | None) -> Read:
    """A repeated modifier is one with several targets: `rr1rr2` ends on neither 1 nor 2."""
    merged = read[:1]
    for spelt, step in read[1:]:
        first, last = merged[-1]
        match last, step:
            case RollAgain(), RollAgain() if last.how is step.how:
                if dialect is Dialect.FOUNDRY:
                    raise ParseError(
                        spelt.at, "FOUNDRY would make two passes. Give one range: r<=2."
                    )
                merged[-1] = first, replace(last, on=last.on + step.on)
            case Pick(), Pick() if last.keep == step.keep:
                merged[-1] = first, replace(last, on=last.on + step.on)
            case _:
                if dialect is Dialect.AVRAE and _avrae_unites(last, step):
                    raise ParseError(spelt.at, "AVRAE would unite these two. Write one, or dh1dl1.")
                merged.append((spelt, step))
    return merged


def _avrae_unites(last: Step, step: Step) -> bool:
    """Avrae picks for both at once. Only drops from opposite ends come to the same in turn."""
    if not (isinstance(last, Rank | Pick) and isinstance(step, Rank | Pick)):
        return False
    opposite = isinstance(last, Rank) and isinstance(step, Rank) and last.highest != step.highest
    return last.keep == step.keep and (step.keep or not opposite)


def _refuse_ignored_clamps(read: Read, tally: Tally | None) -> None:
    for place, (spelt, step) in enumerate(read):
        tested = tally or any(isinstance(later, RollAgain) for _, later in read[place:])
        if tested and isinstance(step, Clamp):
            raise ParseError(
                spelt.at, f"FOUNDRY tests faces as rolled, so it would ignore {spelt}."
            )


def _refuse_foundry_caps(typed: list[Spelling]) -> None:
    for first, second in pairwise(typed):
        if first.word in ("r", "rr", "x", "xo") and first.bare_number and not second.word:
            raise ParseError(
                first.at,
                f"in FOUNDRY the {first.number} caps the extra dice, which cannot be rolled here. "
                f"For no cap write {first.word}{second}, and to count write {first}cs{second}.",
            )


def _check_step(dice: Pool, spelt: Spelling, step: Step, dialect: Dialect | None) -> None:
    if isinstance(step, RollAgain):
        if step.how in REPEATING and not reach.split(reach.faces(dice.die), step.on)[1]:
            raise ParseError(spelt.at, "this can never end, since every face is rolled again.")
        if step.how not in REROLLS and step is not dice.explosions[0]:
            raise ParseError(
                spelt.at, "dice explode in one way only. Give one range, such as !>=5."
            )
    elif isinstance(step, Rank) and spelt.word in ("d", "k") and not dialect:
        _refuse_lost_plus(dice, spelt, step)


def _refuse_lost_plus(dice: Pool, spelt: Spelling, step: Rank) -> None:
    """With the plus left out, `2d6 d8` and `2k6 k8` read as a drop and a keep."""
    more_may_come = step.keep and dice.explosions
    if dice.count and not more_may_come and step.count >= dice.count + step.keep:
        word, verb = ("kh", "keep") if step.keep else ("dl", "drop")
        raise ParseError(
            spelt.at,
            f"write +d{step.count} to add a die, or {word}{step.count} to {verb} them all.",
        )


def _refuse_critical_marks(dice: Pool, typed: list[Spelling]) -> None:
    for spelt in typed:
        ranged = spelt.word == "cs" and spelt.sign not in ("", "=") and not dice.explosions
        marks = ranged or (spelt.word in ("cs", "cf") and spelt.bare_number)
        counting = spelt.tail if ranged else f"{spelt.word}={spelt.number}"
        if marks and reach.hand(dice, exploding=False).most == 1:
            raise ParseError(
                spelt.at,
                f"in ROLL20 {spelt} only marks a critical, and in FOUNDRY it counts. "
                f"Leave it out, write {counting} to count, or give a dialect.",
            )


def refuse_target_meant_for_total(dice: Pool, at: int, *, after_operator: bool) -> None:
    """Whoever types `2d6>=7`, `3d6<=10` or `1d20+1d4>=15` does not want single dice counted."""
    if not dice.tally or not dice.tally.success:
        return
    held, target = reach.hand(dice, exploding=True), dice.tally.success[0].number
    is_the_total = held.most <= 1 and not after_operator
    if is_the_total or not held.values or any(s.how is Again.COMPOUND for s in dice.explosions):
        return
    if target > held.values[-1][-1] or target < min(held.values[0][0], 0):
        raise ParseError(
            at,
            "a target counts single dice, and this one is beyond their faces. "
            "To test a total, put it in brackets: (2d6)>=7.",
        )
