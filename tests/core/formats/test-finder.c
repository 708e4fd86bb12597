/* Grids in source code, in JSON, and among other lines. */
#include "core/base/random.h"
#include "core/formats/formats.h"
#include "core/level/settings.h"
#include "tests/support/foreign.h"
#include "tests/support/random-maze.h"

#define ROOM "#####\n#P..#\n#.#.#\n#####\n"
#define NUMBERS "1=wall,0=dot,9=player"
#define ROWS "[1,1,1,1,1],[1,9,0,0,1],[1,0,1,0,1],[1,1,1,1,1]"

static const TestImport readings[] = {
  { "among-code.js",
    "const DIRECTIONS = [[0, 1], [1, 0], [0, -1]];\nconst COLOURS = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [9, 9, 7]];\n"
    "// it's [1, 1, 1]\nconst map = [" ROWS
    "];\nctx.fillRect(0, 0, 1, 1);\nctx.fillRect(0, 1, 1, 1);\nctx.fillRect(1, 0, 1, 1);\n",
    NUMBERS, ROOM },
  { "rows-alone.txt", "{1,1,1,1,1},\n{1,9,0,0,1},\n{1,0,1,0,1},\n{1,1,1,1,1},\n", NUMBERS, ROOM },
  { "deep.json", "{\"layers\": 2, \"game\": {\"speeds\": [1, 2, 3], \"board\": [" ROWS "]}}", NUMBERS, ROOM },
  { "strings.json", "{\"name\": \"One\", \"rows\": [\"#####\", \"#P..#\", \"#.#.#\", \"#####\"]}", NULL,
    ROOM },
  { "one-string.json", "{\"map\": \"#####\\n#P..#\\n#.#.#\\n#####\"}", NULL, ROOM },
  { "escapes.json", "[\"\\u2588\\u2588\\u2588\", \"\\u2588\\\"\\u2588\", \"\\u2588\\u2588\\u2588\"]",
    "█=wall,\"=dot", "###\n#.#\n###\n" },
  { "words.json",
    "[[\"Wall\",\"Wall\",\"Wall\",\"Wall\"],[\"Wall\",\"Hero\",\"Coin\",\"Wall\"],[\"Wall\",\"Wall\",\"Wall\",\"Wall\"]]",
    "guess", "####\n#P.#\n####\n" },
  { "flat-with-its-size.json",
    "{\"width\": 5, \"height\": 4, \"tiles\": [1,1,1,1,1,1,9,0,0,1,1,0,1,0,1,1,1,1,1,1]}", NUMBERS, ROOM },
  { "constants.cs", "Tile[,] m = { {W,W,W,W}, {W,T.Start,GHOSTS[0],W}, {W,W,W,W}, {W,W,W,W} };",
    "W=wall,T.Start=player,GHOSTS[0]=ghost", "####\n#PG#\n####\n####\n" },
  { "statements.java", "m.add(\"#####\");\nm.add(\"#P..#\");\nm.add(\"#.#.#\");\nm.add(\"#####\");\n", NULL,
    ROOM },
  { "printed.txt", "[[1. 1. 1. 1. 1.]\n [1. 9. 0. 0. 1.]\n [1. 0. 1. 0. 1.]\n [1. 1. 1. 1. 1.]]\n", NUMBERS,
    ROOM },
  { "indented.yaml", "name: one\nspeed: 3\nmap: |\n  #####\n  #P..#\n  #.#.#\n  #####\nnext: two\n", NULL,
    ROOM },
  { "sections.ini", "[map]\n" ROOM "[actors]\nghosts=0\n", NULL, ROOM },
  { "header-and-footer.txt", "5\n4\nlives 3\n11111\n19001\n10101\n11111\n1 1\nend of level\n", NUMBERS,
    ROOM },
  { "spaced-with-footer.txt", "5 4\n1 1 1 1 1\n1 9 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n0 0\n", NUMBERS, ROOM },
  { "tunnel-sticks-out.txt", " XXXXXXX\n X.....X\n X.XXX.X\nt.Xabc.Xt\n X.XXX.X\n X.....X\n XXXXXXX\n",
    "X=wall,a=ghost,b=ghost,c=ghost",
    ",#######,\n,#.....#,\n,#.###.#,\nT.#GGG.#T\n,#.###.#,\n,#.....#,\n,#######,\n" },
  { "data.bas", "10 DATA 1,1,1,1,1\n20 DATA 1,9,0,0,1\n30 DATA 1,0,1,0,1\n40 DATA 1,1,1,1,1\n", NUMBERS,
    ROOM },
  { "bytes.s", "maze:\n  db $01,$01,$01\n  db $01,$00,$01\n  db $01,$01,$01\n", "$01=wall,$00=dot",
    "###\n#.#\n###\n" },
  { "semicolons.m", "1,1,1,1,1;\n1,9,0,0,1;\n1,0,1,0,1;\n1,1,1,1,1;\n", NUMBERS, ROOM },
  { "bits.c", "short m[] = {\n  0b11111,\n  0b10001,\n  0b11111\n};\n", NUMBERS, "#####\n#...#\n#####\n" },
  { "in-a-comment.js", "/*\n * #####\n * #P..#\n * #.#.#\n * #####\n */\n", NULL, ROOM },
  { "in-comments.py", "# #####\n# #P..#\n# #.#.#\n# #####\nprint(1)\n", NULL, ROOM },
  { "numbered.txt", "1 #####\n2 #P..#\n3 #.#.#\n4 #####\n", NULL, ROOM },
  { "noted.txt", "#####\n#P..#  // top\n#.#.# <- a pillar\n#####\n", NULL, ROOM },
  { "underlined.txt", "Maze\n=====\n" ROOM, NULL, ROOM },
  { "table.md",
    "| a | b | c | d | e |\n|---|---|---|---|---|\n| 1 | 1 | 1 | 1 | 1 |\n| 1 | 9 | 0 | 0 | 1 |\n| 1 | 0 | 1 | 0 | 1 |\n| 1 | 1 | 1 | 1 | 1 |\n",
    NUMBERS, ROOM },
  { "negative.txt", "1 1 1 1\n1 -1 -1 1\n1 -1 9 1\n1 1 1 1\n", "1=wall,-1=dot,9=player",
    "####\n#..#\n#.P#\n####\n" },
  { "designated.c", "int m[4][5] = { {1,1,1,1,1}, {1,9,0,0,1}, {1,0,1,0,1}, [3] = {1,1,1,1,1} };", NUMBERS,
    ROOM },
  { "stray-spaces.txt", "XXXXX \nXP..X  \nX.X.X \nXXXXX \n", "X=wall", ROOM },
  { "all-quoted.csv", "\"1\",\" 1\",\" 1\"\n\"1\",\" -1\",\" 1\"\n\"1\",\" 1\",\" 1\"\n", "1=wall,-1=dot",
    "###\n#.#\n###\n" },
  { "double-spaced.txt", "XXXXX\n\nXP..X\n\nX.X.X\n\nXXXXX\n", "X=wall", ROOM },
  { "labelled.csv", ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,9,0,0,1\n2,1,0,1,0,1\n3,1,0,0,0,1\n4,1,1,1,1,1\n", NUMBERS,
    "#####\n#P..#\n#.#.#\n#...#\n#####\n" },
  { "points.csv", "1.0;1.0;1.0\n1.0;0.0;1.0\n1.0;1.0;1.0\n", NUMBERS, "###\n#.#\n###\n" },
  { "words.csv", "wall,wall,wall\nwall,player,dot\nwall,wall,wall\n", NULL, "###\n#P.\n###\n" },
  { "another-game.dat", "5 4\n11111\n19001\n10101\n11111\n", NUMBERS, ROOM },
  { "emoji.txt", "⬛⬛⬛⬛\n⬛▫️👨‍👩‍👧⬛\n⬛▫🇯🇵⬛\n⬛⬛⬛⬛\n",
    "⬛=wall,▫=dot,👨‍👩‍👧=player,🇯🇵=pellet", "####\n#.P#\n#.o#\n####\n" },
};

static const TestImport refusals[] = {
  { "prose.txt",
    "Dear all,\n\nThe maze is nearly done. I will send it\non Monday, with the sounds and the rest\nof what we spoke about the other day.\n",
    "guess", "no grid" },
  { "code.c",
    "int\nmain (void)\n{\n  map[0][1] = 1;\n  map[0][2] = 1;\n  map[0][3] = 1;\n  map[1][3] = 1;\n  return 0;\n}\n",
    "guess", "no grid" },
  { "two-rows.js", "[\n[1, 1, 1],\n[1, 0, 1]\n]\n", "guess", "no grid" },
  { "pairs.js", "[1, 1],\n[1, 0],\n[1, 1],\n[0, 1],\n", "guess", "no grid" },
  { "settings.json",
    "{\n  \"width\": 10,\n  \"speed\": 10,\n  \"lives\": 10,\n  \"names\": [\"Ann\", \"Bob\", \"Eve\"]\n}\n",
    "guess", "no grid" },
  { "page.html", "<ul>\n<li>1</li>\n<li>2</li>\n<li>3</li>\n<li>4</li>\n</ul>\n", "guess", "no grid" },
  { "colours.js", "const p = [[0,0,0],[255,0,0],[0,255,0],[0,0,255],[255,255,255]];", "guess", "no grid" },
  { "times.log", "2026-01-01 10:00:00 OK\n2026-01-02 10:00:00 OK\n2026-01-03 10:00:00 OK\n", "guess",
    "no grid" },
  { "repeated.py", "m = [\n[1] * 5,\n[1,9,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1],\n[1] * 5]", "guess",
    "repeated.py:2: This row is too short, or is worked out" },
  { "named-row.py", "m = [W,\n'#P..#',\n'#.#.#',\n'#...#',\nW]", "guess", "named-row.py:1: This row" },
  { "bad-first-row.csv", "#N/A,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", "guess", "bad-first-row.csv:1: '#N/A'" },
  { "ragged.js", "m = [\n[1,1,1,1],\n[1,0,1],\n[1,0,0,1],\n[1,1,1,1]]", "guess",
    "ragged.js:3: This row has 3 cells" },
};

static void
test_several_levels_are_a_set (void)
{
  static const char *const texts[] = {
    "; One\n\nXXXXX\nXP..X\nX.X.X\nXXXXX\n\n; Two\n\nXXXX\nXPqX\nXXXX\n",
    "XXXXX\nXP..X\nX.X.X\nXXXXX\n---\nXXXX\nXPqX\nXXXX\n",
    "Level One\nXXXXX\nXP..X\nX.X.X\nXXXXX\nLevel Two\nXXXX\nXPqX\nXXXX\n",
    "levels = [['XXXXX', 'XP..X', 'X.X.X', 'XXXXX'], ['XXXX', 'XPqX', 'XXXX', ]]\nmenu = ['New game', 'High scores', 'Leave now']",
  };
  g_autoptr (MeiroLegend) legend = meiro_legend_parse ("X=wall,q=pellet", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));
      g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ "set.txt", bytes, legend }, NULL);

      g_assert_cmpuint (levels->len, ==, 2);
      test_assert_grid (levels->pdata[0], ROOM);
      test_assert_grid (levels->pdata[1], "####\n#Po#\n####\n");

      g_autofree char *title =
          meiro_settings_get_text (levels->pdata[1], &meiro_common_settings[MEIRO_TITLE]);

      g_assert_cmpstr (title, ==, ((const char *[]){ "Two", "", "Level Two", "" })[i]);
    }
}

typedef struct
{
  const char *name;
  const char *before, *after; /* The declaration. */
  const char *open, *close;
  const char *row_open; /* A longer way to open a row. */
  const char *line_comment, *block_comment;
  char character_quote;
} Language;

static const Language languages[] = {
  { "level.c",
    "#include <stdio.h>\n#define SPEED 3\nstatic const int dirs[4][2] = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };\nstatic const T level[][W] = ",
    ";\nint main (void) { puts (\"Ready?\"); }\n", "{", "}", "{", "// it's {1, 2, 3}", "/* \"row\", [1] */",
    '\'' },
  { "Level.java", "package maze;\npublic class Level {\n  private final T[][] map = new T[][] ",
    ";\n  int get(int x) { return map[x][0]; }\n}\n", "{", "}", "new int[] {", "// don't }",
    "/** {@code x} */", '\'' },
  { "level.js", "'use strict';\nimport { a, b, c } from './abc.js';\nexport const level = ",
    ";\nconsole.log(`${level.length} rows`);\n", "[", "]", "[", "// ] 1, 1, 1", "/* ' */", '"' },
  { "level.py", "\"\"\"A level.\n\nIt's the first.\n\"\"\"\nBLUE = (0, 0, 255)\nLEVEL = ",
    "\n\ndef size():\n    return len(LEVEL)\n", "[", "]", "[", "# [1, 1, 1] isn't used", "", '\'' },
  { "level.lua",
    "-- The level\nlocal M = {}\nM.level = ", "\nfor i = 1, #M.level do print(i) end\nreturn M\n", "{", "}",
    "{", "-- {1, 1, 1}", "--[[ it's } ]]", '"' },
};

typedef enum
{
  NESTED_NUMBERS,
  NESTED_CHARACTERS,
  NESTED_CONSTANTS,
  FLAT,
  STRINGS,
  N_SHAPES
} Shape;

static gboolean
toss (MeiroRandom *random, int odds)
{
  return meiro_random_below (random, odds) == 0;
}

static void
append_gap (GString *text, const Language *language, MeiroRandom *random, gboolean ends_line)
{
  if (toss (random, 5))
    g_string_append_printf (text, " %s", language->block_comment);
  if (ends_line && toss (random, 4))
    g_string_append_printf (text, "  %s", language->line_comment);
  if (ends_line)
    g_string_append_printf (text, "\n%s%s", toss (random, 8) ? "\n" : "", toss (random, 3) ? "\t" : "    ");
}

static char *
name_cell (const MeiroLevel *level, MeiroCell cell, Shape shape)
{
  g_autofree char *constant = g_strdelimit (g_ascii_strup (level->type->cells[cell].name, -1), "-", '_');

  return shape == NESTED_CONSTANTS ? g_strconcat ("T_", constant, NULL)
         : shape == NESTED_CHARACTERS || shape == STRINGS
             ? g_strndup (&"X-* =~+@&$%/|abcdefghijklmnopqr"[cell], 1)
             : g_strdup_printf ("%d", 7 * cell - 10);
}

static char *
write_array (const MeiroLevel *level, const Language *language, Shape shape, MeiroRandom *random)
{
  GString *text = g_string_append (g_string_new (language->before), language->open);
  gboolean is_nested = shape < FLAT;
  gboolean has_lines = shape == FLAT || !toss (random, 4);
  gboolean has_last_comma = toss (random, 2);
  const char *row_open = toss (random, 2) ? language->open : language->row_open;
  const char *space = toss (random, 2) ? " " : "";
  int wrap = is_nested && toss (random, 4) ? 2 + meiro_random_below (random, 9) : G_MAXINT;
  char quote = shape == NESTED_CHARACTERS ? language->character_quote : '\0';

  for (int y = 0; y < level->height; y++)
    {
      append_gap (text, language, random, has_lines);
      g_string_append (text, is_nested ? row_open : shape == STRINGS ? "\"" : "");
      for (int x = 0; x < level->width; x++)
        {
          g_autofree char *name = name_cell (level, meiro_level_get (level, (MeiroPoint){ x, y }), shape);

          g_string_append_printf (text, "%.1s%s%.1s", &quote, name, &quote);
          if (shape != STRINGS && x + 1 < level->width)
            g_string_append_printf (text, ",%s",
                                    (x + 1) % wrap == 0 ? "\n  "
                                    : toss (random, 9)  ? "  "
                                                        : space);
        }
      g_string_append (text, is_nested ? language->close : shape == STRINGS ? "\"" : "");
      g_string_append (text, y + 1 < level->height || has_last_comma ? "," : "");
    }
  append_gap (text, language, random, has_lines);
  return g_string_free (g_string_append (g_string_append (text, language->close), language->after), FALSE);
}

/* A smaller one with many kinds of cell cannot be told from any other table in the code. */
static MeiroLevel *
make_maze (MeiroRandom *random)
{
  for (;;)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (random);

      if (MIN (level->width, level->height) >= 5 && meiro_level_area (level) >= 35)
        return g_steal_pointer (&level);
    }
}

static void
test_random_arrays (void)
{
  MeiroRandom random = { 21 };

  for (int i = 0; i < (g_test_slow () ? 10000 : 400); i++)
    {
      const Language *language = &languages[i % G_N_ELEMENTS (languages)];
      Shape shape = i / G_N_ELEMENTS (languages) % N_SHAPES;
      g_autoptr (MeiroLevel) level = make_maze (&random);
      g_autoptr (MeiroLegend) legend = meiro_legend_new ();
      g_autofree char *text = write_array (level, language, shape, &random);
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

      for (int cell = 0; cell < level->type->n_cells; cell++)
        {
          g_autofree char *name = name_cell (level, cell, shape);

          meiro_legend_add (legend, name, level->type->cells[cell].name);
        }

      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) levels =
          meiro_formats_read (&(MeiroSource){ language->name, bytes, legend }, &error);
      const MeiroLevel *again = levels != NULL && levels->len == 1 ? levels->pdata[0] : NULL;

      if (again == NULL || again->width != level->width || again->height != level->height
          || memcmp (again->cells, level->cells, meiro_level_area (level)) != 0)
        g_error ("This was misread (%s):\n%s", error != NULL ? error->message : "", text);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/finder/reads", readings, test_check_reading);
  test_add_cases ("/finder/refuses", refusals, test_check_refusal);
  g_test_add_func ("/finder/several-levels-are-a-set", test_several_levels_are_a_set);
  g_test_add_func ("/finder/random-arrays", test_random_arrays);
  return test_run ();
}
