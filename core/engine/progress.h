/* How far a person has come in a pack. It is filed under the name of the pack's table of scores. */
#pragma once

#include "core/engine/match.h"

typedef struct
{
  guint n_cleared; /* Levels are cleared in order, and the one after these has been reached. */
  guint place;     /* The index of the level to go on from. 0 when there is nothing to continue. */
  int lives;       /* As that level begins. 0 for as many as the rules give. */
  int score;
} MeiroProgress;

/* Whether the pack has levels to make progress through. */
gboolean meiro_progress_is_kept (const MeiroPack *pack);

/* The high scores also show what was cleared, even in a game that came round again. So `n_cleared` may be
 * more than there are levels. A missing or damaged file adds nothing. */
MeiroProgress meiro_progress_load (const MeiroPack *pack);
gboolean meiro_progress_save (const MeiroPack *pack, const MeiroProgress *progress, GError **error);

/* For a pack that is played under chosen rules. Each choice keeps its own place, lives and score, as it has
 * its own table. It starts from the original's place, and the levels cleared are shared. */
MeiroProgress meiro_progress_load_chosen (const MeiroPack *original, const MeiroPack *chosen);
gboolean meiro_progress_save_chosen (const MeiroPack *original, const MeiroPack *chosen,
                                     const MeiroProgress *progress, GError **error);

/* Brings it up to date with a game of the pack. Returns whether it changed. */
gboolean meiro_progress_follow (MeiroProgress *progress, const MeiroMatch *match);
