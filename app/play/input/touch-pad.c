#include "app/play/input/touch-pad.h"

#include "app/play/input/controls.h"
#include "core/base/geometry.h"
#include "editor/toolkit/widgets.h"

#include <math.h>

struct _MeiroTouchPad
{
  GtkGrid parent_instance;

  GtkWidget *buttons[MEIRO_CONTROL_PAUSE + 1];
  MeiroControl held;
};

G_DEFINE_FINAL_TYPE (MeiroTouchPad, meiro_touch_pad, GTK_TYPE_GRID)

static guint control_signal;

static void
hold (MeiroTouchPad *self, MeiroControl control)
{
  MeiroControl before = self->held;

  if (control == before)
    return;
  self->held = control;
  if (before != MEIRO_CONTROL_OTHER)
    {
      gtk_widget_remove_css_class (self->buttons[before], "held");
      g_signal_emit (self, control_signal, 0, before, MEIRO_CODE_TOUCH_PAD, FALSE);
    }
  if (control != MEIRO_CONTROL_OTHER)
    {
      gtk_widget_add_css_class (self->buttons[control], "held");
      g_signal_emit (self, control_signal, 0, control, MEIRO_CODE_TOUCH_PAD, TRUE);
    }
}

/* The empty corners count as the nearer direction, since touches are imprecise. */
static MeiroControl
control_at (MeiroTouchPad *self, double x, double y)
{
  double side = gtk_widget_get_width (GTK_WIDGET (self));
  double dx = x - side / 2;
  double dy = y - side / 2;

  if (fmax (fabs (dx), fabs (dy)) < side / 6)
    return MEIRO_CONTROL_PAUSE;
  if (dx > side / 6 && dy < -side / 6)
    return MEIRO_CONTROL_ACTION;
  if (fabs (dx) > fabs (dy))
    return dx < 0 ? MEIRO_CONTROL_LEFT : MEIRO_CONTROL_RIGHT;
  return dy < 0 ? MEIRO_CONTROL_UP : MEIRO_CONTROL_DOWN;
}

static void
on_touched (MeiroTouchPad *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  hold (self, control_at (self, x, y));
}

static void
on_slid (MeiroTouchPad *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;
  double y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);

  MeiroControl control = control_at (self, x + dx, y + dy);

  /* A sliding finger does not press Pause or Action as it crosses them. */
  if (control <= MEIRO_CONTROL_RIGHT)
    hold (self, control);
}

static void
on_lifted (MeiroTouchPad *self)
{
  hold (self, MEIRO_CONTROL_OTHER);
}

/* Only a screen reader gets this far, since the drag claims every touch. */
static void
on_clicked (MeiroTouchPad *self, GtkWidget *button)
{
  for (MeiroControl control = 0; control < G_N_ELEMENTS (self->buttons); control++)
    if (self->buttons[control] == button)
      hold (self, control);
  on_lifted (self);
}

static void
meiro_touch_pad_class_init (MeiroTouchPadClass *class)
{
  control_signal = meiro_control_signal_new (MEIRO_TYPE_TOUCH_PAD);
}

static void
meiro_touch_pad_init (MeiroTouchPad *self)
{
  static const char *const icons[] = { "pan-up-symbolic",       "pan-start-symbolic",
                                       "pan-down-symbolic",     "pan-end-symbolic",
                                       "media-record-symbolic", "media-playback-pause-symbolic" };
  static const MeiroPoint places[] = { { 1, 0 }, { 0, 1 }, { 1, 2 }, { 2, 1 }, { 2, 0 }, { 1, 1 } };
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->held = MEIRO_CONTROL_OTHER;
  for (MeiroControl control = 0; control < G_N_ELEMENTS (self->buttons); control++)
    {
      GtkWidget *button = self->buttons[control] =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", icons[control], "focusable", FALSE, NULL);

      meiro_widget_set_label (button, meiro_controls_get_label (control));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (GTK_GRID (self), button, places[control].x, places[control].y, 1, 1);
    }
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_touched), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_slid), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_lifted), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_css_class (GTK_WIDGET (self), "touch-pad");
}

GtkWidget *
meiro_touch_pad_new (void)
{
  return g_object_new (MEIRO_TYPE_TOUCH_PAD, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
}
