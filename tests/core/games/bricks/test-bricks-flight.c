/* How a ball flies and bounces. The field is 640 × 480, and a ball lands on the paddle at a height of 439. */
#include "core/games/bricks/module.h"
#include "tests/support/bricks-play.h"

#include <math.h>

#define CLASSIC "[Rules]\nbook=classic\n"

static void
assert_ball (const MeiroSession *session, double x, double y, double bearing)
{
  g_assert_cmpfloat_with_epsilon (test_units (test_ball (session)->place.x), x, 0.01);
  g_assert_cmpfloat_with_epsilon (test_units (test_ball (session)->place.y), y, 0.01);
  g_assert_cmpfloat_with_epsilon (remainder (test_ball_bearing (session) - bearing, 360), 0, 0.05);
}

static void
test_rotations_match_the_maths_library (void)
{
  for (int angle = -BRICKS_FULL_TURN; angle <= BRICKS_FULL_TURN; angle += 331)
    {
      double radians = angle * G_PI / 180 / BRICKS_DEGREE;

      g_assert_cmpfloat_with_epsilon (bricks_rotation (angle).x, cos (radians) * BRICKS_UNIT, 4);
      g_assert_cmpfloat_with_epsilon (bricks_rotation (angle).y, sin (radians) * BRICKS_UNIT, 4);
    }
  for (gint64 root = 1; root < G_MAXINT32; root += root / 3 + 1)
    {
      g_assert_cmpint (bricks_square_root (root * root), ==, root);
      g_assert_cmpint (bricks_square_root (root * root - 1), ==, root - 1);
    }
}

typedef struct
{
  const char *name;
  const char *rows;
  const char *settings;
  int speed;
  double from[3], to[3]; /* x, y and bearing, a tick apart. */
} Flight;

/* The cup is open below, and its hollow runs from 300 to 340 and up to 180. */
#define CUP "[Shape 1]\ncentre=320,200\noutline=-30,-30 30,-30 30,30 20,30 20,-20 -20,-20 -20,30 -30,30\n"

static const Flight flights[] = {
  { "open-air", "R", "", 4, { 100, 300, 30 }, { 102, 296.536, 30 } },
  { "the-rest-of-the-move-goes-on", "R", "", 4, { 300, 7, 0 }, { 300, 9, 180 } },
  { "two-walls-in-one-tick", "R", "", 20, { 630, 12, 45 }, { 623.858, 14.142, 225 } },
  { "the-nearer-of-two", "R\n\n..#\n..#", "", 32, { 100, 96, 0 }, { 100, 108, 180 } },
  { "a-seam-is-flat", "R\n\n.##", "", 4, { 79, 67.732, 30 }, { 81, 67.732, 150 } },
  { "a-corner-is-round", "R\n\n.#", "", 10, { 83, 70, 0 }, { 87.5, 67.794, 120 } },
  { "past-a-corner", "R\n\n.#", "", 4, { 86.1, 62, 0 }, { 86.1, 58, 0 } },
  { "never-flatter-than-75", "R\n\n.#", "", 1, { 83.8567, 64.5963, 0 }, { 84.823, 64.855, 105 } },
  { "into-a-hollow", "R", CUP, 32, { 320, 245, 0 }, { 320, 213, 0 } },
  { "off-the-back-of-a-hollow", "R", CUP, 10, { 320, 190, 0 }, { 320, 192, 180 } },
  { "off-a-turned-shape", "R", CUP "angle=180\n", 10, { 320, 240, 0 }, { 320, 242, 180 } },
  { "off-a-sliver",
    "R",
    "[Shape 1]\ncentre=320,200\noutline=-50,0 50,0 0,-0.1\n",
    32,
    { 330, 210, 0 },
    { 330, 234, 180 } },
};

static void
check_flight (gconstpointer data)
{
  const Flight *flight = data;
  g_autoptr (MeiroSession) session = test_bricks_session (flight->rows, flight->settings);

  test_bricks_state (session)->tuning.ball_speed = flight->speed * BRICKS_ONE;
  test_throw_ball (session, flight->from[0], flight->from[1], flight->from[2]);
  meiro_session_step (session, MEIRO_NO_INPUT, NULL);
  assert_ball (session, flight->to[0], flight->to[1], flight->to[2]);
}

static void
test_a_spinning_blade_strikes_a_slow_ball (void)
{
  g_autoptr (MeiroSession) session =
      test_bricks_session ("R", "[Shape 1]\ncentre=320,200\nspin=180\noutline=-100,-1 100,-1 100,1 -100,1\n");

  test_bricks_state (session)->tuning.ball_speed = BRICKS_ONE;
  test_throw_ball (session, 400, 230, 90);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BOUNCE, 10);
  test_count_events (session, MEIRO_NO_INPUT, BRICKS_EVENT_BOUNCE, 5);
  g_assert_cmpfloat (test_units (test_ball (session)->place.y), >, 245);
  g_assert_cmpint (test_bricks_state (session)->angles[0], ==,
                   (gint64) test_bricks_state (session)->tick * 5940);
}

typedef struct
{
  const char *name;
  const char *settings;
  double offset, arriving, leaving;
} Return;

static const Return returns[] = {
  { "middle", "", 0, 150, 0 },
  { "half-way", "", 20, 210, 30 },
  { "left", "", -30, 150, -45 },
  { "the-very-end", "", 42, 180, 60 },
  { "classic-left-third", CLASSIC, -14, 150, -30 },
  { "classic-left-third-going-left", CLASSIC, -14, 210, -30 },
  { "classic-right-third", CLASSIC, 14, 220, 40 },
  { "classic-middle", CLASSIC, 13, 135, 43.603 }, /* Whose tangent is 1 / 1.05. */
  { "classic-middle-going-left", CLASSIC, 13, 225, -43.603 },
};

static void
check_return (gconstpointer data)
{
  const Return *bounce = data;
  g_autoptr (MeiroSession) session = test_bricks_session ("R", bounce->settings);

  test_throw_ball (session, 320 + bounce->offset + 10 * tan (bounce->arriving * G_PI / 180), 429,
                   bounce->arriving);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_PADDLE, 6);
  g_assert_cmpfloat_with_epsilon (test_ball_bearing (session), bounce->leaving, 0.01);
}

static void
break_brick (MeiroSession *session, int index)
{
  int row = 1 - index / 16;

  test_throw_ball (session, 20 + 40 * (index % 16), 20 * row + 27, 0);
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_BRICK, 1);
}

static void
test_speed_rises (void)
{
  static const char rows[] = "RRRRRRRRRRRRRRRR\nRRRRRRRRRRRRRRRR";
  g_autoptr (MeiroSession) classic = test_bricks_session (rows, CLASSIC);
  g_autoptr (MeiroSession) festival = test_bricks_session (rows, "");
  g_autoptr (MeiroSession) harder =
      meiro_session_new (&bricks_game, festival->level, &(MeiroStartOptions){ .difficulty = 11 }, NULL);

  for (int n_broken = 0; n_broken < 25; break_brick (classic, n_broken), break_brick (festival, n_broken++))
    {
      g_assert_cmpfloat (test_ball_speed (classic), ==, MIN (4 + 0.5 * n_broken, 12.5));
      g_assert_cmpfloat (test_ball_speed (festival), ==, 4 + n_broken / 64.0);
    }
  g_assert_cmpfloat_with_epsilon (test_ball_speed (harder), 5.2, 0.001);

  test_throw_ball (classic, 20, 470, 180);
  test_await_event (classic, MEIRO_NO_INPUT, BRICKS_EVENT_RESUMED, 100);
  g_assert_cmpfloat (test_ball_speed (classic), ==, 4);
}

static void
test_serving (void)
{
  g_autoptr (MeiroSession) asked = test_bricks_session ("R", "");
  g_autoptr (MeiroSession) left_alone = test_bricks_session ("R", "");

  test_play (asked, "1:x=100", 20);
  assert_ball (asked, 110, 439, 15);
  test_await_event (asked, ACTION, BRICKS_EVENT_LAUNCH, 1);
  test_await_event (left_alone, MEIRO_NO_INPUT, BRICKS_EVENT_LAUNCH, 180);
  g_assert_cmpint (test_bricks_state (left_alone)->tick, ==, 180);
}

static void
test_steering (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");
  const BricksPaddle *paddle = &test_bricks_state (session)->paddle;
  static const char inputs[] = "1:x=350 2:right 12:left+right 14:x=32767 20:x=0+action";

  test_play (session, inputs, 1);
  g_assert_cmpfloat (test_units (paddle->x), ==, 350);
  test_play (session, inputs, 13);
  g_assert_cmpfloat_with_epsilon (test_units (paddle->x), 350 + 35 + 40, 0.01);
  test_play (session, inputs, 19);
  g_assert_cmpfloat (test_units (paddle->x), ==, 600);
  test_play (session, inputs, 30);
  g_assert_cmpfloat (test_units (paddle->x), ==, 40);
}

static void
test_the_paddle_cannot_crush_a_ball (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");

  test_play (session, "1:x=100", 10);
  test_throw_ball (session, 6, 450, 170);
  test_play (session, "1:x=0", 11);
  g_assert_cmpfloat (test_units (test_bricks_state (session)->paddle.x), >, 52);
  test_await_event (session, meiro_input_pointer (0), BRICKS_EVENT_DEATH, 30);
}

typedef struct
{
  const char *name;
  const char *rows;
  const char *settings;
  double x, y, bearing;
  gboolean is_shut_in;
} Trap;

#define BOX "R\n.######\n.#....#\n.#....#\n.#....#\n.#....#\n"

static const Trap traps[] = {
  { "upright-over-a-still-paddle", "R", "", 320, 300, 0 },
  { "upright-in-the-classic-book", "R", CLASSIC, 320, 300, 0 },
  { "level-between-the-walls", "R", "", 320, 300, 90 },
  { "upright-over-a-ledge", "R\n\n\n\n....###", "", 220, 40, 0 },
  { "along-a-tunnel", "R\n################\n\n###############", "", 60, 50, 90 },
  { "shut-in-walls", BOX ".######", "", 160, 80, 45, TRUE },
  { "shut-in-one-cell", "R\n.###\n.#.#\n.###", CLASSIC, 100, 50, 0, TRUE },
  { "denting-what-heals", "6\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n#", "[Rules]\nball-speed=50\n", 20, 100,
    0 },
  { "shut-in-a-spinning-box", "R",
    "[Shape 1]\ncentre=320,200\nspin=180\noutline=-60,-60 60,-60 60,60 -60,60; -50,-9 50,-9 50,9 -50,9\n",
    340, 200, 0, TRUE },
  { "in-a-slot-as-wide-as-itself", "R",
    "[Shape 1]\ncentre=320,200\noutline=-60,-60 60,-60 60,60 -60,60; -50,-6 50,-6 50,6 -50,6\n", 340, 200, 20,
    TRUE },
};

/* With the paddle standing still, the ball gets somewhere. Only one that is shut in needs calling back. */
static void
check_trap (gconstpointer data)
{
  const Trap *trap = data;
  g_autoptr (MeiroSession) session = test_bricks_session (trap->rows, trap->settings);
  const BricksState *state = session->state;
  int n_recalled = 0;

  for (int seed = 1; seed <= 20; seed++)
    {
      int n_recalls = 0;

      meiro_session_restart (session, seed);
      test_throw_ball (session, trap->x, trap->y, trap->bearing);
      while (state->deaths == 0 && state->food_left > 0 && n_recalls == 0)
        {
          n_recalls = test_count_events (session, MEIRO_NO_INPUT, BRICKS_EVENT_RECALL, 1);
          g_assert_cmpint (state->tick, <, trap->is_shut_in ? 1561 : 12000);
        }
      n_recalled += n_recalls;
    }
  if (trap->is_shut_in)
    g_assert_cmpint (n_recalled, ==, 20);
  else
    g_assert_cmpint (n_recalled, <, 10);
}

static void
test_the_largest_field (void)
{
  g_autoptr (MeiroLevel) level = meiro_level_new (&bricks_level_type, MEIRO_MAX_SIDE, MEIRO_MAX_SIDE);

  meiro_level_fill (level, (MeiroRect){ 0, 0, MEIRO_MAX_SIDE, MEIRO_MAX_SIDE - 10 }, BRICKS_BOMB);

  g_autoptr (MeiroSession) session = test_begin (level);
  BricksState *state = session->state;

  test_play (session, "1:x=32767 170:x=32767+action", 170);
  g_assert_cmpfloat (test_units (state->paddle.x), ==, 20480 - 40);
  state->lives = MEIRO_MAX_LIVES;
  state->bonus_ticks[BRICKS_BONUS_FLOOR] = G_MAXINT;
  test_await_event (session, MEIRO_NO_INPUT, BRICKS_EVENT_CLEARED, 70000);
  g_assert_cmpint (state->score, ==, (gint64) 512 * 502 * 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bricks/flight/rotations-match-the-maths-library",
                   test_rotations_match_the_maths_library);
  test_add_cases ("/bricks/flight/one-tick", flights, check_flight);
  g_test_add_func ("/bricks/flight/a-spinning-blade-strikes-a-slow-ball",
                   test_a_spinning_blade_strikes_a_slow_ball);
  test_add_cases ("/bricks/flight/off-the-paddle", returns, check_return);
  g_test_add_func ("/bricks/flight/speed-rises", test_speed_rises);
  g_test_add_func ("/bricks/flight/serving", test_serving);
  g_test_add_func ("/bricks/flight/steering", test_steering);
  g_test_add_func ("/bricks/flight/the-paddle-cannot-crush-a-ball", test_the_paddle_cannot_crush_a_ball);
  test_add_cases ("/bricks/flight/no-endless-loop", traps, check_trap);
  g_test_add_func ("/bricks/flight/the-largest-field", test_the_largest_field);
  return test_run ();
}
