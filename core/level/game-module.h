/* A game's interface: one table for each role. General code asks what a game can do, never which it is. */
#pragma once

#include "core/level/level.h"

/* Each is defined in the layer that uses it. */
typedef struct MeiroGameRules MeiroGameRules;     /* engine/game-rules.h */
typedef struct MeiroGameBots MeiroGameBots;       /* engine/bot.h */
typedef struct MeiroGameSolver MeiroGameSolver;   /* lab/solver.h */
typedef struct MeiroGenerator MeiroGenerator;     /* lab/generator.h */
typedef struct MeiroBalancer MeiroBalancer;       /* lab/balance.h */
typedef struct MeiroPainter MeiroPainter;         /* draw/painter.h */
typedef struct MeiroGuide MeiroGuide;             /* draw/guide.h */
typedef struct MeiroSoundtrack MeiroSoundtrack;   /* sound/soundtrack.h */
typedef struct MeiroGameFormats MeiroGameFormats; /* formats/formats.h */

/* Text about a game for the user. All of it is untranslated. */
typedef struct
{
  const char *title;
  const char *pack_title;        /* Of its bundled levels, played as one pack. */
  const char *food_label;        /* A heading for what MeiroStatus.food_left counts. */
  const char *second_pack_title; /* Of the levels in the folder levels/second. May be NULL. */
  gboolean second_pack_teaches;  /* If so, the gallery shows it first. */
} MeiroGameHelp;

typedef struct
{
  MeiroGameHelp help;
  const MeiroLevelType *level_type;
  const MeiroGameRules *rules;
  const MeiroGameBots *bots;
  const MeiroGameSolver *solver;
  const MeiroPainter *painter;
  const MeiroGuide *guide;
  const MeiroSoundtrack *soundtrack;
  const MeiroGameFormats *formats;
  const MeiroGenerator *generator; /* NULL if it cannot generate levels. */
  const MeiroBalancer *balancer;   /* NULL if it has no small edits to suggest. */
} MeiroGameModule;

/* Defined in core/games/registry.c. It ends in NULL. */
extern const MeiroGameModule *const meiro_games[];

/* The game used on first launch, and for a file that names no game. */
const MeiroGameModule *meiro_game_default (void);
/* NULL when no game has that name. */
const MeiroGameModule *meiro_game_named (const char *name);
const MeiroGameModule *meiro_game_of_type (const MeiroLevelType *type);
const MeiroGameModule *meiro_game_of (const MeiroLevel *level);
/* A sentence to follow an error. It suggests the nearest game's name, or else lists them all. */
char *meiro_games_suggest (const char *word);
