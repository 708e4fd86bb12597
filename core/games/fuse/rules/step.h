/* Advances a game of Fuse by one turn. */
#pragma once

#include "core/games/fuse/rules/state.h"

#define FUSE_WAIT ((MeiroInput){ .buttons = MEIRO_BUTTON_ACTION })
#define FUSE_MAX_CHOICES (MEIRO_N_DIRECTIONS + 1)

gboolean fuse_accepts (const FuseState *state, MeiroInput input);

/* Lists the open moves, and then waiting. Returns how many. */
int fuse_list_choices (const FuseSetup *setup, const FuseState *state, MeiroInput *choices);

void fuse_step (const FuseSetup *setup, FuseState *state, MeiroInput input, MeiroEvents *events);
