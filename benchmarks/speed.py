"""One worker with its default settings, against a bare Starlette JSON echo and a Node peer."""

import json
import os
import time
from contextlib import closing
from statistics import median, quantiles

import httpx2

from benchmarks.baselines import Baseline, NodePeer
from benchmarks.harness import (
    TRAIT_PATH,
    TRAIT_ROLL,
    apart,
    cpu_seconds,
    in_campaigns,
    scratch,
    wrk,
)
from tests.support.faces import Game, RestFace, authorised
from tests.support.processes import Redis, Server

ROUNDS = 17
FIELDS = "{ result { total outcome raises } rolls { sides value } text receipt { seed } }"
QUERY = f"mutation($input: TraitRollInput!) {{ traitRoll(input: $input) {FIELDS} }}"
CAMPAIGN_QUERY = f"""mutation($input: TraitRollInput! $campaign: String $seed: String $key: String)
  {{ traitRoll(input: $input, campaign: $campaign, seed: $seed, idempotencyKey: $key) {FIELDS} }}"""
ROLL_PATH = "/v1/procedures/roll"
RATIOS = (
    ("GraphQL, no campaign", "stock strawberry"),
    ("GraphQL in campaigns", "REST in campaigns"),
    ("roll 4d6kh3+2", "rpg-dice-roller"),
)


def cases_for(server, echo, stock, node, games):
    """For each case, the server to load, and `wrk`'s path, bodies and tokens."""
    rest = [{"input": TRAIT_ROLL}]
    graphql = [{"query": QUERY, "variables": rest[0]}]
    roll = [{"input": {"expression": "4d6kh3+2"}}]
    bodies, tokens = in_campaigns(games)
    documents = [{"query": CAMPAIGN_QUERY, "variables": {**b, "key": "{key}"}} for b in bodies]
    return {
        "echo": (echo, TRAIT_PATH, rest, ()),
        "REST, no campaign": (server, TRAIT_PATH, rest, ()),
        "GraphQL, no campaign": (server, "/graphql", graphql, ()),
        "stock strawberry": (stock, "/graphql", graphql, ()),
        "REST in campaigns": (server, TRAIT_PATH, bodies, tokens),
        "GraphQL in campaigns": (server, "/graphql", documents, tokens),
        "roll 4d6kh3+2": (server, ROLL_PATH, roll, ()),
        "rpg-dice-roller": (node, ROLL_PATH, roll, ()),
    }


def check(server, path, bodies, tokens):
    """GraphQL answers 200 even to a mistake, so `wrk` would not notice one."""
    headers = authorised(tokens[0] if tokens else None)
    answer = httpx2.post(server.url + path, json=bodies[0], headers=headers)
    assert "errors" not in answer.raise_for_status().json(), json.dumps(answer.json())


def measure(server, path, bodies, tokens):
    """Calls a second, and the server's processor time for each, in microseconds."""
    before = cpu_seconds(server)
    load = wrk(server.url + path, bodies, tokens, seconds=1)
    assert not load.failed
    return load.per_second, (cpu_when_idle(server) - before) / load.calls * 1e6


def cpu_when_idle(server):
    """A slow server still has calls to finish when `wrk` stops, on the core of the next case."""
    before = -1
    while (now := cpu_seconds(server)) - before > 0.002:
        before = now
        time.sleep(0.05)
    return now


def main():
    with (
        scratch() as folder,
        Redis(folder) as redis,
        # The limiter does all of its work, but never refuses.
        Server(folder, store=redis.url, RULEKEEPER_RATE_LIMIT="1000000") as server,
        Baseline(folder, "echo") as echo,
        Baseline(folder, "stock_strawberry") as stock,
        NodePeer(folder) as node,
        closing(RestFace(server.url)) as face,
        apart(server, echo, stock, node) as other_cores,
    ):
        os.sched_setaffinity(redis.process.pid, other_cores)
        cases = cases_for(server, echo, stock, node, [Game(face) for _ in range(100)])
        for case in cases.values():
            check(*case)
        _warm_up, *rounds = (
            {name: measure(*case) for name, case in cases.items()} for _ in range(ROUNDS + 1)
        )
        codes = httpx2.get(f"{server.url}/metrics").text.split('code="')[1:]
        assert all(code.startswith("OK") for code in codes), "A call was refused."

    def ratio(name, base):
        low, middle, high = quantiles(loads[name][0] / loads[base][0] for loads in rounds)
        return f"{middle:.3f}x {base} (quartiles {low:.3f} and {high:.3f})"

    for name in cases:
        rate, cost = map(median, zip(*(loads[name] for loads in rounds), strict=True))
        print(f"{name:22}{rate:8,.0f}/s {cost:6,.0f} µs of CPU  {ratio(name, 'echo')}")
    for name, base in RATIOS:
        print(f"{name} is {ratio(name, base)}")
