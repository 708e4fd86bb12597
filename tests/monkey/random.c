#include "tests/monkey/random.h"

#include "core/base/random.h"

static MeiroRandom chance;
static guint64 seed;
static int n_done;

void
random_seed (guint64 new_seed)
{
  seed = new_seed;
  chance = (MeiroRandom){ seed };
  g_random_set_seed (seed);
}

int
random_below (int limit)
{
  return meiro_random_below (&chance, limit);
}

void
random_note (const char *deed, const char *detail)
{
  g_test_message ("Seed %" G_GUINT64_FORMAT ", action %d: %s %s", seed, n_done, deed, detail);
}

const char *
random_word (const char *words)
{
  g_auto (GStrv) all = g_strsplit (words, " ", -1);

  return g_intern_string (all[random_below ((int) g_strv_length (all))]);
}

void
random_count_action (void)
{
  n_done++;
}

int
random_get_count (void)
{
  return n_done;
}
