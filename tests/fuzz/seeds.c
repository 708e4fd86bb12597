#include "tests/fuzz/seeds.h"

#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "tests/fuzz/images.h"
#include "tests/support/lbreakout-set.h"
#include "tests/support/support.h"

static gboolean
reads (const FuzzTarget *target, const char *extension)
{
  return extension != NULL && strstr (target->extensions, extension) != NULL;
}

static void
add_files (GPtrArray *seeds, const FuzzTarget *target, const char *place)
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), place, NULL);
  g_autofree char *prefix = g_strconcat (target->name, "--", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  g_assert_nonnull (folder);
  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      if (g_str_has_prefix (name, prefix) || reads (target, strrchr (name, '.')))
        g_ptr_array_add (seeds, meiro_file_read (file, NULL));
    }
}

static void
add_exports (GPtrArray *seeds, const FuzzTarget *target, const MeiroLevel *level)
{
  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    {
      g_auto (MeiroExport) export = { 0 };

      if (!reads (target, format->extension) || (format->write == NULL && format->export == NULL)
          || !meiro_formats_export (&export, level, format, NULL, NULL))
        continue;

      GString *seed =
          g_string_new_len (g_bytes_get_data (export.bytes, NULL), (gssize) g_bytes_get_size (export.bytes));

      g_ptr_array_add (seeds, g_string_free_to_bytes (
                                  g_string_append (seed, format->returns_keys ? FUZZ_DIVIDER "guess" : "")));
    }
}

static void
add_images (GPtrArray *seeds, const MeiroLevel *level)
{
  static const guint8 options[] = { 0, FUZZ_IMAGE_BMP | 1, FUZZ_IMAGE_SMOOTHED | 3, FUZZ_IMAGE_LINES };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      GString *recipe = fuzz_image_recipe (level, options[i]);

      g_ptr_array_add (seeds, g_string_free_to_bytes (g_string_append (recipe, FUZZ_DIVIDER "guess")));
    }
}

static void
add_level (GPtrArray *seeds, const FuzzTarget *target, const MeiroLevel *level)
{
  add_exports (seeds, target, level);
  if (g_str_equal (target->name, "image") && level->type == meiro_game_default ()->level_type)
    add_images (seeds, level);
}

GPtrArray *
fuzz_seeds (const FuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (MeiroLevel) small = test_level (TEST_SMALL_HUNT);

  add_level (seeds, target, small);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) levels = meiro_bundled_levels (*game);

      add_level (seeds, target, levels->pdata[levels->len - 1]);
    }
  if (g_str_equal (target->name, "layouts"))
    g_ptr_array_add (seeds, g_bytes_new_static (LB_SET, strlen (LB_SET)));
  add_files (seeds, target, "tests/stored");
  add_files (seeds, target, "tests/fuzz/seeds");
  return seeds;
}
