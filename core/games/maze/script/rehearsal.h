/* A ghost's script tried out on a maze, while the player stands wherever the person puts it. */
#pragma once

#include "core/games/maze/rules/survey.h"
#include "core/games/maze/script/run.h"

typedef struct
{
  MazeSurvey survey;
  MazeSituation situation; /* The ghost is near its corner, and the others are at their starts. */
  MazeMemory memory;
  MazeAim aim;
  GArray *path; /* The cells that it would go through from there. */
} MeiroRehearsal;

/* The level need not be playable. The player is at its start. */
MeiroRehearsal *meiro_rehearsal_new (const MeiroLevel *level, int ghost);
void meiro_rehearsal_free (MeiroRehearsal *rehearsal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroRehearsal, meiro_rehearsal_free)

/* It faces the way that it came. FALSE when it is there already, or cannot stand there. */
gboolean meiro_rehearsal_move_player (MeiroRehearsal *rehearsal, MeiroPoint cell);
void meiro_rehearsal_return_player (MeiroRehearsal *rehearsal);

/* One decision, which the script remembers. `script` may be NULL. */
void meiro_rehearsal_run (MeiroRehearsal *rehearsal, const MazeScript *script);
