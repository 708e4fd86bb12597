#include "core/sound/soundtrack.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"

static const char *
effect (const MeiroSession *session, const MeiroEvent *event)
{
  static const char *const sounds[MAZE_N_EVENTS] = {
    [MAZE_EVENT_PELLET] = "pellet",     [MAZE_EVENT_GHOST_EATEN] = "ghost-eaten",
    [MAZE_EVENT_BONUS_EATEN] = "bonus", [MAZE_EVENT_EXTRA_LIFE] = "extra-life",
    [MAZE_EVENT_DEATH] = "death",       [MAZE_EVENT_CLEARED] = "level-clear",
  };
  const MazeState *state = session->state;

  if (event->kind == MAZE_EVENT_DOT)
    return state->food_eaten % 2 == 1 ? "munch-1" : "munch-2";
  if (event->kind == MAZE_EVENT_PORTAL)
    return event->actor == MEIRO_NOBODY ? "portal-1" : "portal-2";
  if (event->kind == MAZE_EVENT_KEY)
    return maze_keys_in (meiro_level_get (session->level, event->cell))
                   & ((const MazeSetup *) session->setup)->layout.locks
               ? "unlock"
               : "key";
  return sounds[event->kind];
}

static gboolean
is_being_played (const MazeState *state)
{
  return state->result == MEIRO_RESULT_UNDECIDED && state->phase <= MAZE_PHASE_FREEZE;
}

static const char *
loop (const MeiroSession *session)
{
  static const char *const sirens[MAZE_N_SIREN_STAGES] = { "siren-1", "siren-2", "siren-3", "siren-4",
                                                           "siren-5" };
  const MazeSetup *setup = session->setup;
  const MazeState *state = session->state;
  int stage = 0;

  if (!is_being_played (state))
    return NULL;
  for (int index = 0; index < setup->layout.n_ghosts; index++)
    if (maze_ghost_is_eyes (&state->ghosts[index]))
      return "eyes";
  if (state->life.fright_half_ticks > 0)
    return "fright";

  MeiroCell ground = maze_board_tile (&setup->layout.board, maze_cell_of (state->life.player.position))->kind;

  if (ground == MAZE_SLOW || ground == MAZE_FAST || maze_is_one_way (ground))
    return ground == MAZE_SLOW ? "slow" : ground == MAZE_FAST ? "fast" : "one-way";

  while (stage < MAZE_N_SIREN_STAGES - 1 && state->food_eaten >= setup->rules.siren_food[stage])
    stage++;
  return sirens[stage];
}

static const char *
tune (const MeiroSession *session)
{
  return is_being_played (session->state) ? "play" : NULL;
}

const MeiroSoundtrack maze_soundtrack = { "start", effect, loop, tune };
