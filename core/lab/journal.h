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
} MeiroJournalEntry;

typedef struct
{
  GArray *trail;
  GArray *entries;
} MeiroJournal;

MeiroJournal *meiro_journal_new (void);
void meiro_journal_free (MeiroJournal *journal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroJournal, meiro_journal_free)

/* A MeiroTickListener. It overwrites anything recorded for this tick or later. */
void meiro_journal_record (const MeiroSession *session, const MeiroEvents *events, gpointer data);

/* For a game that continues in an edited level. Earlier events are dropped, as it cannot rewind to them. */
void meiro_journal_carry_over (MeiroJournal *journal, int tick, const MeiroAlignment *alignment);

/* Drops what came after the tick. */
void meiro_journal_cut (MeiroJournal *journal, int tick);
