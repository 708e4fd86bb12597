#include "editor/shape-commands.h"

#include "core/base/job.h"
#include "core/formats/image/svg-shape.h"
#include "core/formats/io/file.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

const MeiroShapePropertyRange meiro_shape_property_ranges[] = {
  [MEIRO_SHAPE_PROPERTY_SCALE] = { N_ ("Size, in per cent"), MEIRO_MIN_SHAPE_SCALE, MEIRO_MAX_SHAPE_SCALE,
                                   10 },
  [MEIRO_SHAPE_PROPERTY_ANGLE] = { N_ ("Angle, in degrees"), 0, 359, 15 },
  [MEIRO_SHAPE_PROPERTY_SPIN] = { N_ ("Spin, in degrees a second"), -MEIRO_MAX_SPIN, MEIRO_MAX_SPIN, 15 },
};

typedef struct
{
  char *path;
  MeiroPoint centre;
} Job;

static const MeiroLevel *
level_of (MeiroToolState *tools)
{
  return meiro_document_get_settled (meiro_tool_state_get_document (tools));
}

int
meiro_shape_property_read (MeiroShapeProperty property, const MeiroShape *shape)
{
  return property == MEIRO_SHAPE_PROPERTY_SCALE   ? meiro_shape_scale (shape)
         : property == MEIRO_SHAPE_PROPERTY_ANGLE ? shape->angle
                                                  : shape->spin;
}

static gboolean
exchange (MeiroToolState *tools, const MeiroShape *shape, gconstpointer topic, GError **error)
{
  MeiroShapeSelection *shape_selection = meiro_tool_state_get_shape_selection (tools);
  MeiroLevel *level =
      meiro_shape_selection_exchange (shape_selection, shape, meiro_tool_state_get_pen (tools).mirror, error);

  if (level != NULL)
    meiro_document_amend (shape_selection->document, level, topic);
  return level != NULL;
}

gboolean
meiro_shape_command_set (MeiroToolState *tools, MeiroShapeProperty property, int value, GError **error)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  const MeiroShapePropertyRange *range = &meiro_shape_property_ranges[property];

  if (property == MEIRO_SHAPE_PROPERTY_SCALE)
    shape->growth = CLAMP (value, range->min, range->max) - 100;
  else if (property == MEIRO_SHAPE_PROPERTY_ANGLE)
    shape->angle = meiro_shape_wrap_angle (value);
  else
    shape->spin = CLAMP (value, range->min, range->max);
  return exchange (tools, shape, range, error);
}

void
meiro_shape_command_step (MeiroToolState *tools, MeiroShapeProperty property, int steps)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));

  meiro_shape_command_set (
      tools, property,
      meiro_shape_property_read (property, shape) + steps * meiro_shape_property_ranges[property].step, NULL);
}

void
meiro_shape_command_flip (MeiroToolState *tools, MeiroFlip flip)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  MeiroPoint centre = shape->centre;

  meiro_flip_shape (flip, level_of (tools), shape);
  shape->centre = centre;
  exchange (tools, shape, NULL, NULL);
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
job_free (gpointer job)
{
  g_free (((Job *) job)->path);
  g_free (job);
}

static void
read_in_thread (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  MeiroShape *shape = meiro_svg_shape_read (job->path, &error);

  if (shape == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  shape->centre = job->centre;
  g_task_return_pointer (task, shape, (GDestroyNotify) meiro_shape_free);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  MeiroEditor *editor = MEIRO_EDITOR (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroShape) shape = g_task_propagate_pointer (G_TASK (result), &error);

  /* A reload may have made it another game's level meanwhile. */
  if (!level_of (meiro_editor_get_tool_state (editor))->type->has_shapes)
    return;
  if (shape == NULL || !meiro_tool_state_add_shape (meiro_editor_get_tool_state (editor), shape, &error))
    meiro_widget_toast (editor, error->message);
  else if (gtk_widget_get_mapped (GTK_WIDGET (editor)))
    gtk_widget_grab_focus (GTK_WIDGET (editor));
}

static void
place (MeiroEditor *editor, const char *path, MeiroPoint centre)
{
  meiro_job_run (editor, read_in_thread, g_memdup2 (&(Job){ g_strdup (path), centre }, sizeof (Job)),
                 job_free, on_read, NULL);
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
