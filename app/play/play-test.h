/* A game played in the editor, which can be rewound, stepped, looked into, and edited while it is paused.
 *
 * It runs in the canvas's place. While it is paused the canvas is back, with the game's actors on it. It
 * emits "left" when the person asks to leave. */
#pragma once

#include "app/play/inspector.h"
#include "app/play/play-view.h"
#include "app/play/transport.h"
#include "editor/editor.h"

#define MEIRO_TYPE_PLAY_TEST (meiro_play_test_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPlayTest, meiro_play_test, MEIRO, PLAY_TEST, GObject)

/* Takes the session, and becomes the editor's guest. It must be disposed of before the editor has another. */
MeiroPlayTest *meiro_play_test_new (MeiroSession *session, MeiroEditor *editor, MeiroInspector *inspector,
                                    const MeiroServices *services);

MeiroTransport *meiro_play_test_get_transport (MeiroPlayTest *self);

/* Where the player has been, up to the moment shown. */
GArray *meiro_play_test_copy_trail (MeiroPlayTest *self);
