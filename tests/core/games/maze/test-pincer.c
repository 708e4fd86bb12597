/* The pincer rulebook, and the table behind its exact method. */
#include "core/engine/bot.h"
#include "core/level/settings.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-maze.h"

#define PINCER "[Rules]\nbook=pincer\nlives=1\n"
#define RING "#########\n#...G...#\n#.#####.#\n#.#####G#\n#.#####.#\n#...P...#\n#########\n"
#define BLOCKS "###########\n#G.......G#\n#.###.###.#\n...........\n#.###.###.#\n#....P....#\n###########\n"

static void
test_everyone_moves_a_pixel_a_tick (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "##############\n#TTTTTTTTTTTG#\n##############\n#...........P#\n##############\n" PINCER);

  for (int tick = 1; tick <= 80; tick++)
    {
      test_play (session, "", tick);
      g_assert_cmpint (state_of (session)->life.player.position.x, ==, 99 - tick);
      g_assert_cmpint (state_of (session)->ghosts[0].position.x, ==, 99 - tick);
      g_assert_cmpint (state_of (session)->life.mode_flips % 2, ==, 1);
    }
}

/* Each pass takes 8 ticks, and the way out 24 from the middle seat and 40 from the others. */
static void
test_ghosts_leave_after_bobbing (void)
{
  static const int ticks[] = { 4 * 8 + 24, 8 * 8 + 40, 16 * 8 + 40 };
  g_autoptr (MeiroSession) session = test_session (GARDEN PINCER "pellets=false");

  state_of (session)->life.player.position = (MeiroPoint){ 11, 68 };
  for (int ghost = 1; ghost < 4; ghost++)
    {
      while (state_of (session)->ghosts[ghost].location != MAZE_OUTSIDE)
        {
          /* Those that are out are put back on the doorstep, so that the game lasts. */
          for (int out = 0; out < ghost; out++)
            state_of (session)->ghosts[out] =
                (MazeGhost){ { 51, 20 }, .look = { 6, 2 }, .location = MAZE_OUTSIDE };
          maze_state_update_sets (session->setup, state_of (session));
          meiro_session_step (session, MEIRO_NO_INPUT, NULL);
        }
      g_assert_cmpint (state_of (session)->tick, ==, ticks[ghost - 1]);
    }
}

static void
test_fright_reverses_and_lasts_at_half_speed (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "####################\n#                G #\n####################\n#oP.################\n####################\n" PINCER);
  const MazeGhost *ghost = &state_of (session)->ghosts[0];

  play_until (session, 0, MAZE_EVENT_PELLET);

  int began = state_of (session)->tick;

  play_until (session, 0, MAZE_EVENT_GHOST_TURNED);
  g_assert_cmpint (ghost->direction, ==, MEIRO_RIGHT);

  int start = ghost->position.x;

  test_play (session, "", state_of (session)->tick + 16);
  g_assert_cmpint (ghost->position.x - start, ==, 8);
  play_until (session, 0, MAZE_EVENT_FRIGHT_ENDED);
  g_assert_cmpint (state_of (session)->tick - began, ==, 480);
}

static void
test_eyes_come_straight_out_again (void)
{
  g_autoptr (MeiroSession) session = test_session (GARDEN PINCER "ghosts=2");

  play_until (session, 0, MAZE_EVENT_GHOST_OUT);
  state_of (session)->ghosts[1].location = MAZE_RETURNING;
  maze_state_update_sets (session->setup, state_of (session));
  play_until (session, 0, MAZE_EVENT_GHOST_REVIVED);
  g_assert_cmpint (state_of (session)->ghosts[1].location, ==, MAZE_LEAVING);
}

static void
test_nobody_passes_through (void)
{
  for (int speed = 5; speed <= 160; speed += 5)
    for (int delay = 1; delay <= 8; delay++)
      {
        g_autofree char *text =
            g_strdup_printf ("##########\n#P     G.#\n##########\n" PINCER "player-speed=%d\nghost-speed=%d",
                             speed, 165 - speed);
        g_autofree char *inputs = g_strdup_printf ("%d:right", delay);
        g_autoptr (MeiroSession) session = test_session (text);

        test_play (session, inputs, 200);
        g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_LOST);
        g_assert_cmpint (state_of (session)->life.player.position.x, <,
                         state_of (session)->ghosts[0].position.x);
      }
}

/* Both are nearer by the right. Without the table they hunt by the plain method. */
static void
test_the_second_ghost_takes_the_other_side (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("#########\n#....G..#\n#.#####.#\n#.#####G#\n#.#####.#\n#....P..#\n#########\n" PINCER);
  MazeSetup *setup = session->setup;

  g_clear_pointer (&session->precomputing, g_thread_join);
  g_clear_pointer (&setup->pursuit, maze_pursuit_free);
  state_of (session)->life.player.pause = G_MAXUINT8;
  test_play (session, "", 20);
  g_assert_cmpint (state_of (session)->ghosts[0].position.x, ==, 43 - 20);
  g_assert_cmpint (state_of (session)->ghosts[1].cell.y, ==, 5);
}

static void
test_turning_back_is_a_switch (void)
{
  g_autoptr (MeiroSession) usual = test_session ("##########\n#   G   P#\n########.#\n##########\n" PINCER);
  g_autoptr (MeiroSession) onward =
      test_session ("##########\n#   G   P#\n########.#\n##########\n" PINCER "turn-back=false");

  test_play (usual, "", 4);
  test_play (onward, "", 4);
  g_assert_cmpint (state_of (usual)->ghosts[0].direction, ==, MEIRO_RIGHT);
  g_assert_cmpint (state_of (onward)->ghosts[0].direction, ==, MEIRO_LEFT);
}

/* Whether the ghosts win within one step more than `known` allows for, straight from the rules of the
 * pursuit. */
static gboolean
can_force (const MazeGraph *graph, const int *known, int steps, int a, int b, int player)
{
  const MazeNode *nodes = graph->nodes[0];
  int n = graph->n_nodes;

  maze_for_each (a_way, nodes[a].tile.ghost_exits)
    maze_for_each (b_way, nodes[b].tile.ghost_exits)
      {
        int next_a = nodes[a].next[a_way];
        int next_b = nodes[b].next[b_way];
        gboolean escapes = FALSE;

        maze_for_each (way, nodes[player].tile.player_exits | 1 << MEIRO_N_DIRECTIONS)
          {
            int next = way < MEIRO_N_DIRECTIONS ? nodes[player].next[way] : player;
            gboolean swaps = (next == a && next_a == player) || (next == b && next_b == player);

            escapes |= !swaps && known[(next_a * n + next_b) * n + next] >= steps;
          }
        if (!escapes)
          return TRUE;
      }
  return FALSE;
}

/* Returns whether the player can hold out for ever from somewhere. */
static gboolean
compare_with_minimax (const MazeGraph *graph)
{
  g_autoptr (MazePursuit) pursuit = maze_pursuit_new (graph);

  maze_pursuit_solve (pursuit, NULL);
  int n = graph->n_nodes;
  g_autofree int *known = g_new0 (int, (gsize) n *n *n);
  gboolean has_changed = TRUE;
  gboolean has_escape = FALSE;

  for (int i = 0; i < n * n * n; i++)
    known[i] = i % n == i / n % n || i % n == i / n / n ? 0 : MAZE_NEVER;
  for (int steps = 1; has_changed; steps++)
    {
      has_changed = FALSE;
      for (int i = 0; i < n * n * n; i++)
        if (known[i] == MAZE_NEVER && can_force (graph, known, steps, i / n / n, i / n % n, i % n))
          {
            known[i] = steps;
            has_changed = TRUE;
          }
    }
  for (int i = 0; i < n * n * n; i++)
    {
      g_assert_cmpint (maze_pursuit_steps (pursuit, i / n / n, i / n % n, i % n), ==, known[i]);
      has_escape |= known[i] == MAZE_NEVER;
    }
  return has_escape;
}

static void
test_the_table_agrees_with_minimax (void)
{
  MeiroRandom random = { 1981 };
  int n_mazes = 0;
  int n_escapable = 0;

  while (n_mazes < 40)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);

      g_assert_true (meiro_settings_override (level, "book=arcade", NULL));

      g_autoptr (MazeSetup) setup = maze_setup_new (level, &MEIRO_DEFAULT_START (level), NULL, NULL);

      if (setup->graph.n_nodes < 12 || setup->graph.n_nodes > (n_mazes % 10 == 0 ? 70 : 40))
        continue;
      n_escapable += compare_with_minimax (&setup->graph);
      n_mazes++;
    }
  g_assert_cmpint (n_escapable, >, 0);
  g_assert_cmpint (n_escapable, <, n_mazes);
}

static void
test_the_table_is_for_up_to_512_cells (void)
{
  for (int n_cells = MAZE_MAX_PURSUIT_NODES; n_cells <= MAZE_MAX_PURSUIT_NODES + 1; n_cells++)
    {
      g_autofree char *wall = g_strnfill (259, '#');
      g_autofree char *dots = g_strnfill (254, '.');
      g_autofree char *text = g_strdup_printf ("%s\n#GG%s##\n#P.%s%c#\n%s\n" PINCER, wall, dots, dots,
                                               n_cells == 512 ? '#' : '.', wall);
      g_autoptr (MeiroSession) session = test_session (text);

      g_assert_cmpint (setup_of (session)->graph.n_nodes, ==, n_cells);
      g_assert_cmpint (setup_of (session)->pursuit != NULL, ==, n_cells == 512);
    }
}

/* The player waits at the far end, so the ghosts need a step for each cell. */
static void
test_a_long_pursuit_is_counted_in_full (void)
{
  g_autofree char *wall = g_strnfill (272, '#');
  g_autofree char *dots = g_strnfill (267, '.');
  g_autofree char *text = g_strdup_printf ("%s\n#GG%sP#\n%s\n" PINCER, wall, dots, wall);
  g_autoptr (MeiroSession) session = test_session (text);

  g_assert_cmpint (maze_pursuit_steps (setup_of (session)->pursuit, 0, 0, 269), ==, 269);
}

static void
test_dithering_does_not_escape (void)
{
  static const char *const mazes[] = { RING PINCER, BLOCKS PINCER, RING PINCER "turn-back=false",
                                       BLOCKS PINCER "turn-back=false" };

  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    for (int lead = 0; lead < 8; lead++)
      for (int beat = 1; beat < 8; beat++)
        {
          g_autoptr (MeiroSession) session = test_session (mazes[i]);

          for (int tick = 0; tick < 300; tick++)
            meiro_session_step (
                session,
                meiro_input_toward (tick < lead || (tick - lead) / beat % 2 == 0 ? MEIRO_LEFT : MEIRO_RIGHT),
                NULL);
          g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_LOST);
        }
}

/* A fright can leave the ghosts out of step, and this player then reverses on their beat. */
static void
test_dithering_does_not_escape_ghosts_out_of_step (void)
{
  for (int fright = 24; fright < 40; fright++)
    {
      g_autofree char *text = g_strdup_printf ("#############\n"
                                               "#.....#.....#\n"
                                               "#.###.#.###.#\n"
                                               "#...........#\n"
                                               "#.#.##-##.#.#\n"
                                               "#.#.#HHH#.#.#\n"
                                               "#.#.#####.#.#\n"
                                               ",...........,\n"
                                               "#.###.#.###.#\n"
                                               "#.....#.....#\n"
                                               "#.#########.#\n"
                                               "#....oP.....#\n"
                                               "#############\n" PINCER "ghosts=2\nfright-ticks=%d",
                                               fright);
      g_autoptr (MeiroSession) session = test_session (text);

      test_play (session, "1:left 49:right", 67);
      for (int tick = 0; tick < 1000; tick++)
        meiro_session_step (session, meiro_input_toward (tick / 8 % 2 == 0 ? MEIRO_UP : MEIRO_DOWN), NULL);
      g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_LOST);
    }
}

/* However the player moves between centres, the ghosts take no longer than the table says. */
static void
test_the_table_holds_pixel_by_pixel (void)
{
  g_autoptr (MeiroSession) session = test_session (BLOCKS PINCER);
  const MazeSetup *setup = setup_of (session);
  const MazeBoard *board = &setup->layout.board;
  int steps =
      maze_pursuit_steps (setup->pursuit, maze_graph_find (&setup->graph, board, (MeiroPoint){ 1, 1 }),
                          maze_graph_find (&setup->graph, board, (MeiroPoint){ 9, 1 }),
                          maze_graph_find (&setup->graph, board, (MeiroPoint){ 5, 5 }));

  g_assert_cmpint (steps, <, MAZE_NEVER);
  for (int seed = 0; seed < 500; seed++)
    {
      meiro_session_restart (session, seed);
      meiro_bot_play (session, seed % MEIRO_N_GRADES, steps * MAZE_CELL_PIXELS + 1, NULL, NULL);
      g_assert_cmpint (state_of (session)->result, ==, MEIRO_RESULT_LOST);
    }
}

static MeiroSession *
open_arcade (const char *turn_back)
{
  g_autofree char *path = test_shared_path ("arcade/arcade.maze");

  if (path == NULL)
    return NULL;

  g_autoptr (MeiroLevel) level = test_load (path);
  const char *const overrides[] = { "book=pincer", "lives=1", "pellets=false", turn_back };

  for (gsize i = 0; i < G_N_ELEMENTS (overrides); i++)
    g_assert_true (meiro_settings_override (level, overrides[i], NULL));
  return test_begin (level);
}

/* Of 100 games. The second ghost is out on tick 56. */
static int
count_catches (MeiroSession *session)
{
  int n_caught = 0;

  for (int seed = 1; seed <= 100; seed++)
    {
      meiro_session_restart (session, seed);
      meiro_bot_play (session, MEIRO_GRADE_EXPERT, 56 + 1200, NULL, NULL);
      n_caught += state_of (session)->result == MEIRO_RESULT_LOST;
    }
  return n_caught;
}

static void
test_the_arcade_maze_is_inescapable (void)
{
  g_autoptr (MeiroSession) session = open_arcade ("turn-back=true");

  if (session == NULL)
    return;
  for (int player = 0; player < setup_of (session)->graph.n_nodes; player++)
    g_assert_cmpint (maze_pursuit_most_steps (setup_of (session)->pursuit, player), <=, 85);
  g_assert_cmpint (count_catches (session), ==, 100);
}

static void
test_the_plain_method_catches_the_expert (void)
{
  g_autoptr (MeiroSession) session = open_arcade ("turn-back=false");

  if (session != NULL)
    g_assert_cmpint (count_catches (session), >=, 99);
}

/* It starts too far off for its search to reach the player. */
static void
test_a_far_ghost_finds_its_way_through_a_large_maze (void)
{
  for (int turns_back = 0; turns_back <= 1; turns_back++)
    {
      g_autoptr (MeiroLevel) level = test_labyrinth (121, FALSE);

      meiro_level_set (level, (MeiroPoint){ 119, 117 }, MAZE_GHOST);
      meiro_level_set (level, (MeiroPoint){ 1, 119 }, MAZE_GHOST);
      g_assert_true (meiro_settings_override (level, "book=pincer", NULL));
      g_assert_true (
          meiro_settings_override (level, turns_back ? "turn-back=true" : "turn-back=false", NULL));

      g_autoptr (MeiroSession) session = test_begin (level);

      g_assert_cmpint (session->options.revision, ==, 2);
      while (state_of (session)->deaths == 0 && meiro_session_is_running (session, 8 * 7200))
        meiro_session_step (session, MEIRO_NO_INPUT, NULL);
      g_assert_cmpint (state_of (session)->deaths, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pincer/everyone-moves-a-pixel-a-tick", test_everyone_moves_a_pixel_a_tick);
  g_test_add_func ("/pincer/ghosts-leave-after-bobbing", test_ghosts_leave_after_bobbing);
  g_test_add_func ("/pincer/fright-reverses-and-lasts-at-half-speed",
                   test_fright_reverses_and_lasts_at_half_speed);
  g_test_add_func ("/pincer/eyes-come-straight-out-again", test_eyes_come_straight_out_again);
  g_test_add_func ("/pincer/nobody-passes-through", test_nobody_passes_through);
  g_test_add_func ("/pincer/the-second-ghost-takes-the-other-side",
                   test_the_second_ghost_takes_the_other_side);
  g_test_add_func ("/pincer/turning-back-is-a-switch", test_turning_back_is_a_switch);
  g_test_add_func ("/pincer/the-table-agrees-with-minimax", test_the_table_agrees_with_minimax);
  g_test_add_func ("/pincer/the-table-is-for-up-to-512-cells", test_the_table_is_for_up_to_512_cells);
  g_test_add_func ("/pincer/a-long-pursuit-is-counted-in-full", test_a_long_pursuit_is_counted_in_full);
  g_test_add_func ("/pincer/dithering-does-not-escape", test_dithering_does_not_escape);
  g_test_add_func ("/pincer/dithering-does-not-escape-ghosts-out-of-step",
                   test_dithering_does_not_escape_ghosts_out_of_step);
  g_test_add_func ("/pincer/the-table-holds-pixel-by-pixel", test_the_table_holds_pixel_by_pixel);
  g_test_add_func ("/pincer/the-arcade-maze-is-inescapable", test_the_arcade_maze_is_inescapable);
  g_test_add_func ("/pincer/the-plain-method-catches-the-expert", test_the_plain_method_catches_the_expert);
  g_test_add_func ("/pincer/a-far-ghost-finds-its-way-through-a-large-maze",
                   test_a_far_ghost_finds_its_way_through_a_large_maze);
  return test_run ();
}
