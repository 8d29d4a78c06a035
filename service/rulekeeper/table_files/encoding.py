"""The text of a file, in whatever encoding it was saved."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from rulekeeper.core.errors import bad_input
from rulekeeper.core.messages import tr

MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp932", "cp936", "cp949"]
"""Where several read equally well, the earliest is taken."""
EQUALLY_WELL = 0.02
NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}
"""Python has these codecs too. No editor saves in them, and some are very slow."""

_DECLARED = re.compile(
    rb"""<(?:meta\s[^<>]*charset|\?xml\s[^<>]*encoding)=["']?([\w-]{1,40})""", re.I
)
_SURROGATE = re.compile("[\ud800-\udfff]")


class Decoded(NamedTuple):
    text: str
    warning: str | None = None
    """It names a code page that was guessed."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    if encoding := encoding or _evident(data) or _declared(data):
        return Decoded(_decoded_as(data, encoding))
    encoding = _guessed(data)
    text = _decoded_as(data, encoding)
    letters = dict.fromkeys(c for c in text if not c.isascii())
    warning = tr(
        "The file is not UTF-8, and was read as {encoding}. If it should not hold {letters}, "
        "give its encoding, such as cp1250.",
        encoding=encoding,
        letters=" ".join(list(letters)[:20]),
    )
    return Decoded(text, warning)


def _decoded_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in NOT_FOR_FILES:
            raise LookupError(encoding)
        return without_surrogates(data.decode(encoding))
    except UnicodeError:
        message = tr("The file is not in {encoding}. Give its encoding.", encoding=encoding)
    except (LookupError, ValueError):
        message = tr('There is no encoding named "{name}". Try utf-8 or cp1252.', name=encoding)
    raise bad_input("input.encoding", message)


def without_surrogates(text: str) -> str:
    """Half of a UTF-16 pair cannot be stored, so it becomes the replacement character."""
    return _SURROGATE.sub("\ufffd", text)


def _declared(data: bytes) -> str | None:
    """The code page that a web page names. As in a browser, Latin-1 means cp1252."""
    with suppress(LookupError):
        if found := _DECLARED.search(data[:2_048]):
            name = codecs.lookup(found[1].decode()).name
            if not name.startswith("utf"):
                return "cp1252" if name in ("iso8859-1", "ascii") else name
    return None


def _evident(data: bytes) -> str | None:
    for mark, encoding in MARKED:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 20:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    with suppress(UnicodeError):
        data.decode("utf-8")
        return "utf-8"
    return None


def _guessed(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Here, so that audits run without it.

    matches = from_bytes(data, cp_isolation=CODE_PAGES)
    least = min((match.chaos for match in matches), default=0)
    best = (match for match in matches if match.chaos <= least + EQUALLY_WELL)
    fitting = {codecs.lookup(name).name for match in best for name in match.could_be_from_charset}
    encoding = next((page for page in CODE_PAGES if codecs.lookup(page).name in fitting), "cp1252")
    return "cp1250" if encoding == "cp1252" and _is_hungarian(data) else encoding


def _is_hungarian(data: bytes) -> bool:
    """Its ő and ű are also good letters of the Western code page, õ and û."""
    accented = {c for c in data.decode("cp1250", "replace").lower() if c.isalpha() and c > "z"}
    return accented <= set("áéíóöőúüű") and all(accented & set(some) for some in ("őű", "áöü"))
