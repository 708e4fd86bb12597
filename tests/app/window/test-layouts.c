/* Presses real key codes under other keyboard layouts. */
#include "app/play/input/controls.h"
#include "app/window/application.h"
#include "core/games/maze/cells.h"
#include "tests/support/ui/driver.h"

/* Places on the keyboard, by what a US one has there. */
#define ROW_3 "12"
#define ROW_6 "15"
#define ROW_9 "18"
#define W "25"
#define E "26"
#define T "28"
#define P "33"
#define CONTROL "37"
#define A "38"
#define S "39"
#define D "40"
#define Z "52"
#define ALT_GR "108"
#define NUM_LOCK "77"
#define KEYPAD_2 "88"

#define CROSS "#########\n###..####\n#### ####\n####P   #\n#### ####\n#### ####\n#########\n"

typedef struct
{
  const char *name; /* As setxkbmap takes it. */
  const char *undo; /* The place of its Z. */
  const char *up_cap;
} Case;

static const Case cases[] = { { "ru,us", Z, "W" }, { "ru", Z, "W" }, { "fr", W, "Z" } };

static void
set_layout (const char *name)
{
  g_autofree char *line = g_strconcat ("setxkbmap -layout ", name, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static gboolean
open_under (const Case *row)
{
  if (!ui_open (test_write ("cross.maze", CROSS)))
    return FALSE;
  /* The layout is that of the keyboard last used, so xdotool's has to be used first. */
  ui_key (CONTROL);
  set_layout (row->name);
  ui_key (CONTROL);
  return TRUE;
}

static void
close_and_restore (void)
{
  set_layout ("us");
  meiro_controls_reset (ui_services ()->preferences);
  ui_close ();
}

static void
press_with_control (const char *code)
{
  ui_send ("keydown " CONTROL " key %s keyup " CONTROL, code);
  ui_settle ();
}

static void
press_on_keypad (const char *code)
{
  ui_send ("key " NUM_LOCK " key %s key " NUM_LOCK, code);
  ui_settle ();
}

static MeiroPen
pen (void)
{
  return meiro_tool_state_get_pen (meiro_editor_get_tool_state (ui_editor ()));
}

static void
check_editing (gconstpointer data)
{
  const Case *row = data;

  if (!open_under (row))
    return;
  ui_key (ROW_6);
  g_assert_cmpint (pen ().cell, ==, MAZE_DOOR);
  press_on_keypad (KEYPAD_2);
  g_assert_cmpint (pen ().cell, ==, MAZE_DOT);
  ui_key (ROW_3);
  ui_click_cell ((MeiroPoint){ 6, 3 });
  ui_click_cell ((MeiroPoint){ 7, 3 });
  press_with_control (row->undo);
  ui_key (E);
  g_assert_cmpint (pen ().tool, ==, MEIRO_TOOL_ERASE);
  press_with_control (S);
  test_wait_until (!ui_is_modified ());

  g_autoptr (MeiroLevel) saved = test_load (test_path ("cross.maze"));

  g_assert_true (meiro_level_has (saved, (MeiroPoint){ 6, 3 }, MAZE_PELLET));
  g_assert_true (meiro_level_has (saved, (MeiroPoint){ 7, 3 }, MAZE_FLOOR));
  close_and_restore ();
}

static MeiroPoint
player (void)
{
  const MeiroSession *session = ui_match ()->session;

  return session->rules->locate_player (session->setup, session->state).cell;
}

static void
check_play (gconstpointer data)
{
  const Case *row = data;

  if (!open_under (row))
    return;

  g_autofree char *cap =
      meiro_controls_name_key (meiro_controls_get_key (ui_services ()->preferences, MEIRO_CONTROL_UP, 1));

  g_assert_cmpstr (cap, ==, row->up_cap);
  ui_key ("F5");
  ui_play_until (ui_play_view () != NULL && ui_match ()->stage == MEIRO_STAGE_PLAYING);
  ui_key (D);
  ui_play_until (player ().x == 7);
  ui_key (A);
  ui_play_until (player ().x == 4);
  ui_key (S);
  ui_play_until (player ().y == 5);
  ui_key (W);
  ui_play_until (player ().y == 1);
  press_on_keypad (KEYPAD_2);
  ui_play_until (player ().y == 5);
  ui_key (T);
  g_assert_true (g_settings_get_boolean (ui_services ()->preferences, "text-look"));
  ui_key (T);
  ui_key (P);
  g_assert_true (meiro_play_view_is_paused (ui_play_view ()));
  ui_key (P);
  g_assert_false (meiro_play_view_is_paused (ui_play_view ()));
  close_and_restore ();
}

/* The first release stored every key by its letter. */
static void
test_bindings_outlast_a_change_of_layout (void)
{
  GSettings *preferences;

  if (!open_under (&cases[2]))
    return;
  preferences = ui_services ()->preferences;
  meiro_controls_bind (preferences, MEIRO_CONTROL_LEFT, 0, GDK_KEY_a, 24);
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_q, 24), ==, MEIRO_CONTROL_LEFT);
  meiro_controls_bind (preferences, MEIRO_CONTROL_PAUSE, 0, GDK_KEY_z, 25);
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_z, 25), ==, MEIRO_CONTROL_PAUSE);
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_z, 52), ==, MEIRO_CONTROL_PAUSE);
  meiro_controls_reset (preferences);
  g_settings_set_strv (preferences, "keys-action", (const char *[]){ "z", NULL });
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_z, 25), ==, MEIRO_CONTROL_ACTION);
  g_settings_set_strv (preferences, "keys-down", (const char *[]){ "Cyrillic_el", "j", NULL });
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_Cyrillic_el, 45), ==, MEIRO_CONTROL_DOWN);
  g_assert_cmpint (meiro_controls_find (preferences, GDK_KEY_J, 44), ==, MEIRO_CONTROL_DOWN);
  close_and_restore ();
}

static void
test_a_bracket_on_the_number_row_is_no_digit (void)
{
  if (!open_under (&(Case){ "de" }))
    return;
  ui_key (ROW_3);
  ui_send ("keydown " ALT_GR " key " ROW_9 " keyup " ALT_GR);
  test_wait_until (pen ().cell == MAZE_FLOOR);
  close_and_restore ();
}

static void
test_dvoraks_comma_steps_back_in_a_pause (void)
{
  if (!open_under (&(Case){ "us(dvorak)" }))
    return;
  ui_key ("F5");
  ui_play_until (ui_play_view () != NULL && meiro_session_status (ui_match ()->session).tick > 5);
  meiro_play_view_set_paused (ui_play_view (), TRUE);
  ui_settle ();

  int tick = meiro_session_status (ui_match ()->session).tick;

  ui_key (W);
  g_assert_cmpint (meiro_session_status (ui_match ()->session).tick, ==, tick - 1);
  close_and_restore ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/layouts/editing", cases, check_editing);
  test_add_cases ("/layouts/play", cases, check_play);
  g_test_add_func ("/layouts/bindings-outlast-a-change-of-layout", test_bindings_outlast_a_change_of_layout);
  g_test_add_func ("/layouts/a-bracket-on-the-number-row-is-no-digit",
                   test_a_bracket_on_the_number_row_is_no_digit);
  g_test_add_func ("/layouts/dvoraks-comma-steps-back-in-a-pause", test_dvoraks_comma_steps_back_in_a_pause);
  return test_run ();
}
