"""What the benchmarks share: a folder, wrk, and the call that is measured."""

import json
import os
import secrets
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

TRAIT_ROLL = {"by": {"die": 8, "modifier": 1}}
TRAIT_PATH = "/v1/procedures/traitRoll"

SCRIPT = """
local bodies, tokens, n = {%s}, {%s}, 0
local headers = {["Content-Type"] = "application/json"}
local plain
function init() plain = wrk.format("POST", nil, headers, bodies[1]) end
function request()
  if #tokens == 0 then return plain end
  n = n + 1
  headers["Authorization"] = "Bearer " .. tokens[n %% #tokens + 1]
  -- A GraphQL body has a place for its idempotency key. REST sends it as a header.
  local key = string.format("%s%%016x", n)
  local body, in_body = bodies[n %% #bodies + 1]:gsub("{key}", key)
  headers["Idempotency-Key"] = in_body == 0 and key or nil
  return wrk.format("POST", nil, headers, body)
end
function done(summary, latency)
  local e = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
    latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout,
    summary.requests)
end
"""


class Load(NamedTuple):
    per_second: float
    p50_ms: float
    p99_ms: float
    failed: float
    calls: float


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory(prefix="rulekeeper-bench-") as folder:
        yield Path(folder)


def _threads(server):
    return Path(f"/proc/{server.process.pid}/task").iterdir()


def cpu_seconds(server):
    """The processor time that a server has used. Unlike its rate, other load barely changes it."""
    return sum(int((t / "schedstat").read_text().split()[0]) for t in _threads(server)) / 1e9


@contextmanager
def apart(*servers):
    """Gives the servers one core, and the rest to Redis and wrk, which steadies the ratios."""
    *others, own = cores = sorted(os.sched_getaffinity(0))
    for server in servers:
        for thread in _threads(server):
            os.sched_setaffinity(int(thread.name), [own])
    os.sched_setaffinity(0, others or cores)
    try:
        yield others or cores
    finally:
        os.sched_setaffinity(0, cores)


def in_campaigns(games):
    """Bodies and tokens for `wrk`. Like the SDK, each call then has a seed and a key."""
    bodies = [{"input": TRAIT_ROLL, "campaign": g.id, "seed": secrets.token_hex(16)} for g in games]
    return bodies, [game.token for game in games]


def wrk(url, bodies, tokens=(), *, connections=32, seconds=3):
    assert url.startswith("http://127.0.0.1:")
    quoted = (
        ",".join(f"[==[{t}]==]" for t in texts) for texts in (map(json.dumps, bodies), tokens)
    )
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(SCRIPT % (*quoted, secrets.token_hex(8)))
        script.flush()
        flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "20s", "-s", script.name]
        output = subprocess.check_output(["wrk", *flags, url], text=True)
    return Load(*map(float, output.splitlines()[-1].split()))
