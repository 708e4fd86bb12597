#include "editor/toolkit/frame.h"

#include <math.h>

/* An image caches its texture, so GTK sees the same one for as long as the image is shown. */
static const cairo_user_data_key_t texture_key;

MeiroPoint
meiro_widget_get_size (gpointer widget)
{
  return (MeiroPoint){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

static GdkSurface *
surface_of (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);

  return native != NULL ? gtk_native_get_surface (native) : NULL;
}

double
meiro_widget_get_density (gpointer widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (surface_of (widget) != NULL)
    return gdk_surface_get_scale (surface_of (widget));
#endif
  return gtk_widget_get_scale_factor (widget);
}

static void
on_density_changed (GtkWidget *widget)
{
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
on_realize (GtkWidget *widget)
{
  g_signal_connect_swapped (surface_of (widget),
                            GTK_CHECK_VERSION (4, 12, 0) ? "notify::scale" : "notify::scale-factor",
                            G_CALLBACK (on_density_changed), widget);
}

static void
on_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (surface_of (widget), on_density_changed, widget);
}

void
meiro_widget_follow_density (GtkWidget *widget)
{
  g_signal_connect (widget, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (widget, "unrealize", G_CALLBACK (on_unrealize), NULL);
}

cairo_t *
meiro_frame_begin (GtkWidget *widget, MeiroCompositor *compositor)
{
  return meiro_compositor_begin (compositor, meiro_widget_get_size (widget),
                                 meiro_widget_get_density (widget));
}

GdkTexture *
meiro_image_get_texture (cairo_surface_t *image)
{
  GdkTexture *texture = cairo_surface_get_user_data (image, &texture_key);

  if (texture == NULL)
    {
      MeiroPoint size = meiro_image_get_size (image);

      texture = gdk_memory_texture_new (size.x, size.y, GDK_MEMORY_DEFAULT, meiro_image_get_bytes (image),
                                        cairo_image_surface_get_stride (image));
      cairo_surface_set_user_data (image, &texture_key, texture, g_object_unref);
    }
  return texture;
}

/* Where device pixels lie in a widget. */
typedef struct
{
  MeiroVector origin;
  double density;
} Grid;

/* At a fractional scale a widget may begin within a device pixel. The frame begins at that pixel's edge. */
static Grid
grid_of (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double density = meiro_widget_get_density (widget);
  graphene_point_t corner;
  double x;
  double y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return (Grid){ .density = density };
  gtk_native_get_surface_transform (native, &x, &y);
  x += corner.x;
  y += corner.y;
  return (Grid){ { round (x * density) / density - x, round (y * density) / density - y }, density };
}

static graphene_rect_t
bounds_of (const Grid *grid, MeiroRect area)
{
  return GRAPHENE_RECT_INIT (grid->origin.x + area.x / grid->density, grid->origin.y + area.y / grid->density,
                             area.width / grid->density, area.height / grid->density);
}

static void
append_colour (GtkSnapshot *snapshot, const MeiroPatch *patch, const graphene_rect_t *bounds)
{
  const GdkRGBA colour = { (float) (patch->colour >> 16) / 255, (float) (patch->colour >> 8 & 0xFF) / 255,
                           (float) (patch->colour & 0xFF) / 255, (float) patch->alpha };

  gtk_snapshot_append_color (snapshot, &colour, bounds);
}

static void
append_turned (GtkSnapshot *snapshot, const MeiroPatch *patch, const Grid *grid)
{
  graphene_point_t pivot = bounds_of (grid, (MeiroRect){ patch->pivot.x, patch->pivot.y }).origin;
  graphene_rect_t bounds = bounds_of (grid, patch->area);

  graphene_rect_offset (&bounds, -pivot.x, -pivot.y);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &pivot);
  gtk_snapshot_rotate (snapshot, (float) (patch->radians * 180 / G_PI));
  gtk_snapshot_scale (snapshot, (float) patch->zoom, (float) patch->zoom);
  gtk_snapshot_append_texture (snapshot, meiro_image_get_texture (patch->image), &bounds);
  gtk_snapshot_restore (snapshot);
}

static void
append_patch (GtkSnapshot *snapshot, const MeiroPatch *patch, const Grid *grid)
{
  graphene_rect_t bounds = bounds_of (grid, patch->area);
  graphene_rect_t clip = bounds_of (grid, patch->clip);
  gboolean is_cut = !graphene_rect_contains_rect (&clip, &bounds);

  if (patch->image == NULL)
    append_colour (snapshot, patch, &bounds);
  else if (meiro_patch_is_turned (patch))
    append_turned (snapshot, patch, grid);
  else
    {
      if (is_cut)
        gtk_snapshot_push_clip (snapshot, &clip);
      gtk_snapshot_append_texture (snapshot, meiro_image_get_texture (patch->image), &bounds);
      if (is_cut)
        gtk_snapshot_pop (snapshot);
    }
}

void
meiro_frame_end (GtkWidget *widget, MeiroCompositor *compositor, GtkSnapshot *snapshot)
{
  const GArray *patches = meiro_compositor_end (compositor);
  Grid grid = grid_of (widget);

  for (guint i = 0; i < patches->len; i++)
    append_patch (snapshot, &g_array_index (patches, MeiroPatch, i), &grid);
}
