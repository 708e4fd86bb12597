/* Pictures of mazes, in several styles, traced back into cells. */
#include "core/base/error.h"
#include "core/draw/picture.h"
#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/games/maze/cells.h"
#include "core/level/findings.h"
#include "tests/support/foreign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

typedef enum
{
  OURS,
  TILED,
  FLAT,     /* Filled squares, and discs. */
  PLAIN,    /* Each cell is one colour. */
  OUTLINED, /* A line along the walls' sides. */
  INSET,    /* The same, well inside the walls. */
} Style;

typedef struct
{
  const char *name;
  Style style;
  int level; /* Of the bundled ones. */
  double pitch;
  int margin; /* At the left. The other sides have a little more each. */
  guint32 margin_colour;
  int quality; /* Of a JPEG, or 0 for a PNG. */
  gboolean is_light;
  gboolean has_no_food;
} Picture;

static const Picture pictures[] = {
  { "ours", OURS, 0, 24 },
  { "ours-small", OURS, 1, 11 },
  { "ours-odd", OURS, 2, 17.3 },
  { "ours-large", OURS, 3, 41.7 },
  { "ours-white-margin", OURS, 4, 19, 37, 0xFFFFFF },
  { "ours-dark-margin", OURS, 5, 21.4, 50, MEIRO_NIGHT },
  { "ours-jpeg", OURS, 0, 23, .quality = 75 },
  { "ours-jpeg-odd-margin", OURS, 6, 15.6, 23, 0x303030, 85 },
  { "ours-jpeg-rough", OURS, 7, 20, 11, 0xF0F0F0, 60 },
  { "ours-with-devices", OURS, 11, 26.5, 9, 0x000000 },
  { "ours-without-food", OURS, 1, 18, .has_no_food = TRUE },
  { "tiled", TILED, 0, 16 },
  { "tiled-odd", TILED, 2, 22.4, 30, 0xFFFFFF },
  { "tiled-jpeg", TILED, 4, 16, .quality = 85 },
  { "flat", FLAT, 0, 20 },
  { "flat-small", FLAT, 3, 10 },
  { "flat-light", FLAT, 1, 13.7, 28, 0xFFFFFF, .is_light = TRUE },
  { "flat-jpeg", FLAT, 5, 18.2, 15, 0x000000, 80 },
  { "flat-without-food", FLAT, 2, 15, 19, 0x808080, .has_no_food = TRUE },
  { "plain-margin", PLAIN, 4, 12, 17, 0x808080 },
  { "plain-jpeg", PLAIN, 0, 14.5, 6, 0xC0C0C0, 85 },
  { "outlined", OUTLINED, 0, 20, 12, 0x000000 },
  { "outlined-tight", OUTLINED, 2, 16 },
  { "outlined-light", OUTLINED, 3, 25.3, 40, 0xFFFFFF, 85, TRUE },
  { "inset", INSET, 1, 16 },
  { "inset-odd-jpeg", INSET, 5, 21.8, 33, 0x000000, 80 },
  { "inset-arcade-size", INSET, 0, 8 },
};

static MeiroLevel *
get_level (const Picture *picture)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels_of_all_packs (meiro_game_default ());
  MeiroLevel *level = meiro_level_copy (levels->pdata[picture->level % levels->len]);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (picture->has_no_food && maze_is_food (level->cells[i]))
      level->cells[i] = MAZE_FLOOR;
    else if (picture->style >= FLAT && level->cells[i] == MAZE_VOID)
      level->cells[i] = MAZE_WALL;
    else if (picture->style >= FLAT && level->cells[i] > MAZE_FLOOR)
      level->cells[i] = level->cells[i] == MAZE_NO_UP_DOT ? MAZE_DOT : MAZE_FLOOR;
  return level;
}

static void
add_walls (cairo_t *cr, const MeiroLevel *level, double inset)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint at = meiro_level_point (level, i);
      gboolean right = meiro_level_has (level, (MeiroPoint){ at.x + 1, at.y }, MAZE_WALL);
      gboolean below = meiro_level_has (level, (MeiroPoint){ at.x, at.y + 1 }, MAZE_WALL);
      gboolean both =
          right && below && meiro_level_has (level, (MeiroPoint){ at.x + 1, at.y + 1 }, MAZE_WALL);

      if (level->cells[i] != MAZE_WALL)
        continue;
      cairo_rectangle (cr, at.x + inset, at.y + inset, 1 + right - 2 * inset, 1 + both - 2 * inset);
      cairo_rectangle (cr, at.x + inset, at.y + inset, 1 - 2 * inset, 1 + below - 2 * inset);
    }
}

static void
draw (cairo_t *cr, const Picture *picture, const MeiroLevel *level)
{
  guint32 ground = picture->is_light ? 0xFFFFFF : 0x000000;
  guint32 food = picture->is_light ? 0xD06000 : 0xFFE0C0;
  double inset = picture->style == INSET ? 0.37 : picture->style == OUTLINED ? -0.05 : 0;

  cairo_rectangle (cr, 0, 0, level->width, level->height);
  meiro_draw_fill (cr, ground, 1);
  add_walls (cr, level, inset);
  meiro_draw_fill (cr, picture->is_light ? 0x202020 : 0x2121DE, 1);
  if (picture->style >= OUTLINED)
    add_walls (cr, level, inset + 0.11);
  meiro_draw_fill (cr, ground, 1);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroVector centre = meiro_draw_centre (meiro_level_point (level, i));

      if (maze_is_food (level->cells[i]) && picture->style == PLAIN)
        meiro_draw_tint_cell (cr, centre, level->cells[i] == MAZE_DOT ? 0xFFFFFF : 0x00C000, 1);
      else if (maze_is_food (level->cells[i]))
        meiro_draw_circle (cr, centre.x, centre.y, level->cells[i] == MAZE_DOT ? 0.14 : 0.36);
      meiro_draw_fill (cr, food, 1);
    }
}

/* Returns the path of a picture that another painter has made, and sets its pitch. */
static const char *
render (const Picture *picture, const MeiroLevel *level, int *pitch)
{
  const char *path = test_path ("rendered.png");
  int status = 0;

  *pitch = picture->style == TILED ? 16 : (int) ceil (picture->pitch);
  if (picture->style == OURS)
    {
      g_assert_true (meiro_picture_save (&(MeiroPicture){ level, .scale = *pitch }, path, NULL));
      return path;
    }
  g_free (test_export (level, "map.tmx", NULL));
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_assert_true (g_spawn_sync (
      NULL, (char *[]){ "tmxrasterizer", (char *) test_path ("map.tmx"), (char *) path, NULL }, NULL,
      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return path;
}

static const char *
save_picture (const Picture *picture, const MeiroLevel *level)
{
  int margin = picture->margin;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) lround (level->width * picture->pitch) + margin * 5 / 2,
      (int) lround (level->height * picture->pitch) + margin * 3);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const char *path = test_path (picture->quality > 0 ? "picture.jpg" : "picture.png");

  meiro_draw_set (cr, picture->margin_colour, 1);
  cairo_paint (cr);
  cairo_translate (cr, margin, margin * 1.3);
  cairo_scale (cr, picture->pitch, picture->pitch);
  if (picture->style >= FLAT)
    draw (cr, picture, level);
  else
    {
      int pitch;
      g_autoptr (cairo_surface_t) rendered =
          cairo_image_surface_create_from_png (render (picture, level, &pitch));

      cairo_scale (cr, 1.0 / pitch, 1.0 / pitch);
      cairo_set_source_surface (cr, rendered, 0, 0);
      cairo_paint (cr);
    }
  cairo_surface_write_to_png (image, test_path ("picture.png"));

  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (test_path ("picture.png"), NULL);
  g_autofree char *quality = g_strdup_printf ("%d", picture->quality);

  g_assert_true (picture->quality == 0
                 || gdk_pixbuf_save (pixbuf, path, "jpeg", NULL, "quality", quality, NULL));
  return path;
}

/* Cells that are the thing in both, as a share of those that are in either. */
static double
measure_agreement (const MeiroLevel *level, const MeiroLevel *traced, gboolean (*is_thing) (MeiroCell cell))
{
  int n_both = 0;
  int n_either = 0;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      n_both += is_thing (level->cells[i]) && is_thing (traced->cells[i]);
      n_either += is_thing (level->cells[i]) || is_thing (traced->cells[i]);
    }
  return n_either > 0 ? (double) n_both / n_either : 1;
}

/* Void looks like the inside of a wall that is drawn in outline. */
static gboolean
is_wall (MeiroCell cell)
{
  return cell == MAZE_WALL || cell == MAZE_VOID;
}

static void
test_picture (gconstpointer data)
{
  const Picture *picture = data;
  g_autoptr (MeiroLevel) level = get_level (picture);
  const char *path = save_picture (picture, level);
  g_autoptr (MeiroLevel) traced = test_import_file (path, "guess", FALSE);

  if (traced->width != level->width || traced->height != level->height)
    {
      g_test_fail_printf ("%d × %d cells are traced as %d × %d", level->width, level->height, traced->width,
                          traced->height);
      return;
    }

  double walls = measure_agreement (level, traced, is_wall);
  double food = measure_agreement (level, traced, maze_is_food);

  g_test_message ("Walls %.1f%%, food %.1f%%", 100 * walls, 100 * food);
  if (walls < 0.98 || food < 0.95)
    g_test_fail_printf ("Walls %.1f%%, food %.1f%%", 100 * walls, 100 * food);
}

static GPtrArray *
read_with (const char *path, MeiroPoint n_cells, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  g_autoptr (MeiroLegend) guess = meiro_legend_parse ("guess", NULL);

  return meiro_formats_read (&(MeiroSource){ path, bytes, guess, .n_cells = n_cells }, error);
}

static void
test_our_picture_plays_again (void)
{
  g_autoptr (MeiroLevel) level = get_level (&pictures[0]);
  g_autoptr (MeiroLevel) traced = test_import_file (save_picture (&pictures[0], level), "guess", FALSE);
  g_autoptr (GArray) players = meiro_level_find (traced, MAZE_PLAYER);

  g_assert_true (meiro_findings_require_playable (traced, NULL));
  g_assert_true (meiro_level_has (level, meiro_points_get (players, 0), MAZE_PLAYER));
  for (const MazeCell *cell = (const MazeCell[]){ MAZE_PELLET, MAZE_HOME, MAZE_DOOR, MAZE_VOID, MAZE_WALL };
       *cell != MAZE_WALL; cell++)
    g_assert_cmpint (meiro_level_count (traced, *cell), ==, meiro_level_count (level, *cell));
}

static void
test_the_grid_can_be_given (void)
{
  g_autoptr (MeiroLevel) level = test_level ("########\n########\n##    ##\n##    ##\n########\n########\n");
  const char *path = save_picture (&(Picture){ "", FLAT, 0, 20, 13, 0x808080 }, level);
  g_autoptr (GPtrArray) traced = read_with (path, (MeiroPoint){ 8, 6 }, NULL);

  test_assert_grid (traced->pdata[0], "########\n########\n##    ##\n##    ##\n########\n########\n");
}

static void
test_a_maze_drawn_with_a_pen (void)
{
  g_autoptr (MeiroLevel) level =
      test_level ("###############\n#   #     #   #\n# # # ### # # #\n# #   #     # #\n"
                  "# ##### ##### #\n#   #   #   # #\n### # ### # # #\n#   # #   #   #\n"
                  "# ### # ##### #\n#     #       #\n###############\n");
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 240, 180);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_draw_set (cr, MEIRO_WHITE, 1);
  cairo_paint (cr);
  meiro_draw_push_transform (cr, (MeiroVector){ 10.5, 11.5 }, 15);
  add_walls (cr, level, 0.4);
  meiro_draw_fill (cr, 0, 1);
  cairo_surface_write_to_png (image, test_path ("pen.png"));

  g_autoptr (MeiroLevel) traced = test_import_file (test_path ("pen.png"), "guess", FALSE);

  test_assert_same_level (traced, level);
}

static void
test_a_photograph_has_no_grid (void)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 300, 200);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 300 * 200 * 3; i++)
    gdk_pixbuf_get_pixels (photo)[i] =
        (guchar) (128 + 120 * sin (i % 900 * 0.011 * (1 + i % 3) + pow (i / 900.0, 1.3) * 0.02));
  g_assert_true (gdk_pixbuf_save (photo, test_path ("photo.jpg"), "jpeg", NULL, NULL));
  g_assert_null (read_with (test_path ("photo.jpg"), (MeiroPoint){ 0 }, &error));

  g_autofree char *message = meiro_error_describe (error, MEIRO_ADVICE_FOR_COMMANDS);

  test_assert_contains (message, "--grid");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/tracing/picture", pictures, test_picture);
  g_test_add_func ("/tracing/our-picture-plays-again", test_our_picture_plays_again);
  g_test_add_func ("/tracing/the-grid-can-be-given", test_the_grid_can_be_given);
  g_test_add_func ("/tracing/a-maze-drawn-with-a-pen", test_a_maze_drawn_with_a_pen);
  g_test_add_func ("/tracing/a-photograph-has-no-grid", test_a_photograph_has_no_grid);
  return test_run ();
}
