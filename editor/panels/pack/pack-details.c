#include "editor/panels/pack/pack-details.h"

#include "config.h"
#include "editor/model/pack/pack-edits.h"
#include "editor/toolkit/editor-shortcuts.h"
#include "editor/toolkit/widgets.h"

struct _MeiroPackDetails
{
  GtkPopover parent_instance;

  MeiroDocument *document;
  gboolean busy; /* Set while the fields and the document are being synchronised. */

  GtkEditable *title;
  GtkEditable *author;
  GtkTextBuffer *ending;
};

G_DEFINE_FINAL_TYPE (MeiroPackDetails, meiro_pack_details, GTK_TYPE_POPOVER)

/* Each has the property "text". */
static gpointer
field_of (MeiroPackDetails *self, MeiroPackKey key)
{
  gpointer fields[MEIRO_N_PACK_KEYS] = { self->title, self->author, self->ending };

  return fields[key];
}

static void
on_typed (MeiroPackDetails *self, GObject *field)
{
  MeiroPackKey key = 0;
  g_autofree char *text = NULL;

  if (self->busy)
    return;
  while (field_of (self, key) != field)
    key++;
  g_object_get (field, "text", &text, NULL);
  self->busy = TRUE;
  meiro_pack_edit_set_text (self->document, key, text);
  self->busy = FALSE;
}

static void
refresh (MeiroPackDetails *self)
{
  const MeiroPackFile *pack = meiro_document_get_pack (self->document);

  if (self->busy || pack == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->busy = TRUE;
  for (MeiroPackKey key = 0; key < MEIRO_N_PACK_KEYS; key++)
    {
      g_autofree char *text = meiro_pack_file_get_text (pack, key);
      g_autofree char *shown = NULL;

      g_object_get (field_of (self, key), "text", &shown, NULL);
      if (!g_str_equal (text, shown))
        g_object_set (field_of (self, key), "text", text, NULL);
    }
  self->busy = FALSE;
}

static void
on_shown (MeiroPackDetails *self)
{
  meiro_document_end_merge (self->document);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}

static void
meiro_pack_details_finalize (GObject *object)
{
  g_object_unref (MEIRO_PACK_DETAILS (object)->document);
  G_OBJECT_CLASS (meiro_pack_details_parent_class)->finalize (object);
}

static void
meiro_pack_details_class_init (MeiroPackDetailsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_pack_details_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/pack-details.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroPackDetails, title);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackDetails, author);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackDetails, ending);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
meiro_pack_details_init (MeiroPackDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Typing is in the document's history, so the undo keys go to the document instead of the field. */
  gtk_widget_add_controller (GTK_WIDGET (self), meiro_editor_history_shortcuts_new ());
  g_signal_connect_after (self, "show", G_CALLBACK (on_shown), NULL);
}

GtkWidget *
meiro_pack_details_new (MeiroDocument *document)
{
  MeiroPackDetails *self = g_object_new (MEIRO_TYPE_PACK_DETAILS, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
