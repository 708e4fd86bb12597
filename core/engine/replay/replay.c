#include "core/engine/replay/replay.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static void
segment_free (gpointer data)
{
  MeiroSegment *segment = data;

  meiro_level_free (segment->level);
  g_clear_pointer (&segment->track, g_array_unref);
  g_free (segment);
}

GPtrArray *
meiro_replay_new (void)
{
  return g_ptr_array_new_with_free_func (segment_free);
}

MeiroSegment *
meiro_replay_add_blank (GPtrArray *replay, const MeiroLevel *level)
{
  MeiroSegment *segment = g_new (MeiroSegment, 1);

  *segment = (MeiroSegment){
    .level = meiro_level_copy (level),
    .options = MEIRO_DEFAULT_START (level),
    .result = MEIRO_UNRECORDED,
    .ticks = MEIRO_UNRECORDED,
    .score = MEIRO_UNRECORDED,
  };
  g_ptr_array_add (replay, segment);
  return segment;
}

void
meiro_replay_add (GPtrArray *replay, const MeiroSession *session)
{
  MeiroStatus status = meiro_session_status (session);
  MeiroSegment *segment = meiro_replay_add_blank (replay, session->level);

  segment->options = session->options;
  segment->track = g_array_copy (session->track);
  meiro_track_cut (segment->track, status.tick);
  segment->result = status.result;
  segment->ticks = status.tick;
  segment->score = status.score;
}

void
meiro_replay_add_copy (GPtrArray *replay, const MeiroSegment *segment)
{
  MeiroSegment *copy = g_memdup2 (segment, sizeof *segment);

  copy->level = meiro_level_copy (segment->level);
  copy->track = g_array_copy (segment->track);
  g_ptr_array_add (replay, copy);
}

MeiroSession *
meiro_segment_begin (const MeiroSegment *segment, const MeiroGameModule *game, GError **error)
{
  if (segment->options.revision <= game->rules->revision)
    return meiro_session_new (game, segment->level, &segment->options, error);

  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_TOO_NEW,
      _ ("This replay was recorded under revision %d of the rules, which is newer than this Meiro's revision %d. Update Meiro to play it."),
      segment->options.revision, game->rules->revision);
  return NULL;
}

int
meiro_segment_last_tick (const MeiroSegment *segment)
{
  if (segment->ticks == MEIRO_UNRECORDED)
    return MEIRO_USUAL_TICKS;
  return segment->result > MEIRO_RESULT_UNDECIDED ? MAX (segment->ticks, MEIRO_USUAL_TICKS) : segment->ticks;
}

static int
recorded_or (int recorded, int actual)
{
  return recorded != MEIRO_UNRECORDED ? recorded : actual;
}

gboolean
meiro_segment_verify (const MeiroSegment *segment, const MeiroSession *session, GError **error)
{
  MeiroStatus status = meiro_session_status (session);
  MeiroResult result = recorded_or (segment->result, status.result);
  int ticks = recorded_or (segment->ticks, status.tick);
  int score = recorded_or (segment->score, status.score);

  if (result == status.result && ticks == status.tick && score == status.score)
    return TRUE;
  return meiro_fail (
      error, MEIRO_ERROR_DIVERGED,
      _ ("The replay came out differently. It says result=%s ticks=%d score=%d, but played to result=%s ticks=%d score=%d."),
      meiro_result_name (result), ticks, score, meiro_result_name (status.result), status.tick, status.score);
}
