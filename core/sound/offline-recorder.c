#include "core/sound/offline-recorder.h"

#include "core/sound/sound-file.h"
#include "core/sound/sound-player.h"

#define FRAMES_PER_TICK (MEIRO_SAMPLE_RATE / 1000 * MEIRO_TICK_MICROSECONDS / 1000)

struct MeiroOfflineRecorder
{
  MeiroSoundPlayer *sound_player;
  MeiroMemoryFile file;
  SNDFILE *writer;
};

MeiroOfflineRecorder *
meiro_offline_recorder_new (MeiroBadSoundFunc report, gpointer data)
{
  MeiroOfflineRecorder *recorder = g_new (MeiroOfflineRecorder, 1);

  *recorder = (MeiroOfflineRecorder){ meiro_sound_player_new (), { g_byte_array_new () } };
  recorder->writer = meiro_sound_file_open_memory (&recorder->file, SFM_WRITE,
                                                   &(SF_INFO){ .samplerate = MEIRO_SAMPLE_RATE,
                                                               .channels = 1,
                                                               .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16 },
                                                   NULL);
  g_assert (recorder->writer != NULL);
  meiro_sound_bank_report_to (meiro_sound_player_get_bank (recorder->sound_player), report, data);
  return recorder;
}

void
meiro_offline_recorder_free (MeiroOfflineRecorder *recorder)
{
  meiro_sound_player_free (recorder->sound_player);
  g_clear_pointer (&recorder->writer, sf_close);
  g_clear_pointer (&recorder->file.data, g_byte_array_unref);
  g_free (recorder);
}

void
meiro_offline_recorder_record (MeiroOfflineRecorder *recorder, const MeiroSession *session,
                               const MeiroEvents *events)
{
  MeiroMixer *mixer = meiro_sound_player_get_mixer (recorder->sound_player);
  gboolean has_ended = meiro_session_status (session).result != MEIRO_RESULT_UNDECIDED;
  int n_ticks = meiro_game_shown_ticks (session->game);
  float block[FRAMES_PER_TICK];

  meiro_sound_player_follow (recorder->sound_player, session, events);
  do
    {
      meiro_mixer_render (mixer, block, FRAMES_PER_TICK);
      /* Writing to memory cannot fail, and the mixer stays within full scale. */
      sf_writef_float (recorder->writer, block, FRAMES_PER_TICK);
    }
  while (--n_ticks > 0 || (has_ended && meiro_mixer_is_sounding (mixer)));
}

GBytes *
meiro_offline_recorder_finish (MeiroOfflineRecorder *recorder)
{
  g_clear_pointer (&recorder->writer, sf_close);
  return g_byte_array_free_to_bytes (g_steal_pointer (&recorder->file.data));
}
