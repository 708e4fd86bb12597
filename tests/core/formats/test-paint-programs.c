/* A level's PNG, after other programs have saved it. */
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/games/maze/cells.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/foreign.h"
#include "tests/support/paint-program.h"

#define GRID "#######\n#P...G#\n#######\n"
#define SETTINGS                                                                                             \
  "[Level]\ntitle=迷路 Лабиринт é 100%25 \\n🏮\n# Kind\n[Rules]\nlives=5\n[Ghost 1]\nscript=go up\\n"
#define BLOCKY "######\n######\n##..##\n##..##\n######\n######\n"
#define BRICKS "......\n.RR.G.\n......\n......\n......\n[Level]\ngame=bricks\n[Bonuses]\nlife=1,1\nlong=4,1\n"

static void
assert_reads_as (const char *path, const char *text)
{
  g_autoptr (MeiroLevel) level = test_load (path);
  g_autoptr (MeiroLevel) expected = test_level (text);

  test_assert_same_level (level, expected);
}

static void
test_settings_outlive_image_magick (void)
{
  const char *path = test_write_png ("magick.png", GRID SETTINGS, 1);

  if (test_image_magick (path, "-fill '#FF8C28' -draw 'point 3,1'"))
    assert_reads_as (path, "#######\n#P.o.G#\n#######\n" SETTINGS);
}

/* As GIMP does. */
static void
test_either_chunk_is_enough (void)
{
  for (int i = 0; i < 2; i++)
    {
      const char *path = test_write_png ("one-chunk.png", GRID SETTINGS, 1);

      test_strip_png (path, i == 0 ? "Comment" : "Meiro");
      assert_reads_as (path, GRID SETTINGS);
    }
}

static char *
save_again (const char *path)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  g_auto (MeiroFileStyle) style = { 0 };
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ path, bytes, .style = &style }, NULL);
  g_autoptr (GBytes) written = meiro_formats_save (levels->pdata[0], meiro_formats (), &style, path, NULL);

  return g_utf8_make_valid (g_bytes_get_data (written, NULL), (gssize) g_bytes_get_size (written));
}

static void
test_the_persons_own_text_is_kept (void)
{
  const char *path = test_write_png ("signed.png", GRID SETTINGS, 1);

  if (!test_image_magick (path, "-set Copyright Mine -set comment 'Drawn on a train\n%c'"))
    return;

  g_autofree char *once = save_again (path);
  g_autofree char *twice = save_again (path);

  test_assert_contains (once, "Mine");
  test_assert_contains (once, "Drawn on a train\nMeiro: [Level]");
  g_assert_cmpstr (twice, ==, once);
  test_strip_png (path, "Comment");
  assert_reads_as (path, GRID SETTINGS);
}

static void
test_an_inferred_size_is_said (void)
{
  const char *path = test_write_png ("blocky.png", BLOCKY, 1);

  g_assert_null (test_read_notes (path, NULL));
  test_strip_png (path, NULL);

  g_autofree char *notes = test_read_notes (path, NULL);
  g_autofree char *by_legend = test_read_notes (path, "2846C8=wall,*=pellet");

  test_assert_contains (notes, "its 6 × 6 pixels are read as 3 × 3 cells");
  g_assert_cmpstr (by_legend, ==, notes);
}

static void
test_a_stroke_finer_than_a_cell_is_said (void)
{
  const char *path = test_write_png ("fine.png", GRID, 4);

  if (!test_image_magick (path, "-fill '#FF8C28' -draw 'point 9,5'"))
    return;

  g_autofree char *notes = test_read_notes (path, NULL);

  test_assert_contains (notes,
                        "had 7 × 3 cells, but some now hold several colours, so it is read as 28 × 12");
}

static void
test_a_larger_canvas_is_no_enlargement (void)
{
  const char *path = test_write_png (
      "board.png", "......\n......\n......\n......\n......\n......\n[Level]\ngame=noughts", 1);

  if (!test_image_magick (path, "-background '#DCC882' -extent 8x6"))
    return;

  g_autoptr (MeiroLevel) level = test_load (path);

  g_assert_cmpint (level->width, ==, 8);
}

static void
test_bonuses_follow_a_larger_canvas (void)
{
  const char *path = test_write_png ("bricks.png", BRICKS, 1);

  if (test_image_magick (path, "-background '#2C1440' -gravity southeast -extent 8x6"))
    assert_reads_as (path, "........\n........\n...RR.G.\n........\n........\n........\n"
                           "[Level]\ngame=bricks\n[Bonuses]\nlong=6,2\nlife=3,2\n");
}

static void
test_text_is_suggested_when_pixels_are_not_enough (void)
{
  static const char *const cases[][2] = {
    { GRID "[Level]\ntitle=Plain\n[Rules]\nlives=3", ".png" },
    { GRID "[Rules]\nlives=5", ".maze" },
    { GRID "[Ghost 1]\nscript=go up", ".maze" },
    { BRICKS, ".maze" },
    { BLOCKY, ".maze" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MeiroLevel) level = test_level (cases[i][0]);

      g_assert_cmpstr (meiro_format_suggest (level)->extension, ==, cases[i][1]);
    }
}

static void
test_a_cropped_enlargement_keeps_its_factor (void)
{
  const char *path = test_write_png (
      "cropped.png", "#########\n#P.o..#.#\n#.#.#...#\n#...#.#.#\n#.#.....#\n#...#.#.#\n#########", 2);

  if (!test_image_magick (path, "-crop 10x8+0+0 +repage"))
    return;
  test_assert_file_holds (path, "#####\n#P.o.\n#.#.#\n#...#\n");

  g_autofree char *notes = test_read_notes (path, NULL);

  test_assert_contains (notes, "read as 5 × 4 cells");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/paint-programs/settings-outlive-image-magick", test_settings_outlive_image_magick);
  g_test_add_func ("/paint-programs/either-chunk-is-enough", test_either_chunk_is_enough);
  g_test_add_func ("/paint-programs/the-persons-own-text-is-kept", test_the_persons_own_text_is_kept);
  g_test_add_func ("/paint-programs/an-inferred-size-is-said", test_an_inferred_size_is_said);
  g_test_add_func ("/paint-programs/a-stroke-finer-than-a-cell-is-said",
                   test_a_stroke_finer_than_a_cell_is_said);
  g_test_add_func ("/paint-programs/a-larger-canvas-is-no-enlargement",
                   test_a_larger_canvas_is_no_enlargement);
  g_test_add_func ("/paint-programs/bonuses-follow-a-larger-canvas", test_bonuses_follow_a_larger_canvas);
  g_test_add_func ("/paint-programs/text-is-suggested-when-pixels-are-not-enough",
                   test_text_is_suggested_when_pixels_are_not_enough);
  g_test_add_func ("/paint-programs/a-cropped-enlargement-keeps-its-factor",
                   test_a_cropped_enlargement_keeps_its_factor);
  return test_run ();
}
