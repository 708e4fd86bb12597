#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/draw/picture.h"

#include <glib/gi18n.h>

typedef struct
{
  char *scale;
  char *tick;
  gboolean route;
  gboolean force;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->scale);
  g_free (options->tick);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
render (const Options *options, const MeiroPlayOptions *playing, const MeiroSegment *segment, char **paths,
        gboolean is_generated, GError **error)
{
  g_autoptr (MeiroSession) session = NULL;
  g_autoptr (MeiroJournal) journal = meiro_journal_new ();
  MeiroPicture picture = { segment->level, .scale = meiro_picture_usual_scale (segment->level) };
  gboolean is_played = options->tick != NULL || options->route;
  int tick = meiro_segment_last_tick (segment);

  if (!is_played
      && (is_generated ? playing->inputs != NULL || playing->bot != NULL
                       : meiro_play_options_is_given (playing)))
    return meiro_fail (
        error, MEIRO_ERROR_INVALID,
        _ ("--inputs, --bot, --set, --level and --seed need --tick, which says what moment to show."));
  if (!meiro_picture_check_name (paths[1], error)
      || !meiro_terminal_number (options->scale, "--scale", 1, MEIRO_MAX_PICTURE_SCALE, &picture.scale, error)
      || !meiro_terminal_number (options->tick, "--tick", 0, G_MAXINT, &tick, error))
    return FALSE;

  if (is_played)
    {
      session = meiro_play_options_begin (segment, paths[0], error);
      if (session == NULL)
        return FALSE;
      meiro_play_options_play (playing, segment, session, tick, options->route ? meiro_journal_record : NULL,
                               journal);
    }
  picture.session = options->tick != NULL ? session : NULL;
  picture.marks.route = options->route ? journal->trail : NULL;
  return meiro_picture_save (&picture, paths[1], error);
}

MeiroExit
meiro_cli_render (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &options.scale,
      N_ ("Pixels to a cell's height (default 24, or less for a large level)"), "N" },
    { "tick", 0, 0, G_OPTION_ARG_FILENAME, &options.tick, N_ ("Show the game after this tick"), "N" },
    { "route", 0, 0, G_OPTION_ARG_NONE, &options.route, N_ ("Draw the player's way as a numbered route"),
      NULL },
    MEIRO_FORCE_OPTION (&options.force),
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = { N_ ("FILE OUT"),
                       N_ ("Draw a level, or a moment of its game, as a .png, .svg, .pdf or .txt picture."),
                       2,
                       2,
                       { entries, playing.input_options, playing.rule_options, playing.start_entries,
                         reading.options } };

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (GPtrArray) replay =
      paths != NULL ? meiro_play_options_get_replay (&playing, &reading, paths[0], &error) : NULL;

  return replay != NULL
                 && meiro_level_output_check_replacing (&reading, paths[0], paths[1], options.force, &error)
                 && render (&options, &playing, replay->pdata[0], paths,
                            meiro_play_options_find_generator (&reading, paths[0]) != NULL, &error)
             ? MEIRO_EXIT_DONE
             : meiro_terminal_report (error);
}
