/* The files that the desktop reads must agree with the program. */
#include "config.h"
#include "core/games/maze/cells.h"
#include "core/level/setting.h"
#include "tests/support/support.h"

static char *
source_path (const char *name)
{
  return g_build_filename (g_getenv ("MEIRO_SOURCE"), name, NULL);
}

static char *
read_source (const char *name)
{
  g_autofree char *path = source_path (name);

  return test_read (path);
}

/* Returns what it prints, which it must do with success. */
static char *
output_of (const char *const *words)
{
  char *output;
  int status;

  g_assert_true (g_spawn_sync (test_path (""), (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &output, NULL, &status, NULL));
  if (status != 0)
    g_error ("%s failed: %s", words[0], output);
  return output;
}

static char *
built_path (const char *suffix)
{
  return g_strconcat (g_getenv ("MEIRO_BUILD"), "/data/desktop/" MEIRO_APP_ID, suffix, NULL);
}

static gboolean
has_program (const char *name)
{
  g_autofree char *found = g_find_program_in_path (name);

  if (found == NULL)
    g_test_skip_printf ("It needs %s", name);
  return found != NULL;
}

static void
test_the_desktop_file_is_valid (void)
{
  g_autofree char *path = built_path (".desktop");
  g_autofree char *text = test_read (path);

  test_assert_contains (text, "迷路");
  if (has_program ("desktop-file-validate"))
    g_free (output_of ((const char *[]){ "desktop-file-validate", path, NULL }));
}

/* Meiro has no home page. Any other error or warning fails. */
static void
test_the_metainfo_is_valid (void)
{
  g_autofree char *path = built_path (".metainfo.xml");
  g_autofree char *text = test_read (path);

  test_assert_contains (text, "迷路");
  if (!has_program ("appstreamcli"))
    return;

  g_autofree char *report = NULL;

  g_assert_true (g_spawn_sync (NULL,
                               (char *[]){ "appstreamcli", "validate", "--no-net", "--no-color", path, NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &report, NULL, NULL, NULL));
  test_assert_contains (report, "Validation ");
  if (g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", report, G_REGEX_MULTILINE, 0))
    g_error ("%s", report);
}

static void
test_each_type_that_we_open_is_defined (void)
{
  g_autofree char *path = built_path (".desktop");
  g_autofree char *definitions = read_source ("data/desktop/mime-types.xml.in");
  g_autoptr (GKeyFile) entry = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (entry, path, G_KEY_FILE_NONE, NULL));

  g_auto (GStrv) types = g_key_file_get_string_list (entry, G_KEY_FILE_DESKTOP_GROUP, "MimeType", NULL, NULL);

  for (char **type = types; *type != NULL; type++)
    test_assert_contains (definitions, *type);
  test_assert_contains (definitions, "*.tmx");
}

/* A file that git does not hold would be missing from a fresh clone. */
static void
test_the_manifest_fetches_what_we_do_not_hold (void)
{
  g_autofree char *manifest = read_source ("flatpak/" MEIRO_APP_ID ".json");
  g_autoptr (JsonNode) root = json_from_string (manifest, NULL);
  g_autoptr (JsonNode) found = json_path_query ("$.modules[*].sources[*]", root, NULL);
  JsonArray *sources = json_node_get_array (found);

  g_assert_cmpuint (json_array_get_length (sources), ==, 2);
  for (guint i = 0; i < json_array_get_length (sources); i++)
    {
      JsonObject *source = json_array_get_object_element (sources, i);

      if (json_object_has_member (source, "path"))
        g_assert_cmpstr (json_object_get_string_member (source, "path"), ==, "..");
      else
        g_assert_cmpuint (strlen (json_object_get_string_member (source, "sha256")), ==, 64);
    }
}

static void
test_the_manifest_has_our_id_and_no_network (void)
{
  g_autofree char *manifest = read_source ("flatpak/" MEIRO_APP_ID ".json");
  g_autoptr (JsonNode) root = json_from_string (manifest, NULL);

  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (root), "id"), ==, MEIRO_APP_ID);
  test_assert_contains (manifest, "--filesystem=home");
  g_assert_null (strstr (manifest, "network"));
}

static void
test_the_palette_has_every_colour (void)
{
  g_autofree char *palette = read_source ("data/desktop/meiro.gpl");

  for (const MeiroCellKind *kind = maze_level_type.cells;
       kind < maze_level_type.cells + maze_level_type.n_cells; kind++)
    {
      g_autofree char *line = g_strdup_printf ("\n%3u %3u %3u\t%s\n", kind->colour >> 16,
                                               kind->colour >> 8 & 0xFF, kind->colour & 0xFF, kind->name);

      if (kind->colour != MEIRO_TRANSPARENT)
        test_assert_contains (palette, line);
    }
}

/* `line` ends in the word to complete. */
static char *
complete (const char *line)
{
  g_autofree char *script = g_build_filename (g_getenv ("MEIRO_BUILD"), "data", "desktop", "meiro", NULL);
  const char *driver =
      ". \"$1\"; eval \"COMP_WORDS=(meiro $3)\"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _meiro \"$2\"; printf '%s ' \"${COMPREPLY[@]}\"";

  return output_of (
      (const char *[]){ "bash", "-c", driver, "bash", script, g_getenv ("MEIRO_PROGRAM"), line, NULL });
}

static void
assert_completes (const char *line, const char *expected)
{
  g_autofree char *words = complete (line);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_completion (void)
{
  g_autofree char *rules = complete ("run --set ''");

  test_write ("my garden.maze", "");
  assert_completes ("c", "check convert ");
  assert_completes ("run --t", "--ticks --trace ");
  assert_completes ("run --trace s", "states ");
  assert_completes ("run --ticks ''", " ");
  assert_completes ("run --set book =", "arcade court pincer ");
  assert_completes ("run --bot e", "expert ");
  assert_completes ("run m", "maze my garden.maze ");
  for (int i = 0; i < maze_level_type.n_rules; i++)
    test_assert_contains (rules, maze_level_type.rules[i].key);
}

static void
test_the_man_page_has_every_command_and_option (void)
{
  g_autofree char *source = read_source ("data/desktop/meiro.1");
  g_autoptr (GString) page = g_string_new (source);
  g_autofree char *first_words = complete ("''");
  g_auto (GStrv) commands = g_strsplit (first_words, " ", -1);

  g_string_replace (page, "\\-", "-", 0);
  g_assert_cmpint (commands[0][0], !=, '-');
  for (char **command = commands; **command != '-'; command++)
    {
      g_autofree char *line = g_strconcat (*command, " --", NULL);
      g_autofree char *heading = g_strconcat ("meiro ", *command, NULL);
      g_autofree char *words = complete (line);
      g_auto (GStrv) options = g_strsplit (words, " ", -1);

      test_assert_contains (page->str, heading);
      /* Only `help` and `serve` have no option but --help. The last word is empty. */
      g_assert_cmpuint (g_strv_length (options), >,
                        g_str_equal (*command, "help") || g_str_equal (*command, "serve") ? 1 : 2);
      for (char **option = options; *option != NULL; option++)
        test_assert_contains (page->str, *option);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/desktop/the-desktop-file-is-valid", test_the_desktop_file_is_valid);
  g_test_add_func ("/desktop/the-metainfo-is-valid", test_the_metainfo_is_valid);
  g_test_add_func ("/desktop/the-manifest-has-our-id-and-no-network",
                   test_the_manifest_has_our_id_and_no_network);
  g_test_add_func ("/desktop/each-type-that-we-open-is-defined", test_each_type_that_we_open_is_defined);
  g_test_add_func ("/desktop/the-manifest-fetches-what-we-do-not-hold",
                   test_the_manifest_fetches_what_we_do_not_hold);
  g_test_add_func ("/desktop/the-palette-has-every-colour", test_the_palette_has_every_colour);
  g_test_add_func ("/desktop/completion", test_completion);
  g_test_add_func ("/desktop/the-man-page-has-every-command-and-option",
                   test_the_man_page_has_every_command_and_option);
  return test_run ();
}
