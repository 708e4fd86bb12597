/* On random levels, no ball passes through anything or rests inside it.
 *
 * The oracle shares no geometry with the game. In floating point, and from the level's own outlines, it
 * measures how near each leg of a ball's path comes to each thing. */
#include "core/games/bricks/rules/tick/step.h"
#include "tests/support/bricks-play.h"

#include <complex.h>
#include <math.h>

#define TICKS_PER_LEVEL 2000
#define LEAST_DISTANCE (BRICKS_BALL_RADIUS - 0.02)
#define PADDLE_RADIUS 5
#define NOWHERE 1e9

typedef double complex Place;

typedef struct
{
  Place from, to;
} Segment;

typedef struct
{
  const BricksSetup *setup;
  const BricksState *before, *after;
  int n_paths, n_partly_known, n_near_shapes, n_in_hollows, n_stalls;
} Oracle;

static double complex
vector (double x, double y)
{
  return x + I * y;
}

static Place
place_of (BricksVector vector)
{
  return test_units (vector.x) + I * test_units (vector.y);
}

static double
side_of (Segment segment, Place place)
{
  return cimag (conj (segment.to - segment.from) * (place - segment.from));
}

static double
distance_to_place (Segment segment, Place place)
{
  Place way = segment.to - segment.from;
  double share = creal (conj (way) * (place - segment.from)) / fmax (creal (conj (way) * way), 1e-18);
  Place gap = segment.from + CLAMP (share, 0, 1) * way - place;

  return sqrt (creal (conj (gap) * gap));
}

static double
distance_to_segment (Segment a, Segment b)
{
  if (side_of (a, b.from) * side_of (a, b.to) < -1e-9 && side_of (b, a.from) * side_of (b, a.to) < -1e-9)
    return 0;
  return fmin (fmin (distance_to_place (a, b.from), distance_to_place (a, b.to)),
               fmin (distance_to_place (b, a.from), distance_to_place (b, a.to)));
}

static Segment
edge_of (const GArray *loop, guint index)
{
  MeiroPoint from = meiro_points_get (loop, index);
  MeiroPoint to = meiro_points_get (loop, (index + 1) % loop->len);

  return (Segment){ vector (from.x, from.y) / MEIRO_OUTLINE_STEPS,
                    vector (to.x, to.y) / MEIRO_OUTLINE_STEPS };
}

/* As the shape sees it. */
static Place
enter (const Oracle *oracle, const BricksState *state, int index, Place place)
{
  const MeiroShape *shape = oracle->setup->shapes->pdata[index];

  return (place - vector (shape->centre.x, shape->centre.y))
         * cexp (-I * G_PI / 180 * state->angles[index] / BRICKS_DEGREE);
}

static double
distance_to_outline (const MeiroShape *shape, Segment segment)
{
  double nearest = NOWHERE;

  for (guint i = 0; i < shape->loops->len; i++)
    for (guint j = 0; j < ((const GArray *) shape->loops->pdata[i])->len; j++)
      nearest = fmin (nearest, distance_to_segment (edge_of (shape->loops->pdata[i], j), segment));
  return nearest;
}

static int
count_loops_round (const MeiroShape *shape, Place place)
{
  int count = 0;

  for (guint i = 0; i < shape->loops->len; i++)
    {
      double winding = 0;

      for (guint j = 0; j < ((const GArray *) shape->loops->pdata[i])->len; j++)
        {
          Segment edge = edge_of (shape->loops->pdata[i], j);

          winding += carg ((edge.to - place) * conj (edge.from - place));
        }
      count += fabs (winding) > G_PI;
    }
  return count;
}

static gboolean
is_near_shape (const Oracle *oracle, int index, Place place)
{
  const MeiroShape *shape = oracle->setup->shapes->pdata[index];

  return cabs (place - vector (shape->centre.x, shape->centre.y)) < meiro_shape_radius (shape) + 48;
}

/* Of the walls, the paddle, and the cells that are filled in both states. */
static double
distance_to_field (const Oracle *oracle, const BricksState *earlier, Segment segment)
{
  const BricksSetup *setup = oracle->setup;
  const BricksPaddle *paddle = &oracle->after->paddle;
  Place middle = place_of ((BricksVector){ paddle->x, setup->paddle_y });
  double reach = test_units (paddle->half_width) - PADDLE_RADIUS;
  double nearest =
      fmin (fmin (creal (segment.to), cimag (segment.to)), test_units (setup->size.x) - creal (segment.to));

  nearest = fmin (nearest,
                  distance_to_segment ((Segment){ middle - reach, middle + reach }, segment) - PADDLE_RADIUS);
  for (int i = 0; i < 5 * 7; i++)
    {
      MeiroPoint cell = { (int) creal (segment.to) / 40 + i % 5 - 2,
                          (int) cimag (segment.to) / 20 + i / 5 - 3 };
      Place corner = 40.0 * cell.x + I * 20.0 * cell.y;
      Place corners[] = { corner, corner + 40, corner + 40 + 20 * I, corner + 20 * I };

      if (!meiro_level_contains (setup->level, cell)
          || bricks_state_get (setup, earlier, cell) == BRICKS_EMPTY
          || bricks_state_get (setup, oracle->after, cell) == BRICKS_EMPTY)
        continue;
      if (i == 3 * 5 + 2)
        return 0;
      for (int side = 0; side < 4; side++)
        nearest = fmin (nearest,
                        distance_to_segment ((Segment){ corners[side], corners[(side + 1) % 4] }, segment));
    }
  return nearest;
}

static double
measure_room (const Oracle *oracle, Place place)
{
  double nearest = distance_to_field (oracle, oracle->after, (Segment){ place, place });

  for (int i = 0; i < oracle->setup->n_obstacles; i++)
    if (is_near_shape (oracle, i, place))
      {
        const MeiroShape *shape = oracle->setup->shapes->pdata[i];
        Place seen = enter (oracle, oracle->after, i, place);

        nearest = count_loops_round (shape, seen) % 2 == 1
                      ? 0
                      : fmin (nearest, distance_to_outline (shape, (Segment){ seen, seen }));
      }
  return nearest;
}

/* `earlier` and `later` say how the shape stands at the two ends. */
static gboolean
is_clear (const Oracle *oracle, int index, Segment segment, const BricksState *earlier,
          const BricksState *later)
{
  return distance_to_outline (oracle->setup->shapes->pdata[index],
                              (Segment){ enter (oracle, earlier, index, segment.from),
                                         enter (oracle, later, index, segment.to) })
         > LEAST_DISTANCE;
}

/* A shape turns once in a tick: while the ball waits at the start of a leg, or while it pushes it along one.
 */
static gboolean
keeps_out (const Oracle *oracle, int index, const Segment *segments, int n_segments, gboolean has_turned)
{
  const BricksState *before = oracle->before;
  const BricksState *after = oracle->after;

  if (n_segments == 0)
    return TRUE;
  if (has_turned)
    return is_clear (oracle, index, *segments, after, after)
           && keeps_out (oracle, index, segments + 1, n_segments - 1, TRUE);
  return (is_clear (oracle, index, (Segment){ segments->from, segments->from }, before, after)
          && keeps_out (oracle, index, segments, n_segments, TRUE))
         || (is_clear (oracle, index, *segments, before, after)
             && keeps_out (oracle, index, segments + 1, n_segments - 1, TRUE))
         || (is_clear (oracle, index, *segments, before, before)
             && keeps_out (oracle, index, segments + 1, n_segments - 1, FALSE));
}

/* All of a ball's turns are new when it has made as many as it remembers, or more. */
static int
count_new_turns (const BricksBall *before, const BricksBall *after)
{
  int count = 0;

  while (
      count < BRICKS_N_TRAIL_POINTS
      && memcmp (after->turns + count, before->turns, (BRICKS_N_TRAIL_POINTS - count) * sizeof *after->turns)
             != 0)
    count++;
  return count;
}

/* Even where the start of the path is forgotten, it cannot have entered or left a closed loop. */
static void
check_path (Oracle *oracle, const BricksBall *before, const BricksBall *after)
{
  int n_turns = count_new_turns (before, after);
  gboolean is_partial = n_turns == BRICKS_N_TRAIL_POINTS;
  Place end = place_of (after->place);
  Segment segments[BRICKS_N_TRAIL_POINTS + 1];

  for (int i = 0; i <= n_turns; i++)
    {
      segments[i] = (Segment){ i == 0 ? place_of (before->place) : segments[i - 1].to,
                               i == n_turns ? end : place_of (after->turns[n_turns - 1 - i]) };
      if (i > 0 || !is_partial)
        g_assert_cmpfloat (distance_to_field (oracle, oracle->before, segments[i]), >, LEAST_DISTANCE);
    }
  for (int i = 0; i < oracle->setup->n_obstacles; i++)
    if (is_near_shape (oracle, i, end))
      {
        const MeiroShape *shape = oracle->setup->shapes->pdata[i];
        int depth = count_loops_round (shape, enter (oracle, oracle->after, i, end));

        g_assert_cmpint (count_loops_round (shape, enter (oracle, oracle->before, i, segments[0].from)), ==,
                         depth);
        g_assert_true (keeps_out (oracle, i, segments + is_partial, n_turns + 1 - is_partial, FALSE)
                       || (is_partial && keeps_out (oracle, i, segments + 1, n_turns, TRUE)));
        oracle->n_near_shapes++;
        oracle->n_in_hollows += depth > 0;
      }
  oracle->n_paths++;
  oracle->n_partly_known += is_partial;
}

static void
check_tick (Oracle *oracle, const MeiroEvents *events)
{
  const BricksState *before = oracle->before;
  const BricksState *after = oracle->after;
  gboolean keep_numbers = TRUE;

  for (int i = 0; i < events->length; i++)
    keep_numbers &= events->items[i].kind != BRICKS_EVENT_BALL_LOST;
  for (int i = 0; i < after->n_balls; i++)
    {
      g_assert_cmpfloat (measure_room (oracle, place_of (after->balls[i].place)), >, LEAST_DISTANCE);
      if (keep_numbers && i < before->n_balls && !bricks_ball_is_held (&before->balls[i])
          && !bricks_ball_is_held (&after->balls[i]))
        check_path (oracle, &before->balls[i], &after->balls[i]);
    }
  for (int i = 0; i < oracle->setup->n_obstacles; i++)
    oracle->n_stalls += oracle->setup->obstacles[i].spin != 0 && before->angles[i] == after->angles[i];
}

/* Spikes, slivers, and thin rings both open and shut. They may crowd each other and the bricks, as the checks
 * would not let them. */
static void
add_random_shape (MeiroLevel *level, GRand *rand)
{
  g_autoptr (MeiroShape) shape = meiro_shape_new ();
  int ground = (level->height - BRICKS_PADDLE_ROWS) * BRICKS_CELL_HEIGHT;
  int largest = g_rand_boolean (rand) ? 60 : 250;
  int radius = g_rand_int_range (rand, 8, MIN (ground / 2, largest));
  int kind = g_rand_int_range (rand, 0, 4);

  shape->centre = (MeiroPoint){ g_rand_int_range (rand, 0, level->width * BRICKS_CELL_WIDTH),
                                g_rand_int_range (rand, 0, ground - radius) };
  shape->angle = g_rand_int_range (rand, 0, 360);
  shape->spin = g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, -MEIRO_MAX_SPIN, MEIRO_MAX_SPIN + 1);
  if (kind < 2)
    test_add_ring (shape, radius, radius - g_rand_double_range (rand, 0.25, 5),
                   kind * g_rand_int_range (rand, 5, 200));
  else
    test_add_star (shape, kind == 2 ? 4 : 2 * g_rand_int_range (rand, 3, 12), radius,
                   kind == 2 ? 0.25 : g_rand_double_range (rand, 1, radius));
  test_add_shape (level, shape);
}

static BricksSetup *
random_setup (GRand *rand)
{
  g_autoptr (MeiroLevel) level =
      meiro_level_new (&bricks_level_type, g_rand_int_range (rand, 3, 24), g_rand_int_range (rand, 8, 32));
  int n_cells = level->width * (level->height - BRICKS_PADDLE_ROWS);

  for (int i = g_rand_int_range (rand, 1, n_cells / 4); i > 0; i--)
    level->cells[g_rand_int_range (rand, 0, n_cells)] = g_rand_int_range (rand, 0, BRICKS_N_CELLS);
  level->cells[0] = BRICKS_HEALING_3;
  for (int i = g_rand_int_range (rand, 1, 7); i > 0; i--)
    add_random_shape (level, rand);

  BricksSetup *setup =
      bricks_setup_new (level, &(MeiroStartOptions){ 1, g_rand_int (rand), MEIRO_MAX_LIVES });

  setup->book = g_rand_int_range (rand, 0, BRICKS_N_BOOKS);
  for (int i = 0; i < n_cells; i++)
    setup->bonuses[i] = g_rand_int_range (rand, 0, BRICKS_N_BONUSES);
  return setup;
}

/* Now and then a ball is dropped wherever there is room, so that hollows get their share. */
static void
drop_ball (const Oracle *oracle, BricksState *state, GRand *rand)
{
  BricksVector place = { g_rand_int_range (rand, 0, oracle->setup->size.x),
                         g_rand_int_range (rand, 0, oracle->setup->size.y) };

  if (state->n_balls > 0 && measure_room (oracle, place_of (place)) > BRICKS_BALL_RADIUS)
    state->balls[0] = (BricksBall){ place, { (gint32) g_rand_int (rand), (gint32) g_rand_int (rand) } };
}

static void
at_top_speed (BricksState *state, GRand *rand)
{
  state->tuning.ball_speed = BRICKS_MAX_SPEED;
  state->bonus_ticks[BRICKS_BONUS_SLOW] = 0;
}

static void
with_any_tuning (BricksState *state, GRand *rand)
{
  if (g_rand_int_range (rand, 0, 30) > 0)
    return;

  gint32 values[5];

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      values[i] = (gint32) g_rand_int (rand);
      values[i] >>= g_rand_int_range (rand, 0, 20);
    }
  state->tuning = (BricksTuning){ values[0], values[1], values[2] };
  state->balls[0].heading = (BricksVector){ values[3], values[4] * g_rand_boolean (rand) };
}

static int
play_level (Oracle *oracle, GRand *rand, void (*meddle) (BricksState *state, GRand *rand))
{
  BricksSetup *setup = random_setup (rand);
  g_autofree BricksState *state = g_malloc (bricks_state_size (setup));
  g_autofree BricksState *before = g_malloc (bricks_state_size (setup));
  int n_in_flight = 0;

  oracle->setup = setup;
  oracle->before = before;
  oracle->after = state;
  bricks_start (setup, state);
  while (state->tick < TICKS_PER_LEVEL && state->result == MEIRO_RESULT_UNDECIDED)
    {
      MeiroInput input =
          meiro_input_pointer (state->balls[0].place.x / BRICKS_ONE + g_rand_int_range (rand, -70, 71));
      MeiroEvents events = { 0 };

      if (g_rand_int_range (rand, 0, 40) == 0)
        drop_ball (oracle, state, rand);
      meddle (state, rand);
      input.buttons = MEIRO_BUTTON_ACTION;
      memcpy (before, state, bricks_state_size (setup));
      bricks_step (setup, state, input, &events);
      check_tick (oracle, &events);
      n_in_flight += state->n_balls > 0;
    }
  bricks_setup_free (setup);
  return n_in_flight;
}

static Oracle
play_levels (int n_ticks, void (*meddle) (BricksState *state, GRand *rand))
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  Oracle oracle = { 0 };
  int n_levels = 0;

  for (int n_played = 0; n_played < n_ticks; n_levels++)
    n_played += play_level (&oracle, rand, meddle);
  g_test_message ("%d levels, %d paths, %d partly known, %d near shapes, %d in hollows, %d stalls", n_levels,
                  oracle.n_paths, oracle.n_partly_known, oracle.n_near_shapes, oracle.n_in_hollows,
                  oracle.n_stalls);
  g_assert_cmpint (oracle.n_paths - oracle.n_partly_known, >, n_ticks * 3 / 4);
  g_assert_cmpint (oracle.n_in_hollows, >, n_ticks / 100);
  return oracle;
}

static void
test_at_top_speed (void)
{
  play_levels (g_test_slow () ? 1000000 : 30000, at_top_speed);
}

static void
test_with_any_tuning (void)
{
  Oracle oracle = play_levels (g_test_slow () ? 300000 : 20000, with_any_tuning);

  g_assert_cmpint (oracle.n_stalls, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bricks/solidity/at-top-speed", test_at_top_speed);
  g_test_add_func ("/bricks/solidity/with-any-tuning", test_with_any_tuning);
  return test_run ();
}
