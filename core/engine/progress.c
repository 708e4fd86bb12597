#include "core/engine/progress.h"

#include "core/engine/replay/scores.h"
#include "core/formats/io/file.h"

#define GROUP "Progress"
#define PROGRESS_FORMAT 1

static char *
get_path (const char *table)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "progress", table, NULL);
}

gboolean
meiro_progress_is_kept (const MeiroPack *pack)
{
  return pack->levels->len > 1 && !pack->is_generated
         && (pack->ends || meiro_game_of (pack->levels->pdata[0])->rules->has_next_level);
}

static int
get_number (GKeyFile *file, const char *key, int min, int max)
{
  int number = g_key_file_get_integer (file, GROUP, key, NULL);

  return CLAMP (number, min, max);
}

/* A score names the difficulty level that it reached, which is its place unless a level asks for its own. */
static guint
count_cleared_by_scores (const MeiroPack *pack, const char *table)
{
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);
  int reached = 1;

  for (guint i = 0; i < scores->len; i++)
    reached = MAX (reached, MIN (((MeiroScore *) scores->pdata[i])->level, MEIRO_MAX_DIFFICULTY));
  for (guint i = 0; i < pack->levels->len && reached > 1; i++)
    if (meiro_level_get_difficulty (pack->levels->pdata[i], 0) > 0)
      return 0;
  return reached - 1;
}

MeiroProgress
meiro_progress_load (const MeiroPack *pack)
{
  g_autofree char *table = meiro_pack_identify (pack);
  g_autofree char *path = get_path (table);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  int n_levels = (int) pack->levels->len;
  guint n_scored = pack->is_generated ? 0 : count_cleared_by_scores (pack, table);

  if (!meiro_progress_is_kept (pack) || !g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return (MeiroProgress){ n_scored };

  int n_cleared = get_number (file, "cleared", 0, n_levels);

  return (MeiroProgress){ MAX (n_scored, (guint) n_cleared),
                          get_number (file, "level", 1, MIN (n_cleared + 1, n_levels)) - 1,
                          get_number (file, "lives", 0, MEIRO_MAX_LIVES),
                          get_number (file, "score", 0, MEIRO_MAX_START_SCORE) };
}

gboolean
meiro_progress_save (const MeiroPack *pack, const MeiroProgress *progress, GError **error)
{
  g_autofree char *table = meiro_pack_identify (pack);
  g_autofree char *path = get_path (table);
  g_autofree char *folder = g_path_get_dirname (path);
  char *text =
      g_strdup_printf ("[" GROUP "]\nformat=%d\ncleared=%u\nlevel=%u\nlives=%d\nscore=%d\n", PROGRESS_FORMAT,
                       progress->n_cleared, progress->place + 1, progress->lives, progress->score);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_mkdir_with_parents (folder, 0700);
  return meiro_file_write (path, bytes, error);
}

MeiroProgress
meiro_progress_load_chosen (const MeiroPack *original, const MeiroPack *chosen)
{
  MeiroProgress shared = meiro_progress_load (original);
  MeiroProgress own = meiro_progress_load (chosen);

  if (own.place == 0 && own.n_cleared < chosen->levels->len)
    own.place = shared.place;
  own.n_cleared = MAX (own.n_cleared, shared.n_cleared);
  return own;
}

gboolean
meiro_progress_save_chosen (const MeiroPack *original, const MeiroPack *chosen, const MeiroProgress *progress,
                            GError **error)
{
  MeiroProgress shared = meiro_progress_load (original);
  gboolean has_more = progress->n_cleared > shared.n_cleared;

  shared.n_cleared = progress->n_cleared;
  return (!has_more || meiro_progress_save (original, &shared, error))
         && meiro_progress_save (chosen, progress, error);
}

/* The place moves only when a level ends, so a look at an earlier level does not lose it. */
gboolean
meiro_progress_follow (MeiroProgress *progress, const MeiroMatch *match)
{
  MeiroStatus status = meiro_session_status (match->session);
  MeiroProgress before = *progress;
  guint next = match->index + 1;

  /* A pack that has come round again is harder than Continue would make it. */
  if (match->position != (int) next)
    return FALSE;
  if (match->stage == MEIRO_STAGE_CLEARED && next == match->levels->len)
    *progress = (MeiroProgress){ MAX (before.n_cleared, next) };
  else if (match->stage == MEIRO_STAGE_CLEARED)
    *progress = (MeiroProgress){ MAX (before.n_cleared, next), next, status.lives, status.score };
  else if (match->stage == MEIRO_STAGE_OVER && match->index == before.place)
    progress->lives = progress->score = 0;
  return memcmp (&before, progress, sizeof before) != 0;
}
