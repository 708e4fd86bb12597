/* The lines of JSON that commands print. */
#include "core/base/json.h"
#include "tests/support/support.h"

static void
test_reports_spell_numbers_briefly (void)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "title", "\"3.7999999999999998\\");
  meiro_json_real (json, "rate", 3.8);
  meiro_json_int (json, "seed", G_MAXINT64);

  g_autofree char *line = meiro_json_finish (json);

  g_assert_cmpstr (line, ==,
                   "{\"title\":\"\\\"3.7999999999999998\\\\\",\"rate\":3.8,\"seed\":9223372036854775807}");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/json/reports-spell-numbers-briefly", test_reports_spell_numbers_briefly);
  return test_run ();
}
