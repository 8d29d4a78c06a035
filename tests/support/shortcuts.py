"""Makes the checks that the service skips for speed, so that a test fails where one is needed."""

import orjson

from rulekeeper.core import model
from rulekeeper.core.state import KINDS
from rulekeeper.engine.snapshot import Snapshot


def with_types(value):
    """Equality alone takes an enum or a translatable message for its plain text."""
    if isinstance(value, model.Model):
        return type(value), with_types(tuple(vars(value).items()))
    return type(value), list(map(with_types, value)) if isinstance(value, tuple) else value


def check_shortcuts(monkeypatch):
    make, expect = model._made, Snapshot.expect

    def make_checked(kind, fields):
        made = make(kind, fields)
        assert made == kind(**fields)
        return made

    def expect_checked(view, key, data, value, entity):
        stored = orjson.loads(data)
        assert value == stored
        assert with_types(entity) == with_types(KINDS[key.partition("/")[0]].read(stored))
        expect(view, key, data, value, entity)

    monkeypatch.setattr(model, "_made", make_checked)
    monkeypatch.setattr(Snapshot, "expect", expect_checked)
