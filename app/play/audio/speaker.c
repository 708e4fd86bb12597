#include "app/play/audio/speaker.h"

#include "app/play/audio/stream.h"

#include <glib/gi18n.h>

#define POLL_MICROSECONDS (200 * G_TIME_SPAN_MILLISECOND)
#define RETRY_MICROSECONDS (2 * G_TIME_SPAN_SECOND)
#define QUIT_TIMEOUT_MICROSECONDS (300 * G_TIME_SPAN_MILLISECOND)

/* Shared with the thread, which outlives the speaker when the device hangs. */
typedef struct
{
  GWeakRef speaker;
  MeiroSoundPlayer *sound_player;
  MeiroStream stream;

  GMutex mutex;
  GCond changed;
  int n_holds;
  char *device;
  gboolean device_changed;
  gboolean wants_list;
  gboolean quitting;
  gboolean has_quit;
} Shared;

struct _MeiroSpeaker
{
  GObject parent_instance;

  GSettings *preferences;
  Shared *shared;
  GThread *thread;
};

G_DEFINE_FINAL_TYPE (MeiroSpeaker, meiro_speaker, G_TYPE_OBJECT)

/* A signal to emit on the main thread. It has either `news` or `devices`. */
typedef struct
{
  Shared *shared;
  char *news;
  GStrv devices;
} Message;

static guint message_signal;
static guint devices_listed_signal;

static void
shared_clear (gpointer data)
{
  Shared *shared = data;

  g_weak_ref_clear (&shared->speaker);
  meiro_sound_player_free (shared->sound_player);
  g_free (shared->device);
  g_mutex_clear (&shared->mutex);
  g_cond_clear (&shared->changed);
}

static void
shared_release (gpointer shared)
{
  g_atomic_rc_box_release_full (shared, shared_clear);
}

static void
emit_message (gpointer data)
{
  g_autofree Message *message = data;
  g_autoptr (MeiroSpeaker) self = g_weak_ref_get (&message->shared->speaker);

  if (self != NULL && message->news != NULL)
    g_signal_emit (self, message_signal, 0, message->news);
  else if (self != NULL)
    g_signal_emit (self, devices_listed_signal, 0, message->devices);
  g_free (message->news);
  g_strfreev (message->devices);
  shared_release (message->shared);
}

/* Uses a timeout, since a busy game's frames could starve an idle callback. */
static void
post_message (Message message)
{
  message.shared = g_atomic_rc_box_acquire (message.shared);
  g_timeout_add_once (0, emit_message, g_memdup2 (&message, sizeof message));
}

static gboolean
is_wanted (const Shared *shared)
{
  return shared->n_holds > 0 && !shared->quitting;
}

static void
list_devices_if_asked (Shared *shared)
{
  g_mutex_lock (&shared->mutex);

  gboolean is_asked = shared->wants_list;

  shared->wants_list = FALSE;
  g_mutex_unlock (&shared->mutex);
  if (is_asked)
    post_message ((Message){ shared, .devices = meiro_stream_list_devices () });
}

/* Waits for `span`, or until a request arrives. Returns whether sound is still wanted on the same device. */
static gboolean
wait_for_change (Shared *shared, GTimeSpan span)
{
  list_devices_if_asked (shared);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  if (is_wanted (shared) && !shared->device_changed && !shared->wants_list)
    g_cond_wait_until (&shared->changed, &shared->mutex, g_get_monotonic_time () + span);
  return is_wanted (shared) && !shared->device_changed;
}

/* Returns FALSE when it is time to quit. */
static gboolean
wait_for_work (Shared *shared)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  while (!is_wanted (shared) && !shared->wants_list && !shared->quitting)
    g_cond_wait (&shared->changed, &shared->mutex);
  shared->has_quit = shared->quitting;
  g_cond_broadcast (&shared->changed);
  return !shared->quitting;
}

/* Returns NULL when no sound is wanted. A change of device resets the fallback warning. */
static char *
take_device (Shared *shared, gboolean *warned_of_fallback)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  if (shared->device_changed)
    *warned_of_fallback = FALSE;
  shared->device_changed = FALSE;
  return is_wanted (shared) ? g_strdup (shared->device) : NULL;
}

static void
warn_once (Shared *shared, gboolean *has_warned, const char *news)
{
  if (!*has_warned)
    post_message ((Message){ shared, .news = g_strdup (news) });
  *has_warned = TRUE;
}

/* The thread's loop. It reopens a device that fails, for as long as sound is wanted. */
static gpointer
device_thread (gpointer data)
{
  Shared *shared = data;
  gboolean warned_of_silence = FALSE;
  gboolean warned_of_fallback = FALSE;

  meiro_stream_silence_thread ();

  while (wait_for_work (shared))
    {
      list_devices_if_asked (shared);

      g_autofree char *device = take_device (shared, &warned_of_fallback);

      if (device == NULL)
        continue;

      MeiroStreamResult result = meiro_stream_open (&shared->stream, device);

      if (result == MEIRO_STREAM_FAILED)
        {
          warn_once (shared, &warned_of_silence, _ ("No sound device was found, so the game is silent."));
          wait_for_change (shared, RETRY_MICROSECONDS);
          continue;
        }
      if (result == MEIRO_STREAM_FELL_BACK)
        {
          g_autofree char *news = g_strdup_printf (
              _ ("The sound device “%s” is not available, so the default one plays."), device);

          warn_once (shared, &warned_of_fallback, news);
        }
      while (wait_for_change (shared, POLL_MICROSECONDS) && meiro_stream_is_alive (&shared->stream))
        continue;
      meiro_stream_close (&shared->stream);
    }

  /* The sound player must be freed on the main thread, which receives its sounds. */
  g_idle_add_once (shared_release, shared);
  return NULL;
}

/* Returns FALSE if the thread is stuck in the device, which must not block the program's exit. */
static gboolean
ask_to_quit (Shared *shared)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);
  gint64 deadline = g_get_monotonic_time () + QUIT_TIMEOUT_MICROSECONDS;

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
  g_object_unref (self->preferences);
  G_OBJECT_CLASS (meiro_speaker_parent_class)->finalize (object);
}

static void
meiro_speaker_class_init (MeiroSpeakerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_speaker_finalize;
  message_signal = g_signal_new ("message", MEIRO_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  devices_listed_signal = g_signal_new ("devices-listed", MEIRO_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
}

static void
on_bad_sound (const GError *error, gpointer shared)
{
  post_message ((Message){ shared, .news = g_strdup (error->message) });
}

static void
meiro_speaker_init (MeiroSpeaker *self)
{
  Shared *shared = self->shared = g_atomic_rc_box_new0 (Shared);

  g_weak_ref_init (&shared->speaker, self);
  g_mutex_init (&shared->mutex);
  g_cond_init (&shared->changed);
  shared->sound_player = meiro_sound_player_new_live ();
  meiro_sound_bank_report_to (meiro_sound_player_get_bank (shared->sound_player), on_bad_sound, shared);
  shared->stream.mixer = meiro_sound_player_get_mixer (shared->sound_player);
}

static void
follow_preferences (MeiroSpeaker *self)
{
  Shared *shared = self->shared;
  g_autofree char *device = g_settings_get_string (self->preferences, "sound-device");

  shared->stream.muted = g_settings_get_boolean (self->preferences, "mute");
  meiro_mixer_set_volumes (shared->stream.mixer, g_settings_get_int (self->preferences, "effects-volume"),
                           g_settings_get_int (self->preferences, "music-volume"));

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  if (g_strcmp0 (device, shared->device) == 0)
    return;
  g_free (shared->device);
  shared->device = g_steal_pointer (&device);
  shared->device_changed = TRUE;
  g_cond_broadcast (&shared->changed);
}

MeiroSpeaker *
meiro_speaker_new (GSettings *preferences)
{
  MeiroSpeaker *self = g_object_new (MEIRO_TYPE_SPEAKER, NULL);

  self->preferences = g_object_ref (preferences);
  g_signal_connect_object (preferences, "changed", G_CALLBACK (follow_preferences), self, G_CONNECT_SWAPPED);
  follow_preferences (self);
  return self;
}

MeiroSoundPlayer *
meiro_speaker_get_sound_player (MeiroSpeaker *self)
{
  return self->shared->sound_player;
}

static void
count_holds (Shared *shared, int change)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shared->mutex);

  shared->n_holds += change;
  g_cond_broadcast (&shared->changed);
}

static void
ensure_thread (MeiroSpeaker *self)
{
  g_autoptr (GError) error = NULL;

  if (self->thread == NULL)
    self->thread =
        g_thread_try_new ("speaker", device_thread, g_atomic_rc_box_acquire (self->shared), &error);
  if (error == NULL)
    return;
  post_message ((Message){
      self->shared, .news = g_strdup_printf (_ ("There can be no sound for now. %s"), error->message) });
  shared_release (self->shared);
}

void
meiro_speaker_hold (MeiroSpeaker *self)
{
  self->shared->stream.last_mixed = g_get_monotonic_time ();
  count_holds (self->shared, 1);
  ensure_thread (self);
  meiro_sound_bank_refresh (meiro_sound_player_get_bank (self->shared->sound_player));
}

void
meiro_speaker_release (MeiroSpeaker *self)
{
  meiro_sound_player_stop_all (self->shared->sound_player);
  count_holds (self->shared, -1);
}

void
meiro_speaker_list_devices (MeiroSpeaker *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->shared->mutex);

  self->shared->wants_list = TRUE;
  g_cond_broadcast (&self->shared->changed);
  ensure_thread (self);
}
