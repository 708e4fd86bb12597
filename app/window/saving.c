#include "app/window/saving.h"

#include "app/dialogs/export-dialog.h"
#include "app/files/file-filters.h"
#include "app/files/file-naming.h"
#include "app/files/recent.h"
#include "app/window/application.h"
#include "app/window/tabs.h"
#include "core/base/error.h"
#include "core/base/task.h"
#include "core/draw/picture.h"
#include "core/formats/io/file.h"
#include "core/formats/io/sandbox.h"
#include "core/formats/overwriting.h"
#include "core/games/registry.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

/* One conversation, from its first question to its outcome. */
typedef struct Errand Errand;
struct Errand
{
  MeiroPage *page;
  MeiroSavingFunc callback;
  char *path;
  const char *extension; /* For a name that is typed without one. */
  char *full_name;       /* With an extension, which picks the format. A sandbox may leave `path` without. */
  void (*write) (Errand *errand); /* Once there is a path. */
  MeiroLevel *level;              /* The copy that a picture is drawn from. */
  const MeiroFormat *format;      /* Of an export for another program. */
  MeiroExport export;
};

static Errand *
errand_new (MeiroPage *page, MeiroSavingFunc callback, void (*write) (Errand *))
{
  meiro_workbench_release (meiro_editor_get_workbench (meiro_page_get_editor (page)));
  return g_memdup2 (&(Errand){ g_object_ref (page), callback, .write = write }, sizeof (Errand));
}

static void
errand_end (Errand *errand, gboolean done)
{
  if (errand->callback != NULL)
    errand->callback (errand->page, done);
  g_object_unref (errand->page);
  g_free (errand->path);
  g_free (errand->full_name);
  g_clear_pointer (&errand->level, meiro_level_free);
  meiro_export_clear (&errand->export);
  g_free (errand);
}

static void
on_saved (GObject *link, GAsyncResult *result, gpointer data)
{
  Errand *errand = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = meiro_file_link_save_finish (result, &error);

  /* For a change by another program the page offers its own choice. */
  if (g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_CHANGED))
    meiro_widget_toast (errand->page, _ ("Not saved, because another program has changed the file."));
  else
    meiro_page_set_save_error (errand->page, error);
  if (saved)
    meiro_recent_add (meiro_preferences (), meiro_file_link_get_path (MEIRO_FILE_LINK (link)));

  /* The person may have drawn on while it was written. */
  errand_end (errand, saved && !meiro_document_is_modified (meiro_page_get_document (errand->page)));
  g_application_release (g_application_get_default ());
}

static void
write_level (Errand *errand)
{
  /* Nothing asks about an unchanged level when the window closes, though it may be on its way to a new file.
   */
  g_application_hold (g_application_get_default ());
  meiro_file_link_save_async (meiro_page_get_link (errand->page), errand->path,
                              errand->path != NULL ? meiro_format_for_saving (errand->full_name, NULL) : NULL,
                              on_saved, errand);
}

static gboolean
save_picture (const Errand *errand, GError **error)
{
  if (meiro_file_holds_level (errand->path, meiro_level_types, NULL))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("That file is a level. Give the picture another name."));

  g_autoptr (GBytes) bytes = meiro_picture_encode (
      &(MeiroPicture){ errand->level, .scale = meiro_picture_usual_scale (errand->level) }, errand->full_name,
      error);

  return bytes != NULL && meiro_file_write (errand->path, bytes, error);
}

static void write_companion (Errand *errand);

static void
export_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;
  GError *error = NULL;

  if (errand->format == NULL             ? save_picture (errand, &error)
      : errand->write == write_companion ? meiro_export_save_companion (&errand->export, errand->path, &error)
                                         : meiro_export_save (&errand->export, errand->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
end_export (Errand *errand)
{
  meiro_widget_toast (errand->page,
                      errand->format != NULL ? _ ("The level is exported.") : _ ("The picture is saved."));
  if (errand->format != NULL && errand->export.losses->len > 0)
    meiro_widget_toast (errand->page, errand->export.losses->str);
  errand_end (errand, TRUE);
}

static void
on_companion_chosen (char **paths, gpointer data)
{
  Errand *errand = data;

  if (paths == NULL)
    {
      end_export (errand);
      return;
    }
  g_free (errand->path);
  errand->path = g_strdup (paths[0]);
  errand->write = write_companion;
  errand->write (errand);
}

static void
on_exported (GObject *owner, GAsyncResult *result, gpointer data)
{
  Errand *errand = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      meiro_widget_toast (errand->page, error->message);
      errand_end (errand, FALSE);
    }
  /* A sandbox grants one file at a time. */
  else if (errand->export.companion != NULL && gtk_widget_get_root (GTK_WIDGET (errand->page)) != NULL)
    meiro_compat_choose_to_save (GTK_WIDGET (errand->page), _ ("Save the Tiles’ Picture Beside the Map"),
                                 filters, NULL, errand->export.companion_name, on_companion_chosen, errand);
  else
    end_export (errand);
}

static void
write_export (Errand *errand)
{
  /* The dialog has shown those so far. */
  if (errand->format != NULL)
    g_string_truncate (errand->export.losses, 0);
  meiro_task_run_to_end (NULL, export_in_thread, errand, on_exported);
}

static void
write_companion (Errand *errand)
{
  write_export (errand);
}

static void
write_picture (Errand *errand)
{
  errand->level = meiro_level_copy (meiro_document_get_settled (meiro_page_get_document (errand->page)));
  write_export (errand);
}

static void
on_path_confirmed (char **paths, gpointer data)
{
  Errand *errand = data;

  if (paths != NULL)
    errand->write (errand);
  else
    errand_end (errand, FALSE);
}

static gboolean
names_format (const Errand *errand, const char *path)
{
  if (errand->format != NULL)
    return meiro_format_of_name (path) == errand->format;
  return errand->write == write_level ? meiro_format_for_saving (path, NULL) != NULL
                                      : meiro_picture_check_name (path, NULL);
}

static void
on_path_chosen (char **paths, gpointer data)
{
  Errand *errand = data;
  GtkWidget *tabs = gtk_widget_get_ancestor (GTK_WIDGET (errand->page), MEIRO_TYPE_TABS);

  if (paths == NULL || tabs == NULL)
    {
      errand_end (errand, FALSE);
      return;
    }

  gboolean is_complete = names_format (errand, paths[0]);

  errand->full_name = g_strconcat (paths[0], is_complete ? "" : errand->extension, NULL);
  errand->path = is_complete ? g_strdup (paths[0]) : meiro_complete_path (tabs, paths[0], errand->extension);
  if (errand->path == NULL)
    {
      errand_end (errand, FALSE);
      return;
    }

  MeiroPage *owner = meiro_tabs_find (MEIRO_TABS (tabs), errand->path);

  if (owner != NULL && (owner != errand->page || errand->write != write_level))
    {
      meiro_widget_toast (errand->page,
                          _ ("That file is a level that is open in a tab. Choose another name."));
      errand_end (errand, FALSE);
    }
  else
    meiro_confirm_path (GTK_WIDGET (errand->page), paths[0], errand->path, on_path_confirmed, errand);
}

static void
choose_path (Errand *errand, const char *title, GListModel *filters, const char *ending,
             const char *extension)
{
  const char *path = meiro_file_link_get_path (meiro_page_get_link (errand->page));
  g_autofree char *folder = path != NULL && !meiro_sandbox_grants_only_name (path)
                                ? g_path_get_dirname (path)
                                : meiro_recent_get_folder (meiro_preferences ());
  g_autofree char *stem = g_strdelimit (meiro_page_get_name (errand->page), "/", '-');
  char *dot = strrchr (stem, '.');

  if (path != NULL && dot != NULL)
    *dot = '\0';

  g_autofree char *name = g_strconcat (stem, ending, extension, NULL);

  errand->extension = extension;
  meiro_compat_choose_to_save (GTK_WIDGET (errand->page), title, filters, folder, name, on_path_chosen,
                               errand);
}

void
meiro_saving_save_as (MeiroPage *page, MeiroSavingFunc callback)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (TRUE);
  const char *path = meiro_file_link_get_path (meiro_page_get_link (page));
  const MeiroFormat *format = path != NULL ? meiro_format_for_saving (path, NULL) : NULL;

  if (format == NULL)
    format = meiro_format_suggest (meiro_document_get_level (meiro_page_get_document (page)));
  choose_path (errand_new (page, callback, write_level), _ ("Save as .png or .maze"), filters, "",
               format->extension);
}

void
meiro_saving_save (MeiroPage *page, MeiroSavingFunc callback)
{
  if (meiro_file_link_can_save (meiro_page_get_link (page)))
    write_level (errand_new (page, callback, write_level));
  else
    meiro_saving_save_as (page, callback);
}

void
meiro_saving_export (MeiroPage *page)
{
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  /* Translators: the end of a file's name. */
  choose_path (errand_new (page, NULL, write_picture), _ ("Export Picture"), filters, _ ("-picture"), ".png");
}

static void
on_export_prepared (GtkWidget *page, const MeiroFormat *format, MeiroExport *export)
{
  g_autoptr (GListModel) filters = meiro_filters_for_format (format);
  Errand *errand = errand_new (MEIRO_PAGE (page), NULL, write_export);
  /* A pixel map must not be offered the name of the level's own. Translators: the end of a file's name. */
  const char *ending = format->write != NULL ? _ ("-export") : "";

  errand->format = format;
  errand->export = *export;
  *export = (MeiroExport){ 0 };
  choose_path (errand, _ ("Export for Another Program"), filters, ending, format->extension);
}

void
meiro_saving_export_level (MeiroPage *page)
{
  meiro_ask_to_export (GTK_WIDGET (page), meiro_document_get_settled (meiro_page_get_document (page)),
                       on_export_prepared);
}

static void
on_settle_answered (const char *choice, gpointer data)
{
  Errand *errand = data;

  if (g_str_equal (choice, "save"))
    meiro_saving_save (errand->page, g_steal_pointer (&errand->callback));
  errand_end (errand, g_str_equal (choice, "discard"));
}

void
meiro_saving_settle (MeiroPage *page, MeiroSavingFunc callback)
{
  Errand *errand = errand_new (page, callback, NULL);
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
    meiro_compat_ask (GTK_WIDGET (page), &question, on_settle_answered, errand);
  else
    errand_end (errand, TRUE);
}
