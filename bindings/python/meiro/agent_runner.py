"""The process that an agent runs in, so that whatever it does costs only its own game.

It plays a copy of the game that is scored, and sends each move as a line of JSON. Its arguments are the
agent's file, the game's options as JSON, the last tick, and the file descriptor to write to.
"""

from __future__ import annotations

import importlib.util
import json
import os
import random
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import IO, Any, Callable

from meiro.game import Game, State
from meiro.program import MeiroError
from meiro.translation import _


class _LentGame(Game):
    def reset(self, *arguments: Any, **options: Any) -> State:
        if self.state:
            raise MeiroError(_("move() cannot reset its game. Make a Game of your own to train on."))
        return super().reset(*arguments, **options)


def _load(path: str) -> Callable[[Game], Any]:
    """As a module, so that it finds its neighbours and its `__main__` part does not run."""
    stem = Path(path).stem
    loader = SourceFileLoader(stem if stem not in sys.modules and "." not in stem else "meiro_agent", path)
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec is not None
    # A pickle that the file wrote as a script looks for its classes in __main__.
    module = sys.modules[loader.name] = sys.modules["__main__"] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    loader.exec_module(module)
    move: Callable[[Game], Any] | None = getattr(module, "move", None)
    if not callable(move):
        raise MeiroError(_("It has no function move(game)."))
    return move


def _send(channel: IO[str], **message: Any) -> None:
    print(json.dumps(message), file=channel, flush=True)


def _play(path: str, options: dict[str, Any], last_tick: int, channel: IO[str]) -> None:
    random.seed(options["seed"])
    move = _load(path)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(options["seed"] % 2**32)
    with _LentGame(**options) as game:
        _send(channel, ready=True)
        while game.result is None and game.state["tick"] < last_tick:
            with game.looking_ahead():
                action = move(game)
            if not isinstance(action, str):
                raise MeiroError(_('move() returned {!r}, and not an action such as "left".').format(action))
            game.step(action)
            _send(channel, action=action)


def _describe(error: BaseException, path: str) -> str:
    """With the innermost line that is in the agent's folder."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if os.path.dirname(frame.filename) == os.path.dirname(path)]
    reason = str(error) if isinstance(error, MeiroError) else f"{type(error).__name__}: {error}"
    return f"{os.path.basename(own[-1].filename)}:{own[-1].lineno}: {reason}" if own else reason


def main(path: str, options: str, last_tick: str, descriptor: str) -> None:
    with open(int(descriptor), "w", encoding="utf-8") as channel:
        try:
            _play(path, json.loads(options), int(last_tick), channel)
        except BaseException as error:
            _send(channel, error=_describe(error, path))


if __name__ == "__main__":
    main(*sys.argv[1:])
