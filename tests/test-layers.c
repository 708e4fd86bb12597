/* The shape of the source: which way includes point, and what the rules may not use. */
#include "tests/support/support.h"

/* A folder may include only those before it. */
static const char *const order[] = {
  "core/",
  "editor/model/",
  "editor/",
  "app/",
};

static int
rank_of (const char *path)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (order); i++)
    if (g_str_has_prefix (path, order[i]))
      return i;
  return -1;
}

static gboolean
may_include (const char *file, const char *header)
{
  if (g_str_has_prefix (header, "gtk/") || g_str_has_prefix (header, "gdk/")
      || g_str_equal (header, "adwaita.h"))
    return rank_of (file) >= rank_of ("editor/");
  if (g_str_equal (header, "portaudio.h"))
    return g_str_has_prefix (file, "app/");
  if (g_str_has_prefix (file, "core/games/") && g_str_has_prefix (header, "core/games/"))
    return strncmp (header, file, strchr (file + strlen ("core/games/"), '/') + 1 - file) == 0;
  return strstr (header, "..") == NULL && !g_str_has_prefix (header, "tests/")
         && rank_of (header) <= rank_of (file);
}

static int
visit (const char *relative, void (*inspect) (const char *file, const char *text))
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), relative, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  int n_files = 0;

  if (g_str_has_suffix (path, ".c") || g_str_has_suffix (path, ".h"))
    {
      g_autofree char *text = test_read (path);

      inspect (relative, text);
      return 1;
    }
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (relative, name, NULL);

      n_files += visit (child, inspect);
    }
  return n_files;
}

static void
inspect_includes (const char *file, const char *text)
{
  g_autoptr (GRegex) include = g_regex_new ("^#include [<\"](.*)[>\"]", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_cmpint (rank_of (file), >=, 0);
  for (g_regex_match (include, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *header = g_match_info_fetch (match, 1);

      if (!may_include (file, header))
        g_test_fail_printf ("%s must not include %s", file, header);
    }
}

static void
test_includes_point_one_way (void)
{
  g_assert_false (may_include ("core/level/level.c", "core/engine/game-rules.h"));
  g_assert_false (may_include ("editor/model/document.c", "gtk/gtk.h"));
  g_assert_false (may_include ("core/games/maze/step.c", "core/games/fuse/rules/step.h"));
  g_assert_false (may_include ("core/games/maze/script/run.c", "core/games/fuse/rules/step.h"));

  g_assert_cmpint (visit ("core", inspect_includes), >, 0);
  g_assert_cmpint (visit ("editor", inspect_includes), >, 0);
  g_assert_cmpint (visit ("app", inspect_includes), >, 0);
}

static void
inspect_rules (const char *file, const char *text)
{
  gboolean runs_in_a_step = strstr (text, "/tick.h\"") != NULL;

  if (g_regex_match_simple ("\\b(g?float|g?double)\\b", text, 0, 0))
    g_test_fail_printf ("%s uses floating point", file);
  if (g_regex_match_simple ("^ *static (?!const|inline)[^(\\n]*[;=]", text, G_REGEX_MULTILINE, 0))
    g_test_fail_printf ("%s has a variable that outlives a call", file);
  if (runs_in_a_step && g_regex_match_simple ("alloc|_new0? \\(|dup|g_array", text, 0, 0))
    g_test_fail_printf ("%s allocates", file);
}

static void
test_rules_are_plain (void)
{
  g_assert_cmpint (visit ("core/games", inspect_rules), >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/layers/includes-point-one-way", test_includes_point_one_way);
  g_test_add_func ("/layers/rules-are-plain", test_rules_are_plain);
  return test_run ();
}
