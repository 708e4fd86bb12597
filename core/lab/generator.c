#include "core/lab/generator.h"

#include "core/lab/beam-search.h"
#include "core/lab/parallel.h"
#include "core/lab/rating.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>
#include <math.h>

/* Searches are bounded by width and not by time. If a narrow search can win a level, so can a person. */
#define SERIES_BEAM_WIDTH 24
#define RATED_BEAM_WIDTH 48
/* After this many unwinnable levels it drops one step, so that the search ends. */
#define TRIES_PER_STEP 40
#define GAMES_PER_GRADE 48
/* At the ends of the scale it aims inside, where a level is neither empty nor hopeless. */
#define END_MARGIN 0.2
#define NEAR_ENOUGH 0.2
#define STEPS_ROUND_ABOUT 4
/* Bots would take minutes on a larger level, so one of this size is rated instead. */
#define LARGEST_RATED_SIDE 64

static MeiroLevel *
generate_in_series (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  MeiroStartOptions options = { request->difficulty, request->seed };
  MeiroRandom random = { (guint64) options.seed ^ (guint64) options.difficulty << 40 };
  g_autofree char *title =
      g_strdup_printf (_ ("Level %d of seed %lld"), options.difficulty, (long long) options.seed);

  for (int n_failed = 0; !g_cancellable_is_cancelled (cancellable); n_failed++)
    {
      g_autoptr (MeiroLevel) level = request->game->generator->generate (
          request->size, MAX (options.difficulty - 1 - n_failed / TRIES_PER_STEP, 0), &random);
      g_autoptr (MeiroSession) session = meiro_session_new (request->game, level, &options, NULL);

      meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], title);
      if (session != NULL && meiro_beam_win (session, SERIES_BEAM_WIDTH, cancellable))
        return g_steal_pointer (&level);
    }
  return NULL;
}

/* One seed gives the same walls at every step. */
static MeiroLevel *
generate_step (const MeiroGenerateRequest *request, MeiroPoint size, int step)
{
  MeiroLevel *level = request->game->generator->generate (size, step, &(MeiroRandom){ request->seed });
  g_autofree char *title = g_strdup_printf (_ ("Seed %lld"), (long long) request->seed);

  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], title);
  return level;
}

static MeiroSession *
new_trial_session (const MeiroGenerateRequest *request, int step)
{
  g_autoptr (MeiroLevel) level = generate_step (
      request,
      (MeiroPoint){ MIN (request->size.x, LARGEST_RATED_SIDE), MIN (request->size.y, LARGEST_RATED_SIDE) },
      step);

  return meiro_session_new (request->game, level, &MEIRO_DEFAULT_START (level), NULL);
}

static double
rate_step (const MeiroGenerateRequest *request, int step, GCancellable *cancellable)
{
  g_autoptr (MeiroSession) session = new_trial_session (request, step);
  g_autoptr (MeiroReport) report = meiro_batch_run (
      &(MeiroBatch){ MEIRO_GRADED_BOTS, GAMES_PER_GRADE, meiro_parallel_usual_jobs (), cancellable },
      session);

  return report != NULL ? meiro_report_rate (report).value : INFINITY;
}

/* It halves the steps as if each were harder than the last. In a small maze one may not be, so if that ends
 * wide of the mark it tries the steps round about. */
static int
find_nearest (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  double wanted =
      CLAMP (request->difficulty, MEIRO_EASIEST_RATING + END_MARGIN, MEIRO_HARDEST_RATING - END_MARGIN);
  int n_steps = request->game->generator->n_steps;
  g_autofree gboolean *is_tried = g_new0 (gboolean, n_steps);
  double least = INFINITY;
  int best = 0;
  int easier = -1;
  int harder = n_steps;

  for (int spread = 0; harder - easier > 1 || (least > NEAR_ENOUGH && spread <= 2 * STEPS_ROUND_ABOUT);)
    {
      gboolean is_halving = harder - easier > 1;
      int step = is_halving        ? (easier + harder) / 2
                 : spread % 2 == 0 ? harder + spread / 2
                                   : easier - spread / 2;

      spread += !is_halving;
      if (step < 0 || step >= n_steps || is_tried[step])
        continue;
      is_tried[step] = TRUE;

      double excess = rate_step (request, step, cancellable) - wanted;

      easier = is_halving && excess < 0 ? step : easier;
      harder = is_halving && excess >= 0 ? step : harder;
      best = fabs (excess) < least ? step : best;
      least = MIN (least, fabs (excess));
    }
  return best;
}

/* The step that bots rate nearest to the request, or the next easier one that the solver can win. */
static int
choose_step (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  for (int step = find_nearest (request, cancellable); step > 0; step--)
    {
      g_autoptr (MeiroSession) session = new_trial_session (request, step);

      if (meiro_beam_win (session, RATED_BEAM_WIDTH, cancellable))
        return step;
    }
  return 0;
}

MeiroLevel *
meiro_generate (const MeiroGenerateRequest *request, GCancellable *cancellable)
{
  const MeiroGenerator *generator = request->game->generator;

  if (generator->makes_series)
    return generate_in_series (request, cancellable);
  g_return_val_if_fail (MIN (request->size.x, request->size.y) >= generator->smallest_side, NULL);

  int step = request->difficulty != MEIRO_ANY_DIFFICULTY ? choose_step (request, cancellable)
                                                         : generator->usual_step;

  return g_cancellable_is_cancelled (cancellable) ? NULL : generate_step (request, request->size, step);
}

MeiroPack *
meiro_generate_pack (const MeiroGameModule *game, gint64 seed, GCancellable *cancellable)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new (_ ("Fresh Stages"), meiro_levels_new ());

  pack->is_generated = pack->ends = TRUE;
  for (int difficulty = 1; difficulty <= MEIRO_GENERATED_PACK_LEVELS; difficulty++)
    {
      MeiroLevel *level = meiro_generate (
          &(MeiroGenerateRequest){ game, .seed = seed, .difficulty = difficulty }, cancellable);

      if (level == NULL)
        return NULL;
      g_ptr_array_add (pack->levels, level);
    }
  return g_steal_pointer (&pack);
}
