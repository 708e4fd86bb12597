/* Moves a session back and forth in time. It keeps a snapshot now and then, and plays on from the nearest. */
#pragma once

#include "core/engine/session.h"

typedef struct MeiroTimeline MeiroTimeline;

/* It begins where the session stands. From here on the session must be stepped only through it. */
MeiroTimeline *meiro_timeline_new (MeiroSession *session);
void meiro_timeline_free (MeiroTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTimeline, meiro_timeline_free)

/* Gives a fresh session a recorded future. */
void meiro_timeline_load (MeiroTimeline *timeline, const GArray *track, int last_tick);

int meiro_timeline_get_first (const MeiroTimeline *timeline);
int meiro_timeline_get_last (const MeiroTimeline *timeline);

/* Forgets all that came after the session's tick, and takes a new step. `events` may be NULL. */
void meiro_timeline_step (MeiroTimeline *timeline, MeiroInput input, MeiroEvents *events);

/* Takes the step that was taken before. It must not be at the last tick. */
void meiro_timeline_repeat (MeiroTimeline *timeline, MeiroEvents *events);

/* To the nearest tick that it has. */
void meiro_timeline_seek (MeiroTimeline *timeline, int tick);

/* The bytes that it and the track hold. */
gsize meiro_timeline_measure (const MeiroTimeline *timeline);
