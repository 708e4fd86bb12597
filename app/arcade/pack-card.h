/* A button that shows a pack: its picture, its title and its best score. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PACK_CARD (meiro_pack_card_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackCard, meiro_pack_card, MEIRO, PACK_CARD, GtkButton)

/* Takes the pack. */
GtkWidget *meiro_pack_card_new (MeiroPack *pack);

const MeiroPack *meiro_pack_card_get_pack (MeiroPackCard *self);

/* Reloads the best score. The card also does this whenever it is mapped. */
void meiro_pack_card_read_score (MeiroPackCard *self);
