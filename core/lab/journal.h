/* What happened in one level: where the player went, and every event. */
#pragma once

#include "core/engine/session.h"

/* A trail is a GArray of these: one for each cell that the player came to, and one for each death. */
typedef struct
{
  int tick;
  MeiroPoint cell;
  MeiroPoint offset; /* As in MeiroPlace. */
  gboolean is_death;
} MeiroTrailPoint;

typedef struct
{
  int tick;
  MeiroEvent event;
} MeiroEntry;

typedef struct
{
  GArray *trail;
  GArray *entries;
} MeiroJournal;

MeiroJournal *meiro_journal_new (void);
void meiro_journal_free (MeiroJournal *journal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroJournal, meiro_journal_free)

/* A MeiroTickListener. The tick takes the place of whatever was recorded for it and after it. */
void meiro_journal_record (const MeiroSession *session, const MeiroEvents *events, gpointer data);

/* For a game that goes on from the tick in a changed level. Earlier events go, since they cannot be sought.
 */
void meiro_journal_carry_over (MeiroJournal *journal, int tick, const MeiroAlignment *alignment);

/* Drops what came after the tick. */
void meiro_journal_cut (MeiroJournal *journal, int tick);
