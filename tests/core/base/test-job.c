/* Work on a thread, and who waits for it. */
#include "core/base/job.h"
#include "tests/support/support.h"

typedef struct
{
  GThread *worker, *finisher, *clearer;
  gboolean is_released; /* The worker waits for this. */
  gboolean has_worked;
} Record;

static void
work (gpointer data, GCancellable *cancellable)
{
  Record *record = *(Record **) data;

  g_atomic_pointer_set (&record->worker, g_thread_self ());
  while (!g_atomic_int_get (&record->is_released))
    g_usleep (1000);
  g_atomic_int_set (&record->has_worked, TRUE);
}

static void
done (gpointer data)
{
  (*(Record **) data)->finisher = g_thread_self ();
}

static void
clear (gpointer data)
{
  Record *record = *(Record **) data;

  g_assert_true (g_atomic_int_get (&record->has_worked));
  record->clearer = g_thread_self ();
}

static const MeiroJobType types[] = {
  { sizeof (Record *), work, done, clear },
  { sizeof (Record *), work, done, clear, .is_low_priority = TRUE },
};

/* What the data holds may be a widget, which only the main thread may free. */
static void
test_only_the_work_is_off_the_main_thread (gconstpointer type)
{
  Record record = { .is_released = TRUE };

  meiro_job_start (type, &(Record *){ &record }, NULL);
  test_wait_until (record.clearer != NULL);
  g_assert_true (record.worker != NULL && record.worker != g_thread_self ());
  g_assert_true (record.finisher == g_thread_self () && record.clearer == g_thread_self ());
}

static void
test_a_new_job_cancels_the_one_in_its_place (gconstpointer type)
{
  Record first = { 0 };
  Record second = { .is_released = TRUE };
  g_autoptr (GCancellable) handle = NULL;

  meiro_job_start (type, &(Record *){ &first }, &handle);
  test_wait_until (g_atomic_pointer_get (&first.worker) != NULL);
  meiro_job_start (type, &(Record *){ &second }, &handle);
  g_atomic_int_set (&first.is_released, TRUE);
  test_wait_until (first.clearer != NULL && second.clearer != NULL);
  g_assert_null (first.finisher);
  g_assert_nonnull (second.finisher);
}

static void
release (gpointer record)
{
  g_atomic_int_set (&((Record *) record)->is_released, TRUE);
}

static void
start_writing (GApplication *application, Record *record)
{
  static const MeiroJobType type = { sizeof (Record *), work, done, clear, .delays_exit = TRUE };

  meiro_job_start (&type, &record, NULL);
  g_timeout_add_once (50, release, record);
}

static void
test_the_program_stays_for_a_write (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  Record record = { 0 };

  g_signal_connect (application, "activate", G_CALLBACK (start_writing), &record);
  g_application_run (application, 0, NULL);
  g_assert_nonnull (record.finisher);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      const char *path = types[i].is_low_priority ? "/job/own-thread" : "/job/pool";

      test_add_case (path, "only-the-work-is-off-the-main-thread", &types[i],
                     test_only_the_work_is_off_the_main_thread);
      test_add_case (path, "a-new-job-cancels-the-one-in-its-place", &types[i],
                     test_a_new_job_cancels_the_one_in_its_place);
    }
  g_test_add_func ("/job/pool/the-program-stays-for-a-write", test_the_program_stays_for_a_write);
  return test_run ();
}
