"""How a record is kept in a store.

Store format 1 kept its JSON as it is, which begins with `{`. Format 2 keeps a byte that names a
dictionary, the JSON's length in four bytes, and the JSON as zlib compresses it with that preset
dictionary. Stored records need their dictionary for good, so a file in `dictionaries/` is never
edited: a better one gets the next number, and a new store format.
"""

import struct
import zlib
from functools import cache
from importlib.resources import files

from rulekeeper.core.errors import StoreError

DICTIONARY = 1
_PREFIX = struct.Struct(">BI")
"""lua/records.lua reads this too."""
SMALL_BYTES = 8 * 1024
"""Up to this size, zlib's quickest level is nearly as good as its usual one."""


class DamagedRecord(StoreError):
    def __init__(self) -> None:
        super().__init__("A stored record is damaged. Restore its campaign from a backup.")


@cache
def dictionary(number: int) -> bytes:
    return files(__package__).joinpath("dictionaries", f"{number}.bin").read_bytes()


@cache
def _primed(*, small: bool) -> "zlib._Compress":
    """Copying a compressor is quicker than giving a new one the dictionary."""
    if small:
        return zlib.compressobj(1, wbits=14, memLevel=4, zdict=dictionary(DICTIONARY))
    return zlib.compressobj(zdict=dictionary(DICTIONARY))


def pack(line: bytes) -> bytes:
    compressor = _primed(small=len(line) <= SMALL_BYTES).copy()
    return _PREFIX.pack(DICTIONARY, len(line)) + compressor.compress(line) + compressor.flush()


def unpack(data: bytes) -> bytes:
    if data.startswith(b"{"):
        return data
    try:
        number, length = _PREFIX.unpack_from(data)
        decompressor = zlib.decompressobj(zdict=dictionary(number))
        line = decompressor.decompress(data[_PREFIX.size :])
    except (struct.error, zlib.error, FileNotFoundError):
        raise DamagedRecord from None
    if not decompressor.eof or len(line) != length:
        raise DamagedRecord
    return line
