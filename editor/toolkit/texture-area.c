#include "editor/toolkit/texture-area.h"

struct _MeiroTextureArea
{
  GtkDrawingArea parent_instance;

  GtkDrawingAreaDrawFunc draw;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE (MeiroTextureArea, meiro_texture_area, GTK_TYPE_DRAWING_AREA)

static void
meiro_texture_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroTextureArea *self = MEIRO_TEXTURE_AREA (widget);

  if (self->draw == NULL)
    return;

  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  self->draw (GTK_DRAWING_AREA (self), meiro_frame_begin (widget, compositor), gtk_widget_get_width (widget),
              gtk_widget_get_height (widget), self->data);
  meiro_frame_end (widget, compositor, snapshot);
}

static void
meiro_texture_area_dispose (GObject *object)
{
  meiro_texture_area_set_func (object, NULL, NULL, NULL);
  G_OBJECT_CLASS (meiro_texture_area_parent_class)->dispose (object);
}

static void
meiro_texture_area_class_init (MeiroTextureAreaClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_texture_area_dispose;
  GTK_WIDGET_CLASS (class)->snapshot = meiro_texture_area_snapshot;
}

static void
meiro_texture_area_init (MeiroTextureArea *self)
{
  meiro_widget_follow_density (GTK_WIDGET (self));
}

void
meiro_texture_area_set_func (gpointer drawing, GtkDrawingAreaDrawFunc draw, gpointer data,
                             GDestroyNotify destroy)
{
  MeiroTextureArea *self = MEIRO_TEXTURE_AREA (drawing);

  if (self->destroy != NULL)
    self->destroy (self->data);
  self->draw = draw;
  self->data = data;
  self->destroy = destroy;
  gtk_widget_queue_draw (drawing);
}
