#include "core/games/fuse/art/board.h"

#include "core/draw/tiler.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/art/tide.h"
#include "core/games/fuse/rules/state.h"

#define BED_WIDTH 0.84

enum
{
  FIGURE_ROCKET,
  FIGURE_TIDE
};

enum
{
  JOINS_RIGHT = 1,
  JOINS_DOWN = 2,
  JOINS_ACROSS = 4,
  JOINS_ALL = 7
};

static guint32
ground_colour (guint32 level_colour)
{
  return meiro_colour_mix (MEIRO_NIGHT, level_colour, 0.09);
}

static int
spot_at (MeiroPoint cell, gconstpointer colour)
{
  return 0;
}

static void
paint_spot (cairo_t *cr, int pattern, gconstpointer colour)
{
  meiro_draw_circle (cr, 0, 0, 0.045);
  meiro_draw_fill (cr, meiro_colour_mix (*(const guint32 *) colour, MEIRO_WHITE, 0.3), 0.35);
}

/* A spot on each cell helps a player to count moves. */
static void
paint_ground (cairo_t *cr, MeiroRect area, guint32 colour)
{
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  meiro_draw_fill (cr, ground_colour (colour), 1);
  meiro_tiler_paint_sprites (&(MeiroTilerSprites){ 1, 1, spot_at, paint_spot }, cr, area, &colour);
}

static void
paint_banks (cairo_t *cr, const MeiroLevel *level, MeiroRect area, guint32 colour)
{
  for (int pass = 0; pass < 2; pass++)
    {
      double width = pass == 0 ? 0.26 : 0.08;

      cairo_rectangle (cr, -width / 2, area.y, width, area.height);
      cairo_rectangle (cr, level->width - width / 2, area.y, width, area.height);
      meiro_draw_fill (cr, colour, pass == 0 ? 0.2 : 1);
    }
}

void
fuse_paint_finish (cairo_t *cr, MeiroRect area, gboolean is_lit)
{
  cairo_rectangle (cr, area.x, 0, area.width, 1);
  meiro_draw_fill (cr, MEIRO_LAMPLIGHT, is_lit ? 0.4 : 0.12);
  for (int stripe = 2 * area.x; stripe < 2 * (area.x + area.width); stripe++)
    {
      cairo_move_to (cr, stripe / 2.0, 0);
      cairo_arc_negative (cr, stripe / 2.0 + 0.25, 0.2, 0.25, G_PI, 0);
      cairo_line_to (cr, stripe / 2.0 + 0.5, 0);
      meiro_draw_fill (cr, stripe % 2 ? FUSE_CREAM : FUSE_VERMILION, 0.9);
    }
}

static gboolean
holds_fuel (const MeiroLevel *level, MeiroPoint cell)
{
  return meiro_level_contains (level, cell) && fuse_is_fuel (meiro_level_get (level, cell));
}

static int
bed_at (MeiroPoint cell, gconstpointer level)
{
  return !holds_fuel (level, cell)
             ? MEIRO_NO_PATTERN
             : holds_fuel (level, meiro_point_move (cell, MEIRO_RIGHT, 1)) * JOINS_RIGHT
                   | holds_fuel (level, meiro_point_move (cell, MEIRO_DOWN, 1)) * JOINS_DOWN
                   | holds_fuel (level, (MeiroPoint){ cell.x + 1, cell.y + 1 }) * JOINS_ACROSS;
}

/* A bank of mud joins adjacent fuel cells, to show where fire can spread. */
static void
paint_bed (cairo_t *cr, int joins, gconstpointer level)
{
  meiro_draw_rounded_box (cr, -BED_WIDTH / 2, -BED_WIDTH / 2, BED_WIDTH, BED_WIDTH, 0.26);
  if (joins == JOINS_ALL)
    cairo_rectangle (cr, 0, 0, 1, 1);
  if (joins & JOINS_RIGHT)
    cairo_rectangle (cr, 0, -BED_WIDTH / 2, 1, BED_WIDTH);
  if (joins & JOINS_DOWN)
    cairo_rectangle (cr, -BED_WIDTH / 2, 0, BED_WIDTH, 1);
  meiro_draw_fill (cr, FUSE_MUD, 1);
}

static int
piece_at (MeiroPoint cell, gconstpointer level)
{
  MeiroCell kind = meiro_level_get (level, cell);

  return kind == FUSE_FLOOR || kind == FUSE_PLAYER ? MEIRO_NO_PATTERN
                                                   : kind * FUSE_N_VARIANTS + fuse_variant_of (cell);
}

static void
paint_piece (cairo_t *cr, int pattern, gconstpointer level)
{
  fuse_paint_cell (cr, pattern / FUSE_N_VARIANTS, pattern % FUSE_N_VARIANTS,
                   meiro_painter_level_colour (level));
}

void
fuse_paint_board (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look)
{
  guint32 colour = meiro_painter_level_colour (level);

  if (look != MEIRO_LOOK_EDITING)
    paint_ground (cr, area, colour);
  paint_banks (cr, level, area, look == MEIRO_LOOK_FLASH ? MEIRO_WHITE : colour);
  if (area.y == 0)
    fuse_paint_finish (cr, area, look == MEIRO_LOOK_FLASH);
  meiro_tiler_paint_sprites (&(MeiroTilerSprites){ JOINS_ALL + 1, 1, bed_at, paint_bed }, cr, area, level);
  meiro_tiler_paint_sprites (&(MeiroTilerSprites){ FUSE_N_CELLS * FUSE_N_VARIANTS, 1, piece_at, paint_piece },
                             cr, area, level);
}

guint32
fuse_distant_colour (MeiroCell cell, const MeiroColours *colours)
{
  static const guint32 kinds[FUSE_N_CELLS] = {
    [FUSE_DEBRIS] = FUSE_WOOD, [FUSE_ROCK] = 0x6A7498,  [FUSE_BOMB] = 0xE25AC8,      [FUSE_EMBER] = 0xFF3D50,
    [FUSE_MOON] = 0xF4F8D8,    [FUSE_BONUS] = 0x32DCA5, [FUSE_PLAYER] = MEIRO_WHITE,
  };

  return cell == FUSE_FLOOR ? ground_colour (colours->of[MEIRO_COLOUR_MAIN]) : kinds[cell];
}

void
fuse_paint_swatch (cairo_t *cr, MeiroCell cell, const MeiroColours *colours)
{
  meiro_draw_push_transform (cr, (MeiroVector){ 0, 0 }, 1.5);
  if (cell == FUSE_DEBRIS || cell == FUSE_FLOOR)
    {
      meiro_draw_rounded_box (cr, -BED_WIDTH / 2, -BED_WIDTH / 2, BED_WIDTH, BED_WIDTH, 0.26);
      meiro_draw_fill (cr, cell == FUSE_DEBRIS ? FUSE_MUD : colours->of[MEIRO_COLOUR_MAIN],
                       cell == FUSE_DEBRIS ? 1 : 0.2);
    }
  fuse_paint_cell (cr, cell, 0, colours->of[MEIRO_COLOUR_MAIN]);
  cairo_restore (cr);
}

GArray *
fuse_list_figures (const MeiroLevel *level)
{
  g_autoptr (GArray) starts = meiro_level_find (level, FUSE_PLAYER);
  GArray *figures = meiro_figures_new ();

  for (MeiroPoint cell = { 0, fuse_first_tide (level) }; cell.x < level->width; cell.x++)
    g_array_append_vals (figures, &(MeiroFigure){ meiro_draw_centre (cell), FIGURE_TIDE }, 1);
  for (guint i = 0; i < starts->len; i++)
    g_array_append_vals (
        figures, &(MeiroFigure){ meiro_draw_centre (meiro_points_get (starts, i)), FIGURE_ROCKET }, 1);
  return figures;
}

void
fuse_paint_figure (cairo_t *cr, const MeiroFigure *figure)
{
  if (figure->kind == FIGURE_ROCKET)
    {
      fuse_paint_rocket (cr);
      return;
    }
  /* Clip to whole pixels, so that neighbours meet with no seam. */
  cairo_translate (cr, -0.5, -0.5);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, -1, 1, 2);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  fuse_paint_water (cr, 0, 0);
}

void
fuse_update_board (MeiroLevel *board, const MeiroSession *session)
{
  const FuseState *state = session->state;

  for (gsize i = 0; i < meiro_level_area (board); i++)
    board->cells[i] = state->tiles[i].kind < FUSE_N_CELLS ? state->tiles[i].kind : FUSE_FLOOR;
}
