/* The Games side of the window: the gallery, over that a pack's cabinet, and over that a game or a replay.
 *
 * It emits "changed" when another of those comes to the top, and "edit" with a MeiroLevel to be drawn on. */
#pragma once

#include "app/play/services.h"
#include "core/engine/pack.h"

#include <adwaita.h>

#define MEIRO_TYPE_ARCADE (meiro_arcade_get_type ())
G_DECLARE_FINAL_TYPE (MeiroArcade, meiro_arcade, MEIRO, ARCADE, AdwBin)

/* Before any other call. */
void meiro_arcade_set_services (MeiroArcade *self, const MeiroServices *services);
/* For the window to offer as "arcade". */
GActionGroup *meiro_arcade_get_actions (MeiroArcade *self);

/* The play view or the replay view. NULL when there is neither. */
GtkWidget *meiro_arcade_get_view (MeiroArcade *self);

/* NULL in the gallery. */
const char *meiro_arcade_get_title (MeiroArcade *self);

/* Each first ends any game in progress, whose score is kept. */
void meiro_arcade_show_gallery (MeiroArcade *self);
void meiro_arcade_play (MeiroArcade *self, const MeiroPack *pack);

/* Plays a level for no score, and emits "tried" when that game ends or is left. */
void meiro_arcade_try (MeiroArcade *self, const MeiroLevel *level, int difficulty);
/* From the file, unless its bytes are given. */
void meiro_arcade_watch (MeiroArcade *self, const char *path, GBytes *bytes);
/* A level, a folder or a replay. */
void meiro_arcade_open (MeiroArcade *self, const char *path);
