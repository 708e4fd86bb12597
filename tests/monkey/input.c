#include "tests/monkey/input.h"

#include <gtk/gtk.h>

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

static Display *
server (void)
{
  static Display *display;

  if (display == NULL)
    {
      display = XOpenDisplay (NULL);
      g_assert_nonnull (display);
    }
  return display;
}

void
input_deliver (void)
{
  XSync (server (), False);
  gdk_display_sync (gdk_display_get_default ());
}

static void
set_symbol (KeySym symbol, gboolean down)
{
  KeyCode code = XKeysymToKeycode (server (), symbol);

  g_assert_cmpint (code, !=, 0);
  if (XkbKeycodeToKeysym (server (), code, 0, 0) != symbol)
    XTestFakeKeyEvent (server (), XKeysymToKeycode (server (), GDK_KEY_Shift_L), down, CurrentTime);
  XTestFakeKeyEvent (server (), code, down, CurrentTime);
}

void
input_set_key (const char *chord, gboolean down)
{
  static const guint modifier_keys[][2] = { { GDK_CONTROL_MASK, GDK_KEY_Control_L },
                                            { GDK_SHIFT_MASK, GDK_KEY_Shift_L },
                                            { GDK_ALT_MASK, GDK_KEY_Alt_L } };
  GdkModifierType modifiers;
  guint key;

  g_assert_true (gtk_accelerator_parse (chord, &key, &modifiers));
  if (!down)
    set_symbol (key, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (modifier_keys); i++)
    if (modifiers & modifier_keys[i][0])
      set_symbol (modifier_keys[i][1], down);
  if (down)
    set_symbol (key, TRUE);
}

void
input_tap (const char *chord)
{
  input_set_key (chord, TRUE);
  input_set_key (chord, FALSE);
}

void
input_type (const char *text)
{
  for (; *text != '\0'; text++)
    {
      set_symbol (*text, TRUE);
      set_symbol (*text, FALSE);
    }
}

void
input_move (MeiroPoint pixel)
{
  XTestFakeMotionEvent (server (), -1, pixel.x, pixel.y, CurrentTime);
}

void
input_set_button (int button, gboolean down)
{
  XTestFakeButtonEvent (server (), button, down, CurrentTime);
}

void
input_click (int button)
{
  input_set_button (button, TRUE);
  input_set_button (button, FALSE);
}
