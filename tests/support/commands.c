#include "tests/support/commands.h"

#include "tests/support/support.h"

char *test_output;
char *test_errors;

static int
run (const char *arguments, gboolean may_complain)
{
  g_autofree char *program = g_shell_quote (g_getenv ("MEIRO_PROGRAM"));
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) environment =
      g_environ_unsetenv (g_environ_unsetenv (test_environment_for (arguments), "DISPLAY"), "PULSE_SERVER");
  g_auto (GStrv) words = NULL;
  int status;

  g_clear_pointer (&test_output, g_free);
  g_clear_pointer (&test_errors, g_free);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (g_spawn_sync (test_path (""), words, environment, 0, NULL, NULL, &test_output, &test_errors,
                               &status, NULL));
  g_assert_true (WIFEXITED (status));
  if (WEXITSTATUS (status) == 0 && !may_complain)
    g_assert_cmpstr (test_errors, ==, "");
  return WEXITSTATUS (status);
}

int
test_meiro (const char *arguments)
{
  return run (arguments, FALSE);
}

void
test_check_call (gconstpointer data)
{
  const TestCall *call = data;

  g_assert_cmpint (run (call->arguments, call->errors != NULL), ==, call->status);
  test_assert_contains (test_output, call->output != NULL ? call->output : "");
  test_assert_contains (test_errors, call->errors != NULL ? call->errors : "");
}
