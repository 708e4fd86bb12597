/* Keys in, a real game's turns out. */
#include "app/play/input/direction-keys.h"
#include "tests/support/support.h"

/* The player reaches the junction at column 5 on tick 37, and the one at column 2 on tick 61. */
#define MAZE "############\n#..........#\n## ## ######\n#         P#\n############\n"

enum
{
  LEFT_KEY = 1,
  UP_KEY,
  OTHER_UP_KEY
};

typedef struct
{
  MeiroSession *session;
  MeiroDirectionKeys keys;
  gboolean remembers;
} Game;

static void
game_clear (Game *game)
{
  meiro_session_free (game->session);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static MeiroPlace
place (const Game *game)
{
  return game->session->rules->locate_player (game->session->setup, game->session->state);
}

static MeiroInput
run (Game *game, int n_ticks)
{
  MeiroInput input = MEIRO_NO_INPUT;

  for (; n_ticks > 0; n_ticks--)
    meiro_session_step (game->session,
                        input = meiro_direction_keys_next (&game->keys, place (game), game->remembers), NULL);
  return input;
}

static void
tap (Game *game, guint key, MeiroDirection direction)
{
  meiro_direction_keys_press (&game->keys, key, direction);
  meiro_direction_keys_release (&game->keys, key);
}

static void
test_an_early_tap_is_kept (void)
{
  g_auto (Game) game = { test_session (MAZE), .remembers = TRUE };

  run (&game, 15);
  tap (&game, UP_KEY, MEIRO_UP);
  run (&game, 50);
  g_assert_true (meiro_point_equal (place (&game).cell, (MeiroPoint){ 5, 1 }));
}

static void
test_a_stale_tap_never_fires (void)
{
  g_auto (Game) game = { test_session (MAZE), .remembers = TRUE };

  tap (&game, UP_KEY, MEIRO_UP);
  run (&game, 100);
  g_assert_true (meiro_point_equal (place (&game).cell, (MeiroPoint){ 1, 3 }));
}

static void
test_without_the_preference_a_tap_lasts_one_tick (void)
{
  g_auto (Game) game = { test_session (MAZE), .remembers = FALSE };

  tap (&game, UP_KEY, MEIRO_UP);
  g_assert_cmpint (run (&game, 1).buttons, ==, MEIRO_BUTTON_UP);
  g_assert_cmpint (run (&game, 1).buttons, ==, 0);
}

static void
test_the_newest_held_key_wins (void)
{
  g_auto (Game) game = { test_session (MAZE), .remembers = FALSE };

  meiro_direction_keys_press (&game.keys, LEFT_KEY, MEIRO_LEFT);
  meiro_direction_keys_press (&game.keys, UP_KEY, MEIRO_UP);
  meiro_direction_keys_press (&game.keys, LEFT_KEY, MEIRO_LEFT); /* Auto-repeat. */
  g_assert_cmpint (run (&game, 2).buttons, ==, MEIRO_BUTTON_UP);
  tap (&game, OTHER_UP_KEY, MEIRO_UP);
  g_assert_cmpint (run (&game, 2).buttons, ==, MEIRO_BUTTON_UP);
  meiro_direction_keys_release (&game.keys, UP_KEY);
  g_assert_cmpint (run (&game, 1).buttons, ==, MEIRO_BUTTON_LEFT);
}

static void
test_a_held_key_does_not_take_a_tap_back (void)
{
  g_auto (Game) game = { test_session (MAZE), .remembers = TRUE };

  meiro_direction_keys_press (&game.keys, LEFT_KEY, MEIRO_LEFT);
  run (&game, 25);
  tap (&game, UP_KEY, MEIRO_UP);
  run (&game, 24);
  g_assert_true (meiro_point_equal (place (&game).cell, (MeiroPoint){ 5, 2 }));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/direction-keys/an-early-tap-is-kept", test_an_early_tap_is_kept);
  g_test_add_func ("/direction-keys/a-stale-tap-never-fires", test_a_stale_tap_never_fires);
  g_test_add_func ("/direction-keys/without-the-preference-a-tap-lasts-one-tick",
                   test_without_the_preference_a_tap_lasts_one_tick);
  g_test_add_func ("/direction-keys/the-newest-held-key-wins", test_the_newest_held_key_wins);
  g_test_add_func ("/direction-keys/a-held-key-does-not-take-a-tap-back",
                   test_a_held_key_does_not_take_a_tap_back);
  return test_run ();
}
