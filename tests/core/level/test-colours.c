/* The colours of cells, which tell the games apart. */
#include "core/base/error.h"
#include "core/engine/pack-reading.h"
#include "core/formats/legend/source-grid.h"
#include "core/level/game-module.h"
#include "tests/support/support.h"

#include <cairo.h>

/* Each may be off by 12, and still no pixel can be taken for two. */
static void
test_no_colours_clash (void)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    for (int cell = 0; cell < (*game)->level_type->n_cells; cell++)
      g_ptr_array_add (kinds, (gpointer) & (*game)->level_type->cells[cell]);
  for (guint i = 0; i < kinds->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const MeiroCellKind *a = kinds->pdata[i];
        const MeiroCellKind *b = kinds->pdata[j];

        if (meiro_colour_distance (a->colour, b->colour) <= 24)
          g_error ("%s (%06X) is too near %s (%06X)", a->name, a->colour, b->name, b->colour);
      }
}

/* As a paint program would save it, with no settings. */
static const char *
save_plain_png (const guint32 *colours, int count)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, count, 3);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < 3 * count; i++)
    pixels[i] = colours[i % count] == MEIRO_TRANSPARENT ? 0 : 0xFF000000 | (colours[i % count] ^ 0x070707);
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png (image, test_path ("plain.png"));
  cairo_surface_destroy (image);
  return test_path ("plain.png");
}

static void
test_colours_tell_the_game (void)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      int count = MAX ((*game)->level_type->n_cells, MEIRO_MIN_SIDE);
      guint32 colours[256] = { 0 };

      for (int i = 0; i < count; i++)
        colours[i] = (*game)->level_type->cells[i % (*game)->level_type->n_cells].colour;

      g_autoptr (MeiroLevel) level = test_load (save_plain_png (colours, count));

      g_assert_cmpstr (level->type->name, ==, (*game)->level_type->name);
      for (int i = 0; i < count; i++)
        g_assert_cmpint (level->cells[i], ==, i % (*game)->level_type->n_cells);
    }
}

static void
test_mixed_colours_take_a_legend (void)
{
  const guint32 colours[] = { 0x2846C8, 0xF04860, 0x2846C8 };
  g_autoptr (GError) error = NULL;

  g_assert_null (meiro_pack_read (save_plain_png (colours, 3), &error));
  meiro_error_apply_advice (error, MEIRO_ADVICE_FOR_COMMANDS);
  test_assert_contains (error->message, "--legend");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/colours/none-clash", test_no_colours_clash);
  g_test_add_func ("/colours/tell-the-game", test_colours_tell_the_game);
  g_test_add_func ("/colours/mixed-take-a-legend", test_mixed_colours_take_a_legend);
  return test_run ();
}
