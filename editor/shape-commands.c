#include "editor/shape-commands.h"

#include "core/base/task.h"
#include "core/formats/image/svg-shape.h"
#include "core/formats/io/file.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

const MeiroShapeDialRange meiro_dial_ranges[] = {
  [MEIRO_DIAL_SCALE] = { N_ ("Size, in per cent"), MEIRO_MIN_SHAPE_SCALE, MEIRO_MAX_SHAPE_SCALE, 10 },
  [MEIRO_DIAL_ANGLE] = { N_ ("Angle, in degrees"), 0, 359, 15 },
  [MEIRO_DIAL_SPIN] = { N_ ("Spin, in degrees a second"), -MEIRO_MAX_SPIN, MEIRO_MAX_SPIN, 15 },
};

typedef struct
{
  char *path;
  MeiroPoint centre;
} Errand;

static const MeiroLevel *
level_of (MeiroWorkbench *workbench)
{
  return meiro_document_get_settled (meiro_workbench_get_document (workbench));
}

int
meiro_dial_read (MeiroShapeDial dial, const MeiroShape *shape)
{
  return dial == MEIRO_DIAL_SCALE   ? meiro_shape_scale (shape)
         : dial == MEIRO_DIAL_ANGLE ? shape->angle
                                    : shape->spin;
}

static gboolean
exchange (MeiroWorkbench *workbench, const MeiroShape *shape, gconstpointer topic, GError **error)
{
  MeiroGrip *grip = meiro_workbench_get_grip (workbench);
  MeiroLevel *level = meiro_grip_exchange (grip, shape, meiro_workbench_get_pen (workbench).mirror, error);

  if (level != NULL)
    meiro_document_amend (grip->document, level, topic);
  return level != NULL;
}

gboolean
meiro_shape_command_set (MeiroWorkbench *workbench, MeiroShapeDial dial, int value, GError **error)
{
  g_autoptr (MeiroShape) shape = meiro_grip_get (meiro_workbench_get_grip (workbench));
  const MeiroShapeDialRange *range = &meiro_dial_ranges[dial];

  if (dial == MEIRO_DIAL_SCALE)
    shape->growth = CLAMP (value, range->min, range->max) - 100;
  else if (dial == MEIRO_DIAL_ANGLE)
    shape->angle = meiro_shape_wrap_angle (value);
  else
    shape->spin = CLAMP (value, range->min, range->max);
  return exchange (workbench, shape, range, error);
}

void
meiro_shape_command_step (MeiroWorkbench *workbench, MeiroShapeDial dial, int steps)
{
  g_autoptr (MeiroShape) shape = meiro_grip_get (meiro_workbench_get_grip (workbench));

  meiro_shape_command_set (workbench, dial,
                           meiro_dial_read (dial, shape) + steps * meiro_dial_ranges[dial].step, NULL);
}

void
meiro_shape_command_flip (MeiroWorkbench *workbench, MeiroFlip flip)
{
  g_autoptr (MeiroShape) shape = meiro_grip_get (meiro_workbench_get_grip (workbench));
  MeiroPoint centre = shape->centre;

  meiro_flip_shape (flip, level_of (workbench), shape);
  shape->centre = centre;
  exchange (workbench, shape, NULL, NULL);
}

void
meiro_shape_command_duplicate (MeiroEditor *editor)
{
  MeiroWorkbench *workbench = meiro_editor_get_workbench (editor);
  g_autoptr (MeiroShape) shape = meiro_grip_get (meiro_workbench_get_grip (workbench));
  g_autoptr (GError) error = NULL;

  shape->centre.x += MEIRO_SHAPE_UNITS;
  shape->centre.y += MEIRO_SHAPE_UNITS;
  if (!meiro_workbench_add_shape (workbench, shape, &error))
    meiro_widget_toast (editor, error->message);
}

static void
errand_free (gpointer errand)
{
  g_free (((Errand *) errand)->path);
  g_free (errand);
}

static void
read_in_thread (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;
  MeiroShape *shape = meiro_svg_shape_read (errand->path, &error);

  if (shape == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  shape->centre = errand->centre;
  g_task_return_pointer (task, shape, (GDestroyNotify) meiro_shape_free);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  MeiroEditor *editor = MEIRO_EDITOR (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroShape) shape = g_task_propagate_pointer (G_TASK (result), &error);

  /* A reload may have made it another game's level meanwhile. */
  if (!level_of (meiro_editor_get_workbench (editor))->type->has_shapes)
    return;
  if (shape == NULL || !meiro_workbench_add_shape (meiro_editor_get_workbench (editor), shape, &error))
    meiro_widget_toast (editor, error->message);
  else if (gtk_widget_get_mapped (GTK_WIDGET (editor)))
    gtk_widget_grab_focus (GTK_WIDGET (editor));
}

static void
place (MeiroEditor *editor, const char *path, MeiroPoint centre)
{
  meiro_task_run (editor, read_in_thread, g_memdup2 (&(Errand){ g_strdup (path), centre }, sizeof (Errand)),
                  errand_free, on_read, NULL);
}

static void
on_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroEditor) editor = data;
  MeiroPoint field = meiro_shape_field_size (level_of (meiro_editor_get_workbench (editor)));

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
      || !level_of (meiro_editor_get_workbench (editor))->type->has_shapes
      || !gtk_widget_compute_point (widget, GTK_WIDGET (canvas), &GRAPHENE_POINT_INIT (pixel.x, pixel.y),
                                    &on_canvas))
    return FALSE;
  place (editor, path, meiro_canvas_get_place (canvas, (MeiroVector){ on_canvas.x, on_canvas.y }));
  return TRUE;
}
