#include "editor/panels/underlay-bar.h"

#include "config.h"
#include "core/base/job.h"
#include "core/formats/io/file.h"
#include "core/formats/trace/placing.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/photo-grid.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroUnderlayBar
{
  AdwBin parent_instance;

  MeiroCanvas *canvas;
  MeiroDocument *document;
  GdkPixbuf *photo;
  GdkTexture *texture;
  MeiroPlacement placement;
  MeiroPhotoGrid *moving; /* In the dialog, while it is open. */

  GtkAdjustment *opacity;
};

G_DEFINE_FINAL_TYPE (MeiroUnderlayBar, meiro_underlay_bar, ADW_TYPE_BIN)

typedef struct
{
  MeiroUnderlayBar *bar;
  char *path;
  MeiroPoint n_cells;
  GdkPixbuf *photo;
  MeiroPlacement placement;
  GError *error;
} LoadJob;

static void
update (MeiroUnderlayBar *self)
{
  MeiroUnderlay underlay = { self->texture, .opacity = gtk_adjustment_get_value (self->opacity) };
  MeiroPlacement grid = self->placement;

  if (self->photo != NULL)
    underlay.area =
        GRAPHENE_RECT_INIT (-grid.x * grid.columns / grid.width, -grid.y * grid.rows / grid.height,
                            gdk_pixbuf_get_width (self->photo) * grid.columns / grid.width,
                            gdk_pixbuf_get_height (self->photo) * grid.rows / grid.height);
  meiro_canvas_set_underlay (self->canvas, underlay);
  gtk_widget_set_visible (GTK_WIDGET (self), self->photo != NULL);
}

static void
remove_photo (MeiroUnderlayBar *self)
{
  g_clear_object (&self->photo);
  g_clear_object (&self->texture);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_move_answered (const char *choice, gpointer data)
{
  g_autoptr (MeiroUnderlayBar) self = data;

  if (g_str_equal (choice, "move") && self->opacity != NULL)
    {
      self->placement = meiro_photo_grid_get_placement (self->moving);
      update (self);
    }
  g_clear_object (&self->moving);
}

/* The level may have been resized since the picture was placed. */
static void
ask_to_move (MeiroUnderlayBar *self)
{
  const MeiroLevel *level = meiro_document_get_committed (self->document);
  MeiroPlacement grid = self->placement;
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  if (self->moving != NULL)
    return;
  self->moving = g_object_ref_sink (meiro_photo_grid_new (
      self->photo, (MeiroPlacement){ grid.x, grid.y, grid.width * level->width / grid.columns,
                                     grid.height * level->height / grid.rows, level->width, level->height }));
  gtk_widget_set_size_request (GTK_WIDGET (self->moving), 520, 360);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->moving));
  gtk_box_append (GTK_BOX (content), meiro_photo_grid_hint_new ());

  MeiroQuestion question = { _ ("Where Does the Level Lie?"),
                             "",
                             content,
                             { { "cancel", _ ("_Cancel") },
                               { "move", _ ("_Move"), ADW_RESPONSE_SUGGESTED } } };

  meiro_compat_ask (GTK_WIDGET (self), &question, on_move_answered, g_object_ref (self));
}

static void
load_in_thread (gpointer data, GCancellable *cancellable)
{
  LoadJob *job = data;
  g_autoptr (GBytes) bytes = meiro_file_read (job->path, &job->error);

  job->photo = bytes != NULL ? meiro_photo_load (bytes, &job->error) : NULL;
  if (job->photo != NULL
      && !(meiro_placing_find (job->photo, (MeiroPoint){ 0 }, &job->placement)
           && meiro_point_equal (job->n_cells, (MeiroPoint){ job->placement.columns, job->placement.rows })))
    job->placement = meiro_photo_fit (job->photo, job->n_cells);
}

static void
on_loaded (gpointer data)
{
  LoadJob *job = data;

  if (gtk_widget_get_root (GTK_WIDGET (job->bar)) == NULL)
    return;
  if (job->photo != NULL)
    meiro_underlay_bar_show (job->bar, job->photo, job->placement);
  else
    meiro_widget_toast (job->bar->canvas, job->error->message);
}

static void
job_clear (gpointer data)
{
  LoadJob *job = data;

  g_object_unref (job->bar);
  g_free (job->path);
  g_clear_object (&job->photo);
  g_clear_error (&job->error);
}

static const MeiroJobType load_job = { sizeof (LoadJob), load_in_thread, on_loaded, job_clear };

static void
on_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroUnderlayBar) self = data;
  const MeiroLevel *level = meiro_document_get_committed (self->document);

  if (paths != NULL)
    meiro_job_start (&load_job,
                     &(LoadJob){ g_object_ref (self), g_strdup (paths[0]), { level->width, level->height } },
                     NULL);
}

void
meiro_underlay_bar_choose (MeiroUnderlayBar *self)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  g_list_store_append (filters, filter);
  meiro_compat_choose_to_open (GTK_WIDGET (self->canvas), _ ("Choose a Picture to Draw Over"),
                               G_LIST_MODEL (filters), NULL, on_chosen, g_object_ref (self));
}

void
meiro_underlay_bar_show (MeiroUnderlayBar *self, GdkPixbuf *photo, MeiroPlacement placement)
{
  g_set_object (&self->photo, photo);
  g_clear_object (&self->texture);
  self->texture = meiro_photo_to_texture (photo);
  self->placement = placement;
  update (self);
}

static void
meiro_underlay_bar_finalize (GObject *object)
{
  MeiroUnderlayBar *self = MEIRO_UNDERLAY_BAR (object);

  meiro_canvas_set_underlay (self->canvas, (MeiroUnderlay){ NULL });
  g_object_unref (self->canvas);
  g_object_unref (self->document);
  g_clear_object (&self->photo);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (meiro_underlay_bar_parent_class)->finalize (object);
}

static void
meiro_underlay_bar_class_init (MeiroUnderlayBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_underlay_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/underlay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroUnderlayBar, opacity);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_move);
  gtk_widget_class_bind_template_callback (widget_class, remove_photo);
}

static void
meiro_underlay_bar_init (MeiroUnderlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_compat_name_buttons (GTK_WIDGET (self));
}

MeiroUnderlayBar *
meiro_underlay_bar_new (MeiroCanvas *canvas, MeiroDocument *document)
{
  MeiroUnderlayBar *self = g_object_new (MEIRO_TYPE_UNDERLAY_BAR, NULL);

  self->canvas = g_object_ref (canvas);
  self->document = g_object_ref (document);
  return self;
}
