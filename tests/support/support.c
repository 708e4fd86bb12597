#include "tests/support/support.h"

#include "core/engine/pack.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/native/text.h"
#include "core/level/findings.h"
#include "core/level/shape-settings.h"

#include <glib/gstdio.h>
#include <pthread.h>
#include <sys/prctl.h>

static char *scratch;

void
test_init (int *argc, char ***argv)
{
  scratch = g_dir_make_tmp ("meiro-test-XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", test_path ("data"), TRUE);
  g_setenv ("XDG_CONFIG_HOME", test_path ("config"), TRUE);
  g_test_init (argc, argv, NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

int
test_run (void)
{
  int status = g_test_run ();

  remove_tree (scratch);
  return status;
}

void
test_add_case (const char *path, const char *name, gconstpointer row, GTestDataFunc check)
{
  g_autofree char *full_path = g_strjoin ("/", path, name, NULL);

  g_test_add_data_func (full_path, row, check);
}

MeiroLevel *
test_level (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  MeiroLevel *level = meiro_text_read (&(MeiroSource){ "test.maze", bytes }, &error);

  g_assert_no_error (error);
  return level;
}

void
test_add_shape (MeiroLevel *level, const MeiroShape *shape)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  g_ptr_array_add (shapes, meiro_shape_copy (shape));
  meiro_shapes_store (level, shapes);
}

void
test_assert_grid (const MeiroLevel *level, const char *rows)
{
  g_autoptr (GString) grid = meiro_text_write_grid (level);

  g_assert_cmpstr (grid->str, ==, rows);
}

char *
test_take_text (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  char *text = g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);

  g_bytes_unref (bytes);
  return text;
}

void
test_assert_same_level (const MeiroLevel *level, const MeiroLevel *expected)
{
  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autofree char *expected_text = test_take_text (meiro_text_write (expected));

  g_assert_cmpstr (text, ==, expected_text);
}

char *
test_identify (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (level, "");

  return meiro_pack_identify (pack);
}

guint
test_count_findings (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  return findings->len;
}

MeiroSession *
test_begin (const MeiroLevel *level)
{
  g_autoptr (GError) error = NULL;
  MeiroSession *session =
      meiro_session_new (meiro_game_of (level), level, &MEIRO_DEFAULT_START (level), &error);

  g_assert_no_error (error);
  return session;
}

MeiroSession *
test_session (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);

  return test_begin (level);
}

MeiroSession *
test_bundled_session (const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);

  return test_begin (levels->pdata[0]);
}

void
test_play (MeiroSession *session, const char *inputs, int last_tick)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) track = meiro_track_parse (inputs, session->rules->aim, &error);

  g_assert_no_error (error);
  meiro_session_play (session, track, last_tick, NULL, NULL);
}

gboolean
test_solve (MeiroSession *session, MeiroGoal goal, int n_jobs)
{
  return meiro_solve (session, &(MeiroSolveOptions){ goal, G_TIME_SPAN_HOUR, n_jobs });
}

void
test_assert_state (const MeiroSession *session, gconstpointer expected)
{
  g_assert_cmpmem (session->state, session->state_size, expected, session->state_size);
}

GPtrArray *
test_record (const MeiroSession *session)
{
  g_autoptr (GPtrArray) recording = meiro_replay_new ();

  meiro_replay_add (recording, session);

  g_autoptr (GBytes) file = meiro_replay_write (recording);

  return meiro_replay_read (&(MeiroSource){ "a.replay", file }, NULL);
}

void
test_assert_replays (const MeiroSession *session)
{
  g_autoptr (GPtrArray) replay = test_record (session);
  const MeiroSegment *segment = replay->pdata[0];
  g_autoptr (MeiroSession) again = meiro_segment_begin (segment, session->game, NULL);

  meiro_session_play (again, segment->track, segment->ticks, NULL, NULL);
  g_assert_true (meiro_segment_verify (segment, again, NULL));
  g_assert_cmpmem (again->state, again->state_size, session->state, session->state_size);
}

const char *
test_path (const char *name)
{
  g_autofree char *path = g_build_filename (scratch, name, NULL);

  return g_intern_string (path);
}

const char *
test_write (const char *name, const char *text)
{
  g_assert_true (
      g_file_set_contents_full (test_path (name), text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
  return test_path (name);
}

char *
test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

MeiroLevel *
test_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = meiro_file_read (path, &error);
  g_autoptr (GPtrArray) levels =
      bytes != NULL ? meiro_formats_read (&(MeiroSource){ path, bytes }, &error) : NULL;

  g_assert_no_error (error);
  return g_ptr_array_steal_index (levels, 0);
}

GStrv
test_environment_for (const char *arguments)
{
  g_autofree char *options = g_strconcat ("fast_unwind_on_malloc=0:", g_getenv ("LSAN_OPTIONS"), NULL);

  return g_regex_match_simple ("render .*\\.svg", arguments, 0, 0)
             ? g_environ_setenv (g_get_environ (), "LSAN_OPTIONS", options, TRUE)
             : g_get_environ ();
}

const char *
test_save (const MeiroLevel *level, const char *name)
{
  g_auto (MeiroExport) export = { 0 };
  const char *path = test_path (name);

  g_assert_true (meiro_formats_export (&export, level, meiro_format_for_exporting (path, NULL), NULL, NULL));
  g_assert_true (meiro_export_save (&export, path, NULL));
  return path;
}

void
test_assert_file_holds (const char *path, const char *rows)
{
  g_autoptr (MeiroLevel) level = test_load (path);

  test_assert_grid (level, rows);
}

void
test_assert_file_text (const char *path, const char *expected)
{
  g_autofree char *text = test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

gboolean
test_a_draft_holds (const char *part)
{
  g_autoptr (GDir) folder = g_dir_open (test_path ("data/meiro/drafts"), 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (test_path ("data/meiro/drafts"), name, NULL);
      g_autofree char *text = g_str_has_suffix (name, ".draft") ? test_read (path) : NULL;

      if (text != NULL && strstr (text, part) != NULL)
        return TRUE;
    }
  return FALSE;
}

char *
test_shared_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), "..", "shared", "data", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip ("Other people's data is not beside the project");
  return NULL;
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocess *
test_spawn (const char *const *words, const char *output)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      output != NULL ? G_SUBPROCESS_FLAGS_STDERR_SILENCE : G_SUBPROCESS_FLAGS_NONE);

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  if (output != NULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, output);

  GSubprocess *program = g_subprocess_launcher_spawnv (launcher, words, &error);

  g_assert_no_error (error);
  return program;
}

gboolean
test_turn_loop (gboolean holds, gint64 deadline, const char *awaited)
{
  if (holds)
    return FALSE;
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting until %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
  return TRUE;
}

void
test_linger (int milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  test_wait_until (g_get_monotonic_time () >= end);
}

int
test_count_threads (const char *name)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *id;
  int count = 0;

  while ((id = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", id, "comm", NULL);
      g_autofree char *found = NULL;

      count += name == NULL
               || (g_file_get_contents (path, &found, NULL, NULL) && g_str_equal (g_strchomp (found), name));
    }
  return count;
}

/* No address space has room for such a stack. A limit on processes would not bind root. */
void
test_refuse_threads (gboolean refuses)
{
  static size_t usual;
  pthread_attr_t attributes;

  pthread_getattr_default_np (&attributes);
  if (usual == 0)
    pthread_attr_getstacksize (&attributes, &usual);
  pthread_attr_setstacksize (&attributes, refuses ? G_MAXSIZE / 4 * 3 : usual);
  g_assert_cmpint (pthread_setattr_default_np (&attributes), ==, 0);
  pthread_attr_destroy (&attributes);
}

void
test_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("\"%s\" is not in: %s", part, text != NULL ? text : "(null)");
}

void
test_refuse_damaged_draft (const char *path, const GError *error, gpointer data)
{
  g_assert_no_error (error);
}
