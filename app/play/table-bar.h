/* The buttons under a game of two sides: Start, End, and Hints, which it works out in the background.
 *
 * It emits "ended" for End. */
#pragma once

#include "core/engine/match.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_TABLE_BAR (meiro_table_bar_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTableBar, meiro_table_bar, MEIRO, TABLE_BAR, GtkBox)

MeiroTableBar *meiro_table_bar_new (void);

/* Returns the hints for the match as it stands, or NULL while they are not wanted or not ready. */
const guint8 *meiro_table_bar_follow (MeiroTableBar *self, const MeiroMatch *match);
