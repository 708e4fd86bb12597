/* One seed gives the same walls at every harshness. For a rating, bots play it at each in turn, and the
 * nearest that the solver can still win is kept. */
#include "core/lab/invention.h"

#include "core/lab/batch.h"
#include "core/lab/beam-search.h"
#include "core/lab/parallel.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAMES_PER_GRADE 16
#define BEAM_WIDTH 48

/* Bots would take minutes over a larger level, so one of this size stands in for it. */
#define LARGEST_RATED_SIDE 64

const MeiroNamedColour meiro_level_colours[] = {
  { 0x4C7DFF, N_ ("Blue") },   { 0x2FC4F0, N_ ("Sky") },    { 0x2FD6A3, N_ ("Jade") },
  { 0xF0C030, N_ ("Gold") },   { 0xFF8040, N_ ("Orange") }, { 0xFF5C7A, N_ ("Rose") },
  { 0xB070FF, N_ ("Violet") },
};

static MeiroLevel *
invent (const MeiroGenerateRequest *request, MeiroPoint size, int harshness)
{
  MeiroLevel *level = meiro_level_new (request->game->level_type, size.x, size.y);
  const MeiroSetting *colour_setting = &meiro_common_settings[MEIRO_COLOUR];
  MeiroRandom random = { (guint64) request->seed };
  g_autofree char *title = g_strdup_printf (_ ("Seed %lld"), (long long) request->seed);
  g_autofree char *colour = meiro_setting_format (
      colour_setting, (int) meiro_level_colours[meiro_random_below (&random, MEIRO_N_LEVEL_COLOURS)].colour);

  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], title);
  meiro_settings_set_text (level, colour_setting, colour);
  level->type->inventor->invent (level, harshness, &random);
  return level;
}

static MeiroSession *
begin_trial (const MeiroGenerateRequest *request, int harshness)
{
  g_autoptr (MeiroLevel) level = invent (
      request,
      (MeiroPoint){ MIN (request->size.x, LARGEST_RATED_SIDE), MIN (request->size.y, LARGEST_RATED_SIDE) },
      harshness);

  return meiro_session_new (request->game, level, &MEIRO_DEFAULT_START, NULL);
}

static int
find_nearest (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  double below = -INFINITY;
  int last = request->game->level_type->inventor->n_harshnesses - 1;

  for (int harshness = 0; harshness <= last; harshness++)
    {
      g_autoptr (MeiroSession) session = begin_trial (request, harshness);
      g_autoptr (MeiroReport) report = meiro_batch_run (
          &(MeiroBatch){ MEIRO_GRADED_BOTS, GAMES_PER_GRADE, meiro_parallel_usual_jobs (), cancellable },
          session);
      double rating = report != NULL ? meiro_report_rate (report) : INFINITY;

      if (rating >= request->rating)
        return MAX (harshness - (request->rating - below < rating - request->rating), 0);
      below = rating;
    }
  return last;
}

static int
choose_harshness (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  for (int harshness = find_nearest (request, cancellable); harshness > 0; harshness--)
    {
      g_autoptr (MeiroSession) session = begin_trial (request, harshness);

      if (meiro_beam_win (session, BEAM_WIDTH, cancellable))
        return harshness;
    }
  return 0;
}

MeiroLevel *
meiro_invent (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  const MeiroInventor *inventor = request->game->level_type->inventor;

  g_return_val_if_fail (MIN (request->size.x, request->size.y) >= inventor->smallest_side, NULL);

  int harshness = request->rating != MEIRO_ANY_RATING ? choose_harshness (request, cancellable)
                                                      : inventor->usual_harshness;

  return g_cancellable_is_cancelled (cancellable) ? NULL : invent (request, request->size, harshness);
}
