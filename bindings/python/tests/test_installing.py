"""The package, installed with pip into a fresh environment."""

import glob
import os
import shutil
import subprocess
import sys
import venv

from support import PACKAGE, InFolder

TRIAL = """
import importlib.util, meiro, os
assert importlib.util.find_spec("gymnasium") is None
assert os.path.exists(os.path.join(meiro.__path__[0], "py.typed"))
print(meiro.__file__, meiro.Game("maze").step("left")["reward"])
"""


class Installing(InFolder):
    def test_it_needs_only_the_standard_library(self):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

        def run(*words):
            return subprocess.run(words, env=environment, capture_output=True, text=True, check=True).stdout

        # From a copy, since a build leaves files behind. Nothing is fetched.
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
        run(*pip, "wheel", "--no-index", "--no-build-isolation", "./" + shutil.copytree(PACKAGE, "source"))
        venv.create("fresh", symlinks=True)
        run(*pip, "--python", "fresh/bin/python", "install", "--no-index", *glob.glob("*.whl"))
        path, reward = run("fresh/bin/python", "-c", TRIAL).split()
        self.assertTrue(path.startswith(os.path.abspath("fresh")))
        self.assertEqual(reward, "10")
        self.assertIn("--timeout", run("fresh/bin/python", "-m", "meiro", "score", "--help"))
