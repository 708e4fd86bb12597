/* A button that shows a pack: its picture, its title, its best score and what has been achieved in it. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PACK_CARD (meiro_pack_card_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackCard, meiro_pack_card, MEIRO, PACK_CARD, GtkButton)

/* Takes the pack. */
GtkWidget *meiro_pack_card_new (MeiroPack *pack);

const MeiroPack *meiro_pack_card_get_pack (MeiroPackCard *self);

/* Whether it shows just this pack already. */
gboolean meiro_pack_card_shows (MeiroPackCard *self, const MeiroPack *pack);

/* Adds to the table what the pack's progress and scores show. Call it for all cards before any is refreshed.
 */
void meiro_pack_card_add_achievements (MeiroPackCard *self, GHashTable *achievements);

/* The best score is that under the rules that were last chosen. */
void meiro_pack_card_refresh (MeiroPackCard *self, GHashTable *achievements, GSettings *preferences);
