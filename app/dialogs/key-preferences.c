#include "app/dialogs/key-preferences.h"

#include "app/play/input/controls.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* A toggle button that shows one key. While it is active, it waits for a new key. */
#define MEIRO_TYPE_KEY_BUTTON (meiro_key_button_get_type ())
G_DECLARE_FINAL_TYPE (MeiroKeyButton, meiro_key_button, MEIRO, KEY_BUTTON, GtkToggleButton)

struct _MeiroKeyButton
{
  GtkToggleButton parent_instance;

  GSettings *preferences;
  MeiroControl control;
  int slot;
};

G_DEFINE_FINAL_TYPE (MeiroKeyButton, meiro_key_button, GTK_TYPE_TOGGLE_BUTTON)

static gboolean
is_waiting (MeiroKeyButton *self)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self));
}

static void
stop_waiting (MeiroKeyButton *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), FALSE);
}

static void
refresh (MeiroKeyButton *self)
{
  g_autofree char *key =
      is_waiting (self)
          ? g_strdup (_ ("Press a key"))
          : meiro_controls_name_key (meiro_controls_get_key (self->preferences, self->control, self->slot));
  g_autofree char *name = g_strdup_printf ("%s: %s", meiro_controls_get_label (self->control), key);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self))), key);
  meiro_widget_set_label (self, name);
}

static gboolean
on_key_pressed (MeiroKeyButton *self, guint key, guint code)
{
  if (!is_waiting (self) || (key != GDK_KEY_Escape && !meiro_controls_can_bind (key)))
    return GDK_EVENT_PROPAGATE;
  if (key != GDK_KEY_Escape)
    meiro_controls_bind (self->preferences, self->control, self->slot, key != GDK_KEY_Delete ? key : 0, code);
  stop_waiting (self);
  return GDK_EVENT_STOP;
}

static void
meiro_key_button_finalize (GObject *object)
{
  g_object_unref (MEIRO_KEY_BUTTON (object)->preferences);
  G_OBJECT_CLASS (meiro_key_button_parent_class)->finalize (object);
}

static void
meiro_key_button_class_init (MeiroKeyButtonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_key_button_finalize;
}

static void
meiro_key_button_init (MeiroKeyButton *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (stop_waiting), self);
  g_signal_connect (self, "toggled", G_CALLBACK (refresh), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_button_set_child (GTK_BUTTON (self), gtk_label_new (NULL));
}

static GtkWidget *
key_button_new (GSettings *preferences, MeiroControl control, int slot)
{
  MeiroKeyButton *self =
      g_object_new (MEIRO_TYPE_KEY_BUTTON, "valign", GTK_ALIGN_CENTER, "width-request", 104, NULL);

  self->preferences = g_object_ref (preferences);
  self->control = control;
  self->slot = slot;
  g_signal_connect_object (preferences, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

AdwPreferencesGroup *
meiro_key_preferences_new (GSettings *preferences)
{
  GtkWidget *reset = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset"), "has-frame", FALSE, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Keys"), "description",
                    _ ("Click one, and press its new key. Delete clears it."), "header-suffix", reset, NULL);

  g_signal_connect_object (reset, "clicked", G_CALLBACK (meiro_controls_reset), preferences,
                           G_CONNECT_SWAPPED);
  for (MeiroControl control = 0; control < MEIRO_N_BINDINGS; control++)
    {
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", meiro_controls_get_label (control), NULL);

      for (int slot = 0; slot < MEIRO_KEYS_PER_CONTROL; slot++)
        adw_action_row_add_suffix (row, key_button_new (preferences, control, slot));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  return group;
}
