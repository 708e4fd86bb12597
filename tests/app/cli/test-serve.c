/* `meiro serve`'s protocol and limits. The Python package's tests cover play. */
#include "core/engine/replay/replay.h"
#include "core/engine/serve/request.h"
#include "core/engine/serve/served-game.h"
#include "tests/support/support.h"

#define RESET "{\"op\": \"reset\", \"file\": \"room.maze\"}\n"
#define STEP "{\"op\": \"step\", \"action\": \"right\"}\n"
#define ROOM "######\n#P...#\n######\n"
#define AFTER_STEP(tick)                                                                                     \
  "{\"tick\":" #tick ",\"score\":10,\"reward\":10,\"lives\":3,\"food_left\":2,\"result\":null,"              \
  "\"legal\":[\"left\",\"right\"],\"eaten\":[[2,1]],\"player\":{\"cell\":[2,1],\"dir\":\"right\"},"          \
  "\"ghosts\":[],\"bonus\":{\"cell\":[1,1],\"dir\":\"up\"}}"

static GSubprocess *
start (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);

  g_subprocess_launcher_set_cwd (launcher, test_path (""));
  return g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("MEIRO_PROGRAM"), "serve", NULL);
}

static GStrv
converse (const char *requests, gsize length)
{
  g_autoptr (GSubprocess) server = start ();
  g_autoptr (GBytes) input = g_bytes_new_static (requests, length);
  GBytes *output = NULL;

  g_assert_true (g_subprocess_communicate (server, input, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (server));

  g_autofree char *text = test_take_text (output);

  return g_strsplit (g_strchomp (text), "\n", -1);
}

static void
test_the_answers_are_as_documented (void)
{
  static const char requests[] =
      "\xEF\xBB\xBF{\"op\":\"reset\",\"file\":\"room.maze\",\"seed\":1.0,\"set\":{\"lives\":\"3\"}}\r\n{\"op\":\"save\"}\n" STEP
      "{\"op\":\"restore\",\"snapshot\":1}\n{\"op\":\"step\",\"action\":\"right\",\"ticks\":7}\n" RESET
      "{\"op\":\"save\"}";
  g_auto (GStrv) answers = converse (requests, sizeof requests - 1);

  g_assert_cmpuint (g_strv_length (answers), ==, 7);
  test_assert_contains (answers[0], "\"rows\":[\"######\",\"#P...#\",\"######\"]");
  g_assert_cmpstr (answers[1], ==, "{\"snapshot\":1}");
  g_assert_cmpstr (answers[2], ==, AFTER_STEP (6));
  test_assert_contains (answers[3], "{\"tick\":0,\"score\":0,\"reward\":0,");
  g_assert_cmpstr (answers[4], ==, AFTER_STEP (7));
  g_assert_cmpstr (answers[6], ==, "{\"snapshot\":2}");
}

static void
test_a_bad_request_changes_nothing (void)
{
  static const char *const refusals[][2] = {
    { "", "is a JSON object" },
    { "[1, 2]", "is a JSON object" },
    { "{\"op\": \"step\", \"act", "JSON is damaged" },
    { "{\"op\": \"save\"} {\"op\": \"save\"}", "goes on after" },
    { "{\"op\": \"stepp\"}", "Did you mean 'step'?" },
    { "{\"op\": \"step\"}", "needs \\\"action\\\"" },
    { "{\"op\": \"step\", \"action\": \"\"}", "is not an input" },
    { "{\"op\": \"step\", \"action\": 3}", "must be a string" },
    { "{\"op\": \"step\", \"action\": \"up\", \"tick\": 3}", "Did you mean 'ticks'?" },
    { "{\"op\": \"step\", \"action\": \"up\", \"ticks\": 1000001}", "from 1 to 1000000" },
    { "{\"op\": \"step\", \"action\": \"up\", \"ticks\": 1.5}", "whole number" },
    { "{\"op\": \"restore\", \"snapshot\": 7}", "no snapshot 7" },
    { "{\"op\": \"reset\", \"file\": \"absent.lay\"}", "absent.lay" },
    { "{\"op\": \"reset\", \"file\": \"-\"}", "ordinary file" },
    { "{\"op\": \"reset\", \"file\": \"/dev/stdin\"}", "ordinary file" },
    { "{\"op\": \"reset\", \"file\": \"maze\", \"set\": {\"lives\": 0}}", "\\\"set\\\": " },
    { "{\"op\": \"reset\", \"file\": \"maze\", \"set\": [1]}", "object of rules" },
    { "{\"op\": \"reset\", \"generate\": \"3x3\"}", "15" },
    { "{\"op\": \"record\", \"file\": \"room.maze\"}", "must end in .replay" },
    { "{\"op\": \"record\", \"file\": \"absent/a.replay\"}", "absent/a.replay" },
    { "{\"op\": \"\xFF\"}", "not UTF-8" },
  };
  g_autoptr (GString) requests = g_string_new (STEP RESET);

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    g_string_append_printf (requests, "%s\n", refusals[i][0]);
  g_string_append (requests, STEP "{\"op\": \"st");

  g_auto (GStrv) answers = converse (requests->str, requests->len);

  g_assert_cmpuint (g_strv_length (answers), ==, G_N_ELEMENTS (refusals) + 4);
  test_assert_contains (answers[0], "no game yet");
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_assert_true (g_str_has_prefix (answers[i + 2], "{\"error\":\""));
      test_assert_contains (answers[i + 2], refusals[i][1]);
    }
  g_assert_cmpstr (answers[G_N_ELEMENTS (refusals) + 2], ==, AFTER_STEP (6));
  test_assert_file_text (test_path ("room.maze"), ROOM);
}

static void
test_a_huge_line_is_refused_before_it_ends (void)
{
  g_autoptr (GSubprocess) server = start ();
  GOutputStream *requests = g_subprocess_get_stdin_pipe (server);
  g_autoptr (GDataInputStream) answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_autofree char *huge = g_strnfill (3UL * MEIRO_MAX_REQUEST_BYTES, '[');

  g_assert_true (g_output_stream_printf (requests, NULL, NULL, NULL, "%s", huge));

  g_autofree char *refusal = g_data_input_stream_read_line (answers, NULL, NULL, NULL);

  test_assert_contains (refusal, "limit of 65536 bytes");
  g_assert_true (g_output_stream_printf (requests, NULL, NULL, NULL, "%s\n" RESET, huge));

  g_autofree char *state = g_data_input_stream_read_line (answers, NULL, NULL, NULL);

  test_assert_contains (state, "\"food_left\":3");
  g_output_stream_close (requests, NULL, NULL);
  g_assert_true (g_subprocess_wait_check (server, NULL, NULL));
}

static void
test_snapshots_have_a_limit (void)
{
  g_autoptr (MeiroServedGame) game = meiro_served_game_new (test_session (ROOM));
  g_autoptr (GError) error = NULL;
  gint64 number = 1;

  while (meiro_served_game_save (game, number, &error))
    number++;
  g_assert_cmpint (number, ==, MEIRO_MAX_SNAPSHOTS + 1);
  test_assert_contains (error->message, "Forget");
  g_assert_true (meiro_served_game_forget (game, 5, NULL));
  g_assert_true (meiro_served_game_save (game, number, NULL));
}

static void
test_an_endless_game_stops_being_recorded (void)
{
  g_autoptr (MeiroServedGame) game = meiro_served_game_new (test_session (ROOM));
  g_autoptr (GError) error = NULL;

  meiro_served_game_save (game, 1, NULL);
  for (int i = 0; i < MEIRO_MAX_RECORDED_INPUTS + 100; i++)
    meiro_served_game_step (game, i % 2 ? "up" : "down", 1, NULL);
  g_assert_cmpuint (meiro_served_game_get_session (game)->track->len, ==, 0);
  g_assert_null (meiro_served_game_record (game, &error));
  test_assert_contains (error->message, "50000 changes");
  meiro_served_game_restore (game, 1, NULL);
  meiro_served_game_step (game, "right", 0, NULL);

  g_autoptr (GPtrArray) replay = meiro_served_game_record (game, NULL);

  g_assert_cmpint (((MeiroSegment *) replay->pdata[0])->score, ==, 10);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_write ("room.maze", ROOM);
  g_test_add_func ("/serve/the-answers-are-as-documented", test_the_answers_are_as_documented);
  g_test_add_func ("/serve/a-bad-request-changes-nothing", test_a_bad_request_changes_nothing);
  g_test_add_func ("/serve/a-huge-line-is-refused-before-it-ends",
                   test_a_huge_line_is_refused_before_it_ends);
  g_test_add_func ("/serve/snapshots-have-a-limit", test_snapshots_have_a_limit);
  g_test_add_func ("/serve/an-endless-game-stops-being-recorded", test_an_endless_game_stops_being_recorded);
  return test_run ();
}
