/* One line of the Checks panel. */
#pragma once

#include "core/level/findings.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_FINDING_ROW (meiro_finding_row_get_type ())
G_DECLARE_FINAL_TYPE (MeiroFindingRow, meiro_finding_row, MEIRO, FINDING_ROW, GtkListBoxRow)

/* The row's button fixes the finding at `index` in the checker's list. */
GtkWidget *meiro_finding_row_new (int index);

/* Updates only what differs, since this runs during a stroke. Returns whether anything changed. */
gboolean meiro_finding_row_show (MeiroFindingRow *self, const MeiroFinding *finding);
