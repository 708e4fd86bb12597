/* The journal of a run. */
#include "core/engine/timeline.h"
#include "core/lab/journal.h"
#include "tests/support/maze-support.h"

static void
test_the_journal_forgets_what_was_rewound (void)
{
  g_autoptr (MeiroSession) session = test_session ("#########\n#...P...#\n#########\n");
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (MeiroJournal) journal = meiro_journal_new ();
  MeiroEvents events;
  int n_dots = 0;

  for (int tick = 0; tick < 60; tick++)
    {
      meiro_timeline_seek (timeline, tick % 30);
      meiro_timeline_step (timeline, meiro_input_toward (tick < 30 ? MEIRO_LEFT : MEIRO_RIGHT), &events);
      meiro_journal_record (session, &events, journal);
    }
  for (guint i = 0; i < journal->entries->len; i++)
    {
      const MeiroEvent *event = &g_array_index (journal->entries, MeiroJournalEntry, i).event;

      if (event->kind == MAZE_EVENT_DOT)
        g_assert_cmpint (event->cell.x, ==, 5 + n_dots++);
    }
  g_assert_cmpint (n_dots, ==, 3);
  g_assert_cmpint (journal->trail->len, ==, 4);
  for (guint i = 0; i < journal->trail->len; i++)
    assert_point (g_array_index (journal->trail, MeiroTrailPoint, i).cell, 4 + (int) i, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/journal/the-journal-forgets-what-was-rewound",
                   test_the_journal_forgets_what_was_rewound);
  return test_run ();
}
