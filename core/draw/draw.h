/* Cairo helpers that every painter uses. Colours are 0xRRGGBB. */
#pragma once

#include "core/level/colours.h"

#include <cairo.h>

#define MEIRO_NIGHT MEIRO_USUAL_FIELD
#define MEIRO_WHITE 0xFFFFFF
#define MEIRO_LAMPLIGHT 0xFFD479
#define MEIRO_CHALK 0x8FA3C8 /* For what only the editor shows. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

typedef struct
{
  double x, y;
} MeiroVector;

void meiro_draw_set (cairo_t *cr, guint32 colour, double alpha);

/* Sets a radial gradient as the source. */
void meiro_draw_set_radial (cairo_t *cr, double x, double y, double radius, guint32 inner, guint32 outer);

/* These two use up the current path. Lines have round ends. */
void meiro_draw_fill (cairo_t *cr, guint32 colour, double alpha);
void meiro_draw_stroke (cairo_t *cr, guint32 colour, double alpha, double width);

/* These add to the path. */
void meiro_draw_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void meiro_draw_circle (cairo_t *cr, double x, double y, double radius);
void meiro_draw_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void meiro_draw_rounded_box (cairo_t *cr, double x, double y, double width, double height, double radius);
void meiro_draw_chevron (cairo_t *cr, MeiroVector centre, MeiroDirection pointing, double size);

/* Saves the context, then translates and scales it. Undo with cairo_restore(). */
void meiro_draw_push_transform (cairo_t *cr, MeiroVector place, double scale);

/* What is painted between these is see-through as a whole. It must lie within `reach` of the origin. */
void meiro_draw_begin_faint (cairo_t *cr, double reach);
void meiro_draw_end_faint (cairo_t *cr);

/* Fills the square cell that has its centre there. */
void meiro_draw_tint_cell (cairo_t *cr, MeiroVector at, guint32 colour, double alpha);

/* A soft light that fades to nothing at `radius`. */
void meiro_draw_glow (cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha);

/* Bold plain text in the current source, with its middle at y. `anchor` is 0 for left, 0.5 or 1 for right. */
void meiro_draw_text (cairo_t *cr, const char *text, double x, double y, double size, double anchor);
double meiro_draw_text_width (cairo_t *cr, const char *text, double size);

/* `size`, or less where a translation would otherwise be too long for its room. */
double meiro_draw_fit_text (cairo_t *cr, const char *text, double size, double room);

/* Whether the target is made of pixels: an image, or a recording that is marked as raster. */
gboolean meiro_draw_is_raster (cairo_t *cr);
void meiro_draw_mark_as_raster (cairo_t *cr);

/* Device pixels per cairo unit. */
double meiro_draw_pixels_to_unit (cairo_t *cr);

/* The cells that the clip touches, when a unit is a cell's height. The first is for square cells. */
MeiroRect meiro_draw_visible_cells (cairo_t *cr);
MeiroRect meiro_draw_visible_wide_cells (cairo_t *cr, int cell_width);

static inline MeiroVector
meiro_draw_unit (MeiroDirection direction)
{
  MeiroPoint unit = meiro_point_move ((MeiroPoint){ 0, 0 }, direction, 1);

  return (MeiroVector){ unit.x, unit.y };
}

static inline MeiroVector
meiro_draw_centre (MeiroPoint cell)
{
  return (MeiroVector){ cell.x + 0.5, cell.y + 0.5 };
}

static inline MeiroVector
meiro_draw_wide_centre (MeiroPoint cell, int cell_width)
{
  return (MeiroVector){ (cell.x + 0.5) * cell_width, cell.y + 0.5 };
}

static inline MeiroVector
meiro_draw_move (MeiroVector from, MeiroDirection direction, double distance)
{
  MeiroVector unit = meiro_draw_unit (direction);

  return (MeiroVector){ from.x + unit.x * distance, from.y + unit.y * distance };
}
