#include "core/engine/replay/replay-file.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/native/header.h"
#include "core/formats/native/replay-text.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static char *
get_value (GKeyFile *settings, const char *key)
{
  return g_key_file_get_value (settings, MEIRO_GROUP_REPLAY, key, NULL);
}

/* Leaves `number` alone when the key is absent. */
static gboolean
read_int64 (GKeyFile *settings, const char *key, gint64 min, gint64 max, gint64 *number, GError **error)
{
  g_autofree char *text = get_value (settings, key);

  return text == NULL || meiro_string_to_number (text, key, min, max, number, error);
}

static gboolean
read_int (GKeyFile *settings, const char *key, int min, int max, int *number, GError **error)
{
  g_autofree char *text = get_value (settings, key);

  return text == NULL || meiro_string_to_int (text, key, min, max, number, error);
}

static gboolean
read_start (GKeyFile *settings, MeiroStartOptions *options, GError **error)
{
  g_autofree char *text = get_value (settings, "start");

  if (text == NULL)
    return TRUE;

  g_auto (GStrv) parts = g_strsplit (text, ",", 2);

  if (g_strv_length (parts) != 2)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("start must be of the form COLUMN,ROW."));
  options->has_start = TRUE;
  return meiro_string_to_int (g_strstrip (parts[0]), "start", 0, MEIRO_MAX_SIDE - 1, &options->start.x, error)
         && meiro_string_to_int (g_strstrip (parts[1]), "start", 0, MEIRO_MAX_SIDE - 1, &options->start.y,
                                 error);
}

static gboolean
read_result (GKeyFile *settings, MeiroSegment *segment, GError **error)
{
  g_autofree char *text = get_value (settings, "result");
  const char *names[MEIRO_N_RESULTS + 1] = { NULL };
  MeiroSetting setting = {
    .key = "result", .kind = MEIRO_SETTING_CHOICE, .usual = MEIRO_UNRECORDED, .choices = names
  };

  for (MeiroResult result = 0; result < MEIRO_N_RESULTS; result++)
    names[result] = meiro_result_name (result);
  return meiro_setting_parse (&setting, text != NULL ? text : "", &segment->result, error);
}

static gboolean
read_segment (MeiroSegment *segment, GError **error)
{
  GKeyFile *settings = meiro_settings_edit (segment->level);
  g_autofree char *inputs = get_value (settings, "inputs");

  if (!g_key_file_has_group (settings, MEIRO_GROUP_REPLAY))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("There is no [Replay] group, so this is a level and not a replay."));

  segment->options.revision = MEIRO_UNRECORDED;
  return read_int (settings, "revision", 1, G_MAXINT, &segment->options.revision, error)
         && read_int (settings, "level", 1, MEIRO_MAX_DIFFICULTY, &segment->options.difficulty, error)
         && read_int64 (settings, "seed", 0, G_MAXINT64, &segment->options.seed, error)
         && read_int (settings, "start-lives", 1, MEIRO_MAX_LIVES, &segment->options.lives, error)
         && read_int (settings, "start-score", 0, MEIRO_MAX_START_SCORE, &segment->options.score, error)
         && read_start (settings, &segment->options, error) && read_result (settings, segment, error)
         && read_int (settings, "ticks", 0, G_MAXINT, &segment->ticks, error)
         && read_int (settings, "score", 0, G_MAXINT, &segment->score, error)
         && (segment->track = meiro_track_parse (inputs != NULL ? inputs : "",
                                                 meiro_game_of (segment->level)->rules->aim, error))
                != NULL
         && g_key_file_remove_group (settings, MEIRO_GROUP_REPLAY, error);
}

GPtrArray *
meiro_replay_read (const MeiroSource *source, GError **error)
{
  g_autoptr (GPtrArray) levels = meiro_replay_text_read (source, error);
  g_autoptr (GPtrArray) replay = meiro_replay_new ();

  if (levels == NULL)
    return NULL;
  for (guint i = 0; i < levels->len; i++)
    if (!read_segment (meiro_replay_add_blank (replay, levels->pdata[i]), error))
      return meiro_file_fail (source->name, error);
  return g_steal_pointer (&replay);
}

static void
write_segment (const MeiroSegment *segment, GKeyFile *settings)
{
  const char *group = MEIRO_GROUP_REPLAY;
  g_autofree char *inputs = meiro_track_to_text (segment->track);
  g_autofree char *start = g_strdup_printf ("%d,%d", segment->options.start.x, segment->options.start.y);

  g_key_file_remove_group (settings, group, NULL);
  g_key_file_set_integer (settings, group, "format", MEIRO_REPLAY_FORMAT);
  if (segment->options.revision > 0)
    g_key_file_set_integer (settings, group, "revision", segment->options.revision);
  g_key_file_set_integer (settings, group, "level", segment->options.difficulty);
  g_key_file_set_int64 (settings, group, "seed", segment->options.seed);
  if (segment->options.lives > 0)
    g_key_file_set_integer (settings, group, "start-lives", segment->options.lives);
  if (segment->options.score > 0)
    g_key_file_set_integer (settings, group, "start-score", segment->options.score);
  if (segment->options.has_start)
    g_key_file_set_value (settings, group, "start", start);
  g_key_file_set_value (settings, group, "inputs", inputs);
  if (segment->result != MEIRO_UNRECORDED)
    g_key_file_set_value (settings, group, "result", meiro_result_name (segment->result));
  if (segment->ticks != MEIRO_UNRECORDED)
    g_key_file_set_integer (settings, group, "ticks", segment->ticks);
  if (segment->score != MEIRO_UNRECORDED)
    g_key_file_set_integer (settings, group, "score", segment->score);
}

static GPtrArray *
to_levels (const GPtrArray *replay)
{
  GPtrArray *levels = meiro_levels_new ();

  for (guint i = 0; i < replay->len; i++)
    {
      const MeiroSegment *segment = replay->pdata[i];
      MeiroLevel *level = meiro_level_copy (segment->level);

      write_segment (segment, meiro_settings_edit (level));
      g_ptr_array_add (levels, level);
    }
  return levels;
}

GBytes *
meiro_replay_write (const GPtrArray *replay)
{
  g_autoptr (GPtrArray) levels = to_levels (replay);

  return meiro_replay_text_write (levels);
}

gboolean
meiro_replay_save (const GPtrArray *replay, const char *path, GError **error)
{
  g_autoptr (GPtrArray) levels = to_levels (replay);
  g_autoptr (GBytes) bytes = meiro_replay_text_write (levels);
  gboolean fits = meiro_file_check_size (g_bytes_get_size (bytes), error);

  for (guint i = 0; fits && i < levels->len; i++)
    fits = meiro_header_check_length (levels->pdata[i], error);
  if (!fits)
    meiro_file_prefix_error (error, path);
  return fits && meiro_file_write (path, bytes, error);
}
