/* The rules of a game: a function from a state and an input to the next state.
 *
 * A setup is immutable and can be shared: the level, its rules and the tables derived from them. A state is
 * one flat block of fixed-width integers, random generator included, so memcpy() takes a snapshot and every
 * machine computes the same game. */
#pragma once

#include "core/base/random.h"
#include "core/engine/events.h"
#include "core/engine/input.h"
#include "core/engine/twist.h"
#include "core/level/alignment.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"

#include <json-glib/json-glib.h>

/* There are 2000/33 ticks a second. */
#define MEIRO_TICK_MICROSECONDS 16500

#define MEIRO_MAX_LIVES 99
#define MEIRO_MAX_START_SCORE 1000000000
#define MEIRO_MAX_LEGAL_INPUTS 225

/* How one level of a game begins. */
typedef struct
{
  int difficulty; /* The level number, from 1. */
  gint64 seed;
  int lives; /* 0 for as many as the rules give. */
  int score;
  gboolean has_start; /* Whether the player begins on `start` instead of the usual cell. */
  MeiroPoint start;
  int revision; /* Of the rules. 0 for the newest. A replay that does not say has -1, and is played by the
                   first. */
} MeiroStartOptions;

#define MEIRO_DEFAULT_START(level) ((MeiroStartOptions){ meiro_level_get_difficulty (level, 1), .seed = 1 })

typedef enum
{
  MEIRO_RESULT_UNDECIDED,
  MEIRO_RESULT_CLEARED,
  MEIRO_RESULT_LOST,
  MEIRO_RESULT_FIRST, /* The last three are for two-player games. */
  MEIRO_RESULT_SECOND,
  MEIRO_RESULT_DRAW,
  MEIRO_N_RESULTS
} MeiroResult;

typedef struct
{
  MeiroResult result;
  int tick;
  int score;
  int lives;
  int deaths;
  int food_left; /* How much remains to be cleared. */
} MeiroStatus;

typedef struct
{
  MeiroPoint cell;
  MeiroDirection heading;
  MeiroPoint offset; /* From the cell's centre, in per cent of its height. Only for free movement. */
} MeiroPlace;

/* Bot skill levels. All but the first model human players, from worst to best. */
typedef enum
{
  MEIRO_GRADE_RANDOM,
  MEIRO_GRADE_NOVICE,
  MEIRO_GRADE_CASUAL,
  MEIRO_GRADE_GOOD,
  MEIRO_GRADE_EXPERT,
  MEIRO_N_GRADES
} MeiroGrade;

/* Extra rules for a turn-based game, in which a tick is a turn and nothing happens until someone moves. */
typedef struct
{
  int shown_ticks; /* Clock ticks that the window takes to show a turn. */
  /* Whether the input is a move. Any other input only advances the tick, and may report an event. */
  gboolean (*accepts) (gconstpointer setup, gconstpointer state, MeiroInput input);
} MeiroTurns;

/* Extra rules for a two-player game. */
typedef struct
{
  /* The grade of the bot opponent whose move it is, or MEIRO_NOBODY if a person is to move. */
  int (*bot_to_move) (gconstpointer setup, gconstpointer state);
  /* Whose move it is, or how the game ended; translated. */
  const char *(*announce) (gconstpointer setup, gconstpointer state);
  /* The same, as said to a person who plays a bot. */
  const char *(*address) (gconstpointer setup, gconstpointer state);
  /* Copies the marks onto a copy of the level. A painter leaves out the last, which it animates. */
  void (*copy_marks) (gconstpointer state, MeiroLevel *board);
  const MeiroSetting *opponent;      /* 0 for a second person. */
  const MeiroSetting *second_begins; /* A switch. */
} MeiroTwoPlayers;

/* Extra rules for a real-time game that a program plays a cell at a time. */
typedef struct
{
  /* Whether the rules are holding play, as after a death. */
  gboolean (*is_paused) (gconstpointer state);
  gboolean (*has_item_to_take) (gconstpointer setup, gconstpointer state); /* In the player's cell. */
  /* The player's place in the game's own units, which shows that it is moving within a cell. */
  MeiroPoint (*locate_exactly) (gconstpointer state);
  /* A bit for each direction that, if it is held, takes the player to another cell that way. */
  guint (*find_ways) (gconstpointer setup, gconstpointer state);
  /* Appends JSON members for the actors, each after a comma. A builder would take most of a step's time. */
  void (*append_actors) (gconstpointer setup, gconstpointer state, GString *json);
} MeiroCellSteps;

struct MeiroGameRules
{
  int revision; /* Raised by any change to the rules that alters play. */
  /* The oldest revision that plays this setup alike, which is the one that replays name. NULL for `revision`.
   */
  int (*find_revision) (gconstpointer setup);
  const MeiroEventKind *events;
  int n_events;
  const char *(*name_actor) (gconstpointer setup, int actor); /* Of an event; translated. */
  const char *actor_key;                                      /* The key of an event's actor in JSON. */
  const char *(*spell_actor) (int actor);                     /* The JSON value. NULL to write the number. */
  gboolean has_next_level; /* Whether play goes on to another level after one ends. */
  gboolean
      is_puzzle; /* Whether a level alone ends when it is cleared, since it would only be the same again. */
  gboolean leaves_trail; /* Whether the places that locate_player() gives make a path. */
  MeiroAim aim;
  int pointer_units;                  /* Per cell width, if the aim is a pointer. */
  const MeiroTurns *turns;            /* NULL for a real-time game. */
  const MeiroTwoPlayers *two_players; /* NULL for a game of one player. */
  const MeiroCellSteps *cell_steps;   /* NULL if a step is a tick. */
  const MeiroTwistDials *twist_dials; /* NULL for a game without twists. */

  /* Builds the setup. The level has passed its checks. */
  gpointer (*prepare) (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable,
                       GError **error);
  /* Tables that take too long to fill in prepare(). A session fills them once, perhaps on another thread, and
   * a step that needs them waits. Both may be NULL. */
  gboolean (*has_slow_tables) (gconstpointer setup);
  void (*precompute) (gpointer setup, GCancellable *cancellable);
  void (*free_setup) (gpointer setup);
  gsize (*state_size) (gconstpointer setup);

  void (*start) (gconstpointer setup, gpointer state);
  /* Reseeds the state's random generator, in a fresh state or in mid-game. */
  void (*reseed) (gpointer state, gint64 seed);
  /* One tick, with no float, global or allocation. `events` may be NULL. */
  void (*step) (gconstpointer setup, gpointer state, MeiroInput input, MeiroEvents *events);
  MeiroStatus (*status) (gconstpointer setup, gconstpointer state);

  /* Fills in the inputs that make sense now, and returns how many. */
  int (*legal_inputs) (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS]);
  MeiroPlace (*locate_player) (gconstpointer setup, gconstpointer state);

  /* Copies a game in progress into the fresh state of an edited level. Everything moves with its cell. */
  void (*carry_over) (gconstpointer setup, gpointer state, gconstpointer old_setup, gconstpointer old_state,
                      const MeiroAlignment *alignment);

  /* Adds the members of a state line to an open JSON object. */
  void (*describe) (gconstpointer setup, gconstpointer state, JsonBuilder *json);
};

static inline double
meiro_ticks_to_seconds (gint64 ticks)
{
  return (double) ticks * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC;
}

/* Converts ticks to the unit that the user sees: seconds, or turns in a turn-based game. */
static inline double
meiro_game_measure_time (const MeiroGameModule *game, gint64 ticks)
{
  return game->rules->turns != NULL ? (double) ticks : meiro_ticks_to_seconds (ticks);
}

/* Clock ticks that the window takes to show one tick of the rules. */
static inline int
meiro_game_shown_ticks (const MeiroGameModule *game)
{
  return game->rules->turns != NULL ? game->rules->turns->shown_ticks : 1;
}

/* The name used in JSON and replays. */
static inline const char *
meiro_result_name (MeiroResult result)
{
  static const char *const names[] = { "stopped", "cleared", "lost", "first", "second", "draw" };

  return names[result];
}
