#include "core/games/maze/editing/checks.h"

#include "core/games/maze/editing/fixes.h"
#include "core/games/maze/rules/routes.h"

#include <glib/gi18n.h>

static GArray *
cells_where (const MazeInspection *inspection, gboolean (*is_faulty) (const MazeInspection *, MeiroPoint))
{
  GArray *cells = meiro_points_new ();

  for (int y = 0; y < inspection->level->height; y++)
    for (int x = 0; x < inspection->level->width; x++)
      if (is_faulty (inspection, (MeiroPoint){ x, y }))
        meiro_points_add (cells, (MeiroPoint){ x, y });
  return cells;
}

/* FALSE when there is no player, which has its own finding. */
static gboolean
is_out_of_reach (const MazeInspection *inspection, MeiroPoint cell)
{
  return inspection->layout->player_cells->len > 0 && !maze_layout_can_reach (inspection->layout, cell);
}

/* The same for a ghost that would go from the cell to the player. */
static gboolean
is_cut_off (const MazeInspection *inspection, MeiroPoint cell)
{
  return inspection->layout->player_cells->len > 0
         && !maze_route_covers (&inspection->layout->board, inspection->layout->way_out, cell);
}

static void
check_player (const MazeInspection *inspection)
{
  const GArray *cells = inspection->layout->player_cells;
  gboolean is_pair =
      cells->len == 2
      && meiro_point_distance_squared (meiro_points_get (cells, 0), meiro_points_get (cells, 1)) == 1;

  if (cells->len == 0)
    maze_offer_player (
        inspection, meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "no-player", NULL,
                                        _ ("There is no player. Paint the cell where the player starts.")));
  else if (cells->len > 1 && !is_pair)
    maze_offer_one_player (
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "many-players", cells,
                            _ ("The player starts on %u cells. Keep one, or two side by side."), cells->len));
}

static gboolean
is_unreachable_food (const MazeInspection *inspection, MeiroPoint cell)
{
  return maze_is_food (meiro_level_get (inspection->level, cell)) && is_out_of_reach (inspection, cell);
}

static void
check_food (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_unreachable_food);

  if (inspection->layout->board.n_food == 0)
    maze_offer_food (inspection, meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "no-food",
                                                     NULL, _ ("There is nothing to eat. Paint some dots.")));
  if (cells->len > 0)
    maze_offer_removal (
        inspection,
        meiro_findings_add (
            inspection->findings, MEIRO_SEVERITY_ERROR, "unreachable-food", cells,
            inspection->layout->is_reversible
                ? ngettext ("%u piece of food is walled in. Open a way to it, or remove it.",
                            "%u pieces of food are walled in. Open a way to them, or remove them.",
                            cells->len)
                : ngettext ("The player cannot get to %u piece of food. Open a way to it, or remove it.",
                            "The player cannot get to %u pieces of food. Open a way to them, or remove them.",
                            cells->len),
            cells->len));
}

static void
check_portals (const MazeInspection *inspection)
{
  for (int number = 0; number < MAZE_N_PORTALS; number++)
    {
      g_autoptr (GArray) cells = meiro_level_find (inspection->level, MAZE_PORTAL_1 + number);

      if (cells->len == 1)
        maze_offer_pairs (inspection,
                          meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "unpaired-portal",
                                              cells, _ ("Portal %d has no twin. Paint its other end."),
                                              number + 1));
      else if (cells->len > 2)
        maze_offer_pairs (inspection,
                          meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "unpaired-portal",
                                              cells, _ ("Portal %d has %u ends, and needs exactly two."),
                                              number + 1, cells->len));
    }
}

/* A missing key comes first, since it may be what shuts the others away. With no player, it is enough that
 * there is a key. */
static void
check_locks (const MazeInspection *inspection)
{
  const MazeLayout *layout = inspection->layout;

  for (int has_key = FALSE; has_key <= (layout->player_cells->len > 0); has_key++)
    maze_for_each (number, layout->locks & ~layout->reach.keys)
      {
        g_autoptr (GArray) cells = meiro_level_find (inspection->level, MAZE_LOCK_1 + number);

        if (meiro_level_uses (inspection->level, MAZE_KEY_1 + number) == has_key)
          maze_offer_key (inspection,
                          meiro_findings_add (
                              inspection->findings, MEIRO_SEVERITY_ERROR, "lock-without-key", cells,
                              has_key ? _ ("The player cannot get to key %d before its lock. Move the key.")
                                      : _ ("Lock %d has no key. Paint one where the player can get to it."),
                              number + 1));
      }
}

static gboolean
is_trap (const MazeInspection *inspection, MeiroPoint cell)
{
  const MazeReach *reach = &inspection->layout->reach;
  int index = maze_board_index (&inspection->layout->board, cell);

  return (reach->arrives[index] & ~reach->returns[index]) != 0;
}

static void
check_traps (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_trap);

  if (cells->len > 0)
    maze_offer_way_back (
        inspection,
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_WARNING, "trap", cells,
                            ngettext ("The player can get to %u cell and not back. Give it a way out.",
                                      "The player can get to %u cells and not back. Give them a way out.",
                                      cells->len),
                            cells->len));
}

static void
check_doors (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = meiro_points_new ();
  guint n_homes = 0;

  for (guint i = 0; i < inspection->layout->homes->len; i++)
    {
      const MazeHome *home = &g_array_index (inspection->layout->homes, MazeHome, i);

      if (!home->has_door)
        {
          g_array_append_vals (cells, home->cells->data, home->cells->len);
          n_homes++;
        }
    }
  if (n_homes > 0)
    maze_offer_doors (
        inspection,
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "home-without-door", cells,
                            ngettext ("%u home has no way out. Paint a door between it and a corridor.",
                                      "%u homes have no way out. Paint a door between each and a corridor.",
                                      n_homes),
                            n_homes));
}

static void
check_ghost_count (const MazeInspection *inspection)
{
  int n_ghosts = inspection->layout->n_wanted_ghosts;

  if (n_ghosts > MAZE_MAX_GHOSTS)
    maze_offer_fewer_ghosts (inspection,
                             meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR,
                                                 "too-many-ghosts", inspection->layout->ghost_cells,
                                                 _ ("There are %d ghosts, and the limit is %d. Remove some."),
                                                 n_ghosts, MAZE_MAX_GHOSTS));
  if (n_ghosts == 0)
    maze_offer_ghosts (
        inspection,
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_WARNING, "no-ghosts", NULL, "%s",
                            inspection->layout->homes->len > 0
                                ? _ ("There are no ghosts, because the rules put none in the home.")
                                : _ ("There are no ghosts. Paint a home with a door, or a ghost.")));
}

static gboolean
is_trapped_ghost (const MazeInspection *inspection, MeiroPoint cell)
{
  return meiro_level_get (inspection->level, cell) == MAZE_GHOST && is_cut_off (inspection, cell);
}

static void
check_trapped_ghosts (const MazeInspection *inspection)
{
  const MazeLayout *layout = inspection->layout;
  g_autoptr (GArray) cells = cells_where (inspection, is_trapped_ghost);
  g_autoptr (GHashTable) listed_homes = g_hash_table_new (NULL, NULL);
  guint n_trapped = cells->len;

  for (int ghost = 0; ghost < layout->n_ghosts; ghost++)
    {
      const MazeHome *home = layout->spawns[ghost].home;

      if (home == NULL || !is_cut_off (inspection, maze_cell_of (home->doorstep)))
        continue;
      n_trapped++;
      if (g_hash_table_add (listed_homes, (gpointer) home))
        g_array_append_vals (cells, home->cells->data, home->cells->len);
    }
  if (n_trapped > 0)
    maze_offer_removal (
        inspection,
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_WARNING, "trapped-ghost", cells,
                            ngettext ("%u ghost cannot reach the player. Open a way for it.",
                                      "%u ghosts cannot reach the player. Open a way for them.", n_trapped),
                            n_trapped));
}

static gboolean
is_unpaired_exit (const MazeInspection *inspection, MeiroPoint cell)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (maze_is_edge (inspection->level, cell, way) && maze_walkable_at (inspection->level, cell)
        && !maze_wraps (inspection->level, cell, way))
      return TRUE;
  return FALSE;
}

static void
check_exits (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_unpaired_exit);

  if (cells->len > 0)
    maze_offer_exits (
        inspection, meiro_findings_add (
                        inspection->findings, MEIRO_SEVERITY_WARNING, "unpaired-exit", cells,
                        ngettext ("%u exit leads nowhere, because the opposite edge is closed.",
                                  "%u exits lead nowhere, because the opposite edge is closed.", cells->len),
                        cells->len));
}

static gboolean
is_unreachable_bonus (const MazeInspection *inspection, MeiroPoint cell)
{
  return meiro_level_get (inspection->level, cell) == MAZE_BONUS && is_out_of_reach (inspection, cell);
}

static void
check_bonus (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_unreachable_bonus);

  if (cells->len > 0)
    maze_offer_removal (
        inspection,
        meiro_findings_add (inspection->findings, MEIRO_SEVERITY_WARNING, "unreachable-bonus", cells,
                            _ ("The player cannot reach the bonus. Open a way to it, or move it.")));
}

static gboolean
is_dead_end (const MazeInspection *inspection, MeiroPoint cell)
{
  const MazeTile *tile = maze_board_tile (&inspection->layout->board, cell);

  return __builtin_popcount (tile->player_exits) == 1 && !maze_is_portal (tile->kind);
}

static void
check_dead_ends (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_dead_end);

  if (cells->len > 0)
    meiro_findings_add (inspection->findings, MEIRO_SEVERITY_HINT, "dead-end", cells,
                        ngettext ("%u dead end, where a ghost can corner the player.",
                                  "%u dead ends, where a ghost can corner the player.", cells->len),
                        cells->len);
}

static gboolean
is_in_open_area (const MazeInspection *inspection, MeiroPoint cell)
{
  const MeiroLevel *level = inspection->level;

  if (!maze_walkable_at (level, cell))
    return FALSE;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroDirection side = meiro_direction_clockwise (way);
      MeiroPoint ahead = meiro_point_move (cell, way, 1);

      if (maze_walkable_at (level, ahead) && maze_walkable_at (level, meiro_point_move (cell, side, 1))
          && maze_walkable_at (level, meiro_point_move (ahead, side, 1)))
        return TRUE;
    }
  return FALSE;
}

static void
check_open_areas (const MazeInspection *inspection)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_in_open_area);

  if (cells->len > 0)
    meiro_findings_add (inspection->findings, MEIRO_SEVERITY_HINT, "open-area", cells,
                        _ ("%u cells lie in open areas. Corridors one cell wide play best."), cells->len);
}

void
maze_check (const MeiroLevel *level, GPtrArray *findings)
{
  g_auto (MazeLayout) layout;
  MazeInspection inspection = { level, &layout, findings };

  maze_layout_init (&layout, level);
  check_player (&inspection);
  check_portals (&inspection);
  check_locks (&inspection);
  check_food (&inspection);
  check_doors (&inspection);
  check_ghost_count (&inspection);
  check_trapped_ghosts (&inspection);
  check_traps (&inspection);
  check_exits (&inspection);
  check_bonus (&inspection);
  check_dead_ends (&inspection);
  check_open_areas (&inspection);
}
