#include "core/games/maze/rules/rulebooks.h"

const MazeBook maze_books[] = {
  [MAZE_BOOK_ARCADE] = {
    .hunt = MAZE_HUNT_ARCADE,
    .scatters = TRUE,
    .has_elroy = TRUE,
    .plans_ahead = TRUE,
    .eyes_steer = TRUE,
    .speeds = MAZE_SPEEDS_MASKED,
    .cuts_corners = TRUE,
    .pauses_to_eat = TRUE,
    .heeds_no_up = TRUE,
    .slows_in_tunnels = TRUE,
    .warning_ticks = 128,
    .blink_ticks = 14,
  },
  [MAZE_BOOK_COURT] = {
    .hunt = MAZE_HUNT_COURT,
    .scatters = TRUE,
    .has_elroy = TRUE,
    .plans_ahead = TRUE,
    .eyes_steer = TRUE,
    .speeds = MAZE_SPEEDS_TENTHS,
    .slows_in_tunnels = TRUE,
    .flees = TRUE,
    .warning_ticks = 128,
    .blink_ticks = 14,
  },
  [MAZE_BOOK_PINCER] = {
    .hunt = MAZE_HUNT_TEAM,
    .speeds = MAZE_SPEEDS_FLAT,
    .turns_back = TRUE,
    .leaves_by_bobbing = TRUE,
    /* Half a cell, plus the player's step before a ghost decides. The pursuit table relies on this. */
    .touch_pixels = 5,
    .fright_ticks = 480,
    .warning_ticks = 180,
    .blink_ticks = 30,
  },
};
