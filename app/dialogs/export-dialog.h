/* Asks for another program's format and its legend, and shows what the export would drop. */
#pragma once

#include "core/formats/formats.h"

#include <gtk/gtk.h>

/* Not called when the person cancels. It may take what the export holds. */
typedef void (*MeiroExportFunc) (GtkWidget *parent, const MeiroFormat *format, MeiroExport *export);

void meiro_ask_to_export (GtkWidget *parent, GSettings *preferences, const MeiroLevel *level,
                          MeiroExportFunc callback);
