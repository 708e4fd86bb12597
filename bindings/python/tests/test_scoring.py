"""`python -m meiro score`, and the manual's examples."""

import csv
import io
import os
import shlex
import subprocess
import sys
from pathlib import Path

from support import HUNT, InFolder, list_examples, replay, run_meiro, run_python, write

ROOM = "######\n#P...#\n######\n"
MOODY = """
import os
from support_of_agent import choose

moods = iter(range(100))


def move(game):
    print("thinking")
    game.step("left")
    mood = int(open("count").read())
    if next(moods) == 1:
        open("count", "w").write(str(mood + 1))
        if mood == 0:
            raise ValueError("no \\x1b[2J way")
        while mood == 1:
            pass
        if mood == 2:
            os._exit(1)
        if mood == 3:
            return None
    return choose()
"""
LEARNER = """
import atexit, pickle, time
import helper


class Table:
    pass


def move(game):
    pickle.load(open("table", "rb"))
    return helper.choose()


atexit.register(lambda: time.sleep(0.1) or print("saved", file=open("log", "a"), flush=True))
if __name__ == "__main__":
    pickle.dump(Table(), open("table", "wb"))
"""


def score(*arguments, **environment):
    done = run_python("-m", "meiro", "score", *arguments, **environment)
    return done, list(csv.DictReader(io.StringIO(done.stdout)))


class Scoring(InFolder):
    def test_the_manual_leads_from_a_layout_to_a_gif(self):
        for example in list_examples("python")[:2]:
            write(example.split("\n")[0][2:], example)
        run_meiro("convert", write("hunt.maze", HUNT), "lesson.png")
        scoring, rendering = map(shlex.split, list_examples("sh")[1].splitlines())
        done, careful = score(*scoring[4:], "--games=1", "--csv")
        self.assertEqual(done.returncode, 0, done.stderr)
        players = [row["player"] for row in careful]
        self.assertEqual(players, ["careful.py", "novice", "casual", "good", "expert"])
        self.assertEqual(float(careful[0]["mean_score"]), replay(rendering[2])["score"])
        self.assertEqual((careful[0]["cleared"], careful[0]["failed"]), ("1", "0"))
        run_meiro(*rendering[1:], "--to=60")
        self.assertEqual(Path("lesson.gif").read_bytes()[:3], b"GIF")

        _, nearest = score("nearest.py", "maze", "--games=1", "--set=ghosts=0", "--csv")
        self.assertEqual(nearest[0]["cleared"], "1")
        self.assertEqual(run_python("-c", list_examples("python")[2]).stderr, "")
        self.assertGreater(replay("short.replay")["score"], 0)

    def test_an_agent_that_fails_loses_only_that_game(self):
        write("support_of_agent.py", "def choose():\n    return 'right'\n")
        write("count", "0")
        agent, level = write("moody.py", MOODY), write("=a.maze", ROOM)
        done, rows = score(agent, level, "--games=5", "--timeout=2", "--csv")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual([rows[0][name] for name in ("level", "cleared", "failed")], ["./=a.maze", "1", "4"])
        for reason in ("moody.py:15: ValueError: no \\x1b[2J way", "more than 2 s", "ended", "returned None"):
            self.assertIn(reason, done.stderr)
        self.assertEqual(replay("replays/moody/_a-seed-2.replay")["score"], 10)

    def test_each_level_of_a_pack_and_a_folder_is_scored(self):
        Path("folder").mkdir()
        write("folder/room.maze", ROOM)
        run_meiro("pack", "two.meiro", "folder", write("room.maze", ROOM))
        agent = write("right.py", "def move(game):\n    return 'right'\n")
        done, _ = score(agent, "two.meiro", "absent.lay", "folder", "room.maze", "--games=1", LANGUAGE="ja")
        self.assertEqual(done.returncode, 2)
        self.assertIn("absent.lay", done.stderr)
        self.assertEqual(
            [line.split("  ")[0] for line in done.stdout.splitlines()[:1] + done.stdout.splitlines()[1::5]],
            ["ステージ", "two.meiro #1", "two.meiro #2", "folder/room.maze", "room.maze"],
        )
        self.assertEqual(len(list(Path("replays/right").iterdir())), 4)

    def test_the_agent_is_stopped_when_the_bots_are(self):
        agent = write("right.py", "def move(game):\n    return 'right'\n")
        _, rows = score(agent, write("room.maze", ROOM), "--games=1", "--ticks=18", "--csv")
        self.assertEqual({(row["cleared"], float(row["mean_ticks"])) for row in rows}, {("0", 18)})

    def test_an_agent_keeps_its_files_and_is_told_its_line(self):
        write("helper.py", "def choose():\n    return [][0]\n")
        write("learner.py", LEARNER)
        run_python("learner.py")
        done, _ = score("learner.py", write("room.maze", ROOM), "--games=2")
        self.assertEqual(done.stderr.count("helper.py:2: IndexError"), 2)
        self.assertEqual(Path("log").read_text(), "saved\n" * 3)

    def test_a_hung_agent_ends_with_the_command(self):
        write("hung.py", "import os\ndef move(game):\n    print(os.getpid())\n    while True: pass\n")
        words = [sys.executable, "-m", "meiro", "score", "hung.py", "maze", "--timeout=600"]
        with subprocess.Popen(words, stderr=subprocess.PIPE) as command:
            agent = int(command.stderr.readline())
            command.terminate()
        self.assertRaises(ProcessLookupError, os.kill, agent, 0)

    def test_an_agent_that_cannot_be_loaded_is_refused_at_once(self):
        for text, reason in (("def move(:", "SyntaxError"), ("x = 1", "no function move")):
            done, rows = score(write("bad.py", text), "maze", "--csv")
            self.assertEqual((done.returncode, rows), (2, []))
            self.assertIn(reason, done.stderr)
