#include "core/engine/replay/replay.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static void
leg_free (gpointer data)
{
  MeiroLeg *leg = data;

  meiro_level_free (leg->level);
  g_clear_pointer (&leg->track, g_array_unref);
  g_free (leg);
}

GPtrArray *
meiro_replay_new (void)
{
  return g_ptr_array_new_with_free_func (leg_free);
}

MeiroLeg *
meiro_replay_add_blank (GPtrArray *replay, const MeiroLevel *level)
{
  MeiroLeg *leg = g_new (MeiroLeg, 1);

  *leg = (MeiroLeg){
    .level = meiro_level_copy (level),
    .opening = MEIRO_USUAL_OPENING,
    .result = MEIRO_UNRECORDED,
    .ticks = MEIRO_UNRECORDED,
    .score = MEIRO_UNRECORDED,
  };
  g_ptr_array_add (replay, leg);
  return leg;
}

void
meiro_replay_add (GPtrArray *replay, const MeiroSession *session)
{
  MeiroStatus status = meiro_session_status (session);
  MeiroLeg *leg = meiro_replay_add_blank (replay, session->level);

  leg->revision = session->game->revision;
  leg->opening = session->opening;
  leg->track = g_array_copy (session->track);
  meiro_track_cut (leg->track, status.tick);
  leg->result = status.result;
  leg->ticks = status.tick;
  leg->score = status.score;
}

void
meiro_replay_add_copy (GPtrArray *replay, const MeiroLeg *leg)
{
  MeiroLeg *copy = g_memdup2 (leg, sizeof *leg);

  copy->level = meiro_level_copy (leg->level);
  copy->track = g_array_copy (leg->track);
  g_ptr_array_add (replay, copy);
}

MeiroSession *
meiro_leg_begin (const MeiroLeg *leg, const MeiroGame *game, GError **error)
{
  if (leg->revision <= game->revision)
    return meiro_session_new (game, leg->level, &leg->opening, error);

  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_TOO_NEW,
      _ ("This replay was recorded under revision %d of the rules, which is newer than this Meiro's revision %d. Update Meiro to play it."),
      leg->revision, game->revision);
  return NULL;
}

int
meiro_leg_last_tick (const MeiroLeg *leg)
{
  if (leg->ticks == MEIRO_UNRECORDED)
    return MEIRO_USUAL_TICKS;
  return leg->result > MEIRO_RESULT_UNDECIDED ? MAX (leg->ticks, MEIRO_USUAL_TICKS) : leg->ticks;
}

static int
recorded_or (int recorded, int actual)
{
  return recorded != MEIRO_UNRECORDED ? recorded : actual;
}

gboolean
meiro_leg_verify (const MeiroLeg *leg, const MeiroSession *session, GError **error)
{
  MeiroStatus status = meiro_session_status (session);
  MeiroResult result = recorded_or (leg->result, status.result);
  int ticks = recorded_or (leg->ticks, status.tick);
  int score = recorded_or (leg->score, status.score);

  if (result == status.result && ticks == status.tick && score == status.score)
    return TRUE;
  return meiro_fail (
      error, MEIRO_ERROR_DIVERGED,
      _ ("The replay came out differently. It says result=%s ticks=%d score=%d, but played to result=%s ticks=%d score=%d."),
      meiro_result_name (result), ticks, score, meiro_result_name (status.result), status.tick, status.score);
}
