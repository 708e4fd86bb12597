/* Trains the script writer, saves its weights, and prints how it compares with a bigram. */
#include "core/formats/io/file.h"
#include "core/games/maze/script/writer/writer.h"
#include "tools/trainer/bigram.h"
#include "tools/trainer/exam.h"
#include "tools/trainer/learning.h"

static void
print_row (const char *name, double perplexity, Marks marks)
{
  g_print ("%-8s %10.2f %10.1f%% %13.1f%% %13.1f%% %12.1f%%\n", name, perplexity,
           100.0 * marks.n_responsive / marks.n_scripts, 100.0 * marks.n_new / marks.n_responsive,
           100.0 * marks.n_original / marks.n_responsive, 100.0 * marks.n_clean / marks.n_scripts);
}

static void
report (const Corpus *corpus, GBytes *weights)
{
  g_autofree MeiroNetwork *network = meiro_network_new_from_bytes (weights);
  g_autoptr (MeiroWriter) writer = meiro_writer_new (weights);
  g_autofree Bigram *bigram = bigram_train (corpus);
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) bigram_drafts = g_ptr_array_new_with_free_func (g_free);
  MeiroRandom random = { 1 }, bigram_random = { 1 };

  for (int i = 0; i < EXAM_SCRIPTS; i++)
    {
      g_ptr_array_add (drafts, meiro_writer_draft (writer, &random));
      g_ptr_array_add (bigram_drafts, bigram_draft (bigram, corpus, &bigram_random));
    }
  g_print ("%u scripts taught, %u held out, %d drawn from each model, %d weights\n\n", corpus->taught->len,
           corpus->held_out->len, EXAM_SCRIPTS, MEIRO_N_WEIGHTS);
  g_print ("         perplexity  responsive  not in corpus  nor a variant  no dead word\n");
  print_row ("LSTM", exam_perplexity (network, corpus->held_out), exam_mark (corpus, drafts));
  print_row ("Bigram", bigram_perplexity (bigram, corpus->held_out), exam_mark (corpus, bigram_drafts));
}

static gboolean
train (const char *corpus_path, const char *weights_path, GError **error)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (corpus_path, &text, NULL, error))
    return FALSE;

  g_auto (Corpus) corpus;

  corpus_init (&corpus, text);

  g_autofree MeiroNetwork *network = learning_train (&corpus);
  g_autoptr (GBytes) weights = meiro_network_write (network);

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
