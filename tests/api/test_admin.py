"""The operator's routes and commands, for those who keep many campaigns."""

import json
from contextlib import closing

import pytest

from rulekeeper.api.admin import ADMIN_OPERATIONS
from rulekeeper.audit import verify
from rulekeeper_sdk import NotFound, Rulekeeper
from tests.support.faces import GraphqlFace, refused
from tests.support.processes import Server, cli

LIST = '{ adminListCampaigns(externalId: "guild") { items { id records } next } }'


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("admin"), "--api-key", "api", "--admin-key", "root") as up:
        yield up


def test_only_the_admin_key_opens_them(hosted, rest, graphql, game):
    with closing(GraphqlFace(hosted.url)) as face:
        made = face.send("POST", "/v1/campaigns", "api", json={"name": "Måsön"}).json()
        for operation in ADMIN_OPERATIONS:
            for key in (None, "api", "operator", made["token"]):
                with refused("UNAUTHENTICATED"):
                    face.send(operation.method, operation.path.format(id=made["id"]), key, json={})
            with refused("NOT_FOUND"):
                rest.send(operation.method, operation.path.format(id=game.id), "root", json={})
        for document in (LIST, f'mutation {{ adminDeleteCampaign(id: "{made["id"]}") }}'):
            with refused("UNAUTHENTICATED"):
                face.data(document, token="api")
            with refused("NOT_FOUND"):
                graphql.data(document, token="")


def test_a_bot_finds_its_campaign_again(hosted):
    with Rulekeeper(hosted.url, api_key="api", admin_key="root") as client:
        game = client.create_campaign("Måsön", external_id="guild")
        others = {client.create_campaign("Other").id for _ in range(3)}
        game.issue_token("PLAYER", "Ylva", external_id="user 7")
        game.rename_campaign(name="Trutön")
        (found,) = client.campaigns(external_id="guild")
        assert (found.id, found.name, found.records) == (game.id, "Trutön", 3)
        assert found.last_used == game.record(2).header.at and found.size > 0
        listed = [one.id for one in client.campaigns(page_size=2)]
        assert listed == sorted(set(listed)) and others < set(listed)
        with closing(GraphqlFace(hosted.url)) as face:
            page = face.data(LIST, token="root")["adminListCampaigns"]
        assert page == {"items": [{"id": game.id, "records": 3}], "next": None}

        again = client.recover_campaign(found.id, label="The bot")
        assert [token.label for token in again.tokens(external_id="user 7")] == ["Ylva"]
        assert again.record(3).header.by.token_id == "operator"
        assert verify(again.export()).records == 4
        client.delete_campaign(game.id)
        with pytest.raises(NotFound):
            again.info()


def test_the_command_line_needs_no_server(hosted):
    with Rulekeeper(hosted.url, api_key="api") as client:
        game, store = client.create_campaign("Måsön", external_id="cli"), ("--store", hosted.store)
        assert (
            json.loads(cli("admin", "list", "--external-id", "cli", *store).stdout)["id"] == game.id
        )
        token = cli("admin", "token", game.id, *store).stdout
        assert client.campaign(game.id, token).info().caller.role == "GM"
        cli("admin", "delete", game.id, *store).check_returncode()
        assert "NOT_FOUND" in cli("admin", "token", game.id, *store).stderr


def test_a_token_needs_no_body(hosted):
    with closing(GraphqlFace(hosted.url)) as face:
        made = face.send("POST", "/v1/campaigns", "api", json={"name": "Måsön"}).json()
        issued = face.send("POST", f"/v1/admin/campaigns/{made['id']}/tokens", "root").json()
    assert (issued["role"], issued["label"]) == ("GM", "GM")


def test_the_admin_key_cannot_be_the_api_key():
    assert "must differ" in cli("serve", "--api-key", "same", "--admin-key", "same").stderr
