/* Work on a thread, and who waits for it. */
#include "core/base/job.h"
#include "tests/support/support.h"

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
  meiro_job_run (owner, hand_back, NULL, NULL, keep_task, &kept);
  g_object_unref (owner);
  g_assert_nonnull (owner);
  test_wait_until (kept != NULL);
  g_assert_null (owner);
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
  meiro_job_run_to_end (application, write_slowly, kept, keep_task);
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
  g_test_add_func ("/task/an-owner-does-not-wait-for-its-worker", test_an_owner_does_not_wait_for_its_worker);
  g_test_add_func ("/task/the-program-stays-for-a-write", test_the_program_stays_for_a_write);
  return test_run ();
}
