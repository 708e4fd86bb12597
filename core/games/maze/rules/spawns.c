#include "core/games/maze/rules/spawns.h"

typedef struct
{
  const MazeHome *homes[MAZE_MAX_GHOSTS]; /* Those that have a door. */
  int n_homes;
  int n_at_home; /* Not yet taken. */
  const GArray *cells;
  int n_cells;
  guint taken_cells;
} Places;

static int
find_cell (const GArray *cells, guint n_cells, MeiroPoint cell)
{
  for (guint i = 0; i < n_cells; i++)
    if (meiro_point_equal (meiro_points_get (cells, i), cell))
      return (int) i;
  return -1;
}

static void
take_cell (Places *places, MazeSpawn *spawn, int cell)
{
  places->taken_cells |= 1U << cell;
  spawn->doorstep = spawn->seat = maze_centre_of (meiro_points_get (places->cells, cell));
}

static gboolean
take_start (Places *places, MazeSpawn *spawn, const GArray *homes, MeiroPoint start)
{
  int cell = find_cell (places->cells, places->n_cells, start);

  if (cell >= 0 && !(places->taken_cells & 1U << cell))
    {
      take_cell (places, spawn, cell);
      return TRUE;
    }
  for (guint i = 0; i < homes->len && places->n_at_home > 0; i++)
    {
      const MazeHome *home = &g_array_index (homes, MazeHome, i);

      if (home->has_door && find_cell (home->cells, home->cells->len, start) >= 0)
        {
          spawn->home = home;
          places->n_at_home--;
          return TRUE;
        }
    }
  return FALSE;
}

static void
take_seat (MazeSpawn *spawn, const MeiroLevel *level, const MazeRole *role)
{
  static const MazeSeat seats[] = { MAZE_SEAT_MIDDLE, MAZE_SEAT_MIDDLE, MAZE_SEAT_BEFORE, MAZE_SEAT_AFTER };
  const MazeHome *home = spawn->home;

  spawn->doorstep = home->doorstep;
  spawn->sits = spawn->has_start || maze_spawn_waits (spawn);
  spawn->seat = home->seats[seats[spawn->rank % G_N_ELEMENTS (seats)]];
  spawn->bob = home->bob;
  if (spawn->has_start)
    maze_home_find_seat (home, level, role->start, &spawn->seat, &spawn->bob);
}

int
maze_spawns_assign (MazeSpawn spawns[MAZE_MAX_GHOSTS], const MeiroLevel *level, const MazeRole *cast,
                    const GArray *homes, int n_at_home, const GArray *ghost_cells)
{
  Places places = { .cells = ghost_cells };

  for (guint i = 0; i < homes->len && places.n_homes < MAZE_MAX_GHOSTS; i++)
    if (g_array_index (homes, MazeHome, i).has_door)
      places.homes[places.n_homes++] = &g_array_index (homes, MazeHome, i);
  places.n_at_home = places.n_homes > 0 ? n_at_home : 0;
  places.n_cells = MIN ((int) ghost_cells->len, MAZE_MAX_GHOSTS - places.n_at_home);

  int n_ghosts = places.n_at_home + places.n_cells;

  for (int ghost = 0; ghost < n_ghosts; ghost++)
    {
      spawns[ghost] = (MazeSpawn){ 0 };
      spawns[ghost].has_start =
          cast[ghost].has_start && take_start (&places, &spawns[ghost], homes, cast[ghost].start);
    }
  for (int ghost = 0, rank = 0; ghost < n_ghosts; ghost++)
    {
      MazeSpawn *spawn = &spawns[ghost];

      if (!spawn->has_start && places.n_homes > 0 && places.n_at_home-- > 0)
        spawn->home = places.homes[rank % places.n_homes];
      else if (!spawn->has_start)
        take_cell (&places, spawn, __builtin_ctz (~places.taken_cells));
      if (spawn->home == NULL)
        continue;
      spawn->rank = rank++;
      take_seat (spawn, level, &cast[ghost]);
    }
  return n_ghosts;
}
