#include "app/files/file-naming.h"

#include "app/files/file-filters.h"
#include "app/files/recent.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/io/sandbox.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

char *
meiro_complete_path (GtkWidget *parent, const char *typed, const char *extension)
{
  if (!meiro_sandbox_grants_only_name (typed))
    return g_strconcat (typed, extension, NULL);
  if (meiro_format_of_name (typed) == NULL)
    return g_strdup (typed);

  g_autofree char *message = g_strdup_printf (
      _ ("Not saved, because that name is for another kind of file. End it in %s."), extension);

  meiro_widget_toast (parent, message);
  return NULL;
}

typedef struct
{
  char *path;
  MeiroPathsFunc callback;
  gpointer data;
} Query;

static void
on_answered (const char *choice, gpointer data)
{
  g_autofree Query *query = data;

  query->callback (g_str_equal (choice, "replace") ? (char *[]){ query->path, NULL } : NULL, query->data);
  g_free (query->path);
}

void
meiro_confirm_path (GtkWidget *parent, const char *typed, const char *path, MeiroPathsFunc callback,
                    gpointer data)
{
  Query *query = g_memdup2 (&(Query){ g_strdup (path), callback, data }, sizeof (Query));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("A file named “%s” is already there."), name);
  MeiroQuestion question = { _ ("Replace File?"),
                             body,
                             NULL,
                             { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } };

  if (!g_str_equal (typed, path) && g_file_test (path, G_FILE_TEST_EXISTS))
    meiro_compat_ask (parent, &question, on_answered, query);
  else
    on_answered ("replace", query);
}

typedef struct
{
  GtkWidget *parent;
  const char *extension;
  MeiroPathsFunc callback;
  gpointer data;
} Choice;

static void
on_chosen (char **paths, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr (GtkWidget) parent = choice->parent;
  g_autofree char *path = paths == NULL ? NULL
                          : meiro_file_has_extension (paths[0], choice->extension)
                              ? g_strdup (paths[0])
                              : meiro_complete_path (parent, paths[0], choice->extension);

  if (path != NULL && (gtk_widget_get_root (parent) != NULL || g_str_equal (path, paths[0])))
    meiro_confirm_path (parent, paths[0], path, choice->callback, choice->data);
  else
    choice->callback (NULL, choice->data);
}

void
meiro_choose_path_with_extension (GtkWidget *parent, GSettings *preferences, const char *title,
                                  const char *kind, const char *extension, MeiroPathsFunc callback,
                                  gpointer data)
{
  g_autoptr (GListModel) filters = meiro_filters_for_extension (kind, extension);
  g_autofree char *folder = meiro_recent_get_folder (preferences);
  g_autofree char *name = g_strconcat (_ ("Untitled"), extension, NULL);

  meiro_compat_choose_to_save (
      parent, title, filters, folder, name, on_chosen,
      g_memdup2 (&(Choice){ g_object_ref (parent), extension, callback, data }, sizeof (Choice)));
}
