"""The Gymnasium environment."""

import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from meiro.environment import ACTIONS, CHANNELS
from support import HUNT, InFolder, list_examples, run_python, write


class Environment(InFolder):
    def make(self, **options):
        environment = gymnasium.make("Meiro/Maze-v0", **options)
        self.addCleanup(environment.close)
        return environment

    def test_check_env_passes_with_no_warning(self):
        for options in ({}, {"file": "maze", "index": 14, "render_mode": "ansi"}):
            with self.subTest(options), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.make(**options).unwrapped)

    def test_the_planes_show_the_game(self):
        environment = self.make(file=write("hunt.maze", HUNT), render_mode="ansi")
        planes, info = environment.reset(seed=1)
        counts = {name: plane.sum() for name, plane in zip(CHANNELS, planes) if plane.any()}
        self.assertEqual(counts, {"wall": 44, "dot": 28, "pellet": 1, "player": 1, "ghost": 3})
        self.assertEqual(environment.render(), HUNT)
        self.assertEqual(list(info["action_mask"]), [1, 1, 0, 1])
        planes, reward, *_ = environment.step(ACTIONS.index("right"))
        self.assertEqual(reward, 10)
        self.assertEqual([planes[CHANNELS.index(name), 5, 6] for name in ("player", "dot")], [1, 0])

    def test_an_episode_ends(self):
        environment = self.make(file=write("room.maze", "####\n#P.#\n####\n"))
        environment.reset()
        _, _, terminated, truncated, info = environment.step(np.int64(3))
        self.assertEqual((terminated, truncated, info["is_success"]), (True, False, True))

    def test_the_game_takes_numpys_integers(self):
        game = self.make().unwrapped.game
        game.reset(level=np.int64(2))
        self.assertEqual(game.step("left", np.int64(2))["tick"], 2)

    def test_each_episode_has_a_fresh_maze_that_its_seed_repeats(self):
        environment = self.make(size=(17, 15))
        mazes = [environment.reset(seed=seed)[0] for seed in (4, None, 4, None)]
        self.assertEqual(mazes[0].shape, (21, 15, 17))
        self.assertEqual([np.array_equal(mazes[1], maze) for maze in mazes], [False, True, False, True])

    def test_the_example_of_the_manual_runs(self):
        done = run_python("-c", list_examples("python")[3])
        self.assertEqual(done.stderr, "")
        self.assertIn("P", done.stdout)
