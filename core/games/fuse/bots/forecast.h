/* Predicts when each cell will catch fire, if the rocket lights only what its fuse already lies beside. */
#pragma once

#include "core/games/fuse/rules/state.h"

#define FUSE_NEVER G_MAXINT

typedef struct FuseForecast FuseForecast;

/* The setup must outlive the forecast. */
FuseForecast *fuse_forecast_new (const FuseSetup *setup);
void fuse_forecast_free (FuseForecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FuseForecast, fuse_forecast_free)

/* Returns the turns until each dry cell catches fire. The array is valid until the next call. */
const int *fuse_forecast_make (FuseForecast *forecast, const FuseState *state);

/* Whether the cell holds fuel that the tide will reach before any fire does. */
static inline gboolean
fuse_is_neglected (const FuseSetup *setup, const FuseState *state, const int *catches, MeiroPoint cell)
{
  return fuse_is_fuel (fuse_tile_at (setup, state, cell).kind)
         && catches[fuse_index (setup, cell)] > fuse_turns_to_flood (setup, state, cell.y);
}
