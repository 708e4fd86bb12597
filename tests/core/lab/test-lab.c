/* The solver, batches of bots, and the journal. */
#include "core/base/json.h"
#include "core/engine/bot.h"
#include "core/engine/match.h"
#include "core/lab/batch.h"
#include "core/lab/journal.h"
#include "core/lab/solver.h"
#include "core/level/settings.h"
#include "core/registry/registry.h"
#include "tests/support/maze-support.h"

#define YARD                                                                                                 \
  "###############\n"                                                                                        \
  "#o....###....o#\n"                                                                                        \
  "#.###.....###.#\n"                                                                                        \
  "#.....#-#.....#\n"                                                                                        \
  "#.###.#H#.###.#\n"                                                                                        \
  "#.###.###.###.#\n"                                                                                        \
  "#......P......#\n"                                                                                        \
  "#.###.###.###.#\n"                                                                                        \
  "#.............#\n"                                                                                        \
  "###############\n"

static void
test_the_solver_clears_every_bundled_maze (void)
{
  g_autoptr (GPtrArray) levels = meiro_registry_bundled_levels (&maze_game);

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
    counts[g_array_index (journal->entries, MeiroEntry, i).event.kind]++;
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
      meiro_solve (session, &(MeiroSolving){ MEIRO_GOAL_CLEAR, 100 * G_TIME_SPAN_MILLISECOND, 2 }));
}

static MeiroReport *
run_batch (const char *text, gint64 seed, int n_games, int n_jobs)
{
  g_autoptr (MeiroSession) session = test_session (text);

  meiro_session_restart (session, seed);
  return meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, n_games, n_jobs, .gathers_heat = TRUE }, session);
}

static void
test_jobs_that_are_refused_a_thread_are_still_done (void)
{
  g_autoptr (MeiroReport) alone = run_batch (YARD, 1, 4, 1);
  g_autoptr (MeiroSession) session = test_session (YARD);

  test_refuse_threads (TRUE);

  g_autoptr (MeiroReport) refused = run_batch (YARD, 1, 4, 3);

  g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 3));
  test_refuse_threads (FALSE);
  g_assert_cmpmem (alone->tallies, sizeof alone->tallies, refused->tallies, sizeof refused->tallies);
}

static void
test_batches_are_the_same_for_any_jobs_and_add_up (void)
{
  static const char *const levels[] = { YARD, YARD "[Rules]\nbook=pincer" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MeiroReport) whole = run_batch (levels[i], 1, 30, 1);
      g_autoptr (MeiroReport) first = run_batch (levels[i], 1, 10, 2);
      g_autoptr (MeiroReport) rest = run_batch (levels[i], 11, 20, 5);

      for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
        {
          g_assert_cmpint (whole->tallies[grade].ticks, ==,
                           first->tallies[grade].ticks + rest->tallies[grade].ticks);
          g_assert_cmpint (whole->tallies[grade].food_eaten, ==,
                           first->tallies[grade].food_eaten + rest->tallies[grade].food_eaten);
        }
      for (MeiroHeat heat = 0; heat < MEIRO_N_HEATS; heat++)
        for (int cell = 0; cell < 15 * 10; cell++)
          g_assert_cmpuint (whole->heat[heat][cell], ==, first->heat[heat][cell] + rest->heat[heat][cell]);
    }
}

static void
test_a_game_of_a_batch_is_the_one_that_run_plays (void)
{
  g_autoptr (MeiroReport) report = run_batch (YARD, 7, 1, 1);
  g_autoptr (MeiroSession) session = test_session (YARD "[Rules]\nlives=1");

  meiro_session_restart (session, 7);
  meiro_bot_play (session, MEIRO_GRADE_GOOD, 36000, NULL, NULL);
  g_assert_cmpint (report->tallies[MEIRO_GRADE_GOOD].ticks, ==, state_of (session)->tick);
}

static void
test_heat_lies_where_things_happen (void)
{
  g_autoptr (MeiroReport) walked = run_batch ("########\n#.....P#\n########\n", 1, 5, 2);
  g_autoptr (MeiroReport) caught = run_batch ("######\n#.GP##\n######\n", 1, 5, 2);

  g_assert_cmpuint (walked->heat[MEIRO_HEAT_LAST_FOOD][8 + 1], ==, 20);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_LAST_FOOD][8 + 2], ==, 0);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_TRAFFIC][8 + 3], >=, 20 * (guint64) 8);
  g_assert_cmpuint (walked->heat[MEIRO_HEAT_TRAFFIC][3], ==, 0);
  g_assert_cmpfloat (meiro_report_rate (walked), ==, 1);
  g_assert_cmpuint (caught->heat[MEIRO_HEAT_DEATHS][6 + 1] + caught->heat[MEIRO_HEAT_DEATHS][6 + 2]
                        + caught->heat[MEIRO_HEAT_DEATHS][6 + 3],
                    >, 0);
}

static double
rate (const MeiroLevel *level)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, 40, 2 }, session);

  return meiro_report_rate (report);
}

static void
test_the_rating_rises_with_what_makes_a_maze_hard (void)
{
  static const MeiroPoint plugs[] = { { 1, 7 }, { 26, 7 }, { 1, 19 }, { 26, 19 }, { 13, 26 }, { 13, 1 } };
  g_autoptr (GPtrArray) levels = meiro_registry_bundled_levels (&maze_game);
  g_autoptr (MeiroLevel) starved = meiro_level_copy (levels->pdata[0]);
  g_autoptr (MeiroLevel) plugged = meiro_level_copy (levels->pdata[0]);
  g_autoptr (MeiroLevel) haunted = meiro_level_copy (levels->pdata[0]);
  double usual = rate (levels->pdata[0]);

  meiro_level_replace (starved, MAZE_PELLET, MAZE_DOT);
  for (gsize i = 0; i < G_N_ELEMENTS (plugs); i++)
    meiro_level_set (plugged, plugs[i], MAZE_WALL);
  g_assert_true (meiro_settings_override (haunted, "ghosts=6", NULL));
  g_assert_cmpfloat (rate (starved), >, usual + 0.1);
  g_assert_cmpfloat (rate (plugged), >, usual + 0.1);
  g_assert_cmpfloat (rate (haunted), >, usual + 0.1);
}

static void
test_only_the_table_calls_a_maze_inescapable (void)
{
  static const struct
  {
    const char *level;
    const char *reason;
  } cases[] = {
    { YARD "[Rules]\nbook=pincer", "Inescapable" },
    { YARD "[Rules]\nbook=pincer\nghosts=1", "fewer" },
    { YARD "[Rules]\nbook=pincer\nturn-back=false", "turn back" },
    { YARD "[Rules]\nbook=pincer\nghost-speed=75", "as fast" },
    { "G.....\n.G....\n......\n...P..\n......\n......\n[Rules]\nbook=pincer", "for ever" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MeiroReport) report = run_batch (cases[i].level, 1, 1, 2);

      g_assert_cmpint (report->remark.holds, ==, i == 0);
      test_assert_contains (report->remark.sentence, cases[i].reason);
    }
}

static void
test_the_journal_forgets_what_was_rewound (void)
{
  g_autoptr (MeiroSession) session = test_session ("#########\n#...P...#\n#########\n");
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (MeiroJournal) journal = meiro_journal_new ();
  MeiroEvents events;
  int n_dots = 0;

  for (int tick = 0; tick < 60; tick++)
    {
      meiro_timeline_seek (timeline, tick % 30);
      meiro_timeline_step (timeline, meiro_input_toward (tick < 30 ? MEIRO_LEFT : MEIRO_RIGHT), &events);
      meiro_journal_record (session, &events, journal);
    }
  for (guint i = 0; i < journal->entries->len; i++)
    {
      const MeiroEvent *event = &g_array_index (journal->entries, MeiroEntry, i).event;

      if (event->kind == MAZE_EVENT_DOT)
        g_assert_cmpint (event->cell.x, ==, 5 + n_dots++);
    }
  g_assert_cmpint (n_dots, ==, 3);
  g_assert_cmpint (journal->trail->len, ==, 4);
  for (guint i = 0; i < journal->trail->len; i++)
    assert_point (g_array_index (journal->trail, MeiroFootprint, i).cell, 4 + (int) i, 1);
}

static void
test_reports_spell_numbers_briefly (void)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "title", "\"3.7999999999999998\\");
  meiro_json_real (json, "rate", 3.8);
  meiro_json_int (json, "seed", G_MAXINT64);

  g_autofree char *line = meiro_json_finish (json);

  g_assert_cmpstr (line, ==,
                   "{\"title\":\"\\\"3.7999999999999998\\\\\",\"rate\":3.8,\"seed\":9223372036854775807}");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/lab/the-solver-clears-every-bundled-maze", test_the_solver_clears_every_bundled_maze);
  g_test_add_func ("/lab/the-solver-serves-every-rulebook", test_the_solver_serves_every_rulebook);
  g_test_add_func ("/lab/a-slow-player-does-not-wander", test_a_slow_player_does_not_wander);
  g_test_add_func ("/lab/a-perfect-game-leaves-no-point", test_a_perfect_game_leaves_no_point);
  g_test_add_func ("/lab/the-answer-is-the-same-for-any-number-of-jobs",
                   test_the_answer_is_the_same_for_any_number_of_jobs);
  g_test_add_func ("/lab/the-solver-gives-up-when-its-time-is-spent",
                   test_the_solver_gives_up_when_its_time_is_spent);
  g_test_add_func ("/lab/batches-are-the-same-for-any-jobs-and-add-up",
                   test_batches_are_the_same_for_any_jobs_and_add_up);
  g_test_add_func ("/lab/a-game-of-a-batch-is-the-one-that-run-plays",
                   test_a_game_of_a_batch_is_the_one_that_run_plays);
  g_test_add_func ("/lab/jobs-that-are-refused-a-thread-are-still-done",
                   test_jobs_that_are_refused_a_thread_are_still_done);
  g_test_add_func ("/lab/heat-lies-where-things-happen", test_heat_lies_where_things_happen);
  g_test_add_func ("/lab/the-rating-rises-with-what-makes-a-maze-hard",
                   test_the_rating_rises_with_what_makes_a_maze_hard);
  g_test_add_func ("/lab/only-the-table-calls-a-maze-inescapable",
                   test_only_the_table_calls_a_maze_inescapable);
  g_test_add_func ("/lab/the-journal-forgets-what-was-rewound", test_the_journal_forgets_what_was_rewound);
  g_test_add_func ("/lab/reports-spell-numbers-briefly", test_reports_spell_numbers_briefly);
  return test_run ();
}
