#include "editor/shape-commands.h"

#include "core/base/job.h"
#include "core/formats/image/svg-shape.h"
#include "core/formats/io/file.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

typedef struct
{
  MeiroEditor *editor;
  char *path;
  MeiroPoint centre;
  MeiroShape *shape;
  GError *error;
} Job;

static const MeiroLevel *
level_of (MeiroToolState *tools)
{
  return meiro_document_get_committed (meiro_tool_state_get_document (tools));
}

void
meiro_shape_command_duplicate (MeiroEditor *editor)
{
  MeiroToolState *tools = meiro_editor_get_tool_state (editor);
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  g_autoptr (GError) error = NULL;

  shape->centre.x += MEIRO_SHAPE_UNITS;
  shape->centre.y += MEIRO_SHAPE_UNITS;
  if (!meiro_tool_state_add_shape (tools, shape, &error))
    meiro_widget_toast (editor, error->message);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_clear_pointer (&job->shape, meiro_shape_free);
  g_clear_error (&job->error);
  g_object_unref (job->editor);
}

static void
read_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->shape = meiro_svg_shape_read (job->path, &job->error);
  if (job->shape != NULL)
    job->shape->centre = job->centre;
}

static void
on_read (gpointer data)
{
  Job *job = data;
  MeiroEditor *editor = job->editor;

  /* A reload may have changed the level's game while the file was being read. */
  if (!level_of (meiro_editor_get_tool_state (editor))->type->has_shapes)
    return;
  if (job->shape == NULL
      || !meiro_tool_state_add_shape (meiro_editor_get_tool_state (editor), job->shape, &job->error))
    meiro_widget_toast (editor, job->error->message);
  else if (gtk_widget_get_mapped (GTK_WIDGET (editor)))
    gtk_widget_grab_focus (GTK_WIDGET (editor));
}

static void
place (MeiroEditor *editor, const char *path, MeiroPoint centre)
{
  static const MeiroJobType type = { sizeof (Job), read_in_thread, on_read, job_clear };

  meiro_job_start (&type, &(Job){ g_object_ref (editor), g_strdup (path), centre }, NULL);
}

static void
on_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroEditor) editor = data;
  MeiroPoint field = meiro_shape_field_size (level_of (meiro_editor_get_tool_state (editor)));

  for (char **path = paths; path != NULL && *path != NULL; path++)
    place (editor, *path, (MeiroPoint){ field.x / 2, field.y * 7 / 12 });
}

void
meiro_shape_command_ask (MeiroEditor *editor)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) drawings = gtk_file_filter_new ();

  gtk_file_filter_set_name (drawings, _ ("SVG drawings"));
  gtk_file_filter_add_suffix (drawings, "svg");
  g_list_store_append (filters, drawings);
  meiro_compat_choose_to_open (GTK_WIDGET (editor), _ ("Add Shape"), G_LIST_MODEL (filters), NULL, on_chosen,
                               g_object_ref (editor));
}

gboolean
meiro_shape_command_drop (MeiroEditor *editor, const char *path, GtkWidget *widget, MeiroVector pixel)
{
  MeiroCanvas *canvas = meiro_editor_get_canvas (editor);
  graphene_point_t on_canvas;

  if (path == NULL || !meiro_file_has_extension (path, ".svg") || !meiro_editor_is_editable (editor)
      || !level_of (meiro_editor_get_tool_state (editor))->type->has_shapes
      || !gtk_widget_compute_point (widget, GTK_WIDGET (canvas), &GRAPHENE_POINT_INIT (pixel.x, pixel.y),
                                    &on_canvas))
    return FALSE;
  place (editor, path, meiro_canvas_get_place (canvas, (MeiroVector){ on_canvas.x, on_canvas.y }));
  return TRUE;
}
