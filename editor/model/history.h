/* Every change to a level, without limit. A change of cells alone is kept as just those cells. */
#pragma once

#include "core/level/level.h"

typedef struct MeiroHistory MeiroHistory;

MeiroHistory *meiro_history_new (void);
void meiro_history_free (MeiroHistory *history);

/* Forgets what could be redone. Changes in a row with the same `topic`, unless it is NULL, make one step. */
void meiro_history_record (MeiroHistory *history, const MeiroLevel *before, const MeiroLevel *after,
                           gconstpointer topic);

/* The next change begins a step of its own, whatever its topic. */
void meiro_history_end_topic (MeiroHistory *history);

gboolean meiro_history_can_undo (const MeiroHistory *history);
gboolean meiro_history_can_redo (const MeiroHistory *history);

/* Each returns the level that comes before or after `current`. */
MeiroLevel *meiro_history_undo (MeiroHistory *history, const MeiroLevel *current);
MeiroLevel *meiro_history_redo (MeiroHistory *history, const MeiroLevel *current);
