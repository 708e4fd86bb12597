#include "core/sound/tape.h"

#include "core/sound/conductor.h"
#include "core/sound/sound-file.h"

#define FRAMES_PER_TICK (MEIRO_SAMPLE_RATE / 1000 * MEIRO_TICK_MICROSECONDS / 1000)

struct MeiroTape
{
  MeiroConductor *conductor;
  MeiroMemoryFile file;
  SNDFILE *writer;
};

MeiroTape *
meiro_tape_new (MeiroBadSoundFunc report, gpointer data)
{
  MeiroTape *tape = g_new (MeiroTape, 1);

  *tape = (MeiroTape){ meiro_conductor_new (), { g_byte_array_new () } };
  tape->writer = meiro_sound_file_open_memory (&tape->file, SFM_WRITE,
                                               &(SF_INFO){ .samplerate = MEIRO_SAMPLE_RATE,
                                                           .channels = 1,
                                                           .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16 },
                                               NULL);
  g_assert (tape->writer != NULL);
  meiro_sound_bank_report_to (meiro_conductor_get_bank (tape->conductor), report, data);
  return tape;
}

void
meiro_tape_free (MeiroTape *tape)
{
  meiro_conductor_free (tape->conductor);
  g_clear_pointer (&tape->writer, sf_close);
  g_clear_pointer (&tape->file.data, g_byte_array_unref);
  g_free (tape);
}

void
meiro_tape_record (MeiroTape *tape, const MeiroSession *session, const MeiroEvents *events)
{
  MeiroMixer *mixer = meiro_conductor_get_mixer (tape->conductor);
  gboolean has_ended = meiro_session_status (session).result != MEIRO_RESULT_UNDECIDED;
  int n_ticks = meiro_game_shown_ticks (session->game);
  float block[FRAMES_PER_TICK];

  meiro_conductor_follow (tape->conductor, session, events);
  do
    {
      meiro_mixer_render (mixer, block, FRAMES_PER_TICK);
      /* Memory takes all that it is given, and the mixer stays within full scale. */
      sf_writef_float (tape->writer, block, FRAMES_PER_TICK);
    }
  while (--n_ticks > 0 || (has_ended && meiro_mixer_is_sounding (mixer)));
}

GBytes *
meiro_tape_finish (MeiroTape *tape)
{
  g_clear_pointer (&tape->writer, sf_close);
  return g_byte_array_free_to_bytes (g_steal_pointer (&tape->file.data));
}
