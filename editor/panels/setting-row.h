/* A row that edits one setting of a document, and follows it through undo. It emits "edited" when the user
 * has changed it. It serves the game that the level has now, so replace it, after "changed", when that
 * changes. */
#pragma once

#include "core/level/setting.h"
#include "editor/model/document.h"

#include <adwaita.h>

#define MEIRO_TYPE_SETTING_ROW (meiro_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (MeiroSettingRow, meiro_setting_row, MEIRO, SETTING_ROW, GtkBox)

GtkWidget *meiro_setting_row_new (MeiroDocument *document, const MeiroSetting *setting);
