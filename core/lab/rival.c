#include "core/lab/rival.h"

#include "core/lab/solver.h"

#define SOLVING_TIME (5 * G_TIME_SPAN_SECOND)

static const MeiroSegment *
find_segment (const GPtrArray *replay, const MeiroLevel *level, int difficulty)
{
  g_autofree char *id = meiro_level_identify (level);

  for (guint i = 0; replay != NULL && i < replay->len; i++)
    {
      const MeiroSegment *segment = replay->pdata[i];
      g_autofree char *own =
          segment->options.difficulty == difficulty ? meiro_level_identify (segment->level) : NULL;

      if (g_strcmp0 (own, id) == 0 && segment->ticks > 0)
        return segment;
    }
  return NULL;
}

static MeiroMatch *
load (const MeiroSegment *segment)
{
  MeiroSession *session = meiro_segment_begin (segment, meiro_game_of (segment->level), NULL);
  MeiroMatch *match = session != NULL ? meiro_match_new (session) : NULL;

  if (match != NULL)
    meiro_timeline_load (match->timeline, segment->track, segment->ticks);
  return match;
}

MeiroRival
meiro_rival_find (const MeiroLevel *level, const MeiroStartOptions *options, const GPtrArray *replay,
                  GCancellable *cancellable)
{
  const MeiroSegment *recorded = find_segment (replay, level, options->difficulty);
  MeiroMatch *match = recorded != NULL ? load (recorded) : NULL;

  if (match != NULL)
    return (MeiroRival){ match, TRUE };

  g_autoptr (MeiroSession) session =
      meiro_session_prepare (meiro_game_of (level), level, options, cancellable, NULL);
  g_autoptr (GPtrArray) run = meiro_replay_new ();

  if (session == NULL)
    return (MeiroRival){ NULL };
  if (!meiro_solve (session, &(MeiroSolveOptions){ MEIRO_GOAL_CLEAR, SOLVING_TIME, 1, cancellable })
      && !g_cancellable_is_cancelled (cancellable))
    meiro_bot_play (session, MEIRO_GRADE_EXPERT, MIN (meiro_bot_find_last_tick (session), MEIRO_USUAL_TICKS),
                    NULL, NULL);
  meiro_replay_add (run, session);
  return (MeiroRival){ load (run->pdata[0]) };
}
