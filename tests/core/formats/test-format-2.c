/* Which levels need format 2, and where its characters are cells. */
#include "core/formats/formats.h"
#include "core/formats/native/text.h"
#include "core/games/maze/cells.h"
#include "tests/support/foreign.h"
#include "tests/support/support.h"

#define PLAIN "#####\n#P.G#\n#####\n"
#define EVERY "<>AV12\n3456JK\nLXYZ~*\n"

static const struct
{
  const char *name;
  const char *text;
  char format;
} formats[] = {
  { "plain", PLAIN, '1' },
  { "script", PLAIN "[Ghost 1]\nscript=aim player", '1' },
  { "colours", PLAIN "[Level]\nfield-colour=102030", '1' },
  { "bonus-that-stays", PLAIN "[Rules]\nbonus-walks=false", '1' },
  { "bonus-that-walks", PLAIN "[Rules]\nbonus-walks=true", '2' },
  { "cell", "#####\n#P.~#\n#####\n[Level]", '2' },
  { "personality", PLAIN "[Ghost 1]\npersonality=flanker", '2' },
  { "start", PLAIN "[Ghost 1]\nstart=3,1", '2' },
  { "corner", PLAIN "[Ghost 1]\ncorner=0,0", '2' },
  { "speed", PLAIN "[Ghost 1]\nspeed=50", '2' },
};

static void
check_format (gconstpointer data)
{
  const typeof (formats[0]) *row = data;
  g_autoptr (MeiroLevel) level = test_level (row->text);
  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autofree char *table = test_identify (row->text);
  g_autofree char *plain_table = test_identify (PLAIN);

  g_assert_cmpint (strstr (text, "format=")[strlen ("format=")], ==, row->format);
  g_assert_cmpint (g_str_equal (table, plain_table), ==,
                   row->format == '1' && strstr (text, "script") == NULL);
}

static const TestImport readings[] = {
  { "every.maze", EVERY, NULL, EVERY },
  { "lower-case.maze", "<>av12\n3456jk\nlxyz~*\n", NULL, EVERY },
  { "with-the-group.txt", EVERY "[Level]\n", NULL, EVERY },
  { "by-a-legend.txt", "XXXX\nXP@X\nXXXX\n", "X=wall,@=portal-2", "####\n#P2#\n####\n" },
  { "title-in-the-new-letters.maze", "Lazy Vax\n" PLAIN, NULL, PLAIN },
  { "tildes-at-the-edge.maze", "#####\n~~~P.\n#####\n", NULL, "#####\n~~~P.\n#####\n" },
  { "tildes-first-and-last.maze", "~~~~\n#P.#\n~~~~\n", NULL, "~~~~\n#P.#\n~~~~\n" },
  { "three-tildes.maze", "~~~\nP.#\n~~~\n[Level]\nformat=2\n", NULL, "~~~\nP.#\n~~~\n" },
  { "tildes-in-a-fence.maze", "~~~\n#####\n~~~P.\n#####\n~~~\n", NULL, "#####\n~~~P.\n#####\n" },
  { "fence-round-three.maze", "~~~\n###\nP.#\n###\n~~~\n", NULL, "###\nP.#\n###\n" },
};

static const TestImport refusals[] = {
  { "bare.txt", "#####\n#P.>#\n#####\n", NULL, "It means 'one-way-right' only in a .maze file" },
  { "digits.txt", "1111\n1221\n1111\n", NULL, "--legend" },
  { "with-only-rules.txt", "#####\n#P.J#\n#####\n[Rules]\nlives=1\n", NULL, "'J' is not a maze cell" },
};

static void
test_every_format_keeps_the_cells_or_names_them (void)
{
  g_autoptr (MeiroLevel) level = test_level (EVERY "#P.G##\n[Level]\n");

  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    {
      g_auto (MeiroExport) export = { 0 };

      if (format->export == NULL || !meiro_formats_export (&export, level, format, NULL, NULL))
        continue;

      g_autofree char *numbers = format->returns_keys ? test_spell_numbers (level->type) : NULL;
      g_autoptr (MeiroLevel) again =
          test_import_bytes (format->extension, export.bytes, numbers, FALSE, NULL);

      for (int kind = MAZE_ONE_WAY_LEFT; kind < MAZE_N_CELLS; kind++)
        if (meiro_level_count (again, kind) != 1)
          test_assert_contains (export.losses->str, maze_level_type.cells[kind].label);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/format-2/needs", formats, check_format);
  test_add_cases ("/format-2/reads", readings, test_check_reading);
  test_add_cases ("/format-2/refuses", refusals, test_check_refusal);
  g_test_add_func ("/format-2/every-format-keeps-the-cells-or-names-them",
                   test_every_format_keeps_the_cells_or_names_them);
  return test_run ();
}
