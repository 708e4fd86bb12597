#include "app/window/pack-editor.h"

#include "app/files/file-filters.h"
#include "app/files/recent.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/engine/pack-reading.h"
#include "core/formats/io/file.h"
#include "editor/dialogs/new-dialog.h"
#include "editor/model/pack/pack-edits.h"
#include "editor/panels/pack/pack-strip.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* In a narrower window the strip lies above the editor, which has no width to spare. */
#define UPRIGHT_MIN_WIDTH 1040

struct _MeiroPackEditor
{
  GtkBox parent_instance;
  GSettings *preferences;

  MeiroDocument *document;
  MeiroEditor *editor;
  GtkWidget *strip; /* NULL for a level alone. */
  GtkOverlay *overlay;
  GtkWidget *damage; /* Covers the editor while the level in hand is damaged, and is otherwise NULL. */
  guint revision;    /* Of the document, when it was last shown. */
  gboolean is_bare;
};

G_DEFINE_FINAL_TYPE (MeiroPackEditor, meiro_pack_editor, GTK_TYPE_BOX)

static void
insert (MeiroPackEditor *self, guint index, const MeiroPackFile *more)
{
  g_autoptr (GError) error = NULL;

  if (self->strip != NULL && !meiro_pack_edit_insert (self->document, index, more, &error))
    meiro_widget_toast (self, error->message);
}

typedef struct
{
  MeiroPackEditor *editor;
  GStrv paths;
  guint index;
  MeiroPackFile *levels;
  char *notes;
} Job;

static void
read_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (char **path = job->paths; *path != NULL; path++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MeiroPackFile) more =
          meiro_pack_gather (*path, (MeiroSource){ .uses_cache = TRUE, .omissions = &job->notes }, &error);

      if (more != NULL && !meiro_pack_file_insert (job->levels, job->levels->entries->len, more, &error))
        meiro_file_prefix_error (&error, *path);
      meiro_error_apply_advice (error, MEIRO_ADVICE_FOR_WINDOW);
      if (error != NULL)
        meiro_string_add_line (&job->notes, "%s", error->message);
    }
}

static void
on_read (gpointer data)
{
  Job *job = data;

  if (gtk_widget_get_root (GTK_WIDGET (job->editor)) == NULL)
    return;
  if (job->levels->entries->len > 0)
    insert (job->editor, job->index, job->levels);
  if (job->notes != NULL)
    meiro_widget_toast (job->editor, job->notes);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_object_unref (job->editor);
  g_strfreev (job->paths);
  meiro_pack_file_free (job->levels);
  g_free (job->notes);
}

static void
add_paths (MeiroPackEditor *self, char **paths, guint index)
{
  static const MeiroJobType type = { sizeof (Job), read_in_thread, on_read, job_clear };

  meiro_job_start (&type,
                   &(Job){ g_object_ref (self), g_strdupv (paths), index,
                           meiro_pack_file_new (meiro_document_get_level (self->document)->type) },
                   NULL);
}

static void
on_files_dropped (MeiroPackEditor *self, const GSList *files, guint index)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; files != NULL; files = files->next)
    if (g_file_peek_path (files->data) != NULL)
      g_strv_builder_add (builder, g_file_peek_path (files->data));
    else
      meiro_widget_toast (self, _ ("Only files on this computer can be opened. Download it first."));

  g_auto (GStrv) paths = g_strv_builder_end (builder);

  add_paths (self, paths, index);
}

static void
on_files_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroPackEditor) self = data;

  if (paths != NULL && gtk_widget_get_root (data) != NULL)
    add_paths (self, paths, meiro_document_get_index (self->document) + 1);
}

void
meiro_pack_editor_add_files (MeiroPackEditor *self)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (FALSE);
  g_autofree char *folder = meiro_recent_get_folder (self->preferences);

  meiro_compat_choose_to_open (GTK_WIDGET (self), _ ("Add to the Pack"), filters, folder, on_files_chosen,
                               g_object_ref (self));
}

static void
on_level_made (GtkWidget *widget, const MeiroLevel *level)
{
  MeiroPackEditor *self = MEIRO_PACK_EDITOR (widget);
  g_autoptr (MeiroPackFile) more = meiro_pack_file_new_of_one (level);

  if (gtk_widget_get_root (widget) == NULL)
    return;
  insert (self, meiro_document_get_index (self->document) + 1, more);
  gtk_widget_grab_focus (widget);
}

void
meiro_pack_editor_add_level (MeiroPackEditor *self)
{
  meiro_ask_for_new_level (GTK_WIDGET (self), MEIRO_NEW_LEVEL_IN_PACK,
                           meiro_document_get_level (self->document)->type, on_level_made);
}

static void
update_layout (MeiroPackEditor *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  gboolean is_upright = surface != NULL && gdk_surface_get_width (surface) >= UPRIGHT_MIN_WIDTH;
  gboolean is_playing = meiro_editor_get_embedded (self->editor) != NULL;

  if (self->strip == NULL)
    return;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  is_upright ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->strip),
                                  is_upright ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_sensitive (self->strip, !is_playing);
  gtk_widget_set_visible (self->strip, !self->is_bare && (is_upright || !is_playing));
}

static GtkWidget *
damage_page_new (const MeiroPackEntry *entry)
{
  g_autofree char *cause = g_utf8_make_valid (entry->damage->message, -1);
  GtkWidget *label = meiro_wrapping_label_new (cause);

  gtk_widget_add_css_class (label, "monospace");
  g_object_set (label, "halign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  return g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-error-symbolic", "title", _ ("This Level Cannot Be Read"),
      "description", _ ("It is kept as it is when you save. Mend it in a text editor, or delete it."),
      "child", label, "css-classes", (const char *[]){ "background", "compact", NULL }, NULL);
}

static void
show_damage (MeiroPackEditor *self)
{
  gboolean is_damaged = meiro_document_is_damaged (self->document);

  if (self->damage != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->damage));
  if (is_damaged)
    {
      self->damage = damage_page_new (meiro_pack_file_get (meiro_document_get_pack (self->document),
                                                           meiro_document_get_index (self->document)));
      gtk_overlay_add_overlay (self->overlay, self->damage);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  gtk_widget_set_can_focus (GTK_WIDGET (self->editor), !is_damaged);
}

static void
on_document_changed (MeiroPackEditor *self)
{
  gboolean is_pack = meiro_document_get_pack (self->document) != NULL;

  if (meiro_document_get_revision (self->document) == self->revision)
    return;
  self->revision = meiro_document_get_revision (self->document);
  if (is_pack && self->strip == NULL)
    {
      self->strip = meiro_pack_strip_new (self->document);
      g_signal_connect_swapped (self->strip, "files-dropped", G_CALLBACK (on_files_dropped), self);
      g_signal_connect_swapped (self->strip, "activated", G_CALLBACK (gtk_widget_grab_focus), self);
      gtk_box_prepend (GTK_BOX (self), self->strip);
      update_layout (self);
    }
  else if (!is_pack && self->strip != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->strip));
  show_damage (self);
}

/* `command` has the name of one of the strip's actions, and a step. */
static gboolean
run_in_strip (GtkWidget *widget, GVariant *command, gpointer data)
{
  GtkWidget *strip = MEIRO_PACK_EDITOR (widget)->strip;
  const char *action;
  int step;

  g_variant_get (command, "(&si)", &action, &step);
  return strip != NULL && gtk_widget_is_sensitive (strip)
         && gtk_widget_activate_action (strip, action, "i", step);
}

static gboolean
meiro_pack_editor_grab_focus (GtkWidget *widget)
{
  MeiroPackEditor *self = MEIRO_PACK_EDITOR (widget);

  return gtk_widget_grab_focus (self->damage != NULL ? self->strip : GTK_WIDGET (self->editor));
}

static void
meiro_pack_editor_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_pack_editor_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::width",
                            G_CALLBACK (update_layout), widget);
  update_layout (MEIRO_PACK_EDITOR (widget));
}

static void
meiro_pack_editor_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_native_get_surface (gtk_widget_get_native (widget)), widget);
  GTK_WIDGET_CLASS (meiro_pack_editor_parent_class)->unrealize (widget);
}

static void
meiro_pack_editor_finalize (GObject *object)
{
  g_object_unref (MEIRO_PACK_EDITOR (object)->document);
  G_OBJECT_CLASS (meiro_pack_editor_parent_class)->finalize (object);
}

static void
meiro_pack_editor_class_init (MeiroPackEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_pack_editor_finalize;
  widget_class->grab_focus = meiro_pack_editor_grab_focus;
  widget_class->realize = meiro_pack_editor_realize;
  widget_class->unrealize = meiro_pack_editor_unrealize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, run_in_strip, "(si)", "pack.step", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, run_in_strip, "(si)", "pack.step", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, GDK_ALT_MASK, run_in_strip, "(si)",
                                "pack.move", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, GDK_ALT_MASK, run_in_strip, "(si)",
                                "pack.move", 1);
}

static void
meiro_pack_editor_init (MeiroPackEditor *self)
{
}

MeiroPackEditor *
meiro_pack_editor_new (MeiroEditor *editor, GSettings *preferences)
{
  MeiroPackEditor *self = g_object_new (MEIRO_TYPE_PACK_EDITOR, NULL);

  self->preferences = preferences;
  self->editor = editor;
  self->document = g_object_ref (meiro_tool_state_get_document (meiro_editor_get_tool_state (editor)));
  self->overlay = g_object_new (GTK_TYPE_OVERLAY, "child", editor, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->overlay));
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

void
meiro_pack_editor_update (MeiroPackEditor *self, gboolean is_bare)
{
  self->is_bare = is_bare;
  update_layout (self);
}

MeiroPackLab *
meiro_pack_editor_get_lab (MeiroPackEditor *self)
{
  return meiro_pack_strip_get_lab (MEIRO_PACK_STRIP (self->strip));
}
