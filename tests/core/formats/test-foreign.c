/* Legends, and the text formats of other programs. */
#include "core/formats/native/text.h"
#include "core/level/settings.h"
#include "tests/support/foreign.h"

#define SMALL "#####\n#P.o#\n#G#.#\n#####\n"
#define TERRAIN "!terrain\n# A comment\npos_pac=(1,1)\npos_ghost_1_red=(3,1)\n!data\n"

static const TestImport readings[] = {
  { "trimmed.lay", " %%%%%  \n%P.o%%\n%2%.%\n%%%%%", NULL, SMALL },
  { "strangers-are-floor.lay", "%%%%\n%Px%\n%%%%\n", NULL, "####\n#P #\n####\n" },
  { "letters.txt", "WWWWW\nW@-*W\nWEW-W\nWWWWW\n", "W=wall,@=player,-=dot,\\*=pellet,E=ghost", SMALL },
  { "the-rest.txt", "12345\n6P.o7\n8G9.0\n12345\n", "P=player,.=dot,o=pellet,G=ghost,*=wall", SMALL },
  { "slip.maze", "#####\n#P.o#\n#Gw.#\n#####\n", "w=wall", SMALL },
  { "guessed-slip.maze", "#####\n#P.o#\n#Gw.#\n#####\n", "guess", SMALL },
  { "size-line.txt", "5 4\n#####\n#p.o#\n#c#.#\n#####\n", "c=ghost", SMALL },
  { "titled.txt", "First level\n█████\n█P.o█\n█G█.█\n█████\n", "█=wall", SMALL },
  { "spaced.txt", "1 1 1 1 1\n1 P . o 1\n1 G 1 . 1\n1 1 1 1 1\n", "1=wall", SMALL },
  { "numbers.csv", "1,1,1,1,1\n1, 10, 0, 2, 1\n1,11,1,0,1\n1,1,1,1,1\n",
    "1=wall,0=dot,2=pellet,10=player,11=ghost", SMALL },
  { "sheet.csv", "#,#,#,#,#\n#,P,.,o,#\n#,G,#,.,#\n#,#,#,#,#\n", NULL, SMALL },
  { "from-excel.csv", "sep=;\n#;#;#\n#;P;.\n#;#;#\n", NULL, "###\n#P.\n###\n" },
  { "quoted.csv", "\"#\",\"#\",\"#\"\n\"#\",\"P\",\"\"\n\"#\",\"#\",\"#\"\n", NULL, "###\n#P,\n###\n" },
  { "quoted-comma.csv", "#,#,#,#\n#,P,\",\",\",\"\n#,.,#,#\n", NULL, "####\n#P ,\n#.##\n" },
  { "floor-of-commas.txt", ",,,,,,,\n,.,.,.,\n,.,P,.,\n,.,.,.,\n,,,,,,,\n", NULL,
    ",     ,\n,. . .,\n,. P .,\n,. . .,\n,     ,\n" },
  { "floor-left-empty.csv", "#,#,#,#\n,P,,\n#,.,#,#\n", NULL, "####\n,P ,\n#.##\n" },
  { "floor-left-empty.tsv", "#\t#\t#\t#\n\tP\t\t\n#\t.\t#\t#\n", NULL, "####\n,P ,\n#.##\n" },
  { "away-from-the-corner.csv", ",,,,\n,#,#,#,\n,#,P,.,\n,#,#,#,\n,,,,\n", NULL, "###\n#P.\n###\n" },
  { "empty-cell.csv", "1,1,1,1\n1,,0,1\n1,1,1,1\n", "1=wall,0=dot", "####\n# .#\n####\n" },
  { "spaced-in-our-characters.txt", "# # # # #\n# P   o #\n# # # # #\n", NULL, "#####\n#P o#\n#####\n" },
  { "floor-is-no-separator.txt", "#  P #\n# .  #\n#  . #\n", NULL, "#  P #\n# .  #\n#  . #\n" },
  { "bricks-by-their-legend.txt", "XXX\nX-X\n---\n", "X=red,-=empty", "RRR\nR.R\n...\n" },
  { "edge-spaces.txt", "XXXX\n P. \nXXXX\n", "X=wall", "####\n,P.,\n####\n" },
  { "padded.txt", " XXXXX \n  P.G  \n XXXXX \n", "X=wall", ",#####,\n, P.G ,\n,#####,\n" },
  { "rows-of-spaces.txt", " \n    \nXP.X\n    \n", "X=wall", ",  ,\n#P.#\n,  ,\n" },
  { "padded-in-our-characters.txt", " ### \n P.G \n ### \n", NULL, ",###,\n,P.G,\n,###,\n" },
  { "stray-spaces.txt", "##### \n#P.o#\n#G#.#  \n#####\n", NULL, SMALL },
  { "like-an-image.txt", "P1\n" SMALL, NULL, SMALL },
  { "escapes.txt", "====\n=,\\=\n====\n", "\\==wall,\\,=dot,\\\\=player", "####\n#.P#\n####\n" },
  { "guessed.txt", "XXXXXXX\nXaaaaaX\nXaXXXaX\nXaaQaaX\nXXXXXXX\n", "guess",
    "#######\n#.....#\n#.###.#\n#..P..#\n#######\n" },
  { "guessed-line-art.txt", "1-------2\n|.+.+...|\n|.5~6.7.|\n|.8~9.0.|\n|.+.+.+.|\n3-------4\n", "guess",
    "#########\n#. . ...#\n#.###.#.#\n#.###.#.#\n#. . . .#\n#########\n" },
  { "corrected-guess.txt", "XXXXX\nXaaaX\nXaXaX\nXaQaX\nXXXXX\n", "guess,Q=pellet",
    "#####\n#...#\n#.#.#\n#.o.#\n#####\n" },
  { "needs-none.txt", SMALL, "x=wall,*=dot", SMALL },
  { "outlines.world",
    TERRAIN
    "#03,#01,#01,#01,#04,#00\n#02,#00,#00,#00,#02,#00\n6,1,1,1,5,0\n!food\n!data\n0,0,0,0,0,0\n0,0,#02,0,0,0\n0,0,0,0,0,0\n",
    NULL, "#####_\n#PoG#_\n#####_\n" },
  { "house.world",
    "!terrain\npos_pac=(0,0)\npos_house_min=(0,1)\npos_house_max=(2,3)\n!data\n0,7,0\n1,14,1\n2,0,2\n1,1,1\n!food\n!data\n0,0,1\n0,0,0\n0,0,0\n0,0,0\n",
    NULL, "PT.\n#-#\n#H#\n###\n" },
};

static const TestImport refusals[] = {
  { "short-row.lay", "%%%%\n%P%\n%%%%\n", NULL,
    "short-row.lay:2: This row has 3 cells, but the first has 4" },
  { "empty.lay", "", NULL, "0 × 0 cells" },
  { "few.dat", "1 1 1\n", NULL, "holds 3 numbers, but a level of pacman4console has 813" },
  { "word.dat", "1 1\n1 x\n", NULL, "word.dat:2:3:" },
  { "no-legend.txt", "XXXX\nXQaX\nXaaX\nXXXX\n", NULL, "12 × 'X'\n       3 × 'a'\n       1 × 'Q'\n" },
  { "our-guess.txt", "XXXX\nXQaX\nXaaX\nXXXX\n", NULL, "--legend 'X=wall,a=dot,Q=player'" },
  { "slip.maze", "####\n#Pw#\n####\n", NULL,
    "Did you mean '#' (wall)? For another program's characters, give --legend 'w=wall'." },
  { "short-legend.txt", "XXXX\nXQaX\nXXXX\n", "X=wall,a=dot", "does not say what 'Q' is" },
  { "mistyped-walls.txt", "XXXX\nXQaX\nXXXX\n", "x=wall,*=dot", "walls are 'x', but the map has none" },
  { "mistyped-colour.ppm", "P3 3 3 1\n0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0\n",
    "00000=wall,*=dot", "'00000' in the legend is not a colour" },
  { "two-mazes.txt", "XXX\nXXX\nXXX\n\nXXX\n", "X=wall", "two-mazes.txt:4: There is a blank line" },
  { "short-row.csv", "#,#,#,#\n#,P,#\n#,.,.,#\n#,#,#,#\n", NULL, "short-row.csv:2: This row has 3 cells" },
  { "note.csv", "1;1;1\n1;a b;1\n1;1;1\n", "guess", "note.csv:2: 'a b' is not a cell" },
  { "ragged.csv", "1\t1\t1\n1\t0\n1\t1\t1\n", "1=wall,*=dot", "ragged.csv:2: This row has 2 cells" },
  { "no-food.world", TERRAIN "1,1,1\n", NULL, "'!food' is missing" },
  { "ragged.world", TERRAIN "1,1,1\n1,1\n", NULL, "ragged.world:7: This row has 2 cells" },
  { "unlike.world", TERRAIN "1,1,1\n!food\n!data\n0,0\n", NULL,
    "terrain is 3 × 1 cells, but the food is 2 × 1" },
  { "huge.ppm", "P6 30000 30000 255\n...", NULL, "the limit is 8192" },
  { "not-an-image.gif", "Hello", NULL, "The image cannot be read" },
};

static void
test_nothing_but_line_ends (void)
{
  g_autofree char *text = g_strnfill (1000001, '\n');

  test_assert_refused ("a.lay", text, NULL, "the limit of 1000000 lines");
}

static void
test_exports_say_what_they_drop (void)
{
  g_autoptr (MeiroLevel) level =
      test_level ("#######\n,PP:B.,\n#.#-#.#\n#.#H#_#\n#######\n[Level]\ntitle=Porch");
  g_autofree char *losses = test_export (level, "a.lay", NULL);

  test_assert_file_text (test_path ("a.lay"), "%%%%%%%\n%P . .%\n%.% %.%\n%.%G%%%\n%%%%%%%\n");
  test_assert_contains (losses, "title");
  test_assert_contains (losses, "Bonus × 1: written as Floor");
  test_assert_contains (losses, "Player × 1");
  test_assert_contains (losses, "no wrap");
}

static void
test_dat_there_and_back (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#####\n,P.o,\n#G-G#\n#####\n");
  g_autofree char *losses = test_export (level, "a.dat", NULL);
  g_autofree char *text = test_read (test_path ("a.dat"));
  g_autoptr (MeiroLevel) padded = test_import ("a.dat", text, NULL);
  g_autofree char *no_losses = test_export (padded, "b.dat", NULL);
  g_autoptr (GString) rows = meiro_text_write_grid (padded);

  test_assert_contains (losses, "padded");
  test_assert_contains (text, " 1 7 4 8 1 ");
  test_assert_contains (rows->str, "#\n,           P.o            ,\n############G-G#############\n");
  g_assert_cmpstr (no_losses, ==, "");
  test_assert_imports ("a.dat", text, NULL, rows->str);
}

static void
test_ascii_in_a_legend (void)
{
  g_autoptr (MeiroLevel) level = test_level (SMALL);
  g_autofree char *losses = test_export (level, "a.txt", "█=wall,\\,=dot,@=player,&=ghost");

  test_assert_file_text (test_path ("a.txt"), "█████\n█@,,█\n█&█,█\n█████\n");
  g_assert_cmpstr (losses, ==, "Pellet × 1: written as Dot.");
}

static void
test_ascii_there_and_back (void)
{
  g_autoptr (MeiroLevel) level = test_level (",,,,,\n,###,\n,PP.,\n,,,,,\n,###,\n,,,,,\n");
  g_autofree char *losses = test_export (level, "a.txt", NULL);
  g_autoptr (MeiroLevel) again = test_load (test_path ("a.txt"));

  g_assert_cmpstr (losses, ==, "");
  test_assert_same_level (again, level);
}

static void
test_a_seam_and_a_hollow (void)
{
  g_autoptr (MeiroLevel) level = test_level ("######\n#PP .#\n######\n#    #\n######\n");
  g_autofree char *losses = test_export (level, "a.txt", "W=wall,.=dot,@=player");

  test_assert_file_text (test_path ("a.txt"), "WWWWWW\nW@...W\nWWWWWW\nWWWWWW\nWWWWWW\n");
  g_assert_cmpstr (losses, ==,
                   "Player × 1: written as Floor.\nFloor × 4: written as Wall.\nFloor × 2: written as Dot.");
}

static void
test_a_world_keeps_its_arrows_colours_and_corners (void)
{
  const char *path = test_write (
      "notes.world",
      "!terrain\npos_pac=(1,1)\npos_ghost_1_red=(3,1)\npos_ghost_3_cyan=(2,1)\npos_scatter_ghost_1_red=(25,-3)\n"
      "color_wall_stroke=rgb(255,0,16)\ncolor_wall_fill=rgb(0,0,0)\ncolor_door=rgb(1,2,3)\n!data\n"
      "1,1,1,1\n2,0,0,0\n#14,#15,#16,#17\n!food\ncolor_food=rgb(4,5,6)\n!data\n0,0,0,0\n0,0,0,0\n0,1,0,0\n");
  g_autofree char *notes = test_read_notes (path, NULL);
  g_autoptr (MeiroLevel) level = test_load (path);
  g_autoptr (MeiroLevel) expected = test_level (
      "####\n#PGG\nA>V<\n[Level]\ncolour=FF0010\nfill-colour=000000\nfood-colour=040506\ndoor-colour=010203\n"
      "[Ghost 1]\nstart=3,1\ncorner=25,-3\n[Ghost 2]\npersonality=flanker\n");

  g_assert_cmpstr (notes, ==, "Food on one-way cells × 1: left out.");
  test_assert_same_level (level, expected);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/foreign/reads", readings, test_check_reading);
  test_add_cases ("/foreign/refuses", refusals, test_check_refusal);
  g_test_add_func ("/foreign/nothing-but-line-ends", test_nothing_but_line_ends);
  g_test_add_func ("/foreign/exports-say-what-they-drop", test_exports_say_what_they_drop);
  g_test_add_func ("/foreign/dat-there-and-back", test_dat_there_and_back);
  g_test_add_func ("/foreign/ascii-in-a-legend", test_ascii_in_a_legend);
  g_test_add_func ("/foreign/ascii-there-and-back", test_ascii_there_and_back);
  g_test_add_func ("/foreign/a-seam-and-a-hollow", test_a_seam_and_a_hollow);
  g_test_add_func ("/foreign/a-world-keeps-its-arrows-colours-and-corners",
                   test_a_world_keeps_its_arrows_colours_and_corners);
  return test_run ();
}
