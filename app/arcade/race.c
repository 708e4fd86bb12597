#include "app/arcade/race.h"

#include "core/base/job.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/io/file.h"
#include "core/lab/rival.h"

#include <glib/gi18n.h>

struct MeiroRace
{
  MeiroScreen *screen;
  char *path;
  guint serial; /* Of the level that the rival is for. */
  GCancellable *finding;
  MeiroRival rival;
  char footer[128];
};

typedef struct
{
  MeiroRace *race;
  char *path;
  MeiroLevel *level;
  MeiroStartOptions options;
  MeiroRival rival;
} Job;

static void
find_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GBytes) bytes = job->path != NULL ? meiro_file_read (job->path, NULL) : NULL;
  g_autoptr (GPtrArray) replay =
      bytes != NULL ? meiro_replay_read (&(MeiroSource){ job->path, bytes }, NULL) : NULL;

  job->rival = meiro_rival_find (job->level, &job->options, replay, cancellable);
}

static void
on_found (gpointer data)
{
  Job *job = data;

  job->race->rival = job->rival;
  job->rival.match = NULL;
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  meiro_level_free (job->level);
  g_clear_pointer (&job->rival.match, meiro_match_free);
}

static const MeiroJobType find_job = { sizeof (Job), find_in_thread, on_found, job_clear };

static void
drop_rival (MeiroRace *race)
{
  meiro_job_cancel (&race->finding);
  meiro_screen_set_rival (race->screen, NULL);
  meiro_screen_edit_captions (race->screen)->footer = NULL;
  g_clear_pointer (&race->rival.match, meiro_match_free);
}

MeiroRace *
meiro_race_new (MeiroScreen *screen, const char *path)
{
  MeiroRace race = { g_object_ref (screen), g_strdup (path) };

  return g_memdup2 (&race, sizeof race);
}

void
meiro_race_free (MeiroRace *race)
{
  drop_rival (race);
  g_object_unref (race->screen);
  g_free (race->path);
  g_free (race);
}

/* A game of turns has no bar for it. */
static void
show_points (MeiroRace *race, const MeiroMatch *match)
{
  const MeiroSession *rival = race->rival.match->session;
  int points = meiro_session_status (match->session).score - match->session->options.score
               - (meiro_session_status (rival).score - rival->options.score);

  g_snprintf (race->footer, sizeof race->footer, points >= 0 ? _ ("%d ahead") : _ ("%d behind"),
              ABS (points));
  if (rival->rules->turns == NULL)
    meiro_screen_edit_captions (race->screen)->footer = race->footer;
}

const char *
meiro_race_follow (MeiroRace *race, const MeiroMatch *match)
{
  int tick = meiro_session_status (match->session).tick;

  if (match->serial != race->serial)
    {
      drop_rival (race);
      race->serial = match->serial;
      meiro_job_start (&find_job,
                       &(Job){ race, g_strdup (race->path), meiro_level_copy (match->session->level),
                               match->session->options },
                       &race->finding);
    }

  MeiroMatch *rival = race->rival.match;

  if (rival == NULL)
    return _ ("Finding a run to race…");

  gboolean is_running = tick <= meiro_timeline_get_last (rival->timeline);

  meiro_match_keep_pace (rival, MIN (tick, meiro_timeline_get_last (rival->timeline)));
  meiro_screen_set_rival (race->screen, is_running ? rival : NULL);
  show_points (race, match);
  if (!is_running)
    return meiro_session_status (rival->session).result == MEIRO_RESULT_CLEARED
               ? _ ("Your rival has cleared this level.")
               : _ ("Your rival's run ended here.");
  return race->rival.is_recorded ? _ ("The faint one is the best run. It cannot touch you.")
                                 : _ ("The faint one is the solver's run. It cannot touch you.");
}
