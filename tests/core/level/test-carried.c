/* Bonuses and shapes in a level's settings. */
#include "core/formats/native/pixel-map.h"
#include "core/games/bricks/rules/shapes.h"
#include "core/level/findings.h"
#include "core/level/layer.h"
#include "core/level/shape-settings.h"
#include "tests/support/foreign.h"

#define WALL "RGB.\n....\n....\n....\n....\n....\n[Level]\ngame=bricks\n"
#define TRIANGLE "outline=-10,-5 10,-5 0,7.5\n"
#define SHAPE "[Shape 1]\ncentre=80,40\n"

typedef struct
{
  const char *name;
  const char *settings;
  const char *code, *cause;
} Fault;

static const Fault faults[] = {
  { "unknown-bonus", "[Bonuses]\nlief=0,0", "bad-setting", "Did you mean 'life'?" },
  { "bonus-outside", "[Bonuses]\nlife=0,0 4,0", "bad-setting", "cannot be at '4,0'" },
  { "bonus-far-outside", "[Bonuses]\nlife=99999999999999999999999,0", "bad-setting", "from 0,0 to 3,5" },
  { "bonus-misspelt", "[Bonuses]\nlife=0;0", "bad-setting", "cannot be at '0;0'" },
  { "two-bonuses-in-a-cell", "[Bonuses]\nlife=0,0\ngun=0,0", "bad-setting", "only once" },
  { "no-centre", "[Shape 1]\n" TRIANGLE, "bad-setting", "centre cannot be ''" },
  { "centre-outside", "[Shape 1]\ncentre=161,0\n" TRIANGLE, "bad-setting", "to 160,120" },
  { "no-outline", SHAPE, "bad-setting", "three corners" },
  { "flat-loop", SHAPE "outline=0,0 9,0 0,9; 1,1 2,2", "bad-setting", "three corners" },
  { "half-a-corner", SHAPE "outline=0,0 9,0 7", "bad-setting", "at '7'" },
  { "no-number", SHAPE "outline=0,0 9,0 nan,3", "bad-setting", "at 'nan,3'" },
  { "endless", SHAPE "outline=0,0 9,0 inf,3", "bad-setting", "1000 units" },
  { "scaled-too-far", SHAPE "scale=1000\noutline=0,0 101,0 0,3", "bad-setting", "1000 units" },
  { "too-fast", SHAPE TRIANGLE "spin=181", "bad-setting", "180" },
  { "unknown-key", SHAPE TRIANGLE "spim=3", "unknown-setting", "Did you mean 'spin'?" },
};

static void
check_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autofree char *text = g_strconcat (WALL, fault->settings, NULL);
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  g_assert_cmpuint (findings->len, ==, 1);

  const MeiroFinding *finding = findings->pdata[0];

  g_assert_cmpstr (finding->code, ==, fault->code);
  test_assert_contains (finding->message, fault->cause);
  meiro_finding_apply_fix (finding, level);
  g_assert_cmpuint (test_count_findings (level), ==, 0);
}

static void
test_spelling (void)
{
  g_autoptr (MeiroLevel) level =
      test_level (WALL "[Bonuses]\nlife=0,0  2,0\n500=1,0\n" SHAPE "angle=-90\nscale=150\n" TRIANGLE);
  g_autoptr (GBytes) png = meiro_pixel_map_write (level, NULL);
  g_autoptr (MeiroLevel) back = test_import_bytes ("a.png", png, NULL, FALSE, NULL);
  g_autofree guint8 *bonuses = bricks_read_bonuses (back);
  g_autoptr (GPtrArray) shapes = bricks_read_shapes (back);
  const MeiroShape *shape = shapes->pdata[0];

  test_assert_same_level (back, level);
  g_assert_cmpuint (test_count_findings (back), ==, 0);
  g_assert_cmpmem (bonuses, 4, ((guint8[]){ BRICKS_BONUS_LIFE, BRICKS_BONUS_500, BRICKS_BONUS_LIFE, 0 }), 4);
  g_assert_cmpint (shape->angle, ==, 270);
  g_assert_true (meiro_point_equal (meiro_points_get (shape->loops->pdata[0], 2), (MeiroPoint){ 0, 180 }));

  test_add_shape (back, shape);

  g_autofree char *outline = g_key_file_get_value (back->settings, "Shape 2", "outline", NULL);

  g_assert_cmpstr (outline, ==, "-15,-7.5 15,-7.5 0,11.25");
}

static void
test_damage_outlasts_other_edits (void)
{
  g_autoptr (MeiroLevel) level =
      test_level (WALL "[Bonuses]\nlife=0,0 oops\n[Shape 1]\ncentre=oops\n[Shape 2]\ncentre=9,9\n" TRIANGLE);
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (GPtrArray) none = meiro_shapes_new ();

  layer->cells[1] = BRICKS_BONUS_GUN;
  meiro_layer_store (level, layer);
  meiro_shapes_store (level, none);

  g_autoptr (MeiroLevel) expected =
      test_level (WALL "[Bonuses]\nlife=0,0 oops\ngun=1,0\n[Shape 1]\ncentre=oops\n");

  test_assert_same_level (level, expected);
}

static void
assert_is_refused (const char *text, const char *cause)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GError) error = NULL;

  g_assert_false (meiro_findings_require_playable (level, &error));
  test_assert_contains (error->message, cause);
}

static void
test_limits (void)
{
  g_autoptr (GString) many = g_string_new (WALL);
  g_autoptr (GString) jagged = g_string_new (WALL SHAPE "outline=");

  for (int i = 1; i <= MEIRO_MAX_SHAPES + 1; i++)
    g_string_append_printf (many, "[Shape %d]\ncentre=80,40\n" TRIANGLE, i);
  for (int i = 0; i <= MEIRO_MAX_SHAPE_CORNERS; i++)
    g_string_append_printf (jagged, "%d,%d ", i % 7, i % 5);
  assert_is_refused (many->str, "[Shape 65] A level holds 64 shapes");
  assert_is_refused (jagged->str, "1024 corners");
}

static void
test_score_tables (void)
{
  /* Only the last two play alike. */
  static const char *const texts[] = {
    WALL,
    WALL "[Bonuses]\nlife=0,0",
    WALL "[Bonuses]\nlife=1,0",
    WALL "[Bonuses]\ngun=1,0",
    WALL SHAPE TRIANGLE,
    WALL SHAPE TRIANGLE "spin=5",
    WALL SHAPE TRIANGLE "angle=5",
    WALL SHAPE TRIANGLE "scale=200\n[Bonuses]\nlife=0,0 1,0",
    WALL "[Bonuses]\nlife=1,0 0,0\n[Shape A]\ncentre=80,40\noutline=-20,-10 20,-10 0,15",
  };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpint (g_hash_table_add (names, test_identify (texts[i])), ==, i + 1 < G_N_ELEMENTS (texts));

  /* A maze's is the hash of its rows alone. */
  g_autofree char *maze = test_identify ("###\n#P.\n###\n[Bonuses]\nlife=0,0");
  g_autofree char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) "###\n#P.\n###\n", 13);

  g_assert_cmpmem (maze + strlen ("maze-"), 20, sum, 20);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/carried/fault", faults, check_fault);
  g_test_add_func ("/carried/spelling", test_spelling);
  g_test_add_func ("/carried/damage-outlasts-other-edits", test_damage_outlasts_other_edits);
  g_test_add_func ("/carried/limits", test_limits);
  g_test_add_func ("/carried/score-tables", test_score_tables);
  return test_run ();
}
