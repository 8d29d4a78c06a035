"""`rulekeeper load`."""

from tests.support.processes import ROOT, cli

EXAMPLES = ROOT / "examples/custom-rolls"


def test_the_examples_load_and_counters_in_play_keep_their_values(game, server):
    game.call("setCounter", {"counter": "stress", "character": "Ylva", "value": 5})
    url, party = (
        f"{server.url}/v1/campaigns/{game.id}",
        ("--character", "Ylva", "--character", "Bo"),
    )
    loaded = cli("load", url, EXAMPLES, *party, RULEKEEPER_TOKEN=game.token)
    assert loaded.stdout.count("is saved") == 7, loaded.stderr
    for character, stress in (("Ylva", 7), ("Bo", 2)):
        answer = game.call("customRoll", {"roll": "Action", "character": character}, dice=[1])
        assert answer["result"]["changes"][0]["value"] == stress


def test_one_bad_file_loads_nothing(tmp_path, game, server):
    bad, before = tmp_path / "bad.json", game.export()
    bad.write_text('{"roll": "Bad", "dice": [{"name": "d", "expression": "(@pool)d6"}]}')
    url = f"{server.url}/v1/campaigns/{game.id}"
    refused = cli("load", url, EXAMPLES, bad, "--token", game.token)
    assert refused.returncode == 1 and "bad.json: input.dice.0.expression" in refused.stderr
    assert game.export() == before
