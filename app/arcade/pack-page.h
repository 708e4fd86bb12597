/* One pack's page: its attract mode, levels, rule choices and high scores. Its buttons run "arcade" actions.
 *
 * It emits "changed" when other rules are chosen. */
#pragma once

#include "app/arcade/score-list.h"
#include "app/play/services.h"
#include "core/engine/achievements.h"
#include "core/engine/match.h"
#include "core/engine/win-tally.h"

#include <adwaita.h>

#define MEIRO_TYPE_PACK_PAGE (meiro_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, MEIRO, PACK_PAGE, AdwBin)

/* With `recalls`, it starts with the rules that were last chosen. */
MeiroPackPage *meiro_pack_page_new (const MeiroPack *pack, gboolean recalls, const MeiroServices *services);

/* The pack, with the chosen rules applied. */
const MeiroPack *meiro_pack_page_get_pack (MeiroPackPage *self);
MeiroScoreList *meiro_pack_page_get_scores (MeiroPackPage *self);
MeiroWinTally *meiro_pack_page_get_tally (MeiroPackPage *self);

/* How a game begins at a place, from 0, which is past the last level in a pack that comes round again. With
 * `continues`, at the place that was kept instead, which it sets `place` to. */
MeiroStartOptions meiro_pack_page_get_start (MeiroPackPage *self, gboolean continues, guint *place);
gboolean meiro_pack_page_can_play (MeiroPackPage *self);
gboolean meiro_pack_page_can_continue (MeiroPackPage *self);
gboolean meiro_pack_page_has_reached (MeiroPackPage *self, guint place);

/* The place that is chosen for a practice. */
guint meiro_pack_page_get_practice_place (MeiroPackPage *self);

/* What a game passes on to Continue. Levels that it clears count as reached in any case. */
typedef enum
{
  MEIRO_CARRY_NOTHING,
  MEIRO_CARRY_PLACE,
  MEIRO_CARRY_SCORE, /* With the place and the lives. */
} MeiroCarry;

/* Keeps the user's progress. Call it as each stage of a game begins. */
void meiro_pack_page_note_stage (MeiroPackPage *self, const MeiroMatch *match, MeiroAchievement achievement,
                                 MeiroCarry carry);

/* As meiro_score_list_expect(). */
void meiro_pack_page_expect_score (MeiroPackPage *self, int score, const char *note);
