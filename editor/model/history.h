/* A level's unlimited undo history. A change to cells alone is stored as just those cells. */
#pragma once

#include "core/level/level.h"

typedef struct MeiroHistory MeiroHistory;

MeiroHistory *meiro_history_new (void);
void meiro_history_free (MeiroHistory *history);

/* Discards the redo steps. Consecutive changes with the same non-NULL `topic` merge into one step. */
void meiro_history_record (MeiroHistory *history, const MeiroLevel *before, const MeiroLevel *after,
                           gconstpointer topic);

/* The next change starts a new step, whatever its topic. */
void meiro_history_end_topic (MeiroHistory *history);

gboolean meiro_history_can_undo (const MeiroHistory *history);
gboolean meiro_history_can_redo (const MeiroHistory *history);

/* Each returns the level that comes before or after `current`. */
MeiroLevel *meiro_history_undo (MeiroHistory *history, const MeiroLevel *current);
MeiroLevel *meiro_history_redo (MeiroHistory *history, const MeiroLevel *current);
