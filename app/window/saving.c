#include "app/window/saving.h"

#include "app/dialogs/export-dialog.h"
#include "app/files/file-filters.h"
#include "app/files/file-naming.h"
#include "app/files/recent.h"
#include "app/window/application.h"
#include "app/window/tabs.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/draw/picture.h"
#include "core/formats/io/file.h"
#include "core/formats/io/sandbox.h"
#include "core/formats/level-detection.h"
#include "core/level/game-module.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

/* One conversation, from its first question to its outcome. */
typedef struct Job Job;
struct Job
{
  MeiroPage *page;
  MeiroSavingFunc callback;
  char *path;
  const char *extension; /* For a name that is typed without one. */
  char *full_name;       /* With an extension, which picks the format. A sandbox may leave `path` without. */
  void (*write) (Job *job);  /* Once there is a path. */
  MeiroLevel *level;         /* The copy that a picture is drawn from. */
  const MeiroFormat *format; /* Of an export for another program. */
  MeiroExport export;
};

static Job *
job_new (MeiroPage *page, MeiroSavingFunc callback, void (*write) (Job *))
{
  meiro_tool_state_release (meiro_editor_get_tool_state (meiro_page_get_editor (page)));
  return g_memdup2 (&(Job){ g_object_ref (page), callback, .write = write }, sizeof (Job));
}

static void
job_end (Job *job, gboolean done)
{
  if (job->callback != NULL)
    job->callback (job->page, done);
  g_object_unref (job->page);
  g_free (job->path);
  g_free (job->full_name);
  g_clear_pointer (&job->level, meiro_level_free);
  meiro_export_clear (&job->export);
  g_free (job);
}

static void
on_saved (GObject *link, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = meiro_file_link_save_finish (result, &error);

  /* For a change by another program the page offers its own choice. */
  if (g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_CHANGED))
    meiro_widget_toast (job->page, _ ("Not saved, because another program has changed the file."));
  else
    meiro_page_set_save_error (job->page, error);
  if (saved)
    meiro_recent_add (meiro_preferences (), meiro_file_link_get_path (MEIRO_FILE_LINK (link)));

  /* The person may have drawn on while it was written. */
  job_end (job, saved && !meiro_document_is_modified (meiro_page_get_document (job->page)));
  g_application_release (g_application_get_default ());
}

static void
write_level (Job *job)
{
  /* Nothing asks about an unchanged level when the window closes, though it may be on its way to a new file.
   */
  g_application_hold (g_application_get_default ());
  meiro_file_link_save_async (meiro_page_get_link (job->page), job->path,
                              job->path != NULL ? meiro_format_for_saving (job->full_name, NULL) : NULL,
                              on_saved, job);
}

static gboolean
save_picture (const Job *job, GError **error)
{
  if (meiro_file_holds_level (job->path, NULL))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("That file is a level. Give the picture another name."));

  g_autoptr (GBytes) bytes = meiro_picture_encode (
      &(MeiroPicture){ job->level, .scale = meiro_picture_usual_scale (job->level) }, job->full_name, error);

  return bytes != NULL && meiro_file_write (job->path, bytes, error);
}

static void write_companion (Job *job);

static void
export_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->format == NULL             ? save_picture (job, &error)
      : job->write == write_companion ? meiro_export_save_companion (&job->export, job->path, &error)
                                      : meiro_export_save (&job->export, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
end_export (Job *job)
{
  meiro_widget_toast (job->page,
                      job->format != NULL ? _ ("The level is exported.") : _ ("The picture is saved."));
  if (job->format != NULL && job->export.losses->len > 0)
    meiro_widget_toast (job->page, job->export.losses->str);
  job_end (job, TRUE);
}

static void
on_companion_chosen (char **paths, gpointer data)
{
  Job *job = data;

  if (paths == NULL)
    {
      end_export (job);
      return;
    }
  g_free (job->path);
  job->path = g_strdup (paths[0]);
  job->write = write_companion;
  job->write (job);
}

static void
on_exported (GObject *owner, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      meiro_widget_toast (job->page, error->message);
      job_end (job, FALSE);
    }
  /* A sandbox grants one file at a time. */
  else if (job->export.companion != NULL && gtk_widget_get_root (GTK_WIDGET (job->page)) != NULL)
    meiro_compat_choose_to_save (GTK_WIDGET (job->page), _ ("Save the Tiles’ Picture Beside the Map"),
                                 filters, NULL, job->export.companion_name, on_companion_chosen, job);
  else
    end_export (job);
}

static void
write_export (Job *job)
{
  /* The dialog has shown those so far. */
  if (job->format != NULL)
    g_string_truncate (job->export.losses, 0);
  meiro_job_run_to_end (NULL, export_in_thread, job, on_exported);
}

static void
write_companion (Job *job)
{
  write_export (job);
}

static void
write_picture (Job *job)
{
  job->level = meiro_level_copy (meiro_document_get_settled (meiro_page_get_document (job->page)));
  write_export (job);
}

static void
on_path_confirmed (char **paths, gpointer data)
{
  Job *job = data;

  if (paths != NULL)
    job->write (job);
  else
    job_end (job, FALSE);
}

static gboolean
names_format (const Job *job, const char *path)
{
  if (job->format != NULL)
    return meiro_format_of_name (path) == job->format;
  return job->write == write_level ? meiro_format_for_saving (path, NULL) != NULL
                                   : meiro_picture_check_name (path, NULL);
}

static void
on_path_chosen (char **paths, gpointer data)
{
  Job *job = data;
  GtkWidget *tabs = gtk_widget_get_ancestor (GTK_WIDGET (job->page), MEIRO_TYPE_TABS);

  if (paths == NULL || tabs == NULL)
    {
      job_end (job, FALSE);
      return;
    }

  gboolean is_complete = names_format (job, paths[0]);

  job->full_name = g_strconcat (paths[0], is_complete ? "" : job->extension, NULL);
  job->path = is_complete ? g_strdup (paths[0]) : meiro_complete_path (tabs, paths[0], job->extension);
  if (job->path == NULL)
    {
      job_end (job, FALSE);
      return;
    }

  MeiroPage *owner = meiro_tabs_find (MEIRO_TABS (tabs), job->path);

  if (owner != NULL && (owner != job->page || job->write != write_level))
    {
      meiro_widget_toast (job->page, _ ("That file is a level that is open in a tab. Choose another name."));
      job_end (job, FALSE);
    }
  else
    meiro_confirm_path (GTK_WIDGET (job->page), paths[0], job->path, on_path_confirmed, job);
}

static void
choose_path (Job *job, const char *title, GListModel *filters, const char *ending, const char *extension)
{
  const char *path = meiro_file_link_get_path (meiro_page_get_link (job->page));
  g_autofree char *folder = path != NULL && !meiro_sandbox_grants_only_name (path)
                                ? g_path_get_dirname (path)
                                : meiro_recent_get_folder (meiro_preferences ());
  g_autofree char *stem = g_strdelimit (meiro_page_get_name (job->page), "/", '-');
  char *dot = strrchr (stem, '.');

  if (path != NULL && dot != NULL)
    *dot = '\0';

  g_autofree char *name = g_strconcat (stem, ending, extension, NULL);

  job->extension = extension;
  meiro_compat_choose_to_save (GTK_WIDGET (job->page), title, filters, folder, name, on_path_chosen, job);
}

void
meiro_saving_save_as (MeiroPage *page, MeiroSavingFunc callback)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (TRUE);
  const char *path = meiro_file_link_get_path (meiro_page_get_link (page));
  const MeiroFormat *format = path != NULL ? meiro_format_for_saving (path, NULL) : NULL;

  if (format == NULL)
    format = meiro_format_suggest (meiro_document_get_level (meiro_page_get_document (page)));
  choose_path (job_new (page, callback, write_level), _ ("Save as .png or .maze"), filters, "",
               format->extension);
}

void
meiro_saving_save (MeiroPage *page, MeiroSavingFunc callback)
{
  if (meiro_file_link_can_save (meiro_page_get_link (page)))
    write_level (job_new (page, callback, write_level));
  else
    meiro_saving_save_as (page, callback);
}

void
meiro_saving_export (MeiroPage *page)
{
  g_autoptr (GListModel) filters = meiro_filters_for_pictures ();

  /* Translators: the end of a file's name. */
  choose_path (job_new (page, NULL, write_picture), _ ("Export Picture"), filters, _ ("-picture"), ".png");
}

static void
on_export_prepared (GtkWidget *page, const MeiroFormat *format, MeiroExport *export)
{
  g_autoptr (GListModel) filters = meiro_filters_for_format (format);
  Job *job = job_new (MEIRO_PAGE (page), NULL, write_export);
  /* A pixel map must not be offered the name of the level's own. Translators: the end of a file's name. */
  const char *ending = format->write != NULL ? _ ("-export") : "";

  job->format = format;
  job->export = *export;
  *export = (MeiroExport){ 0 };
  choose_path (job, _ ("Export for Another Program"), filters, ending, format->extension);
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
  Job *job = data;

  if (g_str_equal (choice, "save"))
    meiro_saving_save (job->page, g_steal_pointer (&job->callback));
  job_end (job, g_str_equal (choice, "discard"));
}

void
meiro_saving_settle (MeiroPage *page, MeiroSavingFunc callback)
{
  Job *job = job_new (page, callback, NULL);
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
    meiro_compat_ask (GTK_WIDGET (page), &question, on_settle_answered, job);
  else
    job_end (job, TRUE);
}
