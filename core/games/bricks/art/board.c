#include "core/games/bricks/art/board.h"

#include "core/draw/tiler.h"
#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/rules/settings.h"

#define BRICK_WIDTH 2

/* In field units. With its glow, a wider paddle would extend beyond a figure's bounds. */
#define WIDEST_FIGURE 130

guint32
bricks_distant_colour (MeiroCell cell, const MeiroColours *colours)
{
  return cell == BRICKS_EMPTY || cell == BRICKS_HIDDEN
             ? meiro_colour_mix (MEIRO_NIGHT, colours->of[MEIRO_COLOUR_MAIN], 0.1)
             : bricks_brick_colour (cell);
}

static void
paint_dashed_box (cairo_t *cr, double alpha)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.14, 0.16 }, 2, 0);
  meiro_draw_rounded_box (cr, -0.88, -0.38, 1.76, 0.76, 0.12);
  meiro_draw_stroke (cr, MEIRO_CHALK, alpha, 0.06);
  cairo_restore (cr);
}

static void
paint_cell (cairo_t *cr, MeiroCell cell, MeiroLook look)
{
  bricks_paint_brick (cr, cell);
  if (cell == BRICKS_HIDDEN && look == MEIRO_LOOK_EDITING)
    {
      paint_dashed_box (cr, 1);
      meiro_draw_ellipse (cr, 0, 0, 0.32, 0.16);
      meiro_draw_line (cr, -0.24, 0.22, 0.24, -0.22);
      meiro_draw_stroke (cr, MEIRO_CHALK, 1, 0.06);
    }
}

/* A glow that rises from the bottom of the field. */
static void
paint_sky (cairo_t *cr, const MeiroLevel *level, guint32 colour)
{
  double width = level->width * BRICK_WIDTH;

  cairo_rectangle (cr, 0, 0, width, level->height);
  meiro_draw_set_radial (cr, width / 2, level->height * 1.25, MAX (width, level->height * 1.25),
                         meiro_colour_mix (MEIRO_NIGHT, colour, 0.26),
                         meiro_colour_mix (MEIRO_NIGHT, colour, 0.03));
  cairo_fill (cr);
}

static void
paint_paddle_rows (cairo_t *cr, const MeiroLevel *level)
{
  double top = level->height - BRICKS_PADDLE_ROWS;

  cairo_rectangle (cr, 0, top, level->width * BRICK_WIDTH, BRICKS_PADDLE_ROWS);
  meiro_draw_fill (cr, 0x000000, 0.3);
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.25, 0.25 }, 2, 0);
  meiro_draw_line (cr, 0, top, level->width * BRICK_WIDTH, top);
  meiro_draw_stroke (cr, MEIRO_CHALK, 0.5, 0.05);
  cairo_restore (cr);
}

/* Three sides only: the bottom is open. */
static void
paint_edges (cairo_t *cr, const MeiroLevel *level, guint32 colour)
{
  for (int pass = 0; pass < 2; pass++)
    {
      meiro_draw_line (cr, 0, level->height, 0, 0);
      cairo_line_to (cr, level->width * BRICK_WIDTH, 0);
      cairo_line_to (cr, level->width * BRICK_WIDTH, level->height);
      meiro_draw_stroke (cr, pass == 0 ? colour : meiro_colour_mix (colour, MEIRO_WHITE, 0.35),
                         pass == 0 ? 0.25 : 1, pass == 0 ? 0.4 : 0.12);
    }
}

static int
brick_at (MeiroPoint cell, gconstpointer level)
{
  return meiro_level_get (level, cell) != BRICKS_EMPTY ? meiro_level_get (level, cell) : MEIRO_NO_PATTERN;
}

static void
paint_in_editor (cairo_t *cr, int cell, gconstpointer level)
{
  paint_cell (cr, cell, MEIRO_LOOK_EDITING);
}

static void
paint_in_play (cairo_t *cr, int cell, gconstpointer level)
{
  paint_cell (cr, cell, MEIRO_LOOK_PLAY);
}

void
bricks_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  guint32 colour = look == MEIRO_LOOK_FLASH ? 0xFFF3D6 : meiro_painter_level_colour (level);

  if (look == MEIRO_LOOK_EDITING)
    paint_paddle_rows (cr, level);
  else
    paint_sky (cr, level, meiro_painter_level_colour (level));
  meiro_tiler_paint_sprites (
      &(MeiroTilerSprites){ level->type->n_cells, BRICK_WIDTH, brick_at,
                            look == MEIRO_LOOK_EDITING ? paint_in_editor : paint_in_play },
      cr, area, level);
  paint_edges (cr, level, colour);
}

/* The only figure is the paddle with the ball on it. Its variant is the paddle's width. */
GArray *
bricks_list_figures (const MeiroLevel *level)
{
  MeiroFigure paddle = {
    { meiro_level_display_width (level) / 2.0, level->height - BRICKS_PADDLE_ROWS / 2.0 },
    .variant = MIN (bricks_rule_value (level, BRICKS_RULE_PADDLE_WIDTH), WIDEST_FIGURE)
  };

  return g_array_append_vals (meiro_figures_new (), &paddle, 1);
}

void
bricks_paint_figure (cairo_t *cr, const MeiroFigure *figure)
{
  bricks_paint_paddle (cr, (BricksPaddleLook){ figure->variant / (2.0 * BRICKS_CELL_HEIGHT) });
  cairo_translate (cr, 0, -0.55);
  bricks_paint_ball (cr, BRICKS_BALL_LIGHT, 0.5);
}

void
bricks_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  if (cell == BRICKS_EMPTY)
    paint_dashed_box (cr, 0.35);
  paint_cell (cr, cell, MEIRO_LOOK_EDITING);
}

void
bricks_paint_token (cairo_t *cr, MeiroCell kind)
{
  bricks_paint_bonus (cr, kind);
}
