/* Previews a ghost's script on a maze, with the player standing wherever the user puts it. */
#pragma once

#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/run.h"

typedef struct
{
  MazeLayout layout;
  MazeSituation situation; /* The ghost is near its corner, and the others are at their starts. */
  MazeMemory memory;
  MazeAim aim;
  GArray *path; /* The cells that the ghost would pass through. */
} MazeScriptPreview;

/* The level need not be playable. The player is at its start. */
MazeScriptPreview *maze_script_preview_new (const MeiroLevel *level, int ghost);
void maze_script_preview_free (MazeScriptPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeScriptPreview, maze_script_preview_free)

/* The player faces the way that it moved. FALSE if it is there already, or cannot stand there. */
gboolean maze_script_preview_move_player (MazeScriptPreview *preview, MeiroPoint cell);
void maze_script_preview_return_player (MazeScriptPreview *preview);

/* Runs one decision. The script's variables persist between calls. `script` may be NULL. */
void maze_script_preview_run (MazeScriptPreview *preview, const MazeScript *script);
