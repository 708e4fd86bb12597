/* The graded bots. */
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/level/settings.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

#define N_GAMES 200

/* Asserts that each grade leaves less food than the one below, and counts the games that each clears. */
static void
compare_grades (const MeiroLevel *level, int n_games, int cleared[MEIRO_N_GRADES])
{
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, .lives = 1 }, NULL);
  int left_by_worse = G_MAXINT;

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      int left = 0;

      cleared[grade] = 0;
      for (int seed = 1; seed <= n_games; seed++)
        {
          meiro_session_restart (session, seed);
          meiro_bot_play (session, grade, 36000, NULL, NULL);
          left += meiro_session_status (session).food_left;
          cleared[grade] += state_of (session)->result == MEIRO_RESULT_CLEARED;
        }
      g_assert_cmpint (left, <, left_by_worse);
      left_by_worse = left;
    }
}

static void
test_grades_are_in_order_on_every_bundled_maze (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  int cleared[MEIRO_N_GRADES];

  g_assert_cmpint (levels->len, >=, 8);
  for (guint i = 0; i < levels->len; i++)
    compare_grades (levels->pdata[i], g_test_slow () ? N_GAMES : N_GAMES / 4, cleared);
}

static void
test_grades_span_the_arcade_maze (void)
{
  g_autofree char *path = test_shared_path ("arcade/arcade.maze");
  int cleared[MEIRO_N_GRADES];

  if (path == NULL)
    return;

  g_autoptr (MeiroLevel) level = test_load (path);

  compare_grades (level, N_GAMES, cleared);
  g_assert_cmpint (cleared[MEIRO_GRADE_EXPERT], >=, N_GAMES * 70 / 100);
  g_assert_cmpint (cleared[MEIRO_GRADE_NOVICE], <=, N_GAMES * 10 / 100);
}

/* A twin is shown the same game with all that the screen hides scrambled. */
static void
test_a_bot_goes_by_what_is_seen (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&maze_game);
  MeiroRandom random = { 5 };

  for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
    {
      g_autoptr (MeiroSession) session = test_begin (levels->pdata[0]);
      g_autoptr (MeiroBot) bot = meiro_bot_new (&maze_game, session->setup, grade, 1);
      g_autoptr (MeiroBot) twin = meiro_bot_new (&maze_game, session->setup, grade, 1);

      while (meiro_session_is_running (session, 4000))
        {
          g_autofree MazeState *shown = g_memdup2 (session->state, session->state_size);
          MeiroInput input = meiro_bot_decide (bot, session->state);

          shown->random.state = meiro_random_next (&random);
          shown->life.mode_ticks = shown->life.mode_flips = meiro_random_below (&random, 7);
          for (int i = 0; i < 4; i++)
            {
              shown->ghosts[i].target.x = meiro_random_below (&random, 28);
              shown->ghosts[i].next = meiro_random_below (&random, 4);
              shown->ghosts[i].must_reverse = meiro_random_below (&random, 2);
            }
          g_assert_cmpint (meiro_bot_decide (twin, shown).buttons, ==, input.buttons);
          meiro_session_step (session, input, NULL);
        }
    }
}

/* With ghosts a bot must only keep going. With none it must clear the maze. */
static void
test_bots_play_any_maze_in_any_rulebook (void)
{
  MeiroRandom random = { 1982 };

  for (int n = g_test_slow () ? 6000 : 300; n > 0; n--)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);
      gboolean is_haunted = n % 2 == 0;

      if (!is_haunted)
        {
          meiro_level_replace (level, MAZE_GHOST, MAZE_FLOOR);
          g_assert_true (meiro_settings_override (level, "ghosts=0", NULL));
        }

      g_autoptr (MeiroSession) session =
          meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, n }, NULL);

      meiro_bot_play (session, MEIRO_GRADE_NOVICE + n / 2 % 4, is_haunted ? 1000 : 1000000, NULL, NULL);
      if (!is_haunted)
        g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_CLEARED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bots/grades-are-in-order-on-every-bundled-maze",
                   test_grades_are_in_order_on_every_bundled_maze);
  g_test_add_func ("/bots/grades-span-the-arcade-maze", test_grades_span_the_arcade_maze);
  g_test_add_func ("/bots/a-bot-goes-by-what-is-seen", test_a_bot_goes_by_what_is_seen);
  g_test_add_func ("/bots/bots-play-any-maze-in-any-rulebook", test_bots_play_any_maze_in_any_rulebook);
  return test_run ();
}
