/* Noughts and Bricks, from the gallery, with a real pointer and keys. */
#include "app/window/application.h"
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

  ui_click_text ("Start");
  test_wait_until (ui_arcade_game () != NULL && status ().tick == 0);
  ui_click_text ("End");
  test_wait_until (ui_arcade_game () == NULL && ui_find_text ("140") != NULL);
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
  return test_run ();
}
