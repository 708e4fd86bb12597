/* The rules, each on a small drawn maze. */
#include "core/games/maze/rules/ghosts/steering.h"
#include "tests/support/maze-support.h"

static void
test_positions_come_from_the_cells (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN);
  const MazeGhost *ghosts = state_of (session)->ghosts;

  assert_point (state_of (session)->life.player.position, 55, 68);
  assert_point (setup_of (session)->bonus_spot, 55, 68);
  assert_point (ghosts[MAZE_CHASER].position, 55, 20);
  assert_point (ghosts[MAZE_AMBUSHER].position, 55, 44);
  assert_point (ghosts[MAZE_FLANKER].position, 39, 44);
  assert_point (ghosts[MAZE_WANDERER].position, 71, 44);
  assert_point (setup_of (session)->layout.cast[MAZE_CHASER].corner, 11, -4);
  assert_point (setup_of (session)->layout.cast[MAZE_FLANKER].corner, 13, 10);
}

static void
test_targets (void)
{
  MazeBoard board = { .width = 20, .height = 20 };
  MazeTargetInputs sighting = { .player = { 10, 10 },
                                .player_motion = MEIRO_UP,
                                .own_look = { 10, 3 },
                                .chaser_look = { 5, 12 },
                                .own_corner =
                                    maze_role_get_usual (MAZE_WANDERER, (MeiroPoint){ 20, 20 }).corner };

  assert_point (maze_chase_target (&board, MAZE_CHASER, &sighting), 10, 10);
  assert_point (maze_chase_target (&board, MAZE_AMBUSHER, &sighting), 6, 6);
  assert_point (maze_chase_target (&board, MAZE_FLANKER, &sighting), 11, 4);
  assert_point (maze_chase_target (&board, MAZE_WANDERER, &sighting), 0, 20);
  sighting.own_look.y = 2;
  assert_point (maze_chase_target (&board, MAZE_WANDERER, &sighting), 10, 10);

  /* The byte overflow belongs to a maze of the arcade's width alone. */
  sighting = (MazeTargetInputs){ .player = { 29, 5 }, .player_motion = MEIRO_RIGHT, .chaser_look = { 0, 5 } };
  assert_point (maze_chase_target (&board, MAZE_FLANKER, &sighting), 62, 5);
  board.width = 28;
  assert_point (maze_chase_target (&board, MAZE_FLANKER, &sighting), 62 - 256, 5);
}

static void
test_player_waits_at_a_wall (void)
{
  g_autoptr (MeiroSession) session = test_session ("#####\n#P..#\n#####\n");

  test_play (session, "", 50);
  assert_point (state_of (session)->life.player.position, 11, 12);
  test_play (session, "51:right", 100);
  g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_CLEARED);
}

static void
test_cornering_cuts_the_corner (void)
{
  g_autoptr (MeiroSession) session = test_session ("#####\n#.###\n# ###\n#  P#\n#####\n");

  /* Thirteen ticks bring the player just into the corner's cell, four pixels short of its centre. */
  test_play (session, "1:up", 13);
  assert_point (state_of (session)->life.player.position, 15, 28);
  test_play (session, "1:up", 17);
  assert_point (state_of (session)->life.player.position, 11, 24);
}

static void
test_wraps_both_ways (void)
{
  g_autoptr (MeiroSession) across = test_session ("#####\n.P#..\n#####\n");
  g_autoptr (MeiroSession) down = test_session ("#,#\n#P#\n###\n#.#\n#,#\n");

  play_until (across, MEIRO_BUTTON_LEFT, MAZE_EVENT_CLEARED);
  play_until (down, MEIRO_BUTTON_UP, MAZE_EVENT_CLEARED);
  /* A tick's pause, five pixels, both edge cells and four hidden ones, and a step that eats nothing. */
  g_assert_cmpint (state_of (down)->tick, ==, 1 + 5 + 6 * MAZE_CELL_PIXELS + 1);
}

static void
test_ghost_turns_round_at_a_dead_end (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("#########\n# G   .P#\n#######.#\n#########\n[Rules]\nplayer-speed=5");
  MeiroEvent turn = play_until (session, 0, MAZE_EVENT_GHOST_TURNED);

  assert_point (turn.cell, 1, 1);
  g_assert_cmpint (state_of (session)->ghosts[0].direction, ==, MEIRO_RIGHT);
}

static void
test_no_up (void)
{
  g_autoptr (MeiroSession) forbidden = test_session ("######\n## ###\n# ^G##\n######\n#.P###\n");
  g_autoptr (MeiroSession) only_way = test_session ("######\n## ###\n##^G##\n######\n#.P###\n");

  assert_point (play_until (forbidden, 0, MAZE_EVENT_DOT).cell, 1, 4);
  g_assert_cmpint (state_of (forbidden)->ghosts[0].next, ==, MEIRO_LEFT);
  play_until (only_way, 0, MAZE_EVENT_DOT);
  g_assert_cmpint (state_of (only_way)->ghosts[0].next, ==, MEIRO_UP);
}

static void
test_tunnel_slows_ghosts (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("##########\n#TTTTTTTG#\n##########\n#       G#\n##########\n#P.#######\n");
  const MazeGhost *ghosts = state_of (session)->ghosts;

  test_play (session, "", 8);

  int starts[] = { ghosts[0].position.x, ghosts[1].position.x };

  test_play (session, "", 8 + 32);
  g_assert_cmpint (starts[0] - ghosts[0].position.x, ==, 16);
  g_assert_cmpint (starts[1] - ghosts[1].position.x, ==, 30);
}

static void
test_gate_passes_only_ghosts (void)
{
  g_autoptr (MeiroSession) session = test_session ("########\n#  G -P#\n######.#\n########\n");

  /* Left is open too, but it starts behind a gate. */
  g_assert_cmpint (state_of (session)->ghosts[0].direction, ==, MEIRO_RIGHT);
  assert_point (play_until (session, MEIRO_BUTTON_LEFT, MAZE_EVENT_DEATH).cell, 6, 1);
}

static void
test_fright_reaches_the_home (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN);

  play_until (session, 0, MAZE_EVENT_PELLET);

  int began = state_of (session)->tick;

  g_assert_cmpint (state_of (session)->ghosts[MAZE_WANDERER].location, ==, MAZE_AT_HOME);
  for (int i = 0; i < 4; i++)
    g_assert_true (state_of (session)->ghosts[i].frightened);
  play_until (session, MEIRO_BUTTON_DOWN, MAZE_EVENT_FRIGHT_ENDED);
  g_assert_cmpint (state_of (session)->tick - began, ==, 359);
}

/* The ghosts barely move, so the player runs through one after another. */
static void
test_ghosts_score_double_and_revive (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "#####################################\n#.      G     G     G     G     G oP#\n#####################################\n[Rules]\nghost-speed=5");
  const MazeState *state = state_of (session);
  g_autoptr (GString) points = g_string_new (NULL);
  int frozen_ticks = 0;
  int n_revived = 0;
  MeiroEvents events;

  while (state->result == MEIRO_RESULT_UNDECIDED)
    {
      meiro_session_step (session, MEIRO_NO_INPUT, &events);
      frozen_ticks += state->phase == MAZE_PHASE_FREEZE;
      for (const MeiroEvent *event = events.items; event < events.items + events.length; event++)
        {
          if (event->kind == MAZE_EVENT_GHOST_EATEN)
            g_string_append_printf (points, "%d ", event->points);
          if (event->kind == MAZE_EVENT_GHOST_REVIVED)
            assert_point (event->cell, 8 + 6 * event->actor, 1);
          n_revived += event->kind == MAZE_EVENT_GHOST_REVIVED;
        }
    }
  g_assert_cmpstr (points->str, ==, "200 400 800 1600 1600 ");
  g_assert_cmpint (frozen_ticks / 5, >=, 55);
  g_assert_cmpint (frozen_ticks / 5, <=, 61);
  g_assert_cmpint (n_revived, >, 0);
}

static void
test_eating_a_ghost_on_its_cell_is_not_fatal (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("###########\n#G oP    .#\n###########\n[Rules]\nghost-speed=5");

  /* Its eyes are home within a few ticks, while the player is still on top of them. */
  assert_point (play_until (session, 0, MAZE_EVENT_GHOST_EATEN).cell, 1, 1);
  state_of (session)->ghosts[0].direction = MEIRO_LEFT;
  state_of (session)->ghosts[0].look = (MeiroPoint){ 1, 1 };
  play_until (session, MEIRO_BUTTON_RIGHT, MAZE_EVENT_CLEARED);
  g_assert_cmpint (state_of (session)->deaths, ==, 0);
}

static void
test_modes_flip_and_reverse (void)
{
  g_autoptr (MeiroSession) session = test_session ("#######\n#G    #\n# ### #\n#     #\n#######\n#P.####\n");

  play_until (session, 0, MAZE_EVENT_CHASE);
  g_assert_cmpint (state_of (session)->tick, ==, 420);
  g_assert_true (state_of (session)->ghosts[0].must_reverse);
  play_until (session, 0, MAZE_EVENT_SCATTER);
  g_assert_cmpint (state_of (session)->tick, ==, 1620);
}

static void
test_death_keeps_food_and_score (void)
{
  g_autoptr (MeiroSession) session = test_session ("##########\n#G   ..P.#\n##########\n[Rules]\nlives=2");
  const MazeState *state = state_of (session);

  play_until (session, 0, MAZE_EVENT_DEATH);

  int fatal_tick = state->tick;

  play_until (session, 0, MAZE_EVENT_RESUMED);
  g_assert_cmpint (state->tick - fatal_tick, >=, 339);
  g_assert_cmpint (state->tick - fatal_tick, <, 345);
  g_assert_cmpint (state->clock % 6, ==, 1);
  g_assert_cmpint (state->food_eaten, ==, 2);
  g_assert_cmpint (state->lives, ==, 1);
  assert_point (state->life.player.position, 59, 12);

  play_until (session, 0, MAZE_EVENT_DEATH);
  g_assert_cmpint (state->result, ==, MEIRO_RESULT_LOST);
  g_assert_cmpint (state->score, ==, 20);
}

static void
test_a_new_game_keeps_nothing_of_the_last (void)
{
  g_autoptr (MeiroSession) used = test_session (GARDEN);
  g_autoptr (MeiroSession) fresh = test_session (GARDEN);

  play_until (used, 0, MAZE_EVENT_PELLET);
  play_until (used, 0, MAZE_EVENT_DEATH);
  meiro_session_restart (used, 1);
  g_assert_cmpmem (used->state, used->state_size, fresh->state, fresh->state_size);
}

/* The player, far off at first, lures it through the wrap. It never stands, and never jumps. */
static void
test_ghosts_pass_through_tunnels_step_by_step (void)
{
  static const char *const books[] = { "arcade", "court", "pincer" };

  for (gsize i = 0; i < G_N_ELEMENTS (books); i++)
    {
      g_autofree char *text = g_strconcat (
          "############\nTTG#.##P TTT\n####.  .####\n############\n[Rules]\nbook=", books[i], NULL);
      g_autoptr (MeiroSession) session = test_session (text);
      const MazeGhost *ghost = &state_of (session)->ghosts[0];
      int period = (12 + 2 * MAZE_HIDDEN_CELLS) * MAZE_CELL_PIXELS;

      while (state_of (session)->deaths == 0)
        {
          int before = ghost->position.x;

          meiro_session_step (session, MEIRO_NO_INPUT, NULL);
          g_assert_cmpint ((before - ghost->position.x + period) % period, <=, 2);
          g_assert_cmpint (state_of (session)->tick, <, 200);
        }
    }
}

static void
test_extra_life_comes_once (void)
{
  g_autoptr (MeiroSession) session = test_session ("######\n#...P#\n######\n");

  state_of (session)->score = 9990;
  play_until (session, 0, MAZE_EVENT_EXTRA_LIFE);
  play_until (session, 0, MAZE_EVENT_CLEARED);
  g_assert_cmpint (state_of (session)->lives, ==, 4);
}

/* Seven pieces of food scale the first bonus's 70 to 2. Holding up cuts the corner that it lies on. */
static void
test_bonus_on_a_corner (void)
{
  g_autoptr (MeiroSession) session = test_session ("#######\n#.....#\n# #####\n#B ..P#\n#######\n");

  play_until (session, MEIRO_BUTTON_UP, MAZE_EVENT_BONUS_SHOWN);
  g_assert_cmpint (state_of (session)->food_eaten, ==, 2);
  g_assert_cmpint (play_until (session, MEIRO_BUTTON_UP, MAZE_EVENT_BONUS_EATEN).points, ==, 100);
}

static void
test_ghosts_are_dealt_to_homes (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("#########\n#H-.P.-H#\n####G####\n#########\n[Rules]\nghosts=3");
  const MazeLayout *layout = &setup_of (session)->layout;

  g_assert_cmpint (layout->n_ghosts, ==, 4);
  assert_point (maze_cell_of (layout->spawns[0].doorstep), 3, 1);
  assert_point (maze_cell_of (layout->spawns[1].doorstep), 5, 1);
  assert_point (maze_cell_of (layout->spawns[2].seat), 1, 1);
  g_assert_null (layout->spawns[3].home);
}

static void
test_speed_overrides (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN "[Rules]\nplayer-speed=160\nghost-speed=30");
  const MazeRules *rules = &setup_of (session)->rules;

  for (int percent = 5; percent <= MAZE_TOP_PERCENT; percent += 5)
    g_assert_cmpint (__builtin_popcount (maze_speed_mask (percent)), ==, percent / 5);
  g_assert_cmphex (rules->player_masks[MAZE_PLAYER_ENERGISED], ==, 0xFFFFFFFF);
  g_assert_cmphex (rules->ghost_masks[0][MAZE_GHOST_FRIGHTENED], ==, maze_speed_mask (20));
  g_assert_cmphex (maze_speed_mask (20), ==, 0x01010101);
}

static void
test_pellets_can_be_plain (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN "[Rules]\npellets=false");

  g_assert_cmpint (play_until (session, 0, MAZE_EVENT_DOT).points, ==, 10);
  g_assert_cmpuint (state_of (session)->life.fright_half_ticks, ==, 0);
}

static void
test_turn_back (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("###########\n#    G    #\n###########\n########P.#\n[Rules]\nturn-back=true");

  /* It sets out to the left, but its target lies to the right. */
  assert_point (play_until (session, 0, MAZE_EVENT_GHOST_TURNED).cell, 4, 1);
}

static void
test_turning_back_does_not_stall_a_hunt (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "###########\n#    G    #\n# ####### #\n# #######.#\n#   #P    #\n###########\n[Rules]\nturn-back=true");

  assert_point (play_until (session, 0, MAZE_EVENT_DEATH).cell, 5, 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rules/positions-come-from-the-cells", test_positions_come_from_the_cells);
  g_test_add_func ("/rules/targets", test_targets);
  g_test_add_func ("/rules/player-waits-at-a-wall", test_player_waits_at_a_wall);
  g_test_add_func ("/rules/cornering-cuts-the-corner", test_cornering_cuts_the_corner);
  g_test_add_func ("/rules/wraps-both-ways", test_wraps_both_ways);
  g_test_add_func ("/rules/ghost-turns-round-at-a-dead-end", test_ghost_turns_round_at_a_dead_end);
  g_test_add_func ("/rules/no-up", test_no_up);
  g_test_add_func ("/rules/tunnel-slows-ghosts", test_tunnel_slows_ghosts);
  g_test_add_func ("/rules/gate-passes-only-ghosts", test_gate_passes_only_ghosts);
  g_test_add_func ("/rules/fright-reaches-the-home", test_fright_reaches_the_home);
  g_test_add_func ("/rules/ghosts-score-double-and-revive", test_ghosts_score_double_and_revive);
  g_test_add_func ("/rules/eating-a-ghost-on-its-cell-is-not-fatal",
                   test_eating_a_ghost_on_its_cell_is_not_fatal);
  g_test_add_func ("/rules/modes-flip-and-reverse", test_modes_flip_and_reverse);
  g_test_add_func ("/rules/death-keeps-food-and-score", test_death_keeps_food_and_score);
  g_test_add_func ("/rules/a-new-game-keeps-nothing-of-the-last", test_a_new_game_keeps_nothing_of_the_last);
  g_test_add_func ("/rules/ghosts-pass-through-tunnels-step-by-step",
                   test_ghosts_pass_through_tunnels_step_by_step);
  g_test_add_func ("/rules/extra-life-comes-once", test_extra_life_comes_once);
  g_test_add_func ("/rules/bonus-on-a-corner", test_bonus_on_a_corner);
  g_test_add_func ("/rules/ghosts-are-dealt-to-homes", test_ghosts_are_dealt_to_homes);
  g_test_add_func ("/rules/speed-overrides", test_speed_overrides);
  g_test_add_func ("/rules/pellets-can-be-plain", test_pellets_can_be_plain);
  g_test_add_func ("/rules/turn-back", test_turn_back);
  g_test_add_func ("/rules/turning-back-does-not-stall-a-hunt", test_turning_back_does_not_stall_a_hunt);
  return test_run ();
}
