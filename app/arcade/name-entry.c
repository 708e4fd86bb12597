#include "app/arcade/name-entry.h"

#include "core/engine/replay/scores.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroNameEntry
{
  GtkEntry parent_instance;
  GSettings *preferences;

  char *path;
  gboolean is_edited;
};

G_DEFINE_FINAL_TYPE (MeiroNameEntry, meiro_name_entry, GTK_TYPE_ENTRY)

static guint saved_signal;

void
meiro_name_entry_save (MeiroNameEntry *self)
{
  if (!self->is_edited)
    return;

  g_autofree char *name =
      g_strstrip (g_strdelimit (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))), "\t\r\n", ' '));
  g_autoptr (GError) error = NULL;

  self->is_edited = FALSE;
  if (name[0] != '\0')
    g_settings_set_string (self->preferences, "player-name", name);
  if (meiro_score_set_name (self->path, name, &error))
    g_signal_emit (self, saved_signal, 0);
  else
    meiro_widget_toast (self, error->message);
}

static void
on_changed (MeiroNameEntry *self)
{
  self->is_edited = TRUE;
}

/* Another entry may have named the score meanwhile. */
static void
meiro_name_entry_map (GtkWidget *widget)
{
  g_autofree char *name = meiro_score_read_name (MEIRO_NAME_ENTRY (widget)->path);

  gtk_editable_set_text (GTK_EDITABLE (widget), name);
  MEIRO_NAME_ENTRY (widget)->is_edited = FALSE;
  GTK_WIDGET_CLASS (meiro_name_entry_parent_class)->map (widget);
}

static void
meiro_name_entry_unmap (GtkWidget *widget)
{
  meiro_name_entry_save (MEIRO_NAME_ENTRY (widget));
  GTK_WIDGET_CLASS (meiro_name_entry_parent_class)->unmap (widget);
}

static void
meiro_name_entry_finalize (GObject *object)
{
  g_free (MEIRO_NAME_ENTRY (object)->path);
  G_OBJECT_CLASS (meiro_name_entry_parent_class)->finalize (object);
}

static void
meiro_name_entry_class_init (MeiroNameEntryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_name_entry_finalize;
  GTK_WIDGET_CLASS (class)->map = meiro_name_entry_map;
  GTK_WIDGET_CLASS (class)->unmap = meiro_name_entry_unmap;
  saved_signal =
      g_signal_new ("saved", MEIRO_TYPE_NAME_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_name_entry_init (MeiroNameEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (meiro_name_entry_save), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (meiro_name_entry_save), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  meiro_widget_set_label (self, _ ("Your name"));
}

GtkWidget *
meiro_name_entry_new (const char *path, GSettings *preferences)
{
  MeiroNameEntry *self =
      g_object_new (MEIRO_TYPE_NAME_ENTRY, "max-length", MEIRO_MAX_NAME_LENGTH, "placeholder-text",
                    _ ("Your name"), "input-purpose", GTK_INPUT_PURPOSE_NAME, "xalign", 0.5F, NULL);

  self->preferences = preferences;
  self->path = g_strdup (path);
  return GTK_WIDGET (self);
}
