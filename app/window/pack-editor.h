/* Puts the strip of a pack beside a tab's editor, for as long as its document holds a pack. */
#pragma once

#include "editor/editor.h"
#include "editor/model/pack/pack-lab.h"

#define MEIRO_TYPE_PACK_EDITOR (meiro_pack_editor_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackEditor, meiro_pack_editor, MEIRO, PACK_EDITOR, GtkBox)

MeiroPackEditor *meiro_pack_editor_new (MeiroEditor *editor, GSettings *preferences);

/* Call it when play begins or ends. A game that fills the screen hides the strip. */
void meiro_pack_editor_update (MeiroPackEditor *self, gboolean is_bare);

/* The rest are only for a pack. */
MeiroPackLab *meiro_pack_editor_get_lab (MeiroPackEditor *self);

/* Each asks, and adds the levels after the one in hand. */
void meiro_pack_editor_add_level (MeiroPackEditor *self);
void meiro_pack_editor_add_files (MeiroPackEditor *self);
