/* The maze in the text look. */
#include "core/games/maze/art/board.h"
#include "core/games/maze/art/devices.h"
#include "core/games/maze/art/figures.h"
#include "core/games/maze/art/scene.h"
#include "core/games/maze/rules/state.h"

/* Puts the two sides of a thin wall in the outer halves of its characters. */
#define INSET 0.2

static const struct
{
  const char *text;
  MeiroTextColour colour;
} ghosts[] = { { "MM", MEIRO_TEXT_COLOUR_RED },
               { "AA", MEIRO_TEXT_COLOUR_MAGENTA },
               { "NN", MEIRO_TEXT_COLOUR_CYAN },
               { "WW", MEIRO_TEXT_COLOUR_GREEN } };

static const char *const players[] = {
  [MEIRO_UP] = "\\/", [MEIRO_LEFT] = ">@", [MEIRO_DOWN] = "/\\", [MEIRO_RIGHT] = "@<"
};

/* From the first arrow on. */
static const char *const devices[MAZE_N_CELLS - MAZE_ONE_WAY_LEFT] = { "<<", ">>", "^^", "vv", "O1", "O2",
                                                                       "O3", "O4", "O5", "O6", "k1", "k2",
                                                                       "k3", "#1", "#2", "#3", "~~", "//" };

/* A side stops short of an outer corner, and extends into an inner one. */
static MeiroVector
end_of_side (const MeiroLevel *board, MeiroPoint cell, MeiroDirection side, MeiroDirection along)
{
  MeiroPoint ahead = meiro_point_move (cell, along, 1);
  double reach = !meiro_level_has (board, ahead, MAZE_WALL)                              ? 0.5 - INSET
                 : meiro_level_has (board, meiro_point_move (ahead, side, 1), MAZE_WALL) ? 0.5 + INSET
                                                                                         : 0.5;

  return meiro_draw_move (meiro_draw_move (meiro_draw_centre (cell), side, 0.5 - INSET), along, reach);
}

static void
paint_text_wall (MeiroTextGrid *grid, const MeiroLevel *board, MeiroPoint cell, MeiroTextColour colour)
{
  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    {
      MeiroDirection along = meiro_direction_clockwise (side);

      if (!meiro_level_has (board, meiro_point_move (cell, side, 1), MAZE_WALL))
        meiro_text_grid_line (grid, end_of_side (board, cell, side, along),
                              end_of_side (board, cell, side, meiro_direction_opposite (along)), colour);
    }
}

static void
paint_text_board (MeiroTextGrid *grid, const MeiroLevel *board, MeiroTextColour wall_colour)
{
  MeiroRect area =
      meiro_rect_intersect (meiro_rect_grow (meiro_text_grid_get_area (grid), 1), meiro_level_bounds (board));

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        MeiroPoint cell = { x, y };
        MeiroCell kind = meiro_level_get (board, cell);

        if (kind == MAZE_WALL)
          paint_text_wall (grid, board, cell, wall_colour);
        else if (kind == MAZE_PELLET)
          meiro_text_grid_put (grid, meiro_draw_centre (cell), "**", MEIRO_TEXT_COLOUR_YELLOW);
        else if (maze_is_food (kind))
          meiro_text_grid_put (grid, meiro_draw_centre (cell), ". ", MEIRO_TEXT_COLOUR_WHITE);
        else if (kind == MAZE_DOOR)
          meiro_text_grid_put (grid, meiro_draw_centre (cell), "::", MEIRO_TEXT_COLOUR_MAGENTA);
        else if (kind > MAZE_VOID)
          meiro_text_grid_put (grid, meiro_draw_centre (cell), devices[kind - MAZE_ONE_WAY_LEFT],
                               meiro_text_colour_near (maze_device_colour (kind)));
      }
}

static void
paint_text_ghost (MeiroTextGrid *grid, MeiroVector place, MazePersonality personality, MazeMood mood)
{
  if (mood == MAZE_MOOD_HUNTING)
    meiro_text_grid_put_inverse (grid, place, ghosts[personality].text, ghosts[personality].colour);
  else if (mood == MAZE_MOOD_EYES)
    meiro_text_grid_put (grid, place, "oo", MEIRO_TEXT_COLOUR_WHITE);
  else
    meiro_text_grid_put_inverse (
        grid, place, "??", mood == MAZE_MOOD_FRIGHTENED ? MEIRO_TEXT_COLOUR_BLUE : MEIRO_TEXT_COLOUR_WHITE);
}

static void
paint_text_start (MeiroTextGrid *grid, const MeiroLevel *board)
{
  g_autoptr (GArray) figures = maze_list_figures (board);

  for (guint i = 0; i < figures->len; i++)
    {
      const MeiroFigure *figure = &g_array_index (figures, MeiroFigure, i);

      if (figure->kind == MAZE_FIGURE_GHOST)
        paint_text_ghost (grid, figure->place, figure->variant, MAZE_MOOD_HUNTING);
      if (figure->kind == MAZE_FIGURE_PLAYER)
        meiro_text_grid_put_inverse (grid, figure->place, players[MEIRO_LEFT], MEIRO_TEXT_COLOUR_YELLOW);
    }
}

static void
paint_text_points (MeiroTextGrid *grid, MeiroPoint pixel, int points)
{
  g_autofree char *text = g_strdup_printf ("%d", points);

  meiro_text_grid_put (grid, maze_place_of (pixel), text, MEIRO_TEXT_COLOUR_CYAN);
}

static void
paint_text_scene (MeiroTextGrid *grid, const MeiroScene *scene)
{
  const MazeSetup *setup = scene->session->setup;
  const MazeState *state = scene->session->state;
  gboolean is_dying = state->phase == MAZE_PHASE_DYING;

  if (state->life.bonus_showing)
    meiro_text_grid_put (grid, maze_place_of (state->life.bonus.position), "$$", MEIRO_TEXT_COLOUR_GREEN);
  if (state->life.bonus_points_ticks > 0)
    paint_text_points (grid, state->life.bonus.position, setup->rules.bonus_points);
  for (int index = setup->layout.n_ghosts - 1; index >= 0; index--)
    paint_text_ghost (grid, maze_place_of (state->ghosts[index].position),
                      maze_scene_personality (scene, index), maze_scene_mood (scene, index));
  meiro_text_grid_put_inverse (grid, maze_place_of (state->life.player.position),
                               is_dying ? "><" : players[state->life.player.face], MEIRO_TEXT_COLOUR_YELLOW);
  if (state->phase == MAZE_PHASE_FREEZE)
    paint_text_points (grid, state->life.player.position, maze_ghost_points (state->life.ghosts_eaten));
}

void
maze_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene)
{
  paint_text_board (grid, board, meiro_text_colour_near (meiro_painter_level_colour (board)));
  if (scene != NULL)
    paint_text_scene (grid, scene);
  else
    paint_text_start (grid, board);
}
