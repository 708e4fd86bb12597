#include "app/cli/level-output.h"
#include "app/cli/option-values.h"
#include "app/cli/terminal.h"
#include "core/base/string-utils.h"
#include "core/lab/generator.h"
#include "core/level/game-module.h"

#include <glib/gi18n.h>

static void
report (const MeiroGenerateRequest *request, const char *path, gboolean as_json)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "file", path);
  meiro_json_int (json, "width", request->size.x);
  meiro_json_int (json, "height", request->size.y);
  meiro_json_int (json, "seed", request->seed);
  if (as_json)
    meiro_terminal_print_json (json);
  else
    printf (_ ("Made a maze of %d × %d from the seed %lld.\n"), request->size.x, request->size.y,
            (long long) request->seed);
}

MeiroExit
meiro_cli_generate (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *size = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *difficulty = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_ ("From 15x15 up (default 28x31)"), "WxH" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("The random seed (default: a new one each time)"),
      "N" },
    { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &difficulty,
      N_ ("Choose the ghosts and pellets that playtest rates nearest to this"), "1-5" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = {
    N_ ("OUT"), N_ ("Make a new maze. An OUT of \"-\" prints its text."), 1, 1, { entries }
  };
  MeiroGenerateRequest request = { meiro_game_default (), meiro_game_default ()->level_type->usual_size,
                                   g_random_int_range (1, MEIRO_MAX_DRAWN_SEED) };
  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);

  if (paths == NULL
      || (size != NULL
          && !meiro_option_read_size (size, "--size", request.game->generator->smallest_side, &request.size,
                                      &error))
      || (seed != NULL && !meiro_string_to_number (seed, "--seed", 0, G_MAXINT64, &request.seed, &error))
      || !meiro_terminal_number (difficulty, "--difficulty", 1, MEIRO_HARDEST_RATING, &request.difficulty,
                                 &error)
      || !meiro_level_output_check_name (paths[0], &error)
      || !meiro_level_output_check_json (paths[0], as_json, &error))
    return meiro_terminal_report (error);

  g_autoptr (MeiroLevel) level = meiro_generate (&request, NULL);

  if (!meiro_level_output_save (level, NULL, paths[0], NULL, &error))
    return meiro_terminal_report (error);
  if (!g_str_equal (paths[0], "-"))
    report (&request, paths[0], as_json);
  return MEIRO_EXIT_DONE;
}
