/* Everything that stays the same while one level is played. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/games/maze/rules/ghosts/pursuit.h"
#include "core/games/maze/rules/ghosts/regions.h"
#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/script.h"

typedef struct
{
  MazeLayout layout;
  MazeGraph graph;
  MazePursuit *pursuit; /* NULL unless the ghosts hunt by the exact method. */
  /* For each set of the keys that open something. NULL unless they hunt as a team in a large maze. Revision 1
   * has none. */
  MazeRegions *regions[MAZE_N_KEY_SETS];
  MazeRules rules;
  MeiroStartOptions options;

  MeiroPoint player_start; /* Pixels. */
  guint first_keys;
  MeiroPoint bonus_spot;
  MeiroPoint *bonus_entrances; /* The cells by which a walking bonus comes and goes. */
  int n_bonus_entrances;
  guint8 *bonus_ways_out[MAZE_N_KEY_SETS]; /* To the nearest of those, for each set of the keys that open
                                              something. */
  gboolean has_ground;                     /* Slow or fast. */
  gboolean is_plain; /* Speeds are the arcade's masks, and there is no arrow, portal, lock or ground. */
  int n_housed;
  guint8 housed[MAZE_MAX_GHOSTS]; /* The ghosts that have a home, in their order of leaving. */

  const guint8 *ways_home[MAZE_MAX_GHOSTS]; /* NULL where eyes steer as in the arcade. */
  GPtrArray *routes;                        /* Owns those, and the bonus's. */

  guint8 *draws; /* Directions that frightened ghosts use up before any random ones. */
  guint32 n_draws;

  MazeScript *scripts[MAZE_MAX_GHOSTS]; /* NULL for a ghost that follows the rulebook. */
  int n_memories;                       /* One for each ghost up to the last that has a script. */
  gsize eaten_offset;                   /* The offset in a state of the bits for the items taken. */
} MazeSetup;

MazeSetup *maze_setup_new (const MeiroLevel *level, const MeiroStartOptions *options,
                           GCancellable *cancellable, GError **error);

void maze_setup_free (MazeSetup *setup);

/* Whether every hunting ghost has the same speed, and no ground changes it. */
gboolean maze_setup_has_even_speeds (const MazeSetup *setup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSetup, maze_setup_free)
