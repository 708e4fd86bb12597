/* What the tests of the maze game's rules share. */
#pragma once

#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"
#include "tests/support/support.h"

static inline void
assert_point (MeiroPoint point, int x, int y)
{
  g_assert_cmpint (point.x, ==, x);
  g_assert_cmpint (point.y, ==, y);
}

#define GARDEN                                                                                               \
  "##############\n"                                                                                         \
  "#............#\n"                                                                                         \
  "#.#........#.#\n"                                                                                         \
  "#..###--###..#\n"                                                                                         \
  "#..#HHHHHH#..#\n"                                                                                         \
  "#..#HHHHHH#..#\n"                                                                                         \
  "#..#HHHHHH#..#\n"                                                                                         \
  "#..########..#\n"                                                                                         \
  "#....oPP.....#\n"                                                                                         \
  "##############\n"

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

static inline MazeState *
state_of (const MeiroSession *session)
{
  return session->state;
}

static inline const MazeSetup *
setup_of (const MeiroSession *session)
{
  return session->setup;
}

/* Holds the buttons until the event comes, and returns it. */
static inline MeiroEvent
play_until (MeiroSession *session, guint8 buttons, MazeEvent kind)
{
  MeiroEvents events;

  while (state_of (session)->tick < 5000 && state_of (session)->result == MEIRO_RESULT_UNDECIDED)
    {
      meiro_session_step (session, (MeiroInput){ buttons }, &events);
      for (int i = 0; i < events.length; i++)
        if (events.items[i].kind == (int) kind)
          return events.items[i];
    }
  g_error ("There was no %s", session->rules->events[kind].name);
}
