/* Each fuzz target on its seeds, among which are the inputs that once broke it. */
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

static void
test_target (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = fuzz_seeds (target);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  guint n_loaded = 0;

  for (guint i = 0; i < seeds->len; i++)
    n_loaded += target->run (seeds->pdata[i]);
  g_test_message ("%u of %u seeds load", n_loaded, seeds->len);
  g_assert_cmpuint (n_loaded, >, seeds->len / 2);
  g_assert_false (target->run (nothing));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_assert_no_errno (g_chdir (test_path ("")));
  fuzz_take_every_step ();
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    test_add_case ("/fuzz", target->name, target, test_target);
  return test_run ();
}
