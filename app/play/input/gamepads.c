#include "app/play/input/gamepads.h"

#include "config.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>
#include <math.h>

#if MEIRO_HAS_GAMEPADS
#include <libmanette.h>
#endif

/* Hysteresis: a stick presses a direction above the first threshold, and releases it below the second. */
#define PRESS_THRESHOLD 0.5
#define RELEASE_THRESHOLD 0.35

struct _MeiroGamepads
{
  GObject parent_instance;

  GObject *monitor;
  double stick[2];
  int hat[2];
  MeiroControl direction;
  gboolean are_in_use;
};

G_DEFINE_FINAL_TYPE (MeiroGamepads, meiro_gamepads, G_TYPE_OBJECT)

static guint control_signal;
static guint use_changed_signal;

/* A pad that libmanette has a mapping for sends the first code in each row. Other pads send raw Linux codes,
 * usually a joystick's, in this order: four face buttons, four shoulder buttons, Select and Start. */
static const struct
{
  MeiroControl control;
  guint buttons[8];
} bindings[] = {
  { MEIRO_CONTROL_UP, { BTN_DPAD_UP, BTN_TRIGGER_HAPPY3 } },
  { MEIRO_CONTROL_LEFT, { BTN_DPAD_LEFT, BTN_TRIGGER_HAPPY1 } },
  { MEIRO_CONTROL_DOWN, { BTN_DPAD_DOWN, BTN_TRIGGER_HAPPY4 } },
  { MEIRO_CONTROL_RIGHT, { BTN_DPAD_RIGHT, BTN_TRIGGER_HAPPY2 } },
  { MEIRO_CONTROL_ACTION, { BTN_SOUTH, BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_0, BTN_1, BTN_2 } },
  { MEIRO_CONTROL_LOOK, { BTN_NORTH, BTN_TOP, BTN_3 } },
  { MEIRO_CONTROL_REWIND, { BTN_TL, BTN_TOP2, BTN_4 } },
  { MEIRO_CONTROL_LEAVE, { BTN_SELECT, BTN_BASE3, BTN_8 } },
  { MEIRO_CONTROL_PAUSE, { BTN_START, BTN_BASE4, BTN_9 } },
};

static void
emit (MeiroGamepads *self, MeiroControl control, guint code, gboolean pressed)
{
  if (pressed)
    meiro_gamepads_set_in_use (self, TRUE);
  g_signal_emit (self, control_signal, 0, control, MEIRO_CODE_FIRST_OF_GAMEPAD + code, pressed);
}

void
meiro_gamepads_handle_button (MeiroGamepads *self, guint button, gboolean pressed)
{
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    for (const guint *bound = bindings[i].buttons; *bound != 0; bound++)
      if (*bound == button)
        emit (self, bindings[i].control, button, pressed);
}

/* A hat that is rocked quickly can jump from one side to the other without reporting the centre. */
void
meiro_gamepads_handle_hat (MeiroGamepads *self, guint axis, int value)
{
  static const guint buttons[2][2] = { { BTN_DPAD_LEFT, BTN_DPAD_RIGHT }, { BTN_DPAD_UP, BTN_DPAD_DOWN } };
  guint way = (axis - ABS_HAT0X) % 2;
  int before = self->hat[way];

  self->hat[way] = CLAMP (value, -1, 1);
  if (self->hat[way] != before && before != 0)
    meiro_gamepads_handle_button (self, buttons[way][before > 0], FALSE);
  if (self->hat[way] != before && value != 0)
    meiro_gamepads_handle_button (self, buttons[way][value > 0], TRUE);
}

static void
set_stick_direction (MeiroGamepads *self, MeiroControl direction)
{
  MeiroControl before = self->direction;

  self->direction = direction;
  if (direction != before && before != MEIRO_CONTROL_OTHER)
    emit (self, before, 0, FALSE);
  if (direction != before && direction != MEIRO_CONTROL_OTHER)
    emit (self, direction, 0, TRUE);
}

void
meiro_gamepads_handle_axis (MeiroGamepads *self, guint axis, double value)
{
  if (axis > ABS_Y)
    return;
  self->stick[axis] = value;

  const double pushes[] = { -self->stick[ABS_Y], -self->stick[ABS_X], self->stick[ABS_Y],
                            self->stick[ABS_X] };
  MeiroControl strongest = MEIRO_CONTROL_OTHER;
  double most = PRESS_THRESHOLD;

  for (MeiroControl control = 0; control < G_N_ELEMENTS (pushes); control++)
    {
      double push = pushes[control] + (control == self->direction ? PRESS_THRESHOLD - RELEASE_THRESHOLD : 0);

      if (push > most)
        {
          most = push;
          strongest = control;
        }
    }
  set_stick_direction (self, strongest);
}

/* Releases everything, since an unplugged pad sends no more events. */
void
meiro_gamepads_handle_unplugging (MeiroGamepads *self)
{
  self->stick[ABS_X] = self->stick[ABS_Y] = 0;
  set_stick_direction (self, MEIRO_CONTROL_OTHER);
  self->hat[0] = self->hat[1] = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    for (const guint *bound = bindings[i].buttons; *bound != 0; bound++)
      emit (self, bindings[i].control, *bound, FALSE);
}

#if MEIRO_HAS_GAMEPADS

static void
on_button (MeiroGamepads *self, ManetteEvent *event)
{
  guint16 button;

  if (manette_event_get_button (event, &button))
    meiro_gamepads_handle_button (self, button,
                                  manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS);
}

static void
on_axis (MeiroGamepads *self, ManetteEvent *event)
{
  guint16 axis;
  double value;

  if (manette_event_get_absolute (event, &axis, &value))
    meiro_gamepads_handle_axis (self, axis, value);
}

static void
on_hat (MeiroGamepads *self, ManetteEvent *event)
{
  guint16 axis;
  gint8 value;

  if (manette_event_get_hat (event, &axis, &value))
    meiro_gamepads_handle_hat (self, axis, value);
}

static void
on_plugged_in (MeiroGamepads *self, ManetteDevice *device)
{
  g_signal_connect_object (device, "button-press-event", G_CALLBACK (on_button), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (device, "button-release-event", G_CALLBACK (on_button), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (device, "absolute-axis-event", G_CALLBACK (on_axis), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (device, "hat-axis-event", G_CALLBACK (on_hat), self, G_CONNECT_SWAPPED);
}

static void
watch_devices (MeiroGamepads *self)
{
  ManetteMonitor *monitor = manette_monitor_new ();
  g_autoptr (ManetteMonitorIter) present = manette_monitor_iterate (monitor);
  ManetteDevice *device;

  self->monitor = G_OBJECT (monitor);
  while (manette_monitor_iter_next (present, &device))
    on_plugged_in (self, device);
  g_signal_connect_object (monitor, "device-connected", G_CALLBACK (on_plugged_in), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (monitor, "device-disconnected", G_CALLBACK (meiro_gamepads_handle_unplugging),
                           self, G_CONNECT_SWAPPED);
}

#endif

static void
meiro_gamepads_finalize (GObject *object)
{
  g_clear_object (&MEIRO_GAMEPADS (object)->monitor);
  G_OBJECT_CLASS (meiro_gamepads_parent_class)->finalize (object);
}

static void
meiro_gamepads_class_init (MeiroGamepadsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_gamepads_finalize;
  control_signal = meiro_control_signal_new (MEIRO_TYPE_GAMEPADS);
  use_changed_signal = g_signal_new ("use-changed", MEIRO_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void
meiro_gamepads_init (MeiroGamepads *self)
{
  self->direction = MEIRO_CONTROL_OTHER;
}

MeiroGamepads *
meiro_gamepads_new (void)
{
  return g_object_new (MEIRO_TYPE_GAMEPADS, NULL);
}

void
meiro_gamepads_listen (MeiroGamepads *self, GCallback on_control, gpointer listener)
{
#if MEIRO_HAS_GAMEPADS
  if (self->monitor == NULL)
    watch_devices (self);
#endif
  g_signal_connect_object (self, "control", on_control, listener, G_CONNECT_SWAPPED);
}

gboolean
meiro_gamepads_are_in_use (MeiroGamepads *self)
{
  return self->are_in_use;
}

void
meiro_gamepads_set_in_use (MeiroGamepads *self, gboolean in_use)
{
  if (in_use == self->are_in_use)
    return;
  self->are_in_use = in_use;
  g_signal_emit (self, use_changed_signal, 0);
}

/* Face buttons go by their place, since makers letter them differently. */
char *
meiro_gamepads_name_control (MeiroGamepads *self, GSettings *preferences, MeiroControl control)
{
  static const char *const names[MEIRO_CONTROL_OTHER] = {
    [MEIRO_CONTROL_ACTION] = NC_ ("gamepad", "Lower button"),
    [MEIRO_CONTROL_PAUSE] = NC_ ("gamepad", "Start"),
    [MEIRO_CONTROL_REWIND] = NC_ ("gamepad", "Left shoulder"),
    [MEIRO_CONTROL_LOOK] = NC_ ("gamepad", "Upper button"),
    [MEIRO_CONTROL_LEAVE] = NC_ ("gamepad", "Select"),
  };

  if (self->are_in_use)
    return g_strdup (names[control] != NULL ? g_dpgettext2 (NULL, "gamepad", names[control])
                                            : C_ ("gamepad", "D-pad"));
  return control == MEIRO_CONTROL_LEAVE ? g_strdup ("Esc") : meiro_controls_name (preferences, control);
}
