/* The only command that opens the window. It reads all its input first, so that errors go to the terminal. */
#include "app/arcade/play-request.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/engine/replay/playback.h"
#include "core/formats/io/file.h"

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

/* Takes the pack, which is NULL after an error. */
static GVariant *
make_play_request (const MeiroPlayOptions *playing, const MeiroReadOptions *reading, const char *operand,
                   MeiroPack *taken, GError **error)
{
  g_autoptr (MeiroPack) pack = taken;

  if (pack == NULL || !meiro_read_options_pick (reading, operand, pack->levels, error))
    return NULL;
  if (!meiro_game_of (pack->levels->pdata[0])->rules->has_next_level)
    g_ptr_array_set_size (pack->levels, 1);
  meiro_pack_skip_empty (pack->levels, &pack->omissions);
  for (guint i = 0; i < pack->levels->len; i++)
    if (!meiro_play_options_override (playing, pack->levels->pdata[i], error))
      return NULL;
  if (!meiro_pack_require_playable (pack->levels, operand, error))
    return NULL;
  meiro_read_options_report_losses (operand, pack->omissions);

  g_autoptr (MeiroPack) single =
      pack->levels->len == 1 ? meiro_pack_new_of_one (pack->levels->pdata[0], pack->title) : NULL;
  gboolean is_file = meiro_game_named (operand) == NULL && !g_str_equal (operand, "-");

  return meiro_play_request_to_play (single != NULL ? single : pack, is_file ? operand : NULL);
}

static GVariant *
make_request (const MeiroPlayOptions *playing, const MeiroReadOptions *reading, const char *operand,
              GError **error)
{
  g_auto (MeiroSource) source = { 0 };

  if (meiro_game_named (operand) != NULL)
    return make_play_request (playing, reading, operand, meiro_pack_new_bundled (meiro_game_named (operand)),
                              error);
  if (g_file_test (operand, G_FILE_TEST_IS_DIR))
    return make_play_request (playing, reading, operand,
                              meiro_read_options_get_folder (reading, operand, error), error);
  if (!meiro_read_options_open (&source, operand, error))
    return NULL;
  if (meiro_play_options_is_replay (&source))
    return make_watch_request (playing, reading, &source, error);

  g_autofree char *omissions = NULL;
  GPtrArray *levels = meiro_read_options_get_set (
      reading, &(MeiroSource){ operand, source.bytes, .uses_cache = TRUE, .omissions = &omissions }, error);

  meiro_read_options_report_losses (operand, omissions);
  return make_play_request (playing, reading, operand,
                            levels != NULL ? meiro_pack_new_for_path (operand, levels) : NULL, error);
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
