/* A spinning shape must never pin a ball against anything, so it needs a ball's width of clearance. */
#include "core/games/bricks/editing/checks.h"
#include "core/games/bricks/rules/shapes.h"
#include "core/level/findings.h"
#include "core/level/outline.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

#define CLEARANCE (2 * BRICKS_BALL_RADIUS * MEIRO_OUTLINE_STEPS)

typedef struct
{
  const MeiroShape *shape;
  GPtrArray *outline;
  MeiroPoint centre;
  MeiroBand sweep;
} Body;

/* In outline steps. */
static MeiroRect
box_of (MeiroRect cells)
{
  MeiroPoint cell = meiro_outline_steps ((MeiroPoint){ BRICKS_CELL_WIDTH, BRICKS_CELL_HEIGHT });

  return (MeiroRect){ cells.x * cell.x, cells.y * cell.y, cells.width * cell.x, cells.height * cell.y };
}

static MeiroRect
room_of (const MeiroLevel *level)
{
  return box_of ((MeiroRect){ 0, 0, level->width, level->height - BRICKS_PADDLE_ROWS });
}

static void
find_bricks_in (const MeiroLevel *level, const Body *body, MeiroBand band, GArray *cells)
{
  MeiroRect near = meiro_rect_intersect (
      meiro_rect_grow (meiro_shape_swept_cells (body->shape, level->type), 1), meiro_level_bounds (level));

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      if (!meiro_level_has (level, (MeiroPoint){ x, y }, BRICKS_EMPTY)
          && meiro_box_meets_band (box_of ((MeiroRect){ x, y, 1, 1 }), body->centre, band))
        meiro_points_add (cells, (MeiroPoint){ x, y });
}

/* Returns a message, or NULL if nothing is too near. Adds the bricks that are too near to `cells`. */
static const char *
find_obstruction (const MeiroLevel *level, const GArray *bodies, const Body *body, GArray *cells)
{
  MeiroBand band = { body->sweep.inner - CLEARANCE, body->sweep.outer + CLEARANCE };
  MeiroRect room = room_of (level);

  find_bricks_in (level, body, band, cells);
  if (MIN (body->centre.y, MIN (body->centre.x, room.width - body->centre.x)) < band.outer)
    return _ ("A spinning shape comes within a ball's width of the edge.");
  if (room.height - body->centre.y < band.outer)
    return _ ("A spinning shape comes within a ball's width of the paddle's rows.");
  for (guint i = 0; i < bodies->len; i++)
    {
      const Body *other = &g_array_index (bodies, Body, i);

      if (other != body
          && (other->shape->spin != 0 ? meiro_bands_meet (body->centre, band, other->centre, other->sweep)
                                      : meiro_outline_meets_band (other->outline, body->centre, band)))
        return _ ("A spinning shape comes within a ball's width of another shape.");
    }
  return cells->len > 0 ? _ ("A spinning shape comes within a ball's width of a brick.") : NULL;
}

/* The finding's fix replaces the shape at `index`, or removes it if `replacement` is NULL. */
static void
report (const MeiroLevel *level, guint index, const char *code, const char *message, GArray *cells,
        const char *fix_label, MeiroShape *replacement, GPtrArray *findings)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autoptr (MeiroLevel) fixed = meiro_level_copy (level);

  if (cells->len == 0)
    meiro_points_add (cells, meiro_shape_cell (shapes->pdata[index], level));
  g_ptr_array_remove_index (shapes, index);
  if (replacement != NULL)
    g_ptr_array_insert (shapes, (int) index, meiro_shape_copy (replacement));
  meiro_shapes_store (fixed, shapes);
  meiro_finding_offer_settings (
      meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, code, cells, "%s", message), fix_label, fixed);
}

static void
check_body (const MeiroLevel *level, const GArray *bodies, guint index, GPtrArray *findings)
{
  const Body *body = &g_array_index (bodies, Body, index);
  g_autoptr (MeiroShape) replacement = meiro_shape_copy (body->shape);
  g_autoptr (GArray) cells = meiro_points_new ();
  MeiroRect bounds = meiro_outline_bounds (body->outline);
  int overhang = bounds.y + bounds.height - room_of (level).height;
  const char *obstruction = body->shape->spin != 0 ? find_obstruction (level, bodies, body, cells) : NULL;

  if (obstruction != NULL)
    {
      replacement->spin = 0;
      report (level, index, "cramped-shape", obstruction, cells, _ ("Stop Its Spin"), replacement, findings);
    }
  else if (overhang > 0)
    {
      replacement->centre.y -= (overhang + MEIRO_OUTLINE_STEPS - 1) / MEIRO_OUTLINE_STEPS;
      report (level, index, "blocked-paddle",
              _ ("A shape is in the paddle's way. The lowest three rows must stay empty."), cells,
              replacement->centre.y >= 0 ? _ ("Move It Up") : _ ("Remove"),
              replacement->centre.y >= 0 ? replacement : NULL, findings);
    }
}

void
bricks_check_shapes (const MeiroLevel *level, GPtrArray *findings)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autoptr (GArray) bodies = g_array_new (FALSE, FALSE, sizeof (Body));

  for (guint i = 0; i < shapes->len; i++)
    {
      const MeiroShape *shape = shapes->pdata[i];
      Body body = { shape, meiro_outline_of_shape (shape), meiro_outline_steps (shape->centre) };

      body.sweep = meiro_outline_sweep (body.outline, body.centre);
      g_array_append_val (bodies, body);
    }
  for (guint i = 0; i < bodies->len; i++)
    check_body (level, bodies, i, findings);
  for (guint i = 0; i < bodies->len; i++)
    g_ptr_array_unref (g_array_index (bodies, Body, i).outline);
}
