/* The real program, as a script would call it, with no display and no sound server. */
#include "core/sound/sample.h"
#include "tests/support/commands.h"
#include "tests/support/lbreakout-set.h"
#include "tests/support/paint-program.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <cairo.h>

#define TINY "#######\n#P..o.#\n,.#-#.,\n#.#H#.#\n#######\n[Level]\ntitle=Tiny\n"
#define CORRIDOR "######\n#...P#\n######\n"

static const TestCall calls[] = {
  { "help", "--help", 0, "meiro convert IN OUT" },
  { "help-for-a-command", "run --help", 0, "--inputs" },
  { "version", "--version", 0, "Meiro 0." },
  { "no-display", "tiny.maze", 2, "", "No display was found" },
  { "mistyped-command", "chekc tiny.maze", 2, "", "Did you mean 'check'?" },
  { "mistyped-option", "run tiny.maze --tiks 3", 2, "", "Did you mean '--ticks'?" },
  { "mistyped-option-after-a-value", "run maze --seed -5 --tiks 3", 2, "", "'--tiks' is not an option" },
  { "mistyped-setting", "run tiny.maze --set lifes=1", 2, "", "Did you mean 'lives'?" },
  { "mistyped-input", "run tiny.maze --inputs 1:lfet", 2, "", "Did you mean 'left'?" },
  { "mistyped-game", "run mase", 2, "", "Did you mean 'maze'?" },
  { "mistyped-trace", "run maze --trace event", 2, "", "Did you mean 'events'?" },
  { "mistyped-extension", "convert tiny.maze a.pgn", 2, "", "Did you mean '.png'?" },
  { "mistyped-bot", "run maze --bot expret", 2, "", "Did you mean 'expert'?" },
  { "mistyped-book", "run maze --set book=pinser", 2, "", "Did you mean 'pincer'?" },
  { "check-bricks", "check Set --index 1 --json", 0,
    "\"player\":null,\"breakable\":4,\"findings\":[],\"omissions\":\"These" },
  { "check-a-set", "check Set", 1, "These bonuses of the set are left out: joker." },
  { "run-a-level-of-a-set", "run Set --index 1 --ticks 5 --json", 0, "\"food_left\":4" },
  { "render-a-level-of-a-set", "render Set set.txt --index 1", 0, "" },
  { "the-second-pack-follows-the-first", "convert maze - --index 11", 0, "title=Twin Wells" },
  { "past-the-last-pack", "run maze --index 15", 2, "", "14" },
  { "a-set-needs-an-index", "convert Set -", 2, "", "--index" },
  { "a-repeated-move-is-refused", "run noughts --inputs '1:0,0 2:1,1 3:1,1' --trace events", 0,
    "{\"tick\":3,\"event\":\"refused\"" },
  { "a-pointer-is-an-input", "run bricks --inputs 1:1,1", 2, "", "x=N" },
  { "place-a-shape", "convert bricks - --shape 'a disc.svg centre=90,330 scale=50'", 0,
    "centre=90,330\nangle=0\nspin=0\nscale=50\noutline=" },
  { "a-shape-in-a-maze", "convert tiny.maze - --shape 'a disc.svg'", 2, "", "A maze cannot hold shapes" },
  { "mistyped-shape-key", "convert bricks - --shape 'a disc.svg center=9,9'", 2, "",
    "Did you mean 'centre'?" },
  { "noughts-is-won", "run noughts --inputs '1:0,0 2:0,1 3:1,0 4:1,1 5:2,0' --json", 0,
    "\"first\",\"ticks\":5" },
  { "noughts-stops-with-its-inputs", "run noughts --inputs '1:1,1 2:0,0'", 0, "After 2 turns: ◯ to move" },
  { "noughts-after-one-turn", "run noughts --inputs 1:1,1", 0, "After 1 turn: ✕ to move" },
  { "noughts-is-solved", "solve noughts --set width=4 --set height=4 --set line=3 --json", 0, "\"first\"" },
  { "noughts-has-no-playtest", "playtest noughts", 2, "", "nothing to clear" },
  { "generate", "generate new.png --size 15x17 --seed 3 --json", 0, "\"width\":15,\"height\":17,\"seed\":3" },
  { "generate-prints", "generate - --size 21×15", 0, "size=21x15" },
  { "generate-prints-no-json", "generate - --json", 2, "", "OUT must be a file" },
  { "generate-too-small", "generate new.png --size 14x31", 2, "", "from 15 to 512" },
  { "generate-no-size", "generate new.png --size 28", 2, "", "28x31" },
  { "generate-no-format", "generate new.pgn --difficulty 5", 2, "", "Did you mean '.png'?" },
  { "remix", "remix hunt.maze -", 0, "\ntwist=" },
  { "remix-prints-no-json", "remix hunt.maze - --json", 2, "", "OUT must be a file" },
  { "remix-lists-what-it-cannot-save", "remix lane.maze nowhere/out.maze", 2,
    "   twist=", "could not be written" },
  { "remix-with-no-danger", "remix tiny.maze out.maze --set ghosts=0 --json", 1, "\"not-found\"" },
  { "remix-to-a-format-with-no-settings", "remix hunt.maze out.lay", 2, "", "out.lay" },
  { "remix-over-a-foreign-file", "remix foreign.maze foreign.maze --legend W=wall", 2, "",
    "another program's map" },
  { "a-twist-spoils-the-proof",
    "playtest maze --games 1 --set book=pincer --set 'twist=ghost-solidity set 0 held 0' --json", 0,
    "\"inescapable\":false" },
  { "remix-another-game", "remix noughts out.maze", 2, "", "Only mazes and brick levels" },
  { "mistyped-twist", "run maze --set 'twist=ghost-sped set 0 held 50'", 2, "",
    "Did you mean 'ghost-speed'?" },
  { "a-bot-plays", "run tiny.maze --set ghosts=0 --bot novice --json", 0, "\"cleared\"" },
  { "two-players", "run maze --bot good --inputs 1:up", 2, "", "either --bot or --inputs" },
  { "play-a-mistyped-game", "play mase", 2, "", "Did you mean 'maze'?" },
  { "play-an-empty-folder", "play /proc/self/attr", 2, "", "holds no levels" },
  { "play-nothing-with-a-rule", "play --set lives=1", 2, "", "Name what to play" },
  { "play-nothing-with-a-legend", "play --legend guess", 2, "", "Name what to play" },
  { "solve", "solve tiny.maze --set ghosts=0 --json --jobs 3", 0, "{\"result\":\"cleared\",\"ticks\":" },
  { "solve-in-vain", "solve tiny.maze --set ghost-speed=160 --set player-speed=5 --seconds 1 --json", 1,
    "{\"result\":\"not-found\"}\n" },
  { "playtest", "playtest tiny.maze --set ghosts=0 --bot good --games 3 --json", 0,
    "\"difficulty\":1.0,\"bots\":{\"good\":{\"clear_rate\":1.0,\"mean_food\":" },
  { "playtest-with-a-proof", "playtest tiny.maze --set book=pincer --games 1 --json", 0,
    "\"inescapable\":true" },
  { "playtest-over-the-level", "playtest tiny.maze --heatmap tiny.maze", 2, "", "would replace the level" },
  { "playtest-to-no-picture", "playtest tiny.maze --heatmap heat.jpg", 2, "", "must end in .png" },
  { "playtest-counts-time-outs", "playtest corridor.maze --games 1 --json", 0, "\"timed_out\":0.0}" },
  { "playtest-announces-time-outs", "playtest long.maze --bot random --games 2", 0,
    "100.0% of its games ran out of time" },
  { "the-level-rule", "run corridor.maze --set level=5 --json", 0, "\"ticks\":19," },
  { "level-overrides-the-rule", "run corridor.maze --set level=5 --level 1 --json", 0, "\"ticks\":23," },
  { "balance-at-the-target", "balance corridor.maze - --difficulty 1", 1, "", "already" },
  { "balance", "balance hunt.maze fair.maze --difficulty 1 --json", 0, "{\"result\":\"found\",\"before\":" },
  { "balance-in-vain", "balance corridor.maze vain.maze --difficulty 3.5 --json", 1, "\"not-found\"" },
  { "balance-leaves-no-file-in-vain", "check vain.maze", 2, "", "No such file" },
  { "balance-needs-a-target", "balance hunt.maze fair.maze", 2, "", "--difficulty 2.5" },
  { "balance-past-the-scale", "balance hunt.maze fair.maze --difficulty nan", 2, "", "from 1 to 5" },
  { "balance-another-game", "balance bricks fair.maze --difficulty 2", 2, "", "Only mazes" },
  { "no-jobs", "playtest tiny.maze --jobs 0", 2, "", "--jobs" },
  { "bad-value", "run tiny.maze --set lives=0", 2, "", "from 1 to 9" },
  { "bad-number", "run tiny.maze --level two", 2, "", "--level must be a whole number" },
  { "missing-argument", "convert tiny.maze", 2, "", "Usage: meiro convert IN OUT" },
  { "missing-file", "check nothing.png", 2, "", "nothing.png: No such file" },
  { "index-past-the-end", "check --index 2 tiny.maze", 2, "", "--index" },
  { "check", "check tiny.maze", 0, "tiny.maze: Tiny · 7 × 5 · 7 dots · 1 pellet" },
  { "check-json", "check --json tiny.maze", 0,
    "{\"file\":\"tiny.maze\",\"game\":\"maze\",\"title\":\"Tiny\",\"width\":7,\"height\":5,\"cells\":{\"wall\":22,\"dot\":7,\"pellet\":1," },
  { "check-finds-an-error", "check --json walled.maze", 1,
    "\"player\":[1,1],\"findings\":[{\"severity\":\"error\",\"code\":\"unreachable-food\"," },
  { "check-goes-on", "check --json nothing.png walled.maze", 2,
    "{\"file\":\"nothing.png\",\"error\":\"nothing.png: No such file or directory\"}\n{\"file\":\"walled.maze\"" },
  { "title-in-a-terminal", "check hostile.maze", 0, "␛[2J\"迷␟␊" },
  { "title-in-json", "check --json hostile.maze", 0, "\"\\u001b[2J\\\"迷\\u001f\\nx\"" },
  { "convert-prints", "convert tiny.maze -", 0,
    "#######\n[Level]\nformat=1\ngame=maze\nsize=7x5\ntitle=Tiny\n" },
  { "run-clears", "run corridor.maze --json", 0,
    "{\"result\":\"cleared\",\"ticks\":23,\"score\":30,\"deaths\":0,\"food_left\":0}\n" },
  { "run-loses", "run maze --set lives=1 --json", 0, "{\"result\":\"lost\"," },
  { "run-stops", "run maze --ticks 5", 0, "Stopped after 5 ticks" },
  { "run-refuses-errors", "run walled.maze", 1, "", "unreachable-food" },
  { "trace-events", "run corridor.maze --trace events --json", 0,
    "{\"tick\":5,\"event\":\"dot\",\"cell\":[3,1],\"points\":10}\n" },
  { "trace-states", "run maze --ticks 2 --trace states --json", 0,
    "{\"tick\":2,\"phase\":\"play\",\"mode\":\"scatter\",\"score\":0,\"food_left\":216,\"lives\":3,\"player\":{\"x\":110,\"y\":164,\"dir\":\"left\"},"
    "\"ghosts\":[{\"x\":110,\"y\":92,\"dir\":\"left\",\"state\":\"outside\",\"frightened\":false,\"target\":null}," },
  { "legend", "convert tiny.maze - --legend .=floor,o=dot", 0, "#P  . #" },
  { "mistyped-cell", "check tiny.maze --legend x=wal", 2, "", "Did you mean 'wall'?" },
  { "out-legend-of-colours", "convert tiny.maze a.png --out-legend red=wall", 2, "", "not a colour" },
  { "out-legend-for-our-text", "convert tiny.maze a.maze --out-legend W=wall,_=floor", 2, "",
    "takes no legend" },
  { "export", "convert tiny.maze tiny.tmx", 0 },
  { "render-unfinished", "render walled.maze walled.svg", 0 },
  { "render-inputs-need-a-tick", "render maze a.png --inputs 1:up", 2, "", "need --tick" },
  { "unlike-any-option", "render maze a.png --json", 2, "", "The choices are: --scale," },
  { "check-a-game", "check maze", 0, "Twin Shrines" },
  { "render-too-large", "render maze large.png --scale 500", 2, "", "8192" },
  { "render-unknown-format", "render maze a.jpg", 2, "", ".png, .svg, .pdf" },
};

static GBytes *
bytes_of (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (test_path (name));

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_convert_there_and_back (void)
{
  g_assert_cmpint (test_meiro ("convert tiny.maze 迷路.PNG"), ==, 0);
  g_assert_cmpint (test_meiro ("convert 迷路.PNG back.maze"), ==, 0);
  g_assert_cmpint (test_meiro ("convert back.maze again.png"), ==, 0);

  g_autoptr (GBytes) first = bytes_of ("迷路.PNG");
  g_autoptr (GBytes) second = bytes_of ("again.png");

  g_assert_true (g_bytes_equal (first, second));
}

static void
test_a_foreign_map_is_not_replaced (void)
{
  test_write ("theirs.txt", "XXXX\nXP.X\nXXXX\n");
  g_assert_cmpint (test_meiro ("convert theirs.txt ./theirs.txt --legend X=wall"), ==, 2);
  test_assert_contains (test_errors, "Choose a new name");
  g_assert_cmpint (test_meiro ("convert tiny.maze theirs.tmx"), ==, 0);
  g_assert_cmpint (test_meiro ("convert theirs.tmx theirs.tmx"), ==, 2);
  test_assert_contains (test_errors, "Choose a new name");
}

static void
test_a_refusal_changes_nothing_on_disk (void)
{
  test_write ("damaged.png", "\x89PNG\r\n\x1A\nand then nonsense");
  test_write ("kept.maze", CORRIDOR);
  g_assert_cmpint (test_meiro ("convert damaged.png kept.maze"), ==, 2);
  g_assert_cmpint (test_meiro ("convert damaged.png new.maze"), ==, 2);
  g_assert_false (g_file_test (test_path ("new.maze"), G_FILE_TEST_EXISTS));
  test_assert_file_text (test_path ("kept.maze"), CORRIDOR);

  g_assert_cmpint (test_meiro ("convert tiny.maze level.png"), ==, 0);
  g_assert_cmpint (test_meiro ("render level.png ./level.png"), ==, 2);
  g_assert_cmpint (test_meiro ("check level.png"), ==, 0);
}

static void
test_render (void)
{
  g_assert_cmpint (test_meiro ("render corridor.maze start.png --scale 20"), ==, 0);
  g_assert_cmpint (test_meiro ("render corridor.maze later.png --scale 20 --tick 22"), ==, 0);
  g_assert_cmpint (test_meiro ("render corridor.maze a.pdf"), ==, 0);

  cairo_surface_t *start = cairo_image_surface_create_from_png (test_path ("start.png"));
  cairo_surface_t *later = cairo_image_surface_create_from_png (test_path ("later.png"));
  g_autofree char *pdf = test_read (test_path ("a.pdf"));
  const int red_of_player = (30 * 120 + 96) * 4 + 2;

  g_assert_cmpint (cairo_image_surface_get_width (start), ==, 120);
  g_assert_cmpint (cairo_image_surface_get_height (start), ==, 60);
  g_assert_cmpint (cairo_image_surface_get_data (start)[red_of_player], >, 200);
  g_assert_cmpint (cairo_image_surface_get_data (later)[red_of_player], <, 80);
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
  cairo_surface_destroy (start);
  cairo_surface_destroy (later);
}

static void
test_replays (void)
{
  g_assert_cmpint (
      test_meiro (
          "run maze --inputs '1:right 60:up' --seed 7 --level 3 --set lives=2 --record a.replay --json"),
      ==, 0);

  g_autofree char *result = g_strdup (test_output);
  g_autofree char *text = test_read (test_path ("a.replay"));
  g_autoptr (GString) changed = g_string_new (text);

  test_assert_contains (
      text,
      "lives=2\n\n[Replay]\nformat=1\nrevision=1\nlevel=3\nseed=7\ninputs=1:right 60:up\nresult=lost\nticks=");
  g_assert_cmpint (test_meiro ("run a.replay --json"), ==, 0);
  g_assert_cmpstr (test_output, ==, result);

  g_string_replace (changed, "score=", "score=9", 1);
  test_write ("different.txt", changed->str); /* A replay is known by what it holds. */
  g_assert_cmpint (test_meiro ("run different.txt"), ==, 1);
  test_assert_contains (test_errors, "came out differently");

  g_string_replace (changed, "revision=1", "revision=99", 1);
  test_write ("newer.replay", changed->str);
  g_assert_cmpint (test_meiro ("run newer.replay"), ==, 2);
}

static void
test_wav (void)
{
  g_assert_cmpint (test_meiro ("run maze --ticks 200 --wav a.wav"), ==, 0);

  g_autoptr (GBytes) file = bytes_of ("a.wav");
  g_autoptr (MeiroSample) sound = meiro_sample_decode (file, NULL);
  float peak = 0;

  for (gsize i = 0; i < sound->n_frames; i++)
    peak = MAX (peak, sound->frames[i]);
  g_assert_cmpuint (sound->n_frames, ==, (gsize) 200 * 792);
  g_assert_cmpfloat (peak, >, 0.15);
}

/* It succeeds and yet complains, which meiro() does not allow. */
static void
test_wav_with_replacements (void)
{
  const char *words[] = {
    g_getenv ("MEIRO_PROGRAM"), "run", "maze", "--ticks", "60", "--wav", "b.wav", NULL
  };
  g_autofree char *complaint = NULL;
  int status;

  test_write_tone (test_sound_path ("play.flac"),
                   (SF_INFO){ 8000, 8000, 2, SF_FORMAT_FLAC | SF_FORMAT_PCM_16 }, 2500);
  test_write ("data/meiro/sounds/siren-1.wav", "This is not sound at all.");
  g_assert_true (g_spawn_sync (test_path (""), (char **) words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, &complaint, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpstr (
      complaint, ==,
      "Meiro plays its own sound instead of “siren-1.wav”. It cannot be read as sound: Format not recognised.\n");

  g_autoptr (GBytes) file = bytes_of ("b.wav");
  g_autoptr (MeiroSample) sound = meiro_sample_decode (file, NULL);

  g_assert_cmpfloat_with_epsilon (test_tone_level (sound, 2500), 0.4 * 0.49, 0.005);
  test_remove_sounds ();
}

static void
assert_spared (const char *arguments, const char *name)
{
  g_autoptr (GBytes) before = bytes_of (name);
  g_autofree char *forced = g_strconcat (arguments, " --force", NULL);

  g_assert_cmpint (test_meiro (arguments), ==, 2);
  test_assert_contains (test_errors, "--force");

  g_autoptr (GBytes) after = bytes_of (name);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpint (test_meiro (forced), ==, 0);
  /* What is there now is no level. */
  g_assert_cmpint (test_meiro (arguments), ==, 0);
}

static void
test_no_level_is_replaced_by_a_picture_or_a_sound (void)
{
  test_write_png ("second.png", TINY, 1);
  assert_spared ("render corridor.maze second.png --scale 1", "second.png");
  test_strip_png (test_write_png ("second.png", TINY, 3), NULL);
  assert_spared ("playtest corridor.maze --games 1 --heatmap second.png", "second.png");
  g_assert_cmpint (
      test_meiro ("convert corridor.maze second.png --out-legend 000000=wall,FFFFFF=dot,0000FF=player"), ==,
      0);
  test_strip_png (test_path ("second.png"), NULL);
  assert_spared ("render corridor.maze second.png", "second.png");
  test_write ("second.txt", CORRIDOR);
  assert_spared ("render corridor.maze second.txt", "second.txt");
  test_write ("second.txt", "WWWWW\nW...W\nWWWWW\n");
  assert_spared ("render foreign.maze second.txt --legend W=wall", "second.txt");
  test_write ("second.txt", "#########\n#o.....o#\n\n#...x..G#\n#########\n");
  assert_spared ("render corridor.maze second.txt", "second.txt");
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      g_autofree char *arguments = g_strconcat ("render ", (*game)->level_type->name, " second.txt", NULL);

      g_assert_cmpint (test_meiro (arguments), ==, 0);
    }
  g_assert_cmpint (test_meiro ("render maze second.txt"), ==, 0);
  if (test_image_magick (test_write_png ("second.png", TINY, 3),
                         "-strip -stroke '#FF8C28' -draw 'line 1,1 9,4'"))
    assert_spared ("render corridor.maze second.png", "second.png");
  test_write ("second.wav", TINY);
  assert_spared ("run corridor.maze --wav second.wav", "second.wav");
}

static void
test_converting_in_place_keeps_the_enlargement (void)
{
  const char *path = test_write_png ("enlarged.png", TINY, 4);

  g_assert_cmpint (test_meiro ("convert enlarged.png enlarged.png"), ==, 0);
  g_assert_cmpint (test_meiro ("convert enlarged.png plain.png"), ==, 0);
  g_assert_cmpint (test_measure_png (path).x, ==, 28);
  g_assert_cmpint (test_measure_png (test_path ("plain.png")).x, ==, 7);
}

static void
test_an_svg_draws_each_kind_of_cell_once (void)
{
  g_autoptr (GString) pellets = g_string_new ("Poooooooooooooooooo\n");

  for (int row = 1; row < 20; row++)
    g_string_append (pellets, "ooooooooooooooooooo\n");
  test_write ("pellets.maze", pellets->str);
  g_assert_cmpint (test_meiro ("render pellets.maze pellets.svg"), ==, 0);

  g_autofree char *svg = test_read (test_path ("pellets.svg"));

  g_assert_cmpuint (g_string_replace (g_string_assign (pellets, svg), "<radialGradient", "", 0), <, 10);
  g_assert_cmpuint (g_string_replace (pellets, "<use ", "", 0), >=, 20 * 19 - 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (MeiroLevel) labyrinth = test_labyrinth (41, TRUE);

  test_init (&argc, &argv);
  test_write ("Set", LB_SET);
  test_write (
      "a disc.svg",
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>");
  test_write ("tiny.maze", TINY);
  test_write ("hunt.maze", TEST_SMALL_HUNT);
  test_write ("lane.maze", "#########\n#P..G...#\n#########\n");
  test_write ("foreign.maze", "WWWWW\nWP.GW\nWWWWW\n");
  test_write ("corridor.maze", CORRIDOR);
  test_write ("walled.maze", "#####\n#P#.#\n#####\n");
  test_write ("hostile.maze", CORRIDOR "[Level]\ntitle=\x1B[2J\"迷\x1F\\nx\n");
  test_save (labyrinth, "long.maze");
  test_add_cases ("/cli", calls, test_check_call);
  g_test_add_func ("/cli/convert-there-and-back", test_convert_there_and_back);
  g_test_add_func ("/cli/a-refusal-changes-nothing-on-disk", test_a_refusal_changes_nothing_on_disk);
  g_test_add_func ("/cli/render", test_render);
  g_test_add_func ("/cli/replays", test_replays);
  g_test_add_func ("/cli/wav", test_wav);
  g_test_add_func ("/cli/wav-with-replacements", test_wav_with_replacements);
  g_test_add_func ("/cli/a-foreign-map-is-not-replaced", test_a_foreign_map_is_not_replaced);
  g_test_add_func ("/cli/no-level-is-replaced-by-a-picture-or-a-sound",
                   test_no_level_is_replaced_by_a_picture_or_a_sound);
  g_test_add_func ("/cli/converting-in-place-keeps-the-enlargement",
                   test_converting_in_place_keeps_the_enlargement);
  g_test_add_func ("/cli/an-svg-draws-each-kind-of-cell-once", test_an_svg_draws_each_kind_of_cell_once);
  return test_run ();
}
