/* Asks for another program's format and its legend, and shows what the export would drop. */
#pragma once

#include "core/formats/formats.h"

#include <gtk/gtk.h>

/* Not called if the user cancels. It may take ownership of the export's contents. */
typedef void (*MeiroExportFunc) (GtkWidget *parent, const MeiroFormat *format, MeiroExport *export);

void meiro_ask_to_export (GtkWidget *parent, GSettings *preferences, const MeiroLevel *level,
                          MeiroExportFunc callback);
