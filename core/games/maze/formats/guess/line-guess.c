/* In a line map the background is wall and the lines are floor. A third colour that forms lines is the home,
 * and one that touches the home is a door. */
#include "core/games/maze/formats/guess/guess.h"

static void
assign_commonest (MazeGuess *guess, MazeCell cell, int least_count)
{
  int key = maze_guess_find (guess, MEIRO_UNKNOWN);

  if (key >= 0 && maze_guess_count (guess, key) >= least_count)
    guess->cells[key] = cell;
}

/* Gives the cell to each undecided key that, for each of its cells, has more than `least` neighbours that are
 * its own or that stand for `neighbour`. */
static void
assign_by_neighbours (MazeGuess *guess, MazeCell cell, int neighbour, double least)
{
  int n_sides[MEIRO_MAX_KEYS] = { 0 };

  for (int i = 0; i < maze_guess_area (guess); i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && guess->cells[guess->places[i]] == MEIRO_UNKNOWN;
         way++)
      {
        int next = maze_guess_step (guess, i, way);

        n_sides[guess->places[i]] +=
            next >= 0
            && (neighbour == MEIRO_UNKNOWN ? guess->places[next] == guess->places[i]
                                           : guess->cells[guess->places[next]] == neighbour);
      }
  maze_guess_for_each_key (guess, key)
    if (n_sides[key] > least * maze_guess_count (guess, key))
      guess->cells[key] = cell;
}

void
maze_guess_lines (MazeGuess *guess)
{
  assign_commonest (guess, MAZE_WALL, 1);
  assign_commonest (guess, MAZE_FLOOR, 1);
  guess->corridor = maze_guess_find (guess, MAZE_FLOOR);
  assign_by_neighbours (guess, MAZE_HOME, MEIRO_UNKNOWN, 1);
  assign_by_neighbours (guess, MAZE_DOOR, MAZE_HOME, 0.9);
  assign_commonest (guess, MAZE_DOT, 2);
  if (maze_guess_find (guess, MAZE_HOME) >= 0)
    assign_commonest (guess, MAZE_PELLET, 2);
}
