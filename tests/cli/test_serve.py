import json
import os
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection

import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families

from rulekeeper.settings import Settings
from tests.support.faces import Game, GraphqlFace, authorised, refused
from tests.support.listening import error_in, received, subscribe, websocket
from tests.support.plays import D20
from tests.support.processes import Server, cli, eventually


def test_every_setting_is_a_flag():
    shown = cli("serve", "--help", COLUMNS="200").stdout
    assert all(f"--{name.replace('_', '-')}" in shown for name in Settings.model_fields)


def test_the_store_comes_from_its_variable_then_redis_url_then_the_data_folder(monkeypatch):
    for name in ("RULEKEEPER_STORE", "REDIS_URL"):
        monkeypatch.delenv(name, raising=False)
    assert re.fullmatch(r"sqlite:///.*rulekeeper.campaigns\.sqlite3", Settings().store)
    monkeypatch.setenv("REDIS_URL", "redis://a")
    assert Settings().store == "redis://a"
    monkeypatch.setenv("RULEKEEPER_STORE", "redis://b")
    assert Settings().store == "redis://b"


def test_what_cannot_work_is_refused_with_a_reason(server, tmp_path):
    (tmp_path / "text").write_text("This is no database. " * 9)
    for flags, environment, said in (
        (["--host", "0.0.0.0"], {}, "--public"),
        (["--port", server.port], {}, "Choose another"),
        (["--host", "a..b"], {}, "Cannot listen"),
        (["--store", "redis://127.0.0.1:1?nonsense=1"], {}, "nonsense"),
        (["--store", "postgres://x"], {}, "sqlite:///"),
        (["--store", f"sqlite:///{tmp_path / 'text'}"], {}, "not a database"),
        ([], {"RULEKEEPER_WORKERS": "many"}, "RULEKEEPER_WORKERS"),
    ):
        done = cli("serve", *flags, RULEKEEPER_PORT="0", **environment)
        assert done.returncode == 1 and said in done.stderr and "Traceback" not in done.stderr


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    settings = {"RULEKEEPER_API_KEY": "sesame", "RULEKEEPER_RATE_LIMIT": "5"}
    with (
        Server(tmp_path_factory.mktemp("guarded"), "--cors-origins", "", **settings) as running,
        closing(GraphqlFace(running.url)) as face,
    ):
        yield running, face


def test_the_api_key_guards_creating_and_the_rate_limit_is_per_token(guarded):
    server, face = guarded
    with refused("UNAUTHENTICATED"):
        face.create(name="Måsön")
    with refused("UNAUTHENTICATED"):
        face.data('mutation { createCampaign(name: "a") { id } }', token="wrong")
    made = face.send("POST", "/v1/campaigns", "sesame", json={"name": "Måsön"}).json()
    game = Game(face, made["id"], made["token"])
    game.get()

    answers = (face.http.get(game.path, headers=authorised(f"made-up-{n}")) for n in range(500))
    limited = next(answer for answer in answers if answer.status_code == 429)
    assert (limited.json()["code"], limited.headers["retry-after"]) == ("RATE_LIMITED", "1")
    assert game.get()["seq"] == 0 and face.http.get("/healthz").is_success
    with refused("RATE_LIMITED"):
        for _ in range(500):
            game.call("roll", D20)
    with websocket(server.url) as ws:
        for n in range(20):
            subscribe(ws, "{ nothing }", id=str(n))
        assert "RATE_LIMITED" in [error_in(received(ws)) for _ in range(20)]
    eventually(lambda: face.http.get(game.path, headers=authorised(game.token)).is_success)
    assert "sesame" not in server.log


def test_no_origins_allows_none(guarded):
    answer = guarded[1].http.get("/healthz", headers={"Origin": "https://vtt.example"})
    assert "access-control-allow-origin" not in answer.headers


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    """A server and its folder. The test that stops it comes last."""
    folder = tmp_path_factory.mktemp("workers")
    with Server(folder, "--workers", 2) as server:
        eventually(lambda: len(workers_in(folder)) == 2)
        yield server, folder


def workers_in(folder):
    return {path.stem.rpartition("_")[2] for path in folder.glob("*/gauge_livesum_*")}


def test_metrics_and_logs_are_right_with_several_workers(two_workers):
    server, folder = two_workers

    def post(n):
        body = {"input": {"expression": "1d6" if n % 4 else 6}}
        headers = {"X-Request-Id": f"mine-{n}"}
        answer = httpx2.post(f"{server.url}/v1/procedures/roll", json=body, headers=headers)
        return answer.headers["x-request-id"]

    def counts():
        families = text_string_to_metric_families(httpx2.get(f"{server.url}/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return {s.labels["code"]: s.value for s in samples if s.name == "rulekeeper_calls_total"}, {
            s.labels["status"]: s.value
            for s in samples
            if s.name.endswith("seconds_count") and "procedures" in s.labels["route"]
        }

    def workers_that_counted():
        return len(list(folder.glob("rulekeeper-metrics-*/histogram_*")))

    with ThreadPoolExecutor(8) as pool:
        sent = 0
        while workers_that_counted() < 2:
            assert sent < 5_000, "One worker takes every connection."
            batch = range(sent, sent + 16)
            assert list(pool.map(post, batch)) == [f"mine-{n}" for n in batch]
            sent += 16
        # A request is counted just after its answer is sent, and then logged.
        eventually(lambda: server.log.count("mine-") == sent)
        for _ in range(4):
            good, bad = sent * 0.75, sent * 0.25
            assert counts() == ({"OK": good, "BAD_INPUT": bad}, {"200": good, "422": bad})
    lines = [json.loads(line) for line in server.log.splitlines()[2:]]
    (mistake,) = (line for line in lines if line["requestId"] == "mine-0")
    assert (mistake["procedure"], mistake["status"], mistake["code"]) == ("roll", 422, "BAD_INPUT")
    assert "traceback" not in server.log


def test_it_starts_despite_the_port_variable_of_a_kubernetes_service(monkeypatch):
    link = {"RULEKEEPER_PORT": "tcp://10.96.0.7:80", "RULEKEEPER_SERVICE_PORT": "80"}
    monkeypatch.setenv("RULEKEEPER_PORT", link["RULEKEEPER_PORT"])
    assert Settings().port == 8000
    # It has read its settings by the time that it finds fault with this one.
    assert "needs a key" in cli("serve", "--require-api-key", **link).stderr


def test_sighup_replaces_the_workers_and_sigterm_frees_the_port_at_once(two_workers):
    server, folder = two_workers

    def is_running(pid):
        with suppress(ProcessLookupError):
            os.kill(int(pid), 0)
            return True

    old = workers_in(folder)
    server.process.send_signal(signal.SIGHUP)

    def call_and_see_them_gone():
        url = f"{server.url}/v1/procedures/roll"
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as line:
            line.request("POST", url, json.dumps({"input": D20}))
            assert line.getresponse().status == 200
        return not any(map(is_running, old))

    eventually(call_and_see_them_gone, seconds=120)
    assert len(workers_in(folder) - old) == 2

    body = json.dumps({"input": D20}).encode()
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as stalled:
        head = b"POST /v1/procedures/roll HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: "
        stalled.sendall(head + b"%d\r\n\r\n" % len(body))
        assert stalled.recv(100).startswith(b"HTTP/1.1 100")
        server.process.terminate()
        take_port = partial(socket.create_server, ("127.0.0.1", server.port))
        eventually(take_port, seconds=10, tolerate=[OSError]).close()
        stalled.sendall(body)
        assert stalled.recv(100).startswith(b"HTTP/1.1 200")
    assert server.process.wait(30) == 0
