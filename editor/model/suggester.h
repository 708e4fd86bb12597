/* Searches in the background for small edits that make a document's level easier or harder.
 *
 * Any edit ends the search and drops what it found. It emits "changed" then, and periodically while it
 * searches. */
#pragma once

#include "core/lab/balance.h"
#include "editor/model/document.h"

#define MEIRO_TYPE_SUGGESTER (meiro_suggester_get_type ())
G_DECLARE_FINAL_TYPE (MeiroSuggester, meiro_suggester, MEIRO, SUGGESTER, GObject)

typedef enum
{
  MEIRO_SUGGESTER_IDLE,
  MEIRO_SUGGESTER_SEARCHING,
  MEIRO_SUGGESTER_FINISHED,
  MEIRO_SUGGESTER_UNPLAYABLE,
} MeiroSuggesterState;

MeiroSuggester *meiro_suggester_new (MeiroDocument *document);

/* `area` is empty for the whole level. Each search has a new seed, so asking again gives other edits. */
void meiro_suggester_start (MeiroSuggester *self, gboolean easier, MeiroRect area);
void meiro_suggester_dismiss (MeiroSuggester *self);

MeiroSuggesterState meiro_suggester_get_state (MeiroSuggester *self);

/* The best so far. */
const MeiroSuggestions *meiro_suggester_get_suggestions (MeiroSuggester *self);

/* From 0 to 1. */
double meiro_suggester_get_progress (MeiroSuggester *self);

/* As one undo step. */
void meiro_suggester_take (MeiroSuggester *self, int index);
