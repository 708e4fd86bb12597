/* The lab's work behind the editor. */
#include "core/engine/replay.h"
#include "core/games/maze/cells.h"
#include "editor/model/lab.h"
#include "editor/model/rehearsal.h"
#include "editor/model/task.h"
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
  MeiroLevel *level = meiro_level_copy (meiro_document_get_settled (desk->document));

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

  meiro_lab_set_wanted (desk.lab, MEIRO_EXPERIMENT_SOLVE, TRUE);
  while (meiro_lab_get_progress (desk.lab, MEIRO_EXPERIMENT_SOLVE) < 0)
    g_main_context_iteration (NULL, TRUE);
  g_usleep (200 * G_TIME_SPAN_MILLISECOND);
  meiro_document_apply (desk.document, painted (&desk, 1, MAZE_WALL));
  test_wait_until (solved (&desk) != NULL);
  test_assert_same_level (((MeiroLeg *) solved (&desk)->solution->pdata[0])->level,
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

static void
hand_back (GTask *task, gpointer owner, gpointer input, GCancellable *cancellable)
{
  g_task_return_pointer (task, owner, NULL);
}

static void
keep_task (GObject *owner, GAsyncResult *result, gpointer kept)
{
  g_assert_true (g_task_propagate_pointer (G_TASK (result), NULL) == owner);
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* The test holds on to the task here, as a slow worker would. */
static void
test_an_owner_does_not_wait_for_its_worker (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GAsyncResult) kept = NULL;

  g_object_add_weak_pointer (owner, (gpointer *) &owner);
  meiro_task_run (owner, hand_back, NULL, NULL, keep_task, &kept);
  g_object_unref (owner);
  g_assert_nonnull (owner);
  test_wait_until (kept != NULL);
  g_assert_null (owner);
}

static void
test_a_rehearsal_follows_the_player (void)
{
  g_autoptr (MeiroLevel) level = test_level (TEST_SMALL_HUNT);
  g_autoptr (MeiroRehearsal) rehearsal = meiro_rehearsal_new (level, 0);
  g_autoptr (MazeScript) script = maze_script_new ("aim + player player.heading", NULL);

  g_assert_false (meiro_rehearsal_move_player (rehearsal, (MeiroPoint){ 0, 0 }));
  g_assert_true (meiro_rehearsal_move_player (rehearsal, (MeiroPoint){ 8, 5 }));
  meiro_rehearsal_run (rehearsal, script);
  g_assert_true (meiro_point_equal (rehearsal->aim.target, (MeiroPoint){ 9, 5 }));
  g_assert_true (meiro_point_equal (meiro_points_get (rehearsal->path, 0), (MeiroPoint){ 8, 1 }));

  meiro_rehearsal_return_player (rehearsal);
  meiro_rehearsal_run (rehearsal, script);
  g_assert_true (meiro_point_equal (rehearsal->aim.target, (MeiroPoint){ 4, 5 }));

  meiro_rehearsal_run (rehearsal, NULL);
  g_assert_cmpuint (rehearsal->path->len, ==, 0);
}

static void
write_slowly (GTask *task, gpointer owner, gpointer input, GCancellable *cancellable)
{
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  hand_back (task, owner, input, cancellable);
}

static void
start_writing (GApplication *application, gpointer kept)
{
  meiro_task_run_to_end (application, write_slowly, kept, keep_task);
}

static void
test_the_program_stays_for_a_write (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (GAsyncResult) kept = NULL;

  g_signal_connect (application, "activate", G_CALLBACK (start_writing), &kept);
  g_application_run (application, 0, NULL);
  g_assert_nonnull (kept);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/background/an-owner-does-not-wait-for-its-worker",
                   test_an_owner_does_not_wait_for_its_worker);
  g_test_add_func ("/background/a-rehearsal-follows-the-player", test_a_rehearsal_follows_the_player);
  g_test_add_func ("/background/it-works-only-when-wanted", test_it_works_only_when_wanted);
  g_test_add_func ("/background/once-done-it-leaves-nothing-running",
                   test_once_done_it_leaves_nothing_running);
  g_test_add_func ("/background/a-stroke-calls-the-work-off", test_a_stroke_calls_the_work_off);
  g_test_add_func ("/background/a-stale-answer-is-never-shown", test_a_stale_answer_is_never_shown);
  g_test_add_func ("/background/it-waits-when-it-is-refused-a-thread",
                   test_it_waits_when_it_is_refused_a_thread);
  g_test_add_func ("/background/it-can-be-closed-while-at-work", test_it_can_be_closed_while_at_work);
  g_test_add_func ("/background/the-program-stays-for-a-write", test_the_program_stays_for_a_write);
  return test_run ();
}
