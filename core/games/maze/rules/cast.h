/* What a level says of each ghost. Ghosts count from 1 there, and from 0 here:
 *
 *   [Ghost 1]
 *   personality=flanker
 *   start=3,1
 */
#pragma once

#include "core/games/maze/rules/settings.h"
#include "core/level/level.h"

/* No target is further out than this, so that the steering can square its distance. */
#define MAZE_FURTHEST_TARGET 10000

typedef enum
{
  MAZE_ROLE_PERSONALITY,
  MAZE_ROLE_START,
  MAZE_ROLE_CORNER,
  MAZE_ROLE_SPEED,
  MAZE_N_ROLE_KEYS
} MazeRoleKey;

typedef struct
{
  MazePersonality personality;
  gboolean has_start;
  MeiroPoint start;
  gboolean has_corner;
  MeiroPoint corner; /* The personality's, unless it has its own. */
  int speed;         /* Percent, or MAZE_USE_DEFAULT. */
} MazeRole;

const char *maze_ghost_group (int ghost);

MeiroSetting maze_role_setting (int ghost, MazeRoleKey key);

/* Translated. */
const char *maze_personality_label (MazePersonality personality);

/* Of a ghost that the level says nothing about, in a maze of this size. */
MazeRole maze_role_get_usual (int ghost, MeiroPoint size);

/* A value that cannot be read is left at its default. */
MazeRole maze_role_load (const MeiroLevel *level, int ghost);

/* The value of one key, as it is stored. Empty at its default. */
char *maze_role_format (const MazeRole *role, int ghost, MazeRoleKey key);

/* Rewrites only the keys that change, and leaves out those at their default. */
void maze_role_store (MeiroLevel *level, int ghost, MazeRole role);

/* The ghost that `me` means by a personality: that of its own four, or else any. `me` if there is none. */
int maze_cast_find (const MazeRole *cast, int n_ghosts, int me, MazePersonality personality);

static inline gboolean
maze_role_equal (MazeRole a, MazeRole b)
{
  return a.personality == b.personality && a.speed == b.speed && a.has_start == b.has_start
         && a.has_corner == b.has_corner && meiro_point_equal (a.corner, b.corner)
         && (!a.has_start || meiro_point_equal (a.start, b.start));
}

static inline MazePersonality
maze_usual_personality (int ghost)
{
  return ghost & (MAZE_N_PERSONALITIES - 1);
}
