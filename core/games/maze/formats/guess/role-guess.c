/* Once the walls are known, each other key is judged by where it lies. A key with nothing to show for any
 * role is floor, and is marked as unsure: a wrong player or ghost would make a level that plays but is not
 * its author's. */
#include "core/games/maze/formats/guess/conventions.h"

#define MAX_ACTORS 16
#define MAX_DOOR_CELLS 4
#define MAX_HOME_CELLS 60
#define MAX_DOORS_TRIED 12
#define NEAR_COLOUR 100
#define YELLOW 0xFFE000

/* Where a key's cells lie. */
typedef struct
{
  int n_reached; /* In the largest region, and outside any home. */
  int n_at_home;
  int n_on_border;
  int n_touching; /* Beside another of the key's. */
  int n_mirrored; /* Whose mirror image, or opposite, is another of the key's. */
  guint quarters; /* A bit for each quarter of the maze that has one. */
  int place;      /* One of them. */
} Spread;

typedef struct
{
  MazeGuess *guess;
  gboolean is_open[MEIRO_MAX_KEYS];
  Spread spreads[MEIRO_MAX_KEYS];
  int *regions;
  int largest;
  guint8 *is_home;
  int n_home_cells;
  int n_reached, n_blocks;
} Roles;

static void
decide (Roles *roles, int key, MazeCell cell, gboolean is_sure)
{
  roles->guess->cells[key] = cell;
  roles->guess->is_unsure[key] = !is_sure;
}

static gboolean
is_undecided (const Roles *roles, int key)
{
  return roles->guess->cells[key] == MEIRO_UNKNOWN;
}

static gboolean
has (const Roles *roles, MazeCell cell)
{
  return maze_guess_find (roles->guess, cell) >= 0;
}

/* Marks the small, wide and foodless room that the key's cells alone lead to, and returns whether there is
 * one. */
static gboolean
find_home_behind (Roles *roles, int door, int food)
{
  const MazeGuess *guess = roles->guess;
  g_autofree int *regions = g_new (int, maze_guess_area (guess));
  MeiroRect room = { 0 };
  int n_cells = 0;
  int n_food = 0;

  roles->is_open[door] = FALSE;

  int largest = maze_guess_find_regions (guess, roles->is_open, guess->corridor, regions);

  roles->is_open[door] = TRUE;
  for (int i = 0; i < maze_guess_area (guess); i++)
    {
      regions[i] = roles->regions[i] == roles->largest && regions[i] != largest && regions[i] != 0;
      if (regions[i])
        room = meiro_rect_union (
            room, (MeiroRect){ maze_guess_point (guess, i).x, maze_guess_point (guess, i).y, 1, 1 });
      n_cells += regions[i];
      n_food += regions[i] && guess->places[i] == food;
    }
  if (n_cells < 2 || n_cells > MAX_HOME_CELLS || 4 * n_cells < 3 * room.width * room.height
      || (n_food > 0 && guess->cells[food] == MAZE_DOT) || room.width < 2
      || !maze_guess_is_central (guess, (MeiroPoint){ room.x + room.width / 2, room.y + room.height / 2 }))
    return FALSE;
  for (int i = 0; i < maze_guess_area (guess); i++)
    roles->is_home[i] = regions[i];
  roles->n_home_cells = n_cells;
  return TRUE;
}

static gboolean
lies_between_walls (const Roles *roles, int key)
{
  const MazeGuess *guess = roles->guess;

  for (int i = 0; i < maze_guess_area (guess); i++)
    {
      int n_sides[2] = { 0 };

      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && guess->places[i] == key; way++)
        {
          int next = maze_guess_step (guess, i, way);

          n_sides[meiro_direction_is_vertical (way)] +=
              next >= 0 && (guess->places[next] == key || !roles->is_open[guess->places[next]]);
        }
      if (guess->places[i] == key && n_sides[0] < 2 && n_sides[1] < 2)
        return FALSE;
    }
  return TRUE;
}

/* A ghost may stand in the doorway, so the key that is customary for a door is tried first. */
static void
find_door (Roles *roles)
{
  MazeGuess *guess = roles->guess;
  int n_tried = 0;
  int commonest = -1;

  maze_guess_for_each_key (guess, key)
    commonest = commonest < 0 && roles->is_open[key] ? key : commonest;
  for (int is_customary = 1; is_customary >= 0; is_customary--)
    maze_guess_for_each_key (guess, key)
      {
        gboolean is_named = guess->cells[key] == MAZE_DOOR || guess->customs[key] == MAZE_DOOR;
        gboolean may_be =
            is_customary ? is_named
                         : is_undecided (roles, key) && guess->customs[key] != MAZE_PLAYER
                               && maze_guess_count (guess, key) <= MAX_DOOR_CELLS
                               && !maze_convention_is_ghost_colour (guess->grid, maze_guess_key (guess, key));

        if (may_be && roles->is_open[key] && n_tried++ < MAX_DOORS_TRIED && lies_between_walls (roles, key)
            && find_home_behind (roles, key, commonest))
          {
            decide (roles, key, MAZE_DOOR, is_named);
            return;
          }
      }
}

static gboolean
has_key_at (const MazeGuess *guess, MeiroPoint at, int key, int other_than)
{
  int place = at.y * guess->bounds.width + at.x;

  return place != other_than && guess->places[place] == key;
}

static void
measure_spreads (Roles *roles)
{
  const MazeGuess *guess = roles->guess;
  MeiroRect bounds = guess->bounds;

  for (int i = 0; i < maze_guess_area (guess); i++)
    {
      int key = guess->places[i];
      Spread *spread = &roles->spreads[key];
      MeiroPoint at = maze_guess_point (guess, i);
      MeiroPoint opposite = { bounds.width - 1 - at.x, bounds.height - 1 - at.y };
      gboolean is_reached = roles->regions[i] == roles->largest && !roles->is_home[i];
      /* A room that has no door counts as a home too. */
      gboolean is_shut_in = roles->regions[i] != roles->largest && maze_guess_is_central (guess, at);

      spread->n_reached += is_reached;
      spread->n_at_home += roles->is_home[i] || is_shut_in;
      spread->n_on_border += !meiro_rect_contains (meiro_rect_grow (bounds, -1), at);
      spread->n_touching +=
          (at.x > 0 && guess->places[i - 1] == key) || (at.y > 0 && guess->places[i - bounds.width] == key);
      spread->n_mirrored += has_key_at (guess, (MeiroPoint){ opposite.x, at.y }, key, i)
                            || has_key_at (guess, opposite, key, i);
      spread->quarters |= 1U << ((at.x > opposite.x) + 2 * (at.y > opposite.y));
      spread->place = i;
      roles->n_reached += is_reached;
      roles->n_blocks += is_reached && at.x > 0 && at.y > 0 && roles->regions[i - 1] == roles->largest
                         && roles->regions[i - bounds.width] == roles->largest
                         && roles->regions[i - bounds.width - 1] == roles->largest;
    }
}

static gboolean
is_at_home (const Roles *roles, int key)
{
  return roles->spreads[key].n_at_home == maze_guess_count (roles->guess, key);
}

/* A character keeps its customary meaning unless its place denies it, or a commoner one has taken it. */
static void
follow_customs (Roles *roles)
{
  MazeGuess *guess = roles->guess;

  for (int is_upper = 1; is_upper >= 0; is_upper--)
    maze_guess_for_each_key (guess, key)
      {
        int cell = guess->customs[key];
        gboolean may_repeat = cell == MAZE_GHOST || cell == MAZE_FLOOR || cell == MAZE_DOOR
                              || cell == MAZE_TUNNEL
                              || (cell == MAZE_PELLET && maze_guess_count (guess, key) > 1);
        gboolean is_misplaced =
            (is_at_home (roles, key) && cell != MAZE_GHOST && cell != MAZE_HOME && cell != MAZE_FLOOR
             && cell != MAZE_DOOR)
            || (cell == MAZE_PELLET && 2 * maze_guess_count (guess, key) > roles->n_reached)
            || (cell == MAZE_TUNNEL && roles->spreads[key].n_on_border == 0
                && maze_guess_count (guess, key) == 1)
            || (cell == MAZE_GHOST && roles->spreads[key].quarters == 15 && has (roles, MAZE_DOT)
                && !has (roles, MAZE_PELLET) && roles->spreads[key].n_mirrored == 4
                && roles->spreads[key].n_touching == 0 && roles->n_home_cells > 0);

        if (is_undecided (roles, key) && cell >= 0 && cell != MAZE_WALL && !is_misplaced
            && (may_repeat || !has (roles, cell))
            && (!is_upper || cell != MAZE_PLAYER || g_ascii_isupper (maze_guess_key (guess, key)->label[0])))
          decide (roles, key, cell, cell != MAZE_BONUS);
      }
}

static gboolean
lies_like_pellets (const Roles *roles, int key)
{
  const Spread *spread = &roles->spreads[key];
  int count = maze_guess_count (roles->guess, key);

  return count >= 2 && count <= MIN (MAX_ACTORS, roles->n_reached / 6) && spread->n_reached == count
         && spread->n_touching == 0 && spread->n_on_border < count
         && (count > 2 ? spread->n_mirrored == count || __builtin_popcount (spread->quarters) >= 3
                       : spread->n_mirrored == count
                             && 3
                                        * ABS (2 * maze_guess_point (roles->guess, spread->place).y + 1
                                               - roles->guess->bounds.height)
                                    > roles->guess->bounds.height);
}

static void
find_pellets (Roles *roles)
{
  const MazeGuess *guess = roles->guess;
  int n_others = 0;

  maze_guess_for_each_key (guess, key)
    n_others += is_undecided (roles, key) && maze_guess_count (guess, key) == 1;
  maze_guess_for_each_key (guess, key)
    {
      const MeiroKey *source = maze_guess_key (guess, key);
      gboolean is_in_corners = source->group_count == 4 && roles->spreads[key].n_mirrored == 4
                               && roles->spreads[key].quarters == 15;

      /* Red is a ghost, unless there are other keys enough for the actors. */
      if (is_undecided (roles, key) && lies_like_pellets (roles, key)
          && !maze_convention_is_empty (guess->grid, source)
          && (!maze_convention_is_ghost_colour (guess->grid, source) || (is_in_corners && n_others >= 2))
          && !has (roles, MAZE_PELLET))
        decide (roles, key, MAZE_PELLET, is_in_corners);
    }
}

/* Dots are all within reach. Floor is also found outside the maze, inside its blocks and in its home. */
static void
find_dots (Roles *roles)
{
  const MazeGuess *guess = roles->guess;
  int n_open_keys = 0;
  int best = -1;
  int scattered = -1;
  int best_score = roles->n_reached / 8;

  maze_guess_for_each_key (guess, key)
    {
      const Spread *spread = &roles->spreads[key];
      int count = maze_guess_count (guess, key);
      int score = spread->n_reached - 3 * (count - spread->n_reached);

      n_open_keys += spread->n_reached > 0;
      if (!is_undecided (roles, key) || count < 2
          || maze_convention_is_empty (guess->grid, maze_guess_key (guess, key)))
        continue;
      if (scattered < 0 && count > MAX_ACTORS && spread->n_reached == count && 3 * spread->n_touching < count)
        scattered = key;
      if (score > best_score)
        {
          best_score = score;
          best = key;
        }
    }

  int dots = maze_guess_find (guess, MAZE_DOT);
  gboolean is_field = 5 * roles->n_blocks > 2 * roles->n_reached;

  /* A map of nothing but obstacles on open ground is for finding paths, and has no food. */
  if (dots >= 0 && is_field && n_open_keys == 1 && guess->grid->kind == MEIRO_KEYS_CHARACTERS)
    decide (roles, dots, MAZE_FLOOR, FALSE);
  if (dots >= 0 || MAX (best, scattered) < 0)
    return;
  best = scattered >= 0 ? scattered : best;
  /* Nought is as often nothing as it is a dot, and pellets come only with dots. */
  if (has (roles, MAZE_PELLET)
      || !(g_str_equal (maze_guess_key (guess, best)->label, "0") || (is_field && n_open_keys == 1)))
    decide (roles, best, MAZE_DOT, has (roles, MAZE_PELLET));
}

static gboolean
is_beside (const Roles *roles, int place, MazeCell cell)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      int next = maze_guess_step (roles->guess, place, way);

      if (next >= 0 && roles->guess->cells[roles->guess->places[next]] == (int) cell)
        return TRUE;
    }
  return FALSE;
}

static void
find_ghosts (Roles *roles)
{
  const MazeGuess *guess = roles->guess;

  maze_guess_for_each_key (guess, key)
    {
      const MeiroKey *source = maze_guess_key (guess, key);
      int count = source->group_count;

      /* In a screenshot, the ghosts that are about have come from the home. */
      if (!is_undecided (roles, key) || maze_convention_is_empty (guess->grid, source)
          || (guess->grid->photo != NULL && has (roles, MAZE_HOME)))
        continue;
      if (is_at_home (roles, key))
        decide (roles, key,
                count > 4 && count == roles->n_home_cells ? MAZE_HOME
                : count <= 4                              ? MAZE_GHOST
                                                          : MAZE_FLOOR,
                FALSE);
      else if (count <= MAX_ACTORS && maze_convention_is_ghost_colour (guess->grid, source))
        decide (roles, key, MAZE_GHOST, TRUE);
      else if (count == 1 && is_beside (roles, roles->spreads[key].place, MAZE_DOOR))
        decide (roles, key, MAZE_GHOST, FALSE);
    }
}

/* A stub in the middle that opens upward is the door of a home that is drawn solid. */
static gboolean
may_be_start (const Roles *roles, int key)
{
  const MazeGuess *guess = roles->guess;
  int place = roles->spreads[key].place;
  int n_ways = 0;
  int above = maze_guess_step (guess, place, MEIRO_UP);

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    n_ways += maze_guess_step (guess, place, way) >= 0
              && roles->regions[maze_guess_step (guess, place, way)] == roles->largest;
  return roles->spreads[key].n_reached > 0
         && !(n_ways == 1 && above >= 0 && roles->regions[above] == roles->largest
              && maze_guess_is_central (guess, maze_guess_point (guess, place))
              && maze_guess_area (guess) > 100);
}

static gboolean
is_single (const Roles *roles, int key)
{
  const MeiroKey *source = maze_guess_key (roles->guess, key);
  const Spread *spread = &roles->spreads[key];
  /* A player may start between two cells, low down in the middle. */
  gboolean is_pair =
      source->group_count == 2 && spread->n_touching == 1 && spread->n_mirrored == 2
      && 3 * maze_guess_point (roles->guess, spread->place).y > 2 * roles->guess->bounds.height;

  return is_undecided (roles, key) && (source->group_count == 1 || is_pair)
         && !maze_convention_is_empty (roles->guess->grid, source)
         && (roles->guess->grid->kind != MEIRO_KEYS_LOOKS || source->look != MEIRO_SHOWS_MARK);
}

/* The player is the yellow one, unless that is a fourth ghost, or else the only single key that is left. In a
 * maze with no dots, that could as well be the goal. */
static void
find_player (Roles *roles, gboolean as_lines)
{
  const MazeGuess *guess = roles->guess;
  int least = NEAR_COLOUR;
  int yellow = -1;
  int other = -1;
  int n_single = 0;
  int n_ghost_keys = 0;

  maze_guess_for_each_key (guess, key)
    {
      int distance = maze_convention_has_colour (guess->grid, maze_guess_key (guess, key))
                         ? meiro_colour_distance (maze_guess_key (guess, key)->colour, YELLOW)
                         : G_MAXINT;

      n_ghost_keys += guess->cells[key] == MAZE_GHOST;
      if (!is_single (roles, key) || !(as_lines || may_be_start (roles, key)))
        continue;
      n_single++;
      other = distance < least ? MAX (other, yellow) : key;
      yellow = distance < least ? key : yellow;
      least = MIN (least, distance);
    }
  if (yellow >= 0 && !(n_ghost_keys == 3 && n_single == 2 && guess->grid->kind == MEIRO_KEYS_COLOURS))
    decide (roles, yellow, MAZE_PLAYER, TRUE);
  else if (n_single == 1 + (yellow >= 0) && has (roles, MAZE_DOT))
    decide (roles, other, MAZE_PLAYER, FALSE);
}

/* Beside a known player, a few other single keys are most likely one for each ghost. */
static void
find_lone_ghosts (Roles *roles)
{
  const MazeGuess *guess = roles->guess;
  int n_single = 0;
  int n_ghosts = has (roles, MAZE_HOME) ? 4 : 0;

  maze_guess_for_each_key (guess, key)
    {
      n_single += is_single (roles, key);
      n_ghosts += guess->cells[key] == MAZE_GHOST ? maze_guess_count (guess, key) : 0;
    }
  maze_guess_for_each_key (guess, key)
    if (is_single (roles, key) && n_ghosts + n_single >= 2 && n_ghosts + n_single <= 4)
      decide (roles, key, MAZE_GHOST, FALSE);
}

void
maze_guess_roles (MazeGuess *guess, gboolean as_lines)
{
  g_autofree Roles *roles = g_new0 (Roles, 1);
  g_autofree int *regions = g_new (int, maze_guess_area (guess));
  g_autofree guint8 *is_home = g_malloc0 (maze_guess_area (guess));

  roles->guess = guess;
  roles->regions = regions;
  roles->is_home = is_home;
  maze_guess_for_each_key (guess, key)
    roles->is_open[key] = guess->cells[key] != MAZE_WALL && guess->cells[key] != MAZE_VOID;
  roles->largest = maze_guess_find_regions (guess, roles->is_open, guess->corridor, regions);
  if (!as_lines)
    find_door (roles);
  measure_spreads (roles);
  follow_customs (roles);
  find_pellets (roles);
  find_dots (roles);
  if (!has (roles, MAZE_DOT) && has (roles, MAZE_PELLET)
      && guess->customs[maze_guess_find (guess, MAZE_PELLET)] != MAZE_PELLET
      && guess->is_unsure[maze_guess_find (guess, MAZE_PELLET)])
    guess->cells[maze_guess_find (guess, MAZE_PELLET)] = MAZE_FLOOR;
  find_ghosts (roles);
  if (!has (roles, MAZE_PLAYER))
    find_player (roles, as_lines);
  if (has (roles, MAZE_PLAYER))
    find_lone_ghosts (roles);
  maze_guess_for_each_key (guess, key)
    if (is_undecided (roles, key))
      decide (roles, key, MAZE_FLOOR,
              maze_convention_is_empty (guess->grid, maze_guess_key (guess, key))
                  || (has (roles, MAZE_DOT) && maze_guess_count (guess, key) > MAX_ACTORS));
    else if (guess->cells[key] == MAZE_GHOST && maze_guess_count (guess, key) > MAX_ACTORS)
      guess->cells[key] = MAZE_HOME;
}
