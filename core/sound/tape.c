#include "core/sound/tape.h"

#include "core/sound/conductor.h"

#define FRAMES_PER_TICK (MEIRO_SAMPLE_RATE / 1000 * MEIRO_TICK_MICROSECONDS / 1000)

struct MeiroTape
{
  MeiroConductor *conductor;
  GArray *frames;
};

MeiroTape *
meiro_tape_new (MeiroBadSoundFunc report, gpointer data)
{
  MeiroTape *tape = g_new (MeiroTape, 1);

  *tape = (MeiroTape){ meiro_conductor_new (), g_array_new (FALSE, FALSE, sizeof (float)) };
  meiro_sound_bank_report_to (meiro_conductor_get_bank (tape->conductor), report, data);
  return tape;
}

void
meiro_tape_free (MeiroTape *tape)
{
  meiro_conductor_free (tape->conductor);
  g_array_unref (tape->frames);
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
      g_array_append_vals (tape->frames, block, FRAMES_PER_TICK);
    }
  while (--n_ticks > 0 || (has_ended && meiro_mixer_is_sounding (mixer)));
}

GBytes *
meiro_tape_to_wav (const MeiroTape *tape)
{
  return meiro_sample_to_wav (&(MeiroSample){ (float *) tape->frames->data, tape->frames->len });
}
