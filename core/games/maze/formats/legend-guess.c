/* Keys with a conventional name or character are assigned first. Next come the walls: the one key that lines
 * the border and leaves thin, connected corridors. If walls use many keys, they are every key that does not
 * continue a corridor. The remaining keys are told apart by how often they occur. */
#include "core/games/maze/formats/legend-guess.h"

#include "core/games/maze/formats/conventions.h"
#include "core/games/maze/formats/line-map.h"

#define MAX_PLAIN_KEYS 10
#define MAX_ACTORS 16
#define LINE_MAP_LEAST_SIDE 48
#define NEAR_COLOUR 100
#define YELLOW 0xFFE000

typedef struct
{
  const MeiroSourceGrid *grid;
  const guint16 *places;             /* The layer that the guess is based on. */
  const char *cells[MEIRO_MAX_KEYS]; /* For each representative, or NULL while undecided. */
} Guess;

/* How one key's cells border those of a set of other keys. */
typedef struct
{
  int contacts; /* The sides that they share. */
  int blocks;   /* The 2 × 2 squares that they fill together. */
} Adjacency;

static int
key_at (const Guess *guess, int x, int y)
{
  return meiro_source_grid_key (guess->grid, guess->places[(gsize) y * guess->grid->width + x])
      ->representative;
}

static gboolean
is (const Guess *guess, int key, const char *cell)
{
  return g_strcmp0 (guess->cells[key], cell) == 0;
}

/* The commonest key that stands for the cell, or NULL. */
static const MeiroKey *
find (const Guess *guess, const char *cell)
{
  for (guint i = 0; i < guess->grid->representatives->len; i++)
    if (is (guess, meiro_source_grid_representative (guess->grid, i)->representative, cell))
      return meiro_source_grid_representative (guess->grid, i);
  return NULL;
}

static void
assign_commonest (Guess *guess, const char *cell)
{
  const MeiroKey *key = find (guess, NULL);

  if (key != NULL)
    guess->cells[key->representative] = cell;
}

/* The layer with the most different keys draws the maze. Unnamed keys of the others are decoration. */
static void
choose_layer (Guess *guess)
{
  const MeiroSourceGrid *grid = guess->grid;
  gboolean in_chosen[MEIRO_MAX_KEYS] = { 0 };
  int most = -1;

  for (guint i = 0; i < grid->layers->len; i++)
    {
      const guint16 *layer = grid->layers->pdata[i];
      gboolean seen[MEIRO_MAX_KEYS] = { 0 };
      int variety = 0;

      for (gsize place = 0; place < meiro_source_grid_area (grid); place++)
        {
          int key = meiro_source_grid_key (grid, layer[place])->representative;

          variety += !seen[key];
          seen[key] = TRUE;
        }
      if (variety > most)
        {
          most = variety;
          guess->places = layer;
          memcpy (in_chosen, seen, sizeof seen);
        }
    }
  for (guint key = 0; grid->layers->len > 1 && key < grid->keys->len; key++)
    if (guess->cells[key] == NULL && (!in_chosen[key] || find (guess, "wall") != NULL))
      guess->cells[key] = MEIRO_SKIP_NAME;
}

/* The fraction of the maze's border that a key covers. The border follows any void round the maze. */
static double
border_share (const Guess *guess, int key)
{
  MeiroRect bounds = { 0, 0, guess->grid->width, guess->grid->height };
  int n_border = 0;
  int n_own = 0;

  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && !is (guess, key_at (guess, x, y), "void");
           way++)
        {
          MeiroPoint next = meiro_point_move ((MeiroPoint){ x, y }, way, 1);

          if (!meiro_rect_contains (bounds, next) || is (guess, key_at (guess, next.x, next.y), "void"))
            {
              n_border++;
              n_own += key_at (guess, x, y) == key;
            }
        }
  return (double) n_own / MAX (n_border, 1);
}

/* From 0 to 2: how thin and well connected the key's cells are, or else all the other cells. */
static double
likeness_to_corridors (const Guess *guess, int key, gboolean of_the_others)
{
  g_autoptr (MeiroLevel) open = meiro_level_new (guess->grid->type, guess->grid->width, guess->grid->height);
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (open));
  guint largest = 0;
  int n_blocks = 0;

  for (gsize i = 0; i < meiro_level_area (open); i++)
    {
      int here = meiro_source_grid_key (guess->grid, guess->places[i])->representative;

      open->cells[i] = (here == key) != of_the_others && !is (guess, here, "void");
    }
  for (gsize i = 0; i < meiro_level_area (open); i++)
    {
      MeiroPoint at = meiro_level_point (open, i);
      g_autoptr (GArray) joined = open->cells[i] && !seen[i] ? meiro_level_flood (open, at, seen) : NULL;

      largest = MAX (largest, joined != NULL ? joined->len : 0);
      n_blocks += meiro_level_has (open, (MeiroPoint){ at.x + 1, at.y + 1 }, TRUE) && open->cells[i]
                  && open->cells[i + 1] && open->cells[i + open->width];
    }
  return 1 + ((double) largest - n_blocks) / MAX (meiro_level_count (open, TRUE), 1);
}

/* The undecided key that is most like the walls, or else most like the corridors. -1 when there is none. */
static int
best_key (const Guess *guess, gboolean as_walls)
{
  double best_score = -G_MAXDOUBLE;
  int best = -1;

  for (guint i = 0; i < MIN (guess->grid->representatives->len, MAX_PLAIN_KEYS); i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (guess->grid, i);

      if (guess->cells[key->representative] != NULL
          || (gsize) key->group_count * 20 < meiro_source_grid_area (guess->grid))
        continue;

      double border = border_share (guess, key->representative);
      double score =
          likeness_to_corridors (guess, key->representative, as_walls) + (as_walls ? border : -border);

      if (score > best_score)
        {
          best_score = score;
          best = key->representative;
        }
    }
  return best;
}

/* Measures how each key outside `others` borders those in it. */
static void
measure_adjacency (const Guess *guess, const gboolean *others, Adjacency *adjacency)
{
  for (int y = 1; y < guess->grid->height; y++)
    for (int x = 1; x < guess->grid->width; x++)
      {
        int square[] = { key_at (guess, x, y), key_at (guess, x - 1, y), key_at (guess, x, y - 1),
                         key_at (guess, x - 1, y - 1) };
        int outsider = -1;
        int n_others = 0;
        int n_alike = 0;

        for (int i = 1; i <= 2; i++)
          if (others[square[0]] != others[square[i]])
            adjacency[square[others[square[0]] ? i : 0]].contacts++;
        for (int i = 0; i < 4; i++)
          if (others[square[i]])
            n_others++;
          else if (outsider < 0 || outsider == square[i])
            {
              outsider = square[i];
              n_alike++;
            }
        if (n_others > 0 && n_alike > 0 && n_others + n_alike == 4)
          adjacency[outsider].blocks++;
      }
}

/* For each key, counts its cells that have corridor on two opposite sides. */
static void
count_links (const Guess *guess, const gboolean *open, int *links)
{
  for (int y = 1; y < guess->grid->height - 1; y++)
    for (int x = 1; x < guess->grid->width - 1; x++)
      links[key_at (guess, x, y)] += (open[key_at (guess, x - 1, y)] && open[key_at (guess, x + 1, y)])
                                     || (open[key_at (guess, x, y - 1)] && open[key_at (guess, x, y + 1)]);
}

/* The undecided key that best continues the corridors: it meets them end on, and preferably links two. A rare
 * key must link two, since a wall's corner can look like a corridor's end. -1 when there is none. */
static int
find_continuation (const Guess *guess, const gboolean *open)
{
  Adjacency adjacency[MEIRO_MAX_KEYS] = { 0 };
  int links[MEIRO_MAX_KEYS] = { 0 };
  int best_score = 0;
  int best = -1;

  measure_adjacency (guess, open, adjacency);
  count_links (guess, open, links);
  for (int key = 0; key < (int) guess->grid->keys->len; key++)
    {
      int score = links[key] * MAX_ACTORS + adjacency[key].contacts;

      if (guess->cells[key] == NULL && adjacency[key].blocks * 4 < adjacency[key].contacts
          && score > best_score
          && (links[key] > 0 || meiro_source_grid_key (guess->grid, key)->group_count > MAX_PLAIN_KEYS))
        {
          best_score = score;
          best = key;
        }
    }
  return best;
}

/* Any key that only runs beside the corridors, or does not touch them, is wall. */
static void
grow_corridors (Guess *guess)
{
  gboolean open[MEIRO_MAX_KEYS] = { 0 };
  int next = find (guess, "dot") == NULL ? best_key (guess, FALSE) : -1;

  if (next >= 0)
    guess->cells[next] = "dot";
  for (int key = 0; key < (int) guess->grid->keys->len; key++)
    open[key] = is (guess, key, "dot") || is (guess, key, "pellet") || is (guess, key, "floor")
                || is (guess, key, "player");
  for (int round = 0; round < MAX_ACTORS && (next = find_continuation (guess, open)) >= 0; round++)
    {
      open[next] = TRUE;
      if (meiro_source_grid_key (guess->grid, next)->group_count > 4)
        guess->cells[next] = "floor";
    }
  for (guint key = 0; key < guess->grid->keys->len; key++)
    if (guess->cells[key] == NULL && !open[key])
      guess->cells[key] = "wall";
}

static void
find_walls (Guess *guess)
{
  int wall = best_key (guess, TRUE);

  if (wall >= 0
      && (guess->grid->kind == MEIRO_KEYS_COLOURS
          || (guess->grid->representatives->len <= MAX_PLAIN_KEYS && border_share (guess, wall) > 0.5)))
    guess->cells[wall] = "wall";
  else
    grow_corridors (guess);
}

/* The player occurs once. It is yellow, unless there are enough others for that to be a fourth ghost. */
static void
find_player (Guess *guess)
{
  const MeiroKey *best = NULL;
  const MeiroKey *yellow = NULL;
  int n_single = 0;

  for (guint i = 0; i < guess->grid->representatives->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (guess->grid, i);

      if (guess->cells[key->representative] != NULL || key->group_count != 1)
        continue;
      n_single++;
      if (meiro_colour_distance (key->colour, YELLOW) < NEAR_COLOUR / 2)
        yellow = key;
      if (best == NULL
          || maze_convention_distance_to_ghosts (key->colour)
                 > maze_convention_distance_to_ghosts (best->colour))
        best = key;
    }
  if (yellow != NULL && (n_single <= 4 || maze_convention_distance_to_ghosts (best->colour) < NEAR_COLOUR))
    best = yellow;
  if (best != NULL)
    guess->cells[best->representative] = "player";
}

static void
assign_by_counts (Guess *guess)
{
  const MeiroKey *key = find (guess, NULL);

  if (find (guess, "dot") == NULL && key != NULL && key->group_count > 1)
    assign_commonest (guess, "dot");
  if (find (guess, "player") == NULL)
    find_player (guess);
  while ((key = find (guess, NULL)) != NULL)
    {
      gboolean is_like_ghost = guess->grid->kind == MEIRO_KEYS_COLOURS
                                   ? maze_convention_distance_to_ghosts (key->colour) < NEAR_COLOUR
                                   : find (guess, "ghost") == NULL && key->group_count != 4;

      assign_commonest (guess, key->group_count > MAX_ACTORS            ? "floor"
                               : is_like_ghost || key->group_count == 1 ? "ghost"
                               : find (guess, "pellet") == NULL         ? "pellet"
                               : find (guess, "ghost") == NULL          ? "ghost"
                                                                        : "floor");
    }
  key = find (guess, "ghost");
  if (key != NULL && key->group_count > MAX_ACTORS)
    guess->cells[key->representative] = "home";
}

/* After wall and floor, a colour that forms lines is the home, and one that touches the home is a door. */
static void
find_lines (Guess *guess)
{
  int n_runs_on[MEIRO_MAX_KEYS] = { 0 };
  gboolean is_home[MEIRO_MAX_KEYS] = { 0 };
  Adjacency adjacency[MEIRO_MAX_KEYS] = { 0 };

  assign_commonest (guess, "wall");
  assign_commonest (guess, "floor");
  for (int y = 1; y < guess->grid->height; y++)
    for (int x = 1; x < guess->grid->width; x++)
      n_runs_on[key_at (guess, x, y)] += key_at (guess, x, y) == key_at (guess, x - 1, y)
                                         || key_at (guess, x, y) == key_at (guess, x, y - 1);
  for (guint key = 0; key < guess->grid->keys->len; key++)
    if (guess->cells[key] == NULL
        && n_runs_on[key] * 2 > meiro_source_grid_key (guess->grid, key)->group_count)
      {
        guess->cells[key] = "home";
        is_home[key] = TRUE;
      }
  measure_adjacency (guess, is_home, adjacency);
  for (guint key = 0; key < guess->grid->keys->len; key++)
    if (guess->cells[key] == NULL
        && adjacency[key].contacts >= meiro_source_grid_key (guess->grid, key)->group_count)
      guess->cells[key] = "door";
  if (find (guess, NULL) != NULL && find (guess, NULL)->group_count > 1)
    assign_commonest (guess, "dot");
  if (find (guess, "home") != NULL && find (guess, NULL) != NULL && find (guess, NULL)->group_count > 1)
    assign_commonest (guess, "pellet");
}

/* Transparent pixels are void, if two other colours are common enough to be walls and corridors. */
static void
find_void (Guess *guess)
{
  const MeiroSourceGrid *grid = guess->grid;

  for (guint i = 0; i < grid->representatives->len; i++)
    if (meiro_source_grid_representative (grid, i)->colour == MEIRO_TRANSPARENT
        && (i >= 2
            || (grid->representatives->len > 2
                && meiro_source_grid_representative (grid, 2)->group_count > MAX_ACTORS)))
      guess->cells[meiro_source_grid_representative (grid, i)->representative] = "void";
}

static MeiroLegend *
guess_legend (const MeiroSourceGrid *grid, gboolean as_lines)
{
  Guess guess = { grid, grid->layers->pdata[0] };
  MeiroLegend *legend = meiro_legend_new ();

  for (guint i = 0; i < grid->representatives->len; i++)
    guess.cells[meiro_source_grid_representative (grid, i)->representative] =
        maze_convention_for (grid, meiro_source_grid_representative (grid, i));
  choose_layer (&guess);
  if (as_lines || MAX (grid->width, grid->height) > MEIRO_MAX_SIDE)
    find_lines (&guess);
  else if (find (&guess, "wall") == NULL)
    {
      find_void (&guess);
      find_walls (&guess);
    }
  assign_by_counts (&guess);

  for (guint i = 0; i < grid->representatives->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (grid, i);
      /* A cell that every layer skips is floor anyway, and skipping hides no food in a lower layer. */
      gboolean might_hide =
          grid->layers->len > 1 && is (&guess, key->representative, "floor") && key->cell == MEIRO_UNKNOWN;

      meiro_legend_add (legend, key->label, might_hide ? MEIRO_SKIP_NAME : guess.cells[key->representative]);
    }
  return legend;
}

static gboolean
is_line_map (const MeiroSourceGrid *grid)
{
  return grid->kind == MEIRO_KEYS_COLOURS && grid->representatives->len > 1
         && MIN (grid->width, grid->height) >= LINE_MAP_LEAST_SIDE
         && meiro_source_grid_representative (grid, 0)->group_count
                > 0.8 * (double) meiro_source_grid_area (grid);
}

const MeiroLegendGuesser maze_guesser = { guess_legend, is_line_map, maze_line_map_reduce };
