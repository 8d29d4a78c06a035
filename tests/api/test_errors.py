"""Bad input gets a clear error, and changes nothing."""

import pytest

from tests.support.faces import refused
from tests.support.plays import D20, DOVE, grant, witch

CHANCE = "/v1/procedures/chance"


@pytest.mark.parametrize(
    ("request_", "path", "hint"),
    [
        ({}, "input", "required"),
        ({"input": {**witch(), "hp": True}}, "input.hp", "integer"),
        ({"input": {**witch(), "hp": "8"}}, "input.hp", "integer"),
        ({"input": {**witch(), "hp": 8.5}}, "input.hp", "integer"),
        ({"input": {**witch(), "hp": 1e300}}, "input.hp", "integer"),
        ({"input": {**witch(), "hp": -1}}, "input.hp", "0"),
        ({"input": {**witch(), "witch": 1}}, "input.witch", "boolean"),
        ({"input": {**witch(), "max_hp": 1}}, "input.max_hp", 'Did you mean "maxHp"?'),
        ({"input": witch("   ")}, "input.character", "not a space"),
        ({"input": witch("a\0")}, "input.character", "U+0000"),
        ({"input": witch(), "sead": "a"}, "sead", 'Did you mean "seed"?'),
        ({"input": witch(), "seed": 1.5}, "seed", "string"),
        ({"input": witch(), "seed": True}, "seed", "string"),
        ({"input": witch(), "dice": ["6"]}, "dice.0", "integer"),
    ],
)
def test_a_bad_field_is_named(game, request_, path, hint):
    with refused("BAD_INPUT") as caught:
        game.face.call("setCaster", {**request_, "campaign": game.id}, game.token)
    (error,) = caught.value.problem["errors"]
    assert error["path"] == path and hint in error["message"]
    assert game.get()["seq"] == 0


def test_a_whole_float_is_a_whole_number(game):
    game.call("grantContacts", grant(8.0))
    assert b'"count":8}' in game.export()[1]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff", b'{"input": NaN}', b'{"note": "\\ud800"}']
)
def test_a_body_that_is_no_request(rest, body):
    with refused("BAD_INPUT"):
        rest.send("POST", CHANCE, content=body)
    response = rest.http.post("/graphql", content=body)
    assert response.status_code == 422
    assert response.json()["errors"][0]["extensions"]["code"] == "BAD_INPUT"


def test_misspelt_names_get_the_nearest(rest, game):
    with refused("NOT_FOUND") as caught:
        rest.call("castSpel", {})
    assert 'Did you mean "castSpell"?' in caught.value.problem["detail"]
    with refused("BAD_INPUT") as caught:
        game.call("castSpell", {**DOVE, "association": "weak"})
    assert "'WEAK'" in caught.value.problem["detail"]


@pytest.mark.parametrize("campaign", ["", "nope", "{a}", "a" * 200, "ö\n"])
def test_an_unknown_campaign(game, campaign):
    with refused("NOT_FOUND"):
        game.face.call("roll", {"input": D20, "campaign": campaign}, game.token)


def test_unknown_routes_and_methods(rest):
    with refused("NOT_FOUND"):
        rest.send("GET", "/v2")
    response = rest.http.put("/v1/campaigns/abc")
    assert response.json()["code"] == "METHOD_NOT_ALLOWED"
    assert set(response.headers["allow"].split(", ")) == {"GET", "HEAD", "DELETE"}


def test_errors_carry_cors_headers_and_a_preflight_allows_the_token(rest):
    origin = {"Origin": "https://vtt.example"}
    assert rest.http.post(CHANCE, headers=origin).headers["access-control-allow-origin"] == "*"
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    preflight = rest.http.options(CHANCE, headers=origin | asks)
    assert preflight.headers["access-control-allow-headers"] == "authorization"


def test_both_faces_give_the_same_problem(game, graphql):
    for name, asked in (("castSpell", DOVE), ("castSpell", {**DOVE, "hp": 0})):
        problems = []
        for face in (game.face, graphql):
            with pytest.raises(Exception, match=r"NOT_FOUND|BAD_INPUT") as caught:
                game.through(face).call(name, asked)
            problems.append(caught.value.problem)
        assert problems[0] == problems[1]


@pytest.mark.parametrize(
    ("query", "variables"),
    [
        ("{", None),
        ("", None),
        ("{ nothing }", None),
        ("{ ...a } fragment a on Query { ...a }", None),
        ("query a { __typename } query b { __typename }", None),
        ("mutation($x: Int!) { chance(input: {x: $x, outOf: 6}) { text } }", {"x": True}),
        ("mutation($x: Int!) { chance(input: {x: $x, outOf: 6}) { text } }", {"x": 2**31}),
        ("mutation($x: Int = 1) { chance(input: {x: $x, outOf: 6}) { text } }", {"x": None}),
        ("query($x: Boolean = true) { __typename @skip(if: $x) }", {"x": None}),
        ('subscription { records(campaign: "a") { hash } }', None),
        ("{ __typename }", []),
    ],
)
def test_a_bad_graphql_request(graphql, query, variables):
    with refused("BAD_INPUT"):
        graphql.data(query, variables)


def test_a_refused_field_does_not_hide_one_that_was_recorded(game, graphql):
    at = f'campaign: "{game.id}"'
    query = f"""mutation {{
        a: roll({at}, input: {{expression: "1"}}) {{ receipt {{ seq }} }}
        b: undo({at}) {{ text }} }}"""
    answer = graphql.post(query, token=game.token)
    assert answer["data"] == {"a": {"receipt": {"seq": 1}}, "b": None}
    assert [error["path"] for error in answer["errors"]] == [["b"]]


def test_get_serves_graphiql_and_queries_but_no_mutation(rest):
    assert "graphiql" in rest.http.get("/graphql").text.lower()
    asked = rest.http.get("/graphql", params={"query": "{ __typename }"})
    assert asked.json() == {"data": {"__typename": "Query"}}
    mutation = {"query": 'mutation { createCampaign(name: "a") { id } }'}
    assert rest.http.get("/graphql", params=mutation).status_code == 422


NEWER = "application/graphql-response+json"


@pytest.mark.parametrize(
    ("body", "status", "in_plain_json", "has_data"),
    [
        ({"query": "{ __typename }"}, 200, 200, True),
        ({"query": "mutation { undo { text } }"}, 200, 200, True),
        ({"query": "{"}, 400, 200, False),
        ({"query": "{ nothing }"}, 400, 200, False),
        ({"query": "query($x: Boolean!) { __typename @skip(if: $x) }"}, 400, 200, False),
        ({"query": "{ __typename }", "operationName": "Other"}, 400, 200, False),
        ({"query": "{ __typename }", "extensions": []}, 400, 200, False),
        ({}, 400, 422, False),
    ],
)
def test_the_newer_media_type_has_its_own_statuses(rest, body, status, in_plain_json, has_data):
    for accept in (NEWER, f"{NEWER}, application/json", f"application/json;q=0.9, {NEWER}"):
        answer = rest.http.post("/graphql", json=body, headers={"Accept": accept})
        assert answer.headers["content-type"] == f"{NEWER}; charset=utf-8"
        assert (answer.status_code, "data" in answer.json()) == (status, has_data)
    for accept in ("*/*", "application/json", f"{NEWER};q=0", f"{NEWER};q=0.5, application/json"):
        answer = rest.http.post("/graphql", json=body, headers={"Accept": accept})
        assert answer.headers["content-type"] == "application/json"
        assert answer.status_code == in_plain_json


def test_a_mutation_by_get_is_405_in_the_newer_media_type(rest):
    mutation = {"query": "mutation { __typename }"}
    answer = rest.http.get("/graphql", params=mutation, headers={"Accept": NEWER})
    assert (answer.status_code, answer.headers["allow"]) == (405, "POST")
