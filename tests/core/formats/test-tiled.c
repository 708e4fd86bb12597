/* Tiled's maps, as XML and as JSON. */
#include "core/formats/formats.h"
#include "core/formats/tiled/map.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/foreign.h"

#include <zstd.h>

#define TILES                                                                                                \
  "<tile id='0' type='wall'/><tile id='1' class='Dot'/><tile id='2'><properties><property name='type' value='player'/></properties></tile>"
#define MAP_OF(attributes, tileset, layers)                                                                  \
  "<?xml version='1.0'?>\n<map " attributes " tilewidth='8' tileheight='8'>\n" tileset layers "</map>"
#define MAP(layers) MAP_OF ("width='4' height='3'", "<tileset firstgid='1'>" TILES "</tileset>\n", layers)
#define LAYER(values)                                                                                        \
  "<layer name='L' width='4' height='3'><data encoding='csv'>\n" values "\n</data></layer>"
#define JSON(layer)                                                                                                                                                                                               \
  "{\"width\":4,\"height\":3,\n\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":0,\"type\":\"wall\"},{\"id\":1,\"type\":\"dot\"},{\"id\":2,\"class\":\"player\"}]}],\n\"layers\":[{\"type\":\"tilelayer\"," layer \
  "}]}"
#define VALUES "1,1,1,1,1,3,2,1,1,1,1,1"
#define ALIGNED(alignment, object)                                                                           \
  MAP_OF ("width='4' height='3'",                                                                            \
          "<tileset firstgid='1' objectalignment='" alignment "'>" TILES "</tileset>",                       \
          LAYER ("1,1,1,1,1,2,2,1,1,1,1,1") "<objectgroup>" object "</objectgroup>")
#define ROWS "####\n#P.#\n####\n"
#define WALLS "<tile gid='1'/><tile gid='1'/><tile gid='1'/><tile gid='1'/>"

static const TestImport readings[] = {
  { "csv.tmx", MAP (LAYER (VALUES)), NULL, ROWS },
  { "no-extension", MAP (LAYER (VALUES)), NULL, ROWS },
  { "flipped.tmx", MAP (LAYER ("2147483649,1073741825,536870913,4026531841,1,3,2,1,1,1,1,1")), NULL, ROWS },
  { "elements.tmx",
    MAP ("<layer><data>" WALLS "<tile/><tile gid='3'/><tile gid='2'/><tile/>" WALLS "</data></layer>"), NULL,
    "####\n,P.,\n####\n" },
  { "groups.tmx",
    MAP (LAYER ("1,1,1,1,1,2,2,1,1,1,1,1") "<group><group>" LAYER (
        "0,0,0,0,0,3,0,0,0,0,0,0") "</group></group><group visible='0'>" LAYER ("2,2,2,2,2,2,2,2,2,2,2,2") "</group>"),
    NULL, ROWS },
  { "art-on-top.tmx", MAP (LAYER (VALUES) LAYER ("9,9,9,9,9,9,9,9,9,9,9,9")), "*=floor", ROWS },
  { "skipped.tmx", MAP (LAYER (VALUES) LAYER ("9,9,9,9,9,9,9,9,9,9,9,9")), "9=skip", ROWS },
  { "by-number.tmx", MAP (LAYER ("7,7,8,8,7,3,2,8,7,7,7,0")), "2=pellet,*=wall", "####\n#Po#\n###,\n" },
  { "infinite.tmx",
    MAP_OF ("width='900' height='1' infinite='1'", "<tileset firstgid='1'>" TILES "</tileset>",
            "<layer><data encoding='csv'><chunk x='-3' y='-1' width='3' height='3'>0,1,1,0,1,3,0,1,1</chunk>"
            "<chunk x='0' y='-1' width='2' height='3'>1,1,2,1,1,1</chunk></data></layer>"),
    NULL, ROWS },
  { "objects.tmx",
    MAP (
        "<objectgroup name='Wall'><object x='0' y='0' width='40' height='24'/></objectgroup><objectgroup name='Things'>"
        "<object gid='3' x='8' y='16' width='8' height='8'/><object type='Pill' x='19.5' y='11'>"
        "<properties><property name='big' value=''/></properties></object><object x='0' y='0'><text>Score</text></object></objectgroup>"),
    "Pill=dot,Pill.big=pellet", "####\n#Po#\n####\n" },
  { "top-left.tmx", ALIGNED ("topleft", "<object gid='3' x='8' y='8' width='8' height='8'/>"), NULL, ROWS },
  { "centred.tmx", ALIGNED ("center", "<object gid='3' x='12' y='12' width='8' height='8'/>"), NULL, ROWS },
  { "right.tmx", ALIGNED ("right", "<object gid='3' x='16' y='12' width='8' height='8'/>"), NULL, ROWS },
  { "half-turn.tmx",
    ALIGNED ("unspecified", "<object gid='3' x='16' y='8' width='8' height='8' rotation='180'/>"), NULL,
    ROWS },
  { "quarter-turn.tmx",
    ALIGNED ("center", "<object type='void' x='16' y='0' width='24' height='8' rotation='90'/>"), NULL,
    "#_##\n#_.#\n#_##\n" },
  { "slanted.tmx", ALIGNED ("", "<object type='void' x='0' y='0' width='34' height='1' rotation='45'/>"),
    NULL, "_###\n#_.#\n##_#\n" },
  { "ellipse.tmx",
    MAP_OF ("width='5' height='5'", "",
            "<objectgroup><object type='wall' width='40' height='40'><ellipse/></object></objectgroup>"),
    NULL, ",###,\n#####\n#####\n#####\n,###,\n" },
  { "ellipse.tmj",
    "{\"width\":5,\"height\":4,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"objects\":[{\"type\":\"wall\",\"ellipse\":true,"
    "\"x\":40,\"width\":32,\"height\":40,\"rotation\":90}]}]}",
    NULL, ",###,\n#####\n#####\n,###,\n" },
  { "empty-property.tmx",
    ALIGNED (
        "",
        "<object type='wall' x='8' y='8'><properties><property name='door' value=''/></properties></object>"),
    NULL, "####\n##.#\n####\n" },
  { "empty-property-and-a-legend.tmx",
    ALIGNED (
        "",
        "<object type='Rock' x='8' y='8'><properties><property name='door' value=''/></properties></object>"),
    "door=door,Rock=wall", "####\n##.#\n####\n" },
  { "true-property.tmx",
    ALIGNED ("", "<object type='wall' x='8' y='8'><properties><property name='note' value=''/>"
                 "<property name='door' value='true'/></properties></object>"),
    NULL, "####\n#-.#\n####\n" },
  { "array.tmj", JSON ("\"data\":[" VALUES "]"), NULL, ROWS },
  { "old.json",
    "{\"width\":4,\"height\":3,\"properties\":{},\"tilesets\":[{\"firstgid\":1,\"tiles\":{\"0\":{\"type\":\"wall\"}}}],"
    "\"layers\":[{\"type\":\"tilelayer\",\"data\":[" VALUES "]}]}",
    "2=dot,3=player", ROWS },
};

static const TestImport refusals[] = {
  { "too-many.tmx", MAP (LAYER (VALUES ",1")), NULL, "Layer 'L': It holds 13 values for 12 cells" },
  { "word.tmx", MAP (LAYER ("1,x")), NULL, "'x' is not a tile's number" },
  { "null.tmj", JSON ("\"data\":[null,1,1,1,1,3,2,1,1,1,1,{}]"), NULL, "'null' is not a tile's number" },
  { "untyped.tmx", MAP (LAYER ("7,7,7,7,7,3,2,7,7,7,7,7")), NULL, "--legend '7=wall," },
  { "lost-tileset.tmx",
    MAP_OF ("width='4' height='3'", "<tileset firstgid='1' source='lost.tsx'/>", LAYER (VALUES)),
    "Wall=wall,*=dot", "'lost.tsx' could not be read" },
  { "isometric.tmx", MAP_OF ("orientation='isometric'", "", LAYER (VALUES)), NULL, "must be orthogonal" },
  { "huge.tmx", MAP_OF ("width='2000000000' height='2000000000'", "", LAYER (VALUES)), NULL,
    "from 3 to 512" },
  { "huge-layer.tmj", JSON ("\"width\":1e30,\"height\":99999,\"data\":[]"), NULL, "from 3 to 512" },
  { "far-apart.tmx",
    MAP_OF (
        "infinite='1'", "",
        "<layer><data><chunk x='-2000000000' y='0' width='1' height='1'>1</chunk><chunk x='2000000000' y='9' width='1' height='1'>1</chunk></data></layer>"),
    NULL, "from 3 to 512" },
  { "control-character.tmx", "<map \x1B>", NULL, "␛" },
  { "damaged-settings.tmx",
    MAP ("<properties><property name='" MEIRO_TILED_SETTINGS
         "' value='[Level]%0Atitle=100%'/></properties>" LAYER (VALUES)),
    NULL, "Write a per cent sign in it as %25" },
  { "trailing-comma.tmj", JSON ("\"data\":[1,1,1,1,1,1,1,1,1,]"), NULL, "The JSON is damaged" },
  { "missing-comma.tmj", JSON ("\"data\":[1,1,1,1,1,1,1,1 1]"), NULL, "The JSON is damaged" },
  { "cut-short.tmx", "<map><layer>", NULL, "The XML is damaged" },
  { "second.tmj", JSON ("\"data\":[" VALUES "]") "{}", NULL, "goes on after its last bracket" },
  { "first.tmj", "1" JSON ("\"data\":[" VALUES "]"), NULL, "not a Tiled map" },
  { "other.tmj", "[1]", NULL, "not a Tiled map" },
  { "other.json", "[1]", NULL, "no grid" },
  { "lzma.tmj", JSON ("\"encoding\":\"base64\",\"compression\":\"lzma\",\"data\":\"AA==\""), NULL, "'lzma'" },
  { "empty-zlib.tmj", JSON ("\"encoding\":\"base64\",\"compression\":\"zlib\",\"data\":\"\""), NULL,
    "damaged" },
};

static void
test_external_tileset (void)
{
  test_write ("tiles.tsx", "<tileset>" TILES "</tileset>");
  test_assert_imports (test_path ("a.tmx"),
                       MAP_OF ("width='4' height='3'",
                               "<tileset firstgid='1'/><tileset firstgid='5' source='tiles.tsx'/>",
                               LAYER ("5,5,5,5,5,7,6,5,5,5,5,5")),
                       NULL, ROWS);
}

static void
test_templates (void)
{
  test_write ("tiles.tsx", "<tileset>" TILES "</tileset>");
  test_write (
      "hero.tx",
      "<template><tileset firstgid='1' source='./tiles.tsx'/><object gid='3' width='8' height='8'/></template>");
  test_write ("pill.tj", "{\"object\":{\"type\":\"pellet\",\"width\":16,\"height\":8}}");
  test_assert_imports (
      test_path ("a.tmx"),
      MAP_OF (
          "width='4' height='3'", "<tileset firstgid='5' source='tiles.tsx'/>",
          LAYER (
              "5,5,5,5,5,5,5,5,5,5,5,5") "<objectgroup><object template='hero.tx' x='8' y='16'/>"
                                         "<object template='pill.tj' x='16' y='8'/><object template='pill.tj' type='dot' x='0' y='0'/></objectgroup>"),
      NULL, "..##\n#Poo\n####\n");
}

static void
test_what_is_left_out_is_said (void)
{
  static const char map[] =
      ALIGNED ("", "<object template='lost.tx'/><object type='wall'><polygon points='0,0 8,0 8,8'/></object>"
                   "<object><text>Hi</text></object><object type='wall' visible='0'/>");
  g_autoptr (GBytes) bytes = g_bytes_new_static (map, strlen (map));
  g_autofree char *omissions = NULL;

  g_ptr_array_unref (meiro_formats_read (&(MeiroSource){ "a.tmx", bytes, .omissions = &omissions }, NULL));
  test_assert_contains (omissions, "template 'lost.tx' are left out");
  test_assert_contains (omissions, "Polygons and polylines × 1");
  test_assert_contains (omissions, "Text objects × 1");
  test_assert_contains (omissions, "Hidden layers and objects × 1");
}

/* Nearly as many tiles as a map may hold, so that a search for each number would count as spinning. */
static void
test_a_large_tileset_is_searched_once (void)
{
  g_autoptr (GString) xml = g_string_new ("<map width='40' height='25'><tileset firstgid='1'>");

  for (int id = 180000; id >= 0; id--)
    g_string_append_printf (xml, "<tile id='%d'/>", id);
  g_string_append (xml, "</tileset><layer><data encoding='csv'>");
  for (int number = 1; number <= 1000; number++)
    g_string_append_printf (xml, "%d,", number);
  test_assert_refused ("a.tmx", g_string_append (xml, "</data></layer></map>")->str, "1=wall",
                       "does not say what '2' is");
}

static char *
pack (const char *compression, gconstpointer data, gsize size)
{
  gsize room = ZSTD_compressBound (size) + 64;
  g_autofree guchar *packed = g_malloc (room);
  g_autoptr (GZlibCompressor) packer = g_zlib_compressor_new (
      compression[0] == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  gsize n_packed = size;

  if (compression[0] == '\0')
    memcpy (packed, data, size);
  else if (g_str_equal (compression, "zstd"))
    n_packed = ZSTD_compress (packed, room, data, size, 1);
  else
    g_converter_convert (G_CONVERTER (packer), data, size, packed, room, G_CONVERTER_INPUT_AT_END, &size,
                         &n_packed, NULL);

  g_autofree char *text = g_base64_encode (packed, n_packed);

  return g_strdup_printf (MAP ("<layer><data encoding='base64' compression='%s'>\n  %s\n</data></layer>"),
                          compression, text);
}

static void
test_compressions_and_bombs (void)
{
  static const char *const compressions[] = { "", "zlib", "gzip", "zstd" };
  guint32 values[] = { 1, 1, 1, 1, 1, 3, 2, 1, 1, 1, 1, 1 };
  g_autofree char *zeros = g_malloc0 (1000000);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    values[i] = GUINT32_TO_LE (values[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (compressions); i++)
    {
      g_autofree char *whole = pack (compressions[i], values, sizeof values);
      g_autofree char *cut = pack (compressions[i], values, sizeof values - 4);
      g_autofree char *bomb = pack (compressions[i], zeros, 1000000);

      test_assert_imports ("a.tmx", whole, NULL, ROWS);
      test_assert_refused ("a.tmx", cut, NULL, "11 values for 12 cells");
      test_assert_refused ("a.tmx", bomb, NULL, "unpacks to more");
    }
}

static void
test_deep_nesting (void)
{
  g_autoptr (GString) xml = g_string_new ("<map>");
  g_autofree char *json = g_strnfill (1000000, '[');

  for (int i = 0; i < 100000; i++)
    g_string_append (xml, "<group>");
  test_assert_refused ("a.tmx", xml->str, NULL, "nested deeper");
  test_assert_refused ("a.tmj", json, NULL, "nested deeper");
}

#define EVERY_CELL "#.o H-T\nPGB^:_#\n#######\n[Rules]\nlives=2\n[Level]\n# Its name\ntitle="

static const char *const levels[] = { EVERY_CELL "<b>\"迷路\" &amp; 100%s</b>",
                                      EVERY_CELL "\x1B[2J\\nTwo lines", EVERY_CELL "\\sIndented",
                                      EVERY_CELL "up\\down", EVERY_CELL "a\\sb" };

static void
assert_holds (const char *name, const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) again = test_load (test_path (name));

  test_assert_same_level (again, level);
}

static void
test_there_and_back (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (levels); i++)
    {
      const char *name = i % 2 == 0 ? "ours.tmx" : "ours.json";
      g_autoptr (MeiroLevel) level = test_level (levels[i / 2]);
      g_autofree char *losses = test_export (level, name, NULL);

      g_assert_cmpstr (losses, ==, "");
      assert_holds (name, level);
    }
  g_assert_true (g_file_test (test_path ("meiro-maze-tiles.png"), G_FILE_TEST_EXISTS));
}

static void
test_tile_names_stay_text (void)
{
  g_autoptr (MeiroLevel) level = test_level (ROWS);

  g_free (test_export (level, "named.tmx", "\"/><&=wall"));

  g_autoptr (MeiroLevel) again = test_import_file (test_path ("named.tmx"), "\"/><&=void", FALSE);

  test_assert_grid (again, "____\n_P._\n____\n");
}

static void
test_a_legend_for_writing (void)
{
  g_autoptr (MeiroLevel) level = test_level ("####\n#PT#\n#.o#\n");
  g_autofree char *losses = test_export (level, "merged.tmx", "floor=tunnel,Pellet=dot,*=wall");
  g_autoptr (MeiroLevel) again = test_import_file (test_path ("merged.tmx"), "*=void", FALSE);

  g_assert_cmpstr (losses, ==, "Dot × 1: written as Pellet.\nTunnel × 1: written as Floor.");
  test_assert_grid (again, "____\n_P _\n_oo_\n");
}

static void
save_in_tiled (const char *from, const char *format, const char *to)
{
  g_autoptr (GSubprocess) tiled =
      test_spawn ((const char *[]){ "env", "QT_QPA_PLATFORM=offscreen", "tiled", "--export-map", format,
                                    test_path (from), test_path (to), NULL },
                  test_path ("tiled.log"));

  g_assert_true (g_subprocess_wait_check (tiled, NULL, NULL));
}

static void
test_through_the_real_tiled (void)
{
  g_autofree char *program = g_find_program_in_path ("tiled");

  if (program == NULL)
    g_test_skip ("Tiled is not installed");
  for (gsize i = 0; program != NULL && i < 2 * G_N_ELEMENTS (levels); i++)
    {
      const char *name = i % 2 == 0 ? "ours.tmx" : "ours.tmj";
      g_autoptr (MeiroLevel) level = test_level (levels[i / 2]);

      g_free (test_export (level, name, NULL));
      save_in_tiled (name, "tmx", "theirs.tmx");
      save_in_tiled (name, "json", "theirs.json");
      assert_holds ("theirs.tmx", level);
      assert_holds ("theirs.json", level);
    }
}

/* The settings are those of a level of 4 × 3, whose bricks were at 1,1 and 2,1. */
static const char *
write_widened (const char *row, const char *bonuses)
{
  g_autofree char *map = g_strdup_printf (
      "<map width='6' height='3'><properties><property name='meiro' value='[Level]%%0Agame=bricks%%0Asize=4x3%%0A"
      "[Bonuses]%%0Alife=%s%%0A[Shape 1]%%0Acentre=20,20%%0Aoutline=0,0 8,0 0,8'/></properties>"
      "<tileset firstgid='1'><tile id='0' type='red'/></tileset>"
      "<layer><data encoding='csv'>0,0,0,0,0,0,%s,0,0,0,0,0,0</data></layer></map>",
      bonuses, row);

  return test_write ("widened.tmx", map);
}

static void
test_bonuses_follow_their_bricks (void)
{
  const char *path = write_widened ("0,0,1,1,0,0", "1,1 2,1");
  g_autoptr (MeiroLevel) level = test_load (path);
  g_autofree char *settings = meiro_settings_to_text (level);
  g_autofree char *notes = test_read_notes (path, NULL);

  test_assert_contains (settings, "life=2,1 3,1\n");
  test_assert_contains (settings, "centre=60,20\n");
  test_assert_contains (notes, "have followed the bricks");
}

static void
test_bonuses_that_could_go_either_way_are_said (void)
{
  const char *path = write_widened ("0,0,1,1,0,0", "2,1");
  g_autoptr (MeiroLevel) level = test_load (path);
  g_autofree char *settings = meiro_settings_to_text (level);
  g_autofree char *notes = test_read_notes (path, NULL);

  test_assert_contains (settings, "life=2,1\n");
  test_assert_contains (notes, "cannot tell");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/tiled/reads", readings, test_check_reading);
  test_add_cases ("/tiled/refuses", refusals, test_check_refusal);
  g_test_add_func ("/tiled/external-tileset", test_external_tileset);
  g_test_add_func ("/tiled/compressions-and-bombs", test_compressions_and_bombs);
  g_test_add_func ("/tiled/deep-nesting", test_deep_nesting);
  g_test_add_func ("/tiled/there-and-back", test_there_and_back);
  g_test_add_func ("/tiled/tile-names-stay-text", test_tile_names_stay_text);
  g_test_add_func ("/tiled/through-the-real-tiled", test_through_the_real_tiled);
  g_test_add_func ("/tiled/templates", test_templates);
  g_test_add_func ("/tiled/what-is-left-out-is-said", test_what_is_left_out_is_said);
  g_test_add_func ("/tiled/a-large-tileset-is-searched-once", test_a_large_tileset_is_searched_once);
  g_test_add_func ("/tiled/a-legend-for-writing", test_a_legend_for_writing);
  g_test_add_func ("/tiled/bonuses-follow-their-bricks", test_bonuses_follow_their_bricks);
  g_test_add_func ("/tiled/bonuses-that-could-go-either-way-are-said",
                   test_bonuses_that_could_go_either_way_are_said);
  return test_run ();
}
