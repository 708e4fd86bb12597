#include "tests/support/limit-checks.h"

#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define MAX_MIB 1024
#define MAX_RESERVED ((rlim_t) 4096 << 20) /* Each of 256 threads reserves a stack that it hardly uses. */
#define MAX_CPU_SECONDS 60

static void
cap (gpointer data)
{
  setrlimit (RLIMIT_CPU, &(struct rlimit){ MAX_CPU_SECONDS, MAX_CPU_SECONDS });
  /* The sanitizer reserves terabytes, and keeps a limit of its own. */
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ MAX_RESERVED, MAX_RESERVED });
#endif
}

/* Returns the exit status. */
static int
try_with (const TestLimit *limit, int n, char **errors)
{
  const char *file = limit->file != NULL ? limit->file : limit->name;
  g_autofree char *program = g_shell_quote (g_getenv ("MEIRO_PROGRAM"));
  g_autofree char *number = g_strdup_printf ("%d", n);
  g_autoptr (GString) line = g_string_new (limit->arguments);
  g_auto (GStrv) environment = test_environment_for (limit->arguments);
  g_auto (GStrv) words = NULL;
  struct rusage usage;
  int status;

  environment = g_environ_unsetenv (g_environ_unsetenv (environment, "DISPLAY"), "WAYLAND_DISPLAY");
  environment =
      g_environ_setenv (environment, "ASAN_OPTIONS", "hard_rss_limit_mb=" G_STRINGIFY (MAX_MIB), TRUE);
  /* Or each thread would also reserve a heap. */
  environment = g_environ_setenv (environment, "MALLOC_ARENA_MAX", "2", TRUE);
  if (limit->make != NULL)
    limit->make (test_path (file), n);
  g_string_replace (line, "N", number, 0);
  g_string_replace (line, "FILE", file, 0);
  g_string_prepend (g_string_prepend_c (line, ' '), program);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &words, NULL));
  g_assert_true (g_spawn_sync (test_path (""), words, environment, G_SPAWN_STDOUT_TO_DEV_NULL, cap, NULL,
                               NULL, errors, &status, NULL));
  if (!WIFEXITED (status))
    g_error ("It was killed at %d: %s", n, *errors);
  g_assert_no_errno (getrusage (RUSAGE_CHILDREN, &usage));
  g_assert_cmpint (usage.ru_maxrss / 1024, <=, MAX_MIB);
  g_remove (test_path (file));
  return WEXITSTATUS (status);
}

void
test_check_limit (gconstpointer data)
{
  const TestLimit *limit = data;
  g_autofree char *complaints = NULL;
  g_autofree char *refusal = NULL;
  int status = try_with (limit, limit->within, &complaints);

  if (limit->excuse != NULL)
    test_assert_contains (complaints, limit->excuse);
  else
    {
      if (limit->proof != NULL)
        test_assert_contains (complaints, limit->proof);
      else
        g_assert_cmpstr (complaints, ==, "");
      g_assert_cmpint (status, ==, 0);
    }
  status = try_with (limit, limit->beyond, &refusal);
  test_assert_contains (refusal, limit->refusal);
  /* In place of a bad sound it plays its own. */
  g_assert_cmpint (status == 0, ==, limit->file != NULL);
}

void
test_check_range (gconstpointer data)
{
  const TestRange *range = data;
  g_autofree char *refusal = g_strdup_printf ("from %d to %d,", range->least, range->most);

  test_check_limit (
      &(TestLimit){ range->name, NULL, range->arguments, range->least, range->least - range->step, refusal });
  test_check_limit (
      &(TestLimit){ range->name, NULL, range->arguments, range->most, range->most + range->step, refusal });
}
