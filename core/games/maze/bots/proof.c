#include "core/games/maze/bots/proof.h"

#include <glib/gi18n.h>

static const char *
find_objection (const MazeSetup *setup)
{
  const MazeBoard *board = &setup->layout.board;
  int n_hunters = 0;

  for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
    n_hunters += maze_graph_find (&setup->graph, board, maze_cell_of (setup->layout.spawns[ghost].doorstep))
                 != MAZE_NO_NODE;
  if (n_hunters < 2)
    return N_ ("Not proved inescapable: the table is for two ghosts, and fewer can reach the player.");
  if (!setup->rules.turn_back)
    return N_ ("Not proved inescapable: the table is only for ghosts that may turn back.");
  if (setup->n_memories > 0)
    return N_ ("Not proved inescapable: the table is only for ghosts that have no script.");
  if (setup->rules.is_twisted)
    return N_ ("Not proved inescapable: the table is only for rules that have no twist.");
  if (!setup->layout.is_reversible)
    return N_ ("Not proved inescapable: the table is only for mazes with no arrows, portals or locks.");
  if (!maze_setup_has_even_speeds (setup))
    return N_ (
        "Not proved inescapable: the table is only for ghosts of one speed, with no slow or fast ground.");
  if (setup->pursuit == NULL)
    return N_ ("Not proved inescapable: the table is only for mazes of up to 512 open cells.");
  if (setup->rules.ghost_paces[0][MAZE_GHOST_NORMAL] < setup->rules.player_paces[MAZE_PLAYER_NORMAL])
    return N_ ("Not proved inescapable: the table is only for ghosts as fast as the player.");

  for (int node = 0; node < setup->graph.n_nodes; node++)
    if (maze_layout_can_reach (&setup->layout, setup->graph.nodes[0][node].cell)
        && maze_pursuit_most_steps (setup->pursuit, node) == MAZE_NEVER)
      return N_ ("Not proved inescapable: from some positions the player can elude two ghosts for ever.");
  return NULL;
}

MeiroProof
maze_prove_inescapable (gconstpointer data)
{
  const MazeSetup *setup = data;

  if (setup->rules.book->hunt != MAZE_HUNT_TEAM)
    return (MeiroProof){ NULL };

  const char *objection = find_objection (setup);

  return (MeiroProof){
    "inescapable", objection == NULL,
    objection != NULL
        ? objection
        : N_ (
            "Inescapable: the table proves that two ghosts who are not frightened catch the player from every position.")
  };
}
