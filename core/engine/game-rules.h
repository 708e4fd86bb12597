/* The one game interface.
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

#include <json-glib/json-glib.h>

/* There are 2000/33 ticks a second. */
#define MEIRO_TICK_MICROSECONDS 16500

#define MEIRO_MAX_DIFFICULTY 1000000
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
} MeiroStartOptions;

#define MEIRO_DEFAULT_START ((MeiroStartOptions){ .difficulty = 1, .seed = 1 })

typedef enum
{
  MEIRO_RESULT_UNDECIDED,
  MEIRO_RESULT_CLEARED,
  MEIRO_RESULT_LOST,
  MEIRO_RESULT_FIRST, /* These three end a game of two sides. */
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
  int food_left; /* Whatever must go for the level to be cleared. */
} MeiroStatus;

typedef struct
{
  MeiroPoint cell;
  MeiroDirection heading;
  MeiroPoint offset; /* From the cell's middle, in percent of its height. Only for a player that keeps to no
                        lanes. */
} MeiroPlace;

/* The bots. After the first they stand in for people, from worst to best. */
typedef enum
{
  MEIRO_GRADE_RANDOM,
  MEIRO_GRADE_NOVICE,
  MEIRO_GRADE_CASUAL,
  MEIRO_GRADE_GOOD,
  MEIRO_GRADE_EXPERT,
  MEIRO_N_GRADES
} MeiroGrade;

typedef enum
{
  MEIRO_GOAL_CLEAR,
  MEIRO_GOAL_PERFECT, /* With every point that there is to be had. */
} MeiroGoal;

/* How promising a state looks to the solver. Worth is compared only within a tier, and a higher tier is
 * further on. */
typedef struct
{
  int tier;
  gint64 value;
} MeiroEvaluation;

#define MEIRO_HOPELESS ((MeiroEvaluation){ .tier = -1 })

/* Something that a game has proved of a level, or failed to. */
typedef struct
{
  const char *key; /* In JSON. NULL when there is nothing to say. */
  gboolean holds;
  const char *sentence; /* Untranslated. */
} MeiroProof;

/* What a game of turns adds. In one, a tick is a turn, and nothing happens until someone moves. */
typedef struct
{
  int shown_ticks; /* How long the window takes to show one, by the clock. */
  /* Whether the input makes a move. A step with any other only counts the tick, and may say so in an event.
   */
  gboolean (*accepts) (gconstpointer setup, gconstpointer state, MeiroInput input);
} MeiroTurns;

/* What a game of two sides adds. It has no judge, since it is solved exactly. */
typedef struct
{
  /* The grade of the bot that is to move when a person plays, or MEIRO_NOBODY when the move is a person's. */
  int (*bot_to_move) (gconstpointer setup, gconstpointer state);
  /* Whose move it is, or how the game ended; translated. */
  const char *(*announce) (gconstpointer setup, gconstpointer state);
  /* Appends to the track a game in which both play perfectly. FALSE when it was stopped first. */
  gboolean (*solve) (gconstpointer setup, gconstpointer state, GArray *track,
                     gboolean (*should_stop) (gpointer data), gpointer data);
  /* For each of the level's cells, the MeiroResult that a move there leads to with perfect play. It works for
   * a second or two at most, and leaves undecided what it has not solved. */
  void (*advise) (gconstpointer setup, gconstpointer state, guint8 *results, GCancellable *cancellable);
} MeiroSides;

typedef struct
{
  const MeiroLevelType *level_type;
  const char *title; /* Untranslated, as is that of its own levels as one pack. */
  const char *pack_title;
  int revision; /* Raised by any change to the rules that alters play. */
  const MeiroEventKind *events;
  int n_events;
  const char *(*name_actor) (int actor);  /* Of an event; translated. */
  const char *actor_key;                  /* The same, in JSON. */
  const char *(*spell_actor) (int actor); /* Its value there. NULL when that is the number. */
  const char *food_label;                 /* What `food_left` counts, as a heading; untranslated. */

  MeiroAim aim;
  int pointer_units;                  /* To a cell's width, where the aim is a pointer. */
  const MeiroTurns *turns;            /* NULL for a game that runs by the clock. */
  const MeiroSides *sides;            /* NULL for a game of one player. */
  const MeiroTwistDials *twist_dials; /* NULL for a game that cannot be twisted. */

  /* The level has passed its checks. */
  gpointer (*prepare) (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable,
                       GError **error);
  void (*free_setup) (gpointer setup);
  gsize (*state_size) (gconstpointer setup);

  void (*start) (gconstpointer setup, gpointer state);
  /* Gives a state another future, or a fresh one another seed than its opening's. */
  void (*reseed) (gpointer state, gint64 seed);
  /* One tick, with no float, global or allocation. `events` may be NULL. */
  void (*step) (gconstpointer setup, gpointer state, MeiroInput input, MeiroEvents *events);
  MeiroStatus (*status) (gconstpointer setup, gconstpointer state);

  /* Fills in the inputs that make sense now, and returns how many. */
  int (*legal_inputs) (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS]);
  MeiroPlace (*locate_player) (gconstpointer setup, gconstpointer state);

  /* A graded bot's mind. It goes by what a player can see, and draws only from the generator that it is
   * given. */
  gpointer (*new_bot) (gconstpointer setup, MeiroGrade grade);
  void (*free_bot) (gpointer bot);
  MeiroInput (*decide) (gpointer bot, gconstpointer state, MeiroRandom *random);

  /* Whether the solver has a choice to make now. Until then it holds its last input. */
  gboolean (*takes_input) (gconstpointer state);
  /* The solver's judge, which serves one thread. */
  gpointer (*new_heuristic) (gconstpointer setup, MeiroGoal goal);
  void (*free_heuristic) (gpointer heuristic);
  MeiroEvaluation (*heuristic) (gpointer heuristic, gconstpointer state);
  /* For a game with too many inputs to try: the few that are worth it. Each is then held until the very next
   * choice. It may be NULL. */
  int (*list_moves) (gpointer heuristic, gconstpointer state, MeiroInput moves[MEIRO_MAX_LEGAL_INPUTS]);
  MeiroProof (*proof) (gconstpointer setup); /* It may be NULL. */

  /* A level at random, of which core/lab/generator.h keeps those that can be won. It may be NULL. */
  MeiroLevel *(*draft) (int difficulty, MeiroRandom *random);

  /* Takes a game over into a changed level, whose state has just been started. All follows its cell. */
  void (*carry_over) (gconstpointer setup, gpointer state, gconstpointer old_setup, gconstpointer old_state,
                      const MeiroAlignment *alignment);

  /* Adds the members of a state line to an open JSON object. */
  void (*describe) (gconstpointer setup, gconstpointer state, JsonBuilder *json);
} MeiroGame;

static inline double
meiro_ticks_to_seconds (gint64 ticks)
{
  return (double) ticks * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC;
}

/* How long some ticks are, in the unit that people count in: seconds, or else turns. */
static inline double
meiro_game_measure_time (const MeiroGame *game, gint64 ticks)
{
  return game->turns != NULL ? (double) ticks : meiro_ticks_to_seconds (ticks);
}

/* How many ticks of the clock the window takes over one of the rules. */
static inline int
meiro_game_shown_ticks (const MeiroGame *game)
{
  return game->turns != NULL ? game->turns->shown_ticks : 1;
}

/* As JSON and replays spell it. */
static inline const char *
meiro_result_name (MeiroResult result)
{
  static const char *const names[] = { "stopped", "cleared", "lost", "first", "second", "draw" };

  return names[result];
}
