#include "app/play/input/controls.h"

#include "editor/toolkit/keys.h"

#include <glib/gi18n.h>

#define PLACE_PREFIX "place-"
#define N_CANDIDATES 4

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
normalise_key (guint key)
{
  return key >= GDK_KEY_KP_Left && key <= GDK_KEY_KP_Down ? key - GDK_KEY_KP_Left + GDK_KEY_Left
                                                          : gdk_keyval_to_lower (key);
}

/* The fallback for an unbound keypad key, with Num Lock on. */
static guint
keypad_fallback (guint key)
{
  static const guint fallbacks[][2] = { { GDK_KEY_KP_8, GDK_KEY_Up },
                                        { GDK_KEY_KP_4, GDK_KEY_Left },
                                        { GDK_KEY_KP_2, GDK_KEY_Down },
                                        { GDK_KEY_KP_6, GDK_KEY_Right },
                                        { GDK_KEY_KP_Enter, GDK_KEY_Return } };

  for (gsize i = 0; i < G_N_ELEMENTS (fallbacks); i++)
    if (fallbacks[i][0] == key)
      return fallbacks[i][1];
  return 0;
}

guint
meiro_controls_get_key (GSettings *preferences, MeiroControl control, int slot)
{
  g_auto (GStrv) names = g_settings_get_strv (preferences, bindings[control].key);
  const char *name = slot < (int) g_strv_length (names) ? names[slot] : "";
  gboolean is_by_place = g_str_has_prefix (name, PLACE_PREFIX);
  guint key = gdk_keyval_from_name (is_by_place ? name + strlen (PLACE_PREFIX) : name);

  return key != GDK_KEY_VoidSymbol ? normalise_key (key) | (is_by_place ? MEIRO_KEY_BY_PLACE : 0) : 0;
}

static guint
binding_by_place (guint code)
{
  return meiro_key_at_place (code) != 0 ? MEIRO_KEY_BY_PLACE | meiro_key_at_place (code) : 0;
}

/* Returns the control of the first candidate that is bound. */
static MeiroControl
find (GSettings *preferences, guint key, const guint candidates[N_CANDIDATES])
{
  for (int i = 0; i < N_CANDIDATES; i++)
    for (MeiroControl control = 0; control < MEIRO_N_BINDINGS && candidates[i] != 0; control++)
      for (int slot = 0; slot < MEIRO_KEYS_PER_CONTROL; slot++)
        if (meiro_controls_get_key (preferences, control, slot) == candidates[i])
          return control;
  return key == GDK_KEY_Escape ? MEIRO_CONTROL_LEAVE : MEIRO_CONTROL_OTHER;
}

/* A key that the user bound by name takes priority over a default direction at the same position. */
MeiroControl
meiro_controls_find (GSettings *preferences, guint key, guint code)
{
  MeiroControl named = meiro_controls_find_command (preferences, key, code);
  g_autoptr (GVariant) chosen =
      named < MEIRO_N_BINDINGS ? g_settings_get_user_value (preferences, bindings[named].key) : NULL;

  return chosen != NULL ? named
                        : find (preferences, key,
                                (const guint[]){ binding_by_place (code), normalise_key (key),
                                                 meiro_key_for_commands (key, code), keypad_fallback (key) });
}

MeiroControl
meiro_controls_find_command (GSettings *preferences, guint key, guint code)
{
  return find (preferences, key,
               (const guint[]){ normalise_key (key), meiro_key_for_commands (key, code),
                                binding_by_place (code), keypad_fallback (key) });
}

static void
store (GSettings *preferences, MeiroControl control, int slot, guint binding)
{
  g_auto (GStrv) names = g_new0 (char *, MEIRO_KEYS_PER_CONTROL + 1);

  for (int i = 0; i < MEIRO_KEYS_PER_CONTROL; i++)
    {
      guint key = i == slot ? binding : meiro_controls_get_key (preferences, control, i);

      names[i] = g_strconcat (key & MEIRO_KEY_BY_PLACE ? PLACE_PREFIX : "",
                              gdk_keyval_name (key & ~MEIRO_KEY_BY_PLACE), NULL);
    }
  g_settings_set_strv (preferences, bindings[control].key, (const char *const *) names);
}

void
meiro_controls_bind (GSettings *preferences, MeiroControl control, int slot, guint key, guint code)
{
  guint by_place = key != 0 ? binding_by_place (code) : 0;
  guint by_name = key != 0 ? normalise_key (meiro_key_for_commands (key, code)) : 0;

  for (MeiroControl other = 0; other < MEIRO_N_BINDINGS; other++)
    for (int i = 0; i < MEIRO_KEYS_PER_CONTROL; i++)
      {
        guint bound = meiro_controls_get_key (preferences, other, i);

        if (bound != 0 && (bound == by_place || bound == by_name || bound == normalise_key (key)))
          store (preferences, other, i, 0);
      }
  store (preferences, control, slot, control <= MEIRO_CONTROL_RIGHT && by_place != 0 ? by_place : by_name);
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
  guint code = key & MEIRO_KEY_BY_PLACE ? meiro_key_find_place (key & ~MEIRO_KEY_BY_PLACE) : 0;

  key &= ~MEIRO_KEY_BY_PLACE;
  if (code != 0 && gdk_display_translate_key (gdk_display_get_default (), code, 0, 0, &key, NULL, NULL, NULL))
    key = meiro_key_for_commands (key, code);
  if (key == 0)
    return g_strdup ("—");
  /* GTK 4.8 labels this key with its X11 name. */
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
