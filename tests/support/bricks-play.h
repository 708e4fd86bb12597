/* Setting up moments of Bricks, in the field's units. */
#pragma once

#include "core/games/bricks/rules/state.h"
#include "tests/support/support.h"

#define ACTION ((MeiroInput){ .buttons = MEIRO_BUTTON_ACTION })

/* A field of 16 × 24 with these rows at its top left, and then more groups of settings. */
MeiroLevel *test_bricks_level (const char *rows, const char *settings);
MeiroSession *test_bricks_session (const char *rows, const char *settings);

/* Sends the first ball from a place, this many degrees clockwise from upward. */
void test_throw_ball (MeiroSession *session, double x, double y, double degrees);

/* Holds the input until the event, which must come within the ticks. */
MeiroEvent test_await_event (MeiroSession *session, MeiroInput input, BricksEvent kind, int most_ticks);

/* Holds the input for the ticks, and returns how often the event came. */
int test_count_events (MeiroSession *session, MeiroInput input, BricksEvent kind, int n_ticks);

/* A loop whose corners lie at two radii by turns: a polygon, or a star. */
void test_add_star (MeiroShape *shape, int n_corners, double outer, double inner);

/* A ring with a gap of some degrees at its right, or with none. */
void test_add_ring (MeiroShape *shape, double outer, double inner, double gap);

static inline double
test_units (int distance)
{
  return (double) distance / BRICKS_ONE;
}

static inline BricksState *
test_bricks_state (const MeiroSession *session)
{
  return session->state;
}

static inline BricksBall *
test_ball (const MeiroSession *session)
{
  return &test_bricks_state (session)->balls[0];
}

static inline double
test_ball_speed (const MeiroSession *session)
{
  return test_units (bricks_state_speed (session->state));
}

/* Of the first ball, in degrees clockwise from upward. */
double test_ball_bearing (const MeiroSession *session);

/* As many shapes as a level may have, each a spinning star with as many corners. The reach is in their units.
 */
MeiroLevel *test_level_of_most_shapes (int reach);
