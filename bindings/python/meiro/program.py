"""Finds the Meiro program, and runs it."""

from __future__ import annotations

import functools
import json
import os
import shutil
import subprocess
from typing import Any

from meiro.translation import _

APP_ID = "app.meiro.Meiro"


class MeiroError(Exception):
    """Meiro refused a request, or could not be run."""


@functools.lru_cache(maxsize=None)
def _has_flatpak(flatpak: str) -> bool:
    return subprocess.run([flatpak, "info", APP_ID], capture_output=True).returncode == 0


def find_command() -> list[str]:
    """The words that start Meiro: $MEIRO_PROGRAM, or else `meiro` on the PATH, or else the Flatpak."""
    named = os.environ.get("MEIRO_PROGRAM")
    installed = shutil.which(named or "meiro")
    if installed is not None:
        return [os.path.abspath(installed)]
    if named:
        raise MeiroError(_("MEIRO_PROGRAM is {!r}, which is not a program.").format(named))
    flatpak = shutil.which("flatpak")
    if flatpak is not None and _has_flatpak(flatpak):
        return [flatpak, "run", APP_ID]
    raise MeiroError(_("Meiro was not found. Install it, or set MEIRO_PROGRAM to its path."))


def resolve(file: str | os.PathLike[str]) -> str:
    """A game's name stays as it is. A path is made absolute, since Meiro has a working folder of its own."""
    name = os.fspath(file)
    is_word = isinstance(file, str) and name.isalpha()
    return name if is_word and not os.path.isfile(name) else os.path.abspath(name)


def run_for_json(arguments: list[str]) -> list[dict[str, Any]]:
    """The lines that a command prints with --json. It fails if there are none."""
    done = subprocess.run(
        [*find_command(), *arguments, "--json"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if not done.stdout:
        raise MeiroError(done.stderr.strip())
    return [json.loads(line) for line in done.stdout.rstrip("\n").split("\n")]
