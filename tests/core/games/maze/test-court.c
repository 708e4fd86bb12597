/* The court rulebook, a sentence at a time. */
#include "tests/support/maze-support.h"

#define COURT "[Rules]\nbook=court\n"

/* The player waits at 9, 5, and four ghosts are shut in a cell each, beside a second. */
#define CAGES                                                                                                \
  "########################\n#G #G #G ###########G ##\n########################\n#########.##############\n######### ##############\n#########P##############\n########################\n"

#define LANES                                                                                                \
  "########################################\n#TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTG#\n########################################\n#                                     G#\n########################################\n#.                                    P#\n########################################\n"

static MeiroSession *
chasing (const char *text)
{
  MeiroSession *session = test_session (text);

  state_of (session)->life.mode_flips = MAZE_N_MODE_FLIPS;
  return session;
}

static void
test_the_chaser_aims_at_the_player (void)
{
  g_autoptr (MeiroSession) session = chasing (CAGES COURT);

  test_play (session, "", 30);
  assert_point (state_of (session)->ghosts[MAZE_CHASER].target, 9, 5);
}

static void
test_the_ambusher_aims_three_ahead_even_upward (void)
{
  g_autoptr (MeiroSession) session = chasing (CAGES COURT);

  test_play (session, "", 30);
  assert_point (state_of (session)->ghosts[MAZE_AMBUSHER].target, 6, 5);
  state_of (session)->life.player.motion = MEIRO_UP;
  state_of (session)->life.player.pause = G_MAXUINT8;
  test_play (session, "", 60);
  assert_point (state_of (session)->ghosts[MAZE_AMBUSHER].target, 9, 2);
}

static void
test_the_flanker_aims_at_the_chaser_mirrored (void)
{
  g_autoptr (MeiroSession) session =
      chasing ("##########\n#G#G #G ##\n##########\n#####P.###\n##########\n" COURT);

  test_play (session, "", 30);
  assert_point (state_of (session)->ghosts[MAZE_FLANKER].target, 9, 5);
}

/* Its cage is a cross whose middle is this far from the player. Returns the ways that it takes from there. */
static guint
wander (int columns, int rows)
{
  g_autoptr (MeiroLevel) level = test_level (
      "##############\n#G#G#G########\n##############\n## ###########\n# G ##########\n## ###########\n##############\n##############\n" COURT);
  MeiroPoint middle = { 2, 4 };
  guint ways = 0;

  meiro_level_set (level, (MeiroPoint){ middle.x + columns, middle.y + rows }, MAZE_PLAYER);
  meiro_level_set (level, (MeiroPoint){ middle.x + columns + 1, middle.y + rows }, MAZE_DOT);

  g_autoptr (MeiroSession) session = test_begin (level);
  const MazeGhost *ghost = &state_of (session)->ghosts[MAZE_WANDERER];

  state_of (session)->life.mode_flips = MAZE_N_MODE_FLIPS;
  for (int tick = 1; tick < 1000; tick++)
    {
      test_play (session, "", tick);
      if (tick > 40 && meiro_point_equal (ghost->look, middle))
        ways |= ghost->has_target ? 0 : meiro_direction_bit (ghost->next);
      if (tick > 40 && meiro_point_equal (ghost->look, middle) && ghost->has_target)
        assert_point (ghost->target, middle.x + columns, middle.y + rows);
    }
  return ways;
}

/* 130/16 lies between the roots of 65 and 68. */
static void
test_the_wanderer_hunts_from_afar_and_strays_nearby (void)
{
  g_assert_cmphex (wander (8, 2), ==, 0);
  g_assert_cmphex (wander (8, 1), ==, 0xF);
}

static void
test_a_frightened_ghost_flees_and_may_turn_back (void)
{
  g_autoptr (MeiroSession) session =
      chasing ("################\n#.Po    G      #\n##########.#####\n################\n" COURT);
  const MazeGhost *ghost = &state_of (session)->ghosts[0];

  play_until (session, MEIRO_BUTTON_RIGHT, MAZE_EVENT_PELLET);
  state_of (session)->ghosts[0].must_reverse = FALSE;
  g_assert_cmpint (ghost->direction, ==, MEIRO_LEFT);
  state_of (session)->life.player.pause = G_MAXUINT8;

  /* It passes the side turning, which leads less far from the player. */
  while (ghost->cell.x < 12 && state_of (session)->tick < 125)
    {
      meiro_session_step (session, MEIRO_NO_INPUT, NULL);
      g_assert_cmpint (ghost->cell.y, ==, 1);
      g_assert_cmpint (ghost->cell.x, >=, 6);
    }
  g_assert_cmpint (ghost->cell.x, ==, 12);
}

/* Pixels in 80 ticks, for the ghost in the tunnel, the one outside it and the player. */
static void
assert_speeds (const char *text, int difficulty, int in_tunnel, int ghost, int player)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &(MeiroStartOptions){ difficulty }, NULL);
  MazeState *state = state_of (session);
  const int *places[] = { &state->ghosts[0].position.x, &state->ghosts[1].position.x,
                          &state->life.player.position.x };
  int expected[] = { in_tunnel, ghost, player };
  int starts[G_N_ELEMENTS (places)];

  /* So that the Chaser does not hurry for want of food. */
  ((MazeSetup *) session->setup)->rules.elroy_food_left[0] = 0;
  test_play (session, "", 60);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    starts[i] = *places[i];
  for (int ticks = 1; ticks <= 80; ticks++)
    {
      test_play (session, "", 60 + ticks);
      /* Never a whole pixel off an even pace. */
      for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
        g_assert_cmpint (ABS ((starts[i] - *places[i]) * 80 - expected[i] * ticks), <, 80);
    }
}

static void
test_speeds_are_even_tenths_and_halved_in_tunnels (void)
{
  assert_speeds (LANES COURT, 1, 36, 72, 80);
  assert_speeds (LANES COURT, 2, 44, 88, 88);
  assert_speeds (LANES COURT "player-speed=160\nghost-speed=5\n", 1, 4, 8, 128);
}

static void
test_eyes_keep_to_the_top_speed (void)
{
  g_autoptr (MeiroSession) session = test_session (LANES COURT);
  MazeGhost *ghost = &state_of (session)->ghosts[1];

  test_play (session, "", 100);
  ghost->location = MAZE_RETURNING;
  maze_state_update_sets (session->setup, state_of (session));

  int start = ghost->position.x;

  test_play (session, "", 105);
  g_assert_cmpint (ABS (start - ghost->position.x), ==, 8);
}

static void
test_turns_happen_on_centres (void)
{
  g_autoptr (MeiroSession) session = test_session ("#####\n#.###\n# ###\n#  P#\n#####\n" COURT);

  test_play (session, "1:up", 16);
  assert_point (state_of (session)->life.player.position, 11, 28);
  test_play (session, "1:up", 17);
  assert_point (state_of (session)->life.player.position, 11, 27);
}

static void
test_the_player_reverses_anywhere (void)
{
  g_autoptr (MeiroSession) session = test_session ("######\n#.  P#\n######\n" COURT);

  test_play (session, "4:right", 5);
  assert_point (state_of (session)->life.player.position, 35 - 3 + 2, 12);
}

/* The arcade's player would pivot to face the wall that it was last pushed at. */
static void
test_the_player_faces_the_way_it_moves (void)
{
  g_autoptr (MeiroSession) session = test_session ("######\n#  P.#\n######\n" COURT);

  for (int tick = 1; tick < 30; tick++)
    {
      test_play (session, "5:up 9:none", tick);
      g_assert_cmpint (state_of (session)->life.player.face, ==, MEIRO_LEFT);
    }
  assert_point (state_of (session)->life.player.position, 11, 12);
}

static void
test_eating_causes_no_pause (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("##########\n#. ..o..P#\n##########\n" COURT "fright-ticks=0\n");

  test_play (session, "", 40);
  g_assert_cmpint (state_of (session)->score, ==, 90);
  assert_point (state_of (session)->life.player.position, 67 - 40, 12);
}

static void
test_no_up_cells_have_no_effect (void)
{
  g_autoptr (MeiroSession) session = chasing ("########\n###P.###\n### ####\n#  ^  G#\n########\n" COURT);

  g_assert_cmpint (play_until (session, 0, MAZE_EVENT_GHOST_TURNED).cell.x, ==, 3);
  g_assert_cmpint (state_of (session)->ghosts[0].direction, ==, MEIRO_UP);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/court/the-chaser-aims-at-the-player", test_the_chaser_aims_at_the_player);
  g_test_add_func ("/court/the-ambusher-aims-three-ahead-even-upward",
                   test_the_ambusher_aims_three_ahead_even_upward);
  g_test_add_func ("/court/the-flanker-aims-at-the-chaser-mirrored",
                   test_the_flanker_aims_at_the_chaser_mirrored);
  g_test_add_func ("/court/the-wanderer-hunts-from-afar-and-strays-nearby",
                   test_the_wanderer_hunts_from_afar_and_strays_nearby);
  g_test_add_func ("/court/a-frightened-ghost-flees-and-may-turn-back",
                   test_a_frightened_ghost_flees_and_may_turn_back);
  g_test_add_func ("/court/speeds-are-even-tenths-and-halved-in-tunnels",
                   test_speeds_are_even_tenths_and_halved_in_tunnels);
  g_test_add_func ("/court/eyes-keep-to-the-top-speed", test_eyes_keep_to_the_top_speed);
  g_test_add_func ("/court/turns-happen-on-centres", test_turns_happen_on_centres);
  g_test_add_func ("/court/the-player-reverses-anywhere", test_the_player_reverses_anywhere);
  g_test_add_func ("/court/the-player-faces-the-way-it-moves", test_the_player_faces_the_way_it_moves);
  g_test_add_func ("/court/eating-causes-no-pause", test_eating_causes_no_pause);
  g_test_add_func ("/court/no-up-cells-have-no-effect", test_no_up_cells_have_no_effect);
  return test_run ();
}
