/* The solver, on mazes. */
#include "core/engine/pack.h"
#include "core/lab/beam-search.h"
#include "core/lab/journal.h"
#include "core/lab/solver.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

static void
test_the_solver_clears_every_bundled_maze (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels_of_all_packs (&maze_game);

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (MeiroSession) session = test_begin (levels->pdata[i]);
      g_autoptr (MeiroSession) again = test_begin (levels->pdata[i]);

      g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
      meiro_session_play (again, session->track, 36000, NULL, NULL);
      g_assert_cmpint (state_of (again)->result, ==, MEIRO_RESULT_CLEARED);
      g_assert_cmpint (state_of (again)->deaths, ==, 0);
    }
}

static void
test_the_solver_serves_every_rulebook (void)
{
  static const char *const levels[] = { YARD "[Rules]\nbook=court", YARD "[Rules]\nbook=pincer\nghosts=2",
                                        YARD "[Rules]\nplayer-speed=5\nghosts=0" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MeiroSession) session = test_session (levels[i]);

      g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 2));
    }
}

static void
test_a_slow_player_does_not_wander (void)
{
  g_autoptr (MeiroSession) usual = test_session (YARD "[Rules]\nplayer-speed=80\nghosts=0");
  g_autoptr (MeiroSession) slow = test_session (YARD "[Rules]\nplayer-speed=20\nghosts=0");

  g_assert_true (test_solve (usual, MEIRO_GOAL_CLEAR, 1) && test_solve (slow, MEIRO_GOAL_CLEAR, 1));
  g_assert_cmpint (state_of (slow)->tick, <, (gint64) 6 * state_of (usual)->tick);
}

static void
test_a_perfect_game_leaves_no_point (void)
{
  g_autoptr (MeiroSession) session = test_session (YARD "[Rules]\nghosts=3");
  g_autoptr (MeiroSession) again = test_session (YARD "[Rules]\nghosts=3");
  g_autoptr (MeiroJournal) journal = meiro_journal_new ();
  int counts[MAZE_N_EVENTS] = { 0 };

  g_assert_true (test_solve (session, MEIRO_GOAL_PERFECT, 2));
  meiro_session_play (again, session->track, 36000, meiro_journal_record, journal);
  for (guint i = 0; i < journal->entries->len; i++)
    counts[g_array_index (journal->entries, MeiroJournalEntry, i).event.kind]++;
  g_assert_cmpint (counts[MAZE_EVENT_GHOST_EATEN], ==, 6);
  g_assert_cmpint (counts[MAZE_EVENT_BONUS_EATEN], ==, 2);
  g_assert_cmpint (counts[MAZE_EVENT_CLEARED], ==, 1);
}

static void
test_the_answer_is_the_same_for_any_number_of_jobs (void)
{
  g_autoptr (MeiroSession) alone = test_session (YARD "[Rules]\nghosts=3");
  g_autoptr (MeiroSession) together = test_session (YARD "[Rules]\nghosts=3");

  g_assert_true (test_solve (alone, MEIRO_GOAL_PERFECT, 1) && test_solve (together, MEIRO_GOAL_PERFECT, 3));
  g_assert_cmpmem (alone->state, alone->state_size, together->state, together->state_size);
}

static void
test_the_solver_gives_up_when_its_time_is_spent (void)
{
  g_autoptr (MeiroSession) session = test_session ("#######\n#P.G..#\n#######\n[Rules]\nbook=pincer");

  g_assert_false (
      meiro_solve (session, &(MeiroSolveOptions){ MEIRO_GOAL_CLEAR, 100 * G_TIME_SPAN_MILLISECOND, 2 }));
}

static void
test_a_labyrinth_is_followed_along_its_corridors (void)
{
  g_autoptr (MeiroLevel) full = test_labyrinth (101, TRUE);
  g_autoptr (MeiroLevel) bare = test_labyrinth (101, FALSE);
  g_autoptr (MeiroSession) swept = test_begin (full);
  g_autoptr (MeiroSession) crossed = test_begin (bare);

  g_assert_true (test_solve (swept, MEIRO_GOAL_CLEAR, 1));
  g_assert_true (meiro_beam_win (crossed, 4, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solver/the-solver-clears-every-bundled-maze", test_the_solver_clears_every_bundled_maze);
  g_test_add_func ("/solver/the-solver-serves-every-rulebook", test_the_solver_serves_every_rulebook);
  g_test_add_func ("/solver/a-slow-player-does-not-wander", test_a_slow_player_does_not_wander);
  g_test_add_func ("/solver/a-perfect-game-leaves-no-point", test_a_perfect_game_leaves_no_point);
  g_test_add_func ("/solver/the-answer-is-the-same-for-any-number-of-jobs",
                   test_the_answer_is_the_same_for_any_number_of_jobs);
  g_test_add_func ("/solver/the-solver-gives-up-when-its-time-is-spent",
                   test_the_solver_gives_up_when_its_time_is_spent);
  g_test_add_func ("/solver/a-labyrinth-is-followed-along-its-corridors",
                   test_a_labyrinth_is_followed_along_its_corridors);
  return test_run ();
}
