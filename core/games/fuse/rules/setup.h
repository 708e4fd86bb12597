/* Prepares a stage for play, starts it, and carries a game over into an edited stage. */
#pragma once

#include "core/games/fuse/rules/state.h"

FuseSetup *fuse_setup_new (const MeiroLevel *level, const MeiroStartOptions *options, GError **error);
void fuse_setup_free (FuseSetup *setup);

void fuse_start (const FuseSetup *setup, FuseState *state);

/* Resets the stage for a new life. */
void fuse_reset_stage (const FuseSetup *setup, FuseState *state);

void fuse_carry_over (const FuseSetup *setup, FuseState *state, const FuseSetup *old_setup,
                      const FuseState *old_state, const MeiroAlignment *alignment);
