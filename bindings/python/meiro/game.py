"""One game, played through `meiro serve`."""

from __future__ import annotations

import contextlib
import functools
import json
import operator
import os
import subprocess
import weakref
from collections.abc import Iterator, Mapping
from typing import IO, Any, Dict, NoReturn, Tuple

from meiro.program import MeiroError, find_command, resolve
from meiro.translation import _

Cell = Tuple[int, int]
State = Dict[str, Any]

#: What each direction adds to a cell's column and row.
DIRECTIONS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}

# These cells of a maze only say where something starts.
_STARTS = ("player", "ghost", "bonus")
_FOOD = ("dot", "no-up-dot", "pellet")


def _encode(**request: Any) -> bytes:
    # NumPy's integers have an index.
    return json.dumps(request, default=operator.index).encode() + b"\n"


@functools.lru_cache(maxsize=1024)
def _encode_step(action: str | Cell, ticks: int | None) -> bytes:
    return _encode(op="step", action=action, ticks=ticks)


def _end(process: subprocess.Popen[bytes], requests: IO[bytes], answers: IO[bytes]) -> None:
    with contextlib.suppress(BrokenPipeError):
        requests.close()
    answers.close()
    # A forked child may hold the pipes open, so their end may never come.
    process.terminate()
    process.wait()


class Game:
    """A level being played. Cells are (column, row), from 0 at the top left.

    With any arguments, it begins at once as `reset` would.
    """

    def __init__(self, file: str | os.PathLike[str] | None = None, **options: Any) -> None:
        # In a session of its own, so that Ctrl+C in a notebook does not end it.
        process = subprocess.Popen(
            [*find_command(), "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert process.stdin is not None and process.stdout is not None
        self._requests, self._answers = process.stdin, process.stdout
        self._close = weakref.finalize(self, _end, process, process.stdin, process.stdout)
        self._is_waiting = False
        self._level: dict[str, Any] = {}
        self._rows: list[str] | None = None
        #: The last answer to `reset`, `step` or `restore`.
        self.state: State = {}
        #: "maze", "bricks", "noughts" or "fuse".
        self.kind = ""
        #: The kind of cell that each character of `rows` stands for.
        self.legend: dict[str, str] = {}
        if file is not None or options:
            self.reset(file, **options)

    def __enter__(self) -> Game:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(_("A Game cannot be copied. Use save() and restore(), or looking_ahead()."))

    def close(self) -> None:
        self._close()

    def _skip_old_answers(self) -> None:
        """An interrupted call may have left an answer. The refusal of a made-up op marks where those end."""
        mark = os.urandom(6).hex()
        self._requests.write(b"\n" + _encode(op=mark))
        self._requests.flush()
        for line in self._answers:
            if mark.encode() in line:
                break
        self._rows = None

    def _ask(self, request: bytes) -> dict[str, Any]:
        if not self._close.alive:
            raise MeiroError(_("The game has been closed."))
        try:
            if self._is_waiting:
                self._skip_old_answers()
            self._is_waiting = True
            self._requests.write(request)
            self._requests.flush()
            line = self._answers.readline()
            self._is_waiting = False
            answer: dict[str, Any] = json.loads(line)
        except (OSError, ValueError):
            raise MeiroError(_("Meiro has stopped, or is too old to have `serve`.")) from None
        if "error" in answer:
            raise MeiroError(answer["error"])
        return answer

    def reset(
        self,
        file: str | os.PathLike[str] | None = None,
        *,
        seed: int = 1,
        level: int | None = None,
        index: int | None = None,
        set: Mapping[str, str | int | bool] | None = None,
        legend: str | None = None,
        generate: tuple[int, int] | None = None,
    ) -> State:
        """Starts a game, and forgets all snapshots.

        `file` is a path or a game's name. `generate` is the width and height of a maze to make from the seed
        instead. With neither, it is the last level again, with the options that are not given anew.
        """
        wanted = {} if file is not None or generate is not None else dict(self._level)
        given = {
            "file": None if file is None else resolve(file),
            "generate": None if generate is None else "{}x{}".format(*generate),
            "level": level,
            "index": index,
            "set": None if set is None else dict(set),
            "legend": legend,
        }
        wanted.update((name, value) for name, value in given.items() if value is not None)
        self.state = self._ask(_encode(op="reset", seed=int(seed), **wanted))
        self._level = wanted
        self._rows = None
        self.kind = self.state.pop("game")
        self.legend = self.state.pop("legend")
        if self.kind == "maze":
            self.legend.update({key: "floor" for key, kind in self.legend.items() if kind in _STARTS})
        return self.state

    def step(self, action: str | Cell, ticks: int | None = None) -> State:
        """One cell in a maze, one turn in a game of turns, and one tick in Bricks. Or exactly `ticks`."""
        key = (action[0], action[1]) if isinstance(action, list) else action
        self.state = state = self._ask(_encode_step(key, ticks))
        self._rows = None
        return state

    def save(self) -> int:
        """Returns a snapshot, which lasts until it is forgotten."""
        return int(self._ask(b'{"op":"save"}\n')["snapshot"])

    def restore(self, snapshot: int) -> State:
        self.state = self._ask(_encode(op="restore", snapshot=snapshot))
        self._rows = None
        return self.state

    def forget(self, snapshot: int) -> None:
        self._ask(_encode(op="forget", snapshot=snapshot))

    @contextlib.contextmanager
    def looking_ahead(self) -> Iterator[None]:
        """Takes back all steps that are made inside it."""
        snapshot, state = self.save(), self.state
        try:
            yield
        finally:
            self.restore(snapshot)
            self.forget(snapshot)
            self.state = state

    def record(self, file: str | os.PathLike[str]) -> None:
        """Saves the game so far as a .replay."""
        self._ask(_encode(op="record", file=os.path.abspath(file)))

    @property
    def rows(self) -> list[str]:
        """The grid as it is now, in the characters of Meiro's text."""
        if self._rows is None:
            self._rows = self._ask(b'{"op":"look"}\n')["rows"]
        return list(self._rows or [])

    @property
    def grid(self) -> list[list[str]]:
        """The same, by the names of the cells: grid[row][column] is "wall", "dot", "floor" and so on."""
        return [[self.legend[key] for key in row] for row in self.rows]

    @property
    def food(self) -> list[Cell]:
        """In a maze, the dots and pellets that are left."""
        keys = {key for key, kind in self.legend.items() if kind in _FOOD}
        return [(x, y) for y, row in enumerate(self.rows) for x, key in enumerate(row) if key in keys]

    @property
    def player(self) -> Cell:
        """In a maze, or in Fuse."""
        player = self.state["player"]
        x, y = player["cell"] if isinstance(player, dict) else player
        return x, y

    @property
    def legal(self) -> list[str]:
        """The actions that lead somewhere."""
        return list(self.state["legal"])

    @property
    def result(self) -> str | None:
        """None until the game ends."""
        result: str | None = self.state["result"]
        return result
