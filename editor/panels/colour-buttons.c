#include "editor/panels/colour-buttons.h"

#include "core/draw/draw.h"
#include "core/level/settings.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define DISC_PIXELS 18
#define THEME_PIXELS 28

/* `choice` is what the button draws, and what it sets. */
static GtkWidget *
add_choice (GtkWidget *box, const char *label, int side, GtkDrawingAreaDrawFunc draw, gconstpointer choice)
{
  GtkWidget *picture = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", side, "content-height", side,
                                     "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "tooltip-text", _ (label), NULL);

  meiro_texture_area_set_func (picture, draw, (gpointer) choice, NULL);
  gtk_widget_add_css_class (button, "preset");
  meiro_widget_set_label (button, _ (label));
  g_object_set_data (G_OBJECT (button), "choice", (gpointer) choice);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static void
draw_preset (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  meiro_draw_circle (cr, width / 2.0, height / 2.0, MIN (width, height) / 2.0);
  meiro_draw_fill (cr, *(const guint32 *) colour, 1);
}

static void
on_preset_clicked (GObject *button, MeiroDocument *document)
{
  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (document));
  const guint32 *colour = g_object_get_data (button, "choice");

  meiro_settings_set (level, &meiro_common_settings[MEIRO_COLOUR], (int) *colour);
  meiro_document_apply (document, level);
}

GtkWidget *
meiro_colour_presets_new (MeiroDocument *document)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (const MeiroNamedColour *preset = meiro_level_colours;
       preset < meiro_level_colours + MEIRO_N_LEVEL_COLOURS; preset++)
    g_signal_connect_object (add_choice (box, preset->label, DISC_PIXELS, draw_preset, &preset->colour),
                             "clicked", G_CALLBACK (on_preset_clicked), document, G_CONNECT_DEFAULT);
  return box;
}

/* An outline on the field, with two items beside it. */
static void
draw_theme (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MeiroColours *colours = data;

  cairo_scale (cr, width, height);
  meiro_draw_rounded_box (cr, 0, 0, 1, 1, 0.2);
  meiro_draw_fill (cr, colours->of[MEIRO_COLOUR_FIELD], 1);
  meiro_draw_rounded_box (cr, 0.18, 0.18, 0.64, 0.38, 0.16);
  meiro_draw_set (cr, colours->of[MEIRO_COLOUR_FILL], 1);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, colours->of[MEIRO_COLOUR_MAIN], 1, 0.08);
  meiro_draw_circle (cr, 0.34, 0.78, 0.07);
  meiro_draw_circle (cr, 0.66, 0.78, 0.07);
  meiro_draw_fill (cr, colours->of[MEIRO_COLOUR_ITEM], 1);
}

static void
on_theme_clicked (GObject *button, MeiroDocument *document)
{
  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (document));

  meiro_level_set_colours (level, g_object_get_data (button, "choice"));
  meiro_document_apply (document, level);
}

GtkWidget *
meiro_colour_themes_new (MeiroDocument *document)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (const MeiroTheme *theme = meiro_document_get_committed (document)->type->themes; theme->label != NULL;
       theme++)
    g_signal_connect_object (add_choice (box, theme->label, THEME_PIXELS, draw_theme, &theme->colours),
                             "clicked", G_CALLBACK (on_theme_clicked), document, G_CONNECT_DEFAULT);
  return box;
}
