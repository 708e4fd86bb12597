#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "app/play/view/animation.h"
#include "core/base/error.h"
#include "core/draw/picture.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

#define USUAL_GIF_SECONDS 30

typedef struct
{
  char *scale;
  char *tick;
  char *from;
  char *to;
  gboolean route;
  gboolean force;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->scale);
  g_free (options->tick);
  g_free (options->from);
  g_free (options->to);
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

  if (options->from != NULL || options->to != NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("--from and --to are for a .gif. A picture takes --tick."));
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

/* Plays the game as far as `last_tick`, and returns it with each segment's ticks filled in. */
static GPtrArray *
play_through (const MeiroPlayOptions *playing, const GPtrArray *replay, const char *name, int last_tick,
              int *length, GError **error)
{
  g_autoptr (GPtrArray) played = meiro_replay_new ();

  for (guint i = 0; i < replay->len && *length < last_tick; i++)
    {
      const MeiroSegment *segment = replay->pdata[i];
      g_autoptr (MeiroSession) session = meiro_play_options_begin (segment, name, error);
      int end = segment->ticks != MEIRO_UNRECORDED ? segment->ticks : G_MAXINT;

      if (session == NULL)
        return NULL;
      meiro_play_options_play (playing, segment, session, MIN (end, last_tick - *length), NULL, NULL);
      meiro_replay_add (played, session);
      *length += meiro_session_status (session).tick;
    }
  return g_steal_pointer (&played);
}

static gboolean
animate (const Options *options, const MeiroPlayOptions *playing, const GPtrArray *replay, char **paths,
         GError **error)
{
  g_auto (MeiroClip) clip = { .max_seconds = options->to != NULL ? G_MAXINT16 : USUAL_GIF_SECONDS };
  int tick_time = meiro_game_shown_ticks (meiro_game_of (((const MeiroSegment *) replay->pdata[0])->level))
                  * MEIRO_TICK_MICROSECONDS;
  int max_ticks = (int) (MEIRO_MAX_GIF_SECONDS * G_TIME_SPAN_SECOND / tick_time);
  int length = 0;

  if (options->tick != NULL || options->route)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("--tick and --route are for a picture. A .gif takes --from and --to."));
  if (!meiro_terminal_number (options->scale, "--scale", 1, MEIRO_MAX_PICTURE_SCALE, &clip.scale, error)
      || !meiro_terminal_number (options->from, "--from", 0, G_MAXINT - max_ticks, &clip.from, error))
    return FALSE;
  clip.to = clip.from + (int) (USUAL_GIF_SECONDS * G_TIME_SPAN_SECOND / tick_time) + 1;
  if (!meiro_terminal_number (options->to, "--to", clip.from + 1, G_MAXINT, &clip.to, error))
    return FALSE;
  clip.replay =
      play_through (playing, replay, paths[0], MIN (clip.to, clip.from + max_ticks + 1), &length, error);
  if (clip.replay == NULL)
    return FALSE;
  if (clip.from > 0 && clip.from >= length)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The game ends at tick %d, so --from must be less."),
                       length);
  if (length - clip.from > max_ticks)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("A .gif lasts at most %d ticks, which is ten minutes. Give an earlier --to."),
                       max_ticks);
  return meiro_clip_save (&clip, paths[1], NULL, error);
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
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &options.from, N_ ("Begin a .gif after this tick (default 0)"),
      N_ ("TICK") },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &options.to,
      N_ ("End it at this one (default: the game's end, or after 30 seconds)"), N_ ("TICK") },
    MEIRO_FORCE_OPTION (&options.force),
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = {
    N_ ("FILE OUT"),
    N_ ("Draw a level, or a moment of its game, as a .png, .svg, .pdf or .txt picture. A .gif is an animation of its game."),
    2,
    2,
    { entries, playing.input_options, playing.rule_options, playing.start_entries, reading.options }
  };

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (MeiroListedLevel) listed =
      paths != NULL ? meiro_level_list_read_one (&reading, paths[0], MEIRO_LIST_TO_PLAY, &error) : NULL;
  g_autoptr (GPtrArray) replay =
      listed != NULL ? meiro_play_options_get_replay (&playing, &reading, listed, &error) : NULL;

  if (replay == NULL
      || !meiro_level_output_check_replacing (&reading, listed->path, paths[1], options.force, &error))
    return meiro_terminal_report (error);
  if (meiro_file_has_extension (paths[1], MEIRO_GIF_EXTENSION))
    animate (&options, &playing, replay, paths, &error);
  else
    render (&options, &playing, replay->pdata[0], paths,
            meiro_play_options_find_generator (&reading, paths[0]) != NULL, &error);
  return error == NULL ? MEIRO_EXIT_DONE : meiro_terminal_report (error);
}
