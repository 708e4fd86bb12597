/* Runs each file of the Python package's tests. ./dev names an interpreter that has Gymnasium, where it can
 * make one. */
#include "tests/support/support.h"

typedef struct
{
  const char *name;
  gboolean needs_packages;
} Module;

static const Module modules[] = { { "test_game" },
                                  { "test_paths" },
                                  { "test_scoring" },
                                  { "test_environment", TRUE },
                                  { "test_installing", TRUE } };

static void
check_module (gconstpointer data)
{
  const Module *module = data;
  g_autofree char *package = g_build_filename (g_getenv ("MEIRO_SOURCE"), "bindings", "python", NULL);
  g_autofree char *tests = g_build_filename (package, "tests", NULL);
  const char *python = module->needs_packages ? g_getenv ("MEIRO_GYMNASIUM_PYTHON") : "python3";
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  if (python == NULL)
    {
      g_test_skip ("There is no Python with Gymnasium");
      return;
    }
  g_setenv ("PYTHONPATH", package, TRUE);
  g_spawn_sync (tests, (char *[]){ (char *) python, "-m", "unittest", (char *) module->name, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &output, &status, &error);
  g_assert_no_error (error);
  if (status != 0)
    g_test_fail_printf ("%s", output);
  else if (strstr (output, "skipped=") != NULL)
    g_test_skip ("The shared samples are absent");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_setenv ("PYTHONDONTWRITEBYTECODE", "1", TRUE);
  test_add_cases ("/python", modules, check_module);
  return test_run ();
}
