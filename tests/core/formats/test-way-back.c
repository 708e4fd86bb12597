/* A level written for a person's own program. */
#include "tests/support/commands.h"
#include "tests/support/foreign.h"

#define ROOM "#####\n#P.G#\n#####\n"
#define THEIRS "int m[3][5] = {{11,12,12,12,13},{14,9,0,-2,14},{11,12,12,12,13}};\n"
#define THEIR_LEGEND "--legend '0=dot,9=player,-2=ghost,3=pellet,*=wall'"
#define THEIR_ROWS "[[11, 12, 12, 12, 13],\n [14, 9, 0, -2, 14],\n [11, 12, 12, 12, 13]]\n"

static const TestCall calls[] = {
  { "csv", "convert room.maze - --format csv", 0, "0,0,0,0,0\n0,7,1,8,0\n0,0,0,0,0\n" },
  { "array", "convert room.maze - --format array", 0,
    "[[0, 0, 0, 0, 0],\n [0, 7, 1, 8, 0],\n [0, 0, 0, 0, 0]]\n" },
  { "c-array", "convert room.maze - --format c-array", 0,
    "{{0, 0, 0, 0, 0},\n {0, 7, 1, 8, 0},\n {0, 0, 0, 0, 0}}\n" },
  { "an-extension", "convert room.maze - --format lay", 0, "%%%%%\n%P.G%\n%%%%%\n" },
  { "their-numbers", "convert theirs.c - --format array " THEIR_LEGEND, 0, THEIR_ROWS },
  { "characters",
    "convert room.maze - --format c-array --out-legend \"#=wall,'=dot,@=player,\\\\\\\\=ghost\"", 0,
    "{'#', '@', '\\'', '\\\\', '#'}" },
  { "words", "convert room.maze - --format array --out-legend 'W=wall,\"=dot,Hero=player,G=ghost'", 0,
    "[\"W\", \"Hero\", \"\\\"\", \"G\", \"W\"]" },
  { "data", "convert room.maze - --format data", 0,
    "\"cells\":[\n[0,0,0,0,0],\n[0,7,1,8,0],\n[0,0,0,0,0]\n],\"player\":[1,1],\"ghosts\":[[3,1]],\"rules\":{\"book\":\"arcade\",\"lives\":3," },
  { "tiled-properties", "convert ruled.maze - --format tmx", 0,
    "<property name=\"lives\" type=\"int\" value=\"5\"/>", "meiro-maze-tiles.png" },
  { "constants", "convert constants.c - --format c-array --legend guess", 0, "{W, _, T.Start, 0x1F, W}" },
  { "booleans", "convert booleans.json - --format array --legend guess", 0, "[true, false, false, true]" },
  { "quoted-numbers", "convert quoted.json - --format array --legend guess", 0,
    "[\"1\", \"0\", null, \"1\"]" },
  { "padded-numbers", "convert padded.txt - --format c-array --legend guess", 0, "{10, 8, 8, 10}" },
  { "no-code", "convert called.js - --format array --legend guess", 0, "\"f(1)\"" },
  { "skipped", "convert theirs.c - --format array --legend '0=dot,9=skip,-2=skip,*=wall'", 0, THEIR_ROWS },
  { "under-added-starts", "convert theirs.c - --format array --legend '0=dot,9=dot,-2=dot,*=wall' --complete",
    0, THEIR_ROWS, "A player is added." },
  { "unknown", "convert room.maze - --format arary", 2, NULL, "'array'" },
  { "bad-grid", "check room.maze --grid 28", 2, NULL, "--grid must be" },
  { "completed", "convert theirs.c - --legend '0=floor,9=floor,-2=floor,*=wall' --complete", 0, "#.P.#",
    "A player is added." },
};

static void
test_their_numbers_outlast_a_save_and_an_edit (void)
{
  g_assert_cmpint (test_meiro ("convert theirs.c mine.png " THEIR_LEGEND), ==, 0);

  g_autoptr (MeiroLevel) level = test_load (test_path ("mine.png"));

  meiro_level_set (level, (MeiroPoint){ 0, 0 }, meiro_cell_named (level->type, "pellet"));
  meiro_level_set (level, (MeiroPoint){ 2, 1 }, meiro_cell_named (level->type, "wall"));

  g_autofree char *losses = test_export (level, "back.csv", NULL);

  test_assert_file_text (test_path ("back.csv"), "3,12,12,12,13\n14,9,12,-2,14\n11,12,12,12,13\n");
  g_assert_cmpstr (losses, ==, "");
}

static void
test_plain_values_are_what_counts (void)
{
  static const char *const edits[][3] = { { "data", "\"lives\":5", "\"lives\":7" },
                                          { "tmx", "value=\"5\"", "value=\"7\"" } };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *arguments = g_strconcat ("convert ruled.maze written --format ", edits[i][0], NULL);

      g_assert_cmpint (test_meiro (arguments), ==, 0);

      g_autofree char *written = test_read (test_path ("written"));
      g_autoptr (GString) text = g_string_new (written);

      g_assert_null (strstr (written, "%0A"));
      g_assert_cmpuint (g_string_replace (text, edits[i][1], edits[i][2], 0), ==, 1);

      g_autoptr (MeiroLevel) level = test_import ("edited", text->str, NULL);
      g_autoptr (MeiroLevel) expected = test_level (
          ROOM "[Level]\ntitle=A <b> & \"c\"\n[Rules]\nlives=7\n[Ghost 1]\nscript=aim up\\naim left\n");

      test_assert_same_level (level, expected);
    }
}

static const TestImport refusals[] = {
  { "newer.json", "{\"meiro\": 2, \"kinds\": []}", NULL, "newer" },
  { "ragged.json", "{\"meiro\": 1, \"kinds\": [\"wall\"], \"cells\": [[0,0,0],[0,0],[0,0,0]]}", NULL,
    "Row 1 of 'cells' has 2 cells" },
  { "no-kind.json", "{\"meiro\": 1, \"kinds\": [\"wall\"], \"cells\": [[0,0,0],[0,1,0],[0,0,0]]}", NULL,
    "The cell at 1, 1" },
};

/* Runs the block of code in a language that the manual has, after the command that its first line names. */
static void
run_example (const char *language, const char *file, const char *export, const char *command)
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), "docs", "exporting.md", NULL);
  g_autofree char *manual = test_read (path);
  g_autofree char *fence = g_strconcat ("```", language, "\n", NULL);
  const char *start = strstr (manual, fence) + strlen (fence);
  g_autofree char *code = g_strndup (start, strstr (start, "```") - start);
  g_autofree char *output = NULL;
  int status;

  test_assert_contains (code, export);
  test_write (file, code);
  g_assert_cmpint (test_meiro (export), ==, 0);
  g_assert_true (g_spawn_sync (test_path (""), (char *[]){ "sh", "-c", (char *) command, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpstr (output, ==, "#####\n#P.G#\n#####\n");
}

static void
test_examples_of_the_manual (void)
{
  test_write ("garden.maze", ROOM);
  run_example ("python", "load.py", "convert garden.maze garden.json --format data", "python3 load.py");
  run_example ("c", "load.c", "convert garden.maze garden.inc --format c-array",
               "cc -Wall -Werror load.c -o load && ./load");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_write ("room.maze", ROOM);
  test_write ("ruled.maze",
              ROOM "[Level]\ntitle=A <b> & \"c\"\n[Rules]\nlives=5\n[Ghost 1]\nscript=aim up\\naim left\n");
  test_write ("theirs.c", THEIRS);
  test_write ("constants.c", "{{W,W,W,W,W},{W,_,T.Start,0x1F,W},{W,W,W,W,W}}");
  test_write ("booleans.json", "[[true,true,true,true],[true,false,false,true],[true,true,true,true]]");
  test_write ("quoted.json",
              "[[\"1\",\"1\",\"1\",\"1\"],[\"1\",\"0\",null,\"1\"],[\"1\",\"1\",\"1\",\"1\"]]");
  test_write ("padded.txt", "10 10 10 10\n10 08 08 10\n10 10 10 10\n");
  test_write ("called.js", "[[1,1,1,1],[1,f(1),0,1],[1,1,1,1]]");
  test_add_cases ("/way-back", calls, test_check_call);
  test_add_cases ("/way-back/refuses", refusals, test_check_refusal);
  g_test_add_func ("/way-back/their-numbers-outlast-a-save-and-an-edit",
                   test_their_numbers_outlast_a_save_and_an_edit);
  g_test_add_func ("/way-back/plain-values-are-what-counts", test_plain_values_are_what_counts);
  g_test_add_func ("/way-back/examples-of-the-manual", test_examples_of_the_manual);
  return test_run ();
}
