/* Meiro's sounds. The build runs this to write each file that it is given, such as "siren-2.flac".
 *
 * The tunes keep to the five notes of a festival flute: D, E, G, A and B. The sirens lie low and the munches
 * high, so that neither masks the other. */
#include "core/games/maze/sounds/tunes.h"
#include "tools/synthesiser/pieces.h"
#include "tools/synthesiser/synth.h"

#include <math.h>
#include <sndfile.h>

static const SynthVoice lead = { SYNTH_PULSE, 0.24, 1.2 };
static const SynthVoice bell = { SYNTH_TRIANGLE, 0.3, 3 };
static const SynthVoice bass = { SYNTH_TRIANGLE, 0.24, 1 };

static void
compose_start (MeiroSample *sound, int variant)
{
  const double beat = 0.115;

  synth_tune (sound, lead, 0, beat, "A4 - D5 E5 G5 - E5 D5 E5 G5 A5 B5 A5 - D6 -");
  synth_tune (sound, bass, 0, beat, "D3 - . D3 G3 - . G3 E3 - . E3 A3 - D3 -");
  for (int bar = 0; bar < 4; bar++)
    synth_drum (sound, 1, bar * 4 * beat);
  synth_drum (sound, 1, 14 * beat);
}

static void
compose_munch (MeiroSample *sound, int variant)
{
  double pitch = variant == 1 ? 86 : 81;

  synth_note (sound, (SynthVoice){ SYNTH_SQUARE, 0.2, 2.5 }, 0, 0.08, pitch + 1, pitch - 1);
}

static void
compose_pellet (MeiroSample *sound, int variant)
{
  synth_drum (sound, 1, 0);
  synth_note (sound, lead, 0, 0.22, 62, 86);
}

static double
wail (double place)
{
  return 2.5 * sin (2 * G_PI * place) + 0.3 * sin (10 * G_PI * place);
}

static void
compose_siren (MeiroSample *sound, int variant)
{
  /* Each stage is higher and quicker. */
  sound->n_frames = sound->n_frames * (11 - variant) / 10;
  synth_drone (sound, (SynthVoice){ SYNTH_FLUTE, 0.1, 0 }, 55 + 2 * variant, wail);
}

static double
shiver (double place)
{
  static const int steps[] = { 0, 7, 12, 7, 2, 9, 14, 9 };

  return steps[(int) (place * 8)];
}

static void
compose_fright (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.15, 0 }, 55, shiver);
}

static double
scurry (double place)
{
  return 6 * fabs (sin (G_PI * place)) + 1.5 * sin (8 * G_PI * place);
}

static void
compose_eyes (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_FLUTE, 0.08, 0 }, 86, scurry);
}

static void
compose_ghost_eaten (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.3, 3 }, 0, 0.18, 84, 120);
  synth_tune (sound, lead, 0.02, 0.05, "D4 A4 D5 G5 B5 E6 - - -");
}

static void
compose_bonus (MeiroSample *sound, int variant)
{
  synth_tune (sound, bell, 0, 0.07, "B5 G6 E6 A6 - - -");
}

static void
compose_extra_life (MeiroSample *sound, int variant)
{
  synth_tune (sound, bell, 0, 0.09, "D6 A6 . D6 A6 . G6 A6 B6 D7 - - -");
  synth_tune (sound, bass, 0, 0.09, "D4 - . D4 - . G4 - - A4 - - -");
}

/* A blow, a second of stillness, and then the lantern folds. */
static void
compose_death (MeiroSample *sound, int variant)
{
  synth_drum (sound, 1, 0);
  synth_note (sound, lead, 0, 0.25, 69, 57);
  synth_tune (sound, lead, 1, 0.11, "B5 G5 A5 E5 G5 D5 E5 B4 A4 - -");
  synth_tune (sound, bass, 1, 0.11, "G3 - - - E3 - - - D3 - -");
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.3, 4 }, 2.1, 0.5, 118, 80);
}

static void
compose_level_clear (MeiroSample *sound, int variant)
{
  const double beat = 0.105;

  synth_tune (sound, lead, 0, beat, "G5 A5 B5 D6 - B5 D6 E6 - D6 B5 D6 G6 - - - - -");
  synth_tune (sound, bass, 0, beat, "G3 - - B3 - - . E3 - - D3 - G3 - - - - -");
  synth_drum (sound, 1, 0);
  synth_drum (sound, 1, 7 * beat);
  synth_drum (sound, 1, 12 * beat);
}

static const Piece maze_pieces[] = {
  { "start", 1.9, compose_start },
  { "munch", 0.09, compose_munch },
  { "pellet", 0.23, compose_pellet },
  { "siren", 0.8, compose_siren },
  { "fright", 0.56, compose_fright },
  { "eyes", 0.36, compose_eyes },
  { "ghost-eaten", 0.5, compose_ghost_eaten },
  { "bonus", 0.5, compose_bonus },
  { "extra-life", 1.2, compose_extra_life },
  { "death", 2.65, compose_death },
  { "level-clear", 1.95, compose_level_clear },
  { "attract", TUNE_LONG_SECONDS, compose_attract },
  { "intermission-1", TUNE_SHORT_SECONDS, compose_chase },
  { "intermission-2", TUNE_SHORT_SECONDS, compose_tiptoe },
  { "intermission-3", TUNE_SHORT_SECONDS, compose_festival },
  { "play", TUNE_LONG_SECONDS, compose_play },
  { NULL },
};

static const Piece *const games[] = { maze_pieces, bricks_pieces, noughts_pieces, fuse_pieces };

static gboolean
save (const MeiroSample *sound, const char *path)
{
  SF_INFO info = { .samplerate = MEIRO_SAMPLE_RATE,
                   .channels = 1,
                   .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16 };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);
  sf_count_t n_frames = (sf_count_t) sound->n_frames;
  gboolean written = file != NULL && sf_writef_float (file, sound->frames, n_frames) == n_frames;

  return file != NULL && sf_close (file) == 0 && written;
}

static const Piece *
find_piece (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    for (const Piece *piece = games[i]; piece->name != NULL; piece++)
      if (g_str_has_prefix (name, piece->name))
        return piece;
  return NULL;
}

static gboolean
write_piece (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const Piece *piece = find_piece (name);

  if (piece == NULL)
    return FALSE;

  const char *rest = name + strlen (piece->name);
  gsize n_frames = lround (piece->seconds * MEIRO_SAMPLE_RATE);
  g_autofree float *frames = g_new0 (float, n_frames);
  MeiroSample sound = { frames, n_frames };

  piece->compose (&sound, rest[0] == '-' ? g_ascii_digit_value (rest[1]) : 0);
  return save (&sound, path);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    if (!write_piece (argv[i]))
      {
        g_printerr ("%s could not be written.\n", argv[i]);
        return EXIT_FAILURE;
      }
  return EXIT_SUCCESS;
}
