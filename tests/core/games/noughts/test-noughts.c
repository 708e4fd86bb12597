#include "core/engine/match.h"
#include "core/games/noughts/module.h"
#include "core/games/noughts/rules/state.h"
#include "core/lab/solver.h"
#include "core/level/findings.h"
#include "tests/support/support.h"

#define EMPTY "...\n...\n...\n"

static MeiroLevel *
board (const char *rows, const char *rules)
{
  g_autofree char *text = g_strconcat (rows, "[Level]\ngame=noughts\n", NULL);
  g_auto (GStrv) overrides = g_strsplit (rules, "\n", -1);
  MeiroLevel *level = test_level (text);

  for (char **override = overrides; *override != NULL; override++)
    g_assert_true (meiro_settings_override (level, *override, NULL));
  return level;
}

static MeiroSession *
begin (const char *rows, const char *rules)
{
  g_autoptr (MeiroLevel) level = board (rows, rules);

  return test_begin (level);
}

static MeiroStatus
play (MeiroSession *session, const char *inputs)
{
  g_autoptr (GArray) track = meiro_track_parse (inputs, MEIRO_AIM_CELL, NULL);

  meiro_session_play_turns (session, track, 1000, NULL, NULL);
  return meiro_session_status (session);
}

static void
count_games (const MeiroSession *session, NoughtsState state, int games[MEIRO_N_RESULTS],
             GHashTable *positions)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
  guint code = 0;

  for (int cell = 0; cell < 9; cell++)
    code = code * NOUGHTS_N_CELLS + state.cells[cell];
  g_hash_table_add (positions, GUINT_TO_POINTER (code));
  games[state.result]++;
  for (int i = state.result == MEIRO_RESULT_UNDECIDED
                   ? noughts_game.rules->legal_inputs (session->setup, &state, inputs)
                   : 0;
       i > 0; i--)
    {
      NoughtsState next = state;

      noughts_game.rules->step (session->setup, &next, inputs[i - 1], NULL);
      count_games (session, next, games, positions);
    }
}

static void
test_there_are_255168_games (void)
{
  g_autoptr (MeiroSession) session = begin (EMPTY, "");
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  int games[MEIRO_N_RESULTS] = { 0 };

  count_games (session, *(NoughtsState *) session->state, games, positions);
  g_assert_cmpint (games[MEIRO_RESULT_FIRST], ==, 131184);
  g_assert_cmpint (games[MEIRO_RESULT_SECOND], ==, 77904);
  g_assert_cmpint (games[MEIRO_RESULT_DRAW], ==, 46080);
  g_assert_cmpint (g_hash_table_size (positions), ==, 5478);
}

static void
test_a_taken_cell_is_refused (void)
{
  g_autoptr (MeiroSession) session = begin ("...\n...\n..#\n", "");
  const NoughtsState *state = session->state;

  g_assert_cmpint (play (session, "1:1,1 2:0,0 3:1,1 4:2,2 5:7,7").tick, ==, 5);
  g_assert_cmpint (state->cells[4], ==, NOUGHTS_NOUGHT);
  g_assert_cmpint (state->cells[8], ==, NOUGHTS_STONE);
  g_assert_cmpint (state->n_empty, ==, 6);
  g_assert_cmpint (state->side, ==, NOUGHTS_NOUGHT);
}

static void
test_a_line_does_not_run_round_an_edge_or_through_a_stone (void)
{
  g_autoptr (MeiroSession) wrapped = begin ("..OO\n....\nXX..\n", "");
  g_autoptr (MeiroSession) broken = begin ("OO#.\n....\nXX..\n", "");
  g_autoptr (MeiroSession) joined = begin ("OO.OO\n.....\nXX.XX\n", "line=4");

  g_assert_cmpint (play (wrapped, "1:0,1").result, ==, MEIRO_RESULT_UNDECIDED);
  g_assert_cmpint (play (broken, "1:3,0").result, ==, MEIRO_RESULT_UNDECIDED);
  g_assert_cmpint (play (broken, "2:2,2").result, ==, MEIRO_RESULT_SECOND);
  g_assert_cmpint (play (joined, "1:2,0").result, ==, MEIRO_RESULT_FIRST);
}

static void
test_width_and_height_are_the_grid_itself (void)
{
  g_autoptr (MeiroLevel) level = board ("O..\n.X.\n..#\n", "width=5\nheight=4");
  g_autoptr (MeiroLevel) drawn = board ("O....\n.X...\n..#..\n.....\n", "");

  test_assert_same_level (level, drawn);
  g_assert_false (meiro_settings_override (level, "width=16", NULL));
}

static void
test_known_boards_are_solved (void)
{
  static const struct
  {
    const char *rules;
    MeiroResult result;
  } boards[] = {
    { "width=4", MEIRO_RESULT_FIRST },
    { "width=4\nheight=4", MEIRO_RESULT_FIRST },
    { "", MEIRO_RESULT_DRAW },
    { "width=4\nheight=4\nline=4", MEIRO_RESULT_DRAW },
    { "width=5\nheight=4\nline=4", MEIRO_RESULT_DRAW },
    { "width=6\nheight=5\nline=4", MEIRO_RESULT_FIRST },
    { "line=1", MEIRO_RESULT_FIRST },
    { "line=15", MEIRO_RESULT_DRAW },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (MeiroSession) session = begin (EMPTY, boards[i].rules);

      g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
      g_assert_cmpint (meiro_session_status (session).result, ==, boards[i].result);
    }
}

static void
test_a_search_that_runs_out_claims_nothing (void)
{
  g_autoptr (MeiroSession) session = begin (EMPTY, "width=15\nheight=15\nline=5");

  g_assert_false (meiro_solve (session, &(MeiroSolveOptions){ .time_limit = 1000, .n_jobs = 1 }));
}

static MeiroResult
minimax_after (const MeiroSession *session, NoughtsState state, MeiroInput input)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];

  noughts_game.rules->step (session->setup, &state, input, NULL);
  if (state.result != MEIRO_RESULT_UNDECIDED)
    return state.result;

  MeiroResult best = noughts_win_of (noughts_other (state.side));

  for (int i = noughts_game.rules->legal_inputs (session->setup, &state, inputs);
       i > 0 && best != noughts_win_of (state.side); i--)
    {
      MeiroResult result = minimax_after (session, state, inputs[i - 1]);

      if (result != noughts_win_of (noughts_other (state.side)))
        best = result;
    }
  return best;
}

static void
test_hints_agree_with_plain_minimax (void)
{
  int n_seen[MEIRO_N_RESULTS] = { 0 };

  for (int seed = 0; seed < (g_test_slow () ? 3000 : 150); seed++)
    {
      g_autoptr (MeiroSession) session =
          begin (seed % 2 ? "....\n.#..\n....\n" : "....\n....\n....\n....\n", seed % 4 == 0 ? "line=4" : "");
      const NoughtsState *state = session->state;
      guint8 hints[NOUGHTS_MAX_CELLS];

      meiro_session_restart (session, seed);
      meiro_bot_play (session, MEIRO_GRADE_NOVICE, state->n_empty - 7, NULL, NULL);
      noughts_solver.find_hints (session->setup, state, hints, NULL);
      for (gsize cell = 0; cell < meiro_level_area (session->level); cell++)
        {
          gboolean is_open = state->cells[cell] == NOUGHTS_EMPTY && state->result == MEIRO_RESULT_UNDECIDED;

          g_assert_cmpint (hints[cell], ==,
                           is_open ? minimax_after (session, *state,
                                                    meiro_input_at (meiro_level_point (session->level, cell)))
                                   : MEIRO_RESULT_UNDECIDED);
          n_seen[hints[cell]]++;
        }
    }
  for (MeiroResult result = MEIRO_RESULT_FIRST; result <= MEIRO_RESULT_DRAW; result++)
    g_assert_cmpint (n_seen[result], >, 20);
}

/* In every position that can arise, its move is as good as the best. */
static void
test_the_expert_is_perfect_on_three_by_three (void)
{
  g_autoptr (MeiroSession) session = begin (EMPTY, "");
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  g_autoptr (MeiroBot) bot = meiro_bot_new (&noughts_game, session->setup, MEIRO_GRADE_EXPERT, 1);
  int games[MEIRO_N_RESULTS] = { 0 };
  int n_tried = 0;

  count_games (session, *(NoughtsState *) session->state, games, positions);

  g_autoptr (GList) codes = g_hash_table_get_keys (positions);

  for (GList *code = codes; code != NULL; code = code->next)
    {
      g_autoptr (MeiroLevel) level = meiro_level_copy (session->level);

      for (guint cell = 9, rest = GPOINTER_TO_UINT (code->data); cell > 0; cell--, rest /= NOUGHTS_N_CELLS)
        level->cells[cell - 1] = rest % NOUGHTS_N_CELLS;

      g_autoptr (MeiroSession) drawn =
          meiro_session_new (&noughts_game, level, &MEIRO_DEFAULT_START (level), NULL);

      if (drawn == NULL)
        continue;

      const NoughtsState *state = drawn->state;

      g_assert_cmpint (minimax_after (drawn, *state, meiro_bot_decide (bot, state)), ==,
                       minimax_after (drawn, *state, MEIRO_NO_INPUT));
      n_tried++;
    }
  g_assert_cmpint (n_tried, ==, 4520);
}

static int
lead_over (MeiroGrade grade, MeiroGrade other, const char *rules, int n_games)
{
  g_autoptr (MeiroSession) session = begin (EMPTY, rules);
  const NoughtsState *state = session->state;
  int lead = 0;

  for (int game = 0; game < n_games; game++)
    {
      g_autoptr (MeiroBot) own = meiro_bot_new (&noughts_game, session->setup, grade, game);
      g_autoptr (MeiroBot) rival = meiro_bot_new (&noughts_game, session->setup, other, game + 1000);

      meiro_session_restart (session, game);
      while (state->result == MEIRO_RESULT_UNDECIDED)
        meiro_session_step (session, meiro_bot_decide (state->side == game % 2 ? own : rival, state), NULL);
      lead += (state->result == noughts_win_of (game % 2)) - (state->result == noughts_win_of (1 - game % 2));
    }
  return lead;
}

static void
test_each_grade_beats_the_one_below (void)
{
  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    {
      int on_small = lead_over (grade, grade - 1, "", 400);
      int on_large = lead_over (grade, grade - 1, "width=9\nheight=9\nline=5", 20);

      g_test_message ("%s leads by %d of 400, and %d of 20", meiro_bot_names[grade], on_small, on_large);
      g_assert_cmpint (on_small, >, 0);
      g_assert_cmpint (on_large, >, 0);
    }
}

static void
test_in_a_match_the_opponent_moves_by_itself (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (begin (EMPTY, "opponent=expert\nopponent-first=true"));
  MeiroEvents events;

  for (int tick = 0; tick < 200; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  g_assert_cmpint (meiro_session_status (match->session).tick, ==, 1);

  meiro_match_step (
      match,
      meiro_input_at (noughts_game.rules->locate_player (match->session->setup, match->session->state).cell),
      &events);
  g_assert_cmpint (events.length, ==, 1);
  g_assert_cmpint (events.items[0].kind, ==, NOUGHTS_EVENT_REFUSED);
  g_assert_cmpint (meiro_session_status (match->session).tick, ==, 1);
}

static void
test_marks_are_carried_into_a_changed_board (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (begin (EMPTY, ""));
  g_autoptr (MeiroLevel) painted = board ("#..\n...\n...\n", "");
  g_autoptr (MeiroLevel) widened = board ("##..\n#...\n#...\n", "");

  play (match->session, "1:0,0 2:1,1 3:2,2");
  g_assert_true (meiro_match_carry_over (match, painted, NULL));
  g_assert_true (meiro_match_carry_over (match, widened, NULL));

  const NoughtsState *state = match->session->state;

  memcpy (widened->cells, state->cells, meiro_level_area (widened));
  test_assert_grid (widened, "##..\n#.X.\n#..O\n");
  g_assert_cmpint (state->n_empty, ==, 6);
  g_assert_cmpint (state->side, ==, NOUGHTS_CROSS);
}

static void
test_checks (void)
{
  static const char *const cases[][3] = {
    { "OOO\nXX.\n...\n", "", "already-won" },
    { "OXO\nOXX\nXO#\n", "", "no-move" },
    { EMPTY, "line=4", "no-line" },
    { "................\n" EMPTY, "", "too-large" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MeiroLevel) level = board (cases[i][0], cases[i][1]);
      g_autoptr (GPtrArray) findings = meiro_findings_check (level);

      g_assert_cmpint (findings->len, ==, 1);
      g_assert_cmpstr (((MeiroFinding *) findings->pdata[0])->code, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/noughts/there-are-255168-games", test_there_are_255168_games);
  g_test_add_func ("/noughts/a-taken-cell-is-refused", test_a_taken_cell_is_refused);
  g_test_add_func ("/noughts/a-line-does-not-run-round-an-edge-or-through-a-stone",
                   test_a_line_does_not_run_round_an_edge_or_through_a_stone);
  g_test_add_func ("/noughts/width-and-height-are-the-grid-itself",
                   test_width_and_height_are_the_grid_itself);
  g_test_add_func ("/noughts/known-boards-are-solved", test_known_boards_are_solved);
  g_test_add_func ("/noughts/a-search-that-runs-out-claims-nothing",
                   test_a_search_that_runs_out_claims_nothing);
  g_test_add_func ("/noughts/hints-agree-with-plain-minimax", test_hints_agree_with_plain_minimax);
  g_test_add_func ("/noughts/the-expert-is-perfect-on-three-by-three",
                   test_the_expert_is_perfect_on_three_by_three);
  g_test_add_func ("/noughts/each-grade-beats-the-one-below", test_each_grade_beats_the_one_below);
  g_test_add_func ("/noughts/in-a-match-the-opponent-moves-by-itself",
                   test_in_a_match_the_opponent_moves_by_itself);
  g_test_add_func ("/noughts/marks-are-carried-into-a-changed-board",
                   test_marks_are_carried_into_a_changed_board);
  g_test_add_func ("/noughts/checks", test_checks);
  return test_run ();
}
