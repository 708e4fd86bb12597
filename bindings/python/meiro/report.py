"""Prints the scores as a table or as CSV."""

from __future__ import annotations

import csv
import sys
import unicodedata
from statistics import fmean
from typing import NamedTuple

from meiro.scoring import Outcome
from meiro.translation import _


class Row(NamedTuple):
    level: str
    player: str
    games: int
    cleared: int
    mean_score: float
    mean_food_left: float
    mean_ticks: float
    failed: int


def summarise(level: str, player: str, outcomes: list[Outcome]) -> Row:
    return Row(
        level,
        player,
        len(outcomes),
        sum(outcome.is_cleared for outcome in outcomes),
        round(fmean(outcome.score for outcome in outcomes), 1),
        round(fmean(outcome.food_left for outcome in outcomes), 1),
        round(fmean(outcome.ticks for outcome in outcomes), 1),
        sum(outcome.failure is not None for outcome in outcomes),
    )


def make_printable(text: str) -> str:
    """A name or a message must not steer the terminal."""
    return "".join(key if unicodedata.category(key)[0] != "C" else ascii(key)[1:-1] for key in text)


def _measure(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(key) in "WF" else 1 for key in text)


def print_table(rows: list[Row]) -> None:
    headings = [_("Level"), _("Player"), _("Games"), _("Cleared"), _("Score"), _("Food left"), _("Ticks")]
    lines = [[*headings, _("Failed")], *([make_printable(str(value)) for value in row] for row in rows)]
    widths = [max(map(_measure, column)) for column in zip(*lines)]
    for line in lines:
        gaps = [" " * (width - _measure(text)) for text, width in zip(line, widths)]
        cells = [text + gap if i < 2 else gap + text for i, (text, gap) in enumerate(zip(line, gaps))]
        print("  ".join(cells))


def _make_inert(name: str) -> str:
    """A spreadsheet would take such a file's name for a formula."""
    return make_printable("./" + name if name.lstrip()[:1] in ("=", "+", "-", "@") else name)


def print_csv(rows: list[Row]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(Row._fields)
    for row in rows:
        writer.writerow(row._replace(level=_make_inert(row.level), player=_make_inert(row.player)))
