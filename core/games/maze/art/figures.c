#include "core/games/maze/art/figures.h"

#include "core/games/maze/art/board.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/rules/layout.h"

/* Above this many cells, computing the layout at every step of a stroke would cause visible lag. */
#define MAX_LAYOUT_AREA 10000

static void
add (GArray *figures, MeiroPoint pixel, int kind, int variant)
{
  g_array_append_vals (figures, &(MeiroFigure){ maze_place_of (pixel), kind, variant }, 1);
}

static void
add_arrows (GArray *figures, const MeiroLevel *level)
{
  for (MeiroDirection out = MEIRO_UP; out <= MEIRO_LEFT; out++)
    for (int i = 0; i < (out == MEIRO_UP ? level->width : level->height); i++)
      {
        MeiroPoint cell = out == MEIRO_UP ? (MeiroPoint){ i, 0 } : (MeiroPoint){ 0, i };

        if (!maze_wraps (level, cell, out))
          continue;
        add (figures, maze_centre_of (cell), MAZE_FIGURE_ARROW, out);
        add (figures, maze_centre_of (maze_opposite_end (level, cell, out)), MAZE_FIGURE_ARROW,
             meiro_direction_opposite (out));
      }
}

static void
add_ghosts (GArray *figures, const MeiroLevel *level)
{
  if (meiro_level_area (level) > MAX_LAYOUT_AREA)
    {
      g_autoptr (GArray) cells = meiro_level_find (level, MAZE_GHOST);

      for (int index = 0; index < MIN ((int) cells->len, MAZE_MAX_GHOSTS); index++)
        add (figures, maze_centre_of (meiro_points_get (cells, index)), MAZE_FIGURE_GHOST,
             maze_role_load (level, index).personality);
      return;
    }

  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  for (int index = layout.n_ghosts - 1; index >= 0; index--)
    add (figures, maze_spawn_get_start (&layout.spawns[index]), MAZE_FIGURE_GHOST,
         layout.cast[index].personality);
}

GArray *
maze_list_figures (const MeiroLevel *level)
{
  GArray *figures = meiro_figures_new ();
  MeiroPoint spot;

  add_arrows (figures, level);
  if (maze_find_spot (level, MAZE_BONUS, &spot))
    add (figures, spot, MAZE_FIGURE_BONUS_ITEM, 0);
  add_ghosts (figures, level);
  if (maze_find_spot (level, MAZE_PLAYER, &spot))
    add (figures, spot, MAZE_FIGURE_PLAYER, 0);
  return figures;
}

void
maze_paint_figure (cairo_t *cr, const MeiroFigure *figure)
{
  switch (figure->kind)
    {
    case MAZE_FIGURE_ARROW:
      meiro_draw_chevron (cr, meiro_draw_move ((MeiroVector){ 0, 0 }, figure->variant, 0.9), figure->variant,
                          0.22);
      meiro_draw_stroke (cr, MAZE_TUNNEL_COLOUR, 0.9, 0.1);
      break;
    case MAZE_FIGURE_BONUS_ITEM:
      maze_paint_bonus_item (cr, 0);
      break;
    case MAZE_FIGURE_GHOST:
      maze_paint_ghost (cr, figure->variant, MAZE_MOOD_HUNTING,
                        figure->variant == 0 ? MEIRO_LEFT : MEIRO_DOWN, 0);
      break;
    default:
      maze_paint_player (cr, MEIRO_LEFT, 0.7);
    }
}
