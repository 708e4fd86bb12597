/* One pack's page: its attract mode, the way to play it, and its high scores. Its buttons run "arcade"
 * actions. */
#pragma once

#include "app/arcade/scorekeeper.h"

#include <adwaita.h>

#define MEIRO_TYPE_CABINET (meiro_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCabinet, meiro_cabinet, MEIRO, CABINET, AdwBin)

MeiroCabinet *meiro_cabinet_new (const MeiroPack *pack);

/* Under the rulebook that has been chosen. */
const MeiroPack *meiro_cabinet_get_pack (MeiroCabinet *self);

/* 0 when there is none. */
int meiro_cabinet_get_best_score (MeiroCabinet *self);

/* A game has ended, and its score is on its way to the disk. */
void meiro_cabinet_expect_score (MeiroCabinet *self, int score);

/* Points it out, if it is in the table that is shown. */
void meiro_cabinet_show_score (MeiroCabinet *self, const MeiroKeptScore *kept);
