/* The Games side of the window: a stack of the gallery, a pack page, and a game or a replay.
 *
 * It emits "changed" when a different one comes to the top, and "edit" with a MeiroPack to be edited. */
#pragma once

#include "app/play/services.h"
#include "core/engine/pack.h"

#include <adwaita.h>

#define MEIRO_TYPE_ARCADE (meiro_arcade_get_type ())
G_DECLARE_FINAL_TYPE (MeiroArcade, meiro_arcade, MEIRO, ARCADE, AdwBin)

/* Call this before any other function. */
void meiro_arcade_set_services (MeiroArcade *self, const MeiroServices *services);
/* The window inserts this group as "arcade". */
GActionGroup *meiro_arcade_get_actions (MeiroArcade *self);

/* The play view or the replay view. NULL when there is neither. */
GtkWidget *meiro_arcade_get_view (MeiroArcade *self);

/* The one being played, or else the first of the page. NULL when there is neither. */
const MeiroLevel *meiro_arcade_get_level (MeiroArcade *self);
gboolean meiro_arcade_is_practising (MeiroArcade *self);

/* NULL in the gallery. */
const char *meiro_arcade_get_title (MeiroArcade *self);

/* Each first ends any game in progress, and saves its score. */
void meiro_arcade_show_gallery (MeiroArcade *self);
void meiro_arcade_play (MeiroArcade *self, const MeiroPack *pack);

/* Plays a level without saving a score, and emits "tried" when that game ends or is left. */
void meiro_arcade_try (MeiroArcade *self, const MeiroLevel *level, int difficulty);
/* Reads the replay from `path`, unless `bytes` is given. */
void meiro_arcade_watch (MeiroArcade *self, const char *path, GBytes *bytes);
/* Opens a level, a pack, a folder or a replay. */
void meiro_arcade_open (MeiroArcade *self, const char *path);
