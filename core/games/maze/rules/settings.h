/* The rules for one level: the rulebook's values at a difficulty, with the level's overrides. */
#pragma once

#include "core/games/maze/rules/rulebooks.h"
#include "core/games/maze/rules/speed.h"
#include "core/level/setting.h"

#define MAZE_MAX_GHOSTS 16
#define MAZE_N_MODE_FLIPS 7
#define MAZE_N_BONUSES 2
#define MAZE_N_ELROY_STAGES 2
#define MAZE_N_SIREN_STAGES 5
#define MAZE_N_BONUS_ITEMS 8

/* The value of a number that follows the rulebook. */
#define MAZE_USE_DEFAULT (-1)

typedef enum
{
  MAZE_CHASER,
  MAZE_AMBUSHER,
  MAZE_FLANKER,
  MAZE_WANDERER,
  MAZE_N_PERSONALITIES
} MazePersonality;

typedef enum
{
  MAZE_PLAYER_NORMAL,
  MAZE_PLAYER_ENERGISED,
  MAZE_N_PLAYER_GAITS
} MazePlayerGait;

/* The first three are in the order of the Elroy stages. */
typedef enum
{
  MAZE_GHOST_NORMAL,
  MAZE_GHOST_ELROY_1,
  MAZE_GHOST_ELROY_2,
  MAZE_GHOST_FRIGHTENED,
  MAZE_GHOST_IN_TUNNEL,
  MAZE_N_GHOST_GAITS
} MazeGhostGait;

typedef enum
{
  MAZE_RULE_BOOK,
  MAZE_RULE_LIVES,
  MAZE_RULE_GHOSTS,
  MAZE_RULE_PLAYER_SPEED,
  MAZE_RULE_GHOST_SPEED,
  MAZE_RULE_FRIGHT_TICKS,
  MAZE_RULE_PELLETS,
  MAZE_RULE_TURN_BACK,
  MAZE_RULE_BONUS_WALKS,
  MAZE_RULE_TWIST,
  MAZE_RULE_CLOCK,
  MAZE_RULE_DRAWS,
  MAZE_N_RULES,
} MazeRule;

extern const MeiroSetting maze_rule_settings[MAZE_N_RULES];

typedef struct
{
  const MazeBook *book;
  int lives;
  gboolean pellets;
  gboolean turn_back;
  gboolean bonus_walks;
  gboolean is_twisted;
  int first_clock;

  guint32 player_masks[MAZE_N_PLAYER_GAITS];
  guint32 ghost_masks[MAZE_MAX_GHOSTS][MAZE_N_GHOST_GAITS];
  int player_paces[MAZE_N_PLAYER_GAITS];
  int ghost_paces[MAZE_MAX_GHOSTS][MAZE_N_GHOST_GAITS];
  int eyes_pace;
  guint32 fright_half_ticks;
  int mode_flips[MAZE_N_MODE_FLIPS]; /* Ticks into a life, not counting fright. */
  int idle_ticks;                    /* Without eating, after which a ghost leaves home. */
  int bonus_item;
  int bonus_points;

  /* Counts of food, scaled to the maze. */
  int elroy_food_left[MAZE_N_ELROY_STAGES + 1];  /* At which each stage ends. The last never ends. */
  int release_food[MAZE_MAX_GHOSTS];             /* A ghost's own count, at which it leaves home. */
  int shared_release_food[MAZE_N_PERSONALITIES]; /* The shared count, used after a death. */
  int bonus_food[MAZE_N_BONUSES];
  int siren_food[MAZE_N_SIREN_STAGES - 1];
} MazeRules;

MazeRules maze_rules_for (const MeiroLevel *level, int difficulty, int n_food);

int maze_rule_value (const MeiroLevel *level, MazeRule rule);

/* The percent at which a ghost with no speed of its own moves, at the level's difficulty. */
int maze_find_ghost_speed (const MeiroLevel *level);
