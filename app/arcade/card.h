/* A button that shows a pack: its picture, its title and its best score. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_CARD (meiro_card_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCard, meiro_card, MEIRO, CARD, GtkButton)

/* Takes the pack. */
GtkWidget *meiro_card_new (MeiroPack *pack);

const MeiroPack *meiro_card_get_pack (MeiroCard *self);

/* It also does so whenever it comes into sight. */
void meiro_card_read_score (MeiroCard *self);
