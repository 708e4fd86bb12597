#include "app/play/controls.h"

#include <glib/gi18n.h>

static const struct
{
  const char *key;
  const char *label;
} bindings[MEIRO_N_BINDINGS] = {
  { "keys-up", N_ ("Up") },
  { "keys-left", N_ ("Left") },
  { "keys-down", N_ ("Down") },
  { "keys-right", N_ ("Right") },
  { "keys-action", N_ ("Action") },
  { "keys-pause", N_ ("Pause") },
  { "keys-rewind", N_ ("Rewind") },
  { "keys-step-back", N_ ("One Tick Back") },
  { "keys-step-on", N_ ("One Tick On") },
  { "keys-look", N_ ("Text Look") },
};

guint
meiro_control_signal_new (GType type)
{
  return g_signal_new ("control", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3, G_TYPE_UINT,
                       G_TYPE_UINT, G_TYPE_BOOLEAN);
}

const char *
meiro_controls_get_label (MeiroControl control)
{
  return _ (bindings[control].label);
}

/* Caps Lock makes no difference, and the keypad's arrows are arrows. */
static guint
plain_key (guint key)
{
  return key >= GDK_KEY_KP_Left && key <= GDK_KEY_KP_Down ? key - GDK_KEY_KP_Left + GDK_KEY_Left
                                                          : gdk_keyval_to_lower (key);
}

guint
meiro_controls_get_key (GSettings *preferences, MeiroControl control, int slot)
{
  g_auto (GStrv) names = g_settings_get_strv (preferences, bindings[control].key);
  guint key = slot < (int) g_strv_length (names) ? gdk_keyval_from_name (names[slot]) : 0;

  return key != GDK_KEY_VoidSymbol ? plain_key (key) : 0;
}

MeiroControl
meiro_controls_find (GSettings *preferences, guint key)
{
  for (MeiroControl control = 0; control < MEIRO_N_BINDINGS; control++)
    for (int slot = 0; slot < MEIRO_KEYS_PER_CONTROL; slot++)
      if (key != 0 && meiro_controls_get_key (preferences, control, slot) == plain_key (key))
        return control;
  return key == GDK_KEY_Escape ? MEIRO_CONTROL_LEAVE : MEIRO_CONTROL_OTHER;
}

static void
store (GSettings *preferences, MeiroControl control, int slot, guint key)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (int i = 0; i < MEIRO_KEYS_PER_CONTROL; i++)
    {
      const char *name = gdk_keyval_name (i == slot ? key : meiro_controls_get_key (preferences, control, i));

      g_strv_builder_add (builder, name != NULL ? name : "");
    }

  g_auto (GStrv) names = g_strv_builder_end (builder);

  g_settings_set_strv (preferences, bindings[control].key, (const char *const *) names);
}

void
meiro_controls_bind (GSettings *preferences, MeiroControl control, int slot, guint key)
{
  for (MeiroControl other = 0; other < MEIRO_N_BINDINGS && key != 0; other++)
    for (int i = 0; i < MEIRO_KEYS_PER_CONTROL; i++)
      if (meiro_controls_get_key (preferences, other, i) == plain_key (key))
        store (preferences, other, i, 0);
  store (preferences, control, slot, plain_key (key));
}

void
meiro_controls_reset (GSettings *preferences)
{
  for (MeiroControl control = 0; control < MEIRO_N_BINDINGS; control++)
    g_settings_reset (preferences, bindings[control].key);
}

gboolean
meiro_controls_can_bind (guint key)
{
  gboolean is_modifier = key >= GDK_KEY_Shift_L && key <= GDK_KEY_Hyper_R;
  gboolean is_function = key >= GDK_KEY_F1 && key <= GDK_KEY_F12;

  return !is_modifier && !is_function && key != GDK_KEY_Escape && key != GDK_KEY_Tab
         && key != GDK_KEY_ISO_Left_Tab && key != GDK_KEY_ISO_Level3_Shift;
}

char *
meiro_controls_name_key (guint key)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };

  if (key == 0)
    return g_strdup ("—");
  /* GTK 4.8 gives X's spelling of this one. */
  if (key == GDK_KEY_BackSpace)
    return g_strdup ("Backspace");
  return key >= GDK_KEY_Left && key <= GDK_KEY_Down ? g_strdup (arrows[key - GDK_KEY_Left])
                                                    : gtk_accelerator_get_label (key, 0);
}

char *
meiro_controls_name (GSettings *preferences, MeiroControl control)
{
  guint first = meiro_controls_get_key (preferences, control, 0);

  return meiro_controls_name_key (first != 0 ? first : meiro_controls_get_key (preferences, control, 1));
}
