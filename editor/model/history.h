/* A document's unlimited undo history. A change to a level's cells alone is stored as just those cells. */
#pragma once

#include "editor/model/contents.h"

typedef struct MeiroHistory MeiroHistory;

MeiroHistory *meiro_history_new (void);
void meiro_history_free (MeiroHistory *history);

/* Both discard the redo steps. Consecutive changes with the same non-NULL `topic` merge into one step. The
 * first is for a change to the level at `index`, and the second for any other. */
void meiro_history_record (MeiroHistory *history, guint index, const MeiroLevel *before,
                           const MeiroLevel *after, gconstpointer topic);
void meiro_history_record_whole (MeiroHistory *history, const MeiroContents *before, guint index_before,
                                 const MeiroContents *after, guint index_after, gconstpointer topic);

/* The next change starts a new step, whatever its topic. */
void meiro_history_end_topic (MeiroHistory *history);

gboolean meiro_history_can_undo (const MeiroHistory *history);
gboolean meiro_history_can_redo (const MeiroHistory *history);

/* Each changes the contents in place, and returns the index of the level that shows the change. */
guint meiro_history_undo (MeiroHistory *history, MeiroContents *contents);
guint meiro_history_redo (MeiroHistory *history, MeiroContents *contents);
