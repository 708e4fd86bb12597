/* The only command that opens the window. It reads all its input first, so that errors go to the terminal. */
#include "app/arcade/play-request.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/engine/pack-reading.h"
#include "core/engine/replay/playback.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"

#include <glib/gi18n.h>

static GVariant *
make_watch_request (const MeiroPlayOptions *playing, const MeiroReadOptions *reading,
                    const MeiroSource *source, GError **error)
{
  g_autoptr (GPtrArray) replay = meiro_play_options_read_replay (playing, reading, source, error);

  if (replay == NULL)
    return NULL;

  g_autoptr (MeiroPlayback) playback =
      meiro_playback_new (meiro_game_of (((MeiroSegment *) replay->pdata[0])->level), replay, NULL, error);

  if (playback != NULL)
    return meiro_play_request_to_watch (meiro_playback_get_replay (playback));
  meiro_file_prefix_error (error, source->name);
  return NULL;
}

static MeiroPack *
read_pack (const MeiroReadOptions *reading, const MeiroSource *source, GError **error)
{
  g_autoptr (MeiroLegend) legend = NULL;
  MeiroSource how = { NULL, source->bytes, .uses_cache = TRUE };

  if (meiro_game_named (source->name) != NULL)
    return meiro_pack_new_bundled (meiro_game_named (source->name));
  return meiro_read_options_get_how (reading, &how, &legend, error)
             ? meiro_pack_read_with (source->name, how, error)
             : NULL;
}

static MeiroPack *
read_picked (const MeiroReadOptions *reading, const char *operand, GError **error)
{
  g_autoptr (MeiroListedLevel) listed =
      meiro_level_list_read_one (reading, operand, MEIRO_LIST_EVERY_LEVEL, error);
  g_autoptr (MeiroLevel) level =
      listed != NULL ? meiro_level_copy_at (listed->level, listed->position) : NULL;
  g_autofree char *name = g_filename_display_basename (operand);

  return level != NULL ? meiro_pack_new_of_one (level, name) : NULL;
}

/* Takes the pack, which is NULL after an error. */
static GVariant *
make_play_request (const MeiroPlayOptions *playing, const char *operand, MeiroPack *taken, GError **error)
{
  g_autoptr (MeiroPack) pack = taken;

  if (pack == NULL)
    return NULL;
  for (guint i = 0; i < pack->levels->len; i++)
    if (!meiro_play_options_override (playing, pack->levels->pdata[i], error))
      return NULL;
  if (!meiro_pack_require_playable (pack->levels, operand, error))
    return NULL;
  meiro_read_options_report_losses (operand, pack->omissions);

  /* The boards of a game of two players follow each other only in a pack that someone has made of them. */
  g_autoptr (MeiroPack) first = !meiro_game_of (pack->levels->pdata[0])->rules->has_next_level
                                        && (!pack->ends || meiro_game_named (operand) != NULL)
                                    ? meiro_pack_new_of_one (pack->levels->pdata[0], pack->title)
                                    : NULL;

  if (first != NULL)
    first->path = g_strdup (pack->path);
  return meiro_play_request_to_play (first != NULL ? first : pack);
}

static GVariant *
make_request (const MeiroPlayOptions *playing, const MeiroReadOptions *reading, const char *operand,
              GError **error)
{
  g_auto (MeiroSource) source = { operand };

  if (reading->index != NULL && !meiro_file_has_extension (operand, MEIRO_REPLAY_EXTENSION))
    return make_play_request (playing, operand, read_picked (reading, operand, error), error);
  if (!g_file_test (operand, G_FILE_TEST_IS_DIR) && !meiro_read_options_open (&source, operand, error))
    return NULL;
  if (meiro_play_options_is_replay (&source))
    return make_watch_request (playing, reading, &source, error);
  return make_play_request (playing, operand, read_pack (reading, &source, error), error);
}

MeiroExit
meiro_cli_play (char **arguments, GVariant **request)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  MeiroUsage usage = {
    N_ ("[GAME|FILE|FOLDER]"),
    N_ ("Play a game, a level or a pack, or watch a replay. With nothing named, show the gallery."),
    0,
    1,
    { playing.rule_options, reading.options }
  };

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);

  if (operands != NULL && operands[0] != NULL)
    *request = make_request (&playing, &reading, operands[0], &error);
  else if (error == NULL
           && (meiro_play_options_is_given (&playing) || meiro_read_options_is_given (&reading)))
    g_set_error_literal (&error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Name what to play, such as 'meiro play maze'."));
  else if (error == NULL)
    *request = meiro_play_request_to_browse ();
  return *request != NULL ? MEIRO_EXIT_DONE : meiro_terminal_report (error);
}
