#include "core/lab/remix.h"
#include "app/cli/level-output.h"
#include "app/cli/play-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/engine/twist-spec.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SECONDS 3600

static void
add_figures (JsonBuilder *json, const char *key, const double figures[MEIRO_N_POLICIES])
{
  static const char *const policies[MEIRO_N_POLICIES] = { "skilled", "never", "always", "random" };

  json_builder_begin_object (json_builder_set_member_name (json, key));
  for (MeiroActionPolicy policy = 0; policy < MEIRO_N_POLICIES; policy++)
    meiro_json_real (json, policies[policy], round (1000 * figures[policy]) / 1000);
  json_builder_end_object (json);
}

static void
print_json (const MeiroDial *dials, const GArray *ratings)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "result", ratings->len > 0 ? "found" : "not-found");
  json_builder_begin_array (json_builder_set_member_name (json, "twists"));
  for (guint i = 0; i < ratings->len; i++)
    {
      const MeiroTwistRating *rating = &g_array_index (ratings, MeiroTwistRating, i);
      g_autofree char *text = meiro_twist_spec_to_text (dials, rating->spec);
      g_autofree char *sentence = meiro_twist_spec_describe (dials, rating->spec);

      json_builder_begin_object (json);
      meiro_json_string (json, "twist", text);
      meiro_json_string (json, "sentence", sentence);
      meiro_json_int (json, "level", rating->difficulty);
      add_figures (json, "progress", rating->progress);
      add_figures (json, "losses", rating->losses);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  meiro_terminal_print_json (json);
}

static void
print_text (const MeiroDial *dials, const GArray *ratings, gboolean is_late)
{
  for (guint i = 0; i < ratings->len; i++)
    {
      const MeiroTwistRating *rating = &g_array_index (ratings, MeiroTwistRating, i);
      g_autofree char *text = meiro_twist_spec_to_text (dials, rating->spec);
      g_autofree char *sentence = meiro_twist_spec_describe (dials, rating->spec);
      g_autofree char *rating_text = meiro_twist_rating_describe (rating);

      printf ("%u. %s\n   %s\n   twist=%s\n", i + 1, sentence, rating_text, text);
    }
  if (ratings->len > 0)
    return;
  if (is_late)
    puts (_ ("No twist was proved before the time ran out. Give it longer with --seconds."));
  else
    puts (_ (
        "No twist was found that rewards skill here. Try another seed, or a level where more can go wrong."));
}

static gboolean
check_game (const MeiroSession *session, GError **error)
{
  return session->rules->twist_dials != NULL
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("Only mazes and brick levels can be remixed."));
}

MeiroExit
meiro_cli_remix (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_auto (MeiroPlayOptions) playing;
  g_autofree char *seconds_text = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_ ("Give up after this long (default 60)"),
      "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = {
    N_ ("FILE|GAME OUT"),
    N_ ("Evolve a use for the action button, and save the level with it. Exits with 1 when none is found."),
    2,
    2,
    { entries, playing.rule_options, playing.start_entries, playing.job_options, reading.options }
  };
  MeiroRemixOptions remixing = { .on_progress = meiro_terminal_show_progress };
  int seconds = MEIRO_REMIX_SECONDS;

  meiro_read_options_init (&reading);
  meiro_play_options_init (&playing);

  g_auto (GStrv) operands = meiro_terminal_parse (&usage, arguments, &error);

  if (operands == NULL || !meiro_terminal_number (seconds_text, "--seconds", 1, MAX_SECONDS, &seconds, &error)
      || !meiro_play_options_get_jobs (&playing, &remixing.n_jobs, &error)
      || !meiro_level_output_check_own (operands[0], operands[1], &error)
      || !meiro_level_output_check_json (operands[1], as_json, &error))
    return meiro_terminal_report (error);

  g_autoptr (MeiroSession) session =
      meiro_play_options_read_session (&playing, &reading, operands[0], &error);

  if (session == NULL || !check_game (session, &error))
    return meiro_terminal_report (error);
  remixing.time_limit = seconds * G_TIME_SPAN_SECOND;

  const MeiroDial *dials = session->rules->twist_dials->dials;
  gint64 deadline = g_get_monotonic_time () + remixing.time_limit;
  g_autoptr (GArray) ratings = meiro_remix (session, &remixing);

  meiro_terminal_end_progress ();
  /* List the twists first, so that the results are not lost if the file cannot be written. */
  gboolean prints_level = ratings->len > 0 && g_str_equal (operands[1], "-");

  if (as_json)
    print_json (dials, ratings);
  else if (!prints_level)
    print_text (dials, ratings, g_get_monotonic_time () >= deadline);
  if (ratings->len == 0)
    return MEIRO_EXIT_NO;
  meiro_twist_spec_store (session->level, dials, g_array_index (ratings, MeiroTwistRating, 0).spec);
  if (!meiro_level_output_save (session->level, operands[0], operands[1], NULL, &error))
    return meiro_terminal_report (error);
  if (!as_json && !prints_level)
    puts (_ ("The first is saved in the level."));
  return MEIRO_EXIT_DONE;
}
