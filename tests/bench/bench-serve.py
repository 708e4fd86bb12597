"""A step from Python beside a bare echo through cat, and the server's memory over a million steps."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from meiro import Game

ROUNDS = 21
STEPS = 2000
MAZE = {"generate": (28, 31), "set": {"lives": 9}}


def plan(game):
    """Legal moves that do not end the game, and the answers to them."""
    choice = random.Random(1).choice
    game.reset(**MAZE)
    start, actions, answers = game.save(), [], []
    while game.result is None and len(actions) < STEPS:
        actions.append(choice(game.legal))
        answers.append(json.dumps(game.step(actions[-1]), separators=(",", ":")).encode() + b"\n")
    return start, actions, answers


def time_steps(game, start, actions):
    game.restore(start)
    began = time.perf_counter()
    for action in actions:
        game.step(action)
    return (time.perf_counter() - began) / len(actions)


def time_echoes(cat, answers):
    began = time.perf_counter()
    for answer in answers:
        cat.stdin.write(answer)
        cat.stdin.flush()
        json.loads(cat.stdout.readline())
    return (time.perf_counter() - began) / len(answers)


def measure_speed():
    with Game() as game, subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cat:
        start, actions, answers = plan(game)
        rounds = [(time_steps(game, start, actions), time_echoes(cat, answers)) for _ in range(ROUNDS)]
    step, echo = (statistics.median(times) * 1e6 for times in zip(*rounds))
    print(f"A step takes {step:.1f} µs, and an echo {echo:.1f} µs: {step / echo:.2f} times (target 2)")
    return step <= 2 * echo


def measure_server():
    (server,) = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return int(Path(f"/proc/{server}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure_memory(what, take_step, **level):
    sizes = []
    with Game(**level) as game:
        for _ in range(10):
            for step in range(100000):
                take_step(game, step)
            sizes.append(measure_server())
    print(f"{what}: {sizes[0]:.1f} MiB after 100,000 steps, and {sizes[-1]:.1f} MiB after a million")
    return sizes[-1] < sizes[0] + 1


def pace(game, step):
    game.step("left" if step % 2 else "right")


def look_and_play(game, step):
    if game.result is not None:
        game.reset(seed=step)
    if step % 10 == 0:
        with game.looking_ahead():
            game.step(game.legal[0])
    game.step(random.choice(game.legal))


if __name__ == "__main__":
    random.seed(1)
    passes = [
        measure_speed(),
        measure_memory("One endless game", pace, file="maze", set={"ghosts": 0}),
        measure_memory("Many games, with snapshots", look_and_play, file="maze"),
    ]
    sys.exit(not all(passes))
