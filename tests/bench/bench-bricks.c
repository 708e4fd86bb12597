/* What a tick of Bricks costs, in processor time. */
#include "core/games/bricks/rules/tick/step.h"
#include "tests/support/bricks-play.h"

#include <stdio.h>
#include <time.h>

#define N_TICKS 200000
#define TARGET_MICROSECONDS 20

/* At top speed over a closed floor, so that the balls never stop. */
static void
measure (const char *what, const MeiroLevel *level, int n_balls)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  BricksState *state = session->state;
  clock_t start = clock ();

  for (int tick = 0; tick < N_TICKS; tick++)
    {
      MeiroInput input = meiro_input_pointer (tick * 7 % (level->width * BRICKS_CELL_WIDTH));

      if (state->result != MEIRO_RESULT_UNDECIDED)
        bricks_start (session->setup, state);
      if (state->n_balls < n_balls && state->n_tokens == 0)
        state->tokens[state->n_tokens++] =
            (BricksToken){ { state->paddle.x, ((const BricksSetup *) session->setup)->paddle_y },
                           BRICKS_BONUS_BALL };
      state->tuning.ball_speed = BRICKS_MAX_SPEED;
      state->bonus_ticks[BRICKS_BONUS_FLOOR] = 2;
      input.buttons = MEIRO_BUTTON_ACTION;
      bricks_step (session->setup, state, input, NULL);
    }

  double microseconds = (double) (clock () - start) / CLOCKS_PER_SEC * G_USEC_PER_SEC / N_TICKS;

  g_assert_cmpint (state->deaths, ==, 0);
  printf ("# %s, %d in play: %.2f microseconds a tick\n", what, n_balls, microseconds);
  g_assert_cmpfloat (microseconds, <, TARGET_MICROSECONDS);
}

/* Spinning stars that fill the usual field, as close together as the checks allow. */
static MeiroLevel *
crowded_level (int n_corners)
{
  MeiroLevel *level = test_bricks_level ("66666666666666##", "");

  for (int i = 0; i < 50; i++)
    {
      g_autoptr (MeiroShape) shape = meiro_shape_new ();

      shape->centre = (MeiroPoint){ 41 + 62 * (i % 10), 70 + 76 * (i / 10) };
      shape->spin = i % 2 == 0 ? 30 + 3 * i : -30 - 3 * i;
      test_add_star (shape, n_corners, 22, n_corners > 100 ? 21 : 14);
      test_add_shape (level, shape);
    }
  return level;
}

static void
test_shapes (void)
{
  g_autoptr (MeiroLevel) usual = crowded_level (64);
  g_autoptr (MeiroLevel) finest = crowded_level (MEIRO_MAX_SHAPE_CORNERS);

  measure ("50 shapes of 64 corners", usual, 1);
  measure ("50 shapes of 64 corners", usual, BRICKS_MAX_BALLS);
  measure ("50 shapes of 1024 corners", finest, 1);
}

static void
test_sizes (void)
{
  static const MeiroPoint sizes[] = { { 16, 24 }, { MEIRO_MAX_SIDE, MEIRO_MAX_SIDE } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MeiroLevel) level = meiro_level_new (&bricks_level_type, sizes[i].x, sizes[i].y);
      g_autofree char *what = g_strdup_printf ("%d by %d healing bricks", sizes[i].x, sizes[i].y);

      meiro_level_fill (level, (MeiroRect){ 0, 0, sizes[i].x, sizes[i].y - 8 }, BRICKS_HEALING_3);
      measure (what, level, 1);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bench/bricks/shapes", test_shapes);
  g_test_add_func ("/bench/bricks/sizes", test_sizes);
  return test_run ();
}
