#include "core/games/maze/art/sketch.h"

#include "core/games/maze/art/figures.h"
#include "core/games/maze/art/scene.h"
#include "core/games/maze/art/scenery.h"
#include "core/games/maze/rules/state.h"

/* Puts the two sides of a thin wall in the outer halves of its characters. */
#define INSET 0.2

static const struct
{
  const char *text;
  MeiroPhosphor colour;
} wisps[] = { { "MM", MEIRO_PHOSPHOR_RED },
              { "AA", MEIRO_PHOSPHOR_MAGENTA },
              { "NN", MEIRO_PHOSPHOR_CYAN },
              { "WW", MEIRO_PHOSPHOR_GREEN } };

static const char *const lanterns[] = {
  [MEIRO_UP] = "\\/", [MEIRO_LEFT] = ">@", [MEIRO_DOWN] = "/\\", [MEIRO_RIGHT] = "@<"
};

/* Short of an outer corner, and on round an inner one. */
static MeiroVector
end_of_side (const MeiroLevel *board, MeiroPoint cell, MeiroDirection side, MeiroDirection along)
{
  MeiroPoint ahead = meiro_point_move (cell, along, 1);
  double reach = !meiro_level_has (board, ahead, MAZE_WALL)                              ? 0.5 - INSET
                 : meiro_level_has (board, meiro_point_move (ahead, side, 1), MAZE_WALL) ? 0.5 + INSET
                                                                                         : 0.5;

  return meiro_ink_move (meiro_ink_move (meiro_ink_centre (cell), side, 0.5 - INSET), along, reach);
}

static void
sketch_wall (MeiroSheet *sheet, const MeiroLevel *board, MeiroPoint cell, MeiroPhosphor colour)
{
  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    {
      MeiroDirection along = meiro_direction_clockwise (side);

      if (!meiro_level_has (board, meiro_point_move (cell, side, 1), MAZE_WALL))
        meiro_sheet_line (sheet, end_of_side (board, cell, side, along),
                          end_of_side (board, cell, side, meiro_direction_opposite (along)), colour);
    }
}

static void
sketch_board (MeiroSheet *sheet, const MeiroLevel *board, MeiroPhosphor wall_colour)
{
  MeiroRect area =
      meiro_rect_intersect (meiro_rect_grow (meiro_sheet_get_area (sheet), 1), meiro_level_bounds (board));

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        MeiroPoint cell = { x, y };
        MeiroCell kind = meiro_level_get (board, cell);

        if (kind == MAZE_WALL)
          sketch_wall (sheet, board, cell, wall_colour);
        else if (kind == MAZE_PELLET)
          meiro_sheet_put (sheet, meiro_ink_centre (cell), "**", MEIRO_PHOSPHOR_YELLOW);
        else if (maze_is_food (kind))
          meiro_sheet_put (sheet, meiro_ink_centre (cell), ". ", MEIRO_PHOSPHOR_WHITE);
        else if (kind == MAZE_DOOR)
          meiro_sheet_put (sheet, meiro_ink_centre (cell), "::", MEIRO_PHOSPHOR_MAGENTA);
      }
}

static void
sketch_wisp (MeiroSheet *sheet, MeiroVector place, int index, MazeMood mood)
{
  MazePersonality personality = maze_personality_of (index);

  if (mood == MAZE_MOOD_HUNTING)
    meiro_sheet_put (sheet, place, wisps[personality].text, wisps[personality].colour);
  else
    meiro_sheet_put (sheet, place, mood == MAZE_MOOD_EYES ? "oo" : "??",
                     mood == MAZE_MOOD_FRIGHTENED ? MEIRO_PHOSPHOR_BLUE : MEIRO_PHOSPHOR_WHITE);
}

static void
sketch_start (MeiroSheet *sheet, const MeiroLevel *board)
{
  g_autoptr (GArray) figures = maze_list_figures (board);

  for (guint i = 0; i < figures->len; i++)
    {
      const MeiroFigure *figure = &g_array_index (figures, MeiroFigure, i);

      if (figure->kind == MAZE_FIGURE_GHOST)
        sketch_wisp (sheet, figure->place, figure->variant, MAZE_MOOD_HUNTING);
      if (figure->kind == MAZE_FIGURE_PLAYER)
        meiro_sheet_put (sheet, figure->place, lanterns[MEIRO_LEFT], MEIRO_PHOSPHOR_YELLOW);
    }
}

static void
sketch_points (MeiroSheet *sheet, MeiroPoint pixel, int points)
{
  g_autofree char *text = g_strdup_printf ("%d", points);

  meiro_sheet_put (sheet, maze_place_of (pixel), text, MEIRO_PHOSPHOR_CYAN);
}

static void
sketch_scene (MeiroSheet *sheet, const MeiroScene *scene)
{
  const MazeSetup *setup = scene->session->setup;
  const MazeState *state = scene->session->state;
  gboolean is_dying = state->phase == MAZE_PHASE_DYING;

  if (state->life.bonus_showing)
    meiro_sheet_put (sheet, maze_place_of (setup->bonus_spot), "$$", MEIRO_PHOSPHOR_GREEN);
  if (state->life.bonus_points_ticks > 0)
    sketch_points (sheet, setup->bonus_spot, setup->rules.bonus_points);
  for (int index = setup->survey.n_ghosts - 1; index >= 0; index--)
    sketch_wisp (sheet, maze_place_of (state->ghosts[index].position), index, maze_scene_mood (scene, index));
  meiro_sheet_put (sheet, maze_place_of (state->life.player.position),
                   is_dying ? "><" : lanterns[state->life.player.face], MEIRO_PHOSPHOR_YELLOW);
  if (state->phase == MAZE_PHASE_FREEZE)
    sketch_points (sheet, state->life.player.position, maze_ghost_points (state->life.ghosts_eaten));
}

void
maze_sketch (MeiroSheet *sheet, const MeiroLevel *board, const MeiroScene *scene)
{
  sketch_board (sheet, board, meiro_phosphor_near (meiro_painter_level_colour (board)));
  if (scene != NULL)
    sketch_scene (sheet, scene);
  else
    sketch_start (sheet, board);
}
