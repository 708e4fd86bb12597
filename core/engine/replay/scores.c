#include "core/engine/replay/scores.h"

#include "core/engine/replay/replay-file.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"
#include "core/formats/io/lines.h"
#include "core/formats/native/replay-text.h"

#include <glib/gstdio.h>

static char *
folder_of (const char *table)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "scores", table, NULL);
}

static char *
get_name_path (const char *path)
{
  return g_strdup_printf ("%.*s.name", (int) (strlen (path) - strlen (MEIRO_REPLAY_EXTENSION)), path);
}

char *
meiro_score_read_name (const char *path)
{
  g_autofree char *name_path = get_name_path (path);
  g_autoptr (GBytes) bytes = meiro_file_read (name_path, NULL);
  g_auto (GStrv) lines = bytes != NULL ? meiro_lines_split (name_path, bytes, NULL) : NULL;
  char *name = lines != NULL && lines[0] != NULL ? g_strstrip (lines[0]) : "";

  return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MEIRO_MAX_NAME_LENGTH));
}

gboolean
meiro_score_set_name (const char *path, const char *name, GError **error)
{
  g_autofree char *name_path = get_name_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strconcat (name, "\n", NULL), strlen (name) + 1);

  if (name[0] != '\0' && g_file_test (path, G_FILE_TEST_EXISTS))
    return meiro_file_write (name_path, bytes, error);
  g_remove (name_path);
  return TRUE;
}

void
meiro_score_remove (const char *path)
{
  g_remove (path);
  meiro_score_set_name (path, "", NULL);
}

static void
score_free (gpointer score)
{
  g_free (((MeiroScore *) score)->path);
  g_free (score);
}

static int
compare_scores (gconstpointer first, gconstpointer second)
{
  const MeiroScore *a = *(MeiroScore *const *) first;
  const MeiroScore *b = *(MeiroScore *const *) second;

  return a->score != b->score ? b->score - a->score : (a->time > b->time) - (a->time < b->time);
}

/* The name is SCORE-LEVEL-TIME.replay. Any other file is left alone. */
static void
add_file (GPtrArray *scores, const char *folder, const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^([0-9]{1,9})-([0-9]{1,9})-([0-9]{1,17})\\" MEIRO_REPLAY_EXTENSION "$", name, 0, 0);

  if (g_strv_length (parts) < 4)
    return;

  MeiroScore score = { (int) g_ascii_strtoll (parts[1], NULL, 10), (int) g_ascii_strtoll (parts[2], NULL, 10),
                       g_ascii_strtoll (parts[3], NULL, 10), g_build_filename (folder, name, NULL) };

  g_ptr_array_add (scores, g_memdup2 (&score, sizeof score));
}

GPtrArray *
meiro_scores_list (const char *table)
{
  g_autofree char *path = folder_of (table);
  g_auto (GStrv) names = meiro_folder_list (path, NULL);
  GPtrArray *scores = g_ptr_array_new_with_free_func (score_free);

  for (char **name = names; *name != NULL; name++)
    add_file (scores, path, *name);
  g_ptr_array_sort (scores, compare_scores);
  return scores;
}

static guint
count_ahead (const GPtrArray *scores, const GPtrArray *replay)
{
  const MeiroSegment *last = replay->pdata[replay->len - 1];
  guint n_ahead = 0;

  while (n_ahead < scores->len && ((MeiroScore *) scores->pdata[n_ahead])->score >= last->score)
    n_ahead++;
  /* A game that was continued has a score before it earns any. */
  return last->score > ((const MeiroSegment *) replay->pdata[0])->options.score ? n_ahead : MEIRO_MAX_SCORES;
}

static char *
save (const char *table, const GPtrArray *replay, GError **error)
{
  const MeiroSegment *last = replay->pdata[replay->len - 1];
  g_autofree char *folder = folder_of (table);
  g_autofree char *path = g_strdup_printf ("%s/%d-%d-%" G_GINT64_FORMAT MEIRO_REPLAY_EXTENSION, folder,
                                           last->score, last->options.difficulty, g_get_real_time ());

  g_mkdir_with_parents (folder, 0700);
  return meiro_replay_save (replay, path, error) ? g_steal_pointer (&path) : NULL;
}

gboolean
meiro_scores_add (const char *table, const GPtrArray *replay, int *place, GError **error)
{
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);
  guint n_ahead = count_ahead (scores, replay);

  *place = -1;
  if (n_ahead >= MEIRO_MAX_SCORES)
    return TRUE;

  g_autofree char *path = save (table, replay, error);

  if (path == NULL)
    return FALSE;
  for (guint i = MEIRO_MAX_SCORES - 1; i < scores->len; i++)
    meiro_score_remove (((MeiroScore *) scores->pdata[i])->path);
  *place = (int) n_ahead;
  return TRUE;
}

char *
meiro_scores_add_unfinished (const char *table, const GPtrArray *replay)
{
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);

  return count_ahead (scores, replay) < MEIRO_MAX_SCORES ? save (table, replay, NULL) : NULL;
}
