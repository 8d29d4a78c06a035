"""The compiled path answers just as strawberry does, for documents made at random."""

import json
import random
import re
from contextlib import closing

import orjson
import pytest
from graphql import GraphQLEnumType, GraphQLObjectType, get_named_type, get_nullable_type

from rulekeeper.api.backend import Backend
from rulekeeper.api.graphql import schema as module
from rulekeeper.api.graphql.context import Budget
from rulekeeper.api.graphql.documents import Invalid
from rulekeeper.api.graphql.executor import core_schema
from rulekeeper.procedures import catalog
from tests.support.faces import EngineFace, Game

DOCUMENTS = 200
ODD_VALUES = [None, True, 0, -1, 3.0, 2.5, 2**31, "", "8", "NO_SUCH", [], [1], [None], {}, {"x": 1}]
OWN_TO_A_CAMPAIGN = re.compile(r"[0-9a-f]{24,}|(?<=/)[\w-]{20,}")


class Writer:
    """Writes one operation, with its fragments and variables."""

    def __init__(self, seed, in_campaign):
        self.random, self.in_campaign = random.Random(seed), in_campaign
        self.declared, self.variables, self.fragments, self.aliases = [], {}, [], 0
        self.schema = core_schema(module.schema())

    def chance(self, odds):
        return self.random.random() < odds

    def document(self, first):
        alike = [p for p in catalog.PROCEDURES.values() if p.read_only == first.read_only]
        root = self.schema.query_type if first.read_only else self.schema.mutation_type
        procedures = [first, *self.random.sample(alike, self.random.choice([0, 0, 1, 2]))]
        fields = [self.call(root, procedure, f"c{n}") for n, procedure in enumerate(procedures)]
        fields += ["__typename"] * self.chance(0.2)
        body = " ".join(self.wrapped(root, field) for field in fields)
        self.declared += ["$campaign: String"] * self.in_campaign
        declared = f"({', '.join(self.declared)})" if self.declared else ""
        kind = "query" if first.read_only else "mutation"
        return f"{kind} Main{declared} {{ {body} }} {' '.join(self.fragments)}"

    def call(self, root, procedure, alias):
        field = root.fields[procedure.name]
        given = {"input": procedure.example, "seed": "dove", "idempotencyKey": None}
        given |= {"language": "SV"} if self.chance(0.2) else {}
        given |= {"dice": [1, 2]} if self.chance(0.05) else {}
        arguments = [
            f"{name}: {self.value(value, field.args[name].type)}"
            for name, value in given.items()
            if name in field.args
        ]
        arguments += ["campaign: $campaign"] * self.in_campaign
        passed = f"({', '.join(arguments)})" if arguments else ""
        return f"{alias}: {procedure.name}{passed}{self.directives()} {self.selection(field.type)}"

    def variable(self, value, kind):
        name = f"v{len(self.declared)}"
        if self.chance(0.2):
            default = self.value(value, kind, constant=True)
            self.declared.append(f"${name}: {str(kind).removesuffix('!')} = {default}")
        else:
            self.declared.append(f"${name}: {kind}")
        if self.chance(0.9):
            self.variables[name] = self.spoilt(value) if self.chance(0.15) else value
        return f"${name}"

    def spoilt(self, value):
        if isinstance(value, dict) and value and self.chance(0.8):
            name = self.random.choice(list(value))
            rest = {key: item for key, item in value.items() if key != name}
            return rest if self.chance(0.2) else {**rest, name: self.spoilt(value[name])}
        if isinstance(value, list) and value and self.chance(0.8):
            return value[0] if self.chance(0.3) else [self.spoilt(value[0]), *value[1:]]
        return self.random.choice(ODD_VALUES)

    def value(self, value, kind, constant=False):
        if not constant and self.chance(0.3):
            return self.variable(value, kind)
        kind = get_nullable_type(kind)
        if isinstance(value, dict) and hasattr(kind, "fields"):
            fields = (
                f"{k}: {self.value(v, kind.fields[k].type, constant)}" for k, v in value.items()
            )
            return f"{{{', '.join(fields)}}}"
        if isinstance(value, list) and hasattr(kind, "of_type"):
            return f"[{', '.join(self.value(item, kind.of_type, constant) for item in value)}]"
        return value if value and isinstance(kind, GraphQLEnumType) else json.dumps(value)

    def directives(self):
        kind = self.schema.get_directive("skip").args["if"].type
        return "".join(
            f" @{name}(if: {self.value(self.chance(odds), kind)})"
            for name, odds in (("skip", 0.3), ("include", 0.7))
            if self.chance(0.06)
        )

    def selection(self, kind, depth=0):
        kind = get_named_type(kind)
        if not isinstance(kind, GraphQLObjectType):
            return ""
        # With repeats, so that selections of one field have to be merged.
        names = self.random.choices([*kind.fields, "__typename"], k=max(1, 6 - 2 * depth))
        fields = (self.wrapped(kind, self.field(kind, name, depth)) for name in names)
        return f"{{ {' '.join(fields)} }}"

    def field(self, kind, name, depth):
        alias = ""
        if self.aliases < 10 and self.chance(0.15):
            self.aliases += 1
            alias = f"as_{name}: "
        inner = "" if name == "__typename" else self.selection(kind.fields[name].type, depth + 1)
        return f"{alias}{name}{self.directives()} {inner}"

    def wrapped(self, kind, field):
        if self.chance(0.1):
            condition = f"on {kind.name}" * self.chance(0.5)
            return f"... {condition}{self.directives()} {{ {field} }}"
        if self.chance(0.1):
            name = f"F{len(self.fragments)}"
            self.fragments.append(f"fragment {name} on {kind.name} {{ {field} }}")
            return f"...{name}{self.directives()}" + f" ...{name}" * self.chance(0.3)
        return field


def context_of(game):
    headers = [(b"authorization", f"Bearer {game.token}".encode())]
    return {"backend": Backend(game.face.engine, None, None, None), "scope": {"headers": headers}}


def shown(outcome):
    """As bytes, so that the order of keys counts, and 1 is not 1.0."""
    errors = sorted((error.formatted for error in outcome.errors or ()), key=str)
    return OWN_TO_A_CAMPAIGN.sub("", orjson.dumps([outcome.data, errors, outcome.ran]).decode())


@pytest.fixture
def face(tmp_path):
    with closing(EngineFace(f"sqlite:///{tmp_path / 'db'}")) as opened:
        yield opened


@pytest.fixture
def left_to_strawberry(monkeypatch):
    """The operations that `Schema.run` has not finished by itself."""
    left, unplanned = [], module.Schema.run_unplanned

    def noting(self, document, *rest):
        left.append(document)
        return unplanned(self, document, *rest)

    monkeypatch.setattr(module.Schema, "run_unplanned", noting)
    return left


@pytest.mark.parametrize("in_campaign", [False, True], ids=["alone", "in a campaign"])
def test_a_plan_answers_as_strawberry_does(face, left_to_strawberry, in_campaign):
    schema, procedures = module.schema(), list(catalog.PROCEDURES.values())
    one, twin = (Game(face, seed="twins") for _ in range(2))
    planned = failed = invalid = 0
    for number in range(DOCUMENTS):
        writer = Writer(f"{in_campaign} {number}", in_campaign)
        query = writer.document(procedures[number % len(procedures)])
        try:
            document = face.run(schema.documents.prepare(query))
        except Invalid:
            invalid += 1
            continue
        name = "Main" if number % 2 else None
        left_to_strawberry.clear()
        sent = {**writer.variables, "campaign": one.id}
        fast = face.run(schema.run(document, sent, name, context_of(one)))
        planned += not left_to_strawberry
        failed += bool(fast.errors)
        sent = {**writer.variables, "campaign": twin.id}
        slow = face.run(schema.run_unplanned(document, sent, name, context_of(twin), Budget()))
        assert shown(fast) == shown(slow), (query, writer.variables)
    assert len(one.export()) == len(twin.export())
    assert planned > DOCUMENTS / 15 and failed > DOCUMENTS / 15 and invalid < DOCUMENTS / 10


def test_a_long_answer_is_written_by_strawberry_and_rolled_only_once(face, left_to_strawberry):
    game, schema = Game(face), module.schema()
    query = """mutation($c: String, $e: String!) {
        roll(campaign: $c, input: {expression: $e}) { rolls { value } } }"""
    document = face.run(schema.documents.prepare(query))
    for count, left in ((2_000, 0), (2_001, 1)):
        sent = {"c": game.id, "e": f"{count}d6"}
        outcome = face.run(schema.run(document, sent, None, context_of(game)))
        assert (len(outcome.data["roll"]["rolls"]), len(left_to_strawberry)) == (count, left)
    assert len(game.export()) == 3


def test_a_plan_takes_and_refuses_the_same_variables(face):
    schema, context = module.schema(), context_of(Game(face))
    query = """mutation($input: TraitRollInput!, $dice: [Int!], $seed: String! = "a", $x: Int!) {
        traitRoll(input: $input, dice: $dice, seed: $seed) { text }
        chance(input: {x: $x, outOf: 6}, seed: "a") { text } }"""
    document = face.run(schema.documents.prepare(query))
    good = {"input": {"by": {"die": 8}}, "x": 1}
    cases = [{name: good[name]} for name in good]
    for odd in ODD_VALUES:
        cases += [{**good, name: odd} for name in ("input", "dice", "seed", "x", "undeclared")]
        cases += [{**good, "dice": [odd]}, {**good, "input": {"by": odd}}]
        cases += [{**good, "input": {"by": {"die": 8, name: odd}}} for name in ("die", "modifier")]
    for sent in cases:
        fast = face.run(schema.run(document, sent, None, context))
        slow = face.run(schema.run_unplanned(document, sent, None, context, Budget()))
        assert shown(fast) == shown(slow), sent
        # Equal answers are not enough: no field may have run before the variables were refused.
        assert slow.ran or document.operations[None].bind(sent) is None, sent
