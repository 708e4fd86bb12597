#include "app/play/transport.h"

#include "config.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* The index of normal speed. The speeds start at a quarter, and double. */
#define NORMAL_SPEED_INDEX 2

/* Moving the slider makes GTK lay the bar out again, so while the game runs it moves in steps. */
#define SLIDER_STEP_TICKS 12

struct _MeiroTransport
{
  GtkBox parent_instance;

  GtkButton *back, *toggle, *on;
  GtkRange *slider;
  GtkInscription *clock;
  GtkDropDown *speed;
};

G_DEFINE_FINAL_TYPE (MeiroTransport, meiro_transport, GTK_TYPE_BOX)

static guint control_signal;
static guint seek_signal;
static guint speed_signal;

static void
on_clicked (MeiroTransport *self, GtkButton *button)
{
  MeiroControl control = button == self->toggle ? MEIRO_CONTROL_PAUSE
                         : button == self->back ? MEIRO_CONTROL_STEP_BACK
                                                : MEIRO_CONTROL_STEP_ON;

  g_signal_emit (self, control_signal, 0, control, MEIRO_CODE_TRANSPORT, TRUE);
  g_signal_emit (self, control_signal, 0, control, MEIRO_CODE_TRANSPORT, FALSE);
}

static gboolean
on_slid (MeiroTransport *self, GtkScrollType scroll, double value)
{
  g_signal_emit (self, seek_signal, 0, (int) lround (value));
  return GDK_EVENT_STOP;
}

static void
on_speed_chosen (MeiroTransport *self)
{
  g_signal_emit (self, speed_signal, 0, meiro_transport_get_speed (self));
}

static void
meiro_transport_class_init (MeiroTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, back);
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, toggle);
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, on);
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, slider);
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, clock);
  gtk_widget_class_bind_template_child (widget_class, MeiroTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);

  control_signal = meiro_control_signal_new (MEIRO_TYPE_TRANSPORT);
  seek_signal = g_signal_new ("seek", MEIRO_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
  speed_signal = g_signal_new ("speed-changed", MEIRO_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
meiro_transport_init (MeiroTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_selected (self->speed, NORMAL_SPEED_INDEX);
  meiro_drop_down_set_label (self->speed, _ ("Speed"));
  gtk_widget_set_focus_on_click (gtk_widget_get_first_child (GTK_WIDGET (self->speed)), FALSE);
}

MeiroTransport *
meiro_transport_new (void)
{
  return g_object_new (MEIRO_TYPE_TRANSPORT, NULL);
}

double
meiro_transport_get_speed (MeiroTransport *self)
{
  return exp2 ((int) gtk_drop_down_get_selected (self->speed) - NORMAL_SPEED_INDEX);
}

void
meiro_transport_set_speed (MeiroTransport *self, double speed)
{
  gtk_drop_down_set_selected (self->speed, ilogb (speed) + NORMAL_SPEED_INDEX);
}

void
meiro_transport_add_button (MeiroTransport *self, GtkWidget *button)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->speed))), button);
}

static char *
format_time (const MeiroGameModule *game, int now, gboolean paused)
{
  int seconds = (int) meiro_ticks_to_seconds (now);

  if (game->rules->turns != NULL)
    return g_strdup_printf (_ ("Turn %d"), now);
  /* The tick changes too fast to read while the game runs. */
  return paused ? g_strdup_printf (_ ("%d:%02d · tick %d"), seconds / 60, seconds % 60, now)
                : g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

void
meiro_transport_show (MeiroTransport *self, const MeiroGameModule *game, int first, int now, int last,
                      gboolean paused)
{
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
  g_autofree char *time = format_time (game, now, paused);
  int stride = game->rules->turns != NULL ? 1 : 60;
  gboolean is_due = paused || game->rules->turns != NULL
                    || fabs (now - gtk_range_get_value (self->slider)) >= SLIDER_STEP_TICKS;

  if (is_due)
    gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), now, first, MAX (last, first + 1),
                              stride, 10 * stride, 0);
  gtk_inscription_set_text (self->clock, time);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->toggle)) == 0)
    return;
  gtk_button_set_icon_name (self->toggle, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->toggle), paused ? _ ("Go On") : _ ("Pause"));
  meiro_widget_set_label (self->toggle, paused ? _ ("Go On") : _ ("Pause"));
}
