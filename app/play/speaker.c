#include "app/play/speaker.h"

#include "app/play/stream.h"

#define POLL_MICROSECONDS (200 * G_TIME_SPAN_MILLISECOND)
#define RETRY_MICROSECONDS (2 * G_TIME_SPAN_SECOND)
#define PARTING_MICROSECONDS (300 * G_TIME_SPAN_MILLISECOND)

/* Shared with the thread, which outlives the speaker when the device hangs. */
typedef struct
{
  GWeakRef speaker;
  MeiroConductor *conductor;
  MeiroStream stream;

  GMutex mutex;
  GCond changed;
  int n_holds;
  gboolean quitting;
  gboolean has_quit;
} Shared;

struct _MeiroSpeaker
{
  GObject parent_instance;

  Shared *shared;
  GThread *thread;
};

G_DEFINE_FINAL_TYPE (MeiroSpeaker, meiro_speaker, G_TYPE_OBJECT)

static guint silent_signal;

static void
shared_clear (gpointer data)
{
  Shared *shared = data;

  g_weak_ref_clear (&shared->speaker);
  meiro_conductor_free (shared->conductor);
  g_mutex_clear (&shared->mutex);
  g_cond_clear (&shared->changed);
}

static void
shared_release (gpointer shared)
{
  g_atomic_rc_box_release_full (shared, shared_clear);
}

static gboolean
announce_silence (gpointer shared)
{
  g_autoptr (MeiroSpeaker) self = g_weak_ref_get (&((Shared *) shared)->speaker);

  if (self != NULL)
    g_signal_emit (self, silent_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
is_wanted (const Shared *shared)
{
  return shared->n_holds > 0 && !shared->quitting;
}

/* Returns whether sound is still wanted after the wait, which a change of mind cuts short. */
static gboolean
linger (Shared *shared, GTimeSpan span)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  if (is_wanted (shared))
    g_cond_wait_until (&shared->changed, &shared->mutex, g_get_monotonic_time () + span);
  return is_wanted (shared);
}

/* Returns FALSE when it is time to quit. */
static gboolean
wait_until_wanted (Shared *shared)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  while (!is_wanted (shared) && !shared->quitting)
    g_cond_wait (&shared->changed, &shared->mutex);
  shared->has_quit = shared->quitting;
  g_cond_broadcast (&shared->changed);
  return !shared->quitting;
}

/* A device that dies is opened again, for as long as sound is wanted. */
static gpointer
tend_device (gpointer data)
{
  Shared *shared = data;
  gboolean has_announced = FALSE;

  meiro_stream_silence_thread ();

  while (wait_until_wanted (shared))
    {
      if (meiro_stream_open (&shared->stream))
        {
          while (linger (shared, POLL_MICROSECONDS) && meiro_stream_is_alive (&shared->stream))
            continue;
          meiro_stream_close (&shared->stream);
          continue;
        }
      if (!has_announced)
        g_idle_add_full (G_PRIORITY_DEFAULT, announce_silence, g_atomic_rc_box_acquire (shared),
                         shared_release);
      has_announced = TRUE;
      linger (shared, RETRY_MICROSECONDS);
    }
  shared_release (shared);
  return NULL;
}

/* Returns FALSE when the device holds the thread up, which must not hold up the program. */
static gboolean
ask_to_quit (Shared *shared)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);
  gint64 deadline = g_get_monotonic_time () + PARTING_MICROSECONDS;

  shared->quitting = TRUE;
  g_cond_broadcast (&shared->changed);
  while (!shared->has_quit && g_cond_wait_until (&shared->changed, &shared->mutex, deadline))
    continue;
  return shared->has_quit;
}

static void
meiro_speaker_finalize (GObject *object)
{
  MeiroSpeaker *self = MEIRO_SPEAKER (object);

  if (self->thread != NULL && ask_to_quit (self->shared))
    g_thread_join (self->thread);
  else if (self->thread != NULL)
    g_thread_unref (self->thread);
  shared_release (self->shared);
  G_OBJECT_CLASS (meiro_speaker_parent_class)->finalize (object);
}

static void
meiro_speaker_class_init (MeiroSpeakerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_speaker_finalize;
  silent_signal =
      g_signal_new ("silent", MEIRO_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_speaker_init (MeiroSpeaker *self)
{
  Shared *shared = self->shared = g_atomic_rc_box_new0 (Shared);

  g_weak_ref_init (&shared->speaker, self);
  g_mutex_init (&shared->mutex);
  g_cond_init (&shared->changed);
  shared->conductor = meiro_conductor_new ();
  shared->stream.mixer = meiro_conductor_get_mixer (shared->conductor);
}

MeiroSpeaker *
meiro_speaker_new (void)
{
  return g_object_new (MEIRO_TYPE_SPEAKER, NULL);
}

MeiroConductor *
meiro_speaker_get_conductor (MeiroSpeaker *self)
{
  return self->shared->conductor;
}

static void
count_holds (Shared *shared, int change)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  shared->n_holds += change;
  g_cond_broadcast (&shared->changed);
}

void
meiro_speaker_hold (MeiroSpeaker *self)
{
  self->shared->stream.last_heard = g_get_monotonic_time ();
  count_holds (self->shared, 1);
  if (self->thread == NULL)
    self->thread = g_thread_new ("speaker", tend_device, g_atomic_rc_box_acquire (self->shared));
}

void
meiro_speaker_release (MeiroSpeaker *self)
{
  meiro_mixer_hush (self->shared->stream.mixer);
  count_holds (self->shared, -1);
}

void
meiro_speaker_set_muted (MeiroSpeaker *self, gboolean muted)
{
  self->shared->stream.muted = muted;
}
