#include "tools/synthesiser/synth.h"

#include "core/base/random.h"

#include <math.h>

#define ATTACK_SECONDS 0.003
#define RELEASE_SECONDS 0.012

/* Waves are sums of harmonics that fade out toward this, so they neither alias nor grate. */
#define TOP_HERTZ 9000.0

#define CYCLE_POINTS 2048

static double
hertz (double pitch)
{
  return 440 * exp2 ((pitch - 69) / 12);
}

static double
harmonic_level (SynthWave wave, int n)
{
  switch (wave)
    {
    case SYNTH_FLUTE:
      return n == 1 ? 1 : 0.2 * (n == 2);
    case SYNTH_TRIANGLE:
      return sin (n * G_PI_2) / (n * n);
    case SYNTH_SQUARE:
      return (double) (n % 2) / n;
    default:
      return sin (n * G_PI_4) / n;
    }
}

static double
wave_at (SynthWave wave, double cycles, double frequency)
{
  double sum = 0;

  for (int n = 1; n * frequency < TOP_HERTZ && (wave != SYNTH_FLUTE || n <= 2); n++)
    sum += harmonic_level (wave, n) * cos (G_PI_2 * n * frequency / TOP_HERTZ) * sin (2 * G_PI * n * cycles);
  return sum;
}

/* Summing a bass note's hundred harmonics for each frame is slow, so a steady pitch sums one cycle, once. */
static const double *
cycle_of (SynthWave wave, double pitch)
{
  static double cycles[SYNTH_NOISE + 1][128][CYCLE_POINTS + 1];
  static gboolean is_known[SYNTH_NOISE + 1][128];
  long note = lround (pitch);

  for (int i = 0; i <= CYCLE_POINTS && !is_known[wave][note]; i++)
    cycles[wave][note][i] = wave_at (wave, (double) i / CYCLE_POINTS, hertz ((double) note));
  is_known[wave][note] = TRUE;
  return cycles[wave][note];
}

static double
cycle_at (const double *cycle, double cycles)
{
  double place = (cycles - floor (cycles)) * CYCLE_POINTS;
  int point = (int) place;

  return cycle[point] + (cycle[point + 1] - cycle[point]) * (place - point);
}

void
synth_note (MeiroSample *sound, SynthVoice voice, double start, double length, double first_pitch,
            double last_pitch)
{
  gsize first = lround (start * MEIRO_SAMPLE_RATE);
  gsize count = lround (length * MEIRO_SAMPLE_RATE);
  MeiroRandom random = { first };
  double cycles = 0;
  double noise = 0;
  const double *cycle = first_pitch == last_pitch ? cycle_of (voice.wave, first_pitch) : NULL;

  g_assert (first + count <= sound->n_frames);
  for (gsize i = 0; i < count; i++)
    {
      double time = (double) i / MEIRO_SAMPLE_RATE;
      double frequency = hertz (first_pitch + (last_pitch - first_pitch) * time / length);
      double envelope = fmin (1, fmin (time / ATTACK_SECONDS, (length - time) / RELEASE_SECONDS))
                        * exp (-voice.decay * time / length);

      /* For noise, the pitch is where a low-pass filter cuts off. */
      noise += (meiro_random_below (&random, 2) * 2 - 1 - noise)
               * fmin (1, 2 * G_PI * frequency / MEIRO_SAMPLE_RATE);

      double value = voice.wave == SYNTH_NOISE ? noise
                     : cycle != NULL           ? cycle_at (cycle, cycles)
                                               : wave_at (voice.wave, cycles, frequency);

      sound->frames[first + i] += (float) (voice.level * envelope * value);
      cycles += frequency / MEIRO_SAMPLE_RATE;
    }
}

void
synth_drum (MeiroSample *sound, double level, double start)
{
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.3 * level, 4 }, start, 0.16, 50, 36);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.2 * level, 5 }, start, 0.06, 96, 84);
}

static int
pitch_of (const char *note)
{
  static const char scale[] = "C D EF G A B";
  int sharp = note[1] == '#';

  return (int) (strchr (scale, note[0]) - scale) + sharp + 12 * (note[1 + sharp] - '0' + 1);
}

void
synth_tune (MeiroSample *sound, SynthVoice voice, double start, double beat, const char *notes)
{
  g_auto (GStrv) words = g_strsplit (notes, " ", -1);

  for (int i = 0; words[i] != NULL; i++)
    {
      int beats = 1;

      if (!g_ascii_isalpha (words[i][0]))
        continue;
      while (g_strcmp0 (words[i + beats], "-") == 0)
        beats++;
      synth_note (sound, voice, start + i * beat, beats * beat, pitch_of (words[i]), pitch_of (words[i]));
    }
}

void
synth_drone (MeiroSample *sound, SynthVoice voice, double base_pitch, double (*pitch_at) (double place))
{
  g_autofree double *frequencies = g_new (double, sound->n_frames);
  double total_cycles = 0;
  double cycles = 0;

  for (gsize i = 0; i < sound->n_frames; i++)
    {
      frequencies[i] = hertz (base_pitch + pitch_at ((double) i / (double) sound->n_frames));
      total_cycles += frequencies[i] / MEIRO_SAMPLE_RATE;
    }

  /* Detuned slightly, so that the loop holds a whole number of cycles. */
  double tuning = round (total_cycles) / total_cycles;

  for (gsize i = 0; i < sound->n_frames; i++)
    {
      sound->frames[i] += (float) (voice.level * wave_at (voice.wave, cycles, frequencies[i]));
      cycles += frequencies[i] * tuning / MEIRO_SAMPLE_RATE;
    }
}

static int
count_beats (const MeiroSample *sound, double beat)
{
  return (int) lround ((double) sound->n_frames / MEIRO_SAMPLE_RATE / beat);
}

void
synth_part (MeiroSample *sound, SynthVoice voice, double beat, const char *notes)
{
  g_auto (GStrv) words = g_strsplit (notes, " ", -1);
  int length = (int) g_strv_length (words);

  g_assert (count_beats (sound, beat) % length == 0);
  for (int first = 0; first < count_beats (sound, beat); first += length)
    synth_tune (sound, voice, first * beat, beat, notes);
}

void
synth_rhythm (MeiroSample *sound, double level, double beat, const char *pattern)
{
  for (int i = 0; i < count_beats (sound, beat); i++)
    {
      char stroke = pattern[i % strlen (pattern)];

      if (stroke == 'O')
        synth_drum (sound, level, i * beat);
      else if (stroke == 'x')
        synth_note (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.25 * level, 5 }, i * beat, 0.04, 93, 91);
      else if (stroke == '\'')
        synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.1 * level, 5 }, i * beat, 0.04, 120, 120);
    }
}
