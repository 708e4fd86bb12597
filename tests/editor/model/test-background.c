/* The lab's work behind the editor. */
#include "core/engine/replay/replay.h"
#include "core/games/maze/cells.h"
#include "editor/model/lab.h"
#include "tests/support/support.h"

#define CORRIDOR "########\n#.....P#\n########\n"

/* Nothing gets past this ghost, so the solver uses all its time. */
#define HOPELESS "#########\n#P  G ..#\n#########\n[Rules]\nbook=pincer"

typedef struct
{
  MeiroDocument *document;
  MeiroLab *lab;
} Desk;

static Desk
desk_new (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  Desk desk = { meiro_document_new (level) };

  desk.lab = meiro_lab_new (desk.document);
  return desk;
}

static void
desk_clear (Desk *desk)
{
  g_assert_finalize_object (desk->lab);
  g_object_unref (desk->document);
  test_wait_until (test_count_threads ("lab") == 0);
  test_linger (20);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

static const MeiroOutcome *
solved (const Desk *desk)
{
  return meiro_lab_get_outcome (desk->lab, MEIRO_EXPERIMENT_SOLVE);
}

static MeiroLevel *
painted (const Desk *desk, int x, MeiroCell kind)
{
  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (desk->document));

  meiro_level_set (level, (MeiroPoint){ x, 1 }, kind);
  return level;
}

static void
test_it_works_only_when_wanted (void)
{
  g_auto (Desk) desk = desk_new (CORRIDOR);

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  test_wait_until (solved (&desk) != NULL);
  g_assert_cmpint (solved (&desk)->route->trail->len, ==, 6);
  g_assert_null (meiro_lab_get_outcome (desk.lab, MEIRO_EXPERIMENT_BATCH));
  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_BATCH, TRUE);
  test_wait_until (meiro_lab_get_outcome (desk.lab, MEIRO_EXPERIMENT_BATCH) != NULL);
  g_assert_cmpint (
      meiro_lab_get_outcome (desk.lab, MEIRO_EXPERIMENT_BATCH)->report->tallies[MEIRO_GRADE_NOVICE].n_cleared,
      ==, MEIRO_LAB_GAMES);
}

static void
test_once_done_it_leaves_nothing_running (void)
{
  g_auto (Desk) desk = desk_new (CORRIDOR);

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  test_wait_until (solved (&desk) != NULL);
  test_wait_until (g_main_context_find_source_by_user_data (NULL, desk.lab) == NULL);
  g_assert_cmpint (test_count_threads ("lab"), ==, 0);
}

static void
test_a_stroke_calls_the_work_off (void)
{
  g_auto (Desk) desk = desk_new (HOPELESS);

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  test_wait_until (test_count_threads ("lab") == 1);
  meiro_document_preview (desk.document, painted (&desk, 4, MAZE_FLOOR));
  g_assert_cmpfloat (meiro_lab_get_progress (desk.lab, MEIRO_EXPERIMENT_SOLVE), <, 0);
  test_wait_until (test_count_threads ("lab") == 0);

  /* Nor does it begin again before the stroke has ended. */
  test_linger (600);
  g_assert_null (solved (&desk));
  meiro_document_apply (desk.document, painted (&desk, 4, MAZE_FLOOR));
  test_wait_until (solved (&desk) != NULL);
  g_assert_nonnull (solved (&desk)->solution);
}

/* The thread has finished, and its answer is waiting in the main loop, when the level changes. */
static void
test_a_stale_answer_is_never_shown (void)
{
  g_auto (Desk) desk = desk_new (CORRIDOR);
  int n_threads = test_count_threads (NULL);

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  while (meiro_lab_get_progress (desk.lab, MEIRO_EXPERIMENT_SOLVE) < 0)
    g_main_context_iteration (NULL, TRUE);
  /* A thread has its name only once it runs, so count them all. The main loop must not run meanwhile. */
  while (test_count_threads (NULL) > n_threads)
    g_usleep (1000);
  g_assert_true (g_main_context_pending (NULL));
  g_assert_cmpfloat (meiro_lab_get_progress (desk.lab, MEIRO_EXPERIMENT_SOLVE), >=, 0);
  g_assert_null (solved (&desk));
  meiro_document_apply (desk.document, painted (&desk, 1, MAZE_WALL));
  test_wait_until (solved (&desk) != NULL);
  test_assert_same_level (((MeiroSegment *) solved (&desk)->solution->pdata[0])->level,
                          meiro_document_get_level (desk.document));

  meiro_document_apply (desk.document, painted (&desk, 4, MAZE_WALL));
  g_assert_null (solved (&desk));
  test_wait_until (solved (&desk) != NULL);
  g_assert_false (solved (&desk)->is_playable);
}

static void
test_it_can_be_closed_while_at_work (void)
{
  g_auto (Desk) desk = desk_new (HOPELESS);

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_BATCH, TRUE);
  test_wait_until (test_count_threads ("lab") > 0);
}

static void
test_it_waits_when_it_is_refused_a_thread (void)
{
  g_auto (Desk) desk = desk_new (CORRIDOR);

  test_refuse_threads (TRUE);
  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_BATCH, TRUE);
  test_wait_until (meiro_lab_get_progress (desk.lab, MEIRO_EXPERIMENT_BATCH) >= 0);
  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_BATCH, FALSE);
  test_refuse_threads (FALSE);
  test_wait_until (solved (&desk) != NULL);
  g_assert_null (meiro_lab_get_outcome (desk.lab, MEIRO_EXPERIMENT_BATCH));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/background/it-works-only-when-wanted", test_it_works_only_when_wanted);
  g_test_add_func ("/background/once-done-it-leaves-nothing-running",
                   test_once_done_it_leaves_nothing_running);
  g_test_add_func ("/background/a-stroke-calls-the-work-off", test_a_stroke_calls_the_work_off);
  g_test_add_func ("/background/a-stale-answer-is-never-shown", test_a_stale_answer_is_never_shown);
  g_test_add_func ("/background/it-waits-when-it-is-refused-a-thread",
                   test_it_waits_when_it_is_refused_a_thread);
  g_test_add_func ("/background/it-can-be-closed-while-at-work", test_it_can_be_closed_while_at_work);
  return test_run ();
}
