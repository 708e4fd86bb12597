/* A game, as the rest of Meiro sees it: tables with one role each. General code asks what a game can do,
 * and never which game it is. */
#pragma once

#include "core/level/level.h"

/* Each is defined in the layer that uses it. */
typedef struct MeiroGameRules MeiroGameRules;     /* engine/game-rules.h */
typedef struct MeiroGameBots MeiroGameBots;       /* engine/bot.h */
typedef struct MeiroGameSolver MeiroGameSolver;   /* lab/solver.h */
typedef struct MeiroGenerator MeiroGenerator;     /* lab/generator.h */
typedef struct MeiroPainter MeiroPainter;         /* draw/painter.h */
typedef struct MeiroSoundtrack MeiroSoundtrack;   /* sound/soundtrack.h */
typedef struct MeiroGameFormats MeiroGameFormats; /* formats/formats.h */

/* What people are told about a game. All are untranslated. */
typedef struct
{
  const char *title;
  const char *pack_title; /* Of its bundled levels, played as one pack. */
  const char *food_label; /* A heading for what MeiroStatus.food_left counts. */
} MeiroGameHelp;

typedef struct
{
  MeiroGameHelp help;
  const MeiroLevelType *level_type;
  const MeiroGameRules *rules;
  const MeiroGameBots *bots;
  const MeiroGameSolver *solver;
  const MeiroPainter *painter;
  const MeiroSoundtrack *soundtrack;
  const MeiroGameFormats *formats;
  const MeiroGenerator *generator; /* NULL if it cannot generate levels. */
} MeiroGameModule;

/* Defined in core/games/registry.c. It ends in NULL. */
extern const MeiroGameModule *const meiro_games[];

/* The game of a first start, and of a file that names none. */
const MeiroGameModule *meiro_game_default (void);
/* NULL when no game has that name. */
const MeiroGameModule *meiro_game_named (const char *name);
const MeiroGameModule *meiro_game_of_type (const MeiroLevelType *type);
const MeiroGameModule *meiro_game_of (const MeiroLevel *level);
/* A sentence for after an error: the game that a word misspells, or else all of them. */
char *meiro_games_suggest (const char *word);
