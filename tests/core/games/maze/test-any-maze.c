/* On any maze that passes the checks, nobody enters a wall or a shut lock, goes against an arrow or is stuck,
 * and eyes get home. */
#include "core/engine/bot.h"
#include "core/engine/match.h"
#include "core/formats/native/text.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/step.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "tests/support/maze-steps.h"
#include "tests/support/random-maze.h"
#include "tests/support/samples.h"

#define TICKS_PER_MAZE 1500
#define TICKS_PER_MAZE_OF_DEVICES 700
#define TICKS_PER_SAMPLE 2000
#define TICKS_BETWEEN_EYE_TRIALS 500

/* At the lowest speed a ghost steps once in 16 ticks, and a change of gait can make it wait for two. Slow
 * ground doubles that. */
#define LONGEST_STANDSTILL 50

static G_NORETURN void
fail_on (const MeiroSession *session, const MazeState *state, const char *what, int ghost)
{
  MeiroPoint pixel = ghost >= 0 ? state->ghosts[ghost].position : state->life.player.position;

  g_error ("%s (ghost %d) at pixel %d, %d on tick %d of\n%s", what, ghost, pixel.x, pixel.y, state->tick,
           test_take_text (meiro_text_write (session->level)));
}

/* Judged from the level's cells alone, and not from the engine's tables. */
static MeiroCell
kind_under (const MeiroLevel *level, MeiroPoint pixel)
{
  MeiroPoint cell = maze_cell_of (pixel);
  MeiroPoint edge = meiro_level_clamp (level, cell);

  if (meiro_point_equal (cell, edge))
    return meiro_level_get (level, cell);
  for (MeiroDirection out = 0; out < MEIRO_N_DIRECTIONS; out++)
    for (int distance = 1; distance <= MAZE_HIDDEN_CELLS; distance++)
      if (meiro_point_equal (cell, meiro_point_move (edge, out, distance)) && maze_wraps (level, edge, out))
        return MAZE_FLOOR;
  return MAZE_WALL;
}

static void
check_ghosts_placed (const MeiroSession *session, const MazeState *state)
{
  for (int i = 0; i < ((const MazeSetup *) session->setup)->layout.n_ghosts; i++)
    {
      MeiroCell kind = kind_under (session->level, state->ghosts[i].position);
      MazeLocation location = state->ghosts[i].location;

      if (kind == MAZE_WALL || kind == MAZE_VOID)
        fail_on (session, state, "In a wall", i);
      if (!maze_ghost_is_eyes (&state->ghosts[i]) && test_is_shut (kind, state->keys))
        fail_on (session, state, "In a shut lock", i);
      if (location == MAZE_AT_HOME && kind != MAZE_HOME
          && ((const MazeSetup *) session->setup)->layout.spawns[i].rank > 0)
        fail_on (session, state, "At home but not in it", i);
      if ((location == MAZE_OUTSIDE || location == MAZE_RETURNING) && kind == MAZE_HOME)
        fail_on (session, state, "Strayed into a home", i);
    }
}

static gboolean
is_walled_in (const MazeSetup *setup, int ghost)
{
  return maze_board_tile (&setup->layout.board, maze_cell_of (setup->layout.spawns[ghost].doorstep))
             ->ghost_exits
         == 0;
}

/* In a copy with the player out of reach, every ghost in the maze is eaten, and all must come out again. */
static int
try_eyes (const MeiroSession *session)
{
  g_autofree MazeSetup *setup = g_memdup2 (session->setup, sizeof *setup);
  g_autofree guint8 *no_ways = g_malloc (setup->layout.board.n_tiles);
  g_autofree MazeState *state = g_memdup2 (session->state, session->state_size);
  int limit =
      state->tick + 16 * setup->layout.board.n_tiles + (MAZE_MAX_GHOSTS + 1) * setup->rules.idle_ticks;
  int n_eaten = 0;

  for (int i = 0; i < setup->layout.n_ghosts; i++)
    if (state->ghosts[i].location == MAZE_OUTSIDE && !is_walled_in (setup, i))
      {
        state->ghosts[i].location = MAZE_RETURNING;
        state->ghosts[i].frightened = TRUE;
        n_eaten++;
      }
  /* A team hunts by paths, and none leads to where the player is put. */
  if (setup->rules.book->hunt == MAZE_HUNT_TEAM)
    setup->layout.way_out = memset (no_ways, MAZE_ROUTE_NONE, setup->layout.board.n_tiles);
  state->life.player.position = (MeiroPoint){ -20, -20 };
  state->life.food_seen = state->food_eaten;
  maze_state_update_sets (setup, state);

  for (int i = 0; i < setup->layout.n_ghosts; i++)
    while (state->ghosts[i].location != MAZE_OUTSIDE)
      {
        state->life.player.pause = G_MAXUINT8;
        maze_step (setup, state, MEIRO_NO_INPUT, NULL);
        check_ghosts_placed (session, state);
        if (state->tick > limit)
          fail_on (session, state,
                   maze_ghost_is_eyes (&state->ghosts[i]) ? "Eyes never got home" : "Never came out", i);
      }
  return n_eaten;
}

typedef struct
{
  int eyes;
  int routed_eyes; /* Mazes in which steering alone would not do. */
  int homeless;
  int doors[MEIRO_N_DIRECTIONS];
  int wraps[2];
  int events[MAZE_N_EVENTS];
  int ghost_portals;
  int on_kind[2][MAZE_N_CELLS]; /* Ticks, of the player and of ghosts. */
} Coverage;

static void
count_events (Coverage *coverage, const MeiroEvents *events)
{
  for (int i = 0; i < events->length; i++)
    {
      coverage->events[events->items[i].kind]++;
      coverage->ghost_portals +=
          events->items[i].kind == MAZE_EVENT_PORTAL && events->items[i].actor != MEIRO_NOBODY;
    }
}

/* A tick may hold two steps of a pixel: one out of an arrow's cell, and a turn in the next cell. */
static gboolean
obeys_arrows (const MeiroLevel *level, MeiroPoint from, MeiroPoint to)
{
  MeiroPoint first = { from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2 };
  MeiroPoint last = { to.x - (to.x - from.x) / 2, to.y - (to.y - from.y) / 2 };

  if (!meiro_point_equal (first, from))
    return (obeys_arrows (level, from, first) && obeys_arrows (level, first, to))
           || (obeys_arrows (level, from, last) && obeys_arrows (level, last, to));
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (meiro_point_lead (from, to, way) > 0
        && (test_is_against (kind_under (level, from), way) || test_is_against (kind_under (level, to), way)))
      return FALSE;
  return TRUE;
}

/* A jump must be through a wrap or a portal. */
static void
check_move (const MeiroSession *session, MeiroPoint from, MeiroPoint to, int ghost, Coverage *coverage)
{
  MeiroCell left = kind_under (session->level, from);
  MeiroCell entered = kind_under (session->level, to);

  coverage->on_kind[ghost >= 0][entered]++;
  if (ABS (to.x - from.x) + ABS (to.y - from.y) >= MAZE_CELL_PIXELS
      || (maze_is_portal (left) && left == entered))
    {
      if (meiro_level_contains (session->level, maze_cell_of (from))
          && !(maze_is_portal (left) && left == entered))
        fail_on (session, session->state, "Jumped", ghost);
      return;
    }
  if (!obeys_arrows (session->level, from, to))
    fail_on (session, session->state, "Against an arrow", ghost);
}

static void
check_bonus_placed (const MeiroSession *session)
{
  const MazeState *state = session->state;
  MeiroCell kind = kind_under (session->level, state->life.bonus.position);

  if (state->life.bonus_showing && (!maze_is_walkable (kind) || test_is_shut (kind, state->keys)))
    fail_on (session, state, "The bonus is in a wall", -1);
}

/* A home's own door is no way for a ghost in the maze, so only the engine can say which doors are gates. */
static gboolean
has_open_step (const MeiroSession *session, MeiroPoint pixel, gboolean is_ghost)
{
  const MazeSetup *setup = session->setup;
  MeiroPoint cell = maze_cell_of (pixel);
  MeiroPoint to;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (!meiro_level_contains (session->level, cell)
        || (test_maze_step (session->level, cell, way, ((const MazeState *) session->state)->keys, is_ghost,
                            &to)
            && maze_board_tile (&setup->layout.board, to)->flags != 0))
      return TRUE;
  return FALSE;
}

static void
check_player_can_go_on (const MeiroSession *session)
{
  const MazeState *now = session->state;
  MeiroPoint position = now->life.player.position;

  if (!has_open_step (session, position, FALSE))
    return;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      g_autofree MazeState *state = g_memdup2 (now, session->state_size);

      for (int tick = 0; tick < 2 * LONGEST_STANDSTILL; tick++)
        {
          maze_step (session->setup, state, meiro_input_toward (way), NULL);
          if (state->phase != MAZE_PHASE_PLAY || state->result != MEIRO_RESULT_UNDECIDED
              || !meiro_point_equal (state->life.player.position, position))
            return;
        }
    }
  fail_on (session, now, "The player is stuck", -1);
}

static void
play_at_random (MeiroSession *session, int n_ticks, MeiroRandom *random, Coverage *coverage)
{
  const MazeSetup *setup = session->setup;
  const MazeState *state = session->state;
  MazeGhost before[MAZE_MAX_GHOSTS] = { 0 };
  int standstills[MAZE_MAX_GHOSTS] = { 0 };
  MeiroInput input = MEIRO_NO_INPUT;
  MeiroEvents events;
  int player_standstill = 0;

  while (state->tick < n_ticks && state->result == MEIRO_RESULT_UNDECIDED)
    {
      if (state->tick % TICKS_BETWEEN_EYE_TRIALS == 90 && state->phase == MAZE_PHASE_PLAY)
        coverage->eyes += try_eyes (session);
      input.buttons = test_random_buttons (random, input.buttons);
      MeiroPoint was = state->life.player.position;
      guint keys = state->keys;
      gboolean was_playing = state->phase == MAZE_PHASE_PLAY;

      memcpy (before, state->ghosts, setup->layout.n_ghosts * sizeof *before);
      meiro_session_step (session, input, &events);
      count_events (coverage, &events);
      if (was_playing)
        check_move (session, was, state->life.player.position, -1, coverage);
      check_bonus_placed (session);
      player_standstill = meiro_point_equal (was, state->life.player.position) ? player_standstill + 1 : 0;
      if (player_standstill == LONGEST_STANDSTILL && state->phase == MAZE_PHASE_PLAY)
        check_player_can_go_on (session);

      MeiroPoint player = maze_cell_of (state->life.player.position);

      if (!maze_is_walkable (kind_under (session->level, state->life.player.position))
          || test_is_shut (kind_under (session->level, state->life.player.position), state->keys))
        fail_on (session, state, "The player is in a wall", -1);
      coverage->wraps[0] += player.x < 0;
      coverage->wraps[1] += player.y < 0;
      check_ghosts_placed (session, state);

      for (int i = 0; i < setup->layout.n_ghosts && state->phase == MAZE_PHASE_PLAY; i++)
        {
          const MazeGhost *ghost = &state->ghosts[i];

          /* Reviving on a ghost cell is progress too, though it is done on the spot. */
          standstills[i] = meiro_point_equal (ghost->position, before[i].position)
                                   && ghost->location == before[i].location && state->keys == keys
                               ? standstills[i] + 1
                               : 0;
          if (was_playing && before[i].location == MAZE_OUTSIDE && ghost->location == MAZE_OUTSIDE)
            check_move (session, before[i].position, ghost->position, i, coverage);
          if (standstills[i]
                  == LONGEST_STANDSTILL * (kind_under (session->level, ghost->position) == MAZE_SLOW ? 2 : 1)
                         + 1
              && !is_walled_in (setup, i)
              && (ghost->location != MAZE_OUTSIDE || has_open_step (session, ghost->position, TRUE)))
            fail_on (session, state, "Stuck", i);
        }
    }
}

static MeiroLevel *
scribble_on (const MeiroLevel *level, MeiroRandom *random)
{
  static const MeiroCell kinds[] = { MAZE_WALL,         MAZE_WALL,         MAZE_WALL,   MAZE_FLOOR,
                                     MAZE_DOT,          MAZE_HOME,         MAZE_DOOR,   MAZE_GHOST,
                                     MAZE_ONE_WAY_LEFT, MAZE_ONE_WAY_DOWN, MAZE_LOCK_1, MAZE_KEY_1 };
  int n_kinds = meiro_level_find_cell_format (level) > 1 ? G_N_ELEMENTS (kinds) : 8;
  MeiroLevel *changed = meiro_level_copy (level);

  for (gsize n = meiro_level_area (level) / 12; n > 0; n--)
    changed->cells[meiro_random_below (random, (int) meiro_level_area (level))] =
        kinds[meiro_random_below (random, n_kinds)];
  meiro_level_replace (changed, MAZE_PLAYER, MAZE_FLOOR);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    changed->cells[i] = level->cells[i] == MAZE_PLAYER ? MAZE_PLAYER : changed->cells[i];

  g_autoptr (GPtrArray) findings = meiro_findings_check (changed);

  for (guint i = 0; i < findings->len; i++)
    if (((MeiroFinding *) findings->pdata[i])->severity == MEIRO_SEVERITY_ERROR)
      meiro_finding_apply_fix (findings->pdata[i], changed);
  return changed;
}

/* One row and one column are each dropped, doubled or left as they are. */
static MeiroLevel *
reshape (const MeiroLevel *level, MeiroRandom *random)
{
  int across = level->width > MEIRO_MIN_SIDE ? meiro_random_below (random, 3) - 1 : 1;
  int down = level->height > MEIRO_MIN_SIDE ? meiro_random_below (random, 3) - 1 : 1;
  MeiroPoint seam = meiro_level_point (level, meiro_random_below (random, (int) meiro_level_area (level)));
  MeiroLevel *changed = meiro_level_new (level->type, level->width + across, level->height + down);

  meiro_settings_share (changed, level->settings, level->comments);
  for (gsize i = 0; i < meiro_level_area (changed); i++)
    {
      MeiroPoint at = meiro_level_point (changed, i);

      changed->cells[i] = meiro_level_get (
          level, (MeiroPoint){ at.x - (at.x > seam.x) * across, at.y - (at.y > seam.y) * down });
    }
  return changed;
}

/* Into the same maze nothing changes. Into a scribbled, reshaped or quite different one, all the same holds
 * as ever. */
static void
test_games_carry_over_into_changed_mazes (void)
{
  MeiroRandom random = { 1983 };
  Coverage coverage = { 0 };
  int n_mazes = g_test_slow () ? 30000 : 600;
  int n_carried = 0;

  for (int n = n_mazes; n > 0; n--)
    {
      MeiroLevel *(*make) (MeiroRandom *) = n > n_mazes / 2 ? test_random_maze : test_random_maze_of_devices;
      g_autoptr (MeiroLevel) level = make (&random);
      g_autoptr (MeiroLevel) changed = n % 4 == 0   ? make (&random)
                                       : n % 4 == 1 ? reshape (level, &random)
                                                    : scribble_on (level, &random);
      g_autoptr (MeiroMatch) match = meiro_match_new (
          meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, n, .lives = 9 }, NULL));

      meiro_bot_play (match->session, MEIRO_GRADE_CASUAL, 1 + meiro_random_below (&random, 900), NULL, NULL);

      gsize size = match->session->state_size;
      g_autofree MazeState *before = g_memdup2 (match->session->state, size);

      /* These two only save work, and are worked out again by the next tick. */
      before->life.sets.are_apart = before->life.sets.is_queue_settled = FALSE;

      g_assert_true (meiro_match_carry_over (match, level, NULL));
      g_assert_cmpmem (match->session->state, match->session->state_size, before, size);
      if (!meiro_match_carry_over (match, changed, NULL))
        continue;
      play_at_random (match->session, TICKS_PER_MAZE, &random, &coverage);
      n_carried++;
    }
  g_assert_cmpint (n_carried, >, n_mazes * 2 / 5);
}

static void
test_random_mazes (void)
{
  MeiroRandom random = { 1980 };
  Coverage coverage = { 0 };

  for (int n = g_test_slow () ? 30000 : 1000; n > 0; n--)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);
      g_autoptr (MeiroSession) session = meiro_session_new (
          &maze_game, level, &(MeiroStartOptions){ 1 + meiro_random_below (&random, 22), n, .lives = 9 },
          NULL);
      const MazeSetup *setup = session->setup;

      play_at_random (session, TICKS_PER_MAZE, &random, &coverage);
      coverage.routed_eyes += setup->ways_home[0] != NULL;
      if (setup->n_housed > 0)
        coverage.doors[setup->layout.spawns[0].home->out]++;
      else
        coverage.homeless++;
    }

  /* The mazes must really have been of all these kinds. */
  g_assert_cmpint (coverage.eyes, >, 2000);
  g_assert_cmpint (coverage.routed_eyes, >, 100);
  g_assert_cmpint (coverage.homeless, >, 100);
  for (MeiroDirection out = 0; out < MEIRO_N_DIRECTIONS; out++)
    g_assert_cmpint (coverage.doors[out], >, 50);
  g_assert_cmpint (MIN (coverage.wraps[0], coverage.wraps[1]), >, 500);
}

static void
test_random_mazes_of_devices (void)
{
  MeiroRandom random = { 1982 };
  Coverage coverage[MAZE_N_BOOKS] = { 0 };

  for (int n = g_test_slow () ? 20000 : 1000; n > 0; n--)
    {
      g_autoptr (MeiroLevel) level = test_random_maze_of_devices (&random);

      for (MazeBookName book = 0; book < MAZE_N_BOOKS; book++)
        {
          meiro_settings_set (level, &maze_rule_settings[MAZE_RULE_BOOK], book);

          g_autoptr (MeiroSession) session = meiro_session_new (
              &maze_game, level, &(MeiroStartOptions){ 1 + meiro_random_below (&random, 22), n, .lives = 9 },
              NULL);

          play_at_random (session, TICKS_PER_MAZE_OF_DEVICES, &random, &coverage[book]);
        }
    }

  for (const Coverage *book = coverage; book < coverage + MAZE_N_BOOKS; book++)
    {
      g_assert_cmpint (book->eyes, >, 1000);
      g_assert_cmpint (book->ghost_portals, >, 200);
      g_assert_cmpint (book->events[MAZE_EVENT_PORTAL] - book->ghost_portals, >, 200);
      g_assert_cmpint (book->events[MAZE_EVENT_KEY], >, 100);
      g_assert_cmpint (book->events[MAZE_EVENT_BONUS_SHOWN], >, 50);
      for (int kind = MAZE_ONE_WAY_LEFT; kind < MAZE_N_CELLS; kind++)
        g_assert_cmpint (MIN (book->on_kind[0][kind], book->on_kind[1][kind]), >, 50);
    }
}

static int n_samples_played;

static void
play_sample (const char *name, const MeiroLevel *level, JsonObject *truth)
{
  if (!meiro_findings_require_playable (level, NULL))
    return;

  g_autoptr (MeiroSession) session =
      meiro_session_new (&maze_game, level, &(MeiroStartOptions){ 1, 1, .lives = 9 }, NULL);

  play_at_random (session, TICKS_PER_SAMPLE, &(MeiroRandom){ 1980 }, &(Coverage){ 0 });
  g_test_message ("%s: %d ticks", name, ((const MazeState *) session->state)->tick);
  n_samples_played++;
}

static void
test_other_peoples_mazes (void)
{
  if (test_for_each_sample (play_sample) > 0)
    g_assert_cmpint (n_samples_played, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/any-maze/random-mazes", test_random_mazes);
  g_test_add_func ("/any-maze/random-mazes-of-devices", test_random_mazes_of_devices);
  g_test_add_func ("/any-maze/games-carry-over-into-changed-mazes", test_games_carry_over_into_changed_mazes);
  g_test_add_func ("/any-maze/other-peoples-mazes", test_other_peoples_mazes);
  return test_run ();
}
