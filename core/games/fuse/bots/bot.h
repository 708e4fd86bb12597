/* The graded bots of Fuse. */
#pragma once

#include "core/games/fuse/rules/state.h"

typedef struct FuseBot FuseBot;

FuseBot *fuse_bot_new (const FuseSetup *setup, MeiroGrade grade);
void fuse_bot_free (FuseBot *bot);

MeiroInput fuse_bot_decide (FuseBot *bot, const FuseState *state, MeiroRandom *random);
