/* What is shown over a game once it has ended. Each returns a full reference. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

/* Only the pack's texts are used. A score of 0 is not shown. */
GtkWidget *meiro_result_card_new_ending (const MeiroPack *pack, int score);
GtkWidget *meiro_result_card_new (const char *title, int score);

/* Adds a widget below the score. */
void meiro_result_card_insert (GtkWidget *card, GtkWidget *widget);
