/* The kinds of file that the file choosers list, as models of GtkFileFilter. */
#pragma once

#include "core/formats/formats.h"

#include <gtk/gtk.h>

GListModel *meiro_filters_for_levels (gboolean for_saving);
GListModel *meiro_filters_for_format (const MeiroFormat *format);
GListModel *meiro_filters_for_extension (const char *name, const char *extension);
GListModel *meiro_filters_for_pictures (void);
