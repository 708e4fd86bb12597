#include "tests/support/ui/sway.h"

#include <gio/gio.h>

gboolean
sway_is_running (void)
{
  return g_getenv ("MEIRO_IN_WAYLAND_ROOT") != NULL;
}

static GBytes *
run (const char *const *words)
{
  g_autoptr (GSubprocess) program = g_subprocess_newv (words, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  GBytes *output = NULL;

  g_assert_true (g_subprocess_communicate (program, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (program));
  return output;
}

void
sway_set_scale (int per_cent)
{
  g_autofree char *command =
      g_strdup_printf ("output HEADLESS-1 scale %d.%02d", per_cent / 100, per_cent % 100);

  g_bytes_unref (run ((const char *[]){ "swaymsg", command, NULL }));
}

gboolean
sway_is_kept_awake (void)
{
  g_autoptr (GBytes) tree = run ((const char *[]){ "swaymsg", "-t", "get_tree", NULL });

  return g_strstr_len (g_bytes_get_data (tree, NULL), (gssize) g_bytes_get_size (tree),
                       "\"inhibit_idle\": true")
         != NULL;
}

cairo_surface_t *
sway_take_screenshot (const char *path)
{
  g_bytes_unref (run ((const char *[]){ "grim", "-l", "1", path, NULL }));
  return cairo_image_surface_create_from_png (path);
}

guint32
sway_colour_at (MeiroPoint place)
{
  g_autofree char *region = g_strdup_printf ("%d,%d 1x1", place.x, place.y);
  g_autoptr (GBytes) ppm = run ((const char *[]){ "grim", "-t", "ppm", "-g", region, "-", NULL });
  gsize size;
  const guint8 *bytes = g_bytes_get_data (ppm, &size);

  return bytes[size - 3] << 16 | bytes[size - 2] << 8 | bytes[size - 1];
}
