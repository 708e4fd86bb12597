#include "tests/support/bricks-play.h"

#include "core/games/bricks/module.h"
#include "core/level/shape-settings.h"

#include <math.h>

#define RING_SIDES 40

MeiroLevel *
test_bricks_level (const char *rows, const char *settings)
{
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < 24; row++)
    {
      const char *line = row < g_strv_length (lines) ? lines[row] : "";

      g_string_append_printf (text, "%s%.*s\n", line, 16 - (int) strlen (line), "................");
    }
  g_string_append_printf (text, "[Level]\ngame=bricks\n%s", settings);
  return test_level (text->str);
}

MeiroSession *
test_bricks_session (const char *rows, const char *settings)
{
  g_autoptr (MeiroLevel) level = test_bricks_level (rows, settings);

  return test_begin (level);
}

void
test_throw_ball (MeiroSession *session, double x, double y, double degrees)
{
  *test_ball (session) = (BricksBall){ { (gint32) lround (x * BRICKS_ONE), (gint32) lround (y * BRICKS_ONE) },
                                       { (gint32) lround (sin (degrees * G_PI / 180) * BRICKS_UNIT),
                                         (gint32) lround (-cos (degrees * G_PI / 180) * BRICKS_UNIT) } };
}

double
test_ball_bearing (const MeiroSession *session)
{
  return atan2 (test_ball (session)->heading.x, -test_ball (session)->heading.y) * 180 / G_PI;
}

MeiroEvent
test_await_event (MeiroSession *session, MeiroInput input, BricksEvent kind, int most_ticks)
{
  MeiroEvents events;

  for (int tick = 0; tick < most_ticks; tick++)
    {
      meiro_session_step (session, input, &events);
      for (int i = 0; i < events.length; i++)
        if (events.items[i].kind == (int) kind)
          return events.items[i];
    }
  g_error ("No %s came in %d ticks", bricks_game.rules->events[kind].name, most_ticks);
}

int
test_count_events (MeiroSession *session, MeiroInput input, BricksEvent kind, int n_ticks)
{
  MeiroEvents events;
  int count = 0;

  for (int tick = 0; tick < n_ticks; tick++)
    {
      meiro_session_step (session, input, &events);
      for (int i = 0; i < events.length; i++)
        count += events.items[i].kind == (int) kind;
    }
  return count;
}

static void
add_corner (GArray *loop, double radius, double degrees)
{
  meiro_points_add (loop,
                    (MeiroPoint){ (int) lround (radius * cos (degrees * G_PI / 180) * MEIRO_OUTLINE_STEPS),
                                  (int) lround (radius * sin (degrees * G_PI / 180) * MEIRO_OUTLINE_STEPS) });
}

void
test_add_star (MeiroShape *shape, int n_corners, double outer, double inner)
{
  GArray *loop = meiro_points_new ();

  for (int i = 0; i < n_corners; i++)
    add_corner (loop, i % 2 == 0 ? outer : inner, 360.0 * i / n_corners);
  g_ptr_array_add (shape->loops, loop);
}

void
test_add_ring (MeiroShape *shape, double outer, double inner, double gap)
{
  if (gap == 0)
    {
      test_add_star (shape, RING_SIDES, outer, outer);
      test_add_star (shape, RING_SIDES, inner, inner);
      return;
    }

  GArray *loop = meiro_points_new ();

  for (int i = 0; i <= RING_SIDES; i++)
    add_corner (loop, outer, gap / 2 + (360 - gap) * i / RING_SIDES);
  for (int i = RING_SIDES; i >= 0; i--)
    add_corner (loop, inner, gap / 2 + (360 - gap) * i / RING_SIDES);
  g_ptr_array_add (shape->loops, loop);
}

static MeiroShape *
star_new (MeiroPoint centre, int reach, int seed)
{
  MeiroShape *shape = meiro_shape_new ();
  GArray *loop = meiro_points_new ();

  for (int corner = 0; corner < MEIRO_MAX_SHAPE_CORNERS; corner++)
    {
      double angle = 2 * G_PI * corner / MEIRO_MAX_SHAPE_CORNERS;
      double far = reach * MEIRO_OUTLINE_STEPS * (corner % 2 == 0 ? 1 : 0.4 + 0.005 * seed);

      meiro_points_add (loop, (MeiroPoint){ (int) (far * cos (angle)), (int) (far * sin (angle)) });
    }
  g_ptr_array_add (shape->loops, loop);
  shape->centre = centre;
  shape->spin = 20 + seed;
  return shape;
}

MeiroLevel *
test_level_of_most_shapes (int reach)
{
  int pitch = 2 * reach + 30;
  MeiroLevel *level = meiro_level_new (&bricks_level_type, 4 * pitch / MEIRO_SHAPE_UNITS + 1,
                                       8 * pitch / MEIRO_SHAPE_UNITS + 7);
  g_autoptr (GPtrArray) shapes = meiro_shapes_new ();

  meiro_level_set (level, (MeiroPoint){ 0, level->height - 5 }, BRICKS_RED);
  for (int i = 0; i < MEIRO_MAX_SHAPES; i++)
    g_ptr_array_add (
        shapes,
        star_new ((MeiroPoint){ reach + 20 + pitch * (i % 8), reach + 20 + pitch * (i / 8) }, reach, i));
  meiro_shapes_store (level, shapes);
  return level;
}
