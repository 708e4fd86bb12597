/* What the Games teach and keep, in the real window: the guide, names, undo, practice and races. */
#include "app/arcade/name-entry.h"
#include "app/arcade/pack-card.h"
#include "core/engine/achievements.h"
#include "core/engine/replay/scores.h"
#include "tests/support/ui/driver.h"

#include <linux/input-event-codes.h>

/* The player eats toward the ghost. */
#define DOOM "#########\n#P.....G#\n#######.#\n#########\n[Rules]\nlives=1\n"
#define CORRIDOR "###########\n#........P#\n###########\n"
#define STAGE ".....\n.....\n.x...\n.....\n..P..\n.....\n.....\n[Level]\ngame=fuse\n[Rules]\nrise-turns=30\n"

static gboolean
open_page (const char *name, const char *text)
{
  if (!ui_open (NULL))
    return FALSE;
  meiro_arcade_open (meiro_window_show_games (ui_window ()), test_write (name, text));
  test_wait_until (ui_find_text ("High Scores") != NULL);
  return TRUE;
}

static MeiroStatus
status (void)
{
  return meiro_session_status (ui_arcade_match ()->session);
}

static GPtrArray *
list_scores (const char *text)
{
  g_autofree char *table = test_identify (text);

  return meiro_scores_list (table);
}

static guint
count_scores (const char *text)
{
  g_autoptr (GPtrArray) scores = list_scores (text);

  return scores->len;
}

static MeiroAchievement
find_achievement (const char *text)
{
  g_autoptr (GHashTable) achievements = meiro_achievements_load ();
  g_autofree char *id = test_identify (text);

  return meiro_achievements_get (achievements, id);
}

static void
take_turn (const char *key)
{
  int tick = status ().tick;

  ui_key (key);
  ui_play_until (status ().tick == tick + 1);
}

static void
start_from_menu (const char *menu, const char *button)
{
  ui_click_text (menu);
  test_wait_until (ui_find_label (button) != NULL);
  ui_click_text (button);
  ui_play_until (ui_arcade_game () != NULL && ui_arcade_match ()->stage == MEIRO_STAGE_PLAYING);
}

static GtkEditable *
lose_and_wait_for_card (void)
{
  ui_start_game ();
  ui_key ("Right");
  ui_play_until (ui_find_widget (MEIRO_TYPE_NAME_ENTRY) != NULL);
  /* The card takes keys only after a pause in those of the game. */
  test_linger (700);
  return GTK_EDITABLE (ui_find_widget (MEIRO_TYPE_NAME_ENTRY));
}

static void
test_a_score_has_a_name_which_is_offered_again (void)
{
  if (!open_page ("doom.maze", DOOM))
    return;
  g_assert_cmpstr (gtk_editable_get_text (lose_and_wait_for_card ()), ==, "");
  for (int tick = 0; tick < 1000; tick++)
    ui_tick ();
  test_wait_until (ui_find_label ("Game Over") != NULL);
  ui_type ("Wasp <b>");
  ui_key ("Return");
  test_wait_until (ui_arcade_game () == NULL && ui_find_label ("Wasp <b>") != NULL);

  g_assert_cmpstr (gtk_editable_get_text (lose_and_wait_for_card ()), ==, "Wasp <b>");
  ui_type ("Pat");
  ui_key ("Escape");
  test_wait_until (ui_find_label ("Pat") != NULL && ui_find_label ("Wasp <b>") != NULL);
  g_assert_cmpuint (count_scores (DOOM), ==, 2);
  g_assert_cmpint (find_achievement (DOOM), ==, MEIRO_ACHIEVED_PLAYED);
  ui_close ();
}

static gboolean
tap_action (void)
{
  meiro_play_view_press (ui_arcade_game (), MEIRO_CONTROL_ACTION, MEIRO_CODE_FIRST_OF_GAMEPAD);
  if (ui_arcade_game () != NULL)
    meiro_play_view_release (ui_arcade_game (), MEIRO_CONTROL_ACTION, MEIRO_CODE_FIRST_OF_GAMEPAD);
  return ui_arcade_game () != NULL;
}

static void
test_presses_that_run_on_do_not_dismiss_the_card (void)
{
  if (!open_page ("taps.maze", DOOM "ghost-speed=80\n"))
    return;
  ui_start_game ();
  for (int tick = 0; tick < 1500; tick++)
    {
      g_assert_true (tap_action ());
      ui_tick ();
    }
  test_wait_until (ui_find_label ("Game Over") != NULL);
  test_linger (700);
  g_assert_false (tap_action ());
  ui_close ();
}

static void
test_undo_counts_as_cleared_and_sets_no_score (void)
{
  if (!open_page ("stage.maze", STAGE))
    return;
  ui_start_game ();
  test_wait_until (ui_find_label ("Wait a turn") != NULL);
  take_turn ("Right");
  take_turn ("Right");
  test_wait_until (count_scores (STAGE) == 1);
  ui_key ("BackSpace");
  g_assert_cmpint (ui_arcade_player ().x, ==, 3);
  ui_key ("ctrl+z");
  g_assert_cmpint (status ().tick, ==, 0);
  g_assert_cmpint (ui_arcade_player ().x, ==, 2);
  test_wait_until (ui_find_text ("sets no high score") != NULL);

  for (int i = 0; i < 4; i++)
    take_turn ("Up");

  g_autofree char *advice = ui_arcade_match ()->session->game->painter->advise (ui_arcade_match ()->session);

  g_assert_cmpstr (advice, ==, "Not yet: 1 piece is still unlit");
  take_turn ("space");
  g_assert_cmpint (status ().result, ==, MEIRO_RESULT_CLEARED);
  test_wait_until (ui_find_text ("blocks the way until it burns out") != NULL);
  ui_play_until (ui_find_label ("Play Again") != NULL);
  ui_key ("Escape");
  ui_key ("Escape");
  test_wait_until (ui_find_label ("✓ Cleared") != NULL);
  g_assert_cmpuint (count_scores (STAGE), ==, 0);
  g_assert_cmpint (find_achievement (STAGE), ==, MEIRO_ACHIEVED_CLEARED);
  ui_close ();
}

static void
play_corridor_to_level_3 (void)
{
  ui_start_game ();
  ui_play_until (ui_arcade_match ()->position == 3);
  meiro_screen_set_cutscene (meiro_play_view_get_screen (ui_arcade_game ()), NULL);
  ui_key ("Escape");
  test_wait_until (ui_find_widget (MEIRO_TYPE_NAME_ENTRY) != NULL);
}

static void
test_practice_starts_at_a_level_reached_and_rewinds (void)
{
  if (!open_page ("corridor.maze", CORRIDOR))
    return;
  play_corridor_to_level_3 ();
  g_assert_cmpint (find_achievement (CORRIDOR), ==, MEIRO_ACHIEVED_NO_DEATH);

  guint n_scores = count_scores (CORRIDOR);

  g_settings_set_int (ui_services ()->preferences, "practice-speed", 25);
  start_from_menu ("Practice", "Start Practice");
  g_assert_cmpint (ui_arcade_match ()->session->options.difficulty, ==, 3);
  ui_play_until (status ().score >= 20);

  /* However slow the machine, the game cannot run faster than its clock. */
  gint64 start = g_get_monotonic_time ();
  int tick = status ().tick;

  test_linger (400);
  g_assert_cmpfloat (status ().tick - tick, <=,
                     0.25 * (g_get_monotonic_time () - start) / MEIRO_TICK_MICROSECONDS + 3);
  ui_send ("keydown BackSpace");
  test_wait_until (status ().tick == 0);
  ui_send ("keyup BackSpace");
  ui_play_until (ui_arcade_match ()->position == 4);
  g_assert_cmpint (ui_arcade_match ()->session->options.difficulty, ==, 4);
  ui_key ("Escape");
  test_wait_until (ui_arcade_game () == NULL && ui_find_text ("Practice sets no score") != NULL);
  g_assert_cmpuint (count_scores (CORRIDOR), ==, n_scores);
  ui_close ();
}

static const MeiroMatch *
rival (void)
{
  return meiro_screen_get_rival (meiro_play_view_get_screen (ui_arcade_game ()));
}

static MeiroPoint
rival_cell (void)
{
  return rival ()->session->rules->locate_player (rival ()->session->setup, rival ()->session->state).cell;
}

static void
test_a_race_shows_the_best_run_or_the_solvers (void)
{
  static const char stage[] =
      "....\n....\n....\n.x..\n..P.\n....\n....\n[Level]\ngame=fuse\n[Rules]\nrise-turns=30\n";

  if (!open_page ("race.maze", stage))
    return;
  ui_start_game ();
  take_turn ("Right");
  take_turn ("Up");
  ui_key ("Escape");
  test_wait_until (ui_find_widget (MEIRO_TYPE_NAME_ENTRY) != NULL);

  start_from_menu ("Race", "Race the Best Run");
  ui_play_until (rival () != NULL);
  take_turn ("Left");
  g_assert_true (meiro_point_equal (rival_cell (), (MeiroPoint){ 3, 4 }));
  take_turn ("Left");
  g_assert_true (meiro_point_equal (rival_cell (), (MeiroPoint){ 3, 3 }));
  test_wait_until (ui_find_text ("The faint one is the best run") != NULL);
  take_turn ("Up");
  g_assert_null (rival ());
  ui_key ("Escape");
  test_wait_until (count_scores (stage) == 2);

  start_from_menu ("Race", "Race the Solver");
  ui_play_until (rival () != NULL);
  test_wait_until (ui_find_text ("the solver's run") != NULL);
  while (rival () != NULL)
    take_turn ("space");
  test_wait_until (ui_find_text ("Your rival has cleared") != NULL);
  ui_close ();
}

static void
test_a_race_leaves_the_place_to_continue_from (void)
{
  g_mkdir_with_parents (test_path ("lanes"), 0700);
  test_write ("lanes/1.maze", CORRIDOR);
  test_write ("lanes/2.maze", CORRIDOR);
  test_write ("lanes/3.maze", CORRIDOR);
  if (!ui_open (NULL))
    return;
  meiro_arcade_open (meiro_window_show_games (ui_window ()), test_path ("lanes"));
  test_wait_until (ui_find_text ("High Scores") != NULL);
  play_corridor_to_level_3 ();
  start_from_menu ("Race", "Race the Solver");
  ui_play_until (ui_arcade_match ()->position == 2);
  ui_key ("Escape");
  test_wait_until (ui_arcade_game () == NULL && ui_find_label ("Continue from Level 3") != NULL);
  ui_close ();
}

static void
test_help_is_a_key_away (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("F1");
  ui_wait_for_dialog ("Making a Level");
  ui_key ("Escape");
  ui_return_from_dialog ();
  ui_close ();

  ui_open_game_page (meiro_game_named ("bricks"));
  test_wait_until (ui_find_label ("Space") != NULL);
  meiro_gamepads_handle_button (ui_services ()->gamepads, BTN_SOUTH, TRUE);
  meiro_gamepads_handle_button (ui_services ()->gamepads, BTN_SOUTH, FALSE);
  test_wait_until (ui_arcade_game () != NULL && ui_find_label ("Lower button") != NULL);
  ui_key ("p");
  test_wait_until (ui_find_label ("Space") != NULL);
  ui_click_text ("How to Play");
  ui_wait_for_dialog ("Safety Floor");
  meiro_gamepads_handle_button (ui_services ()->gamepads, BTN_SELECT, TRUE);
  ui_return_from_dialog ();
  g_assert_true (meiro_play_view_is_paused (ui_arcade_game ()));
  ui_key ("F9");
  g_assert_null (ui_find_text ("Break all the bricks"));
  ui_key ("F9");
  ui_close ();
}

static void
test_the_window_opens_on_the_side_where_it_closed (void)
{
  if (!ui_open (NULL))
    return;

  GSettings *preferences = ui_services ()->preferences;

  ui_click_text ("Games");
  ui_key ("ctrl+q");
  test_wait_until (ui_window () == NULL);
  ui_forget_tabs ();
  ui_open (NULL);
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (ui_arcade ())));
  g_assert_true (MEIRO_IS_PACK_CARD (gtk_root_get_focus (GTK_ROOT (ui_window ()))));
  ui_close ();
  g_settings_reset (preferences, "window-side");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/coming-back/a-score-has-a-name-which-is-offered-again",
                   test_a_score_has_a_name_which_is_offered_again);
  g_test_add_func ("/coming-back/undo-counts-as-cleared-and-sets-no-score",
                   test_undo_counts_as_cleared_and_sets_no_score);
  g_test_add_func ("/coming-back/practice-starts-at-a-level-reached-and-rewinds",
                   test_practice_starts_at_a_level_reached_and_rewinds);
  g_test_add_func ("/coming-back/a-race-shows-the-best-run-or-the-solvers",
                   test_a_race_shows_the_best_run_or_the_solvers);
  g_test_add_func ("/coming-back/a-race-leaves-the-place-to-continue-from",
                   test_a_race_leaves_the_place_to_continue_from);
  g_test_add_func ("/coming-back/presses-that-run-on-do-not-dismiss-the-card",
                   test_presses_that_run_on_do_not_dismiss_the_card);
  g_test_add_func ("/coming-back/help-is-a-key-away", test_help_is_a_key_away);
  g_test_add_func ("/coming-back/the-window-opens-on-the-side-where-it-closed",
                   test_the_window_opens_on_the_side_where_it_closed);
  return test_run ();
}
