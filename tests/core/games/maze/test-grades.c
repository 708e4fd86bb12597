/* On any maze and under any rule, a better bot plays better, none stalls, and the solver wins where they do.
 *
 * The whole run belongs to --slow. Without it a few mazes are played, with fewer games and so more room for
 * chance. */
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/games/maze/module.h"
#include "core/lab/generator.h"
#include "core/level/findings.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

#define N_GAMES (g_test_slow () ? 400 : 20)
#define ALLOWED_DIP (g_test_slow () ? 0.1 : 0.25)

static void
compare_grades (const char *name, const MeiroLevel *level)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, N_GAMES, 2 }, session);
  double rates[MEIRO_N_GRADES] = { 0 };

  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    rates[grade] = meiro_tally_get_clear_rate (&report->tallies[grade]).value;
  g_test_message ("%s: %.3f %.3f %.3f %.3f", name, rates[1], rates[2], rates[3], rates[4]);
  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    {
      if (rates[grade] < rates[grade - 1] - ALLOWED_DIP)
        g_test_fail_printf ("On %s, %s is worse than the grade below", name, meiro_bot_names[grade]);
      if (report->tallies[grade].n_timed_out > 0)
        g_test_fail_printf ("On %s, %s stalls", name, meiro_bot_names[grade]);
    }
  if (rates[MEIRO_GRADE_EXPERT] > 0 && g_test_slow () && !test_solve (session, MEIRO_GOAL_CLEAR, 2))
    g_test_fail_printf ("The solver cannot clear %s", name);
}

static void
check_sample (const char *name, const MeiroLevel *level, JsonObject *truth)
{
  if ((g_test_slow () || g_regex_match_simple ("(medium|small)Classic", name, 0, 0))
      && meiro_findings_require_playable (level, NULL))
    compare_grades (name, level);
}

static void
test_samples (void)
{
  test_for_each_sample (check_sample);
}

static void
test_generated_mazes (void)
{
  for (int seed = 0; seed < (g_test_slow () ? 100 : 1); seed++)
    {
      MeiroPoint size = { 15 + seed * 7 % 31, 15 + seed * 11 % 29 };
      g_autoptr (MeiroLevel) level = meiro_generate (&(MeiroGenerateRequest){ &maze_game, size, seed }, NULL);
      g_autofree char *name = g_strdup_printf ("seed %d at %dx%d", seed, size.x, size.y);

      compare_grades (name, level);
    }
}

static void
test_bundled_mazes_under_other_rules (void)
{
  static const char *const rules[] = { "ghost-speed=5", "ghost-speed=20", "ghost-speed=50", "ghost-speed=120",
                                       "book=arcade",   "book=court",     "book=pincer" };

  for (gsize rule = 0; rule < (g_test_slow () ? G_N_ELEMENTS (rules) : 1); rule++)
    {
      g_autoptr (GPtrArray) levels = meiro_bundled_levels_of_all_packs (&maze_game);

      for (guint i = 0; i < (g_test_slow () ? levels->len : 1); i++)
        {
          g_autofree char *name = g_strdup_printf ("maze %u with %s", i + 1, rules[rule]);

          g_assert_true (meiro_settings_override (levels->pdata[i], rules[rule], NULL));
          compare_grades (name, levels->pdata[i]);
        }
    }
}

/* Its last maze has every kind of cell. */
static void
test_the_second_pack (void)
{
  g_autoptr (GPtrArray) packs = meiro_bundled_packs (&maze_game);
  const GPtrArray *levels = ((const MeiroPack *) packs->pdata[1])->levels;

  g_assert_cmpuint (levels->len, ==, 6);
  for (guint i = g_test_slow () ? 0 : levels->len - 1; i < levels->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("maze %u of the second pack", i + 1);

      compare_grades (name, levels->pdata[i]);
    }
}

/* A bot that waited at each for a ghost would never finish. */
static void
test_a_maze_of_pellets_is_cleared_briskly (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);

  meiro_level_replace (levels->pdata[0], meiro_cell_named (maze_game.level_type, "dot"),
                       meiro_cell_named (maze_game.level_type, "pellet"));

  g_autoptr (MeiroSession) session = test_begin (levels->pdata[0]);

  meiro_bot_play (session, MEIRO_GRADE_EXPERT, 6000, NULL, NULL);
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_CLEARED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grades/samples", test_samples);
  g_test_add_func ("/grades/generated-mazes", test_generated_mazes);
  g_test_add_func ("/grades/bundled-mazes-under-other-rules", test_bundled_mazes_under_other_rules);
  g_test_add_func ("/grades/the-second-pack", test_the_second_pack);
  g_test_add_func ("/grades/a-maze-of-pellets-is-cleared-briskly", test_a_maze_of_pellets_is_cleared_briskly);
  return test_run ();
}
