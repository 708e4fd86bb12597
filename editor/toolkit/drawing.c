#include "editor/toolkit/drawing.h"

struct _MeiroDrawing
{
  GtkDrawingArea parent_instance;

  GtkDrawingAreaDrawFunc draw;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE (MeiroDrawing, meiro_drawing, GTK_TYPE_DRAWING_AREA)

static void
meiro_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroDrawing *self = MEIRO_DRAWING (widget);

  if (self->draw == NULL)
    return;

  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  self->draw (GTK_DRAWING_AREA (self), meiro_frame_begin (widget, compositor), gtk_widget_get_width (widget),
              gtk_widget_get_height (widget), self->data);
  meiro_frame_end (widget, compositor, snapshot);
}

static void
meiro_drawing_dispose (GObject *object)
{
  meiro_drawing_set_func (object, NULL, NULL, NULL);
  G_OBJECT_CLASS (meiro_drawing_parent_class)->dispose (object);
}

static void
meiro_drawing_class_init (MeiroDrawingClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_drawing_dispose;
  GTK_WIDGET_CLASS (class)->snapshot = meiro_drawing_snapshot;
}

static void
meiro_drawing_init (MeiroDrawing *self)
{
  meiro_widget_follow_density (GTK_WIDGET (self));
}

void
meiro_drawing_set_func (gpointer drawing, GtkDrawingAreaDrawFunc draw, gpointer data, GDestroyNotify destroy)
{
  MeiroDrawing *self = MEIRO_DRAWING (drawing);

  if (self->destroy != NULL)
    self->destroy (self->data);
  self->draw = draw;
  self->data = data;
  self->destroy = destroy;
  gtk_widget_queue_draw (drawing);
}
