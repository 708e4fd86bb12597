/* When each cell will catch, if the rocket lights nothing more than its fuse already lies beside. */
#pragma once

#include "core/games/fuse/rules/state.h"

#define FUSE_NEVER G_MAXINT

typedef struct FuseForecast FuseForecast;

/* The setup must outlive it. */
FuseForecast *fuse_forecast_new (const FuseSetup *setup);
void fuse_forecast_free (FuseForecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FuseForecast, fuse_forecast_free)

/* For each dry cell, in turns from now. It lasts until the next call. */
const int *fuse_forecast_make (FuseForecast *forecast, const FuseState *state);

/* Whether the cell holds something that the fires will not reach before the tide does. */
static inline gboolean
fuse_is_neglected (const FuseSetup *setup, const FuseState *state, const int *catches, MeiroPoint cell)
{
  return fuse_is_fuel (fuse_tile_at (setup, state, cell).kind)
         && catches[fuse_index (setup, cell)] > fuse_turns_to_flood (setup, state, cell.y);
}
