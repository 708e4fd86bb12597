/* libFuzzer's way in. MEIRO_FUZZ names the target, whose seeds go into the folder "corpus". With none, it
 * lists the names. */
#include "tests/fuzz/seeds.h"

/* NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls them. */
int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
/* NOLINTEND(misc-use-internal-linkage) */

static const FuzzTarget *target;

static void
sow (void)
{
  g_autoptr (GPtrArray) seeds = fuzz_seeds (target);

  g_mkdir_with_parents ("corpus", 0777);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, seeds->pdata[i]);
      g_autofree char *path = g_build_filename ("corpus", sum, NULL);
      gsize size;
      const char *data = g_bytes_get_data (seeds->pdata[i], &size);

      g_assert_true (
          g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *name = g_getenv ("MEIRO_FUZZ");

  for (target = fuzz_targets; target->name != NULL && g_strcmp0 (target->name, name) != 0;)
    target++;
  if (target->name == NULL)
    {
      for (target = fuzz_targets; target->name != NULL; target++)
        g_print ("%s\n", target->name);
      exit (name != NULL);
    }
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  sow ();
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input);
  return 0;
}
