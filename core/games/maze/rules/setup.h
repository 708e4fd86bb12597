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
  MazeRegions *regions; /* NULL unless they hunt as a team in a large maze. Revision 1 has none. */
  MazeRules rules;
  MeiroStartOptions options;

  MeiroPoint player_start; /* Pixels. */
  MeiroPoint bonus_spot;
  int n_housed; /* The ghosts that have a home come first. */

  const guint8 *ways_home[MAZE_MAX_GHOSTS]; /* NULL where eyes steer as in the arcade. */
  GPtrArray *routes;                        /* Owns those. */

  guint8 *draws; /* Directions that frightened ghosts use up before any random ones. */
  guint32 n_draws;

  MazeScript *scripts[MAZE_MAX_GHOSTS]; /* NULL for a ghost that follows the rulebook. */
  int n_memories;                       /* One for each ghost up to the last that has a script. */
  gsize eaten_offset;                   /* The offset of the eaten-food bits in a state. */
} MazeSetup;

MazeSetup *maze_setup_new (const MeiroLevel *level, const MeiroStartOptions *options,
                           GCancellable *cancellable, GError **error);

void maze_setup_free (MazeSetup *setup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSetup, maze_setup_free)
