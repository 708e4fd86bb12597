#include "app/dialogs/sound-preferences.h"

#include "app/dialogs/preference-rows.h"
#include "core/sound/catalogue.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <errno.h>
#include <glib/gi18n.h>

#define CONTROL_WIDTH 260
#define DEVICE_NAME_CHARACTERS 28

/* The drop-down's first item stands for the default device, and the others are names. */
typedef struct
{
  GSettings *preferences;
  gboolean is_filling;
} DeviceChooser;

static void
add_volume (AdwPreferencesGroup *group, GSettings *preferences, const char *key, const char *title)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);
  GtkAdjustment *volume = gtk_range_get_adjustment (GTK_RANGE (slider));

  gtk_adjustment_set_page_increment (volume, 20);
  gtk_widget_set_size_request (slider, CONTROL_WIDTH, -1);
  meiro_rows_add_control (group, title, slider);
  g_settings_bind (preferences, key, volume, "value", G_SETTINGS_BIND_NO_SENSITIVITY);
}

static DeviceChooser *
chooser_of (GtkDropDown *drop_down)
{
  return g_object_get_data (G_OBJECT (drop_down), "chooser");
}

static void
chooser_free (gpointer data)
{
  g_autofree DeviceChooser *chooser = data;

  g_object_unref (chooser->preferences);
}

/* Lists the chosen device even if it is missing, so that opening the dialog does not reset the choice. */
static void
show_choice (GtkDropDown *drop_down)
{
  DeviceChooser *chooser = chooser_of (drop_down);
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  g_autofree char *chosen = g_settings_get_string (chooser->preferences, "sound-device");
  guint n_names = g_list_model_get_n_items (G_LIST_MODEL (names));
  guint position = chosen[0] != '\0';

  while (position > 0 && position < n_names
         && !g_str_equal (gtk_string_list_get_string (names, position), chosen))
    position++;
  chooser->is_filling = TRUE;
  if (position == n_names)
    gtk_string_list_append (names, chosen);
  gtk_drop_down_set_selected (drop_down, position);
  chooser->is_filling = FALSE;
}

static void
on_devices_listed (GtkDropDown *drop_down, const char *const *devices)
{
  GListModel *names = gtk_drop_down_get_model (drop_down);

  chooser_of (drop_down)->is_filling = TRUE;
  gtk_string_list_splice (GTK_STRING_LIST (names), 1, g_list_model_get_n_items (names) - 1, devices);
  show_choice (drop_down);
}

static void
on_device_selected (GtkDropDown *drop_down)
{
  DeviceChooser *chooser = chooser_of (drop_down);
  GtkStringObject *item = gtk_drop_down_get_selected_item (drop_down);

  if (!chooser->is_filling && item != NULL)
    g_settings_set_string (chooser->preferences, "sound-device",
                           gtk_drop_down_get_selected (drop_down) > 0 ? gtk_string_object_get_string (item)
                                                                      : "");
}

/* The name of a sound card can be wider than the dialog. */
static void
on_setup_name (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                   "max-width-chars", DEVICE_NAME_CHARACTERS, NULL);
  GtkExpression *object = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, object, "string"), label, "label",
                       item);
  gtk_list_item_set_child (item, label);
}

static void
add_device (AdwPreferencesGroup *group, GSettings *preferences, MeiroSpeaker *speaker)
{
  GtkDropDown *drop_down =
      GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *[]){ _ ("System Default"), NULL }));
  g_autoptr (GtkListItemFactory) short_names = gtk_signal_list_item_factory_new ();
  DeviceChooser *chooser = g_new0 (DeviceChooser, 1);

  chooser->preferences = g_object_ref (preferences);
  g_object_set_data_full (G_OBJECT (drop_down), "chooser", chooser, chooser_free);
  g_signal_connect (short_names, "setup", G_CALLBACK (on_setup_name), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, short_names);
  meiro_rows_add_control (group, _ ("Sound Device"), GTK_WIDGET (drop_down));
  meiro_drop_down_set_label (drop_down, _ ("Sound Device"));

  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (on_device_selected), NULL);
  g_signal_connect_object (preferences, "changed::sound-device", G_CALLBACK (show_choice), drop_down,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (speaker, "devices-listed", G_CALLBACK (on_devices_listed), drop_down,
                           G_CONNECT_SWAPPED);
  show_choice (drop_down);
  meiro_speaker_list_devices (speaker);
}

static void
on_open_folder (AdwActionRow *row)
{
  g_autofree char *folder = meiro_sound_folder ();

  if (g_mkdir_with_parents (folder, 0700) == 0)
    {
      meiro_compat_show_folder (GTK_WIDGET (row), folder);
      return;
    }

  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *message = g_strdup_printf (_ ("The folder “%s” could not be made: %s"), name, cause);

  adw_action_row_set_subtitle (row, message);
}

static void
add_folder (AdwPreferencesGroup *group)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Open Folder"));
  AdwActionRow *row = meiro_rows_add_control (group, _ ("Your Own Sounds"), button);

  adw_action_row_set_subtitle (row, _ ("A file such as start.wav replaces the sound of that name"));
  adw_action_row_set_activatable_widget (row, button);
  meiro_compat_name_buttons (button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_open_folder), row);
}

AdwPreferencesGroup *
meiro_sound_preferences_new (GSettings *preferences, MeiroSpeaker *speaker)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Sound"), NULL);

  meiro_rows_add_switch (group, preferences, "mute", _ ("Mute"), _ ("Play without sound"));
  add_volume (group, preferences, "effects-volume", _ ("Effects Volume"));
  add_volume (group, preferences, "music-volume", _ ("Music Volume"));
  add_device (group, preferences, speaker);
  add_folder (group);
  return group;
}
