/* One pack's page: its attract mode, the way to play it, and its high scores. Its buttons run "arcade"
 * actions. */
#pragma once

#include "app/arcade/scorekeeper.h"
#include "app/play/services.h"

#include <adwaita.h>

#define MEIRO_TYPE_PACK_PAGE (meiro_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, MEIRO, PACK_PAGE, AdwBin)

MeiroPackPage *meiro_pack_page_new (const MeiroPack *pack, const MeiroServices *services);

/* Under the rulebook that has been chosen. */
const MeiroPack *meiro_pack_page_get_pack (MeiroPackPage *self);

/* 0 when there is none. */
int meiro_pack_page_get_best_score (MeiroPackPage *self);

/* A game has ended, and its score is on its way to the disk. */
void meiro_pack_page_expect_score (MeiroPackPage *self, int score);

/* Points it out, if it is in the table that is shown. */
void meiro_pack_page_show_score (MeiroPackPage *self, const MeiroKeptScore *kept);
