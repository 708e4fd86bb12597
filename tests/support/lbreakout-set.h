/* Levels of our own in LBreakout's spelling. Each argument is a first row, of 14 characters. */
#pragma once

#define LB_ROW "..............\n"
#define LB_4_ROWS LB_ROW LB_ROW LB_ROW LB_ROW
#define LB_GRID(row) row "\n" LB_ROW LB_4_ROWS LB_4_ROWS LB_4_ROWS LB_4_ROWS
#define LB_LEVEL(title, bricks, bonuses)                                                                     \
  "Level:\n\n" title "\nBricks:\n" LB_GRID (bricks) "Bonus:\n" LB_GRID (bonuses)

/* The second has nothing to break, and the third a joker. */
#define LB_SET                                                                                               \
  "Version: 1.00\n" LB_LEVEL ("First", "dddd..........", "l.............")                                   \
      LB_LEVEL ("Arena", "E#@...........", "..............")                                                 \
          LB_LEVEL ("Third", "abc...........", ".j............")
