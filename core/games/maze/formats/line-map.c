/* The level is built from selected columns and rows of the picture. Every column with a feature (a turn, a
 * junction, an end or food) is kept, and is called a stop. Nothing changes between two stops, so the gap is
 * sampled in proportion to its length, and at least once if it separates two corridors. */
#include "core/games/maze/formats/line-map.h"

#include "core/level/settings.h"

/* A shorter run of one kind of cell is a mark on a line, and not a line itself. */
#define SHORTEST_LINE 3

/* The picture, optionally transposed, so that the same code selects rows and columns. */
typedef struct
{
  const MeiroLevel *pixels;
  gboolean is_transposed;
  int length, breadth;
  int home, door, outside;
  GArray *stops; /* The columns that have a feature. */
} View;

typedef struct
{
  int at;            /* A column of the picture. */
  int before, after; /* The stops on either side, or `at` itself for a stop. */
} Pick;

/* Clamps to the picture, so that lines continue past its edges. */
static MeiroCell
pixel (const View *view, int x, int y)
{
  x = CLAMP (x, 0, view->length - 1);
  y = CLAMP (y, 0, view->breadth - 1);
  return meiro_level_get (view->pixels, view->is_transposed ? (MeiroPoint){ y, x } : (MeiroPoint){ x, y });
}

static gboolean
is_open (const View *view, int x, int y)
{
  return pixel (view, x, y) != view->pixels->type->solid && pixel (view, x, y) != view->outside;
}

static gboolean
is_corridor (const View *view, int x, int y)
{
  return is_open (view, x, y) && pixel (view, x, y) != view->home && pixel (view, x, y) != view->door;
}

static gboolean
is_mark (const View *view, int x, int y)
{
  int run = 1;

  for (int step = -1; step <= 1; step += 2)
    for (int i = 1; i < SHORTEST_LINE && pixel (view, x + i * step, y) == pixel (view, x, y); i++)
      run++;
  return run < SHORTEST_LINE && pixel (view, x, y) != view->pixels->type->blank;
}

static gboolean
is_feature (const View *view, int x, int y)
{
  if (!is_open (view, x, y))
    return FALSE;
  for (int dy = -1; dy <= 1; dy++)
    if (is_open (view, x, y + dy) && !(is_open (view, x - 1, y + dy) && is_open (view, x + 1, y + dy)))
      return TRUE;
  return is_mark (view, x, y);
}

static View
view_of (const MeiroLevel *pixels, gboolean is_transposed)
{
  View view = { pixels,
                is_transposed,
                is_transposed ? pixels->height : pixels->width,
                is_transposed ? pixels->width : pixels->height,
                meiro_cell_named (pixels->type, "home"),
                meiro_cell_named (pixels->type, "door"),
                meiro_cell_named (pixels->type, "void"),
                g_array_new (FALSE, FALSE, sizeof (int)) };

  for (int x = 0; x < view.length; x++)
    {
      gboolean is_stop = x == 0 || x == view.length - 1;

      for (int y = 0; y < view.breadth && !is_stop; y++)
        is_stop = is_feature (&view, x, y);
      if (is_stop)
        g_array_append_val (view.stops, x);
    }
  return view;
}

static int
stop (const View *view, guint index)
{
  return g_array_index (view->stops, int, index);
}

/* Whether placing two columns side by side would join things that the picture keeps apart. */
static gboolean
must_separate (const View *view, const View *across, int left, int right)
{
  for (guint i = 0; right - left > 1 && i < across->stops->len; i++)
    {
      int y = stop (across, i);
      int next = stop (across, MIN (i + 1, across->stops->len - 1));

      if (is_open (view, left, y) && is_open (view, right, y) && !is_open (view, left + 1, y))
        return TRUE;
      if (is_corridor (view, left, y) && is_corridor (view, right, y) && is_corridor (view, left, next)
          && is_corridor (view, right, next) && is_open (view, left, y + 1) && is_open (view, right, y + 1)
          && !is_open (view, left + 1, y + 1))
        return TRUE;
    }
  return FALSE;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Pixels per cell: the median over all gaps, assuming that each has as few cells as it can. */
static double
find_pitch (const View *views)
{
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (double));

  for (int axis = 0; axis < 2; axis++)
    for (guint i = 1; i < views[axis].stops->len; i++)
      {
        int left = stop (&views[axis], i - 1);
        int right = stop (&views[axis], i);
        double length = (right - left) / (1.0 + must_separate (&views[axis], &views[!axis], left, right));

        g_array_append_val (lengths, length);
      }
  g_array_sort (lengths, compare_lengths);
  return lengths->len > 0 ? g_array_index (lengths, double, lengths->len / 2) : 1;
}

static GArray *
pick_columns (const View *view, const View *across, double pitch)
{
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (Pick));

  for (guint i = 0; i < view->stops->len; i++)
    {
      int left = stop (view, i);
      int right = stop (view, MIN (i + 1, view->stops->len - 1));
      /* Biased toward rounding down, since lines are often spaced by eye. */
      int n_steps =
          MAX ((int) ((right - left) / pitch + 0.25), 1 + must_separate (view, across, left, right));

      g_array_append_vals (picks, &(Pick){ left, left, left }, 1);
      for (int step = 1; step < n_steps; step++)
        g_array_append_vals (picks, &(Pick){ left + (right - left) * step / n_steps, left, right }, 1);
    }
  return picks;
}

/* A home is drawn as a lattice, whose holes are home too. */
static MeiroCell
cell_at (const View *view, Pick x, Pick y)
{
  gboolean is_hole = x.before != x.after && y.before != y.after;

  if (is_hole && pixel (view, x.before, y.before) == view->home
      && pixel (view, x.after, y.before) == view->home && pixel (view, x.before, y.after) == view->home
      && pixel (view, x.after, y.after) == view->home)
    return view->home;
  return pixel (view, x.at, y.at);
}

MeiroLevel *
maze_line_map_reduce (const MeiroLevel *pixels, GError **error)
{
  View views[] = { view_of (pixels, FALSE), view_of (pixels, TRUE) };
  g_autoptr (GArray) stops_across = views[0].stops;
  g_autoptr (GArray) stops_down = views[1].stops;

  if (MAX (stops_across->len, stops_down->len) > MEIRO_MAX_SIDE
      && !meiro_level_check_size ((int) stops_across->len, (int) stops_down->len, error))
    return NULL;

  double pitch = MAX (find_pitch (views), 2.0 * MAX (pixels->width, pixels->height) / MEIRO_MAX_SIDE);
  g_autoptr (GArray) columns = pick_columns (&views[0], &views[1], MAX (pitch, 1));
  g_autoptr (GArray) rows = pick_columns (&views[1], &views[0], MAX (pitch, 1));

  if (!meiro_level_check_size ((int) columns->len, (int) rows->len, error))
    return NULL;

  MeiroLevel *level = meiro_level_new (pixels->type, (int) columns->len, (int) rows->len);

  meiro_settings_share (level, pixels->settings, pixels->comments);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      meiro_level_set (level, (MeiroPoint){ x, y },
                       cell_at (&views[0], g_array_index (columns, Pick, x), g_array_index (rows, Pick, y)));
  return level;
}
