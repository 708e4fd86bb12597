"""`python -m meiro score`."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from meiro.agent import AgentError
from meiro.program import MeiroError, find_command
from meiro.report import Row, make_printable, print_csv, print_table, summarise
from meiro.scoring import BOTS, Conditions, Level, list_levels, play_agent, play_bot
from meiro.translation import _

TROUBLE = 2
INTERRUPTED = 130
LARGEST_NUMBER = 10**6


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m meiro")
    purpose = _("Play a function move(game) on each level, beside Meiro's four bots.")
    score = parser.add_subparsers(dest="command", required=True).add_parser(
        "score", help=purpose, description=purpose
    )
    add = score.add_argument
    add("agent", metavar="AGENT.py")
    add("levels", metavar="LEVEL", nargs="+", help=_("A file, a pack, a folder or a game's name"))
    add("--games", type=int, default=10, metavar="N", help=_("Games on each level (default 10)"))
    add("--seed", type=int, default=1, metavar="N", help=_("The first game's seed (default 1)"))
    add("--ticks", type=int, default=36000, metavar="N", help=_("When a game is stopped (default 36000)"))
    add("--timeout", type=float, default=5, metavar="SECONDS", help=_("The time for a move (default 5)"))
    add("--set", action="append", default=[], metavar="KEY=VALUE", help=_("Override a rule. Repeatable"))
    add("--legend", metavar="KEY=CELL,...", help=_("The legend of another program's maze"))
    add("--replays", default="replays", metavar="FOLDER", help=_("Where replays go (default: replays)"))
    add("--csv", action="store_true", help=_("Print CSV instead of a table"))
    options = parser.parse_args(arguments)
    for name in ("games", "ticks", "timeout"):
        if not 0 < getattr(options, name) <= LARGEST_NUMBER:
            score.error(_("--{} must be above 0, and at most {}.").format(name, LARGEST_NUMBER))
    if not 0 <= options.seed < 2**62:
        score.error(_("--seed must be from 0 to {}.").format(2**62 - 1))
    if not all("=" in rule for rule in options.set):
        score.error(_("--set takes KEY=VALUE, such as lives=1."))
    return options


def _warn(*parts: object) -> None:
    for line in ": ".join(map(str, parts)).split("\n"):
        print(make_printable(line), file=sys.stderr)


def _score_level(agent: str, level: Level, conditions: Conditions, prefix: Path) -> list[Row]:
    outcomes = []
    for seed in conditions.seeds:
        outcomes.append(play_agent(agent, level, seed, conditions, Path(f"{prefix}-seed-{seed}.replay")))
        if outcomes[-1].failure is not None:
            _warn(level.name, _("seed {}").format(seed), outcomes[-1].failure)
    rows = [summarise(level.name, agent, outcomes)]
    # The bots come after the agent, so that they take none of its time.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for bot in BOTS:
            games = pool.map(lambda seed: play_bot(bot, level, seed, conditions), conditions.seeds)
            rows.append(summarise(level.name, bot, list(games)))
    return rows


def _score(options: argparse.Namespace, rows: list[Row]) -> int:
    """A level that cannot be played is reported, and the rest go on."""
    seeds = range(options.seed, options.seed + options.games)
    rules = dict(rule.split("=", 1) for rule in options.set)
    conditions = Conditions(seeds, rules, options.legend, options.ticks, options.timeout)
    find_command()
    Path(options.agent).open("rb").close()
    levels = [level for operand in options.levels for level in list_levels(operand, conditions)]
    folder = Path(options.replays, Path(options.agent).stem)
    stems = [level.stem for level in levels]
    status = 0
    for number, level in enumerate(levels, 1):
        stem = level.stem if stems.count(level.stem) == 1 else f"{level.stem}.{number}"
        try:
            if level.error is not None:
                raise MeiroError(level.error)
            folder.mkdir(parents=True, exist_ok=True)
            rows += _score_level(options.agent, level, conditions, folder / stem)
        except MeiroError as error:
            _warn(error)
            status = TROUBLE
    if rows:
        _warn(_("The replays are in {}").format(folder))
    return status


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    rows: list[Row] = []
    # An agent has a session of its own, and would outlive a sudden end.
    for number in (signal.SIGHUP, signal.SIGTERM):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        return _score(options, rows)
    except AgentError as error:
        _warn(_("{} could not be loaded").format(options.agent), error)
    except MeiroError as error:
        _warn(error)
    except OSError as error:
        _warn(*filter(None, (error.filename, error.strerror)))
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        if rows:
            (print_csv if options.csv else print_table)(rows)
    return TROUBLE
