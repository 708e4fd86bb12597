"""Plays an agent, and Meiro's bots, on the same levels and seeds."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from meiro.agent import Agent, AgentError
from meiro.game import Game
from meiro.program import MeiroError, resolve, run_for_json
from meiro.translation import _

BOTS = ("novice", "casual", "good", "expert")


@dataclass(frozen=True)
class Level:
    name: str
    file: str
    index: int | None = None
    error: str | None = None

    @property
    def stem(self) -> str:
        """A short name that is fit for a file."""
        stem = re.sub(r"[^\w-]+", "_", Path(self.file).stem)[:40]
        return stem if self.index is None else f"{stem}-{self.index}"


@dataclass(frozen=True)
class Conditions:
    seeds: range
    rules: dict[str, str]
    legend: str | None
    last_tick: int
    seconds: float

    def to_arguments(self) -> list[str]:
        legend = [] if self.legend is None else [f"--legend={self.legend}"]
        return [*legend, *(f"--set={key}={value}" for key, value in self.rules.items())]


@dataclass(frozen=True)
class Outcome:
    is_cleared: bool
    score: int
    food_left: int
    ticks: int
    failure: str | None = None


def list_levels(operand: str, conditions: Conditions) -> list[Level]:
    """Those of a file, a pack, a folder or a game's name."""
    path = resolve(operand)
    try:
        lines = run_for_json(["run", path, "--ticks=1", *conditions.to_arguments()])
    except MeiroError as error:
        return [Level(operand, path, error=str(error))]
    levels = []
    for line in lines:
        file, index = line.get("file", path), line.get("index")
        name = operand if file == path else os.path.join(operand, os.path.relpath(file, path))
        levels.append(Level(name if index is None else f"{name} #{index}", file, index, line.get("error")))
    return levels


def play_bot(bot: str, level: Level, seed: int, conditions: Conditions) -> Outcome:
    arguments = ["run", level.file, f"--bot={bot}", f"--seed={seed}", f"--ticks={conditions.last_tick}"]
    index = [] if level.index is None else [f"--index={level.index}"]
    (line,) = run_for_json([*arguments, *index, *conditions.to_arguments()])
    return Outcome(line["result"] == "cleared", line["score"], line["food_left"], line["ticks"])


def _step_until(game: Game, action: str, last_tick: int) -> None:
    """A step is cut short at the tick where the bots are stopped."""
    snapshot, ticks_left = game.save(), last_tick - game.state["tick"]
    if game.step(action)["tick"] > last_tick:
        game.restore(snapshot)
        game.step(action, ticks_left)
    game.forget(snapshot)


def play_agent(path: str, level: Level, seed: int, conditions: Conditions, replay: Path) -> Outcome:
    """An agent that fails in play loses the game as it stands. One that cannot be loaded raises."""
    options: dict[str, Any] = {"file": level.file, "index": level.index, "seed": seed}
    options.update(set=conditions.rules, legend=conditions.legend)
    failure = None
    with Game(**options) as game, Agent(path, options, conditions.last_tick) as agent:
        if game.kind == "noughts":
            raise MeiroError(_("Noughts has nothing to clear, so it cannot be scored."))
        agent.wait_until_loaded(conditions.seconds)
        try:
            while game.result is None and game.state["tick"] < conditions.last_tick:
                _step_until(game, agent.get_move(conditions.seconds), conditions.last_tick)
        except AgentError as error:
            failure = str(error)
        game.record(replay)
        state = game.state
    return Outcome(state["result"] == "cleared", state["score"], state["food_left"], state["tick"], failure)
