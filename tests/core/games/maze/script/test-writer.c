/* The script writer, its corpus and its training. */
#include "config.h"
#include "core/engine/pack.h"
#include "core/games/maze/rules/cast.h"
#include "core/games/maze/script/classics.h"
#include "core/games/maze/script/storage.h"
#include "core/games/maze/script/writer/writer.h"
#include "core/lab/batch.h"
#include "tests/support/maze-support.h"
#include "tools/trainer/bigram.h"
#include "tools/trainer/evaluation.h"
#include "tools/trainer/training.h"

#include <math.h>

static char *corpus_text;
static Corpus corpus;

static GBytes *
shipped_weights (void)
{
  return g_resources_lookup_data (MEIRO_RESOURCES "/scripts/writer.bin", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static gboolean
is_responsive (const char *text)
{
  g_autoptr (MazeScript) script = maze_script_new (text, NULL);

  return evaluation_is_responsive (script);
}

static void
test_the_exam_is_strict (void)
{
  static const char *const texts[] = {
    "aim  player # In the corpus",
    "if scatter aim corner\nelse aim + player * 20 player.heading",
    "aim * player player",
    "aim home aim me",
  };
  g_autoptr (GPtrArray) drafts = g_ptr_array_new ();

  g_assert_false (is_responsive ("aim - player player"));
  g_assert_false (is_responsive ("aim + random 9 player.heading"));
  g_assert_false (is_responsive ("if < distance me player 9 aim home"));
  g_assert_true (is_responsive ("aim a a= player"));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (drafts, (gpointer) texts[i]);

  Scores marks = evaluation_score (&corpus, drafts);

  g_assert_cmpmem (&marks, sizeof marks, &((Scores){ 4, 3, 3, 2, 1 }), sizeof marks);
}

/* With every ghost following it. */
static gboolean
catches_a_novice (const MeiroLevel *maze, const char *text)
{
  g_autoptr (MeiroLevel) level = meiro_level_copy (maze);

  for (int ghost = 0; ghost < MAZE_N_PERSONALITIES; ghost++)
    maze_script_store (level, ghost, text);

  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroReport) report = meiro_batch_run (&(MeiroBatch){ 1U << MEIRO_GRADE_NOVICE, 3, 1 }, session);
  gint64 n_deaths = 0;

  for (int second = 0; second < MEIRO_SURVIVAL_TIME; second++)
    n_deaths += report->tallies[MEIRO_GRADE_NOVICE].deaths[second];
  return n_deaths > 0;
}

static void
test_the_corpus_is_sound (void)
{
  g_auto (GStrv) texts = g_strsplit (corpus_text, "\n\n", -1);
  g_autoptr (GHashTable) prints = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) mazes = meiro_bundled_levels (&maze_game);

  for (char **text = texts; *text != NULL; text++)
    {
      g_autoptr (MazeScript) script = maze_script_new (*text, NULL);
      g_autoptr (GByteArray) symbols = maze_vocabulary_encode (&corpus.vocabulary, script, script->n_lines);
      g_autofree char *decoded = maze_vocabulary_decode (&corpus.vocabulary, symbols);

      g_assert_cmpstr (decoded, ==, strchr (g_strchomp (*text), '\n') + 1);
      if (maze_script_count_dead (script) > 0 || !evaluation_is_responsive (script))
        g_test_fail_printf ("This has dead code, or ignores the player: %s", *text);
      if (!g_hash_table_add (prints, GUINT_TO_POINTER (evaluation_fingerprint (script))))
        g_test_fail_printf ("This plays like an earlier script: %s", *text);
      if (!catches_a_novice (mazes->pdata[0], *text))
        g_test_fail_printf ("This is harmless: %s", *text);
    }
}

static void
test_nothing_held_out_is_taught (void)
{
  g_autoptr (GHashTable) outlines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MeiroRandom random = { 1 };

  for (guint i = 0; i < corpus.held_out->len; i++)
    g_hash_table_add (outlines, corpus_outline (&corpus, corpus.held_out->pdata[i]));
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (GByteArray) variant = corpus_draw_variant (&corpus, &random);
      g_autofree char *outline = corpus_outline (&corpus, variant);

      if (g_hash_table_contains (outlines, outline))
        g_error ("A held-out script is a variant of a taught one: %s", outline);
    }
}

static double
measure_loss (const MazeNetwork *network, GByteArray *script)
{
  g_autoptr (GPtrArray) scripts = g_ptr_array_new ();

  g_ptr_array_add (scripts, script);
  return log (evaluation_perplexity (network, scripts)) * (script->len + 1);
}

static void
test_the_gradient_is_the_slope (void)
{
  const float nudge = 0.05F;
  MeiroRandom random = { 2 };
  g_autofree MazeNetwork *network = training_begin (&random);
  g_autofree MazeNetwork *gradient = g_new0 (MazeNetwork, 1);
  GByteArray *script = corpus.taught->pdata[2];
  int n_steep = 0;

  training_add_gradient (network, script, NULL, gradient);
  for (int i = 0; i < MAZE_N_WEIGHTS; i += 61)
    {
      network->weights[i] += nudge;

      double above = measure_loss (network, script);

      network->weights[i] -= 2 * nudge;
      g_assert_cmpfloat_with_epsilon ((above - measure_loss (network, script)) / (2 * nudge),
                                      gradient->weights[i], 0.001 + 0.01 * fabsf (gradient->weights[i]));
      network->weights[i] += nudge;
      n_steep += fabsf (gradient->weights[i]) > 0.005;
    }
  g_assert_cmpint (n_steep, >, 50);
}

static void
test_training_gives_the_shipped_weights (void)
{
  if (!g_test_slow ())
    {
      g_test_skip ("It takes a full training.");
      return;
    }

  g_autofree MazeNetwork *network = training_train (&corpus);
  g_autoptr (GBytes) trained = maze_network_write (network);
  g_autoptr (GBytes) shipped = shipped_weights ();

  g_assert_true (g_bytes_equal (trained, shipped));
}

static void
test_drafts_are_responsive_and_new (void)
{
  g_autoptr (MazeWriter) writer = maze_writer_new (NULL);
  g_autoptr (GBytes) weights = shipped_weights ();
  g_autofree MazeNetwork *network = maze_network_new_from_bytes (weights);
  g_autofree Bigram *bigram = bigram_train (&corpus);
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (g_free);
  MeiroRandom random = { 77 };

  for (int i = 0; i < 400; i++)
    g_ptr_array_add (drafts, maze_writer_sample (writer, &random));

  Scores marks = evaluation_score (&corpus, drafts);

  g_assert_cmpint (marks.n_responsive, >=, marks.n_scripts * 8 / 10);
  g_assert_cmpint (marks.n_original, >=, marks.n_responsive / 2);
  g_assert_cmpfloat (evaluation_perplexity (network, corpus.held_out), <,
                     bigram_perplexity (bigram, corpus.held_out));
}

static void
test_written_lines_are_alive (void)
{
  g_autoptr (MazeWriter) writer = maze_writer_new (NULL);
  MeiroRandom random = { 4 };

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (GString) text = g_string_new (i % 2 == 0 ? "" : "a= + ghost9 1234 oops\n");

      for (int n_written = 0; n_written < 3; n_written++)
        {
          g_autoptr (MazeScript) before = maze_script_new (text->str, NULL);
          g_autofree char *line = maze_writer_write_line (writer, before, before->n_lines - 1, &random);

          g_assert_nonnull (line);
          g_assert_null (strchr (line, '\n'));
          g_string_append_printf (text, "%s\n", line);

          g_autoptr (MazeScript) after = maze_script_new (text->str, NULL);

          g_assert_false (maze_script_line_is_dead (after, before->n_lines - 1));
        }
    }
}

static void
test_a_line_spares_the_classics (void)
{
  g_autoptr (MazeWriter) writer = maze_writer_new (NULL);
  MeiroRandom random = { 8 };

  for (int i = 0; i < 5 * MAZE_N_PERSONALITIES; i++)
    {
      g_autoptr (MazeScript) before =
          maze_script_new (maze_classic_scripts[maze_usual_personality (i)], NULL);
      g_autofree char *line = maze_writer_write_line (writer, before, before->n_lines, &random);
      g_autofree char *text = g_strjoin ("\n", before->text, line, NULL);
      g_autoptr (MazeScript) after = maze_script_new (text, NULL);

      g_assert_nonnull (line);
      g_assert_cmpint (maze_script_count_dead (after), ==, 0);
    }
}

static int
count_lines_that_start (const char *above, const char *start)
{
  g_autoptr (MazeWriter) writer = maze_writer_new (NULL);
  g_autoptr (MazeScript) script = maze_script_new (above, NULL);
  MeiroRandom random = { 6 };
  int count = 0;

  for (int i = 0; i < 20; i++)
    {
      g_autofree char *line = maze_writer_write_line (writer, script, script->n_lines, &random);

      count += g_str_has_prefix (line, start);
    }
  return count;
}

static void
test_a_line_follows_those_above (void)
{
  g_assert_cmpint (count_lines_that_start ("if scatter aim corner", "else "), >, 15);
  g_assert_cmpint (count_lines_that_start ("if > distance me player 5", "  "), >, 15);
}

static void
test_no_line_is_written_where_none_can_matter (void)
{
  g_autoptr (MazeWriter) writer = maze_writer_new (NULL);
  g_autofree char *blank_lines = g_strnfill (MAZE_MAX_SCRIPT_LINES - 1, '\n');
  g_autoptr (MazeScript) full = maze_script_new (blank_lines, NULL);
  g_autoptr (MazeScript) never = maze_script_new ("if 0\n  aim me\naim player", NULL);

  g_assert_null (maze_writer_write_line (writer, full, 0, &(MeiroRandom){ 1 }));
  g_assert_null (maze_writer_write_line (writer, never, 2, &(MeiroRandom){ 1 }));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), "tools/trainer/corpus.txt", NULL);

  corpus_text = test_read (path);
  corpus_init (&corpus, corpus_text);
  g_test_add_func ("/writer/the-exam-is-strict", test_the_exam_is_strict);
  g_test_add_func ("/writer/the-corpus-is-sound", test_the_corpus_is_sound);
  g_test_add_func ("/writer/nothing-held-out-is-taught", test_nothing_held_out_is_taught);
  g_test_add_func ("/writer/the-gradient-is-the-slope", test_the_gradient_is_the_slope);
  g_test_add_func ("/writer/training-gives-the-shipped-weights", test_training_gives_the_shipped_weights);
  g_test_add_func ("/writer/drafts-are-responsive-and-new", test_drafts_are_responsive_and_new);
  g_test_add_func ("/writer/written-lines-are-alive", test_written_lines_are_alive);
  g_test_add_func ("/writer/a-line-spares-the-classics", test_a_line_spares_the_classics);
  g_test_add_func ("/writer/a-line-follows-those-above", test_a_line_follows_those_above);
  g_test_add_func ("/writer/no-line-is-written-where-none-can-matter",
                   test_no_line_is_written_where_none_can_matter);
  return test_run ();
}
