#include "app/window/window-size.h"

static const struct
{
  const char *key;
  const char *property;
} remembered[] = { { "window-width", "default-width" },
                   { "window-height", "default-height" },
                   { "window-maximized", "maximized" } };

/* Runs once, when the window is unmapped, and not at every step of a resize. */
static void
store (GtkWidget *widget, GSettings *preferences)
{
  for (gsize i = 0; i < G_N_ELEMENTS (remembered); i++)
    {
      g_autoptr (GVariant) stored = g_settings_get_value (preferences, remembered[i].key);
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (G_OBJECT (widget), remembered[i].property, &value);

      g_autoptr (GVariant) current = g_dbus_gvalue_to_gvariant (&value, g_variant_get_type (stored));

      if (!g_variant_equal (current, stored))
        g_settings_set_value (preferences, remembered[i].key, current);
    }
}

void
meiro_window_size_remember (GtkWindow *window, GSettings *preferences)
{
  for (gsize i = 0; i < G_N_ELEMENTS (remembered); i++)
    g_settings_bind (preferences, remembered[i].key, window, remembered[i].property,
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_object (window, "unmap", G_CALLBACK (store), preferences, G_CONNECT_DEFAULT);
}
