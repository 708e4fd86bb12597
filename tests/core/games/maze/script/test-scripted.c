/* Scripts in levels and in play. */
#include "core/engine/replay/replay.h"
#include "core/engine/timeline.h"
#include "core/formats/formats.h"
#include "core/games/maze/script/storage.h"
#include "core/lab/solver.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"
#include "tests/support/random-script.h"

#define ONE_GHOST GARDEN "[Rules]\nghosts=1\npellets=false\n"
#define COUNTER "[Ghost 1]\nscript=a= + a 1\\naim a\n"

static void
test_a_script_steers (gconstpointer book)
{
  g_autofree char *text =
      g_strdup_printf (ONE_GHOST "book=%s\n[Ghost 1]\nscript=aim cell 12 30\n", (const char *) book);
  g_autoptr (MeiroSession) session = test_session (text);
  const MazeGhost *ghost = &state_of (session)->ghosts[0];

  while (ghost->cell.y < 8 && state_of (session)->tick < 400)
    meiro_session_step (session, MEIRO_NO_INPUT, NULL);
  assert_point (ghost->target, 12, 30);
  assert_point (ghost->cell, 12, 8);
}

static void
test_no_target_leaves_it_to_the_rulebook (gconstpointer book)
{
  g_autofree char *text = g_strdup_printf (GARDEN "[Rules]\nturn-back=false\nbook=%s\n", (const char *) book);
  g_autofree char *more = g_strconcat (text, "[Ghost 1]\nscript=if < food 0 aim 0\n", NULL);
  g_autoptr (MeiroSession) plain = test_session (text);
  g_autoptr (MeiroSession) scripted = test_session (more);

  g_assert_cmpuint (scripted->state_size, ==, plain->state_size + sizeof (MazeMemory));
  for (int tick = 1; tick < 1500; tick++)
    {
      test_play (plain, "1:left 90:up", tick);
      test_play (scripted, "1:left 90:up", tick);
      g_assert_cmpmem (state_of (plain)->ghosts, 4 * sizeof (MazeGhost), state_of (scripted)->ghosts,
                       4 * sizeof (MazeGhost));
    }
}

static void
test_a_court_ghost_flees_its_target (void)
{
  g_autoptr (MeiroSession) session = test_session (
      GARDEN "[Rules]\nghosts=1\nbook=court\n[Ghost 1]\nscript=if fright aim cell -50 1 else aim 0\n");

  play_until (session, 0, MAZE_EVENT_PELLET);
  test_play (session, "1:none", 250);
  g_assert_true (state_of (session)->ghosts[0].frightened);
  g_assert_cmpint (state_of (session)->ghosts[0].cell.x, >, 10);
}

static void
test_a_script_voids_the_proof (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN "[Rules]\nbook=pincer\n" COUNTER);

  g_assert_false (maze_solver.prove (session->setup).holds);
  test_assert_contains (maze_solver.prove (session->setup).sentence, "script");
}

static int
count_of (const MeiroSession *session)
{
  return maze_state_memory (setup_of (session), state_of (session), 0)->variables[0].x;
}

static void
test_variables_last_for_a_life (void)
{
  g_autoptr (MeiroSession) session = test_session (ONE_GHOST "[Ghost 1]\nscript=a= + a 1\\naim player\n");

  play_until (session, 0, MAZE_EVENT_DEATH);
  g_assert_cmpint (count_of (session), >, 5);
  play_until (session, 0, MAZE_EVENT_RESUMED);
  g_assert_cmpint (count_of (session), <=, 1);
}

static int
count_after_edit (const MeiroSession *old, const char *text)
{
  g_autoptr (MeiroSession) session = test_session (text);
  MeiroAlignment alignment = meiro_align (old->level, session->level);

  maze_game.rules->carry_over (session->setup, session->state, old->setup, old->state, &alignment);
  g_assert_cmpint (state_of (session)->food_eaten, ==, state_of (old)->food_eaten);
  return count_of (session);
}

static void
test_variables_outlast_other_edits (void)
{
  g_autoptr (MeiroSession) session = test_session (ONE_GHOST COUNTER);

  test_play (session, "1:left", 60);
  g_assert_cmpint (count_of (session), >, 0);
  g_assert_cmpint (count_after_edit (session, ONE_GHOST "lives=5\n" COUNTER), ==, count_of (session));
  g_assert_cmpint (count_after_edit (session, ONE_GHOST "[Ghost 1]\nscript=aim a\n"), ==, 0);
}

static void
assert_finding (const MeiroLevel *level, MeiroSeverity severity, const char *code, const char *message)
{
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  const MeiroFinding *first = findings->pdata[0];

  g_assert_cmpint (first->severity, ==, severity);
  g_assert_cmpstr (first->code, ==, code);
  test_assert_contains (first->message, message);
}

static void
test_checks (void)
{
  g_autoptr (MeiroLevel) misspelt = test_level (GARDEN "[Ghost 2]\nscript=aim home\\nif chase aim playr\n");
  g_autoptr (MeiroLevel) wrong_key = test_level (GARDEN "[Ghost 2]\nscirpt=aim home\n");
  g_autoptr (MeiroLevel) wrong_group = test_level (GARDEN "[Ghost 17]\nscript=aim home\n");
  g_autoptr (MeiroLevel) level = test_level (GARDEN);
  g_autofree char *wide = g_strnfill (MAZE_MAX_SCRIPT_BYTES + 1, '1');
  g_autofree char *tall = g_strnfill (MAZE_MAX_SCRIPT_LINES + 1, '\n');

  assert_finding (misspelt, MEIRO_SEVERITY_WARNING, "unknown-word",
                  "Ghost 2, line 2: 'playr' is not a word. Did you mean 'player'?");
  assert_finding (wrong_key, MEIRO_SEVERITY_WARNING, "unknown-setting", "Did you mean 'script'?");
  assert_finding (wrong_group, MEIRO_SEVERITY_WARNING, "unknown-setting", "[Ghost 17]");

  maze_script_store (level, 15, wide);
  assert_finding (level, MEIRO_SEVERITY_ERROR, "bad-setting", "4097 bytes, but the limit is 4096");
  maze_script_store (level, 15, wide + 1);
  g_assert_true (meiro_findings_require_playable (level, NULL));
  tall[MAZE_MAX_SCRIPT_LINES] = '1';
  maze_script_store (level, 15, tall);
  assert_finding (level, MEIRO_SEVERITY_ERROR, "bad-setting", "101 lines, but the limit is 100");
  maze_script_store (level, 15, tall + 1);
  g_assert_true (meiro_findings_require_playable (level, NULL));
}

static void
test_a_script_with_no_ghost (void)
{
  g_autoptr (MeiroLevel) level = test_level (ONE_GHOST COUNTER);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_WARNING), ==, 0);
  maze_script_store (level, 1, "aim player");
  assert_finding (level, MEIRO_SEVERITY_WARNING, "unused-script", "There is no ghost 2");
}

static gboolean
share_scores (const char *text, const char *other_text)
{
  g_autofree char *name = test_identify (text);
  g_autofree char *other_name = test_identify (other_text);

  return g_str_equal (name, other_name);
}

static void
test_scores_follow_the_scripts (void)
{
  g_assert_false (share_scores (GARDEN, GARDEN COUNTER));
  g_assert_false (share_scores (GARDEN "[Ghost 1]\nscript=aim 1", GARDEN "[Ghost 2]\nscript=aim 1"));
  g_assert_false (
      share_scores (GARDEN "[Ghost 1]\nscript=if a\\naim 1", GARDEN "[Ghost 1]\nscript=if a\\n aim 1"));
  g_assert_true (share_scores (GARDEN, GARDEN "[Ghost 1]\nscript=# Later"));
  g_assert_true (share_scores (GARDEN COUNTER, GARDEN "[Ghost 1]\nscript=a=  + a 1 # Count\\n\\naim at a"));
}

static void
test_an_emptied_script_leaves_no_trace (void)
{
  g_autoptr (MeiroLevel) plain = test_level (GARDEN);
  g_autoptr (MeiroLevel) level = test_level (GARDEN COUNTER);

  maze_script_store (level, 0, " \n");
  test_assert_same_level (level, plain);
}

static void
assert_survives_saving (const MeiroLevel *level, const char *name, const char *script)
{
  g_autoptr (GBytes) bytes = meiro_format_of_name (name)->write (level, NULL);
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ name, bytes }, NULL);
  g_autofree char *loaded = maze_script_load (levels->pdata[0], 0);

  test_assert_same_level (levels->pdata[0], level);
  g_assert_cmpstr (loaded, ==, script);
}

static void
assert_plays_exactly (const MeiroLevel *level, MeiroRandom *random)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  const MazeBoard *board = &setup_of (session)->layout.board;
  g_autofree MazeState *earlier =
      memcpy (g_malloc (session->state_size), session->state, session->state_size);
  guint8 held = 0;

  while (meiro_session_is_running (session, 900))
    {
      held = test_random_buttons (random, held);
      meiro_timeline_step (timeline, (MeiroInput){ held }, NULL);
      if (meiro_random_below (random, 200) == 0)
        memcpy (earlier, session->state, session->state_size);
      for (int i = 0; i < setup_of (session)->layout.n_ghosts; i++)
        if (state_of (session)->ghosts[i].location == MAZE_OUTSIDE)
          g_assert_cmpint (
              maze_board_tile (board, maze_cell_of (state_of (session)->ghosts[i].position))->flags, !=, 0);
    }
  test_assert_replays (session);
  meiro_timeline_seek (timeline, earlier->tick);
  g_assert_cmpmem (session->state, session->state_size, earlier, session->state_size);
}

static void
test_any_script_saves_replays_and_rewinds (void)
{
  static const char *const books[] = { "arcade", "court", "pincer" };
  g_auto (GStrv) words = maze_words_list ();
  MeiroRandom random = { 3 };

  for (int i = 0; i < (g_test_slow () ? 1500 : 90); i++)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);
      g_autofree char *first = g_strchomp (test_random_script (&random, words, 30));

      meiro_settings_set_text (level, &maze_rule_settings[MAZE_RULE_BOOK], books[i % 3]);
      maze_script_store (level, 0, first);
      maze_script_store (level, 1, "  a= + a - random 3 1\naim + player a");
      for (int ghost = 2; ghost < MAZE_MAX_GHOSTS; ghost += 3)
        {
          g_autofree char *text = test_random_script (&random, words, 30);

          maze_script_store (level, ghost, text);
        }
      assert_survives_saving (level, "a.png", first);
      assert_survives_saving (level, "a.maze", first);
      assert_plays_exactly (level, &random);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const char *const *book = maze_rule_settings[MAZE_RULE_BOOK].choices; *book != NULL; book++)
    {
      test_add_case ("/scripted/a-script-steers", *book, *book, test_a_script_steers);
      test_add_case ("/scripted/no-target-leaves-it-to-the-rulebook", *book, *book,
                     test_no_target_leaves_it_to_the_rulebook);
    }
  g_test_add_func ("/scripted/a-court-ghost-flees-its-target", test_a_court_ghost_flees_its_target);
  g_test_add_func ("/scripted/a-script-voids-the-proof", test_a_script_voids_the_proof);
  g_test_add_func ("/scripted/variables-last-for-a-life", test_variables_last_for_a_life);
  g_test_add_func ("/scripted/variables-outlast-other-edits", test_variables_outlast_other_edits);
  g_test_add_func ("/scripted/checks", test_checks);
  g_test_add_func ("/scripted/a-script-with-no-ghost", test_a_script_with_no_ghost);
  g_test_add_func ("/scripted/scores-follow-the-scripts", test_scores_follow_the_scripts);
  g_test_add_func ("/scripted/an-emptied-script-leaves-no-trace", test_an_emptied_script_leaves_no_trace);
  g_test_add_func ("/scripted/any-script-saves-replays-and-rewinds",
                   test_any_script_saves_replays_and_rewinds);
  return test_run ();
}
