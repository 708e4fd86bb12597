#include "core/engine/replay/playback.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define MAX_HOURS 24
#define MAX_TICKS ((int) (MAX_HOURS * G_TIME_SPAN_HOUR / MEIRO_TICK_MICROSECONDS))
#define TICKS_BETWEEN_CANCEL_CHECKS 1024

struct MeiroPlayback
{
  const MeiroGameModule *game;
  GPtrArray *replay; /* Every segment has its outcome filled in. */
  MeiroMatch *match;
  guint segment;
  int segment_start;
  int length;
};

static const MeiroSegment *
segment_at (const MeiroPlayback *playback, guint index)
{
  return playback->replay->pdata[index];
}

static void
open_segment (MeiroPlayback *playback, guint index)
{
  const MeiroSegment *segment = segment_at (playback, index);
  MeiroSession *session = meiro_segment_begin (segment, playback->game, NULL);

  if (playback->match == NULL)
    playback->match = meiro_match_new (session);
  else
    meiro_match_begin (playback->match, session);
  meiro_timeline_load (playback->match->timeline, segment->track, segment->ticks);
  playback->segment = index;
  playback->segment_start = 0;
  for (guint i = 0; i < index; i++)
    playback->segment_start += segment_at (playback, i)->ticks;
}

static gboolean
add_segment (MeiroPlayback *playback, const MeiroSegment *segment, GCancellable *cancellable, GError **error)
{
  int last_tick = meiro_segment_last_tick (segment);

  if (last_tick > MAX_TICKS - playback->length)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The replay lasts more than %d hours, which is too long to watch."), MAX_HOURS);

  g_autoptr (MeiroSession) session = meiro_segment_begin (segment, playback->game, error);

  if (session == NULL)
    return FALSE;
  while (meiro_session_is_running (session, last_tick))
    {
      meiro_session_play (session, segment->track,
                          MIN (meiro_session_status (session).tick + TICKS_BETWEEN_CANCEL_CHECKS, last_tick),
                          NULL, NULL);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }
  meiro_replay_add (playback->replay, session);
  playback->length += meiro_session_status (session).tick;
  return meiro_segment_verify (segment, session, error);
}

MeiroPlayback *
meiro_playback_new (const MeiroGameModule *game, const GPtrArray *replay, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (MeiroPlayback) playback = g_new (MeiroPlayback, 1);

  *playback = (MeiroPlayback){ game, meiro_replay_new () };
  for (guint i = 0; i < replay->len; i++)
    if (!add_segment (playback, replay->pdata[i], cancellable, error))
      return NULL;
  open_segment (playback, 0);
  return g_steal_pointer (&playback);
}

void
meiro_playback_free (MeiroPlayback *playback)
{
  g_clear_pointer (&playback->match, meiro_match_free);
  g_ptr_array_unref (playback->replay);
  g_free (playback);
}

const MeiroMatch *
meiro_playback_get_match (const MeiroPlayback *playback)
{
  return playback->match;
}

const GPtrArray *
meiro_playback_get_replay (const MeiroPlayback *playback)
{
  return playback->replay;
}

int
meiro_playback_get_length (const MeiroPlayback *playback)
{
  return playback->length;
}

int
meiro_playback_get_position (const MeiroPlayback *playback)
{
  return playback->segment_start + meiro_session_status (playback->match->session).tick;
}

void
meiro_playback_step (MeiroPlayback *playback, MeiroEvents *events)
{
  const MeiroMatch *match = playback->match;

  meiro_match_repeat (playback->match, events);
  if (playback->segment + 1 < playback->replay->len && match->stage_ticks >= MEIRO_CLEARED_TICKS
      && !meiro_session_is_running (match->session, segment_at (playback, playback->segment)->ticks))
    open_segment (playback, playback->segment + 1);
}

void
meiro_playback_seek (MeiroPlayback *playback, int position)
{
  guint index = 0;

  for (int end = segment_at (playback, 0)->ticks; position > end && index + 1 < playback->replay->len;)
    end += segment_at (playback, ++index)->ticks;
  if (index != playback->segment)
    open_segment (playback, index);
  meiro_match_seek (playback->match, position - playback->segment_start);
}
