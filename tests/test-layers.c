/* The shape of the source: which way includes point, what general code may know, and what rules may not use.
 *
 * Each check returns its first complaint, so that a test can also plant a fault and see it found. */
#include "core/level/game-module.h"
#include "tests/support/support.h"

#define GAMES "core/games/"
#define GHOST_PANELS "editor/panels/ghosts/"
#define STRING "\"(?:\\\\.|[^\"\\\\\\n])*\""
#define COMMENT "/\\*(?s:.*?)\\*/"
#define CHARACTER "'(?:\\\\.|[^'\\\\])'"
/* A sentence for people, a key in JSON or the name of a sound, any of which may be spelt as a cell is. */
#define OTHER_NAME "\\b[NC]?_ \\(" STRING "|\\(json, " STRING "|" STRING ", MEIRO_SOUND_"

/* From each file's path to its text. */
typedef GHashTable Tree;
typedef char *(*Check) (Tree *tree, const char *file, const char *text);

/* A folder may include only those before it. */
static const char *const layers[] = {
  "core/base/",  "core/level/", "core/formats/", "core/engine/", "core/lab/", "core/draw/",
  "core/sound/", GAMES,         "editor/model/", "editor/",      "app/",
};

static void
read_tree (Tree *tree, const char *relative)
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), relative, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  if (g_str_has_suffix (path, ".c") || g_str_has_suffix (path, ".h"))
    g_hash_table_insert (tree, g_strdup (relative), test_read (path));
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (relative, name, NULL);

      read_tree (tree, child);
    }
}

static Tree *
source_tree (void)
{
  static Tree *tree;

  if (tree == NULL)
    {
      tree = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      read_tree (tree, "core");
      read_tree (tree, "editor");
      read_tree (tree, "app");
      g_assert_true (g_hash_table_contains (tree, "app/main.c"));
    }
  return tree;
}

/* The first group of each match in which it took part. */
static GStrv
find_all (const char *pattern, const char *text)
{
  static GHashTable *compiled;
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  if (compiled == NULL)
    compiled = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (compiled, g_strdup (pattern),
                         g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL));
  for (g_regex_match (g_hash_table_lookup (compiled, pattern), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *group = g_match_info_fetch (match, 1);

      if (group != NULL && group[0] != '\0')
        g_strv_builder_add (found, group);
    }
  return g_strv_builder_end (found);
}

static GStrv
includes_of (const char *text)
{
  return find_all ("^ *# *include *[<\"](.*)[>\"]", text);
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static void
assert_passes (Check check)
{
  GHashTableIter files;
  gpointer file;
  gpointer text;

  for (g_hash_table_iter_init (&files, source_tree ()); g_hash_table_iter_next (&files, &file, &text);)
    {
      g_autofree char *complaint = check (source_tree (), file, text);

      if (complaint != NULL)
        {
          g_test_message ("%s %s", (char *) file, complaint);
          g_test_fail ();
        }
    }
}

/* Puts `planted` after the first `after` in a file, and expects the check of `checked` to name `culprit`. */
static void
assert_finds (Check check, const char *file, const char *after, const char *planted, const char *checked,
              const char *culprit)
{
  Tree *tree = source_tree ();
  g_autofree char *original = g_strdup (g_hash_table_lookup (tree, file));
  GString *text = g_string_new (original);

  g_assert_nonnull (original);
  g_assert_nonnull (strstr (original, after));
  g_string_insert (text, strstr (original, after) - original + (gssize) strlen (after), planted);
  g_hash_table_insert (tree, g_strdup (file), g_string_free (text, FALSE));

  g_autofree char *complaint = check (tree, checked, g_hash_table_lookup (tree, checked));

  test_assert_contains (complaint != NULL ? complaint : "nothing", culprit);
  g_hash_table_insert (tree, g_strdup (file), g_steal_pointer (&original));
}

static void
assert_finds_include (Check check, const char *file, const char *header, const char *culprit)
{
  g_autofree char *line = g_strdup_printf ("#include \"%s\"\n", header);

  assert_finds (check, file, "", line, file, culprit);
}

static int
layer_of (const char *path)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (layers); i++)
    if (g_str_has_prefix (path, layers[i]))
      return i;
  return -1;
}

static gboolean
may_include (const char *file, const char *header)
{
  const char *game_end = g_str_has_prefix (header, GAMES) ? strchr (header + strlen (GAMES), '/') : NULL;

  if (matches ("^(gtk/|gdk/|adwaita\\.h)", header))
    return layer_of (file) >= layer_of ("editor/");
  if (g_str_equal (header, "portaudio.h"))
    return g_str_has_prefix (file, "app/play/audio/");
  if (g_str_equal (header, "app/window/application.h"))
    return matches ("^app/(window/|main\\.c)", file);
  if (game_end != NULL)
    return strncmp (header, file, game_end + 1 - header) == 0 || g_str_has_prefix (file, GHOST_PANELS);
  if (g_str_has_prefix (header, GHOST_PANELS))
    return g_str_has_prefix (file, GHOST_PANELS) || g_str_equal (file, "editor/editor.c");
  /* Only the build runs these. */
  if (g_str_has_prefix (header, "tools/synthesiser/"))
    return matches ("/(compositions|tunes)\\.[ch]$", file);
  return !matches ("\\.\\.|^(tests|tools)/", header) && layer_of (header) <= layer_of (file);
}

static char *
check_includes (Tree *tree, const char *file, const char *text)
{
  g_auto (GStrv) headers = includes_of (text);

  if (layer_of (file) < 0)
    return g_strdup ("is in no layer");
  for (char **header = headers; *header != NULL; header++)
    if (!may_include (file, *header))
      return g_strconcat ("must not include ", *header, NULL);
  return NULL;
}

static void
test_includes_point_one_way (void)
{
  static const char *const faults[][2] = {
    { "core/level/level.c", "core/engine/session.h" },
    { "editor/model/document.c", "gtk/gtk.h" },
    { "editor/editor.c", GAMES "maze/cells.h" },
    { "app/main.c", GAMES "bricks/module.h" },
    { GAMES "maze/script/run.c", GAMES "bricks/cells.h" },
    { "app/play/play-view.c", "app/window/application.h" },
    { "editor/editor-commands.c", GHOST_PANELS "script-panel.h" },
  };

  assert_passes (check_includes);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_finds_include (check_includes, faults[i][0], faults[i][1], faults[i][1]);
}

/* Adds every folder that the files of one include, and so on from those. */
static void
follow_folders (Tree *tree, const char *folder, GHashTable *reached)
{
  GHashTableIter files;
  gpointer file;
  gpointer text;

  if (!matches ("^(app|editor)", folder) || !g_hash_table_add (reached, g_strdup (folder)))
    return;
  for (g_hash_table_iter_init (&files, tree); g_hash_table_iter_next (&files, &file, &text);)
    {
      g_autofree char *own = g_path_get_dirname (file);
      g_auto (GStrv) headers = g_str_equal (own, folder) ? includes_of (text) : NULL;

      for (char **header = headers; header != NULL && *header != NULL; header++)
        {
          g_autofree char *next = g_path_get_dirname (*header);

          if (!g_hash_table_contains (reached, next))
            follow_folders (tree, next, reached);
        }
    }
}

static char *
check_circles (Tree *tree, const char *file, const char *text)
{
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *own = g_path_get_dirname (file);
  g_auto (GStrv) headers = includes_of (text);

  for (char **header = headers; matches ("^(app|editor)", file) && *header != NULL; header++)
    {
      g_autofree char *folder = g_path_get_dirname (*header);

      if (!g_str_equal (folder, own))
        follow_folders (tree, folder, reached);
      if (g_hash_table_contains (reached, own))
        return g_strconcat ("closes a circle of folders through ", *header, NULL);
    }
  return NULL;
}

static void
test_no_folders_include_each_other (void)
{
  assert_passes (check_circles);
  assert_finds_include (check_circles, "editor/toolkit/toast.c", "editor/canvas/canvas.h", "canvas.h");
  assert_finds_include (check_circles, "editor/model/lab.c", "editor/model/tools/mirror.h", "mirror.h");
  /* Round three folders, of which no two include each other. */
  assert_finds_include (check_circles, "app/play/audio/stream.c", "app/arcade/gallery.h", "gallery.h");
}

/* Sentences for people may say "maze", since drawing those is what Meiro is for. */
static char *
find_name (const MeiroGameModule *game, const char *text)
{
  const MeiroLevelType *type = game->level_type;
  g_autoptr (GString) names = g_string_new (type->name);

  for (int cell = 0; cell < type->n_cells; cell++)
    g_string_append_printf (names, "|%s", type->cells[cell].name);

  g_autofree char *as_word = g_strdup_printf ("(?i)\\b(%s)\\b", type->name);
  g_autofree char *as_code = g_strdup_printf (
      COMMENT
      "|" CHARACTER "|" OTHER_NAME
      "|(\"(?:[^\"\\n]*=)?(?:%s)(?:,[^\"\\n]*)?\"|\"(?:[^\"\\s]*/)?%s/|\\b\\w*(?<![a-z])(?i:%s)(?![a-z])\\w*)|" STRING,
      names->str, type->name, type->name);
  g_auto (GStrv) words = find_all (as_word, game != meiro_game_default () ? text : "");
  g_auto (GStrv) code = find_all (as_code, text);

  return g_strdup (code[0] != NULL ? code[0] : words[0]);
}

static char *
check_general_code (Tree *tree, const char *file, const char *text)
{
  if (g_str_has_prefix (file, GAMES) || g_str_has_prefix (file, GHOST_PANELS))
    return NULL;
  if (matches ("meiro_games\\[\\w", text) && !g_str_equal (file, "core/level/game-module.c"))
    return g_strdup ("knows a game by its place in meiro_games");
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      g_autofree char *name = find_name (*game, text);

      if (name != NULL)
        return g_strconcat ("names ", name, NULL);
    }
  return NULL;
}

static void
test_general_code_knows_no_game (void)
{
  static const char *const faults[][2] = {
    { "g_str_equal (name, \"maze\");", "\"maze\"" },
    { "meiro_cell_named (type, \"pellet\");", "\"pellet\"" },
    { "load (\"levels/maze/01.txt\");", "/maze/" },
    { "parse (\"#=wall,.=dot\");", "=dot" },
    { "char c = '\"'; int cell = MAZE_DOT;", "MAZE_DOT" },
    { "extern const MazeSetup *setup;", "MazeSetup" },
    { "gboolean is_noughts;", "is_noughts" },
    { "puts (_ (\"Try Bricks.\"));", "Bricks" },
    { "meiro_games[0]", "its place" },
  };

  assert_passes (check_general_code);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_finds (check_general_code, "core/formats/formats.c", "", faults[i][0], "core/formats/formats.c",
                  faults[i][1]);
}

/* A header that draws or sounds, among all that the text includes by any path. */
static char *
find_art (Tree *tree, const char *text, GHashTable *seen)
{
  g_auto (GStrv) headers = includes_of (text);
  char *found = NULL;

  for (char **header = headers; found == NULL && *header != NULL; header++)
    if (g_hash_table_add (seen, g_strdup (*header)))
      found = matches ("cairo|pango|sndfile|^core/(draw|sound)/", *header) ? g_strdup (*header)
              : g_hash_table_contains (tree, *header)
                  ? find_art (tree, g_hash_table_lookup (tree, *header), seen)
                  : NULL;
  return found;
}

static char *
check_rules (Tree *tree, const char *file, const char *text)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!g_str_has_prefix (file, GAMES) || matches ("/(art|sounds|formats|writer)/", file))
    return NULL;
  if (matches ("\\b(g?float|g?double)\\b", text))
    return g_strdup ("uses floating point");
  if (matches ("^ *static (?!const|inline)[^(\\n]*[;=]", text))
    return g_strdup ("has a variable that outlives a call");

  g_autofree char *art = strstr (file, "/rules/") != NULL ? find_art (tree, text, seen) : NULL;

  return art != NULL ? g_strconcat ("includes ", art, NULL) : NULL;
}

static void
test_rules_are_plain (void)
{
  const char *file = GAMES "maze/rules/speed.c";

  assert_passes (check_rules);
  assert_finds (check_rules, file, "", "double pace;\n", file, "floating");
  assert_finds (check_rules, file, "", "static int count;\n", file, "outlives");
  assert_finds_include (check_rules, file, GAMES "maze/art/walls.h", "core/draw/");
}

/* From a function's name to the names in its body. A static one in a .c file goes by "FILE NAME". */
static GHashTable *
index_functions (Tree *tree)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
  GHashTableIter files;
  gpointer file;
  gpointer text;

  for (g_hash_table_iter_init (&files, tree); g_hash_table_iter_next (&files, &file, &text);)
    {
      gboolean may_run =
          matches ("^core/(base|level|engine|games)/", file) && !matches ("/(art|sounds)/", file);
      g_auto (GStrv) functions =
          find_all ("^(.+\\n(?!__attribute__)\\w+ \\([^;{]*\\n\\{\\n(?s:.*?)\\n\\})$", may_run ? text : "");

      for (char **function = functions; *function != NULL; function++)
        {
          GStrv names =
              find_all (COMMENT "|" CHARACTER "|" STRING "|(?:\\.|->)\\w+|(\\w+)", strchr (*function, '\n'));
          gboolean is_local = g_str_has_prefix (*function, "static") && g_str_has_suffix (file, ".c");
          char *key = is_local ? g_strconcat (file, " ", names[0], NULL) : g_strdup (names[0]);

          /* The first name has served, and the file takes its place. */
          g_free (names[0]);
          names[0] = g_strdup (file);
          g_hash_table_insert (index, key, names);
        }
    }
  return index;
}

/* The chain of calls from a function to one that allocates, or NULL. It takes what it visits out of the
 * index. */
static char *
find_allocation (GHashTable *index, const char *file, const char *name)
{
  g_autofree char *local = g_strconcat (file, " ", name, NULL);
  g_autofree char *key = NULL;
  g_auto (GStrv) names = NULL;

  if (!g_hash_table_steal_extended (index, local, (gpointer *) &key, (gpointer *) &names)
      && !g_hash_table_steal_extended (index, name, (gpointer *) &key, (gpointer *) &names))
    return (g_str_has_prefix (name, "g_") || strstr (name, "alloc") != NULL || strstr (name, "dup") != NULL)
                   && matches (
                       "alloc|dup|^g_(.*_)?(new0?|renew|array|str(concat|split|join|ing)|hash|list|slist|queue|set_error)(_|$)",
                       name)
               ? g_strdup (name)
               : NULL;
  for (char **callee = names + 1; *callee != NULL; callee++)
    {
      g_autofree char *chain = find_allocation (index, names[0], *callee);

      if (chain != NULL)
        return g_strconcat (name, " > ", chain, NULL);
    }
  return NULL;
}

/* Follows every call from the function that a game's rules give as their step. */
static char *
check_step (Tree *tree, const char *file, const char *text)
{
  g_auto (GStrv) steps = find_all ("^const MeiroGameRules (?s:.*?)\\.step = (\\w+)", text);
  g_autoptr (GHashTable) index = steps[0] != NULL ? index_functions (tree) : NULL;

  if (steps[0] == NULL)
    return g_str_has_suffix (file, "/rules/game.c") ? g_strdup ("has no step") : NULL;
  return find_allocation (index, file, steps[0]);
}

static void
test_a_step_does_not_allocate (void)
{
  static const char *const faults[][3] = {
    { "maze", "rules/ghosts/team.c", "\nmaze_team_steer (" },
    { "maze", "script/arithmetic.c", "\nmaze_calculate (" },
    { "bricks", "rules/physics/sweep.c", "\nbricks_sweep_box (" },
    { "noughts", "rules/board.h", "\nnoughts_line_cell (" },
  };

  assert_passes (check_step);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *file = g_strconcat (GAMES, faults[i][0], "/", faults[i][1], NULL);
      g_autofree char *rules = g_strconcat (GAMES, faults[i][0], "/rules/game.c", NULL);

      assert_finds (check_step, file, faults[i][2], "g_new0 ", rules, "> g_new0");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/layers/includes-point-one-way", test_includes_point_one_way);
  g_test_add_func ("/layers/no-folders-include-each-other", test_no_folders_include_each_other);
  g_test_add_func ("/layers/general-code-knows-no-game", test_general_code_knows_no_game);
  g_test_add_func ("/layers/rules-are-plain", test_rules_are_plain);
  g_test_add_func ("/layers/a-step-does-not-allocate", test_a_step_does_not_allocate);
  return test_run ();
}
