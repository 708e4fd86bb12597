#include "core/games/maze/rules/setup.h"

#include "core/base/error.h"
#include "core/games/maze/rules/ghosts/way-home.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/state.h"
#include "core/games/maze/script/storage.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* A team searches the whole of a maze that has no more open cells than this. */
#define MAX_SEARCHED_NODES 4096

static void
find_ways_home (MazeSetup *setup, GCancellable *cancellable)
{
  const MazeSpawn *spawns = setup->layout.spawns;

  for (int ghost = 0; ghost < setup->layout.n_ghosts && !g_cancellable_is_cancelled (cancellable); ghost++)
    {
      int first_sharing = 0;

      while (!meiro_point_equal (spawns[first_sharing].doorstep, spawns[ghost].doorstep))
        first_sharing++;
      if (first_sharing < ghost)
        {
          setup->ways_home[ghost] = setup->ways_home[first_sharing];
          continue;
        }

      guint8 *route = maze_way_home_new (&setup->layout.board, spawns[ghost].doorstep,
                                         setup->rules.book->eyes_steer && setup->layout.is_reversible);

      g_ptr_array_add (setup->routes, route);
      setup->ways_home[ghost] = route;
    }
}

static void
read_draws (MazeSetup *setup, const MeiroLevel *level)
{
  static const char letters[] = "ULDR";
  g_autofree char *text = meiro_settings_get_text (level, &maze_rule_settings[MAZE_RULE_DRAWS]);

  setup->n_draws = strspn (text, letters);
  setup->draws = g_malloc (setup->n_draws);
  for (guint32 i = 0; i < setup->n_draws; i++)
    setup->draws[i] = strchr (letters, text[i]) - letters;
}

static void
compile_scripts (MazeSetup *setup, const MeiroLevel *level)
{
  for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
    {
      g_autofree char *text = maze_script_load (level, ghost);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);

      if (script != NULL && script->first != MAZE_NO_TOKEN)
        {
          setup->scripts[ghost] = g_steal_pointer (&script);
          setup->n_memories = ghost + 1;
        }
    }
}

static gboolean
place_player (MazeSetup *setup, const MeiroLevel *level, GError **error)
{
  MeiroPoint start = setup->options.start;

  maze_find_spot (level, MAZE_PLAYER, &setup->player_start);
  if (!maze_find_spot (level, MAZE_BONUS, &setup->bonus_spot))
    setup->bonus_spot = setup->player_start;
  if (!setup->options.has_start)
    return TRUE;

  if (!meiro_level_contains (level, start) || !maze_layout_can_reach (&setup->layout, start))
    return meiro_fail (error, MEIRO_ERROR_UNPLAYABLE,
                       _ ("The player cannot start at %d, %d, because no corridor leads there."), start.x,
                       start.y);
  setup->player_start = maze_centre_of (start);
  /* Behind a lock, the player has the fewest keys that could have brought it there. */
  setup->first_keys =
      __builtin_ctz (setup->layout.reach.arrives[maze_board_index (&setup->layout.board, start)]);

  /* The player starts facing left, and in a passage would walk straight into the wall. */
  for (int keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    setup->layout.boards[keys].tiles[maze_board_index (&setup->layout.board, start)].flags &=
        ~MAZE_TILE_PASSAGE;
  return TRUE;
}

static void
drop_ignored_flags (MazeLayout *layout, const MazeBook *book)
{
  guint8 ignored =
      (book->heeds_no_up ? 0 : MAZE_TILE_NO_UP) | (book->slows_in_tunnels ? 0 : MAZE_TILE_TUNNEL);

  for (guint keys = 0; keys <= layout->locks && ignored != 0; keys++)
    for (int i = 0; i < layout->board.n_tiles; i++)
      layout->boards[keys].tiles[i].flags &= ~ignored;
}

/* The bonus uses the portals, and the far ends of the wraps, that the player can reach. */
static void
find_bonus_ways (MazeSetup *setup)
{
  const MazeLayout *layout = &setup->layout;
  MeiroRect near =
      meiro_rect_grow ((MeiroRect){ 0, 0, layout->board.width, layout->board.height }, MAZE_HIDDEN_CELLS - 1);

  setup->bonus_entrances =
      g_new (MeiroPoint, 2 * (layout->board.width + layout->board.height + MAZE_N_PORTALS));
  for (int node = 0; node < setup->graph.n_nodes; node++)
    {
      MeiroPoint cell = setup->graph.nodes[0][node].cell;

      if (maze_layout_can_reach (layout, cell)
          && (!meiro_rect_contains (near, cell)
              || (setup->graph.nodes[0][node].tile.flags & MAZE_TILE_PORTAL)))
        setup->bonus_entrances[setup->n_bonus_entrances++] = cell;
    }
  for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    if (!(keys & ~layout->locks))
      {
        setup->bonus_ways_out[keys] = maze_route_new (&layout->boards[keys], MAZE_WALKER_PLAYER,
                                                      setup->bonus_entrances, setup->n_bonus_entrances);
        g_ptr_array_add (setup->routes, setup->bonus_ways_out[keys]);
      }
}

gboolean
maze_setup_has_even_speeds (const MazeSetup *setup)
{
  for (int ghost = 1; ghost < setup->layout.n_ghosts; ghost++)
    if (setup->rules.ghost_paces[ghost][MAZE_GHOST_NORMAL] != setup->rules.ghost_paces[0][MAZE_GHOST_NORMAL])
      return FALSE;
  return !setup->has_ground;
}

static gboolean
hunts_exactly (const MazeSetup *setup)
{
  return setup->rules.book->hunt == MAZE_HUNT_TEAM && setup->rules.turn_back && setup->layout.n_ghosts >= 2
         && setup->graph.n_nodes <= MAZE_MAX_PURSUIT_NODES && setup->n_memories == 0
         && setup->layout.is_reversible && maze_setup_has_even_speeds (setup);
}

MazeSetup *
maze_setup_new (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (MazeSetup) setup = g_new0 (MazeSetup, 1);

  setup->options = *options;
  setup->routes = g_ptr_array_new_with_free_func (g_free);
  maze_layout_init (&setup->layout, level);
  setup->rules = maze_rules_for (level, options->difficulty, setup->layout.board.n_food);
  if (!place_player (setup, level, error))
    return NULL;

  for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
    if (setup->layout.spawns[ghost].home != NULL)
      setup->housed[setup->n_housed++] = ghost;
  setup->has_ground = meiro_level_uses (level, MAZE_SLOW) || meiro_level_uses (level, MAZE_FAST);
  setup->is_plain =
      setup->rules.book->speeds == MAZE_SPEEDS_MASKED && setup->layout.is_reversible && !setup->has_ground;
  find_ways_home (setup, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  read_draws (setup, level);
  compile_scripts (setup, level);
  setup->eaten_offset = sizeof (MazeState) + setup->layout.n_ghosts * sizeof (MazeGhost)
                        + setup->n_memories * sizeof (MazeMemory);
  drop_ignored_flags (&setup->layout, setup->rules.book);
  maze_graph_init (&setup->graph, &setup->layout);
  if (setup->rules.bonus_walks)
    find_bonus_ways (setup);
  if (hunts_exactly (setup))
    setup->pursuit = maze_pursuit_new (&setup->graph);
  if (setup->rules.book->hunt == MAZE_HUNT_TEAM && setup->graph.n_nodes > MAX_SEARCHED_NODES
      && (options->revision == 0 || options->revision >= 2))
    for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
      setup->regions[keys] = keys & ~setup->layout.locks ? NULL : maze_regions_new (&setup->graph, keys);
  return g_steal_pointer (&setup);
}

void
maze_setup_free (MazeSetup *setup)
{
  g_clear_pointer (&setup->pursuit, maze_pursuit_free);
  for (int keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    g_clear_pointer (&setup->regions[keys], maze_regions_free);
  g_free (setup->bonus_entrances);
  maze_graph_clear (&setup->graph);
  maze_layout_clear (&setup->layout);
  g_ptr_array_unref (setup->routes);
  g_free (setup->draws);
  for (int ghost = 0; ghost < setup->n_memories; ghost++)
    g_clear_pointer (&setup->scripts[ghost], maze_script_free);
  g_free (setup);
}
