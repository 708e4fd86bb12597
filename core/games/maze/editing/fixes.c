#include "core/games/maze/editing/fixes.h"

#include "core/games/maze/editing/edit-tools.h"

#include <glib/gi18n.h>

static GArray *
largest_region (const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) plain = meiro_level_copy (level);
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (level));
  GArray *largest = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (level); i++)
    plain->cells[i] = maze_is_walkable (level->cells[i]) ? MAZE_FLOOR : MAZE_WALL;
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      if (plain->cells[i] != MAZE_FLOOR || seen[i])
        continue;

      g_autoptr (GArray) region = meiro_level_flood (plain, meiro_level_point (level, i), seen);

      if (region->len > largest->len)
        {
          g_array_unref (largest);
          largest = g_steal_pointer (&region);
        }
    }
  return largest;
}

/* Places the player low in the middle, where people expect to start. */
void
maze_offer_player (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MeiroLevel *level = inspection->level;
  g_autoptr (GArray) region = largest_region (level);
  MeiroPoint ideal = { (level->width - 1) / 2, level->height * 3 / 4 };
  MeiroPoint best = { 0, 0 };
  int shortest = G_MAXINT;

  for (guint i = 0; i < region->len; i++)
    {
      MeiroPoint cell = meiro_points_get (region, i);
      MeiroCell kind = meiro_level_get (level, cell);

      if ((kind == MAZE_FLOOR || kind == MAZE_DOT) && meiro_point_distance_squared (cell, ideal) < shortest)
        {
          best = cell;
          shortest = meiro_point_distance_squared (cell, ideal);
        }
    }
  if (shortest < G_MAXINT)
    meiro_finding_offer_paint (finding, _ ("Add Player"), best, MAZE_PLAYER);
}

void
maze_offer_one_player (MeiroFinding *finding)
{
  for (guint i = 1; i < finding->cells->len; i++)
    meiro_finding_offer_paint (finding, _ ("Keep the First"), meiro_points_get (finding->cells, i),
                               MAZE_FLOOR);
}

void
maze_offer_food (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MeiroLevel *level = inspection->level;
  g_autoptr (MeiroLevel) filled = meiro_level_copy (level);
  const char *label = _ ("Fill with Dots");

  maze_edit_tools.fill_with_food (filled);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (filled->cells[i] != level->cells[i])
      meiro_finding_offer_paint (finding, label, meiro_level_point (level, i), filled->cells[i]);
}

/* Leaves homes alone, since a home is too much work to lose in one click. */
void
maze_offer_removal (const MazeInspection *inspection, MeiroFinding *finding)
{
  const char *label = _ ("Remove");

  for (guint i = 0; i < finding->cells->len; i++)
    {
      MeiroPoint cell = meiro_points_get (finding->cells, i);
      MeiroCell kind = meiro_level_get (inspection->level, cell);

      if (kind != MAZE_HOME)
        meiro_finding_offer_paint (finding, label, cell, kind == MAZE_NO_UP_DOT ? MAZE_NO_UP : MAZE_FLOOR);
    }
}

/* Takes the first side of the home that has walls with a corridor beyond, and offers the middle such wall. */
static void
offer_door (const MeiroLevel *level, const MazeHome *home, MeiroFinding *finding)
{
  g_autoptr (GArray) places = meiro_points_new ();

  for (MeiroDirection out = 0; out < MEIRO_N_DIRECTIONS && places->len == 0; out++)
    for (guint i = 0; i < home->cells->len; i++)
      {
        MeiroPoint door = meiro_point_move (meiro_points_get (home->cells, i), out, 1);

        if (meiro_level_has (level, door, MAZE_WALL)
            && maze_walkable_at (level, meiro_point_move (door, out, 1)))
          meiro_points_add (places, door);
      }
  if (places->len > 0)
    meiro_finding_offer_paint (finding, _ ("Add Door"), meiro_points_get (places, places->len / 2),
                               MAZE_DOOR);
}

void
maze_offer_doors (const MazeInspection *inspection, MeiroFinding *finding)
{
  const GArray *homes = inspection->layout->homes;

  for (guint i = 0; i < homes->len; i++)
    if (!g_array_index (homes, MazeHome, i).has_door)
      offer_door (inspection->level, &g_array_index (homes, MazeHome, i), finding);
}

void
maze_offer_fewer_ghosts (const MazeInspection *inspection, MeiroFinding *finding)
{
  guint surplus = inspection->layout->n_wanted_ghosts - MAZE_MAX_GHOSTS;

  for (guint i = finding->cells->len - surplus; i < finding->cells->len; i++)
    meiro_finding_offer_paint (finding, _ ("Remove the Rest"), meiro_points_get (finding->cells, i),
                               MAZE_FLOOR);
}

/* Finds the cell opposite an exit. TRUE if a single wall cell is all that closes that end. */
static gboolean
find_partner (const MeiroLevel *level, MeiroPoint cell, MeiroPoint *partner)
{
  int n_edges = 0;
  gboolean has_partner = FALSE;

  for (MeiroDirection out = 0; out < MEIRO_N_DIRECTIONS; out++)
    if (maze_is_edge (level, cell, out))
      {
        *partner = maze_opposite_end (level, cell, out);
        has_partner = meiro_level_has (level, *partner, MAZE_WALL)
                      && maze_walkable_at (level, meiro_point_move (*partner, out, 1));
        n_edges++;
      }
  return has_partner && n_edges == 1;
}

void
maze_offer_exits (const MazeInspection *inspection, MeiroFinding *finding)
{
  gboolean all_pair = TRUE;
  MeiroPoint partner;

  for (guint i = 0; i < finding->cells->len; i++)
    all_pair &= find_partner (inspection->level, meiro_points_get (finding->cells, i), &partner);

  for (guint i = 0; i < finding->cells->len; i++)
    {
      MeiroPoint cell = meiro_points_get (finding->cells, i);

      if (all_pair && find_partner (inspection->level, cell, &partner))
        meiro_finding_offer_paint (finding, _ ("Open Opposite"), partner, MAZE_TUNNEL);
      else if (meiro_level_get (inspection->level, cell) != MAZE_PLAYER)
        meiro_finding_offer_paint (finding, _ ("Wall Up"), cell, MAZE_WALL);
    }
}
