/* Builds a level's twist from choices, and says in a sentence what it does. */
#pragma once

#include "core/engine/twist.h"
#include "editor/model/document.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_TWIST_ROW (meiro_twist_row_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTwistRow, meiro_twist_row, MEIRO, TWIST_ROW, GtkBox)

GtkWidget *meiro_twist_row_new (MeiroDocument *document, const MeiroDial *dials);
