"""From text as it was typed to a lark tree, with every offset still true of that text."""

import re
import string
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from rulekeeper.core import limits
from rulekeeper.notation.errors import ParseError

Branch = Tree[Token]

_STAND_INS = {
    " ": "\t\n\v\f\r\x85\xa0\xad\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
    + "".join(map(chr, [*range(0x2000, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A)])),
    "-": "−‐‑‒–—―﹣➖",
    "+": "﹢➕",
    "*": "×✕✖⨯∗·⋅∙",
    "/": "÷∕⁄➗",
    "≥": "⩾≧",
    "≤": "⩽≦",
}
_FULL_WIDTH = 0xFEE0
# One character for one, so that offsets hold. NFKC would not do: it also reads 2² as 22.
_FOLD = {
    **{ord(char): char.lower() for char in string.ascii_uppercase},
    **{code + _FULL_WIDTH: chr(code).lower() for code in range(ord("!"), ord("~") + 1)},
    **{ord(char): plain for plain, chars in _STAND_INS.items() for char in chars},
}
_BRACKETS = re.compile(r"\[[^\]]*\]|#.*|[(){}]", re.DOTALL)
_HINTS = (
    (r", *[0-9]*[dtkw][0-9%f]", "send one roll at a time, add them with +, or group them in { }."),
    (r"[.,][0-9]", "numbers are whole. For one and a half times, write *3/2."),
    (r"\[\[", "a roll inside a roll goes in round brackets, such as (1d4+1)*2."),
    (r"\[", "a label follows the dice or the number that it names, and ends with ]: 1d8[fire]."),
    (r"[)}\]]", "this bracket closes nothing, or comes too early."),
    (r"x *[0-9(]", "to multiply, write * or ×."),
    (r"[<>=≤≥]", "a target is a whole number after the dice, such as 5d6>=5."),
    (r"[0-9(]", "an operator is missing before this, such as + or *."),
)


def read(text: str, *, versus: bool) -> Branch:
    """With `versus`, a target compares all that stands before it, not the last dice alone."""
    if len(text) > limits.EXPRESSION_LENGTH:
        limit = limits.EXPRESSION_LENGTH
        raise ParseError(limit, f"an expression has at most {limit:,} characters.")
    folded = text.translate(_FOLD)
    if (at := too_deep(folded)) is not None:
        raise ParseError(at, f"brackets can be nested at most {limits.EXPRESSION_NESTING} deep.")
    try:
        return _parser(versus).parse(folded)
    except UnexpectedInput as error:
        raise _explain(error, folded) from None


def too_deep(text: str) -> int | None:
    """The offset of the first bracket that is nested past the limit."""
    depth = 0
    for found in _BRACKETS.finditer(text):
        depth += (found[0] in "({") - (found[0] in ")}")
        if depth > limits.EXPRESSION_NESTING:
            return found.start()
    return None


@cache
def _parser(versus: bool) -> Lark:
    callbacks = {"TARGET": lambda token: token.update("VERSUS")} if versus else {}
    return Lark.open("grammar.lark", rel_to=__file__, parser="lalr", lexer_callbacks=callbacks)


def _explain(error: UnexpectedInput, folded: str) -> ParseError:
    ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(folded) if ended else error.pos_in_stream or 0
    wanted = getattr(error, "expected", None) or getattr(error, "allowed", ())
    in_word = (
        re.search(r"(?<![a-z])[a-z]+$", folded[:at]) if folded[at : at + 1].isalpha() else None
    )
    if in_word:
        return ParseError(in_word.start(), _unknown(""))
    if "PERCENT" in wanted:
        return ParseError(at, "the die needs its number of sides, such as 2d6, d% or 4dF.")
    if "NUMBER" in wanted and not folded.startswith("[", at):
        return ParseError(at, "a number or dice must come here, such as 3 or 2d6.")
    return ParseError(at, "a bracket is still open." if ended else _unknown(folded[at:]))


def _unknown(rest: str) -> str:
    hints = (hint for pattern, hint in _HINTS if re.match(pattern, rest))
    return next(hints, "this is not dice notation. Words go in a [label] or after a #.")
