"""Every edition of the rules: the live one, and an archive of each that was released before it."""

import hashlib
import importlib
import sys
import threading
from functools import cache
from importlib.util import module_from_spec
from pathlib import Path
from typing import NamedTuple, Protocol, cast
from zipimport import zipimporter

from rulekeeper.core.edition import EDITION
from rulekeeper.core.model import Json
from rulekeeper.core.source import Source
from rulekeeper.procedures import seam


class Edition(Protocol):
    """The seam of an edition. `procedures/seam.py` says what each function does."""

    def founding_changes(self) -> list[Json]: ...

    def describe(self, name: str) -> Json | None: ...

    def rerun(
        self, name: str, given: Json, draws: Json, token: Json, secret: bool, campaign: Source
    ) -> Json: ...

    def call(self, name: str, given: Json, draws: Json) -> Json: ...


class Archive(NamedTuple):
    commit: str
    sha256: str


FROZEN = {
    1: Archive("dd3cbce", "81126b99e83fae4e7395eb645d5a19addb56f685769c0322e689f6d60ca2c1a2"),
}
_LOADING = threading.Lock()


def find(number: int) -> Edition | None:
    """An archive is loaded when it is first needed. Only those listed above are ever run."""
    if number == EDITION:
        return seam
    if number not in FROZEN:
        return None
    with _LOADING:
        return _load(number)


def path_of(number: int) -> Path:
    return Path(__file__).with_name(f"edition-{number}.zip")


@cache
def _load(number: int) -> Edition:
    path, package = path_of(number), f"rulekeeper_edition_{number}"
    if hashlib.sha256(path.read_bytes()).hexdigest() != FROZEN[number].sha256:
        raise OSError(f"{path} has been changed. Install Rulekeeper again.")
    spec = zipimporter(str(path)).find_spec(package)
    assert spec
    sys.modules[package] = module_from_spec(spec)
    return cast(Edition, importlib.import_module(f"{package}.procedures.seam"))
