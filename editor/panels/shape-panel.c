#include "editor/panels/shape-panel.h"

#include "editor/model/tools/shape-properties.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define CAPTION_CHARS 20

typedef struct
{
  MeiroToolState *tools;
  GtkWidget *hint;
  GtkWidget *controls;
  GtkSpinButton *properties[MEIRO_N_SHAPE_PROPERTIES];
  int shown[MEIRO_N_SHAPE_PROPERTIES]; /* Setting an unchanged value would reformat a half-typed number. */
} Panel;

static void
refresh (GtkWidget *box)
{
  Panel *panel = g_object_get_data (G_OBJECT (box), "panel");
  g_autoptr (MeiroShape) shape =
      meiro_shape_selection_get (meiro_tool_state_get_shape_selection (panel->tools));

  gtk_widget_set_visible (panel->hint, shape == NULL);
  gtk_widget_set_visible (panel->controls, shape != NULL);
  for (MeiroShapeProperty property = 0; shape != NULL && property < MEIRO_N_SHAPE_PROPERTIES; property++)
    if (panel->shown[property] != meiro_shape_property_read (property, shape))
      {
        panel->shown[property] = meiro_shape_property_read (property, shape);
        gtk_spin_button_set_value (panel->properties[property], panel->shown[property]);
      }
}

static gboolean
apply_value (GtkWidget *box, GtkSpinButton *button, int value, GError **error)
{
  Panel *panel = g_object_get_data (G_OBJECT (box), "panel");
  g_autoptr (MeiroShape) shape =
      meiro_shape_selection_get (meiro_tool_state_get_shape_selection (panel->tools));
  MeiroShapeProperty property = 0;

  while (panel->properties[property] != button)
    property++;
  panel->shown[property] = value;
  return shape == NULL || value == meiro_shape_property_read (property, shape)
         || meiro_shape_property_set (panel->tools, property, value, error);
}

static void
on_value_changed (GtkSpinButton *button, GtkWidget *box)
{
  g_autoptr (GError) error = NULL;

  if (apply_value (box, button, gtk_spin_button_get_value_as_int (button), &error))
    return;
  meiro_widget_toast (box, error->message);
  refresh (box);
}

/* A typed number applies at once, so that Save and Play see it. An invalid one waits for Enter. */
static void
on_text_changed (GtkSpinButton *button, GtkWidget *box)
{
  double min, max;
  gint64 value;

  gtk_spin_button_get_range (button, &min, &max);
  if (g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (button)), 10, (gint64) min, (gint64) max,
                                &value, NULL))
    apply_value (box, button, (int) value, NULL);
}

static void
add_button (GtkWidget *box, const char *label, const char *action)
{
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                               "focus-on-click", FALSE, NULL));
}

/* A label of fixed width, so that long text does not widen the palette. */
static GtkWidget *
caption_new (const char *text)
{
  GtkWidget *label = meiro_wrapping_label_new (text);

  gtk_label_set_width_chars (GTK_LABEL (label), CAPTION_CHARS);
  gtk_label_set_max_width_chars (GTK_LABEL (label), CAPTION_CHARS);
  gtk_widget_add_css_class (label, "caption");
  return label;
}

static void
add_spin_button (GtkWidget *box, Panel *panel, MeiroShapeProperty property)
{
  const MeiroShapePropertyRange *range = &meiro_shape_property_ranges[property];
  GtkWidget *button = gtk_spin_button_new_with_range (range->min, range->max, range->step);

  panel->properties[property] = GTK_SPIN_BUTTON (button);
  panel->shown[property] = range->min;
  gtk_spin_button_set_wrap (panel->properties[property], property == MEIRO_SHAPE_PROPERTY_ANGLE);
  meiro_widget_set_label (button, _ (range->label));
  g_signal_connect (button, "value-changed", G_CALLBACK (on_value_changed), box);
  g_signal_connect (button, "changed", G_CALLBACK (on_text_changed), box);
  gtk_box_append (GTK_BOX (panel->controls), caption_new (_ (range->label)));
  gtk_box_append (GTK_BOX (panel->controls), button);
}

GtkWidget *
meiro_shape_panel_new (MeiroToolState *tools)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  Panel *panel = g_new (Panel, 1);

  *panel = (Panel){
    tools,
    caption_new (_ ("Click a shape to choose it, or press N. You can also drop an SVG file on the level.")),
    gtk_box_new (GTK_ORIENTATION_VERTICAL, 4)
  };
  g_object_set_data_full (G_OBJECT (box), "panel", panel, g_free);
  add_button (box, _ ("Add Shape…"), "editor.add-shape");
  gtk_box_append (GTK_BOX (box), panel->hint);
  gtk_box_append (GTK_BOX (box), panel->controls);
  for (MeiroShapeProperty property = 0; property < MEIRO_N_SHAPE_PROPERTIES; property++)
    add_spin_button (box, panel, property);
  add_button (panel->controls, _ ("Duplicate"), "editor.duplicate-shape");
  add_button (panel->controls, _ ("Remove"), "editor.erase");
  g_signal_connect_object (tools, "changed", G_CALLBACK (refresh), box, G_CONNECT_SWAPPED);
  refresh (box);
  return box;
}
