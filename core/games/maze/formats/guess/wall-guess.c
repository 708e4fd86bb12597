/* A reading says which keys are open. It is like a maze if its corridors are joined, thin and without stubs,
 * and keep off the border. Each common key in turn is taken to be the corridors, and other keys are opened or
 * closed one at a time while that makes the reading more like a maze. The best reading wins. */
#include "core/games/maze/formats/guess/guess.h"

#define MAX_STARTS 4
#define N_PASSES 5
#define MAX_WORK 20000000 /* Cells looked at, over all the readings. */
#define FREE_BORDER 0.08  /* Room for tunnels. */
#define BLOCK_COST 2.5    /* For a 2 × 2 square of corridor, where a cell of corridor gains 1. */
#define SURE_MARGIN 0.3

typedef struct
{
  gboolean is_open[MEIRO_MAX_KEYS];
  int corridor; /* The key that it started from. */
  double score;
} Reading;

typedef struct
{
  MazeGuess *guess;
  int *regions;
  int largest;
  gint64 work_left;
} Search;

static gboolean
is_reached (const Search *search, int place)
{
  return place >= 0 && search->regions[place] == search->largest;
}

/* The key's cells that the corridors do not reach, apart from those outside the maze. */
static int
count_cut_off (const Search *search, int key)
{
  const MazeGuess *guess = search->guess;
  int area = maze_guess_area (guess);
  int width = guess->bounds.width;
  g_autofree guint8 *is_left_out = g_malloc0 (area + 1);
  int count = 0;

  for (int x = 0; x < width; x++)
    is_left_out[search->regions[x]] = is_left_out[search->regions[area - 1 - x]] = TRUE;
  for (int i = 0; i < area; i += width)
    is_left_out[search->regions[i]] = is_left_out[search->regions[area - 1 - i]] = TRUE;
  is_left_out[search->largest] = TRUE;
  for (int i = 0; i < area; i++)
    count += guess->places[i] == key && !is_left_out[search->regions[i]];
  return count;
}

static double
rate (Search *search, const Reading *reading)
{
  const MazeGuess *guess = search->guess;
  int width = guess->bounds.width;
  int height = guess->bounds.height;
  int n_reached = 0;
  int n_of_corridor = 0;
  int n_on_border = 0;
  double shape = 0;

  search->largest = maze_guess_find_regions (guess, reading->is_open, reading->corridor, search->regions);
  search->work_left -= maze_guess_area (guess);
  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      {
        if (!is_reached (search, i))
          continue;

        gboolean is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        int custom = guess->customs[guess->places[i]];

        n_reached++;
        n_of_corridor += guess->places[i] == reading->corridor;
        n_on_border += is_border;
        shape += custom == MAZE_WALL ? -1 : custom != MEIRO_UNKNOWN ? 5 : 1;
        if (x > 0 && y > 0 && is_reached (search, i - 1) && is_reached (search, i - width)
            && is_reached (search, i - width - 1))
          shape -= BLOCK_COST;
        if (!is_border && maze_guess_count (guess, guess->places[i]) > 1
            && is_reached (search, i - 1) + is_reached (search, i + 1) + is_reached (search, i - width)
                       + is_reached (search, i + width)
                   < 2)
          shape -= 2;
      }

  double joined = (double) n_of_corridor / MAX (1, n_of_corridor + count_cut_off (search, reading->corridor));
  double spread = MIN (1, 5.0 * n_reached / maze_guess_area (guess));
  double border = MAX (0, n_on_border / (2.0 * (width + height - 2)) - FREE_BORDER);

  return 2 * joined * spread - border + shape / maze_guess_area (guess);
}

/* Tries each key, and keeps every change that helps, or else only the one that helps most. Returns whether
 * any did. */
static gboolean
try_keys (Search *search, Reading *reading, gboolean keeps_all)
{
  int best = -1;

  maze_guess_for_each_key (search->guess, key)
    {
      if (search->guess->cells[key] != MEIRO_UNKNOWN || key == reading->corridor || search->work_left < 0)
        continue;
      reading->is_open[key] ^= TRUE;

      double score = rate (search, reading);
      gboolean helps = score > reading->score + 1e-9;

      reading->is_open[key] ^= !(helps && keeps_all);
      reading->score = helps ? score : reading->score;
      best = helps ? key : best;
    }
  if (best >= 0 && !keeps_all)
    reading->is_open[best] ^= TRUE;
  return best >= 0;
}

/* While the corridors are in pieces, even opening a wall helps. So the first changes are the best ones only.
 */
static void
improve (Search *search, Reading *reading)
{
  reading->score = rate (search, reading);
  for (int pass = 0; pass < 2 * N_PASSES && try_keys (search, reading, pass >= N_PASSES);)
    pass++;
}

/* Opening a key that the corridors never reach changes nothing, so it is closed unless it is shut in a home.
 */
static void
close_unreached (Search *search, Reading *reading)
{
  const MazeGuess *guess = search->guess;
  gboolean is_near[MEIRO_MAX_KEYS] = { 0 };

  rate (search, reading);
  for (int i = 0; i < maze_guess_area (guess); i++)
    is_near[guess->places[i]] |= is_reached (search, i)
                                 || (maze_guess_is_central (guess, maze_guess_point (guess, i))
                                     && maze_guess_count (guess, guess->places[i]) == 1
                                     && (search->regions[i - 1] != 0 || search->regions[i + 1] != 0));
  maze_guess_for_each_key (guess, key)
    reading->is_open[key] &= is_near[key] || guess->cells[key] != MEIRO_UNKNOWN;
}

static gboolean
is_named_open (const MazeGuess *guess, int key)
{
  return guess->cells[key] >= 0 && guess->cells[key] != MAZE_WALL && guess->cells[key] != MAZE_VOID;
}

static gboolean
is_rare (const MazeGuess *guess, int key)
{
  return maze_guess_count (guess, key) <= MAX (4, maze_guess_area (guess) / 25);
}

/* Starting with the rare keys open suits a maze that has one key for its walls, and with them closed one
 * whose walls are drawn in many. */
static Reading
read_from (Search *search, int corridor, gboolean opens_rare)
{
  const MazeGuess *guess = search->guess;
  Reading reading = { .corridor = corridor };

  maze_guess_for_each_key (guess, key)
    reading.is_open[key] = key == corridor || is_named_open (guess, key)
                           || (guess->cells[key] == MEIRO_UNKNOWN && opens_rare && is_rare (guess, key));
  improve (search, &reading);
  close_unreached (search, &reading);
  return reading;
}

static gboolean
is_only_on_border (const MazeGuess *guess, int key)
{
  for (int i = 0; i < maze_guess_area (guess); i++)
    if (guess->places[i] == key
        && meiro_rect_contains (meiro_rect_grow (guess->bounds, -1), maze_guess_point (guess, i)))
      return FALSE;
  return TRUE;
}

/* Where one key makes nearly all the walls, the rest are things that stand in the open or are shut away. */
static void
assign (MazeGuess *guess, const Reading *reading, gboolean is_sure)
{
  int n_walls = 0;
  int n_keys = 0;
  int named = maze_guess_find (guess, MAZE_WALL);
  int commonest = named >= 0 && 8 * maze_guess_count (guess, named) > maze_guess_area (guess) ? named : -1;

  maze_guess_for_each_key (guess, key)
    if (!reading->is_open[key] && (guess->cells[key] == MEIRO_UNKNOWN || guess->cells[key] == MAZE_WALL))
      {
        n_walls += maze_guess_count (guess, key);
        n_keys++;
        commonest = commonest < 0 ? key : commonest;
      }

  gboolean has_one_key =
      commonest >= 0 && n_keys < 16
      && (maze_guess_count (guess, commonest) >= 0.75 * n_walls || guess->cells[commonest] == MAZE_WALL);

  maze_guess_for_each_key (guess, key)
    {
      gboolean is_fill =
          guess->grid->kind == MEIRO_KEYS_LOOKS && maze_guess_key (guess, key)->look == MEIRO_SHOWS_FILL;

      if (guess->cells[key] != MEIRO_UNKNOWN || reading->is_open[key])
        continue;
      if (has_one_key && key != commonest && guess->customs[key] != MAZE_WALL && !is_fill
          && (guess->customs[key] != MEIRO_UNKNOWN || !is_only_on_border (guess, key))
          && (is_rare (guess, key) || guess->cells[commonest] == MAZE_WALL
              || 4 * maze_guess_count (guess, key) < maze_guess_count (guess, commonest)))
        continue;
      guess->cells[key] = MAZE_WALL;
      guess->is_unsure[key] = !is_sure && guess->customs[key] != MAZE_WALL;
    }
}

void
maze_guess_walls (MazeGuess *guess)
{
  g_autofree int *regions = g_new (int, maze_guess_area (guess));
  Search search = { guess, regions };
  g_autofree Reading *readings = g_new0 (Reading, 2L * MAX_STARTS + 1);
  Reading *best = &readings[2L * MAX_STARTS];
  int n_readings = 0;
  gboolean is_sure = TRUE;

  best->score = -G_MAXDOUBLE;
  maze_guess_for_each_key (guess, key)
    if ((guess->cells[key] == MEIRO_UNKNOWN || is_named_open (guess, key)) && n_readings < 2 * MAX_STARTS
        && (n_readings == 0 || 20 * maze_guess_count (guess, key) >= maze_guess_area (guess)))
      for (int opens_rare = 1; opens_rare >= 0; opens_rare--, n_readings++)
        {
          search.work_left = MAX_WORK / (2 * MAX_STARTS);
          readings[n_readings] = read_from (&search, key, opens_rare);
          best = readings[n_readings].score > best->score + 1e-9 ? &readings[n_readings] : best;
        }
  for (int i = 0; i < n_readings; i++)
    is_sure &= best->is_open[readings[i].corridor] || readings[i].score < best->score - SURE_MARGIN;
  assign (guess, best, is_sure);
  guess->corridor =
      maze_guess_find (guess, MAZE_DOT) >= 0 ? maze_guess_find (guess, MAZE_DOT) : best->corridor;
}
