#include "editor/model/suggester.h"

#include "core/base/job.h"
#include "core/lab/parallel.h"

#define POLL_MILLISECONDS 100

typedef struct
{
  MeiroSuggester *owner; /* For the main thread, until the job is cancelled. */
  MeiroLevel *level;
  gboolean easier;
  MeiroRect area;
  gboolean is_playable;

  /* Behind the lock. */
  MeiroSuggestions found;
  double progress;
} Search;

struct _MeiroSuggester
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroSuggesterState state;
  MeiroSuggestions suggestions;
  double progress;
  guint revision; /* Of the document, when the search began. */
  Search *search; /* While it runs. */
  GCancellable *job;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (MeiroSuggester, meiro_suggester, G_TYPE_OBJECT)

static guint changed_signal;
G_LOCK_DEFINE_STATIC (results);

static void
note_progress (double share, gpointer data)
{
  Search *search = data;

  G_LOCK (results);
  search->progress = share;
  G_UNLOCK (results);
}

static void
note_suggestions (const MeiroSuggestions *suggestions, gpointer data)
{
  Search *search = data;

  G_LOCK (results);
  search->found = *suggestions;
  G_UNLOCK (results);
}

static void
work (gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  MeiroStartOptions start = { meiro_level_get_difficulty (search->level, 1), g_random_int () };
  g_autoptr (MeiroSession) session =
      meiro_session_prepare (meiro_game_of (search->level), search->level, &start, cancellable, NULL);

  search->is_playable = session != NULL;
  if (session == NULL)
    return;

  MeiroSuggestions found = meiro_balance_suggest (
      session,
      &(MeiroBalanceOptions){ search->easier ? MEIRO_EASIEST_RATING : MEIRO_HARDEST_RATING, search->area,
                              MEIRO_BALANCE_SECONDS * G_TIME_SPAN_SECOND, meiro_parallel_usual_jobs (),
                              cancellable, note_progress, note_suggestions, search });

  note_suggestions (&found, search);
}

static void
stop (MeiroSuggester *self)
{
  meiro_job_cancel (&self->job);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  self->search = NULL;
}

static void
copy_results (MeiroSuggester *self)
{
  G_LOCK (results);
  self->suggestions = self->search->found;
  self->progress = self->search->progress;
  G_UNLOCK (results);
}

static gboolean
poll_search (gpointer self)
{
  copy_results (self);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
done (gpointer data)
{
  Search *search = data;
  MeiroSuggester *self = search->owner;

  copy_results (self);
  stop (self);
  self->state = search->is_playable ? MEIRO_SUGGESTER_FINISHED : MEIRO_SUGGESTER_UNPLAYABLE;
  g_signal_emit (self, changed_signal, 0);
}

static void
clear (gpointer data)
{
  meiro_level_free (((Search *) data)->level);
}

static void
on_document_changed (MeiroSuggester *self)
{
  if (meiro_document_get_revision (self->document) != self->revision
      || meiro_document_get_level (self->document) != meiro_document_get_committed (self->document))
    meiro_suggester_dismiss (self);
}

static void
meiro_suggester_finalize (GObject *object)
{
  stop (MEIRO_SUGGESTER (object));
  g_object_unref (MEIRO_SUGGESTER (object)->document);
  G_OBJECT_CLASS (meiro_suggester_parent_class)->finalize (object);
}

static void
meiro_suggester_class_init (MeiroSuggesterClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_suggester_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_SUGGESTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_suggester_init (MeiroSuggester *self)
{
}

MeiroSuggester *
meiro_suggester_new (MeiroDocument *document)
{
  MeiroSuggester *self = g_object_new (MEIRO_TYPE_SUGGESTER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
meiro_suggester_start (MeiroSuggester *self, gboolean easier, MeiroRect area)
{
  static const MeiroJobType type = { sizeof (Search), work, done, clear, .is_low_priority = TRUE };
  MeiroLevel *level = meiro_document_copy_as_played (self->document);

  stop (self);
  self->state = MEIRO_SUGGESTER_SEARCHING;
  self->revision = meiro_document_get_revision (self->document);
  self->search = meiro_job_start (&type, &(Search){ self, level, easier, area }, &self->job);
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_search, self);
  poll_search (self);
}

void
meiro_suggester_dismiss (MeiroSuggester *self)
{
  if (self->state == MEIRO_SUGGESTER_IDLE)
    return;
  stop (self);
  self->state = MEIRO_SUGGESTER_IDLE;
  self->suggestions = (MeiroSuggestions){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

MeiroSuggesterState
meiro_suggester_get_state (MeiroSuggester *self)
{
  return self->state;
}

const MeiroSuggestions *
meiro_suggester_get_suggestions (MeiroSuggester *self)
{
  return &self->suggestions;
}

double
meiro_suggester_get_progress (MeiroSuggester *self)
{
  return self->progress;
}

void
meiro_suggester_take (MeiroSuggester *self, int index)
{
  g_return_if_fail (index < self->suggestions.length);

  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (self->document));

  meiro_edit_apply (&self->suggestions.items[index].edit, level);
  meiro_document_apply (self->document, level);
}
