/* Everything that changes while a maze is played. Enumerations and flags are stored in bytes. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/rules/dials.h"
#include "core/games/maze/rules/setup.h"
#include "core/games/maze/script/run.h"

/* The pause and the animation after a death. MAZE_PHASE_READY follows. */
#define MAZE_DYING_TICKS 220

#define MAZE_DOT_POINTS 10
#define MAZE_PELLET_POINTS 50

typedef enum
{
  MAZE_PHASE_PLAY,
  MAZE_PHASE_FREEZE,
  MAZE_PHASE_DYING,
  MAZE_PHASE_READY
} MazePhase;

typedef enum
{
  MAZE_AT_HOME,
  MAZE_LEAVING,
  MAZE_OUTSIDE,
  MAZE_RETURNING, /* Eyes, in the maze. */
  MAZE_ENTERING,  /* Eyes, between the doorstep and the seat. */
} MazeLocation;

typedef enum
{
  MAZE_EVENT_DOT,
  MAZE_EVENT_PELLET,
  MAZE_EVENT_FRIGHT_ENDED,
  MAZE_EVENT_GHOST_EATEN,
  MAZE_EVENT_GHOST_REVIVED,
  MAZE_EVENT_GHOST_OUT,
  MAZE_EVENT_GHOST_TURNED,
  MAZE_EVENT_SCATTER,
  MAZE_EVENT_CHASE,
  MAZE_EVENT_ELROY,
  MAZE_EVENT_BONUS_SHOWN,
  MAZE_EVENT_BONUS_EATEN,
  MAZE_EVENT_BONUS_GONE,
  MAZE_EVENT_EXTRA_LIFE,
  MAZE_EVENT_DEATH,
  MAZE_EVENT_RESUMED,
  MAZE_EVENT_CLEARED,
  MAZE_EVENT_PORTAL,
  MAZE_EVENT_KEY,
  MAZE_N_EVENTS,
} MazeEvent;

typedef struct
{
  MeiroPoint position;
  guint32 masks[MAZE_N_PLAYER_GAITS];
  guint32 earned;    /* Progress toward its next step, where speeds are paces. */
  guint8 motion;     /* The way it moves. */
  guint8 face;       /* The way it faces. It drifts to the middle of the lane on that axis. */
  guint8 wish;       /* The direction last pressed. */
  guint8 pause;      /* Half-ticks left of the pause after eating. */
  guint8 spare_half; /* Half a turn carried over, on slow or fast ground. */
  guint8 walked_in;  /* It came into its cell on foot, so a portal there will take it. */
} MazePlayer;

typedef struct
{
  MeiroPoint position;
  guint8 direction;
  guint8 spare_quarters; /* Of a pixel, carried over to the next tick. */
} MazeBonus;

typedef struct
{
  MeiroPoint position;
  MeiroPoint cell;   /* For collisions and tunnels. It stays on the seat while the ghost is indoors. */
  MeiroPoint look;   /* The cell whose centre it reaches next. */
  MeiroPoint target; /* Of its latest decision, if has_target. */
  guint32 masks[MAZE_N_GHOST_GAITS];
  guint32 earned;
  gint32 food_counted; /* Food counted toward leaving home. It survives a death. */
  gint32 bobs;         /* Bobs counted toward leaving home, in some rulebooks. */
  guint8 location;
  guint8 direction;
  guint8 next;       /* The way it will go on from `look`. */
  guint8 frightened; /* Stays set for eyes until they reach their seat. */
  guint8 must_reverse;
  guint8 escaping; /* On its way out from behind a gate. */
  guint8 has_target;
  guint8 grace; /* Half-ticks that its eyes have waited on a ghost cell. */
  guint8 gait;  /* A MazeGhostGait. */
  guint8 spare_half;
} MazeGhost;

/* Derived from the rest of the state, and cached so that a tick can skip needless work. */
typedef struct
{
  guint16 indoors; /* A bit for each ghost. */
  guint16 outside;
  guint16 eyes;
  guint8 is_queue_settled; /* No ghost is due to leave home before more food is eaten. */
  guint8 are_apart;        /* No collision is possible until someone enters another cell. */
} MazeGhostSets;

/* What a death resets. */
typedef struct
{
  MazePlayer player;
  MazeBonus bonus; /* While it shows, or its points do. */
  MazeGhostSets sets;
  gint32 mode_ticks;
  guint32 fright_half_ticks; /* Left. */
  gint32 idle_ticks;
  gint32 food_seen;     /* Food eaten as of the player's last step. */
  gint32 shared_food;   /* The shared count for leaving home, while counting_together. */
  guint16 fewest_steps; /* The fewest steps to a capture yet found in the pursuit table, or 0. */
  guint8 stalled;       /* Decisions by the table since then. */
  guint8 counting_together;
  guint8 mode_flips; /* Even is scatter, odd is chase. */
  guint8 elroy;
  guint8 house_moves;  /* Ghosts indoors move on every second tick. */
  guint8 ghosts_eaten; /* On this pellet. */
  guint8 freeze_stage;
  guint8 freeze_timer;
  guint8 eaten_ghost;
  guint8 bonus_showing;
  guint8 bonus_timer;
  guint8 bonus_points_ticks; /* Ticks left to show the bonus's points. */
  guint8 spare_turn;         /* Hundredths of a move carried over, where a twist changes a speed. */
  guint8 is_passing;         /* The player is passing through a ghost, as a twist allows. */
} MazeLife;

typedef struct
{
  MeiroRandom random;
  guint32 draws_used;
  gint32 tick;
  gint32 death_tick;
  gint32 score;
  gint32 food_eaten;
  gint32 deaths;
  guint8 lives;
  guint8 result;
  guint8 phase;
  guint8 clock; /* 0 to 59. The arcade's slow timers count on it. */
  guint8 bonus_shown[MAZE_N_BONUSES];
  guint8 keys;
  MeiroTwist twist;
  MazeLife life;
  /* After the ghosts come the scripts' memories, then a bit for each item, set once it is taken. */
  MazeGhost ghosts[];
} MazeState;

static inline MazeMemory *
maze_state_memory (const MazeSetup *setup, const MazeState *state, int ghost)
{
  return (MazeMemory *) &state->ghosts[setup->layout.n_ghosts] + ghost;
}

static inline gsize
maze_state_size (const MazeSetup *setup)
{
  return setup->eaten_offset + (setup->layout.board.n_items + 7) / 8;
}

/* The board with the locks as they are now. */
static inline const MazeBoard *
maze_state_board (const MazeSetup *setup, const MazeState *state)
{
  return &setup->layout.boards[state->keys];
}

/* The tile must have had an item. */
static inline gboolean
maze_state_has_item (const MazeSetup *setup, const MazeState *state, const MazeTile *tile)
{
  const guint8 *taken = (const guint8 *) state + setup->eaten_offset;

  return !(taken[tile->item >> 3] >> (tile->item & 7) & 1);
}

static inline gboolean
maze_state_has_food (const MazeSetup *setup, const MazeState *state, const MazeTile *tile)
{
  return maze_board_is_food (&setup->layout.board, tile) && maze_state_has_item (setup, state, tile);
}

static inline void
maze_state_take_item (const MazeSetup *setup, MazeState *state, const MazeTile *tile)
{
  guint8 *taken = (guint8 *) state + setup->eaten_offset;

  taken[tile->item >> 3] |= 1 << (tile->item & 7);
  if (maze_board_is_food (&setup->layout.board, tile))
    state->food_eaten++;
  else
    state->keys |= maze_keys_in (tile->kind);
}

static inline int
maze_state_food_left (const MazeSetup *setup, const MazeState *state)
{
  return setup->layout.board.n_food - state->food_eaten;
}

static inline gboolean
maze_ghost_is_eyes (const MazeGhost *ghost)
{
  return ghost->location >= MAZE_RETURNING;
}

/* In JSON. */
static inline const char *
maze_ghost_name_location (const MazeGhost *ghost)
{
  static const char *const names[] = { "home", "leaving", "outside", "eyes", "eyes" };

  return names[ghost->location];
}

static inline const MazeBoard *
maze_ghost_board (const MazeSetup *setup, const MazeState *state, const MazeGhost *ghost)
{
  return G_UNLIKELY (maze_ghost_is_eyes (ghost)) ? &setup->layout.board : maze_state_board (setup, state);
}

/* A ghost's gait outside tunnels. */
static inline MazeGhostGait
maze_state_open_gait (const MazeSetup *setup, const MazeState *state, int index)
{
  if (state->ghosts[index].frightened)
    return MAZE_GHOST_FRIGHTENED;
  return setup->layout.cast[index].personality == MAZE_CHASER ? state->life.elroy : MAZE_GHOST_NORMAL;
}

static inline MazeGhostGait
maze_state_gait (const MazeSetup *setup, const MazeState *state, int index)
{
  const MazeGhost *ghost = &state->ghosts[index];

  if (maze_board_tile (&setup->layout.boards[0], ghost->cell)->flags & MAZE_TILE_TUNNEL)
    return MAZE_GHOST_IN_TUNNEL;
  return maze_state_open_gait (setup, state, index);
}

/* Recomputes the ghost sets and the gaits. Call it after any change to a ghost's location or mode. */
void maze_state_update_sets (const MazeSetup *setup, MazeState *state);

/* For the nth ghost eaten on one pellet, from 1. */
static inline int
maze_ghost_points (int nth)
{
  return 100 << MIN (nth, 4);
}
