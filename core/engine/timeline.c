#include "core/engine/timeline.h"

#define FIRST_SPACING 32

/* Past this, every second snapshot is dropped and the spacing doubles. */
#define MAX_BYTES ((gsize) 16 * 1024 * 1024)

struct MeiroTimeline
{
  MeiroSession *session;
  int first, last;
  int spacing;
  GPtrArray *snapshots; /* Snapshot n is of tick first + n * spacing. */
};

static int
now (const MeiroTimeline *timeline)
{
  return meiro_session_status (timeline->session).tick;
}

static void
take_snapshot_when_due (MeiroTimeline *timeline)
{
  GPtrArray *snapshots = timeline->snapshots;

  if (now (timeline) - timeline->first != (gint64) snapshots->len * timeline->spacing)
    return;
  g_ptr_array_add (snapshots, g_memdup2 (timeline->session->state, timeline->session->state_size));
  if (snapshots->len * timeline->session->state_size <= MAX_BYTES)
    return;

  for (guint kept = 1; 2 * kept < snapshots->len; kept++)
    {
      gpointer dropped = snapshots->pdata[kept];

      snapshots->pdata[kept] = snapshots->pdata[(gsize) 2 * kept];
      snapshots->pdata[(gsize) 2 * kept] = dropped;
    }
  g_ptr_array_set_size (snapshots, (int) (snapshots->len + 1) / 2);
  timeline->spacing *= 2;
}

MeiroTimeline *
meiro_timeline_new (MeiroSession *session)
{
  MeiroTimeline *timeline = g_new (MeiroTimeline, 1);
  int tick = meiro_session_status (session).tick;

  *timeline = (MeiroTimeline){ session, tick, tick, FIRST_SPACING, g_ptr_array_new_with_free_func (g_free) };
  take_snapshot_when_due (timeline);
  return timeline;
}

void
meiro_timeline_free (MeiroTimeline *timeline)
{
  g_ptr_array_unref (timeline->snapshots);
  g_free (timeline);
}

void
meiro_timeline_load (MeiroTimeline *timeline, const GArray *track, int last_tick)
{
  g_array_append_vals (timeline->session->track, track->data, track->len);
  timeline->last = last_tick;
}

int
meiro_timeline_get_first (const MeiroTimeline *timeline)
{
  return timeline->first;
}

int
meiro_timeline_get_last (const MeiroTimeline *timeline)
{
  return timeline->last;
}

void
meiro_timeline_step (MeiroTimeline *timeline, MeiroInput input, MeiroEvents *events)
{
  meiro_track_cut (timeline->session->track, now (timeline));
  g_ptr_array_set_size (timeline->snapshots, (now (timeline) - timeline->first) / timeline->spacing + 1);
  meiro_session_step (timeline->session, input, events);
  timeline->last = now (timeline);
  take_snapshot_when_due (timeline);
}

void
meiro_timeline_repeat (MeiroTimeline *timeline, MeiroEvents *events)
{
  MeiroSession *session = timeline->session;

  if (events != NULL)
    events->length = 0;
  session->rules->step (session->setup, session->state, meiro_track_get (session->track, now (timeline) + 1),
                        events);
  take_snapshot_when_due (timeline);
}

void
meiro_timeline_seek (MeiroTimeline *timeline, int tick)
{
  MeiroSession *session = timeline->session;

  tick = CLAMP (tick, timeline->first, timeline->last);

  int nearest = MIN ((tick - timeline->first) / timeline->spacing, (int) timeline->snapshots->len - 1);

  if (tick < now (timeline) || now (timeline) < timeline->first + nearest * timeline->spacing)
    memcpy (session->state, timeline->snapshots->pdata[nearest], session->state_size);
  while (meiro_session_is_running (session, tick))
    meiro_timeline_repeat (timeline, NULL);
}

gsize
meiro_timeline_measure (const MeiroTimeline *timeline)
{
  return timeline->snapshots->len * (timeline->session->state_size + sizeof (gpointer))
         + timeline->session->track->len * sizeof (MeiroInputChange);
}
