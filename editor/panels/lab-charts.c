#include "editor/panels/lab-charts.h"

#include "core/draw/lab-marks.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWATCH_HEIGHT 10
#define CHART_HEIGHT 104
#define AXIS_LEFT 36
#define AXIS_BOTTOM 16

/* These colours are legible in both the light and the dark style. */
static const struct
{
  const char *label;
  guint32 colour;
} grades[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { N_ ("Novice"), 0xE0455A },
  [MEIRO_GRADE_CASUAL] = { N_ ("Casual"), 0xE69A10 },
  [MEIRO_GRADE_GOOD] = { N_ ("Good"), 0x26A269 },
  [MEIRO_GRADE_EXPERT] = { N_ ("Expert"), 0x3584E4 },
};

static const MeiroReport *
report_of (MeiroLab *lab)
{
  const MeiroOutcome *outcome = meiro_lab_get_outcome (lab, MEIRO_EXPERIMENT_BATCH);

  return outcome != NULL ? outcome->report : NULL;
}

static GtkWidget *
drawing_new (GtkDrawingAreaDrawFunc draw, int height, MeiroLab *lab)
{
  GtkWidget *area = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-height", height, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  meiro_texture_area_set_func (area, draw, lab != NULL ? g_object_ref (lab) : NULL,
                               lab != NULL ? g_object_unref : NULL);
  if (lab != NULL)
    g_signal_connect_object (lab, "changed", G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

static MeiroGrade
grade_of (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, "grade"));
}

static const MeiroEstimate *
rate_in (const MeiroFigures *figures, gpointer widget)
{
  return figures != NULL ? &figures->clear_rates[grade_of (widget)] : NULL;
}

/* The empty part has the grade's colour too, so that the bars are the chart's key. */
static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lab)
{
  const MeiroEstimate *rate = rate_in (meiro_lab_get_figures (lab), area);

  meiro_draw_rounded_box (cr, 0, 0, width, height, height / 2.0);
  cairo_clip (cr);
  meiro_draw_set (cr, grades[grade_of (area)].colour, 0.25);
  cairo_paint (cr);
  cairo_rectangle (cr, 0, 0, rate != NULL ? width * rate->value : 0, height);
  meiro_draw_fill (cr, grades[grade_of (area)].colour, 1);
}

static void
update_rate (MeiroLab *lab, GtkLabel *label)
{
  const MeiroEstimate *rate = rate_in (meiro_lab_get_figures (lab), label);
  const MeiroEstimate *earlier = rate_in (meiro_lab_get_earlier_figures (lab), label);
  g_autofree char *now =
      rate != NULL ? g_strdup_printf (_ ("%.0f %%"), round (100 * rate->value)) : g_strdup ("–");
  g_autofree char *text =
      earlier != NULL ? g_strdup_printf ("%.0f → %s", round (100 * earlier->value), now) : g_strdup (now);

  meiro_label_update (label, text);
}

/* One that is within chance is faint, and in brackets. */
static void
update_change (MeiroLab *lab, GtkLabel *label)
{
  const MeiroEstimate *rate = rate_in (meiro_lab_get_figures (lab), label);
  const MeiroEstimate *earlier = rate_in (meiro_lab_get_earlier_figures (lab), label);
  gboolean has_both = rate != NULL && earlier != NULL;
  gboolean is_real = has_both && meiro_estimates_differ (*rate, *earlier);
  int points = has_both ? (int) (lround (100 * rate->value) - lround (100 * earlier->value)) : 0;
  g_autofree char *text = g_strdup_printf (is_real ? "%s%d" : "(%s%d)",
                                           points < 0   ? "−"
                                           : points > 0 ? "+"
                                                        : "",
                                           ABS (points));

  gtk_widget_set_visible (GTK_WIDGET (label), earlier != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "caption", is_real ? NULL : "dim-label", NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), has_both && !is_real ? _ ("Within chance") : NULL);
  meiro_label_update (label, has_both ? text : "");
}

GtkWidget *
meiro_clear_rates_new (MeiroLab *lab)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);

  for (int grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    {
      GtkWidget *bar = drawing_new (draw_bar, SWATCH_HEIGHT, lab);
      GtkWidget *rate = g_object_new (GTK_TYPE_LABEL, "label", "–", "width-chars", 5, "xalign", 1.0F, NULL);
      GtkWidget *change =
          g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "width-chars", 4, "xalign", 1.0F, NULL);

      g_object_set_data (G_OBJECT (change), "grade", GINT_TO_POINTER (grade));
      g_signal_connect_object (lab, "changed", G_CALLBACK (update_change), change, 0);
      g_object_set_data (G_OBJECT (bar), "grade", GINT_TO_POINTER (grade));
      g_object_set_data (G_OBJECT (rate), "grade", GINT_TO_POINTER (grade));
      g_signal_connect_object (lab, "changed", G_CALLBACK (update_rate), rate, 0);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (grades[grade].label), "xalign", 0.0F, NULL),
                       0, grade, 1, 1);
      gtk_grid_attach (grid, bar, 1, grade, 1, 1);
      gtk_grid_attach (grid, rate, 2, grade, 1, 1);
      gtk_grid_attach (grid, change, 3, grade, 1, 1);
    }
  return GTK_WIDGET (grid);
}

/* The time of the last death, rounded up to a multiple of 30 seconds or turns. */
static int
time_shown (const MeiroReport *report)
{
  int last = 0;

  for (MeiroGrade grade = 0; report != NULL && grade < MEIRO_N_GRADES; grade++)
    for (int time = last; time < MEIRO_SURVIVAL_TIME; time++)
      last = report->tallies[grade].deaths[time] > 0 ? time : last;
  return (last / 30 + 1) * 30;
}

static void
draw_axes (cairo_t *cr, MeiroRect plot, int span, gboolean in_turns, guint32 colour)
{
  for (int half = 0; half <= 2; half++)
    {
      g_autofree char *share = g_strdup_printf (_ ("%.0f %%"), 50.0 * half);
      int mark = span * half / 2;
      g_autofree char *time =
          g_strdup_printf (in_turns ? ngettext ("%d turn", "%d turns", mark) : _ ("%d s"), mark);
      double y = round (plot.y + plot.height * (1 - half / 2.0)) + 0.5;

      meiro_draw_line (cr, plot.x, y, plot.x + plot.width, y);
      meiro_draw_stroke (cr, colour, 0.18, 1);
      meiro_draw_set (cr, colour, 0.65);
      meiro_draw_text (cr, share, plot.x - 5, y, 10, 1);
      meiro_draw_text (cr, time, plot.x + plot.width * half / 2.0, plot.y + plot.height + 10, 10, half / 2.0);
      cairo_new_path (cr);
    }
}

static void
draw_survival (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lab)
{
  const MeiroReport *report = report_of (lab);
  MeiroRect plot = { AXIS_LEFT, 6, width - AXIS_LEFT - 1, height - AXIS_BOTTOM - 6 };
  int span = time_shown (report);

  draw_axes (cr, plot, span, meiro_lab_get_game (lab)->rules->turns != NULL,
             adw_style_manager_get_dark (adw_style_manager_get_default ()) ? MEIRO_WHITE : 0x000000);
  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; report != NULL && grade < MEIRO_N_GRADES; grade++)
    {
      const MeiroTally *tally = &report->tallies[grade];
      gint64 n_caught = 0;

      cairo_move_to (cr, plot.x, plot.y);
      for (int time = 0; time < span; time++)
        {
          n_caught += tally->deaths[time];
          cairo_line_to (cr, plot.x + plot.width * (time + 1.0) / span,
                         plot.y + plot.height * meiro_tally_mean (tally, n_caught));
        }
      meiro_draw_stroke (cr, grades[grade].colour, 1, 2);
    }
}

GtkWidget *
meiro_survival_chart_new (MeiroLab *lab)
{
  return drawing_new (draw_survival, CHART_HEIGHT, lab);
}

static void
draw_scale (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  meiro_draw_rounded_box (cr, 0, 0, width, height, height / 2.0);
  cairo_clip (cr);
  for (int x = 0; x < width; x++)
    {
      cairo_rectangle (cr, x, 0, 1, height);
      meiro_draw_fill (cr, meiro_lab_marks_heat_colour ((double) x / width), 1);
    }
}

GtkWidget *
meiro_heat_scale_new (void)
{
  return drawing_new (draw_scale, SWATCH_HEIGHT, NULL);
}
