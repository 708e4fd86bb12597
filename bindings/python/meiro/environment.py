"""The maze game as a Gymnasium environment."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from meiro.game import DIRECTIONS, Game
from meiro.program import MeiroError
from meiro.translation import _

ACTIONS = tuple(DIRECTIONS)

_CELLS = (
    "wall", "dot", "pellet", "home", "door", "tunnel", "no-up",
    "one-way-up", "one-way-left", "one-way-down", "one-way-right", "portal", "key", "lock", "slow", "fast",
)
CHANNELS = (*_CELLS, "player", "ghost", "frightened", "eyes", "bonus")

_ACTOR_GLYPHS = {"ghost": "G", "frightened": "g", "eyes": '"', "bonus": "B", "player": "P"}


def _channels_of(kind: str) -> list[str]:
    """Portals, keys and locks of all numbers share a channel each."""
    others: dict[str, list[str]] = {"void": ["wall"], "floor": [], "no-up-dot": ["no-up", "dot"]}
    return others.get(kind, [kind.rstrip("-0123456789")])


class MazeEnvironment(gymnasium.Env):
    """An action is an index into ACTIONS, and takes the player one cell. The reward is the step's points.

    An observation has a plane of 0s and 1s for each of CHANNELS. With no `file`, each episode has a maze of
    `size` that is made from its seed.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 8}

    def __init__(
        self,
        file: str | os.PathLike[str] | None = None,
        *,
        size: tuple[int, int] | None = None,
        level: int | None = None,
        index: int | None = None,
        set: Mapping[str, str | int | bool] | None = None,
        legend: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        generate = size or (19, 21) if file is None else size
        self.game = Game(file, generate=generate, level=level, index=index, set=set, legend=legend)
        if self.game.kind != "maze":
            self.game.close()
            raise MeiroError(_("Meiro/Maze-v0 plays only mazes."))
        shape = (len(CHANNELS), len(self.game.rows), len(self.game.rows[0]))
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.render_mode = render_mode
        self._planes_by_character = np.zeros((len(CHANNELS), 128), np.uint8)
        for key, kind in self.game.legend.items():
            for channel in _channels_of(kind):
                self._planes_by_character[CHANNELS.index(channel), ord(key)] = 1

    def _list_actors(self) -> list[tuple[str, list[int]]]:
        state = self.game.state
        actors = [("bonus", state["bonus"]["cell"])] if "bonus" in state else []
        for ghost in state["ghosts"]:
            channel = "eyes" if ghost["state"] == "eyes" else "frightened" if ghost["frightened"] else "ghost"
            actors.append((channel, ghost["cell"]))
        return [*actors, ("player", state["player"]["cell"])]

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        rows = self.game.rows
        characters = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
        planes = self._planes_by_character.take(characters, axis=1)
        for channel, (x, y) in self._list_actors():
            planes[CHANNELS.index(channel), y, x] = 1
        info = {name: self.game.state[name] for name in ("tick", "score", "lives", "food_left")}
        info.update(is_success=self.game.result == "cleared", action_mask=self.action_masks())
        return planes, info

    def action_masks(self) -> Any:
        """1 for each action that leads somewhere. It is also in each `info`, as "action_mask"."""
        return np.array([action in self.game.state["legal"] for action in ACTIONS], np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """A seed that is given is the game's own, as for `meiro run --seed`."""
        super().reset(seed=seed)
        self.game.reset(seed=int(self.np_random.integers(2**62)) if seed is None else seed % 2**63)
        return self._observe()

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise MeiroError(_("An action is a number from 0 to 3, and {!r} is not.").format(action))
        reward = float(self.game.step(ACTIONS[int(action)])["reward"])
        observation, info = self._observe()
        return observation, reward, self.game.result is not None, False, info

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        legend = self.game.legend
        rows = [[" " if legend[key] == "floor" else key for key in row] for row in self.game.rows]
        for channel, (x, y) in self._list_actors():
            rows[y][x] = _ACTOR_GLYPHS[channel]
        return "".join("".join(row) + "\n" for row in rows)

    def close(self) -> None:
        self.game.close()
