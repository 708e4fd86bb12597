/* A popover that offers the stamps for pasting, and keeps the selection as a new one. */
#pragma once

#include "editor/model/tools/tool-state.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_STAMP_MENU (meiro_stamp_menu_get_type ())
G_DECLARE_FINAL_TYPE (MeiroStampMenu, meiro_stamp_menu, MEIRO, STAMP_MENU, GtkPopover)

/* `canvas` takes the focus once a stamp is chosen. */
GtkWidget *meiro_stamp_menu_new (MeiroToolState *tools, GtkWidget *canvas);
