"""The link that opens one record to anyone who has it."""

import hashlib

from rulekeeper.core.model import Json
from rulekeeper.log.chain import Head


def proof_code(head: Head, record_hash: str) -> str:
    """A keyed hash, so that nobody without the campaign's signing key can work one out."""
    key = bytes.fromhex(head.signing_key)
    hashed = hashlib.blake2b(record_hash.encode(), digest_size=16, key=key, person=b"proof link")
    return hashed.hexdigest()


def proof_path(head: Head, record: Json) -> str:
    return f"/proof/{head.campaign}/{record['header']['seq']}/{proof_code(head, record['hash'])}"
