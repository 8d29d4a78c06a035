"""A step of a fight of 4 heroes and 6 foes, served and simulated, against a served trait roll."""

import os
import secrets
import subprocess
import sys
import time
from contextlib import closing
from statistics import mean, median, quantiles

from benchmarks.harness import TRAIT_PATH, TRAIT_ROLL, apart, cpu_seconds, in_campaigns, scratch
from benchmarks.speed import measure
from rulekeeper.local import LocalCampaign
from tests.support.faces import Game, RestFace
from tests.support.processes import Redis, Server, megabytes

ROUNDS = 9
RUNS_A_ROUND = 20
ROLLS_A_ROUND = 40
SCENE = "Ambush"
TRAITS = {"Agility": 8, "Smarts": 6, "Spirit": 6, "Strength": 8, "Vigor": 8}
TRAITS |= {"Fighting": 8, "Shooting": 6, "Notice": 6, "Athletics": 6, "Healing": 4}
SHEET = {
    "traits": [{"name": name, "die": die} for name, die in TRAITS.items()],
    "weapons": [{"name": "sword", "damage": "Str+d8"}],
    "armour": 1,
}
HEROES = ("Ylva", "Bo", "Runa", "Torkel")
FOE = {"die": 6, "parry": 5, "toughness": 7, "damage": "2d6", "wildCard": False}
FOES = ({**FOE, "name": "Chief", "die": 8, "wildCard": True}, {**FOE, "name": "Orc", "count": 5})


def start_fight(call):
    """`call` takes a procedure's name and its input."""
    for name in HEROES:
        call("setHero", {"character": name, **SHEET})
    people = [*({"name": name} for name in HEROES), *FOES]
    return call("dealInitiative", {"scene": SCENE, "participants": people})


def play_fight(call, answer):
    """Takes the first move that is ready, at its first target. Gives the number of steps."""
    steps = 0
    while move := next((m for m in answer["result"]["scene"]["next"] if not m["needs"]), None):
        target = {move["targetField"]: move["targets"][0]} if move["targets"] else {}
        answer = call(move["procedure"], move["input"] | target)
        steps += 1
    return steps


def like_the_sdk(game):
    """Each call has a seed and an idempotency key."""
    return lambda name, input: game.call(name, input, secrets.token_hex(8), seed="bench")


def trait_roll(server, call):
    """The server's processor time for one, when they come one at a time."""
    started = cpu_seconds(server)
    for _ in range(ROLLS_A_ROUND):
        call("traitRoll", TRAIT_ROLL)
    return (cpu_seconds(server) - started) / ROLLS_A_ROUND


def served(server, face, seed):
    """The server's processor time for a step of one whole fight, and for a trait roll.

    A roll in another campaign follows each step, so that both meet the same machine.
    """
    fight, other = (like_the_sdk(Game(face, seed=str(seed))) for _ in range(2))
    in_steps, in_rolls = [], []

    def timed(times, call, *arguments):
        started = cpu_seconds(server)
        answer = call(*arguments)
        times.append(cpu_seconds(server) - started)
        return answer

    def step(name, input):
        answer = timed(in_steps, fight, name, input)
        timed(in_rolls, other, "traitRoll", TRAIT_ROLL)
        return answer

    play_fight(step, start_fight(fight))
    return mean(in_steps), mean(in_rolls)


def simulated(server, games, seed):
    """The processor time of a simulated step, and of a trait roll alone and among many."""
    campaign = LocalCampaign(seed=str(seed))
    start_fight(campaign.call)
    own_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, os.sched_getaffinity(server.process.pid))  # Each core drifts by itself.
    started = time.process_time()
    odds = campaign.scene_odds(scene=SCENE, runs=RUNS_A_ROUND, seed=str(seed))
    step = (time.process_time() - started) / odds.result.moves
    os.sched_setaffinity(0, own_cores)
    alone = trait_roll(server, like_the_sdk(games[0]))
    return step, alone, measure(server, TRAIT_PATH, *in_campaigns(games))[1] / 1e6


def print_peaks():
    """Only one foe still stands, since 10,000 whole fights would take minutes."""
    campaign = LocalCampaign(seed="peaks")
    start_fight(campaign.call)
    for name in ("Chief", "Orc 1", "Orc 2", "Orc 3", "Orc 4"):
        campaign.call("damageRoll", {"scene": SCENE, "character": name, "damage": "100"})
    peaks = []
    for runs in (100, 10_000):
        campaign.scene_odds(scene=SCENE, runs=runs, seed="peaks")
        peaks.append(megabytes("self", "VmHWM"))
    few, many = peaks
    print(f"Memory of 10,000 runs: {many / few:.2f}x that of 100 ({many:.1f} and {few:.1f} MB)")


def report(name, pairs):
    low, middle, high = quantiles(step / roll for step, roll in pairs)
    step, roll = (median(times) * 1e6 for times in zip(*pairs, strict=True))
    print(f"{name} trait rolls: {middle:.2f} (quartiles {low:.2f} and {high:.2f})", end=", ")
    print(f"or {step:,.0f} µs against {roll:,.0f}")


def main():
    with (
        scratch() as folder,
        Redis(folder) as redis,
        Server(folder, store=redis.url, RULEKEEPER_RATE_LIMIT="1000000") as server,
        closing(RestFace(server.url)) as face,
        apart(server) as other_cores,
    ):
        os.sched_setaffinity(redis.process.pid, other_cores)
        games = [Game(face) for _ in range(100)]
        _warm_up, *rounds = (simulated(server, games, seed) for seed in range(ROUNDS + 1))
        report("A simulated step, to one caller's", [(step, one) for step, one, _ in rounds])
        report("A simulated step, to 32 callers'", [(step, many) for step, _, many in rounds])
        face.http.headers["Connection"] = "close"
        _warm_up, *pairs = (served(server, face, seed) for seed in range(ROUNDS + 1))
        report("A served step, to one caller's", pairs)
    subprocess.run([sys.executable, "-m", __name__], check=True)  # A new process has its own peak.


if __name__ == "__main__":
    print_peaks()
