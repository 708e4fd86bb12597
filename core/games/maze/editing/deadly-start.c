/* A depth-first search through every input from the first tick, using the real rules. Most mazes prove safe
 * on the first path tried. A deadly start leaves the player so few positions that the search is short. */
#include "core/games/maze/editing/deadly-start.h"

#include "core/engine/twist-spec.h"
#include "core/games/maze/rules/tick/step.h"
#include "core/level/findings.h"

#include <glib/gi18n.h>

/* Two seconds. */
#define START_TICKS 120
/* No ghost travels farther in that time without a portal, even on fast ground. */
#define REACH_CELLS 48
/* A start that needs more states than this is assumed to be safe. */
#define MAX_STATES 30000
/* A large maze has large states, so it gets fewer of them. */
#define MAX_BYTES (16 << 20)
/* A new start is this far from the ghosts, where the maze has room. */
#define SAFE_CELLS 8
#define MAX_NEW_STARTS 4

typedef struct
{
  const MazeSetup *setup;
  GHashTable *seen; /* States, as GBytes. */
  int killer;       /* The ghost that ended the first failed path. */
} Search;

static int
gap (int a, int b, int side)
{
  return MIN (ABS (a - b), side - ABS (a - b));
}

/* The Manhattan distance to the nearest ghost's start, ignoring walls and wrapping at the edges. */
static int
distance_to_ghosts (const MeiroLevel *level, const MazeLayout *layout, MeiroPoint cell)
{
  int least = G_MAXINT;

  for (int ghost = 0; ghost < layout->n_ghosts; ghost++)
    {
      MeiroPoint start = maze_cell_of (layout->spawns[ghost].doorstep);

      least = MIN (least, gap (start.x, cell.x, level->width) + gap (start.y, cell.y, level->height));
    }
  return least;
}

static int
find_killer (const MeiroEvents *events)
{
  for (int i = 0; i < events->length; i++)
    if (events->items[i].kind == MAZE_EVENT_DEATH)
      return events->items[i].actor;
  return MEIRO_NOBODY;
}

static gboolean
can_survive (Search *search, const MazeState *state)
{
  gsize size = maze_state_size (search->setup);
  int n_inputs = (MEIRO_N_DIRECTIONS + 1) * (state->twist.is_present ? 2 : 1);

  if (state->tick == START_TICKS || state->result == MEIRO_RESULT_CLEARED
      || g_hash_table_size (search->seen) > MIN (MAX_STATES, MAX_BYTES / size))
    return TRUE;
  for (int i = 0; i < n_inputs; i++)
    {
      int way = i % (MEIRO_N_DIRECTIONS + 1);
      MeiroInput input = way > 0 ? meiro_input_toward (way - 1) : MEIRO_NO_INPUT;
      MazeState *next = g_memdup2 (state, size);
      MeiroEvents events = { 0 };

      if (i > MEIRO_N_DIRECTIONS)
        input.buttons |= MEIRO_BUTTON_ACTION;
      maze_step (search->setup, next, input, &events);

      g_autoptr (GBytes) bytes = g_bytes_new_take (next, size);

      if (next->deaths > 0 && search->killer == MEIRO_NOBODY)
        search->killer = find_killer (&events);
      if (next->deaths == 0 && !g_hash_table_contains (search->seen, bytes)
          && g_hash_table_add (search->seen, g_bytes_ref (bytes)) && can_survive (search, next))
        return TRUE;
    }
  return FALSE;
}

/* The ghost that cannot be escaped, or MEIRO_NOBODY. */
static int
search_start (const MeiroLevel *level, const MazeSetup *setup)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree MazeState *state = g_malloc (maze_state_size (setup));
  Search search = { setup, seen, MEIRO_NOBODY };
  MeiroTwistSpec spec;

  maze_start (setup, state);
  if (meiro_twist_spec_of_level (level, maze_twist_dials.dials, &spec))
    state->twist = meiro_twist_begin (maze_twist_dials.dials, spec);
  return can_survive (&search, state) ? MEIRO_NOBODY : search.killer;
}

/* Solving the pursuit table is too slow for every stroke, so it only confirms a result found without it. */
static int
find_deadly_ghost (const MeiroLevel *level)
{
  g_autoptr (MazeSetup) setup = maze_setup_new (level, &MEIRO_DEFAULT_START (level), NULL, NULL);
  MazePursuit *pursuit = g_steal_pointer (&setup->pursuit);
  int killer = search_start (level, setup);

  setup->pursuit = pursuit;
  if (killer == MEIRO_NOBODY || pursuit == NULL)
    return killer;
  maze_pursuit_solve (pursuit, NULL);
  return search_start (level, setup);
}

/* Finds the untried floor or dot farthest from the ghosts. Ties go to the one nearest the old start. */
static gboolean
find_new_start (const MeiroLevel *level, const MazeLayout *layout, guint8 *is_tried, MeiroPoint *best)
{
  MeiroPoint old = meiro_points_get (layout->player_cells, 0);
  int best_safety = -1;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);

      if (is_tried[i] || (level->cells[i] != MAZE_FLOOR && level->cells[i] != MAZE_DOT)
          || !maze_layout_can_reach (layout, cell))
        continue;

      int safety = MIN (distance_to_ghosts (level, layout, cell), SAFE_CELLS);

      if (safety > best_safety
          || (safety == best_safety
              && meiro_point_distance_squared (cell, old) < meiro_point_distance_squared (*best, old)))
        {
          *best = cell;
          best_safety = safety;
        }
    }
  if (best_safety >= 0)
    is_tried[meiro_level_index (level, *best)] = TRUE;
  return best_safety >= 0;
}

/* The player changes places with a dot or with floor, so no food is lost. */
static void
offer_new_start (const MeiroLevel *level, const MazeLayout *layout, MeiroFinding *finding)
{
  g_autofree guint8 *is_tried = g_malloc0 (meiro_level_area (level));
  MeiroPoint start = { 0, 0 };

  for (int i = 0; i < MAX_NEW_STARTS && find_new_start (level, layout, is_tried, &start); i++)
    {
      g_autoptr (MeiroLevel) moved = meiro_level_copy (level);

      meiro_level_replace (moved, MAZE_PLAYER, meiro_level_get (level, start));
      meiro_level_set (moved, start, MAZE_PLAYER);
      if (!meiro_findings_require_playable (moved, NULL) || find_deadly_ghost (moved) != MEIRO_NOBODY)
        continue;
      for (gsize cell = 0; cell < meiro_level_area (level); cell++)
        if (moved->cells[cell] != level->cells[cell])
          meiro_finding_offer_paint (finding, _ ("Move the Start"), meiro_level_point (level, cell),
                                     moved->cells[cell]);
      return;
    }
}

void
maze_check_start (const MeiroLevel *level, GPtrArray *findings)
{
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  if (layout.is_reversible
      && distance_to_ghosts (level, &layout, meiro_points_get (layout.player_cells, 0)) > REACH_CELLS)
    return;

  int killer = find_deadly_ghost (level);

  if (killer != MEIRO_NOBODY)
    offer_new_start (level, &layout,
                     meiro_findings_add (
                         findings, MEIRO_SEVERITY_WARNING, "deadly-start", layout.player_cells,
                         _ ("Ghost %d catches the player at the start, whatever the input. Move them apart."),
                         killer + 1));
}
