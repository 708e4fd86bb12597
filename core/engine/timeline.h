/* Rewinds and fast-forwards a session. It keeps periodic snapshots, and replays from the nearest. */
#pragma once

#include "core/engine/session.h"

typedef struct MeiroTimeline MeiroTimeline;

/* Starts at the session's current tick. From then on, step the session only through the timeline. */
MeiroTimeline *meiro_timeline_new (MeiroSession *session);
void meiro_timeline_free (MeiroTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTimeline, meiro_timeline_free)

/* Loads a recorded track into a fresh session, ready to repeat or seek. */
void meiro_timeline_load (MeiroTimeline *timeline, const GArray *track, int last_tick);

int meiro_timeline_get_first (const MeiroTimeline *timeline);
int meiro_timeline_get_last (const MeiroTimeline *timeline);

/* Discards everything after the current tick, and takes a new step. `events` may be NULL. */
void meiro_timeline_step (MeiroTimeline *timeline, MeiroInput input, MeiroEvents *events);

/* Replays the next recorded step. Do not call it at the last tick. */
void meiro_timeline_repeat (MeiroTimeline *timeline, MeiroEvents *events);

/* `tick` is clamped to the recorded range. */
void meiro_timeline_seek (MeiroTimeline *timeline, int tick);

/* The memory used by the snapshots and the track, in bytes. */
gsize meiro_timeline_measure (const MeiroTimeline *timeline);
