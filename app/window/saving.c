#include "app/window/saving.h"

#include "app/dialogs/export-dialog.h"
#include "app/files/file-filters.h"
#include "app/files/file-naming.h"
#include "app/files/recent.h"
#include "app/window/tabs.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/draw/picture.h"
#include "core/formats/io/file.h"
#include "core/formats/io/sandbox.h"
#include "core/formats/level-detection.h"
#include "core/formats/native/pack-text.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

#define SHARED_NEWS N_ ("The pack is saved. Send that one file to a friend.")

/* The state of one save or export, from its first dialog to its result. */
typedef struct Save Save;
struct Save
{
  MeiroPage *page;
  MeiroSavingFunc callback;
  char *path;
  const char *extension;      /* For a name that is typed without one. */
  char *full_name;            /* Has the extension that picks the format. In a sandbox `path` may not. */
  void (*write) (Save *save); /* Called once there is a path. */
  MeiroLevel *level;          /* The copy that a picture is drawn from. */
  MeiroPackFile *pack;        /* The copy that is shared. */
  MeiroExportTarget target;   /* Has a format only for an export to another program. */
  MeiroExport export;
  gboolean is_at_companion; /* The export is written, and `path` is for its second file. */
};

typedef struct
{
  Save *save;
  GError *error;
} ExportJob;

static Save *
save_new (MeiroPage *page, MeiroSavingFunc callback, void (*write) (Save *))
{
  meiro_tool_state_release (meiro_editor_get_tool_state (meiro_page_get_editor (page)));
  return g_memdup2 (&(Save){ g_object_ref (page), callback, .write = write }, sizeof (Save));
}

static void
save_end (Save *save, gboolean done)
{
  if (save->callback != NULL)
    save->callback (save->page, done);
  g_object_unref (save->page);
  g_free (save->path);
  g_free (save->full_name);
  g_clear_pointer (&save->level, meiro_level_free);
  g_clear_pointer (&save->pack, meiro_pack_file_free);
  meiro_export_clear (&save->export);
  meiro_export_target_clear (&save->target);
  g_free (save);
}

static void
on_saved (GObject *link, GAsyncResult *result, gpointer data)
{
  Save *save = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = meiro_file_link_save_finish (result, &error);

  /* The page shows its own notice for a change by another program. */
  if (g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_CHANGED))
    meiro_widget_toast (save->page, _ ("Not saved, because another program has changed the file."));
  else
    meiro_page_set_save_error (save->page, error);
  if (saved)
    meiro_recent_add (meiro_page_get_preferences (save->page),
                      meiro_file_link_get_path (MEIRO_FILE_LINK (link)));

  /* The user may have edited the level while it was being written. */
  save_end (save, saved && !meiro_document_is_modified (meiro_page_get_document (save->page)));
  g_application_release (g_application_get_default ());
}

static const MeiroContents *
contents_of (MeiroPage *page)
{
  return meiro_document_get_contents (meiro_page_get_document (page));
}

static void
write_level (Save *save)
{
  const MeiroFormat *format =
      save->path != NULL ? meiro_contents_find_format (contents_of (save->page), save->full_name) : NULL;

  /* A reload may have made a pack of a level while the name was being chosen. */
  if (save->path != NULL && format == NULL)
    {
      save_end (save, FALSE);
      return;
    }
  /* Keep running until it is written. An unmodified level in a Save As does not stop the window closing. */
  g_application_hold (g_application_get_default ());
  meiro_file_link_save_async (meiro_page_get_link (save->page), save->path, format, on_saved, save);
}

static gboolean
save_picture (const Save *save, GError **error)
{
  if (meiro_file_holds_level (save->path, NULL))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("That file is a level. Give the picture another name."));

  g_autoptr (GBytes) bytes =
      meiro_picture_encode (&(MeiroPicture){ save->level, .scale = meiro_picture_usual_scale (save->level) },
                            save->full_name, error);

  return bytes != NULL && meiro_file_write (save->path, bytes, error);
}

static void write_export (Save *save);

static void
export_in_thread (gpointer data, GCancellable *cancellable)
{
  ExportJob *job = data;
  Save *save = job->save;

  if (save->pack != NULL)
    g_bytes_unref (meiro_pack_text_save (save->pack, save->path, &job->error));
  else if (save->target.format == NULL)
    save_picture (save, &job->error);
  else if (save->is_at_companion)
    meiro_export_save_companion (&save->export, save->path, &job->error);
  else if (meiro_export_save (&save->export, save->path, &job->error))
    {
      g_free (save->target.id.path);
      save->target.id.path = g_strdup (save->path);
      meiro_file_id_update (&save->target.id, save->export.bytes);
    }
}

static void
end_export (Save *save)
{
  meiro_widget_toast (save->page, save->pack != NULL            ? _ (SHARED_NEWS)
                                  : save->target.format != NULL ? _ ("The level is exported.")
                                                                : _ ("The picture is saved."));
  if (save->target.format != NULL)
    meiro_draft_set_export_target (meiro_page_get_draft (save->page), &save->target);
  if (save->target.format != NULL && save->export.losses->len > 0)
    meiro_widget_toast (save->page, save->export.losses->str);
  save_end (save, TRUE);
}

static void
on_companion_chosen (char **paths, gpointer data)
{
  Save *save = data;

  if (paths == NULL)
    {
      end_export (save);
      return;
    }
  g_free (save->path);
  save->path = g_strdup (paths[0]);
  save->is_at_companion = TRUE;
  g_string_truncate (save->export.losses, 0);
  write_export (save);
}

static void
on_exported (gpointer job)
{
  Save *save = ((ExportJob *) job)->save;
  const GError *error = ((ExportJob *) job)->error;
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  if (error != NULL)
    {
      meiro_widget_toast (save->page, error->message);
      save_end (save, FALSE);
    }
  /* Ask for the second file separately, since a sandbox grants one file at a time. */
  else if (save->export.companion != NULL && gtk_widget_get_root (GTK_WIDGET (save->page)) != NULL)
    meiro_compat_choose_to_save (GTK_WIDGET (save->page), _ ("Save the Tiles’ Picture Beside the Map"),
                                 filters, NULL, save->export.companion_name, on_companion_chosen, save);
  else
    end_export (save);
}

static void
export_clear (gpointer job)
{
  g_clear_error (&((ExportJob *) job)->error);
}

static const MeiroJobType export_job = { sizeof (ExportJob), export_in_thread, on_exported, export_clear,
                                         .delays_exit = TRUE };

static void
write_export (Save *save)
{
  meiro_job_start (&export_job, &(ExportJob){ save }, NULL);
}

static void
write_picture (Save *save)
{
  save->level = meiro_level_copy (meiro_document_get_committed (meiro_page_get_document (save->page)));
  write_export (save);
}

static void
on_shared (MeiroPage *page, gboolean done)
{
  if (done)
    meiro_widget_toast (page, _ (SHARED_NEWS));
}

static void
write_shared (Save *save)
{
  MeiroFileLink *link = meiro_page_get_link (save->page);

  if (meiro_file_link_can_save (link) && !meiro_file_link_is_for (link, save->path))
    {
      save->pack = meiro_contents_to_pack (contents_of (save->page));
      write_export (save);
      return;
    }
  save->callback = on_shared;
  write_level (save);
}

static void
on_path_confirmed (char **paths, gpointer data)
{
  Save *save = data;

  if (paths != NULL)
    save->write (save);
  else
    save_end (save, FALSE);
}

static gboolean
names_format (const Save *save, const char *path)
{
  /* An array may go in a file of any language. */
  if (save->target.format != NULL)
    return save->target.format->name != NULL ? strchr (strrchr (path, '/') ?: path, '.') != NULL
                                             : meiro_format_of_name (path) == save->target.format;
  return save->write == write_picture ? meiro_picture_check_name (path, NULL)
                                      : meiro_contents_find_format (contents_of (save->page), path) != NULL;
}

static void
on_path_chosen (char **paths, gpointer data)
{
  Save *save = data;
  GtkWidget *tabs = gtk_widget_get_ancestor (GTK_WIDGET (save->page), MEIRO_TYPE_TABS);

  if (paths == NULL || tabs == NULL)
    {
      save_end (save, FALSE);
      return;
    }

  gboolean is_complete = names_format (save, paths[0]);

  save->full_name = g_strconcat (paths[0], is_complete ? "" : save->extension, NULL);
  save->path = is_complete ? g_strdup (paths[0]) : meiro_complete_path (tabs, paths[0], save->extension);
  if (save->path == NULL)
    {
      save_end (save, FALSE);
      return;
    }

  MeiroPage *owner = meiro_tabs_find (MEIRO_TABS (tabs), save->path);

  if (owner != NULL && (owner != save->page || (save->write != write_level && save->write != write_shared)))
    {
      meiro_widget_toast (save->page, _ ("That file is a level that is open in a tab. Choose another name."));
      save_end (save, FALSE);
    }
  else
    meiro_confirm_path (GTK_WIDGET (save->page), paths[0], save->path, on_path_confirmed, save);
}

static void
choose_path (Save *save, const char *title, GListModel *filters, const char *suffix, const char *extension)
{
  const char *path = meiro_file_link_get_path (meiro_page_get_link (save->page));
  g_autofree char *folder = path != NULL && !meiro_sandbox_grants_only_name (path)
                                ? g_path_get_dirname (path)
                                : meiro_recent_get_folder (meiro_page_get_preferences (save->page));
  g_autofree char *stem = g_strdelimit (meiro_page_get_name (save->page), "/", '-');
  char *dot = strrchr (stem, '.');

  if (path != NULL && dot != NULL)
    *dot = '\0';

  g_autofree char *name = g_strconcat (stem, suffix, extension, NULL);

  save->extension = extension;
  meiro_compat_choose_to_save (GTK_WIDGET (save->page), title, filters, folder, name, on_path_chosen, save);
}

static void
choose_pack_path (Save *save, const char *title)
{
  g_autoptr (GListModel) filters = meiro_filters_for_format (meiro_format_of_packs ());

  choose_path (save, title, filters, "", MEIRO_PACK_EXTENSION);
}

void
meiro_saving_share (MeiroPage *page)
{
  choose_pack_path (save_new (page, NULL, write_shared), _ ("Share the Pack"));
}

void
meiro_saving_save_as (MeiroPage *page, MeiroSavingFunc callback)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (TRUE);
  const char *path = meiro_file_link_get_path (meiro_page_get_link (page));
  const MeiroFormat *format = path != NULL ? meiro_format_for_saving (path, NULL) : NULL;

  if (contents_of (page)->pack != NULL)
    {
      choose_pack_path (save_new (page, callback, write_level), _ ("Save the Pack"));
      return;
    }
  if (format == NULL)
    format = meiro_format_suggest (meiro_document_get_level (meiro_page_get_document (page)));
  choose_path (save_new (page, callback, write_level), _ ("Save as .png or .maze"), filters, "",
               format->extension);
}

void
meiro_saving_save (MeiroPage *page, MeiroSavingFunc callback)
{
  if (meiro_file_link_can_save (meiro_page_get_link (page)))
    write_level (save_new (page, callback, write_level));
  else
    meiro_saving_save_as (page, callback);
}

void
meiro_saving_export (MeiroPage *page)
{
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  /* Translators: the end of a file's name. */
  choose_path (save_new (page, NULL, write_picture), _ ("Export Picture"), filters, _ ("-picture"), ".png");
}

static guint
index_of (MeiroPage *page)
{
  return meiro_document_get_index (meiro_page_get_document (page));
}

static void
on_export_prepared (GtkWidget *page, const MeiroExportTarget *target, MeiroExport *export)
{
  g_autoptr (GListModel) filters = meiro_filters_for_format (target->format);
  Save *save = save_new (MEIRO_PAGE (page), NULL, write_export);
  /* The suffix keeps a pixel map's name different from the level's. Translators: the end of a file's name. */
  const char *suffix = target->format->write != NULL ? _ ("-export") : "";

  save->target = meiro_export_target_copy (target);
  save->target.index = index_of (MEIRO_PAGE (page));
  save->export = *export;
  *export = (MeiroExport){ 0 };
  /* The dialog has shown these. */
  g_string_truncate (save->export.losses, 0);
  choose_path (save, _ ("Export for Another Program"), filters, suffix, target->format->extension);
}

void
meiro_saving_export_level (MeiroPage *page)
{
  meiro_ask_to_export (GTK_WIDGET (page), meiro_page_get_preferences (page),
                       meiro_document_get_committed (meiro_page_get_document (page)),
                       meiro_draft_get_export_target (meiro_page_get_draft (page)), on_export_prepared);
}

static void
on_replace_answered (const char *choice, gpointer save)
{
  if (g_str_equal (choice, "replace"))
    write_export (save);
  else
    save_end (save, FALSE);
}

static void
confirm_replacing (Save *save)
{
  g_autofree char *name = g_filename_display_basename (save->path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has been changed since it was last exported."), name);
  MeiroQuestion question = { _ ("Replace the File?"),
                             body,
                             NULL,
                             { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } };

  meiro_compat_ask (GTK_WIDGET (save->page), &question, on_replace_answered, save);
}

void
meiro_saving_export_again (MeiroPage *page)
{
  const MeiroExportTarget *last = meiro_draft_get_export_target (meiro_page_get_draft (page));

  if (last->id.path == NULL || last->index != index_of (page))
    {
      meiro_saving_export_level (page);
      return;
    }

  g_autoptr (MeiroLegend) legend = last->legend != NULL ? meiro_legend_parse (last->legend, NULL) : NULL;
  g_autoptr (GError) error = NULL;
  Save *save = save_new (page, NULL, write_export);

  save->target = meiro_export_target_copy (last);
  save->path = g_strdup (last->id.path);
  if (!meiro_formats_export (&save->export, meiro_document_get_committed (meiro_page_get_document (page)),
                             last->format, legend, &error))
    {
      meiro_widget_toast (page, error->message);
      save_end (save, FALSE);
      return;
    }
  save->export.legend = NULL;
  /* The first export has told of the losses, and written the companion. */
  g_string_truncate (save->export.losses, 0);
  g_clear_pointer (&save->export.companion, g_bytes_unref);
  if (g_file_test (save->path, G_FILE_TEST_EXISTS) && !meiro_file_id_matches (&last->id))
    confirm_replacing (save);
  else
    write_export (save);
}

static void
on_close_answered (const char *choice, gpointer data)
{
  Save *save = data;

  if (g_str_equal (choice, "save"))
    meiro_saving_save (save->page, g_steal_pointer (&save->callback));
  save_end (save, g_str_equal (choice, "discard"));
}

void
meiro_saving_confirm_close (MeiroPage *page, MeiroSavingFunc callback)
{
  Save *save = save_new (page, callback, NULL);
  g_autofree char *name = meiro_page_get_name (page);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  MeiroQuestion question = {
    _ ("Save Changes?"),
    body,
    NULL,
    { { "cancel", _ ("_Cancel") },
      { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } },
  };

  if (meiro_document_is_modified (meiro_page_get_document (page)))
    meiro_compat_ask (GTK_WIDGET (page), &question, on_close_answered, save);
  else
    save_end (save, TRUE);
}
