#include "editor/toolkit/thumbnail.h"

#include "core/base/job.h"
#include "core/draw/picture.h"
#include "core/level/settings.h"
#include "editor/toolkit/frame.h"

struct _MeiroThumbnail
{
  GtkWidget parent_instance;

  MeiroPoint size;
  MeiroLevel *level;
  GdkTexture *texture;
  double density; /* Of the picture of this level that is shown or being painted. 0 if there is none. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (MeiroThumbnail, meiro_thumbnail, GTK_TYPE_WIDGET)

typedef struct
{
  MeiroThumbnail *thumbnail;
  GPtrArray *levels;
  MeiroPoint size;
  double density;
  cairo_surface_t *image;
} Job;

static void
paint_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (cairo_surface_t) picture = meiro_picture_thumbnail (job->levels, job->size, job->density);

  job->image = meiro_image_new (meiro_image_get_size (picture));

  g_autoptr (cairo_t) cr = cairo_create (job->image);

  cairo_scale (cr, job->density, job->density);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

static void
on_painted (gpointer data)
{
  Job *job = data;

  g_set_object (&job->thumbnail->texture, meiro_image_get_texture (job->image));
  gtk_widget_queue_draw (GTK_WIDGET (job->thumbnail));
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_ptr_array_unref (job->levels);
  g_clear_pointer (&job->image, cairo_surface_destroy);
}

static void
meiro_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const MeiroJobType type = { sizeof (Job), paint_in_thread, on_painted, job_clear };
  MeiroThumbnail *self = MEIRO_THUMBNAIL (widget);

  if (self->level != NULL && self->density != meiro_widget_get_density (self))
    {
      GPtrArray *levels = meiro_levels_new ();

      self->density = meiro_widget_get_density (self);
      g_ptr_array_add (levels, meiro_level_copy (self->level));
      meiro_job_start (&type, &(Job){ self, levels, self->size, self->density }, &self->job);
    }
  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, self->size.x, self->size.y));
}

static void
meiro_thumbnail_dispose (GObject *object)
{
  meiro_thumbnail_set_level (MEIRO_THUMBNAIL (object), NULL);
  G_OBJECT_CLASS (meiro_thumbnail_parent_class)->dispose (object);
}

static void
meiro_thumbnail_class_init (MeiroThumbnailClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_thumbnail_dispose;
  widget_class->snapshot = meiro_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
meiro_thumbnail_init (MeiroThumbnail *self)
{
  meiro_widget_follow_density (GTK_WIDGET (self));
}

GtkWidget *
meiro_thumbnail_new (MeiroPoint size)
{
  MeiroThumbnail *self =
      g_object_new (MEIRO_TYPE_THUMBNAIL, "width-request", size.x, "height-request", size.y, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->size = size;
  return GTK_WIDGET (self);
}

void
meiro_thumbnail_set_level (MeiroThumbnail *self, const MeiroLevel *level)
{
  if (level != NULL && self->level != NULL && meiro_level_equal (level, self->level))
    return;
  meiro_job_cancel (&self->job);
  g_clear_pointer (&self->level, meiro_level_free);
  self->density = 0;
  if (level != NULL)
    self->level = meiro_level_copy (level);
  else
    g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
