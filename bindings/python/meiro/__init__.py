"""Play Meiro's games from Python. With Gymnasium installed, this also registers Meiro/Maze-v0."""

import importlib.util

from meiro.game import DIRECTIONS, Cell, Game, State
from meiro.program import MeiroError

__all__ = ["DIRECTIONS", "Cell", "Game", "MeiroError", "State"]

if importlib.util.find_spec("gymnasium") is not None:
    import gymnasium

    from meiro import environment

    gymnasium.register("Meiro/Maze-v0", f"{environment.__name__}:MazeEnvironment", max_episode_steps=5000)
