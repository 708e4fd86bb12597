/* Beside a game: its goal, its controls, and a line for each thing that has come on screen. What is new comes
 * first. It never takes the focus, and the preference "show-guide" hides it. */
#pragma once

#include "app/play/services.h"
#include "core/engine/match.h"

#include <adwaita.h>

#define MEIRO_TYPE_GUIDE_PANEL (meiro_guide_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroGuidePanel, meiro_guide_panel, MEIRO, GUIDE_PANEL, AdwBin)

MeiroGuidePanel *meiro_guide_panel_new (const MeiroGameModule *game, const MeiroServices *services,
                                        gboolean rewinds);

/* Call it at the start, and after each step. */
void meiro_guide_panel_follow (MeiroGuidePanel *self, const MeiroMatch *match);

/* A line about this game in particular. */
void meiro_guide_panel_set_note (MeiroGuidePanel *self, const char *note);
