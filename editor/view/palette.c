#include "editor/view/palette.h"

#include "core/draw/painter.h"
#include "editor/view/tool-table.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

#define BUTTONS_PER_ROW 5
#define SWATCH_PIXELS 24

/* The canvas keeps the focus, so that its keys go on working after a click here. */
static GtkWidget *
choice_button_new (const char *action, int value, const char *label, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "tooltip-text", tooltip, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  meiro_widget_set_label (button, label);
  return button;
}

static GtkWidget *
offer_grid_new (const char *action, const MeiroOffer *offers, int n_offers)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, "column-spacing", 2, NULL);

  for (int i = 0; i < n_offers; i++)
    {
      g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (offers[i].label), offers[i].key);
      GtkWidget *button = choice_button_new (action, i, _ (offers[i].label), tooltip);

      gtk_button_set_icon_name (GTK_BUTTON (button), offers[i].icon);
      gtk_grid_attach (GTK_GRID (grid), button, i % BUTTONS_PER_ROW, i / BUTTONS_PER_ROW, 1, 1);
    }
  return grid;
}

typedef struct
{
  MeiroDocument *document;
  MeiroCell cell;
  guint32 colour; /* The level's, as last drawn. */
} Swatch;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;
  const MeiroLevel *level = meiro_document_get_level (swatch->document);

  meiro_ink_rounded_box (cr, 0, 0, width, height, 6);
  cairo_clip (cr);
  meiro_ink_set (cr, MEIRO_NIGHT, 1);
  cairo_paint (cr);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width / 1.9, height / 1.9);
  meiro_painter_for (level->type)->paint_swatch (cr, swatch->cell, swatch->colour);
}

static void
follow_colour (GtkWidget *area)
{
  Swatch *swatch = g_object_get_data (G_OBJECT (area), "swatch");
  guint32 colour = meiro_painter_level_colour (meiro_document_get_level (swatch->document));

  if (colour != swatch->colour)
    gtk_widget_queue_draw (area);
  swatch->colour = colour;
}

static GtkWidget *
swatch_new (MeiroDocument *document, MeiroCell cell)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_PIXELS, "content-height",
                                  SWATCH_PIXELS, "valign", GTK_ALIGN_CENTER, NULL);

  Swatch *swatch = g_memdup2 (&(Swatch){ document, cell }, sizeof (Swatch));

  g_object_set_data_full (G_OBJECT (area), "swatch", swatch, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch, swatch, NULL);
  follow_colour (area);
  /* This one wears the level's colour. */
  if (cell == meiro_document_get_level (document)->type->solid)
    g_signal_connect_object (document, "changed", G_CALLBACK (follow_colour), area, G_CONNECT_SWAPPED);
  return area;
}

static GtkWidget *
cell_button_new (MeiroDocument *document, MeiroCell cell)
{
  const MeiroCellKind *kind = &meiro_document_get_level (document)->type->cells[cell];
  GtkWidget *button = choice_button_new ("editor.cell", cell, _ (kind->label), _ (kind->purpose));
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *key = gtk_label_new ((char[]){ meiro_cell_key (cell), '\0' });

  gtk_widget_add_css_class (key, "dim-label");
  gtk_widget_add_css_class (key, "numeric");
  gtk_box_append (row, swatch_new (document, cell));
  gtk_box_append (
      row, g_object_new (GTK_TYPE_LABEL, "label", _ (kind->label), "xalign", 0.0F, "hexpand", TRUE, NULL));
  gtk_box_append (row, key);
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_widget_add_css_class (button, "cell");
  return button;
}

static GtkWidget *
heading_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "css-classes",
                       (const char *[]){ "caption-heading", "dim-label", NULL }, NULL);
}

GtkWidget *
meiro_palette_new (MeiroDocument *document)
{
  GtkBox *palette = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (palette), "palette");
  gtk_box_append (palette, heading_new (_ ("Tools")));
  gtk_box_append (palette, offer_grid_new ("editor.tool", meiro_tool_offers, MEIRO_N_TOOLS));
  gtk_box_append (palette, heading_new (_ ("Mirror")));
  gtk_box_append (palette, offer_grid_new ("editor.mirror", meiro_mirror_offers, MEIRO_N_MIRRORS));
  gtk_box_append (palette, heading_new (_ ("Cells")));
  for (int cell = 0; cell < meiro_document_get_level (document)->type->n_cells; cell++)
    gtk_box_append (palette, cell_button_new (document, cell));
  return GTK_WIDGET (palette);
}
