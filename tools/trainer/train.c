/* Trains the script writer, saves its weights, and prints how it compares with a bigram. */
#include "core/formats/io/file.h"
#include "core/games/maze/script/writer/writer.h"
#include "tools/trainer/bigram.h"
#include "tools/trainer/evaluation.h"
#include "tools/trainer/training.h"

static void
print_row (const char *name, double perplexity, Scores scores)
{
  g_print ("%-8s %10.2f %10.1f%% %13.1f%% %13.1f%% %12.1f%%\n", name, perplexity,
           100.0 * scores.n_responsive / scores.n_scripts, 100.0 * scores.n_new / scores.n_responsive,
           100.0 * scores.n_original / scores.n_responsive, 100.0 * scores.n_clean / scores.n_scripts);
}

static void
report (const Corpus *corpus, GBytes *weights)
{
  g_autofree MazeNetwork *network = maze_network_new_from_bytes (weights);
  g_autoptr (MazeWriter) writer = maze_writer_new (weights);
  g_autofree Bigram *bigram = bigram_train (corpus);
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) bigram_samples = g_ptr_array_new_with_free_func (g_free);
  MeiroRandom random = { 1 }, bigram_random = { 1 };

  for (int i = 0; i < EVALUATION_SCRIPTS; i++)
    {
      g_ptr_array_add (samples, maze_writer_sample (writer, &random));
      g_ptr_array_add (bigram_samples, bigram_sample (bigram, corpus, &bigram_random));
    }
  g_print ("%u scripts taught, %u held out, %d drawn from each model, %d weights\n\n", corpus->taught->len,
           corpus->held_out->len, EVALUATION_SCRIPTS, MAZE_N_WEIGHTS);
  g_print ("         perplexity  responsive  not in corpus  nor a variant  no dead word\n");
  print_row ("LSTM", evaluation_perplexity (network, corpus->held_out), evaluation_score (corpus, samples));
  print_row ("Bigram", bigram_perplexity (bigram, corpus->held_out),
             evaluation_score (corpus, bigram_samples));
}

static gboolean
train (const char *corpus_path, const char *weights_path, GError **error)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (corpus_path, &text, NULL, error))
    return FALSE;

  g_auto (Corpus) corpus;

  corpus_init (&corpus, text);

  g_autofree MazeNetwork *network = training_train (&corpus);
  g_autoptr (GBytes) weights = maze_network_write (network);

  report (&corpus, weights);
  return meiro_file_write (weights_path, weights, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc == 3 && train (argv[1], argv[2], &error))
    return 0;
  g_printerr ("%s\n", error != NULL ? error->message : "Usage: train CORPUS WEIGHTS");
  return 2;
}
