/* The parts of a tick. step.c calls them in the arcade's order, on which every recorded game depends.
 *
 * This folder is compiled as one unit, so that the whole step can be inlined into one function. */
#pragma once

#include "core/games/maze/rules/state.h"

#define MAZE_STICK_RELEASED MEIRO_N_DIRECTIONS
#define MAZE_EXTRA_LIFE_SCORE 10000

/* A ghost that passes a centre requests a decision for the next one. It is made at the end of the tick. */
typedef struct
{
  guint8 ghost;
  guint8 frightened;
} MazeRequest;

typedef struct
{
  const MazeSetup *setup;
  const MazeBoard *board; /* As eyes see it. For its size and its portals, and not for its exits. */
  MazeState *state;
  MeiroEvents *events;
  int n_ghosts;
  MazeRequest *requests;
  gboolean is_plain; /* The setup's, as a constant that the compiler can fold. */
  int n_requests;
} MazeTick;

static inline void
maze_report (MazeTick *tick, MazeEvent kind)
{
  meiro_events_add (tick->events, (MeiroEvent){ .kind = kind, .actor = MEIRO_NOBODY });
}

static inline void
maze_report_at (MazeTick *tick, MazeEvent kind, MeiroPoint pixel, int ghost, int points)
{
  meiro_events_add (tick->events, (MeiroEvent){ kind, TRUE, maze_cell_of (pixel), ghost, points });
}

/* Reports the event, and adds its points to the score. */
static inline void
maze_award (MazeTick *tick, MazeEvent kind, MeiroPoint pixel, int ghost, int points)
{
  MazeState *state = tick->state;

  maze_report_at (tick, kind, pixel, ghost, points);
  if (state->score < MAZE_EXTRA_LIFE_SCORE && state->score + points >= MAZE_EXTRA_LIFE_SCORE)
    {
      state->lives++;
      maze_report (tick, MAZE_EVENT_EXTRA_LIFE);
    }
  state->score += points;
}

/* Makes a random draw against a percentage dial. With no twist on the dial, returns TRUE without a draw. */
static inline gboolean
maze_dial_holds (MazeState *state, MazeDial dial)
{
  return !meiro_twist_turns (&state->twist, dial)
         || meiro_random_below (&state->random, 100) < state->twist.value;
}

/* How many turns an actor on this cell gets for each that it would have on plain floor. */
static inline int
maze_count_ground_turns (const MazeTick *tick, MeiroPoint cell, guint8 *spare_half)
{
  int halves = *spare_half + maze_tile_get_halves (maze_board_tile (tick->board, cell));

  *spare_half = halves % 2;
  return halves / 2;
}

/* Moves an actor that has just reached a portal's centre to its twin's. Returns whether it did. */
static inline gboolean
maze_cross_portal (MazeTick *tick, MeiroPoint *position, MeiroDirection heading, int ghost)
{
  MeiroPoint cell = maze_cell_of (*position);

  if (!(maze_board_tile (tick->board, cell)->flags & MAZE_TILE_PORTAL)
      || !maze_is_centred (*position, heading))
    return FALSE;
  maze_report_at (tick, MAZE_EVENT_PORTAL, *position, ghost, 0);
  *position = maze_centre_of (maze_board_follow_portal (tick->board, cell));
  tick->state->life.sets.are_apart = FALSE;
  return TRUE;
}

static inline guint8
maze_way_out (const MazeSetup *setup, MeiroPoint cell)
{
  return setup->layout.way_out[maze_board_index (&setup->layout.board, cell)];
}

/* player.c */
void maze_player_take_turn (MazeTick *tick, MeiroDirection stick);

/* ghosts.c */
void maze_ghost_enter_maze (const MazeSetup *setup, const MazeState *state, MazeGhost *ghost,
                            MeiroPoint doorstep);
void maze_ghost_advance (MazeTick *tick, MazeGhost *ghost);
void maze_ghosts_take_turns (MazeTick *tick);
void maze_ghosts_answer_requests (MazeTick *tick);

/* decisions.c */
MeiroDirection maze_ghost_decide (const MazeSetup *setup, MazeState *state, MazeRequest request);

/* collision.c. The ghost that the player meets, or MEIRO_NOBODY. */
int maze_find_collision (MazeTick *tick);

/* house.c */
void maze_house_place_ghost (const MazeSetup *setup, MazeState *state, int index);
void maze_house_count_food (MazeTick *tick);
void maze_house_release_by_food (MazeTick *tick);
void maze_house_release_when_idle (MazeTick *tick);
void maze_house_move_ghosts (MazeTick *tick);
void maze_house_move_eyes (MazeTick *tick);

/* bonus.c */
void maze_bonus_show (MazeTick *tick);
void maze_bonus_take_turn (MazeTick *tick);
void maze_bonus_meet_player (MazeTick *tick, gboolean cornering);

/* fright.c */
void maze_fright_begin (MazeTick *tick);
void maze_fright_count_down (MazeTick *tick);
void maze_fright_eat_ghost (MazeTick *tick, int index);
gboolean maze_fright_holds_play (MazeTick *tick);
void maze_fright_release_eaten_ghost (MazeTick *tick);
