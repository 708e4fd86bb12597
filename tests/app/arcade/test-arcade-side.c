/* The Games side of the real window, and the ways to steer. */
#include "app/arcade/attract-mode.h"
#include "app/arcade/pack-card.h"
#include "app/arcade/play-request.h"
#include "app/play/input/touch-pad.h"
#include "app/play/replay-view.h"
#include "app/play/transport.h"
#include "core/level/game-module.h"
#include "tests/support/ui/driver.h"

#include <linux/input-event-codes.h>

/* The player waits in the middle of a cross, and cannot reach the food by one push. */
#define CROSS "#########\n###..####\n#### ####\n####P   #\n#### ####\n#### ####\n#########\n"

/* As `meiro play` does. */
static gboolean
play (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (level, "Test");

  if (!ui_open (NULL))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "play",
                                  meiro_play_request_to_play (pack));
  ui_play_until (ui_arcade_game () != NULL && ui_arcade_match ()->stage != MEIRO_STAGE_READY);
  return TRUE;
}

static gboolean
has_tooltip (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}

static void
test_from_the_gallery_to_a_high_score_and_its_replay (void)
{
  if (!ui_open (NULL))
    return;
  ui_click_text ("Games");
  ui_click_text ("Fox Gates");
  test_wait_until (ui_find_text ("None yet") != NULL);
  ui_key ("Return");
  ui_play_until (ui_arcade_game () != NULL && ui_arcade_match ()->stage == MEIRO_STAGE_PLAYING);
  ui_key ("a");
  ui_play_until (meiro_session_status (ui_arcade_match ()->session).score > 0);

  /* The ghosts take the three lives of a player who stands still. */
  ui_play_until (ui_find_label ("Game Over") != NULL);

  int score = meiro_session_status (ui_arcade_match ()->session).score;
  g_autofree char *points = g_strdup_printf ("%d", score);
  g_autofree char *verdict = g_strdup_printf ("New high score: %d!", score);
  g_autofree char *best = g_strdup_printf ("Best: %d", score);

  ui_key ("Escape");
  test_wait_until (ui_find_text (verdict) != NULL);
  ui_click_text (points);
  test_wait_until (MEIRO_IS_REPLAY_VIEW (meiro_arcade_get_view (ui_arcade ())));

  const MeiroPlayback *playback =
      meiro_replay_view_get_playback (MEIRO_REPLAY_VIEW (meiro_arcade_get_view (ui_arcade ())));

  test_wait_until (meiro_playback_get_position (playback) > 5);
  ui_key ("space");

  int paused_at = meiro_playback_get_position (playback);

  test_linger (100);
  ui_key ("comma");
  g_assert_cmpint (meiro_playback_get_position (playback), ==, paused_at - 1);
  ui_click_widget (ui_find_widget (GTK_TYPE_SCALE), 0.5, 0.5);
  g_assert_cmpint (
      ABS (meiro_playback_get_position (playback) * 100 / meiro_playback_get_length (playback) - 50), <, 5);
  while (meiro_playback_get_position (playback) < meiro_playback_get_length (playback))
    ui_key ("Right");
  g_assert_cmpint (meiro_session_status (meiro_playback_get_match (playback)->session).result, ==,
                   MEIRO_RESULT_LOST);
  g_assert_cmpint (meiro_session_status (meiro_playback_get_match (playback)->session).score, ==, score);

  ui_click_widget (ui_find_in (ui_find_widget (MEIRO_TYPE_TRANSPORT), has_tooltip, "Save Replay"), 0.5, 0.5);

  ui_choose_file (test_path ("kept"));
  test_wait_until (ui_find_text ("The replay is saved") != NULL);
  g_assert_true (g_file_test (test_path ("kept.replay"), G_FILE_TEST_IS_REGULAR));

  ui_key ("Escape");
  ui_key ("Escape");
  test_wait_until (ui_find_text (best) != NULL);
  ui_close ();
}

static void
test_a_score_follows_a_player_who_does_not_wait (void)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new_bundled (meiro_game_default ());

  if (!ui_open (NULL))
    return;
  meiro_arcade_play (meiro_window_show_games (ui_window ()), pack);
  ui_play_until (ui_arcade_game () != NULL && ui_arcade_match ()->stage == MEIRO_STAGE_PLAYING);
  ui_key ("a");
  ui_play_until (meiro_session_status (ui_arcade_match ()->session).score > 0);

  g_autofree char *best =
      g_strdup_printf ("levels · Best: %d", meiro_session_status (ui_arcade_match ()->session).score);

  meiro_arcade_show_gallery (ui_arcade ());
  test_wait_until (ui_find_text (best) != NULL);
  ui_close ();
}

static void
test_a_foreign_map_is_sent_to_the_editor (void)
{
  if (!ui_open (NULL))
    return;
  meiro_arcade_open (meiro_window_show_games (ui_window ()),
                     test_write ("theirs.txt", "XXXX\nXQaX\nXaaX\nXXXX\n"));
  test_wait_until (ui_find_text ("Open it in the editor") != NULL);
  g_assert_null (ui_find_text ("--legend"));
  ui_close ();
}

static void
test_the_attract_mode_introduces_and_then_plays (void)
{
  if (!ui_open (NULL))
    return;
  ui_click_text ("Games");
  ui_click_text ("Festival Night");

  MeiroAttractMode *attract = MEIRO_ATTRACT_MODE (ui_find_widget (MEIRO_TYPE_ATTRACT_MODE));
  MeiroScreen *screen = MEIRO_SCREEN (ui_find_widget (MEIRO_TYPE_SCREEN));

  g_assert_nonnull (meiro_screen_get_cutscene (screen));
  ui_play_until (meiro_screen_get_cutscene (screen) == NULL);
  ui_play_until (meiro_session_status (meiro_attract_mode_get_match (attract)->session).score > 100);
  ui_play_until (meiro_screen_get_cutscene (screen) != NULL);
  ui_close ();
}

static void
test_any_key_skips_an_intermission (void)
{
  const MeiroCutscene *seen[3];

  if (!play ("####\n#.P#\n####\n"))
    return;

  MeiroScreen *screen = meiro_play_view_get_screen (ui_arcade_game ());

  for (int i = 0; i < 3; i++)
    {
      ui_play_until ((seen[i] = meiro_screen_get_cutscene (screen)) != NULL);
      g_assert_cmpint (ui_arcade_match ()->session->options.difficulty, ==, 3 + 3 * i);
      ui_key (i == 0 ? "x" : i == 1 ? "Escape" : "p");
      g_assert_null (meiro_screen_get_cutscene (screen));
      g_assert_false (meiro_play_view_is_paused (ui_arcade_game ()));
    }
  g_assert_true (seen[0] != seen[1] && seen[1] != seen[2] && seen[0] != seen[2]);
  ui_close ();
}

/* Pressed and let go before the program can see either. */
static void
test_the_shortest_tap_of_wasd_steers_on_the_next_tick (void)
{
  if (!play (CROSS))
    return;
  g_settings_set_boolean (ui_services ()->preferences, "remember-turns", FALSE);
  test_wait_until (meiro_session_status (ui_arcade_match ()->session).tick > 2);

  int tick = meiro_session_status (ui_arcade_match ()->session).tick;

  ui_send ("key --delay 0 s");
  test_wait_until (ui_arcade_match ()->session->track->len > 0);
  g_assert_cmpint (g_array_index (ui_arcade_match ()->session->track, MeiroInputChange, 0).tick, ==,
                   tick + 1);
  ui_play_until (ui_arcade_player ().y == 5);
  g_settings_reset (ui_services ()->preferences, "remember-turns");
  ui_close ();
}

/* The guide behind the dialog shows the key too. */
static gboolean
is_key_button (GtkWidget *widget, gconstpointer key)
{
  GtkWidget *label = GTK_IS_TOGGLE_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;

  return GTK_IS_LABEL (label) && g_str_equal (gtk_label_get_text (GTK_LABEL (label)), key);
}

static void
test_keys_can_be_rebound (void)
{
  if (!play (CROSS))
    return;
  ui_key ("ctrl+comma");
  ui_wait_for_dialog ("Remember Early Turns");
  gtk_widget_grab_focus (
      ui_find_in (gtk_widget_get_ancestor (ui_find_text ("Remember Early Turns"), ADW_TYPE_PREFERENCES_PAGE),
                  is_key_button, "↓"));
  ui_key ("space");
  test_wait_until (ui_find_text ("Press a key") != NULL);
  ui_key ("d");
  ui_key ("Escape");
  ui_return_from_dialog ();

  /* It was the second key for right. */
  g_assert_cmpint (meiro_controls_get_key (ui_services ()->preferences, MEIRO_CONTROL_RIGHT, 1), ==, 0);
  g_assert_cmpint (meiro_controls_find (ui_services ()->preferences, GDK_KEY_Down, 0), ==,
                   MEIRO_CONTROL_OTHER);
  ui_key ("p");
  ui_key ("d");
  ui_play_until (ui_arcade_player ().y == 5);
  meiro_controls_reset (ui_services ()->preferences);
  ui_close ();
}

static void
push (guint button)
{
  MeiroGamepads *gamepads = ui_services ()->gamepads;

  meiro_gamepads_handle_button (gamepads, button, TRUE);
  meiro_gamepads_handle_button (gamepads, button, FALSE);
}

static void
test_a_gamepad_steers_and_works_the_gallery (void)
{
  if (!play (CROSS))
    return;

  MeiroGamepads *gamepads = ui_services ()->gamepads;

  meiro_gamepads_handle_axis (gamepads, ABS_Y, 0.3);
  test_linger (100);
  g_assert_cmpint (ui_arcade_match ()->session->track->len, ==, 0);
  meiro_gamepads_handle_axis (gamepads, ABS_X, 0.8);
  ui_play_until (ui_arcade_player ().x == 7);
  meiro_gamepads_handle_unplugging (gamepads);
  push (BTN_DPAD_LEFT);
  ui_play_until (ui_arcade_player ().x == 4);
  push (BTN_START);
  g_assert_true (meiro_play_view_is_paused (ui_arcade_game ()));

  push (BTN_SELECT);
  g_assert_cmpstr (meiro_arcade_get_title (ui_arcade ()), ==, "Test");
  push (BTN_SELECT);
  ui_settle ();
  push (BTN_DPAD_RIGHT);
  push (BTN_SOUTH);
  test_wait_until (g_strcmp0 (meiro_arcade_get_title (ui_arcade ()), "Lantern Garden") == 0);
  ui_close ();
}

static void
test_buttons_on_the_screen_steer (void)
{
  if (!play (CROSS))
    return;
  g_assert_null (ui_find_widget (MEIRO_TYPE_TOUCH_PAD));
  g_settings_set_string (ui_services ()->preferences, "touch-buttons", "always");
  test_wait_until (ui_find_widget (MEIRO_TYPE_TOUCH_PAD) != NULL);
  ui_settle ();
  ui_click_widget (ui_find_widget (MEIRO_TYPE_TOUCH_PAD), 0.9, 0.5);
  ui_play_until (ui_arcade_player ().x == 7);
  ui_click_widget (ui_find_widget (MEIRO_TYPE_TOUCH_PAD), 0.5, 0.5);
  g_assert_true (meiro_play_view_is_paused (ui_arcade_game ()));
  g_settings_reset (ui_services ()->preferences, "touch-buttons");
  ui_close ();
}

static void
test_keys_may_come_before_the_gallery_is_laid_out (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("alt+g End Home Down Next Up");
  test_wait_until (ui_find_label ("Fox Gates") != NULL);
  g_assert_true (MEIRO_IS_PACK_CARD (gtk_root_get_focus (GTK_ROOT (ui_window ()))));
  ui_close ();
}

static const MeiroPack *
focused_pack (void)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (ui_window ()));

  g_assert_true (MEIRO_IS_PACK_CARD (focus));
  return meiro_pack_card_get_pack (MEIRO_PACK_CARD (focus));
}

static void
test_arrows_move_from_the_card_with_the_focus (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("alt+g");
  test_wait_until (ui_find_label ("Fox Gates") != NULL);
  ui_key ("Right");
  g_assert_cmpstr (focused_pack ()->title, ==, "Lantern Garden");

  gtk_widget_grab_focus (gtk_widget_get_ancestor (ui_find_label ("Goldfish Scoop"), MEIRO_TYPE_PACK_CARD));
  ui_key ("Left");
  g_assert_cmpstr (focused_pack ()->title, ==, "Twin Shrines");

  gtk_widget_grab_focus (gtk_widget_get_ancestor (ui_find_label ("Incense Coil"), MEIRO_TYPE_PACK_CARD));
  ui_key ("Down");
  g_assert_cmpstr (focused_pack ()->title, ==, "Shrine Path");
  ui_key ("Up");
  g_assert_cmpstr (focused_pack ()->title, ==, "Incense Coil");
  ui_close ();
}

static MeiroPoint
place_of_focus (void)
{
  return ui_locate (gtk_root_get_focus (GTK_ROOT (ui_window ())), 0, 0);
}

static void
test_the_gallery_keeps_its_column_and_its_place (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("alt+g");
  test_wait_until (ui_find_label ("Fox Gates") != NULL);
  ui_key ("Right Right");

  int column = place_of_focus ().x;

  /* The third row has one card. */
  ui_key ("Down Down");
  g_assert_cmpstr (focused_pack ()->title, ==, "Incense Coil");
  ui_key ("Down");
  g_assert_cmpint (place_of_focus ().x, ==, column);

  GtkWidget *card = gtk_root_get_focus (GTK_ROOT (ui_window ()));
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (card, GTK_TYPE_SCROLLED_WINDOW)));

  gtk_adjustment_set_value (scrolling, 567);
  ui_key ("Return");
  test_wait_until (ui_find_text ("High Scores") != NULL);
  ui_key ("Escape");
  test_linger (300);
  g_assert_true (gtk_widget_has_focus (card));
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolling), ==, 567);
  ui_close ();
}

/* libmanette passes on what Linux reports of such a pad. */
static void
test_a_gamepad_with_no_mapping_plays (void)
{
  if (!play (CROSS))
    return;

  MeiroGamepads *gamepads = ui_services ()->gamepads;

  meiro_gamepads_handle_hat (gamepads, ABS_HAT0X, 1);
  ui_play_until (ui_arcade_player ().x == 7);
  meiro_gamepads_handle_hat (gamepads, ABS_HAT0X, -1);
  ui_play_until (ui_arcade_player ().x == 4);
  meiro_gamepads_handle_hat (gamepads, ABS_HAT0X, 0);
  meiro_gamepads_handle_hat (gamepads, ABS_HAT0Y, 1);
  ui_play_until (ui_arcade_player ().y == 5);
  meiro_gamepads_handle_hat (gamepads, ABS_HAT0Y, 0);
  push (BTN_BASE4);
  g_assert_true (meiro_play_view_is_paused (ui_arcade_game ()));
  push (BTN_BASE3);
  g_assert_null (ui_arcade_game ());
  push (BTN_TRIGGER);
  test_wait_until (ui_arcade_game () != NULL);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/arcade-side/arrows-move-from-the-card-with-the-focus",
                   test_arrows_move_from_the_card_with_the_focus);
  g_test_add_func ("/arcade-side/keys-may-come-before-the-gallery-is-laid-out",
                   test_keys_may_come_before_the_gallery_is_laid_out);
  g_test_add_func ("/arcade-side/from-the-gallery-to-a-high-score-and-its-replay",
                   test_from_the_gallery_to_a_high_score_and_its_replay);
  g_test_add_func ("/arcade-side/the-attract-mode-introduces-and-then-plays",
                   test_the_attract_mode_introduces_and_then_plays);
  g_test_add_func ("/arcade-side/any-key-skips-an-intermission", test_any_key_skips_an_intermission);
  g_test_add_func ("/arcade-side/the-shortest-tap-of-wasd-steers-on-the-next-tick",
                   test_the_shortest_tap_of_wasd_steers_on_the_next_tick);
  g_test_add_func ("/arcade-side/a-score-follows-a-player-who-does-not-wait",
                   test_a_score_follows_a_player_who_does_not_wait);
  g_test_add_func ("/arcade-side/a-foreign-map-is-sent-to-the-editor",
                   test_a_foreign_map_is_sent_to_the_editor);
  g_test_add_func ("/arcade-side/keys-can-be-rebound", test_keys_can_be_rebound);
  g_test_add_func ("/arcade-side/a-gamepad-steers-and-works-the-gallery",
                   test_a_gamepad_steers_and_works_the_gallery);
  g_test_add_func ("/arcade-side/buttons-on-the-screen-steer", test_buttons_on_the_screen_steer);
  g_test_add_func ("/arcade-side/a-gamepad-with-no-mapping-plays", test_a_gamepad_with_no_mapping_plays);
  g_test_add_func ("/arcade-side/the-gallery-keeps-its-column-and-its-place",
                   test_the_gallery_keeps_its_column_and_its_place);
  return test_run ();
}
