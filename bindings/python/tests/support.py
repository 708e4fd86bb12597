"""What the package's tests share."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
SOURCE = PACKAGE.parents[1]
HUNT = "###########\n#G.......G#\n#.###.###.#\n#o...G....#\n#.###.###.#\n#....P....#\n###########\n"


class InFolder(unittest.TestCase):
    """Each test runs in an empty folder."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def run_meiro(*arguments):
    command = [os.environ["MEIRO_PROGRAM"], *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def replay(path):
    return json.loads(run_meiro("run", str(path), "--json").stdout)


def run_python(*arguments, **environment):
    environment = {**os.environ, "PYTHONPATH": str(PACKAGE), **environment}
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=environment)


def list_examples(language):
    page = (SOURCE / "docs/agents.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
