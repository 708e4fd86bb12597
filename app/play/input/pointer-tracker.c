#include "app/play/input/pointer-tracker.h"

#include <math.h>

gboolean
meiro_pointer_tracker_move (MeiroPointerTracker *tracker, MeiroVector place)
{
  if (place.x == tracker->place.x && place.y == tracker->place.y)
    return FALSE;
  *tracker = (MeiroPointerTracker){ place, { place.x - tracker->place.x, place.y - tracker->place.y } };
  return TRUE;
}

/* Where its last motion would have taken it out. */
static MeiroVector
find_exit (const MeiroPointerTracker *tracker, GtkWidget *widget)
{
  MeiroVector place = tracker->place;
  MeiroVector motion = tracker->motion;
  double across = motion.x > 0 ? gtk_widget_get_width (widget) - place.x : place.x;
  double down = motion.y > 0 ? gtk_widget_get_height (widget) - place.y : place.y;
  double n_steps = fmin (across / fmax (fabs (motion.x), 0.001), down / fmax (fabs (motion.y), 0.001));

  return (MeiroVector){ place.x + n_steps * motion.x, place.y + n_steps * motion.y };
}

/* X11 says where the pointer is anywhere on the screen. Wayland keeps to its last place in the window. */
MeiroVector
meiro_pointer_tracker_find (const MeiroPointerTracker *tracker, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  MeiroVector on_surface;
  MeiroVector border;
  graphene_point_t place;

  if (pointer == NULL || !gtk_widget_get_mapped (widget))
    return tracker->place;
  gdk_surface_get_device_position (gtk_native_get_surface (native), pointer, &on_surface.x, &on_surface.y,
                                   NULL);
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  if (gtk_widget_compute_point (
          GTK_WIDGET (native), widget,
          &GRAPHENE_POINT_INIT ((float) (on_surface.x - border.x), (float) (on_surface.y - border.y)), &place)
      && !gtk_widget_contains (widget, place.x, place.y))
    return (MeiroVector){ place.x, place.y };
  return find_exit (tracker, widget);
}
