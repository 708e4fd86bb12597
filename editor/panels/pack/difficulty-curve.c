#include "editor/panels/pack/difficulty-curve.h"

#include "core/lab/rating.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 54
#define MARGIN 7.0
#define AXIS_WIDTH 9.0
#define MAX_DOTS 30

/* These are legible in both the light and the dark style. */
#define CURVE_COLOUR 0x3584E4
#define ERROR_COLOUR 0xE0455A
#define GRID_COLOUR 0x888888

static guint
count_levels (MeiroPackLab *lab)
{
  return meiro_contents_count (meiro_document_get_contents (meiro_pack_lab_get_document (lab)));
}

static double
x_of (MeiroPackLab *lab, guint index, int width)
{
  guint n_levels = count_levels (lab);

  return AXIS_WIDTH + MARGIN
         + (width - AXIS_WIDTH - 2 * MARGIN) * (n_levels > 1 ? (double) index / (n_levels - 1) : 0.5);
}

static double
y_of (double rating, int height)
{
  return MARGIN
         + (height - 2 * MARGIN) * (MEIRO_HARDEST_RATING - rating)
               / (MEIRO_HARDEST_RATING - MEIRO_EASIEST_RATING);
}

static void
draw_grid (cairo_t *cr, int width, int height)
{
  for (int rating = MEIRO_EASIEST_RATING; rating <= MEIRO_HARDEST_RATING; rating += 2)
    {
      meiro_draw_line (cr, AXIS_WIDTH + 2, y_of (rating, height), width, y_of (rating, height));
      meiro_draw_stroke (cr, GRID_COLOUR, 0.35, 1);
      meiro_draw_set (cr, GRID_COLOUR, 1);
      meiro_draw_text (cr, (char[]){ (char) ('0' + rating), '\0' }, 1, y_of (rating, height), 9, 0);
    }
}

static void
draw_curve (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lab)
{
  guint n_levels = count_levels (lab);
  guint in_hand = meiro_document_get_index (meiro_pack_lab_get_document (lab));

  draw_grid (cr, width, height);
  meiro_draw_line (cr, x_of (lab, in_hand, width), 1, x_of (lab, in_hand, width), height - 1);
  meiro_draw_stroke (cr, CURVE_COLOUR, 0.2, 7);
  for (guint i = 0; i < n_levels; i++)
    if (meiro_pack_lab_get_results (lab, i).rating > 0)
      cairo_line_to (cr, x_of (lab, i, width), y_of (meiro_pack_lab_get_results (lab, i).rating, height));
  meiro_draw_stroke (cr, CURVE_COLOUR, 1, n_levels <= MAX_DOTS ? 2 : 1);
  for (guint i = 0; i < n_levels; i++)
    {
      MeiroLevelResults results = meiro_pack_lab_get_results (lab, i);

      if (results.n_errors == 0 && (results.rating == 0 || n_levels > MAX_DOTS))
        continue;
      meiro_draw_circle (cr, x_of (lab, i, width), y_of (MAX (results.rating, MEIRO_EASIEST_RATING), height),
                         3);
      meiro_draw_fill (cr, results.n_errors > 0 ? ERROR_COLOUR : CURVE_COLOUR, 1);
    }
}

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, MeiroPackLab *lab)
{
  int width = gtk_widget_get_width (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click)));
  double share = (x - AXIS_WIDTH - MARGIN) / (width - AXIS_WIDTH - 2 * MARGIN);

  meiro_document_choose (meiro_pack_lab_get_document (lab),
                         (guint) lround (MAX (share, 0) * (count_levels (lab) - 1)));
}

GtkWidget *
meiro_difficulty_curve_new (MeiroPackLab *lab)
{
  const char *label = _ ("The difficulty of each level, from 1 to 5");
  GtkWidget *area = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-height", HEIGHT, "tooltip-text", label,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  meiro_widget_set_label (area, label);
  meiro_texture_area_set_func (area, draw_curve, g_object_ref (lab), g_object_unref);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), lab);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  return area;
}
