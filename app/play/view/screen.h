/* Shows a match or a cut scene, with its sound, and keeps the time from the frame clock.
 *
 * While it runs and shows no cut scene, it emits "tick" for its owner to step the match. */
#pragma once

#include "app/play/audio/speaker.h"
#include "app/play/view/scoreboard.h"
#include "core/draw/board-cache.h"

#include <adwaita.h>

#define MEIRO_TYPE_SCREEN (meiro_screen_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScreen, meiro_screen, MEIRO, SCREEN, GtkWidget)

/* Ticks from the end of a game until its last animation is over. */
#define MEIRO_LAST_MOVING_TICK 280

MeiroScreen *meiro_screen_new (GSettings *preferences, MeiroSpeaker *speaker);

/* The match is borrowed, and must last until another is set. */
void meiro_screen_set_match (MeiroScreen *self, const MeiroMatch *match);

/* A run that is shown faintly in the match, or NULL. It is borrowed too. */
void meiro_screen_set_rival (MeiroScreen *self, const MeiroMatch *rival);
const MeiroMatch *meiro_screen_get_rival (MeiroScreen *self);

/* It shows in place of the match until it ends. NULL ends it now. */
void meiro_screen_set_cutscene (MeiroScreen *self, const MeiroCutscene *cutscene);
const MeiroCutscene *meiro_screen_get_cutscene (MeiroScreen *self);

/* Where the editor had the level. NULL fits it to the screen. */
void meiro_screen_set_viewport (MeiroScreen *self, const MeiroViewport *viewport);

void meiro_screen_set_debug_flags (MeiroScreen *self, MeiroDebugFlags debug_flags);

/* As in MeiroScene. Both are borrowed. */
void meiro_screen_set_hints (MeiroScreen *self, const MeiroPoint *cursor, const guint8 *hints);

/* Between the drawn look and the text look, for every screen. */
void meiro_screen_switch_look (MeiroScreen *self);

/* The place in the level, in cells, that a pixel last showed. */
MeiroVector meiro_screen_locate (MeiroScreen *self, double x, double y);

/* Gets the camera's viewport. Returns whether the camera has zoomed in, as it does on a large level. */
gboolean meiro_screen_get_close_view (MeiroScreen *self, MeiroViewport *viewport);

/* A session's actors and scoreboard alone, for a canvas that has drawn the board. The debug overlay is left
 * out unless the session is of that very board. */
void meiro_screen_paint_still (MeiroScreen *self, cairo_t *cr, const MeiroSession *session,
                               gboolean fits_board, const MeiroFraming *framing);

/* To be changed in place. The strings are borrowed. */
MeiroCaptions *meiro_screen_edit_captions (MeiroScreen *self);

/* A screen that is not visible never runs. */
void meiro_screen_set_running (MeiroScreen *self, gboolean running);
void meiro_screen_set_speed (MeiroScreen *self, double speed);

/* Runs ticks now, unless it stands still. The caller holds a reference, since a tick can end the game. */
void meiro_screen_advance (MeiroScreen *self, int n_ticks);

/* Lets the screen saver start, for a demonstration. Otherwise a running game holds it off. */
void meiro_screen_let_blank (MeiroScreen *self);

/* Plays the sounds of the tick that the match has just taken. */
void meiro_screen_sound_tick (MeiroScreen *self, const MeiroEvents *events);
