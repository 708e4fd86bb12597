/* One pack's page: its attract mode, levels, rule choices and high scores. Its buttons run "arcade" actions.
 */
#pragma once

#include "app/arcade/scorekeeper.h"
#include "app/play/services.h"
#include "core/engine/match.h"

#include <adwaita.h>

#define MEIRO_TYPE_PACK_PAGE (meiro_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, MEIRO, PACK_PAGE, AdwBin)

MeiroPackPage *meiro_pack_page_new (const MeiroPack *pack, const MeiroServices *services);

/* The pack, with the chosen rules applied. */
const MeiroPack *meiro_pack_page_get_pack (MeiroPackPage *self);

/* How a game begins at a level, which must have been reached. With `continues`, at the place that was kept
 * instead, which it sets `index` to. */
MeiroStartOptions meiro_pack_page_get_start (MeiroPackPage *self, gboolean continues, guint *index);
gboolean meiro_pack_page_can_continue (MeiroPackPage *self);
gboolean meiro_pack_page_has_reached (MeiroPackPage *self, guint index);

/* Call it after each tick of a game of the pack. It keeps the user's progress. */
void meiro_pack_page_follow (MeiroPackPage *self, const MeiroMatch *match);

/* 0 when there is none. */
int meiro_pack_page_get_best_score (MeiroPackPage *self);

/* Call it when a game has ended and its score is still being saved. */
void meiro_pack_page_expect_score (MeiroPackPage *self, int score);

/* Highlights the score, if it belongs to the table that is shown. */
void meiro_pack_page_show_score (MeiroPackPage *self, const MeiroKeptScore *kept);
