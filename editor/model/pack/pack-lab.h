/* Checks, solves and rates every level of a document's pack in the background, at the difficulty level that
 * it is played at. It remembers each result, so only what has changed is worked out again.
 *
 * It emits "changed" when the pack has changed, or more is known. */
#pragma once

#include "editor/model/document.h"

#define MEIRO_TYPE_PACK_LAB (meiro_pack_lab_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackLab, meiro_pack_lab, MEIRO, PACK_LAB, GObject)

/* In the order in which they are found out, each for all levels before the next. */
typedef enum
{
  MEIRO_KNOWS_NOTHING,
  MEIRO_KNOWS_ERRORS,
  MEIRO_KNOWS_SOLUTION,
  MEIRO_KNOWS_ALL
} MeiroKnowledge;

typedef struct
{
  MeiroKnowledge knows;
  guint n_errors; /* A damaged level has one. */
  gboolean is_solved;
  double rating; /* 0 when there is none. */
} MeiroLevelResults;

/* It does nothing until it is set running. */
MeiroPackLab *meiro_pack_lab_new (MeiroDocument *document);
void meiro_pack_lab_set_running (MeiroPackLab *self, gboolean running);

MeiroDocument *meiro_pack_lab_get_document (MeiroPackLab *self);
MeiroLevelResults meiro_pack_lab_get_results (MeiroPackLab *self, guint index);

/* How many times a level has been checked, solved or rated. */
guint meiro_pack_lab_count_work (MeiroPackLab *self);

/* Whether the pack's game has ratings. */
gboolean meiro_pack_lab_rates (MeiroPackLab *self);

/* Order by Difficulty. A place makes a level harder, so it first rates each as if it came first, and then
 * sorts the pack in one undo step. Any edit before then cancels it. */
void meiro_pack_lab_set_ordering (MeiroPackLab *self, gboolean ordering);

/* From 0 to 1, or negative when it is not ordering. */
double meiro_pack_lab_get_ordering_progress (MeiroPackLab *self);
