#include "core/games/maze/editing/fixes.h"

#include "core/games/maze/editing/edit-tools.h"

#include <glib/gi18n.h>

#define USUAL_GHOSTS 4
#define CELLS_PER_GHOST 40
#define SAFE_DISTANCE 6
#define MAX_HOME_CELLS 60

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

/* Whether a portal or a lock is at fault, which may be all that keeps the player from the rest. */
static gboolean
has_broken_device (const MazeInspection *inspection, const MeiroFinding *besides)
{
  for (guint i = 0; i < inspection->findings->len; i++)
    {
      const MeiroFinding *finding = inspection->findings->pdata[i];

      if (finding != besides
          && (g_str_equal (finding->code, "unpaired-portal")
              || g_str_equal (finding->code, "lock-without-key")))
        return TRUE;
    }
  return FALSE;
}

/* Leaves homes alone, since a home is too much work to lose in one click. */
void
maze_offer_removal (const MazeInspection *inspection, MeiroFinding *finding)
{
  const char *label = _ ("Remove");

  for (guint i = 0; i < finding->cells->len && !has_broken_device (inspection, finding); i++)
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

/* Makes a home of the floor that is shut in behind a door. */
static void
offer_home (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MeiroLevel *level = inspection->level;
  g_autoptr (GArray) doors = meiro_level_find (level, MAZE_DOOR);
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (level));

  for (guint i = 0; i < doors->len * MEIRO_N_DIRECTIONS && finding->fix.label == NULL; i++)
    {
      MeiroPoint door = meiro_points_get (doors, i / MEIRO_N_DIRECTIONS);
      MeiroPoint inside = meiro_point_move (door, i % MEIRO_N_DIRECTIONS, 1);
      MeiroPoint outside = meiro_point_move (door, i % MEIRO_N_DIRECTIONS, -1);

      if (!meiro_level_has (level, inside, MAZE_FLOOR) || seen[meiro_level_index (level, inside)]
          || maze_layout_can_reach (inspection->layout, inside) || !maze_walkable_at (level, outside)
          || !maze_layout_can_reach (inspection->layout, outside))
        continue;

      g_autoptr (GArray) room = meiro_level_flood (level, inside, seen);

      for (guint j = 0; j < room->len && room->len <= MAX_HOME_CELLS; j++)
        meiro_finding_offer_paint (finding, _ ("Add Ghosts"), meiro_points_get (room, j), MAZE_HOME);
    }
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer centre)
{
  return meiro_point_distance_squared (*(const MeiroPoint *) a, *(MeiroPoint *) centre)
         - meiro_point_distance_squared (*(const MeiroPoint *) b, *(MeiroPoint *) centre);
}

/* Without a home, they start near the middle and well away from the player. */
void
maze_offer_ghosts (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MeiroLevel *level = inspection->level;
  const MazeLayout *layout = inspection->layout;
  g_autoptr (GArray) places = meiro_points_new ();

  if (layout->homes->len > 0 || layout->player_cells->len == 0)
    return;
  offer_home (inspection, finding);
  for (gsize i = 0; i < meiro_level_area (level) && finding->fix.label == NULL; i++)
    if ((level->cells[i] == MAZE_FLOOR
         || (level->cells[i] == MAZE_DOT && layout->board.n_food > 2 * USUAL_GHOSTS))
        && maze_layout_can_reach (layout, meiro_level_point (level, i))
        && meiro_point_distance_squared (meiro_level_point (level, i),
                                         meiro_points_get (layout->player_cells, 0))
               >= SAFE_DISTANCE * SAFE_DISTANCE)
      meiro_points_add (places, meiro_level_point (level, i));
  g_array_sort_with_data (places, compare_distances,
                          &(MeiroPoint){ level->width / 2, level->height * 2 / 5 });
  for (guint i = 0; i < MIN ((places->len + CELLS_PER_GHOST - 1) / CELLS_PER_GHOST, USUAL_GHOSTS); i++)
    meiro_finding_offer_paint (finding, _ ("Add Ghosts"), meiro_points_get (places, i), MAZE_GHOST);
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

/* Gives each further two ends a number of their own, while one is free. An end that is left over becomes
 * floor. */
void
maze_offer_pairs (const MazeInspection *inspection, MeiroFinding *finding)
{
  const GArray *ends = finding->cells;
  const char *label = ends->len == 1 ? _ ("Remove") : _ ("Make Pairs");
  guint end = ends->len == 1 ? 0 : 2;

  for (MeiroCell kind = MAZE_PORTAL_1; maze_is_portal (kind) && end + 1 < ends->len; kind++)
    for (int i = 0; i < 2 && !meiro_level_uses (inspection->level, kind); i++)
      meiro_finding_offer_paint (finding, label, meiro_points_get (ends, end++), kind);
  while (end < ends->len)
    meiro_finding_offer_paint (finding, label, meiro_points_get (ends, end++), MAZE_FLOOR);
}

/* Puts the key on the floor or dot farthest from the lock, of those that the player can get to and back from.
 */
void
maze_offer_key (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MeiroLevel *level = inspection->level;
  const MazeReach *reach = &inspection->layout->reach;
  MeiroPoint lock = meiro_points_get (finding->cells, 0);
  MeiroCell key = meiro_level_get (level, lock) - MAZE_LOCK_1 + MAZE_KEY_1;
  g_autoptr (GArray) old_keys = meiro_level_find (level, key);
  const char *label = old_keys->len > 0 ? _ ("Move the Key") : _ ("Add Key");
  MeiroPoint best = lock;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);
      int index = maze_board_index (&inspection->layout->board, cell);
      gboolean is_spare = level->cells[i] == MAZE_FLOOR
                          || (level->cells[i] == MAZE_DOT && inspection->layout->board.n_food > 1);

      if (is_spare && (reach->arrives[index] & reach->returns[index])
          && meiro_point_distance_squared (cell, lock) > meiro_point_distance_squared (best, lock))
        best = cell;
    }
  if (meiro_point_equal (best, lock) || (old_keys->len > 0 && has_broken_device (inspection, finding)))
    return;
  for (guint i = 0; i < old_keys->len; i++)
    meiro_finding_offer_paint (finding, label, meiro_points_get (old_keys, i), MAZE_FLOOR);
  meiro_finding_offer_paint (finding, label, best, key);
}

typedef struct
{
  MeiroPoint from;
  MeiroDirection way;
} Step;

/* Floods backward from the cell through the trap, and notes each step into the flood that an arrow forbids.
 */
static void
flood_back (const MazeLayout *layout, MeiroPoint cell, guint8 *is_trapped, GArray *forbidden)
{
  const MazeBoard *board = &layout->boards[layout->reach.keys];
  g_autoptr (GArray) open = meiro_points_new ();

  is_trapped[maze_board_index (board, cell)] = FALSE;
  meiro_points_add (open, cell);
  for (guint i = 0; i < open->len; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
      {
        MeiroPoint from = maze_board_previous_cell (board, meiro_points_get (open, i), way);

        if (!is_trapped[maze_board_index (board, from)])
          continue;
        if (maze_board_tile (board, from)->player_exits & meiro_direction_bit (way))
          {
            is_trapped[maze_board_index (board, from)] = FALSE;
            meiro_points_add (open, from);
          }
        else if (maze_board_tile (&layout->board, from)->player_exits & meiro_direction_bit (way))
          g_array_append_vals (forbidden, &(Step){ from, way }, 1);
      }
}

/* Clears only the arrows that stand in the way back. It takes the newest forbidden step first, so that it
 * opens one lane to its end, and leaves the others. */
void
maze_offer_way_back (const MazeInspection *inspection, MeiroFinding *finding)
{
  const MazeLayout *layout = inspection->layout;
  const MazeBoard *board = &layout->board;
  g_autofree guint8 *is_trapped = g_malloc0 (board->n_tiles);
  g_autoptr (GArray) forbidden = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (MeiroLevel) fixed = meiro_level_copy (inspection->level);

  for (int i = 0; i < board->n_tiles; i++)
    is_trapped[i] = (layout->reach.arrives[i] & ~layout->reach.returns[i]) != 0;
  for (int i = 0; i < board->n_tiles; i++)
    if (layout->reach.arrives[i] != 0 && (layout->reach.arrives[i] & ~layout->reach.returns[i]) == 0)
      flood_back (layout, maze_board_cell (board, i), is_trapped, forbidden);
  for (guint i = 0; i < layout->player_cells->len; i++)
    flood_back (layout, meiro_points_get (layout->player_cells, i), is_trapped, forbidden);

  while (forbidden->len > 0)
    {
      Step step = g_array_index (forbidden, Step, forbidden->len - 1);

      g_array_set_size (forbidden, forbidden->len - 1);
      if (!is_trapped[maze_board_index (board, step.from)])
        continue;
      for (int distance = 0; distance <= 1; distance++)
        {
          MeiroPoint cell = meiro_point_move (step.from, step.way, distance);

          if (!meiro_level_has (fixed, cell, maze_one_way_toward (meiro_direction_opposite (step.way))))
            continue;
          meiro_level_set (fixed, cell, MAZE_FLOOR);
          meiro_finding_offer_paint (finding, _ ("Remove the Arrows"), cell, MAZE_FLOOR);
        }
      flood_back (layout, step.from, is_trapped, forbidden);
    }
}
