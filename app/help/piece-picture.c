#include "app/help/piece-picture.h"

#include "editor/toolkit/texture-area.h"

#define UNITS_TO_A_SIDE 2.3

typedef struct
{
  const MeiroPiece *piece;
  MeiroLevel *colours; /* A level with no more than the settings. */
} Subject;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Subject *subject = data;

  meiro_draw_rounded_box (cr, 0, 0, width, height, 6);
  cairo_clip_preserve (cr);
  meiro_draw_fill (cr, MEIRO_NIGHT, 1);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, height / UNITS_TO_A_SIDE, height / UNITS_TO_A_SIDE);
  meiro_piece_paint (subject->piece, cr, subject->colours);
}

static void
subject_free (gpointer subject)
{
  meiro_level_free (((Subject *) subject)->colours);
  g_free (subject);
}

GtkWidget *
meiro_piece_picture_new (const MeiroPiece *piece, const MeiroLevel *level, int side)
{
  GtkWidget *area =
      g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", side, "content-height", side, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Subject subject = { piece, meiro_level_new (level->type, MEIRO_MIN_SIDE, MEIRO_MIN_SIDE) };

  meiro_settings_share (subject.colours, level->settings, NULL);
  meiro_texture_area_set_func (area, draw, g_memdup2 (&subject, sizeof subject), subject_free);
  return area;
}
