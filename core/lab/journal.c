#include "core/lab/journal.h"

MeiroJournal *
meiro_journal_new (void)
{
  MeiroJournal *journal = g_new (MeiroJournal, 1);

  *journal = (MeiroJournal){ g_array_new (FALSE, FALSE, sizeof (MeiroTrailPoint)),
                             g_array_new (FALSE, FALSE, sizeof (MeiroJournalEntry)) };
  return journal;
}

void
meiro_journal_free (MeiroJournal *journal)
{
  g_array_unref (journal->trail);
  g_array_unref (journal->entries);
  g_free (journal);
}

static const MeiroTrailPoint *
last_point (const GArray *trail)
{
  return &g_array_index (trail, MeiroTrailPoint, trail->len - 1);
}

void
meiro_journal_cut (MeiroJournal *journal, int tick)
{
  while (journal->trail->len > 0 && last_point (journal->trail)->tick > tick)
    g_array_set_size (journal->trail, journal->trail->len - 1);
  while (journal->entries->len > 0
         && g_array_index (journal->entries, MeiroJournalEntry, journal->entries->len - 1).tick > tick)
    g_array_set_size (journal->entries, journal->entries->len - 1);
}

void
meiro_journal_carry_over (MeiroJournal *journal, int tick, const MeiroAlignment *alignment)
{
  meiro_journal_cut (journal, tick);
  g_array_set_size (journal->entries, 0);
  for (guint i = 0; i < journal->trail->len; i++)
    {
      MeiroTrailPoint *point = &g_array_index (journal->trail, MeiroTrailPoint, i);

      point->cell = meiro_alignment_follow (alignment, point->cell);
    }
}

void
meiro_journal_record (const MeiroSession *session, const MeiroEvents *events, gpointer data)
{
  MeiroJournal *journal = data;
  MeiroPlace place = session->rules->locate_player (session->setup, session->state);
  MeiroTrailPoint here = { meiro_session_status (session).tick, place.cell, place.offset };
  gboolean may_have_bounced = events->length > 0 && !meiro_point_equal (place.offset, (MeiroPoint){ 0, 0 });

  meiro_journal_cut (journal, here.tick - 1);
  for (int i = 0; i < events->length; i++)
    {
      g_array_append_vals (journal->entries, (&(MeiroJournalEntry){ here.tick, events->items[i] }), 1);
      here.is_death |= session->rules->events[events->items[i].kind].is_death;
    }
  if (!session->rules->leaves_trail)
    return;
  if (here.is_death || may_have_bounced || journal->trail->len == 0
      || !meiro_point_equal (last_point (journal->trail)->cell, here.cell))
    g_array_append_val (journal->trail, here);
}
