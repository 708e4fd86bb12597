/* Keys with a telling name or character are settled first. Then come the walls: the one key that lines the
 * border and leaves thin, joined corridors; or, where walls are drawn with many keys, all that does not
 * continue a corridor. What is left is told apart by how often it occurs. */
#include "core/games/maze/formats/guess.h"

#include "core/games/maze/formats/conventions.h"

#define MOST_PLAIN_KEYS 10
#define MOST_ACTORS 16
#define LINE_MAP_LEAST_SIDE 48
#define NEAR_A_CUSTOM 100
#define YELLOW 0xFFE000

typedef struct
{
  const MeiroChart *chart;
  const guint16 *places;             /* The layer that is reasoned from. */
  const char *cells[MEIRO_MAX_KEYS]; /* For each leader, or NULL while it is undecided. */
} Guess;

/* How one key's places lie among others. */
typedef struct
{
  int contacts; /* The sides that they share. */
  int blocks;   /* The 2 × 2 squares that they fill together. */
} Meeting;

static int
key_at (const Guess *guess, int x, int y)
{
  return meiro_chart_key (guess->chart, guess->places[(gsize) y * guess->chart->width + x])->leader;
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
  for (guint i = 0; i < guess->chart->leaders->len; i++)
    if (is (guess, meiro_chart_leader (guess->chart, i)->leader, cell))
      return meiro_chart_leader (guess->chart, i);
  return NULL;
}

static void
settle_commonest (Guess *guess, const char *cell)
{
  const MeiroKey *key = find (guess, NULL);

  if (key != NULL)
    guess->cells[key->leader] = cell;
}

/* The layer with the most different keys draws the maze. Unnamed keys of the others are decoration. */
static void
choose_layer (Guess *guess)
{
  const MeiroChart *chart = guess->chart;
  gboolean in_chosen[MEIRO_MAX_KEYS] = { 0 };
  int most = -1;

  for (guint i = 0; i < chart->layers->len; i++)
    {
      const guint16 *layer = chart->layers->pdata[i];
      gboolean seen[MEIRO_MAX_KEYS] = { 0 };
      int variety = 0;

      for (gsize place = 0; place < meiro_chart_area (chart); place++)
        {
          int key = meiro_chart_key (chart, layer[place])->leader;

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
  for (guint key = 0; chart->layers->len > 1 && key < chart->keys->len; key++)
    if (guess->cells[key] == NULL && (!in_chosen[key] || find (guess, "wall") != NULL))
      guess->cells[key] = MEIRO_SKIP_NAME;
}

/* The share of the maze's rim that a key has. The rim follows any void round it. */
static double
border_share (const Guess *guess, int key)
{
  MeiroRect bounds = { 0, 0, guess->chart->width, guess->chart->height };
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

/* From 0 to 2: how thin and how well joined either the key's places are, or all the others. */
static double
likeness_to_corridors (const Guess *guess, int key, gboolean of_the_others)
{
  g_autoptr (MeiroLevel) open =
      meiro_level_new (guess->chart->type, guess->chart->width, guess->chart->height);
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (open));
  guint largest = 0;
  int n_blocks = 0;

  for (gsize i = 0; i < meiro_level_area (open); i++)
    {
      int here = meiro_chart_key (guess->chart, guess->places[i])->leader;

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

  for (guint i = 0; i < MIN (guess->chart->leaders->len, MOST_PLAIN_KEYS); i++)
    {
      const MeiroKey *key = meiro_chart_leader (guess->chart, i);

      if (guess->cells[key->leader] != NULL
          || (gsize) key->count_of_like * 20 < meiro_chart_area (guess->chart))
        continue;

      double border = border_share (guess, key->leader);
      double score = likeness_to_corridors (guess, key->leader, as_walls) + (as_walls ? border : -border);

      if (score > best_score)
        {
          best_score = score;
          best = key->leader;
        }
    }
  return best;
}

/* How each key that is not among the `others` meets them. */
static void
survey (const Guess *guess, const gboolean *others, Meeting *meetings)
{
  for (int y = 1; y < guess->chart->height; y++)
    for (int x = 1; x < guess->chart->width; x++)
      {
        int square[] = { key_at (guess, x, y), key_at (guess, x - 1, y), key_at (guess, x, y - 1),
                         key_at (guess, x - 1, y - 1) };
        int stranger = -1;
        int n_others = 0;
        int n_alike = 0;

        for (int i = 1; i <= 2; i++)
          if (others[square[0]] != others[square[i]])
            meetings[square[others[square[0]] ? i : 0]].contacts++;
        for (int i = 0; i < 4; i++)
          if (others[square[i]])
            n_others++;
          else if (stranger < 0 || stranger == square[i])
            {
              stranger = square[i];
              n_alike++;
            }
        if (n_others > 0 && n_alike > 0 && n_others + n_alike == 4)
          meetings[stranger].blocks++;
      }
}

/* For each key, its places that have corridor on two opposite sides. */
static void
count_links (const Guess *guess, const gboolean *open, int *links)
{
  for (int y = 1; y < guess->chart->height - 1; y++)
    for (int x = 1; x < guess->chart->width - 1; x++)
      links[key_at (guess, x, y)] += (open[key_at (guess, x - 1, y)] && open[key_at (guess, x + 1, y)])
                                     || (open[key_at (guess, x, y - 1)] && open[key_at (guess, x, y + 1)]);
}

/* The undecided key that best continues the corridors: it meets them end on, and preferably joins them. A
 * rare key must join them, since the corner of a wall can look like an end. -1 when there is none. */
static int
find_continuation (const Guess *guess, const gboolean *open)
{
  Meeting meetings[MEIRO_MAX_KEYS] = { 0 };
  int links[MEIRO_MAX_KEYS] = { 0 };
  int best_score = 0;
  int best = -1;

  survey (guess, open, meetings);
  count_links (guess, open, links);
  for (int key = 0; key < (int) guess->chart->keys->len; key++)
    {
      int score = links[key] * MOST_ACTORS + meetings[key].contacts;

      if (guess->cells[key] == NULL && meetings[key].blocks * 4 < meetings[key].contacts && score > best_score
          && (links[key] > 0 || meiro_chart_key (guess->chart, key)->count_of_like > MOST_PLAIN_KEYS))
        {
          best_score = score;
          best = key;
        }
    }
  return best;
}

/* What lies along the corridors, or apart from them, is wall. */
static void
grow_corridors (Guess *guess)
{
  gboolean open[MEIRO_MAX_KEYS] = { 0 };
  int next = find (guess, "dot") == NULL ? best_key (guess, FALSE) : -1;

  if (next >= 0)
    guess->cells[next] = "dot";
  for (int key = 0; key < (int) guess->chart->keys->len; key++)
    open[key] = is (guess, key, "dot") || is (guess, key, "pellet") || is (guess, key, "floor")
                || is (guess, key, "player");
  for (int round = 0; round < MOST_ACTORS && (next = find_continuation (guess, open)) >= 0; round++)
    {
      open[next] = TRUE;
      if (meiro_chart_key (guess->chart, next)->count_of_like > 4)
        guess->cells[next] = "floor";
    }
  for (guint key = 0; key < guess->chart->keys->len; key++)
    if (guess->cells[key] == NULL && !open[key])
      guess->cells[key] = "wall";
}

static void
find_walls (Guess *guess)
{
  int wall = best_key (guess, TRUE);

  if (wall >= 0
      && (guess->chart->kind == MEIRO_KEYS_COLOURS
          || (guess->chart->leaders->len <= MOST_PLAIN_KEYS && border_share (guess, wall) > 0.5)))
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

  for (guint i = 0; i < guess->chart->leaders->len; i++)
    {
      const MeiroKey *key = meiro_chart_leader (guess->chart, i);

      if (guess->cells[key->leader] != NULL || key->count_of_like != 1)
        continue;
      n_single++;
      if (meiro_colour_distance (key->colour, YELLOW) < NEAR_A_CUSTOM / 2)
        yellow = key;
      if (best == NULL
          || meiro_convention_distance_to_ghosts (key->colour)
                 > meiro_convention_distance_to_ghosts (best->colour))
        best = key;
    }
  if (yellow != NULL && (n_single <= 4 || meiro_convention_distance_to_ghosts (best->colour) < NEAR_A_CUSTOM))
    best = yellow;
  if (best != NULL)
    guess->cells[best->leader] = "player";
}

static void
settle_by_counts (Guess *guess)
{
  const MeiroKey *key = find (guess, NULL);

  if (find (guess, "dot") == NULL && key != NULL && key->count_of_like > 1)
    settle_commonest (guess, "dot");
  if (find (guess, "player") == NULL)
    find_player (guess);
  while ((key = find (guess, NULL)) != NULL)
    {
      gboolean is_ghostly = guess->chart->kind == MEIRO_KEYS_COLOURS
                                ? meiro_convention_distance_to_ghosts (key->colour) < NEAR_A_CUSTOM
                                : find (guess, "ghost") == NULL && key->count_of_like != 4;

      settle_commonest (guess, key->count_of_like > MOST_ACTORS        ? "floor"
                               : is_ghostly || key->count_of_like == 1 ? "ghost"
                               : find (guess, "pellet") == NULL        ? "pellet"
                               : find (guess, "ghost") == NULL         ? "ghost"
                                                                       : "floor");
    }
  key = find (guess, "ghost");
  if (key != NULL && key->count_of_like > MOST_ACTORS)
    guess->cells[key->leader] = "home";
}

/* After the background and the corridors, a colour that makes lines is the home, and what touches it a door.
 */
static void
find_lines (Guess *guess)
{
  int n_runs_on[MEIRO_MAX_KEYS] = { 0 };
  gboolean is_home[MEIRO_MAX_KEYS] = { 0 };
  Meeting meetings[MEIRO_MAX_KEYS] = { 0 };

  settle_commonest (guess, "wall");
  settle_commonest (guess, "floor");
  for (int y = 1; y < guess->chart->height; y++)
    for (int x = 1; x < guess->chart->width; x++)
      n_runs_on[key_at (guess, x, y)] += key_at (guess, x, y) == key_at (guess, x - 1, y)
                                         || key_at (guess, x, y) == key_at (guess, x, y - 1);
  for (guint key = 0; key < guess->chart->keys->len; key++)
    if (guess->cells[key] == NULL && n_runs_on[key] * 2 > meiro_chart_key (guess->chart, key)->count_of_like)
      {
        guess->cells[key] = "home";
        is_home[key] = TRUE;
      }
  survey (guess, is_home, meetings);
  for (guint key = 0; key < guess->chart->keys->len; key++)
    if (guess->cells[key] == NULL
        && meetings[key].contacts >= meiro_chart_key (guess->chart, key)->count_of_like)
      guess->cells[key] = "door";
  if (find (guess, NULL) != NULL && find (guess, NULL)->count_of_like > 1)
    settle_commonest (guess, "dot");
  if (find (guess, "home") != NULL && find (guess, NULL) != NULL && find (guess, NULL)->count_of_like > 1)
    settle_commonest (guess, "pellet");
}

/* A hole is outside the maze, provided that two other colours are common enough to be walls and corridors. */
static void
find_void (Guess *guess)
{
  const MeiroChart *chart = guess->chart;

  for (guint i = 0; i < chart->leaders->len; i++)
    if (meiro_chart_leader (chart, i)->colour == MEIRO_TRANSPARENT
        && (i >= 2
            || (chart->leaders->len > 2 && meiro_chart_leader (chart, 2)->count_of_like > MOST_ACTORS)))
      guess->cells[meiro_chart_leader (chart, i)->leader] = "void";
}

MeiroLegend *
meiro_guess (const MeiroChart *chart, gboolean as_lines)
{
  Guess guess = { chart, chart->layers->pdata[0] };
  MeiroLegend *legend = meiro_legend_new ();

  for (guint i = 0; i < chart->leaders->len; i++)
    guess.cells[meiro_chart_leader (chart, i)->leader] =
        meiro_convention_for (chart, meiro_chart_leader (chart, i));
  choose_layer (&guess);
  if (as_lines || MAX (chart->width, chart->height) > MEIRO_MAX_SIDE)
    find_lines (&guess);
  else if (find (&guess, "wall") == NULL)
    {
      find_void (&guess);
      find_walls (&guess);
    }
  settle_by_counts (&guess);

  for (guint i = 0; i < chart->leaders->len; i++)
    {
      const MeiroKey *key = meiro_chart_leader (chart, i);
      /* Floor is what is left where all is skipped, and that way it hides no food below it. */
      gboolean might_hide =
          chart->layers->len > 1 && is (&guess, key->leader, "floor") && key->cell == MEIRO_UNKNOWN;

      meiro_legend_add (legend, key->label, might_hide ? MEIRO_SKIP_NAME : guess.cells[key->leader]);
    }
  return legend;
}

gboolean
meiro_guess_is_line_map (const MeiroChart *chart)
{
  return chart->kind == MEIRO_KEYS_COLOURS && chart->leaders->len > 1
         && MIN (chart->width, chart->height) >= LINE_MAP_LEAST_SIDE
         && meiro_chart_leader (chart, 0)->count_of_like > 0.8 * (double) meiro_chart_area (chart);
}
