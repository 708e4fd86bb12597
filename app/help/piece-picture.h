/* A small picture of one thing in a game, on the night that the game shows it on. */
#pragma once

#include "core/draw/guide.h"

#include <gtk/gtk.h>

/* The level gives its colours. */
GtkWidget *meiro_piece_picture_new (const MeiroPiece *piece, const MeiroLevel *level, int side);
