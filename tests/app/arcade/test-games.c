/* Noughts and Bricks, from the gallery, with a real pointer and keys. */
#include "app/window/application.h"
#include "core/games/bricks/rules/state.h"
#include "core/games/noughts/rules/state.h"
#include "tests/support/ui/driver.h"

static MeiroStatus
status (void)
{
  return meiro_session_status (ui_arcade_match ()->session);
}

static void
click_cell (MeiroPoint cell)
{
  MeiroScreen *screen = meiro_play_view_get_screen (ui_arcade_game ());
  MeiroVector first = meiro_screen_locate (screen, 0, 0);
  MeiroVector last = meiro_screen_locate (screen, gtk_widget_get_width (GTK_WIDGET (screen)),
                                          gtk_widget_get_height (GTK_WIDGET (screen)));

  ui_click_widget (GTK_WIDGET (screen), (cell.x + 0.5 - first.x) / (last.x - first.x),
                   (cell.y + 0.5 - first.y) / (last.y - first.y));
}

static void
test_two_people_play_noughts (void)
{
  if (!ui_open_game_page (meiro_game_named ("noughts")))
    return;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find_widget (GTK_TYPE_DROP_DOWN)), 0);
  ui_start_game ();
  click_cell ((MeiroPoint){ 0, 0 });
  test_wait_until (status ().tick == 1);
  click_cell ((MeiroPoint){ 0, 0 });
  test_linger (400);
  g_assert_cmpint (status ().tick, ==, 1);

  ui_key ("Down");
  ui_key ("space");
  ui_play_until (status ().tick == 2);
  g_assert_cmpint (((NoughtsState *) ui_arcade_match ()->session->state)->cells[3], ==, NOUGHTS_CROSS);
  for (int tick = 3; tick <= 5; tick++)
    {
      click_cell (tick == 4 ? (MeiroPoint){ 1, 1 } : (MeiroPoint){ tick / 2, 0 });
      test_wait_until (status ().tick == tick);
    }
  g_assert_cmpint (status ().result, ==, MEIRO_RESULT_FIRST);

  ui_click_text ("New Game");
  test_wait_until (ui_arcade_game () != NULL && status ().tick == 0);
  g_assert_nonnull (ui_find_label ("◯ 1 · ✕ 0 · Draws 0"));
  g_assert_cmpstr (meiro_session_announce (ui_arcade_match ()->session), ==, "✕ to move");
  ui_key ("Escape");
  test_wait_until (ui_arcade_game () == NULL && ui_find_text ("have a tally instead") != NULL);

  /* The choice is remembered for the other boards too. */
  ui_key ("Escape");
  ui_key ("Right");
  ui_key ("Return");
  test_wait_until (ui_find_text ("Two people take turns") != NULL);
  g_assert_cmpstr (meiro_arcade_get_title (ui_arcade ()), ==, "Rock Garden");
  g_settings_reset (ui_services ()->preferences, "chosen-rules");
  ui_close ();
}

static void
set_number (const char *label, int number)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (gtk_widget_get_next_sibling (ui_find_label (label))), number);
}

static void
test_a_board_that_cannot_be_won_is_not_played (void)
{
  if (!ui_open_game_page (meiro_game_named ("noughts")))
    return;
  set_number ("Width", 5);
  set_number ("In a line", 6);
  test_wait_until (ui_find_text ("A line of 6 does not fit") != NULL);
  ui_key ("F5");
  test_linger (200);
  g_assert_null (ui_arcade_game ());

  set_number ("In a line", 4);
  g_assert_cmpstr (meiro_arcade_get_title (ui_arcade ()), ==, "4 in a line");
  g_assert_null (meiro_screen_get_cutscene (MEIRO_SCREEN (ui_find_widget (MEIRO_TYPE_SCREEN))));
  ui_start_game ();
  g_assert_cmpint (ui_arcade_match ()->session->level->width, ==, 5);
  g_assert_cmpstr (
      meiro_scoreboard_announce (ui_arcade_match ()->session,
                                 meiro_screen_edit_captions (meiro_play_view_get_screen (ui_arcade_game ()))),
      ==, "Your move, as ◯");
  ui_close ();
}

static void
test_the_paddle_follows_a_pointer_that_has_left (void)
{
  if (!ui_open_game_page (meiro_game_named ("bricks")))
    return;
  ui_start_game ();

  GtkWidget *screen = GTK_WIDGET (meiro_play_view_get_screen (ui_arcade_game ()));
  const BricksState *state = ui_arcade_match ()->session->state;
  const BricksSetup *setup = ui_arcade_match ()->session->setup;
  MeiroPoint inside = ui_locate (screen, gtk_widget_get_width (screen) / 3.0, 300);
  MeiroPoint outside =
      ui_locate (GTK_WIDGET (ui_window ()), gtk_widget_get_width (GTK_WIDGET (ui_window ())) + 40, 300);

  ui_send ("mousemove %d %d", inside.x, inside.y);
  test_wait_until (state->paddle.x < setup->size.x * 0.4);
  ui_send ("mousemove %d %d", outside.x, outside.y);
  test_wait_until (state->paddle.x + state->paddle.half_width >= setup->size.x);
  ui_close ();
}

static void
test_a_bot_answers_in_the_text_look (void)
{
  if (!ui_open_game_page (meiro_game_named ("noughts")))
    return;
  ui_start_game ();
  ui_key ("t");
  g_assert_true (g_settings_get_boolean (ui_services ()->preferences, "text-look"));
  ui_click_text ("Hints");
  click_cell ((MeiroPoint){ 2, 2 });
  ui_play_until (status ().tick == 2);
  g_assert_cmpint (((NoughtsState *) ui_arcade_match ()->session->state)->cells[8], ==, NOUGHTS_NOUGHT);
  ui_key ("t");
  g_assert_false (g_settings_get_boolean (ui_services ()->preferences, "text-look"));
  ui_close ();
}

static void
test_the_pointer_and_the_keys_play_bricks (void)
{
  if (!ui_open_game_page (meiro_game_named ("bricks")))
    return;
  ui_start_game ();
  click_cell ((MeiroPoint){ 5, 15 });
  ui_play_until (ui_arcade_player ().x == 5);
  ui_play_until (status ().score > 0);
  ui_send ("keydown Right");
  test_wait_until (ui_arcade_player ().x > 10);
  ui_send ("keyup Right");
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/games/two-people-play-noughts", test_two_people_play_noughts);
  g_test_add_func ("/games/a-bot-answers-in-the-text-look", test_a_bot_answers_in_the_text_look);
  g_test_add_func ("/games/the-pointer-and-the-keys-play-bricks", test_the_pointer_and_the_keys_play_bricks);
  g_test_add_func ("/games/a-board-that-cannot-be-won-is-not-played",
                   test_a_board_that_cannot_be_won_is_not_played);
  g_test_add_func ("/games/the-paddle-follows-a-pointer-that-has-left",
                   test_the_paddle_follows_a_pointer_that_has_left);
  return test_run ();
}
