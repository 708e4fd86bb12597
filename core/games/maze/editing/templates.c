#include "core/games/maze/editing/templates.h"

#include "core/games/maze/cells.h"
#include "core/games/maze/editing/edit-tools.h"

#include <glib/gi18n.h>

/* A walled home, a corridor round it and the border need this many cells each way. */
#define SMALLEST_ROOM_WITH_HOME 7

static void
draw_room (MeiroLevel *level)
{
  MeiroRect bounds = meiro_level_bounds (level);
  MeiroRect inside = meiro_rect_grow (bounds, -1);
  MeiroPoint last = { level->width - 2, level->height - 2 };

  meiro_level_fill (level, bounds, MAZE_WALL);
  meiro_level_fill (level, inside, MAZE_DOT);

  if (MIN (level->width, level->height) < SMALLEST_ROOM_WITH_HOME)
    {
      /* A border would leave 3 × 3 a single cell, with no room for food. */
      if (inside.width * inside.height == 1)
        meiro_level_fill (level, bounds, MAZE_DOT);
      if (inside.width * inside.height > 2)
        meiro_level_set (level, (MeiroPoint){ 1, 1 }, MAZE_GHOST);
      meiro_level_set (level, last, MAZE_PLAYER);
      return;
    }

  MeiroRect home = { .width = MIN (8 - level->width % 2, level->width - 4),
                     .height = MIN (5, level->height - 4) };

  home.x = (level->width - home.width) / 2;
  home.y = (level->height - home.height) / 2;
  meiro_level_fill (level, meiro_rect_grow (home, 1), MAZE_FLOOR);
  maze_edit_tools.build_home (level, home, MEIRO_UP);

  /* One cell or two, so that the player stands in the middle. */
  MeiroRect start = { (level->width - 1) / 2, (home.y + home.height + last.y + 1) / 2, 2 - level->width % 2,
                      1 };

  meiro_level_fill (level, start, MAZE_PLAYER);
  for (int corner = 0; corner < 4; corner++)
    meiro_level_set (level, (MeiroPoint){ corner % 2 ? last.x : 1, corner / 2 ? last.y : 1 }, MAZE_PELLET);
}

static void
draw_solid (MeiroLevel *level)
{
  meiro_level_fill (level, meiro_level_bounds (level), MAZE_WALL);
}

static void
draw_empty (MeiroLevel *level)
{
  meiro_level_fill (level, meiro_level_bounds (level), MAZE_FLOOR);
}

const MeiroTemplate maze_templates[] = {
  [MAZE_TEMPLATE_ROOM] = { N_ ("Room"), N_ ("A border, dots, a home and the player. It plays at once"),
                           draw_room },
  [MAZE_TEMPLATE_SOLID] = { N_ ("Solid"), N_ ("All wall, for carving"), draw_solid },
  [MAZE_TEMPLATE_EMPTY] = { N_ ("Empty"), N_ ("Nothing but floor"), draw_empty },
};

const MeiroStampText maze_stamps[] = {
  { N_ ("Home with a Path"), ",        ,\n"
                             ",###--###,\n"
                             ",#HHHHHH#,\n"
                             ",#HHHHHH#,\n"
                             ",#HHHHHH#,\n"
                             ",########,\n"
                             ",        ,\n" },
  { N_ ("Crossroads"), ".......\n"
                       ".##.##.\n"
                       ".##.##.\n"
                       "...o...\n"
                       ".##.##.\n"
                       ".##.##.\n"
                       ".......\n" },
  { N_ ("Roundabout"), "###.###\n"
                       "#>>>>V#\n"
                       "#A###V#\n"
                       ".A###V.\n"
                       "#A###V#\n"
                       "#A<<<<#\n"
                       "###.###\n" },
  { N_ ("Treasure Room"), "#######\n"
                          "#o...o#\n"
                          "#.###.#\n"
                          "#.....#\n"
                          "###X###\n" },
  { N_ ("Fast Lane"), "#######\n"
                      ">*****>\n"
                      "#######\n" },
  { NULL },
};
