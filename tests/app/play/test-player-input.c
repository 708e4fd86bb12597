#include "app/play/input/player-input.h"
#include "core/level/game-module.h"
#include "tests/support/support.h"

enum
{
  ARROW = 1,
  SPACE
};

static MeiroMatch *
begin (const char *name)
{
  return meiro_match_new (test_bundled_session (meiro_game_named (name)));
}

static int
run (MeiroPlayerInput *player_input, MeiroMatch *match, int n_ticks)
{
  MeiroEvents events;

  for (int tick = 0; tick < n_ticks; tick++)
    meiro_match_step (match, meiro_player_input_next (player_input, match, TRUE), &events);
  return meiro_session_status (match->session).tick;
}

static void
tap (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroDirection direction)
{
  meiro_player_input_press_direction (player_input, match, ARROW, direction);
  meiro_player_input_release (player_input, ARROW);
}

static void
test_the_last_used_of_pointer_and_keys_steers (void)
{
  g_autoptr (MeiroMatch) match = begin ("bricks");
  MeiroPlayerInput player_input = { 0 };

  meiro_player_input_point (&player_input, match, (MeiroVector){ 2.5, 0 });
  g_assert_true (
      meiro_input_equal (meiro_player_input_next (&player_input, match, TRUE), meiro_input_pointer (100)));
  tap (&player_input, match, MEIRO_LEFT);
  g_assert_true (meiro_input_equal (meiro_player_input_next (&player_input, match, TRUE),
                                    meiro_input_toward (MEIRO_LEFT)));
  g_assert_true (meiro_input_equal (meiro_player_input_next (&player_input, match, TRUE), MEIRO_NO_INPUT));
  meiro_player_input_point (&player_input, match, (MeiroVector){ -3, 0 });
  g_assert_true (
      meiro_input_equal (meiro_player_input_next (&player_input, match, TRUE), meiro_input_pointer (0)));
}

static void
test_the_shortest_tap_of_the_action_lasts_a_tick (void)
{
  g_autoptr (MeiroMatch) match = begin ("bricks");
  MeiroPlayerInput player_input = { 0 };

  meiro_player_input_press_action (&player_input, match, SPACE);
  meiro_player_input_release (&player_input, SPACE);
  g_assert_cmpint (meiro_player_input_next (&player_input, match, TRUE).buttons, ==, MEIRO_BUTTON_ACTION);
  g_assert_cmpint (meiro_player_input_next (&player_input, match, TRUE).buttons, ==, 0);
}

static MeiroMatch *
begin_steered_game_of_turns (void)
{
  const MeiroGameModule *const *game = meiro_games;

  while (*game != NULL && ((*game)->rules->turns == NULL || (*game)->rules->aim != MEIRO_AIM_NONE))
    game++;
  return *game != NULL ? begin ((*game)->level_type->name) : NULL;
}

static void
test_a_press_is_one_turn_and_a_held_key_repeats (void)
{
  g_autoptr (MeiroMatch) match = begin_steered_game_of_turns ();
  MeiroPlayerInput player_input = { 0 };

  if (match == NULL)
    {
      g_test_skip ("No game of turns is steered");
      return;
    }
  tap (&player_input, match, MEIRO_UP);
  tap (&player_input, match, MEIRO_LEFT);
  g_assert_cmpint (run (&player_input, match, 100), ==, 2);
  meiro_player_input_press_direction (&player_input, match, ARROW, MEIRO_LEFT);
  g_assert_cmpint (run (&player_input, match, 15), ==, 3);
  g_assert_cmpint (run (&player_input, match, 10), ==, 4);
}

static void
test_a_click_while_the_opponent_thinks_is_dropped (void)
{
  g_autoptr (MeiroMatch) match = begin ("noughts");
  MeiroPlayerInput player_input = { 0 };

  for (int column = 0; column < 3; column++)
    {
      meiro_player_input_point (&player_input, match, (MeiroVector){ column + 0.5, 0.5 });
      meiro_player_input_press_action (&player_input, match, SPACE);
      g_assert_cmpint (run (&player_input, match, 1), ==, 1);
    }
  g_assert_cmpint (run (&player_input, match, 200), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/player-input/the-last-used-of-pointer-and-keys-steers",
                   test_the_last_used_of_pointer_and_keys_steers);
  g_test_add_func ("/player-input/the-shortest-tap-of-the-action-lasts-a-tick",
                   test_the_shortest_tap_of_the_action_lasts_a_tick);
  g_test_add_func ("/player-input/a-press-is-one-turn-and-a-held-key-repeats",
                   test_a_press_is_one_turn_and_a_held_key_repeats);
  g_test_add_func ("/player-input/a-click-while-the-opponent-thinks-is-dropped",
                   test_a_click_while_the_opponent_thinks_is_dropped);
  return test_run ();
}
