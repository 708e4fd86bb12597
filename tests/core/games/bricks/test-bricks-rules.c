/* Each kind of brick and of bonus, lives, and edit and continue. */
#include "core/base/json.h"
#include "core/engine/match.h"
#include "core/games/bricks/module.h"
#include "tests/support/bricks-play.h"

/* The rows at the top left of the field, where 'c' stands for any colour. */
static void
assert_cells (const MeiroSession *session, const char *rows)
{
  g_autofree char *found = g_strdup (rows);
  MeiroPoint cell = { 0, 0 };

  for (char *glyph = found; *glyph != '\0'; glyph++)
    {
      MeiroCell kind = bricks_state_get (session->setup, session->state, cell);

      cell = *glyph == '\n' ? (MeiroPoint){ 0, cell.y + 1 } : (MeiroPoint){ cell.x + 1, cell.y };
      if (*glyph != '\n' && (*glyph != 'c' || kind > BRICKS_PINK))
        *glyph = bricks_level_type.cells[kind].glyphs[0];
    }
  g_assert_cmpstr (found, ==, rows);
}

static void
hit_from_below (MeiroSession *session, int column, int row)
{
  test_throw_ball (session, 40 * column + 20, 20 * row + 27, 0);
  meiro_session_step (session, MEIRO_NO_INPUT, NULL);
}

/* With the ball on the paddle. */
static void
wait_for (MeiroSession *session, int n_ticks)
{
  *test_ball (session) = (BricksBall){ .heading = BRICKS_UPWARD, .hold_ticks = n_ticks + 1 };
  test_play (session, "", test_bricks_state (session)->tick + n_ticks);
}

static void
give (MeiroSession *session, BricksBonus bonus)
{
  BricksState *state = session->state;

  state->tokens[state->n_tokens++] = (BricksToken){ { state->paddle.x, 440 * BRICKS_ONE }, bonus };
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BONUS_CAUGHT, 1);
}

typedef struct
{
  const char *name;
  const char *stages; /* The brick before any hit, and after each. */
  int score;
} Wear;

static const Wear wears[] = {
  { "colour", "T.", 100 }, { "stone", "321.", 120 }, { "hidden", "?321.", 130 }, { "healing", "654.", 120 },
  { "wall", "####", 0 },   { "iron", "====", 0 },    { "chaos", "@@@@", 0 },
};

static void
check_wear (gconstpointer data)
{
  const Wear *wear = data;
  g_autoptr (MeiroSession) session = test_bricks_session ((char[]){ 'R', '.', wear->stages[0], '\0' }, "");

  for (const char *stage = wear->stages + 1; *stage != '\0'; stage++)
    {
      hit_from_below (session, 2, 0);
      assert_cells (session, (char[]){ 'R', '.', *stage, '\0' });
      g_assert_cmpint (test_ball (session)->heading.y, >, 0);
    }
  g_assert_cmpint (test_bricks_state (session)->score, ==, wear->score);
  g_assert_cmpint (test_bricks_state (session)->food_left, ==, 1);
}

static void
test_healing_begins_with_a_hit (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("5.5", "");

  hit_from_below (session, 2, 0);
  wait_for (session, 241);
  assert_cells (session, "5.4");
  wait_for (session, 1);
  assert_cells (session, "5.5");
  wait_for (session, 1000);
  assert_cells (session, "5.6");
  hit_from_below (session, 2, 0);
  assert_cells (session, "5.5");
}

static void
test_chaos_scatters (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R.@", "");
  int n_left = 0;

  for (int i = 0; i < 100; i++)
    {
      hit_from_below (session, 2, 0);
      n_left += test_ball (session)->heading.x < -BRICKS_UNIT / 4;
    }
  g_assert_cmpint (n_left, >, 25);
  g_assert_cmpint (n_left, <, 55);
}

static void
test_bombs_go_off_in_a_chain (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("RRRRR\n"
                                                          "3#*=R\n"
                                                          "?*RRR",
                                                          "");

  hit_from_below (session, 1, 2);
  wait_for (session, 8);
  assert_cells (session, "RRRRR\n3#*=R\n?.RRR");
  wait_for (session, 1);
  assert_cells (session, "RRRRR\n.#.=R\n...RR");
  wait_for (session, 9);
  assert_cells (session, "R...R\n.#.=R\n....R");
}

static void
test_a_sprout_grows_round_the_ball (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("#\n.+", "[Bonuses]\nlife=2,1\n");

  hit_from_below (session, 1, 1);
  assert_cells (session, "#cc.\nc.c.\nc.c.\n....");
  g_assert_cmpint (test_bricks_state (session)->food_left, ==, 6);
  test_throw_ball (session, 127, 30, -90);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BRICK, 1);
  g_assert_cmpint (test_bricks_state (session)->n_tokens, ==, 0);
}

static void
test_a_bonus_falls (void)
{
  g_autoptr (MeiroSession) session =
      test_bricks_session ("R.2.R.R", "[Bonuses]\n500=2,0 4,0 6,0\n2000=0,0\n");
  g_autoptr (MeiroSession) without =
      test_bricks_session ("R.R", "[Bonuses]\n500=2,0\n[Rules]\nbonuses=false\n");
  const BricksState *state = session->state;

  hit_from_below (session, 2, 0);
  g_assert_cmpint (state->n_tokens, ==, 0);
  hit_from_below (session, 2, 0);
  wait_for (session, 100);
  g_assert_cmpint (
      test_await_event (session, meiro_input_pointer (150), BRICKS_EVENT_BONUS_CAUGHT, 100).points, ==, 500);
  hit_from_below (session, 6, 0);
  wait_for (session, 200);
  g_assert_cmpint (state->n_prizes_missed, ==, 1);

  /* What is still falling at the end is paid. */
  hit_from_below (session, 4, 0);
  hit_from_below (session, 0, 0);
  g_assert_cmpint (state->result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpint (state->score, ==, 410 + 500 + 500 + 2000);

  hit_from_below (without, 2, 0);
  g_assert_cmpint (test_bricks_state (without)->n_tokens, ==, 0);
}

static void
test_bonuses_of_the_paddle (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");
  const BricksPaddle *paddle = &test_bricks_state (session)->paddle;

  for (int i = 1; i <= 14; i++)
    {
      give (session, i <= 6 ? BRICKS_BONUS_LONG : BRICKS_BONUS_SHORT);
      wait_for (session, 5);
      g_assert_cmpfloat (2 * test_units (paddle->half_width), ==,
                         i <= 6 ? MIN (80 + 20 * i, 160) : MAX (280 - 20 * i, 40));
    }
  give (session, BRICKS_BONUS_FREEZE);
  wait_for (session, 1);
  test_ball (session)->hold_ticks = 100;
  test_count_events (session, meiro_input_pointer (300), BRICKS_EVENT_BONUS_ENDED, 58);
  g_assert_cmpfloat (test_units (paddle->x), ==, 320);
  test_await_event (session, meiro_input_pointer (300), BRICKS_EVENT_BONUS_ENDED, 1);
  g_assert_cmpfloat (test_units (paddle->x), ==, 300);
}

static void
test_a_sticky_paddle_holds_the_ball (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");

  give (session, BRICKS_BONUS_STICKY);
  test_throw_ball (session, 300, 430, 180);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_PADDLE, 3);
  g_assert_cmpint (test_count_events (session, meiro_input_pointer (500), BRICKS_EVENT_LAUNCH, 50), ==, 0);
  g_assert_cmpfloat (test_units (test_ball (session)->place.x), ==, 480);
  test_await_event (session, ACTION, BRICKS_EVENT_LAUNCH, 1);
  g_assert_cmpfloat_with_epsilon (test_ball_bearing (session), -30, 0.01);
}

static void
test_a_fireball_burns_through (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R#\n.=\n.@\n.3", "");

  give (session, BRICKS_BONUS_FIREBALL);
  test_throw_ball (session, 60, 100, 0);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BOUNCE, 19);
  assert_cells (session, "R#\n..\n..\n..");
  g_assert_cmpint (test_bricks_state (session)->score, ==, 2100);
}

static void
test_a_blast_takes_only_the_neighbours (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("RRRR\nR3RR\nR3RR", "");

  give (session, BRICKS_BONUS_BLAST);
  hit_from_below (session, 1, 2);
  wait_for (session, 50);
  assert_cells (session, "RRRR\n...R\n...R");
}

static void
test_the_floor_holds_for_a_while (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");

  give (session, BRICKS_BONUS_FLOOR);
  test_throw_ball (session, 100, 460, 180);
  g_assert_cmpint (test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BOUNCE, 5).cell.y, ==, 23);
  wait_for (session, 606);
  test_throw_ball (session, 100, 460, 180);
  g_assert_cmpint (test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_DEATH, 8).cell.x, ==, 2);
}

static void
test_the_gun_fires_while_the_button_is_held (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R.......R\n........#\n........2", "");

  test_play (session, "1:x=340", 1);
  test_throw_ball (session, 100, 400, 0);
  g_assert_cmpint (test_count_events (session, ACTION, BRICKS_EVENT_SHOT, 5), ==, 0);
  give (session, BRICKS_BONUS_GUN);
  g_assert_cmpint (test_count_events (session, ACTION, BRICKS_EVENT_SHOT, 90), ==, 6);
  assert_cells (session, "R.......R\n........#\n.........");
}

static void
test_fast_and_slow_undo_each_other (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "[Rules]\nball-speed=150\n");

  give (session, BRICKS_BONUS_FAST);
  g_assert_cmpfloat_with_epsilon (test_ball_speed (session), 8.4, 0.001);
  give (session, BRICKS_BONUS_SLOW);
  g_assert_cmpfloat (test_ball_speed (session), ==, 4);
  wait_for (session, 1212);
  g_assert_cmpfloat (test_ball_speed (session), ==, 6);
}

static void
test_a_surprise_is_any_other (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");
  BricksState *state = session->state;
  guint seen = 0;

  for (int seed = 0; seed < 200; seed++)
    {
      meiro_session_restart (session, seed);
      state->tokens[state->n_tokens++] =
          (BricksToken){ { state->paddle.x, 440 * BRICKS_ONE }, BRICKS_BONUS_SURPRISE };
      seen |= 1U << test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BONUS_CAUGHT, 1).actor;
    }
  g_assert_cmphex (seen, ==, (1U << BRICKS_BONUS_SURPRISE) - 2);
}

static void
test_a_life_goes_with_the_last_ball (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "[Rules]\nlives=1\n");
  const BricksState *state = session->state;

  give (session, BRICKS_BONUS_LIFE);
  give (session, BRICKS_BONUS_BALL);
  give (session, BRICKS_BONUS_GUN);
  test_throw_ball (session, 20, 480, 180);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BALL_LOST, 2);
  g_assert_cmpint (state->lives, ==, 2);
  test_throw_ball (session, 20, 480, 180);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_DEATH, 2);
  g_assert_false (bricks_state_has (state, BRICKS_BONUS_GUN));
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_RESUMED, 75);
  test_throw_ball (session, 20, 480, 180);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_DEATH, 2);
  g_assert_cmpint (state->result, ==, MEIRO_RESULT_LOST);

  g_autofree void *ended = g_memdup2 (state, session->state_size);

  bricks_game.rules->step (session->setup, session->state, ACTION, NULL);
  g_assert_cmpmem (state, session->state_size, ended, session->state_size);
}

static void
test_the_state_line (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session (
      "R.R", "[Bonuses]\ngun=2,0\n[Shape 1]\ncentre=300,200\nangle=90\noutline=0,0 9,0 0,9\n");
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  give (session, BRICKS_BONUS_FLOOR);
  hit_from_below (session, 2, 0);
  bricks_game.rules->describe (session->setup, session->state, json);

  g_autofree char *line = meiro_json_finish (json);

  g_assert_cmpstr (
      line, ==,
      "{\"tick\":2,\"phase\":\"play\",\"score\":100,\"food_left\":1,\"lives\":3,\"speed\":4.015625,"
      "\"paddle\":{\"x\":320,\"y\":450,\"width\":80},"
      "\"balls\":[{\"x\":100,\"y\":29,\"vx\":0,\"vy\":4.015625,\"held\":false}],"
      "\"falling\":[{\"x\":100,\"y\":12.5,\"bonus\":\"gun\"}],\"effects\":{\"floor\":605},"
      "\"shapes\":[{\"x\":300,\"y\":200,\"angle\":90}]}");
}

static void
edit (MeiroMatch *match, const char *rows, const char *settings)
{
  g_autoptr (MeiroLevel) level = test_bricks_level (rows, settings);

  g_assert_true (meiro_match_carry_over (match, level, NULL));
}

static void
test_edit_and_continue (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (test_bricks_session ("R3.6.*RR", ""));

  for (int column = 0; column <= 5; column++)
    hit_from_below (match->session, column, 0);
  test_throw_ball (match->session, 100, 50, 30);
  edit (match, "G3.6.*RR.T", "");
  assert_cells (match->session, "G2.5..RR.T");
  g_assert_cmpint (test_bricks_state (match->session)->food_left, ==, 6);
  g_assert_false (bricks_ball_is_held (test_ball (match->session)));

  /* A ball that is painted over, by a brick or by a shape, goes back to the paddle. */
  edit (match, "G3.6.*RR.T\n\n..#", "");
  g_assert_true (bricks_ball_is_held (test_ball (match->session)));
  test_throw_ball (match->session, 300, 200, 30);
  edit (match, "G3.6.*RR.T", "[Shape 1]\ncentre=300,200\noutline=-50,0 0,-50 50,0 0,50\n");
  g_assert_true (bricks_ball_is_held (test_ball (match->session)));

  wait_for (match->session, 250);
  assert_cells (match->session, "G2.6...R.T");
}

static void
test_play_follows_an_inserted_column (void)
{
  g_autoptr (MeiroMatch) match =
      meiro_match_new (test_session ("RGBY\n.TT.\n....\n....\n....\n[Level]\ngame=bricks\n"));
  g_autoptr (MeiroLevel) wider = test_level (".RGBY\n..TT.\n.....\n.....\n.....\n[Level]\ngame=bricks\n");

  hit_from_below (match->session, 3, 0);
  g_assert_true (meiro_match_carry_over (match, wider, NULL));
  assert_cells (match->session, ".RGB.");
  g_assert_cmpfloat (test_units (test_ball (match->session)->place.x), ==, 180);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/bricks/rules/wear", wears, check_wear);
  g_test_add_func ("/bricks/rules/healing-begins-with-a-hit", test_healing_begins_with_a_hit);
  g_test_add_func ("/bricks/rules/chaos-scatters", test_chaos_scatters);
  g_test_add_func ("/bricks/rules/bombs-go-off-in-a-chain", test_bombs_go_off_in_a_chain);
  g_test_add_func ("/bricks/rules/a-sprout-grows-round-the-ball", test_a_sprout_grows_round_the_ball);
  g_test_add_func ("/bricks/rules/a-bonus-falls", test_a_bonus_falls);
  g_test_add_func ("/bricks/rules/bonuses-of-the-paddle", test_bonuses_of_the_paddle);
  g_test_add_func ("/bricks/rules/a-sticky-paddle-holds-the-ball", test_a_sticky_paddle_holds_the_ball);
  g_test_add_func ("/bricks/rules/a-fireball-burns-through", test_a_fireball_burns_through);
  g_test_add_func ("/bricks/rules/a-blast-takes-only-the-neighbours", test_a_blast_takes_only_the_neighbours);
  g_test_add_func ("/bricks/rules/the-floor-holds-for-a-while", test_the_floor_holds_for_a_while);
  g_test_add_func ("/bricks/rules/the-gun-fires-while-the-button-is-held",
                   test_the_gun_fires_while_the_button_is_held);
  g_test_add_func ("/bricks/rules/fast-and-slow-undo-each-other", test_fast_and_slow_undo_each_other);
  g_test_add_func ("/bricks/rules/a-surprise-is-any-other", test_a_surprise_is_any_other);
  g_test_add_func ("/bricks/rules/a-life-goes-with-the-last-ball", test_a_life_goes_with_the_last_ball);
  g_test_add_func ("/bricks/rules/the-state-line", test_the_state_line);
  g_test_add_func ("/bricks/rules/edit-and-continue", test_edit_and_continue);
  g_test_add_func ("/bricks/rules/play-follows-an-inserted-column", test_play_follows_an_inserted_column);
  return test_run ();
}
