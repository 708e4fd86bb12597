/* The order of work in a tick, with collisions, the timers, and the end of a life. */
#include "core/games/maze/rules/tick/step.h"

#include "core/games/maze/rules/tick/tick.h"

#define CLOCK_PERIOD 60
#define CLOCK_TENTH 6

#define SHORTEST_DEATH_TICKS 339

static void
begin_life (const MazeSetup *setup, MazeState *state)
{
  MazePlayer *player = &state->life.player;

  memset (&state->life, 0, sizeof state->life);
  memset (maze_state_memory (setup, state, 0), 0, setup->n_memories * sizeof (MazeMemory));
  state->life.counting_together = state->deaths > 0;
  player->position = setup->player_start;
  player->motion = player->face = player->wish = MEIRO_LEFT;
  player->pause = setup->rules.book->pauses_to_eat;
  state->life.mode_flips = setup->rules.book->scatters ? 0 : MAZE_N_MODE_FLIPS;
  memcpy (player->masks, setup->rules.player_masks, sizeof player->masks);

  for (int index = 0; index < setup->layout.n_ghosts; index++)
    {
      MazeGhost *ghost = &state->ghosts[index];
      int food_counted = ghost->food_counted;

      memset (ghost, 0, sizeof *ghost);
      ghost->food_counted = food_counted;
      memcpy (ghost->masks, setup->rules.ghost_masks[index], sizeof ghost->masks);
      maze_house_place_ghost (setup, state, index);
    }
  maze_state_update_sets (setup, state);
}

void
maze_start (const MazeSetup *setup, MazeState *state)
{
  memset (state, 0, maze_state_size (setup));
  state->random.state = setup->options.seed;
  state->score = setup->options.score;
  state->keys = setup->first_keys;
  state->lives = setup->options.lives > 0 ? setup->options.lives : setup->rules.lives;
  state->clock = (setup->rules.first_clock + CLOCK_PERIOD - 1) % CLOCK_PERIOD;
  begin_life (setup, state);
}

/* Of several buttons, left wins, then right, up and down. */
static MeiroDirection
read_stick (MeiroInput input)
{
  enum
  {
    U = MEIRO_UP,
    L = MEIRO_LEFT,
    D = MEIRO_DOWN,
    R = MEIRO_RIGHT
  };
  static const guint8 winners[] = { MAZE_STICK_RELEASED, U, L, L, D, U, L, L, R, R, L, L, R, R, L, L };

  return winners[input.buttons % MEIRO_BUTTON_ACTION];
}

/* One random draw decides a whole encounter with a ghost. */
static int
find_meeting (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;
  int met = maze_find_collision (tick);

  life->is_passing = met != MEIRO_NOBODY && !tick->state->ghosts[met].frightened
                     && (life->is_passing || !maze_dial_holds (tick->state, MAZE_DIAL_SOLIDITY));
  return life->is_passing ? MEIRO_NOBODY : met;
}

/* How many turns the player or the ghosts get in this half-tick, under a speed twist. */
static int
count_turns (MazeState *state, MazeDial speed)
{
  if (!meiro_twist_turns (&state->twist, speed))
    return 1;

  int hundredths = state->life.spare_turn + state->twist.value;

  state->life.spare_turn = hundredths % 100;
  return hundredths / 100;
}

static void
take_turns (MazeTick *tick, MeiroDirection stick)
{
  MazePlayer *player = &tick->state->life.player;

  if (G_LIKELY (!tick->state->twist.is_present) && (tick->is_plain || !tick->setup->has_ground))
    {
      maze_player_take_turn (tick, stick);
      maze_ghosts_take_turns (tick);
      return;
    }
  for (int turns = count_turns (tick->state, MAZE_DIAL_PLAYER_SPEED); turns > 0; turns--)
    for (int steps = maze_count_ground_turns (tick, maze_cell_of (player->position), &player->spare_half);
         steps > 0; steps--)
      maze_player_take_turn (tick, stick);
  for (int turns = count_turns (tick->state, MAZE_DIAL_GHOST_SPEED); turns > 0; turns--)
    maze_ghosts_take_turns (tick);
}

/* Returns the ghost that caught the player, if one did. */
static int
run_half_tick (MazeTick *tick, MeiroDirection stick)
{
  const MazeLife *life = &tick->state->life;

  if (G_UNLIKELY (life->freeze_stage != 0) || G_UNLIKELY (life->sets.eyes != 0))
    {
      maze_fright_release_eaten_ghost (tick);
      maze_house_move_eyes (tick);
      if (maze_fright_holds_play (tick))
        return MEIRO_NOBODY;
    }

  int met = life->sets.are_apart ? MEIRO_NOBODY : find_meeting (tick);

  if (G_UNLIKELY (met != MEIRO_NOBODY))
    {
      if (!tick->state->ghosts[met].frightened)
        return met;
      maze_fright_eat_ghost (tick, met);
      return MEIRO_NOBODY;
    }

  take_turns (tick, stick);
  if (G_UNLIKELY (life->fright_half_ticks > 0))
    maze_fright_count_down (tick);
  maze_house_release_by_food (tick);
  return MEIRO_NOBODY;
}

static void
count_down_timers (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  if (G_LIKELY ((life->freeze_timer | life->bonus_points_ticks | life->bonus_timer | life->bonus_showing)
                == 0))
    return;
  if (life->freeze_timer > 0 && tick->state->clock % CLOCK_TENTH == 0)
    life->freeze_timer--;
  if (life->bonus_points_ticks > 0)
    life->bonus_points_ticks--;
  if (life->bonus_timer > 0 && tick->state->clock == 0)
    life->bonus_timer--;
  if (life->bonus_showing)
    maze_bonus_take_turn (tick);
}

static void
flip_mode_when_due (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  if (life->fright_half_ticks > 0 || life->mode_flips == MAZE_N_MODE_FLIPS
      || ++life->mode_ticks != tick->setup->rules.mode_flips[life->mode_flips])
    return;

  life->mode_flips++;
  for (int index = 0; index < tick->n_ghosts; index++)
    tick->state->ghosts[index].must_reverse = TRUE;
  maze_report (tick, life->mode_flips % 2 == 1 ? MAZE_EVENT_CHASE : MAZE_EVENT_SCATTER);
}

static void
show_bonus_when_due (MazeTick *tick)
{
  MazeState *state = tick->state;

  for (int i = 0; i < MAZE_N_BONUSES; i++)
    if (state->food_eaten == tick->setup->rules.bonus_food[i] && !state->bonus_shown[i]
        && state->life.bonus_timer == 0)
      {
        state->bonus_shown[i] = TRUE;
        maze_bonus_show (tick);
      }
}

static void
lose_life (MazeTick *tick, int killer)
{
  MazeState *state = tick->state;

  state->phase = MAZE_PHASE_DYING;
  state->death_tick = state->tick;
  state->deaths++;
  if (--state->lives == 0)
    state->result = MEIRO_RESULT_LOST;
  maze_report_at (tick, MAZE_EVENT_DEATH, state->life.player.position, killer, 0);
}

/* Returns whether play resumes on this tick. */
static gboolean
wait_after_death (MazeTick *tick)
{
  MazeState *state = tick->state;
  int waited = state->tick - state->death_tick;

  if (waited == MAZE_DYING_TICKS)
    {
      begin_life (tick->setup, state);
      state->phase = MAZE_PHASE_READY;
    }
  if (waited < SHORTEST_DEATH_TICKS || state->clock % CLOCK_TENTH != 1)
    return FALSE;
  state->phase = MAZE_PHASE_PLAY;
  maze_report (tick, MAZE_EVENT_RESUMED);
  return TRUE;
}

static void
play (MazeTick *tick, MeiroDirection stick)
{
  MazeState *state = tick->state;

  count_down_timers (tick);

  int killer = run_half_tick (tick, stick);

  if (G_LIKELY (killer == MEIRO_NOBODY))
    killer = run_half_tick (tick, stick);

  maze_house_release_when_idle (tick);
  if (killer == MEIRO_NOBODY && state->phase == MAZE_PHASE_PLAY)
    maze_house_move_ghosts (tick);
  flip_mode_when_due (tick);
  if (killer == MEIRO_NOBODY)
    show_bonus_when_due (tick);
  maze_ghosts_answer_requests (tick);

  if (maze_state_food_left (tick->setup, state) == 0)
    {
      state->result = MEIRO_RESULT_CLEARED;
      maze_report (tick, MAZE_EVENT_CLEARED);
    }
  else if (killer != MEIRO_NOBODY)
    lose_life (tick, killer);
}

static inline void
step (const MazeSetup *setup, MazeState *state, MeiroInput input, MeiroEvents *events, gboolean is_plain)
{
  MazeRequest requests[2 * MAZE_MAX_GHOSTS];
  MazeTick tick = { setup, &setup->layout.board, state, events, setup->layout.n_ghosts, requests, is_plain };

  if (state->result != MEIRO_RESULT_UNDECIDED)
    return;
  state->tick++;
  if (G_UNLIKELY (++state->clock == CLOCK_PERIOD))
    state->clock = 0;
  if (G_UNLIKELY (state->twist.is_present))
    meiro_twist_step (&state->twist, maze_twist_dials.dials, (input.buttons & MEIRO_BUTTON_ACTION) != 0);
  if (G_LIKELY (state->phase <= MAZE_PHASE_FREEZE) || wait_after_death (&tick))
    play (&tick, read_stick (input));
}

static G_NO_INLINE __attribute__ ((flatten)) void
step_any_maze (const MazeSetup *restrict setup, MazeState *restrict state, MeiroInput input,
               MeiroEvents *events)
{
  step (setup, state, input, events, FALSE);
}

/* The step is compiled twice, so that a plain maze pays nothing for the cells that it does not have. */
__attribute__ ((flatten)) void
maze_step (const MazeSetup *restrict setup, MazeState *restrict state, MeiroInput input, MeiroEvents *events)
{
  if (setup->is_plain)
    step (setup, state, input, events, TRUE);
  else
    step_any_maze (setup, state, input, events);
}
