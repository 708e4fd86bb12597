#include "editor/dialogs/size-form.h"

#include "core/level/level.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

void
meiro_size_form_init (MeiroSizeForm *form, MeiroPoint size)
{
  const char *labels[] = { _ ("_Width"), _ ("_Height") };
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, "column-homogeneous", TRUE, NULL);

  form->content = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  form->buttons = g_ptr_array_new ();
  for (int i = 0; i < 2; i++)
    {
      GtkWidget *spin = gtk_spin_button_new_with_range (MEIRO_MIN_SIDE, MEIRO_MAX_SIDE, 1);

      form->sides[i] = GTK_SPIN_BUTTON (spin);
      gtk_spin_button_set_value (form->sides[i], i == 0 ? size.x : size.y);
      /* Enter in a field accepts the dialog, as it does in the other widgets. */
      gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", labels[i], "use-underline", TRUE,
                                     "mnemonic-widget", spin, "xalign", 0.0F, NULL),
                       i, 0, 1, 1);
      gtk_grid_attach (grid, spin, i, 1, 1, 1);
    }
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (grid));
}

void
meiro_size_form_clear (MeiroSizeForm *form)
{
  g_object_unref (form->content);
  g_ptr_array_unref (form->buttons);
}

/* A click would turn off a button that is alone in its group, and leave nothing chosen. */
static void
stay_chosen (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, TRUE);
}

GtkWidget *
meiro_size_form_add_button (MeiroSizeForm *form, GtkWidget *child, const char *label, gboolean active)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  if (form->buttons->len > 0)
    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button), form->buttons->pdata[0]);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), active);
  g_signal_connect_after (button, "clicked", G_CALLBACK (stay_chosen), NULL);
  gtk_widget_add_css_class (button, "choice");
  meiro_widget_set_label (button, label);
  g_ptr_array_add (form->buttons, button);
  return button;
}

int
meiro_size_form_get_choice (const MeiroSizeForm *form)
{
  int choice = 0;

  while (!gtk_toggle_button_get_active (form->buttons->pdata[choice]))
    choice++;
  return choice;
}

MeiroPoint
meiro_size_form_get_size (const MeiroSizeForm *form)
{
  for (int i = 0; i < 2; i++)
    gtk_spin_button_update (form->sides[i]);
  return (MeiroPoint){ gtk_spin_button_get_value_as_int (form->sides[0]),
                       gtk_spin_button_get_value_as_int (form->sides[1]) };
}

void
meiro_size_form_ask (MeiroSizeForm *form, GtkWidget *parent, const char *heading, const char *verb,
                     MeiroAnswerFunc callback, gpointer data)
{
  MeiroQuestion question = {
    heading, "", form->content, { { "cancel", _ ("_Cancel") }, { "accept", verb, ADW_RESPONSE_SUGGESTED } }
  };

  meiro_compat_ask (parent, &question, callback, data);
  gtk_widget_grab_focus (GTK_WIDGET (form->sides[0]));
}
