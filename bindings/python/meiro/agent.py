"""An agent's file, playing one game in a process of its own."""

from __future__ import annotations

import contextlib
import json
import os
import select
import signal
import subprocess
import sys
from typing import Any

from meiro.translation import _

# Importing a library for machine learning can take this long.
LOADING_SECONDS = 60
EXITING_SECONDS = 10


class AgentError(Exception):
    """The agent raised an exception, took too long or quit."""


class Agent:
    def __init__(self, path: str, options: dict[str, Any], last_tick: int) -> None:
        reading, writing = os.pipe()
        # This package may be used from a checkout, without being installed.
        paths = [os.environ.get("PYTHONPATH"), os.path.dirname(os.path.dirname(os.path.abspath(__file__)))]
        arguments = [os.path.abspath(path), json.dumps(options), str(last_tick), str(writing)]
        # What the agent prints goes with the errors, and stays out of the table.
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-m", "meiro.agent_runner", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=2,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths)), "PYTHONHASHSEED": "0"},
            pass_fds=[writing],
            start_new_session=True,
        )
        os.close(writing)
        # Unbuffered, so that select() sees all that is unread.
        self._channel = open(reading, "rb", buffering=0)
        self._is_stuck = False

    def __enter__(self) -> Agent:
        return self

    def __exit__(self, kind: object, *details: object) -> None:
        try:
            # As it exits, it may be saving what it has learnt.
            if kind is None and not self._is_stuck:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._process.wait(EXITING_SECONDS)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._channel.close()

    def _receive(self, seconds: float) -> dict[str, Any]:
        if not select.select([self._channel], [], [], seconds)[0]:
            self._is_stuck = True
            raise AgentError(_("It took more than {:g} s.").format(seconds))
        line = self._channel.readline()
        if not line.endswith(b"\n"):
            raise AgentError(_("Its process ended."))
        message: dict[str, Any] = json.loads(line)
        if "error" in message:
            raise AgentError(message["error"])
        return message

    def wait_until_loaded(self, seconds: float) -> None:
        self._receive(max(seconds, LOADING_SECONDS))

    def get_move(self, seconds: float) -> str:
        return str(self._receive(seconds)["action"])
