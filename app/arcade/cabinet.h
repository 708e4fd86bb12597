/* One pack's page: its attract mode, the way to play it, and its high scores. Its buttons run "arcade"
 * actions. */
#pragma once

#include "core/registry/pack.h"

#include <adwaita.h>

#define MEIRO_TYPE_CABINET (meiro_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCabinet, meiro_cabinet, MEIRO, CABINET, AdwBin)

MeiroCabinet *meiro_cabinet_new (const MeiroPack *pack);

/* Under the rulebook that has been chosen. */
const MeiroPack *meiro_cabinet_get_pack (MeiroCabinet *self);

/* 0 when there is none. */
int meiro_cabinet_get_best_score (MeiroCabinet *self);

/* Keeps the game if it is among the best, and points it out. */
gboolean meiro_cabinet_add_score (MeiroCabinet *self, const GPtrArray *replay, GError **error);
