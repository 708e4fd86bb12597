"""A search's path is followed cell for cell."""

import random
import unittest
from collections import deque

from meiro import DIRECTIONS, Game
from support import SOURCE, InFolder, write

BOOKS = ("arcade", "court", "pincer")
BERKELEY = SOURCE.parent / "shared/data/samples/lay/standard"
OPEN = "#########\n#...#...#\n#.......#\n#..PP...#\n#.#...#.#\n#.......#\n#########\n"


def neighbours(grid, cell):
    for action, (dx, dy) in DIRECTIONS.items():
        x, y = (cell[0] + dx) % len(grid[0]), (cell[1] + dy) % len(grid)
        if grid[y][x] not in ("wall", "void", "door", "home"):
            yield action, (x, y)


def search(grid, start, goals):
    queue, ways = deque([start]), {start: []}
    while queue[0] not in goals:
        cell = queue.popleft()
        for action, neighbour in neighbours(grid, cell):
            if neighbour not in ways:
                ways[neighbour] = [*ways[cell], (action, neighbour)]
                queue.append(neighbour)
    return ways[queue[0]]


class Paths(InFolder):
    def follow_a_plan(self, game):
        """The whole plan is made from the first grid, before any step."""
        grid, food, plan = game.grid, set(game.food), [(None, game.player)]
        while food:
            plan += search(grid, plan[-1][1], food)
            food.remove(plan[-1][1])
        for action, cell in plan[1:]:
            self.assertIn(action, game.legal)
            game.step(action)
            self.assertEqual(game.player, cell)
        self.assertEqual(game.result, "cleared")

    @unittest.skipUnless(BERKELEY.is_dir(), "The Berkeley layouts are absent")
    def test_berkeley_mazes_without_ghosts(self):
        paths = [path for path in sorted(BERKELEY.iterdir()) if not set(path.read_text()) & set("G1234")]
        self.assertEqual(len(paths), 20)
        with Game() as game:
            for path in paths:
                for book in BOOKS:
                    with self.subTest(path.name, book=book):
                        game.reset(path, set={"book": book})
                        self.follow_a_plan(game)

    def test_our_mazes_with_tunnels_at_any_speed(self):
        with Game() as game:
            for index, speed in enumerate((5, 80, 100, 160), 1):
                for book in BOOKS:
                    with self.subTest(index=index, book=book):
                        rules = {"book": book, "ghosts": 0, "player-speed": speed}
                        game.reset("maze", index=index, set=rules)
                        self.follow_a_plan(game)

    def test_any_legal_step_leads_to_the_next_cell(self):
        choice = random.Random(1).choice
        with Game(write("open.maze", OPEN.replace("#.#...#.#", "#.#~*~#*#"))) as game:
            for seed in range(60):
                game.reset(set={"book": BOOKS[seed % 3], "player-speed": choice((20, 80, 160))})
                while game.result is None:
                    if choice(range(8)) == 0:
                        game.step(choice(game.legal), ticks=choice(range(1, 9)))
                        continue
                    action, (x, y) = choice(game.legal), game.player
                    game.step(action)
                    self.assertEqual(game.player, (x + DIRECTIONS[action][0], y + DIRECTIONS[action][1]))

    def test_a_step_out_of_a_tunnel_eats(self):
        with Game(write("tunnel.maze", "####.####\n#.......#\n,.##P##..\n#.......#\n####.####\n")) as game:
            choice = random.Random(2).choice
            for seed in range(60):
                game.reset(set={"book": BOOKS[seed % 3], "player-speed": choice((20, 80, 160))})
                while game.result is None:
                    game.step(choice(game.legal))
                    self.assertNotIn(game.player, game.food)

    def test_a_portal_takes_two_steps(self):
        with Game(write("portal.maze", "#######\n#1P#1.#\n#######\n[Level]\nformat=2\n")) as game:
            game.step("left")
            self.assertEqual((game.player, game.legal), ((1, 1), ["left", "right"]))
            game.step("left")
            self.assertEqual(game.player, (4, 1))
            self.assertEqual(game.step("right")["result"], "cleared")

    def test_a_blocked_player_stands_for_16_ticks(self):
        with Game(write("corner.maze", "#####\n#P..#\n#####\n")) as game:
            self.assertEqual([game.step(action)["tick"] for action in ("up", "none")], [16, 32])
