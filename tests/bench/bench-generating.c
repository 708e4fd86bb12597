/* The generator's speed and aim, and how often Remix succeeds. */
#include "core/engine/pack.h"
#include "core/engine/twist-spec.h"
#include "core/lab/generator.h"
#include "core/lab/parallel.h"
#include "core/lab/rating.h"
#include "core/lab/remix.h"
#include "tests/bench/measuring.h"

#include <stdio.h>

#define N_MAZES 1000
#define N_RUNS 10
#define FRESH_SEED (-1000000)

static MeiroLevel *
generate (int seed, int rating)
{
  return meiro_generate (&(MeiroGenerateRequest){ meiro_game_default (), { 28, 31 }, seed, rating }, NULL);
}

static void
test_speed (void)
{
  gint64 start = g_get_monotonic_time ();

  for (int seed = 0; seed < N_MAZES; seed++)
    meiro_level_free (generate (seed, MEIRO_ANY_DIFFICULTY));
  printf ("# a maze of 28 x 31: %.2f ms, target 10 ms\n", 1000 * bench_seconds_since (start) / N_MAZES);
}

static void
test_aim (void)
{
  for (int asked = 1; asked <= MEIRO_HARDEST_RATING; asked += 2)
    {
      double lowest = MEIRO_HARDEST_RATING;
      double highest = 1;

      for (int seed = 1; seed <= N_RUNS; seed++)
        {
          g_autoptr (MeiroLevel) level = generate (seed, asked);
          g_autoptr (MeiroSession) session =
              meiro_session_new (meiro_game_default (), level, &(MeiroStartOptions){ 1, FRESH_SEED }, NULL);
          g_autoptr (MeiroReport) report = meiro_batch_run (
              &(MeiroBatch){ MEIRO_GRADED_BOTS, 100, meiro_parallel_usual_jobs () }, session);

          lowest = MIN (lowest, meiro_report_rate (report).value);
          highest = MAX (highest, meiro_report_rate (report).value);
        }
      printf ("# difficulty %d: rated from %.2f to %.2f\n", asked, lowest, highest);
    }
}

static gboolean
holds (const MeiroSession *session, const MeiroTwistRating *found)
{
  g_autoptr (MeiroSession) arena =
      meiro_session_new (session->game, session->level, &(MeiroStartOptions){ found->difficulty }, NULL);
  MeiroTwistRating again = meiro_twist_trial_rate (&(MeiroTwistTrial){ arena, FRESH_SEED, 200 }, found->spec);
  g_autofree char *text = meiro_twist_spec_to_text (session->rules->twist_dials->dials, found->spec);
  g_autofree char *lead = meiro_twist_rating_describe (&again);
  gboolean is_held = TRUE;

  printf ("#   %s: %s It lost %.0f%%.\n", text, lead, 100 * again.losses[MEIRO_POLICY_SKILLED]);
  for (MeiroActionPolicy policy = 0; policy < MEIRO_N_POLICIES; policy++)
    is_held &= again.losses[policy] >= 0.1
               && (policy == MEIRO_POLICY_SKILLED
                   || again.progress[MEIRO_POLICY_SKILLED] >= again.progress[policy] + 0.1);
  return is_held;
}

static void
remix_often (const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);
  double longest = 0;
  int n_held = 0;

  for (int seed = 1; seed <= N_RUNS; seed++)
    {
      g_autoptr (MeiroSession) session = meiro_session_new (game, levels->pdata[(seed - 1) % levels->len],
                                                            &(MeiroStartOptions){ 1, seed }, NULL);
      gint64 start = g_get_monotonic_time ();
      g_autoptr (GArray) found =
          meiro_remix (session, &(MeiroRemixOptions){ MEIRO_REMIX_SECONDS * G_TIME_SPAN_SECOND,
                                                      meiro_parallel_usual_jobs () });
      double seconds = bench_seconds_since (start);

      longest = MAX (longest, seconds);
      n_held += found->len > 0 && holds (session, &g_array_index (found, MeiroTwistRating, 0));
    }
  printf ("# remix %s: %d of %d held, in %.1f s at most; target 8 within 60 s\n", game->level_type->name,
          n_held, N_RUNS, longest);
}

static void
test_remix (void)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    if ((*game)->rules->twist_dials != NULL)
      remix_often (*game);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bench/generating/speed", test_speed);
  g_test_add_func ("/bench/generating/aim", test_aim);
  g_test_add_func ("/bench/generating/remix", test_remix);
  return test_run ();
}
