/* What released versions have written must open for good. Add to tests/stored, and change nothing there. */
#include "app/dialogs/legend-memory.h"
#include "app/files/recent.h"
#include "app/play/input/controls.h"
#include "app/window/installation.h"
#include "core/engine/achievements.h"
#include "core/engine/pack-reading.h"
#include "core/engine/pack.h"
#include "core/engine/progress.h"
#include "core/engine/replay/playback.h"
#include "core/engine/replay/replay-file.h"
#include "core/engine/replay/scores.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/png-settings-cache.h"
#include "core/formats/native/text.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/sound/catalogue.h"
#include "editor/model/files/draft-file.h"
#include "editor/model/files/draft.h"
#include "editor/model/stamps.h"
#include "tests/support/foreign.h"
#include "tests/support/support.h"

#define ABSENT_FILE "/absent/迷路 1.png"

typedef struct
{
  const char *name;  /* Of a game, and of its level's files. */
  const char *table; /* Of that level's scores. It follows from all that alters play. */
  int best_score;    /* On the game's own pack. */
} Sample;

static const Sample samples[] = {
  { "maze", "maze-87322b0cd988d17edf2b", 6470 },
  { "bricks", "bricks-ad7eb54a50986e148fb6", 300 },
  { "noughts", "noughts-ae89949dc446b704719a" },
  { "fuse", "fuse-4decccd950d6e5914814", 2513 },
};

static const char *
stored (const char *name, const char *extension)
{
  g_autofree char *path = g_strconcat (g_getenv ("MEIRO_SOURCE"), "/tests/stored/", name, extension, NULL);

  return g_intern_string (path);
}

static void
assert_is_stored_level (const MeiroLevel *level, const char *name)
{
  g_autoptr (MeiroLevel) expected = test_load (stored (name, ".maze"));

  test_assert_same_level (level, expected);
}

/* Each has every kind of cell and every setting of its game. */
static void
check_level (gconstpointer data)
{
  static const char *const others[] = { ".png", ".tmx", ".tmj" };
  const Sample *sample = data;
  g_autoptr (MeiroLevel) level = test_load (stored (sample->name, ".maze"));
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (level, "");
  g_autofree char *table = meiro_pack_identify (pack);
  g_autofree char *text = test_read (stored (sample->name, ".maze"));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *saved_text = test_take_text (meiro_text_write (level));

  g_assert_cmpstr (pack->title, ==, "祭りの夜");
  g_assert_cmpstr (table, ==, sample->table);
  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_WARNING), ==, 0);
  for (char **line = lines; *line != NULL; line++)
    test_assert_contains (saved_text, *line);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (MeiroLevel) other = test_load (stored (sample->name, others[i]));

      test_assert_same_level (other, level);
    }
}

/* It must come out as it says. Returns its last segment's score. */
static int
watch (const char *path, int least_ticks)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  g_autofree char *omissions = NULL;
  g_autoptr (GPtrArray) replay =
      meiro_replay_read (&(MeiroSource){ path, bytes, .omissions = &omissions }, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (omissions, ==, NULL);

  const MeiroSegment *last = replay->pdata[replay->len - 1];
  g_autoptr (MeiroPlayback) playback = meiro_playback_new (meiro_game_of (last->level), replay, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (last->result, !=, MEIRO_UNRECORDED);
  g_assert_cmpint (meiro_playback_get_length (playback), >, least_ticks);
  return last->score;
}

static void
test_replays (void)
{
  g_auto (GStrv) names = meiro_folder_list (stored ("", ""), NULL);
  int n_played = 0;

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".replay"))
      {
        watch (stored (*name, ""), g_str_has_prefix (*name, "noughts") ? 5 : 1000);
        n_played++;
      }
  g_assert_cmpint (n_played, >=, 14);
}

static void
check_scores (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (MeiroPack) pack = meiro_pack_new_bundled (meiro_game_named (sample->name));
  g_autofree char *table = meiro_pack_identify (pack);
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);

  g_assert_cmpuint (scores->len, ==, 1);

  const MeiroScore *best = scores->pdata[0];
  g_autofree char *name = meiro_score_read_name (best->path);

  g_assert_cmpint (best->score, ==, sample->best_score);
  g_assert_cmpstr (name, ==, "");
  g_assert_cmpint (watch (best->path, 0), ==, best->score);
}

static void
test_drafts (void)
{
  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);
  g_autoptr (GBytes) file = meiro_file_read (stored ("maze", ".png"), NULL);
  g_autofree char *fingerprint = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file);

  g_assert_cmpuint (drafts->len, ==, 2);

  MeiroFileLink *saved = meiro_draft_get_link (drafts->pdata[0]);
  MeiroFileLink *untitled = meiro_draft_get_link (drafts->pdata[1]);

  assert_is_stored_level (meiro_document_get_level (meiro_file_link_get_document (saved)), "maze");
  g_assert_false (meiro_document_is_modified (meiro_file_link_get_document (saved)));
  g_assert_cmpstr (meiro_file_link_get_path (saved), ==, ABSENT_FILE);
  g_assert_cmpstr (meiro_file_link_get_id (saved)->fingerprint, ==, fingerprint);
  assert_is_stored_level (meiro_document_get_level (meiro_file_link_get_document (untitled)), "bricks");
  g_assert_true (meiro_document_is_modified (meiro_file_link_get_document (untitled)));
  g_assert_null (meiro_file_link_get_path (untitled));
  /* It finds that its file has gone. */
  test_wait_until (meiro_document_is_modified (meiro_file_link_get_document (saved)));
}

/* A key that is renamed, retyped or narrowed would silently go back to its default. */
static void
assert_preferences_are_read (const char *path, guint n_keys)
{
  g_autoptr (GSettings) preferences = meiro_installation_open_preferences ();
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, path, 0, NULL));

  g_autofree char *group = g_key_file_get_start_group (file);
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  g_assert_cmpuint (g_strv_length (keys), ==, n_keys);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (preferences, *key);
      g_autofree char *spelt = g_variant_print (value, FALSE);
      g_autofree char *expected = g_key_file_get_value (file, group, *key, NULL);

      g_assert_cmpstr (spelt, ==, expected);
    }
}

static void
test_every_preference (void)
{
  assert_preferences_are_read (stored ("home/config/glib-2.0/settings/keyfile", ""), 28);
  assert_preferences_are_read (stored ("0.3.0/preferences", ""), 1);
  assert_preferences_are_read (stored ("0.3.0/games-preferences", ""), 5);
}

static void
test_what_preferences_mean (void)
{
  g_autoptr (GSettings) preferences = meiro_installation_open_preferences ();
  g_auto (GStrv) recent = meiro_recent_get_paths (preferences);
  g_autofree char *wall =
      meiro_export_key_recall (preferences, meiro_format_of_name (".txt"), meiro_game_default ()->level_type,
                               meiro_cell_named (meiro_game_default ()->level_type, "wall"));
  g_autoptr (GBytes) map = g_bytes_new_static ("WWWW\nW@,W\nWWWW\n", 15);
  g_autoptr (MeiroSourceGrid) grid = meiro_formats_read_grid (&(MeiroSource){ "a.txt", map });
  g_autoptr (MeiroLegend) no_guess = meiro_legend_new ();
  g_autoptr (MeiroLegend) legend = meiro_legend_recall (preferences, grid, no_guess, &(gboolean){ FALSE });

  g_assert_cmpstrv (recent, ((const char *[]){ ABSENT_FILE, "/absent/old.maze", NULL }));
  g_assert_cmpstr (wall, ==, "W");
  g_assert_cmpstr (meiro_legend_key_for (legend, "dot"), ==, ",");
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_0, 19), ==, MEIRO_CONTROL_UP);
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_9, 18), ==, MEIRO_CONTROL_LOOK);
}

/* People name their own files after our sounds. */
static void
test_sounds (void)
{
  g_autofree char *text = test_read (stored ("sound-names", ""));
  g_auto (GStrv) names = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (GHashTable) sounds = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < meiro_sounds ()->len; i++)
    {
      MeiroSound *sound = &g_array_index (meiro_sounds (), MeiroSound, i);

      g_hash_table_insert (sounds, (gpointer) sound->name, sound);
    }
  for (char **name = names; *name != NULL; name++)
    if (!g_hash_table_contains (sounds, *name))
      g_error ("There is no longer a sound '%s'", *name);

  g_autoptr (MeiroSample) replaced = meiro_sound_load (g_hash_table_lookup (sounds, "pellet"), NULL);

  g_assert_cmpuint (replaced->n_frames, ==, 792);
}

/* Version 0.2.0 added the PNG's comment, the memory of PNGs, [Imported], and a draft's place among the tabs.
 */
static void
test_what_the_second_release_added (void)
{
  static const char *const names[] = { "0.2.0/maze.png", "0.2.0/maze-comment-only.png" };
  g_autoptr (MeiroLevel) remembered = meiro_png_cache_recall (ABSENT_FILE);
  g_autoptr (MeiroLevel) capture = test_load (stored ("0.2.0/capture", ".maze"));
  g_auto (MeiroDraftFile) draft = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MeiroLevel) level = test_load (stored (names[i], ""));

      assert_is_stored_level (level, "maze");
    }
  assert_is_stored_level (remembered, "maze");
  g_free (test_export (capture, "capture.lay", NULL));
  test_assert_file_text (test_path ("capture.lay"), "%%%%%%%\n%3.o.2%\n%1.P.4%\n%%%%%%%\n");
  g_assert_true (meiro_draft_file_read (&draft, stored ("0.2.0/tab", ".draft"), NULL));
  g_assert_cmpint (draft.tab, ==, 2);
  g_assert_true (draft.in_front);
  g_assert_cmpuint (draft.id.inode, ==, 1234567);
}

/* Version 0.3.0 added the rule `level`, and revision 2 of the maze's rules, for a team in a large maze. */
static void
test_what_the_third_release_added (void)
{
  g_autoptr (MeiroLevel) level = test_load (stored ("0.3.0/level-5", ".maze"));

  g_assert_cmpint (meiro_level_get_difficulty (level, 1), ==, 5);
  watch (stored ("0.2.0/pincer-large", ".replay"), 1000);
  watch (stored ("0.3.0/pincer-large", ".replay"), 1000);
}

/* It also added devices, the cast, colours and stamps. */
static void
test_devices_and_stamps (void)
{
  g_autoptr (MeiroLevel) level = test_load (stored ("0.3.0/devices", ".maze"));
  g_autoptr (MeiroLevel) picture = test_load (stored ("0.3.0/devices", ".png"));
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  g_autoptr (GPtrArray) stamps = meiro_stamps_list (level->type);
  const MeiroStamp *stamp = stamps->pdata[0];

  test_assert_same_level (picture, level);
  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_HINT), ==, findings->len);
  watch (stored ("0.3.0/devices-arcade", ".replay"), 1000);
  watch (stored ("0.3.0/devices-court", ".replay"), 1000);
  watch (stored ("0.3.0/devices-pincer", ".replay"), 1000);
  g_assert_cmpstr (stamp->name, ==, "角の門");
  test_assert_grid (stamp->piece, "~~~ 1\n#J.X1\n");
  g_assert_true (meiro_stamp_save (stamp->name, stamp->piece, NULL));

  /* Saving it again replaces it. */
  g_autoptr (GPtrArray) again = meiro_stamps_list (level->type);

  g_assert_cmpuint (again->len, ==, stamps->len);
}

static void
test_a_pack_with_its_draft_and_progress (void)
{
  g_autoptr (MeiroPackFile) file =
      meiro_pack_gather (stored ("0.3.0/pack", ".meiro"), (MeiroSource){ 0 }, NULL);
  g_autoptr (MeiroPack) pack = meiro_pack_read (stored ("0.3.0/pack", ".meiro"), NULL);
  g_autofree char *saved = test_take_text (meiro_pack_text_write (file));
  g_auto (MeiroDraftFile) draft = { 0 };
  MeiroProgress progress = meiro_progress_load (pack);

  test_assert_file_text (stored ("0.3.0/pack", ".meiro"), saved);
  g_assert_cmpstr (pack->ending, ==, "Thank you\nfor playing");
  g_assert_true (meiro_draft_file_read (&draft, stored ("0.3.0/pack", ".draft"), NULL));
  g_assert_true (meiro_pack_file_equal (draft.contents->pack, file));
  g_assert_cmpuint (draft.index, ==, 2);
  g_assert_cmpmem (&progress, sizeof progress, (&(MeiroProgress){ 2, 1, 3, 30 }), sizeof progress);
}

static void
test_imported_keys_and_plain_json (void)
{
  g_autoptr (MeiroLevel) imported = test_load (stored ("0.3.0/imported", ".maze"));
  g_autoptr (MeiroLevel) level = test_load (stored ("0.3.0/devices", ".maze"));
  g_autoptr (MeiroLevel) data = test_load (stored ("0.3.0/devices", ".json"));
  g_auto (MeiroExport) export = { 0 };

  test_assert_same_level (data, level);
  g_assert_true (meiro_formats_export (&export, imported, meiro_format_named ("c-array", NULL), NULL, NULL));

  g_autofree char *text = test_take_text (g_bytes_ref (export.bytes));

  g_assert_cmpstr (text, ==, "{{W, W, W, W, C},\n {W, 9, 0, 0x1F, W},\n {W, W, W, W, W}}\n");
}

static void
test_names_and_achievements (void)
{
  g_autoptr (MeiroLevel) level = test_load (stored ("0.3.0/named", ".maze"));
  g_autofree char *id = meiro_level_identify (level);
  g_autoptr (GPtrArray) scores = meiro_scores_list (id);
  g_autoptr (GHashTable) achievements = meiro_achievements_load ();
  g_autofree char *name = meiro_score_read_name (((MeiroScore *) scores->pdata[0])->path);

  g_assert_cmpstr (name, ==, "Lamp 1");
  g_assert_cmpint (meiro_achievements_get (achievements, id), ==, MEIRO_ACHIEVED_PLAYED);
  watch (stored ("0.3.0/cross-first", ".replay"), 1);
}

/* The stored homes of all releases, as one. */
static void
copy_homes (void)
{
  g_autoptr (GSubprocess) copying =
      test_spawn ((const char *[]){ "cp", "-R", "--no-preserve=mode", stored ("home/.", ""),
                                    stored ("0.3.0/home/.", ""), test_path (""), NULL },
                  NULL);

  g_assert_true (g_subprocess_wait_check (copying, NULL, NULL));

  g_autofree char *first = test_read (stored ("home/config/glib-2.0/settings/keyfile", ""));
  g_autofree char *third = test_read (stored ("0.3.0/preferences", ""));
  g_autofree char *of_games = test_read (stored ("0.3.0/games-preferences", ""));
  g_autofree char *all = g_strconcat (first, third, of_games, NULL);

  test_write ("config/glib-2.0/settings/keyfile", all);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  test_init (&argc, &argv);

  copy_homes ();
  test_add_cases ("/stored/level", samples, check_level);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    if (samples[i].best_score > 0)
      test_add_case ("/stored/scores", samples[i].name, &samples[i], check_scores);
  g_test_add_func ("/stored/replays", test_replays);
  g_test_add_func ("/stored/drafts", test_drafts);
  g_test_add_func ("/stored/every-preference", test_every_preference);
  g_test_add_func ("/stored/what-preferences-mean", test_what_preferences_mean);
  g_test_add_func ("/stored/sounds", test_sounds);
  g_test_add_func ("/stored/what-the-second-release-added", test_what_the_second_release_added);
  g_test_add_func ("/stored/what-the-third-release-added", test_what_the_third_release_added);
  g_test_add_func ("/stored/devices-and-stamps", test_devices_and_stamps);
  g_test_add_func ("/stored/a-pack-with-its-draft-and-progress", test_a_pack_with_its_draft_and_progress);
  g_test_add_func ("/stored/imported-keys-and-plain-json", test_imported_keys_and_plain_json);
  g_test_add_func ("/stored/names-and-achievements", test_names_and_achievements);
  return test_run ();
}
