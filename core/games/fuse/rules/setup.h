#pragma once

#include "core/games/fuse/rules/state.h"

FuseSetup *fuse_setup_new (const MeiroLevel *level, const MeiroStartOptions *options, GError **error);
void fuse_setup_free (FuseSetup *setup);

void fuse_start (const FuseSetup *setup, FuseState *state);

/* Puts the stage back as a life finds it. */
void fuse_lay_out (const FuseSetup *setup, FuseState *state);

void fuse_carry_over (const FuseSetup *setup, FuseState *state, const FuseSetup *old_setup,
                      const FuseState *old_state, const MeiroAlignment *alignment);
