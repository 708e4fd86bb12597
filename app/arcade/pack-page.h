/* One pack's page: its attract mode, rule choices and high scores. Its buttons run "arcade" actions. */
#pragma once

#include "app/arcade/scorekeeper.h"
#include "app/play/services.h"

#include <adwaita.h>

#define MEIRO_TYPE_PACK_PAGE (meiro_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, MEIRO, PACK_PAGE, AdwBin)

MeiroPackPage *meiro_pack_page_new (const MeiroPack *pack, const MeiroServices *services);

/* The pack, with the chosen rules applied. */
const MeiroPack *meiro_pack_page_get_pack (MeiroPackPage *self);

/* 0 when there is none. */
int meiro_pack_page_get_best_score (MeiroPackPage *self);

/* Call it when a game has ended and its score is still being saved. */
void meiro_pack_page_expect_score (MeiroPackPage *self, int score);

/* Highlights the score, if it belongs to the table that is shown. */
void meiro_pack_page_show_score (MeiroPackPage *self, const MeiroKeptScore *kept);
