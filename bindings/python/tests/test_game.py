"""Snapshots, replays, errors, and finding the program."""

import ast
import os
import random
import signal
import subprocess
from pathlib import Path
from unittest import mock

from meiro import Game, MeiroError, program, translation
from support import HUNT, PACKAGE, InFolder, replay, write

GAMES = ("maze", "bricks", "noughts", "fuse")


def wander(game, seed, n_steps):
    choice = random.Random(seed).choice
    return [game.step(choice(game.legal)) for _ in range(n_steps) if game.result is None]


class Playing(InFolder):
    def test_a_restored_snapshot_goes_on_as_the_original_did(self):
        for name in GAMES:
            with self.subTest(name), Game(name, index=1, seed=5) as game:
                wander(game, 1, 3)
                snapshot, rows = game.save(), game.rows
                first = wander(game, 2, 400)
                game.restore(snapshot)
                wander(game, 3, 50)
                game.restore(snapshot)
                self.assertEqual(game.rows, rows)
                self.assertEqual(wander(game, 2, 400), first)

    def test_a_recorded_game_replays_without_what_was_taken_back(self):
        for name in GAMES:
            with self.subTest(name), Game(name, index=2, seed=9) as game:
                for seed in range(30):
                    with game.looking_ahead():
                        wander(game, -seed, 20)
                    wander(game, seed, 20)
                game.record("run.replay")
                state, again = game.state, replay("run.replay")
                self.assertEqual(again["result"], state["result"] or "stopped")
                self.assertEqual((again["ticks"], again["score"]), (state["tick"], state["score"]))

    def test_the_steps_account_for_all_points_and_food(self):
        with Game(write("hunt.maze", HUNT)) as game:
            food, states = set(game.food), wander(game, 4, 2000)
            eaten = {tuple(cell) for state in states for cell in state["eaten"]}
            self.assertEqual(sum(state["reward"] for state in states), game.state["score"])
            self.assertEqual(set(game.food), food - eaten)
            self.assertEqual((game.result, game.legal), ("lost", []))
            self.assertEqual(game.step("left")["tick"], states[-1]["tick"])

    def test_a_death_is_one_step(self):
        with Game(write("doom.maze", "#######\n#P.. G#\n#####.#\n#######\n")) as game:
            while game.state["lives"] == 3:
                before = game.state["tick"]
                game.step("right")
            self.assertGreater(game.state["tick"] - before, 339)
            self.assertEqual(game.player, (1, 1))

    def test_the_grid_is_as_it_is_now(self):
        with Game(write("key.maze", "#######\n#PJX:.#\n#######\n[Level]\nformat=2\n")) as game:
            self.assertEqual(game.grid[1][1:5], ["floor", "key-1", "lock-1", "no-up-dot"])
            for _ in range(3):
                game.step("right")
            self.assertEqual(game.grid[1][1:6], ["floor", "floor", "floor", "no-up", "dot"])
            game.reset("noughts")
            game.step((1, 2))
            self.assertEqual(game.grid[2], ["empty", "nought", "empty"])

    def test_a_refusal_changes_nothing(self):
        with Game("maze") as game:
            state = game.step("left")
            for call in (lambda: game.step("lft"), lambda: game.reset("absent.lay"), lambda: game.restore(3)):
                self.assertRaises(MeiroError, call)
            self.assertIs(game.state, state)
            self.assertEqual(game.reset()["food_left"], state["food_left"] + 1)
        self.assertRaises(MeiroError, game.step, "left")

    def test_an_interrupted_call_does_not_answer_the_next(self):
        handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, handler)
        with Game(write("corner.maze", "#####\n#P..#\n#####\n")) as game:
            for number in range(1, 200):
                with self.assertRaises(KeyboardInterrupt):
                    signal.setitimer(signal.ITIMER_REAL, number * 1e-5)
                    while True:
                        game.step("none")
                self.assertEqual(game.save(), number)

    def test_a_path_is_of_the_present_folder(self):
        with Game() as game:
            os.mkdir("迷路")
            os.chdir("迷路")
            self.assertEqual(game.reset(write("maze", HUNT))["food_left"], 29)


class Finding(InFolder):
    def make_program(self, name, script):
        Path(write(name, f"#!/bin/sh\n{script}\n")).chmod(0o755)

    def test_an_installed_program_comes_before_the_flatpak(self):
        real = os.environ["MEIRO_PROGRAM"]
        with mock.patch.dict(os.environ, PATH=os.getcwd(), MEIRO_PROGRAM=""):
            self.assertRaisesRegex(MeiroError, "was not found", Game)
            script = f'[ "$2" = {program.APP_ID} ] || exit 1\n[ $1 = info ] || "{real}" $3'
            self.make_program("flatpak", script)
            with Game("maze") as game:
                self.assertEqual(game.step("left")["score"], 10)
            self.make_program("meiro", "exit 2")
            self.assertRaisesRegex(MeiroError, "too old", Game, "maze")

    def test_the_versions_agree(self):
        version = subprocess.check_output([*program.find_command(), "--version"], text=True).split()[1]
        self.assertIn(f'version = "{version}"', (PACKAGE / "pyproject.toml").read_text())

    def test_every_message_has_its_japanese(self):
        trees = [ast.parse(path.read_bytes()) for path in PACKAGE.glob("meiro/*.py")]
        nodes = [node for tree in trees for node in ast.walk(tree)]
        calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_"]
        self.assertEqual({call.args[0].value for call in calls}, set(translation.JAPANESE))
