/* Asks for another program's format and its legend, and shows what the export would drop. */
#pragma once

#include "editor/model/files/export-target.h"

#include <gtk/gtk.h>

/* Not called if the user cancels. It may take ownership of the export's contents. The target has no path. */
typedef void (*MeiroExportFunc) (GtkWidget *parent, const MeiroExportTarget *target, MeiroExport *export);

/* It starts with the format and the legend of `last`. */
void meiro_ask_to_export (GtkWidget *parent, GSettings *preferences, const MeiroLevel *level,
                          const MeiroExportTarget *last, MeiroExportFunc callback);
