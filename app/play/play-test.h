/* A game played in the editor, which can be rewound, stepped, inspected, and edited while it is paused.
 *
 * It replaces the canvas while it runs. While it is paused, the canvas shows the game's actors. It emits
 * "left" when the user asks to leave, and "won" when a level of a pack has been cleared. */
#pragma once

#include "app/play/inspector.h"
#include "app/play/play-view.h"
#include "app/play/transport.h"
#include "editor/editor.h"

#define MEIRO_TYPE_PLAY_TEST (meiro_play_test_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPlayTest, meiro_play_test, MEIRO, PLAY_TEST, GObject)

/* Takes the session, and embeds its view in the editor. Dispose of it before embedding another view. */
MeiroPlayTest *meiro_play_test_new (MeiroSession *session, MeiroEditor *editor, MeiroInspector *inspector,
                                    const MeiroServices *services);

MeiroPlayView *meiro_play_test_get_view (MeiroPlayTest *self);
MeiroTransport *meiro_play_test_get_transport (MeiroPlayTest *self);

/* Where the player has been, up to the moment shown. */
GArray *meiro_play_test_copy_trail (MeiroPlayTest *self);
