"""A campaign that has stored its share, on a real server."""

from contextlib import closing

from rulekeeper.audit import verify
from tests.support.faces import Game, RestFace, refused
from tests.support.plays import D20
from tests.support.processes import Server

FLOOD = {"expression": "10000d6"}


def test_a_full_campaign_refuses_calls_but_can_be_read_revoked_and_deleted(store_url, tmp_path):
    with (
        Server(tmp_path, "--campaign-quota", "12kB", store=store_url) as server,
        closing(RestFace(server.url)) as face,
    ):
        game, other = Game(face), Game(face)
        player = game.joined("PLAYER", "Ylva")
        first = player.call("roll", D20, key="k")
        player.call("roll", FLOOD)
        with refused("QUOTA_EXCEEDED") as refusal:
            player.call("roll", D20)
        assert refusal.value.problem["status"] == 409
        assert 'limited_total{limit="campaign_quota"} 1.0' in face.http.get("/metrics").text

        assert player.call("roll", D20, key="k")["result"] == first["result"]
        assert other.call("roll", D20)["receipt"]["seq"] == 1
        face.send("DELETE", f"{game.path}/tokens/t2", game.token)
        with refused("UNAUTHENTICATED"):
            player.get()
        assert verify(game.export()).records == 5
        face.send("DELETE", game.path, game.token)
