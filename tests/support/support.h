/* What tests of every layer use. */
#pragma once

#include "core/engine/session.h"
#include "core/lab/solver.h"
#include "core/level/shape.h"

/* A maze whose games are short, and which a novice mostly loses. */
#define TEST_SMALL_HUNT                                                                                      \
  "###########\n"                                                                                            \
  "#G.......G#\n"                                                                                            \
  "#.###.###.#\n"                                                                                            \
  "#....G....#\n"                                                                                            \
  "#.###.###.#\n"                                                                                            \
  "#....P....#\n"                                                                                            \
  "###########\n"

/* Gives the program folders of its own for all that Meiro stores. */
void test_init (int *argc, char ***argv);
int test_run (void);

/* A test for each row of a table whose rows begin with their name. */
#define test_add_cases(path, table, check)                                                                   \
  for (gsize row_ = 0; row_ < G_N_ELEMENTS (table); row_++)                                                  \
  test_add_case (path, (table)[row_].name, &(table)[row_], check)

void test_add_case (const char *path, const char *name, gconstpointer row, GTestDataFunc check);

/* Must be a valid level. */
MeiroLevel *test_level (const char *text);

void test_add_shape (MeiroLevel *level, const MeiroShape *shape);

/* Rows of cells, which need not make a whole level. */
void test_assert_grid (const MeiroLevel *level, const char *rows);
void test_assert_same_level (const MeiroLevel *level, const MeiroLevel *expected);

/* The name that its scores are filed under. */
char *test_identify (const char *text);
guint test_count_findings (const MeiroLevel *level);

/* With the default start options. The level must be playable. */
MeiroSession *test_begin (const MeiroLevel *level);
MeiroSession *test_session (const char *text);

/* On the game's first level. */
MeiroSession *test_bundled_session (const MeiroGameModule *game);

/* Plays on with the inputs, whose ticks count from the start, until `last_tick` is done. */
void test_play (MeiroSession *session, const char *inputs, int last_tick);

/* With so much patience that the machine's speed does not matter. */
gboolean test_solve (MeiroSession *session, MeiroGoal goal, int n_jobs);

void test_assert_state (const MeiroSession *session, gconstpointer expected);

/* Its replay, written and read again. */
GPtrArray *test_record (const MeiroSession *session);

/* That replay comes to the same state. */
void test_assert_replays (const MeiroSession *session);

/* A path in a folder that is removed at the end. The string lasts as long as the program. */
const char *test_path (const char *name);
const char *test_write (const char *name, const char *text);
char *test_read (const char *path);
MeiroLevel *test_load (const char *path);

/* For our program with these arguments. One that draws an SVG is given whole stacks, which are slow, so that
 * the leak checker can tell cairo's own leak from any of ours. */
GStrv test_environment_for (const char *arguments);

/* Saves it in the format of the name, and returns the path. */
const char *test_save (const MeiroLevel *level, const char *name);
void test_assert_file_holds (const char *path, const char *rows);
void test_assert_file_text (const char *path, const char *expected);
gboolean test_a_draft_holds (const char *part);

/* A file of the material kept beside the project. When it is absent, it skips the test and returns NULL. */
char *test_shared_path (const char *name);

/* A program that dies with the test. With an `output` path it prints there, and its complaints are dropped.
 */
GSubprocess *test_spawn (const char *const *words, const char *output);

/* Runs the main loop until a condition holds. The limit only turns a hang into a failure. */
#define test_wait_until(condition)                                                                           \
  test_repeat_until (condition)                                                                              \
  continue

/* The same, with a body that runs before each turn of the loop. */
#define test_repeat_until(condition)                                                                         \
  for (gint64 deadline_ = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;                                 \
       test_turn_loop (condition, deadline_, #condition);)

gboolean test_turn_loop (gboolean holds, gint64 deadline, const char *awaited);

/* Runs the main loop for a while, to give something the chance to happen wrongly. */
void test_linger (int milliseconds);

/* Those of this process that have the name, or with NULL all. */
int test_count_threads (const char *name);

/* While this is on, the system refuses each new thread. */
void test_refuse_threads (gboolean refuses);

/* Unrefs the bytes. */
char *test_take_text (GBytes *bytes);
void test_assert_contains (const char *text, const char *part);

/* For meiro_draft_recover_all(), where every draft must be sound. */
void test_refuse_damaged_draft (const char *path, const GError *error, gpointer data);
