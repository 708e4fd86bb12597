/* A play-test's side panel: the debug flags, a log of events, and which events pause the game.
 *
 * It emits "seek" with the tick of a line that is clicked. */
#pragma once

#include "app/play/view/screen.h"
#include "core/lab/journal.h"

#define MEIRO_TYPE_INSPECTOR (meiro_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MeiroInspector, meiro_inspector, MEIRO, INSPECTOR, GtkBox)

MeiroInspector *meiro_inspector_new (const MeiroGameModule *game, GSettings *preferences);

/* Shows the journal up to the session's tick. Both are borrowed until the next call, and may be NULL
 * together. */
void meiro_inspector_show (MeiroInspector *self, const MeiroJournal *journal, const MeiroSession *session);

/* The first of these events that has a breakpoint, or NULL. */
const MeiroEventKind *meiro_inspector_find_breakpoint (MeiroInspector *self, const MeiroEvents *events);

/* The flags that are ticked, which are kept in the preferences. */
MeiroDebugFlags meiro_inspector_get_debug_flags (GSettings *preferences);
