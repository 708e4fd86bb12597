/* A person's own sound files, good and bad. */
#include "core/sound/sample-import.h"
#include "core/sound/sound-player.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <dlfcn.h>
#include <glib/gstdio.h>
#include <math.h>

#define WAV (SF_FORMAT_WAV | SF_FORMAT_PCM_16)
#define FLAC (SF_FORMAT_FLAC | SF_FORMAT_PCM_16)
#define CORRIDOR "######\n#P...#\n######\n"

static void
note_complaint (const GError *complaint, gpointer complaints)
{
  g_ptr_array_add (complaints, g_strdup (complaint->message));
}

static GPtrArray *
collect_complaints (MeiroSoundPlayer *sound_player)
{
  GPtrArray *complaints = g_ptr_array_new_with_free_func (g_free);

  meiro_sound_bank_report_to (meiro_sound_player_get_bank (sound_player), note_complaint, complaints);
  return complaints;
}

static double
level_heard (MeiroSoundPlayer *sound_player, double hertz)
{
  g_autoptr (MeiroSample) heard = test_mix (meiro_sound_player_get_mixer (sound_player), 0.1);

  return test_tone_level (heard, hertz);
}

typedef struct
{
  const char *name;
  int rate, channels, format;
  gboolean is_lossy;
} Good;

static const Good good_files[] = {
  { "attract.wav", 8000, 2, WAV },
  { "attract.FLAC", 44100, 2, FLAC },
  { "Attract.aiff", 96000, 2, SF_FORMAT_AIFF | SF_FORMAT_PCM_24 },
  { "attract.w64", 48000, 6, SF_FORMAT_W64 | SF_FORMAT_FLOAT },
  { "attract.misnamed", 22050, 2, WAV },
  { "attract.ogg", 44100, 2, SF_FORMAT_OGG | SF_FORMAT_VORBIS, TRUE },
  { "attract.mp3", 44100, 2, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, TRUE },
};

/* A second that holds whole cycles, played twice round. */
static void
check_good_file (gconstpointer data)
{
  const Good *good = data;
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  double level = 0.8 / good->channels;

  test_write_tone (test_sound_path (good->name),
                   (SF_INFO){ good->rate, good->rate, good->channels, good->format }, 500);
  meiro_mixer_set_volumes (meiro_sound_player_get_mixer (sound_player), 0, 100);
  meiro_sound_player_play_tune (sound_player, "attract");

  g_autoptr (MeiroSample) heard = test_mix (meiro_sound_player_get_mixer (sound_player), 2);

  g_assert_cmpfloat_with_epsilon (test_tone_level (heard, 500), level, good->is_lossy ? 0.03 : 0.002);
  g_assert_cmpuint (meiro_sound_player_get_sound (sound_player, "attract")->n_frames, ==, MEIRO_SAMPLE_RATE);

  /* No steeper at the seam than the sine is anywhere. */
  if (!good->is_lossy)
    g_assert_cmpfloat (test_largest_jump (heard), <, 1.05 * level * 2 * G_PI * 500 / MEIRO_SAMPLE_RATE);
  test_remove_sounds ();
}

/* Ten cycles of a tone, at each end of the range of rates. */
static void
test_extreme_rates (void)
{
  static const struct
  {
    int rate, n_frames;
    gsize n_converted;
  } ends[] = { { 188, 94, 24000 }, { 12288000, 122880, 480 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      double hertz = 10.0 * ends[i].rate / ends[i].n_frames;
      const char *path = test_path ("extreme.wav");

      test_write_tone (path, (SF_INFO){ ends[i].n_frames, ends[i].rate, 1, WAV }, hertz);

      g_autoptr (MeiroSample) sample = meiro_sample_import (path, 1, FALSE, NULL);

      /* The resampler may leave out the last frame. */
      g_assert_cmpuint (ends[i].n_converted - sample->n_frames, <=, 1);
      g_assert_cmpfloat_with_epsilon (test_tone_level (sample, hertz), 0.8, 0.01);
      test_write_tone (path, (SF_INFO){ 100, ends[i].rate + (i == 0 ? -1 : 1), 1, WAV }, hertz);
      g_assert_null (meiro_sample_import (path, 1, FALSE, NULL));
    }
}

static void
write_value (const char *path, float value)
{
  SNDFILE *file = sf_open (path, SFM_WRITE, &(SF_INFO){ 0, 44100, 1, SF_FORMAT_WAV | SF_FORMAT_FLOAT });
  float frames[10000] = { [9000] = value };

  sf_writef_float (file, frames, G_N_ELEMENTS (frames));
  sf_close (file);
}

static void
write_text (const char *path)
{
  g_assert_true (g_file_set_contents (path, "This is not sound, whatever its name says.", -1, NULL));
}

static void
write_not_a_number (const char *path)
{
  write_value (path, NAN);
}

static void
write_infinity (const char *path)
{
  write_value (path, -INFINITY);
}

static void
write_huge_value (const char *path)
{
  write_value (path, 1e30F);
}

static void
write_no_frames (const char *path)
{
  test_write_tone (path, (SF_INFO){ 0, 44100, 1, WAV }, 500);
}

static void
write_too_long (const char *path)
{
  test_write_tone (path, (SF_INFO){ 30001, 1000, 1, WAV }, 100);
}

static void
write_too_slow (const char *path)
{
  test_write_tone (path, (SF_INFO){ 100, 100, 1, WAV }, 10);
}

static void
write_cut_short (const char *path)
{
  test_write_tone (path, (SF_INFO){ 96000, 48000, 1, FLAC }, 500);
  g_assert_no_errno (truncate (path, 6000));
}

/* Its header says 2^32 frames, of which the file holds a hundred. */
static void
write_false_length (const char *path)
{
  g_autofree char *bytes = NULL;
  gsize size;

  test_write_tone (path, (SF_INFO){ 100, 48000, 1, FLAC }, 500);
  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  bytes[21] |= 1;
  g_assert_true (g_file_set_contents (path, bytes, (gssize) size, NULL));
}

static void
write_pipe (const char *path)
{
  g_assert_no_errno (mkfifo (path, 0600));
}

static void
write_broken_link (const char *path)
{
  g_assert_no_errno (symlink ("nowhere", path));
}

typedef struct
{
  const char *name;
  void (*write) (const char *path);
  const char *cause;
} Bad;

static const Bad bad_files[] = {
  { "text", write_text, "cannot be read as sound: Format not recognised" },
  { "not-a-number", write_not_a_number, "out of range" },
  { "infinity", write_infinity, "out of range" },
  { "huge-value", write_huge_value, "out of range" },
  { "no-frames", write_no_frames, "holds no sound" },
  { "too-long", write_too_long, "limit of 30 seconds" },
  { "too-slow", write_too_slow, "100 Hz" },
  { "cut-short", write_cut_short, "cannot be read as sound" },
  { "false-length", write_false_length, "limit of 30 seconds" },
  { "pipe", write_pipe, "not a file" },
  { "broken-link", write_broken_link, "No such file" },
};

static void
check_bad_file (gconstpointer data)
{
  const Bad *bad = data;
  g_autoptr (MeiroSoundPlayer) plain = meiro_sound_player_new ();
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  g_autoptr (GPtrArray) complaints = collect_complaints (sound_player);
  const MeiroSample *ours = meiro_sound_player_get_sound (plain, "bonus");

  bad->write (test_sound_path ("bonus.au"));
  for (int game = 0; game < 2; game++)
    {
      meiro_sound_bank_refresh (meiro_sound_player_get_bank (sound_player));

      const MeiroSample *sound = meiro_sound_player_get_sound (sound_player, "bonus");

      g_assert_cmpmem (sound->frames, sound->n_frames * sizeof (float), ours->frames,
                       ours->n_frames * sizeof (float));
    }
  g_assert_cmpuint (complaints->len, ==, 1);
  test_assert_contains (complaints->pdata[0], "“bonus.au”");
  test_assert_contains (complaints->pdata[0], bad->cause);
  test_remove_sounds ();
}

static void
test_a_small_overshoot_is_trimmed (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();

  write_value (test_sound_path ("bonus.wav"), 3);
  g_assert_cmpfloat (test_peak (meiro_sound_player_get_sound (sound_player, "bonus")), ==, 1);
  test_remove_sounds ();
}

static void
test_other_files_are_left_alone (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  g_autoptr (GPtrArray) complaints = collect_complaints (sound_player);

  write_text (test_sound_path ("bonus.aup3"));
  write_text (test_sound_path ("starting.wav"));
  write_text (test_sound_path ("death.wav.old"));
  test_write_tone (test_sound_path ("bonus.wav"), (SF_INFO){ 100, 48000, 1, WAV }, 500);
  meiro_sound_bank_refresh (meiro_sound_player_get_bank (sound_player));
  g_assert_cmpuint (meiro_sound_player_get_sound (sound_player, "bonus")->n_frames, ==, 100);
  g_assert_cmpuint (complaints->len, ==, 0);
  test_remove_sounds ();
}

/* The old sample is still fading out when the new one comes, so the sanitizers would see it freed early. */
static void
test_a_change_is_heard_at_the_next_game (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new_live ();
  g_autoptr (MeiroSession) session = test_session (CORRIDOR);

  for (int hertz = 3000; hertz <= 5000; hertz += 1000)
    {
      test_write_tone (test_sound_path ("start.wav"),
                       (SF_INFO){ 4 * (sf_count_t) hertz + 30000, 44100, 2, WAV }, hertz);
      meiro_sound_player_play_fanfare (sound_player, session);
      test_wait_until (!meiro_sound_bank_is_loading (meiro_sound_player_get_bank (sound_player), "start"));
      meiro_sound_bank_refresh (meiro_sound_player_get_bank (sound_player));
      g_assert_cmpfloat_with_epsilon (level_heard (sound_player, hertz), 0.4, 0.01);
      test_linger (100);
    }

  test_remove_sounds ();
  meiro_sound_player_play_fanfare (sound_player, session);
  test_wait_until (!meiro_sound_bank_is_loading (meiro_sound_player_get_bank (sound_player), "start"));
  g_assert_cmpfloat (level_heard (sound_player, 5000), <, 0.01);
  g_assert_true (meiro_mixer_is_sounding (meiro_sound_player_get_mixer (sound_player)));
}

static _Thread_local sf_count_t n_frames_read_here;

/* This program stands in for libsndfile's reader, to see which thread decodes. */
sf_count_t
sf_readf_float (SNDFILE *sndfile, float *ptr, sf_count_t frames)
{
  typeof (sf_readf_float) *real = (typeof (real)) dlsym (RTLD_NEXT, "sf_readf_float");

  n_frames_read_here += frames;
  return real (sndfile, ptr, frames);
}

static void
test_a_long_tune_holds_nothing_up (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new_live ();

  test_write_tone (test_sound_path ("attract.wav"), (SF_INFO){ 2646000, 44100, 1, WAV }, 500);
  n_frames_read_here = 0;
  meiro_sound_player_play_tune (sound_player, "attract");
  g_assert_cmpfloat (level_heard (sound_player, 500), ==, 0);
  test_wait_until (meiro_sound_player_get_sound (sound_player, "attract") != NULL);
  g_assert_cmpfloat_with_epsilon (level_heard (sound_player, 500), 0.8 * 0.49, 0.01);
  g_assert_cmpint (n_frames_read_here, ==, 0);

  /* A sound player that is not live does decode here. */
  g_autoptr (MeiroSoundPlayer) plain = meiro_sound_player_new ();

  meiro_sound_player_get_sound (plain, "bonus");
  g_assert_cmpint (n_frames_read_here, >, 0);
  test_remove_sounds ();
}

static void
test_what_is_hushed_while_loading_stays_silent (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new_live ();
  g_autoptr (MeiroSession) session = test_session (CORRIDOR);

  meiro_sound_player_play_fanfare (sound_player, session);
  meiro_sound_player_play_tune (sound_player, "attract");
  meiro_sound_player_stop_all (sound_player);
  test_wait_until (meiro_sound_player_get_sound (sound_player, "attract") != NULL
                   && meiro_sound_player_get_sound (sound_player, "start") != NULL);
  g_assert_cmpfloat (level_heard (sound_player, 500), ==, 0);

  /* A load also survives its sound player being freed. */
  meiro_sound_player_play_tune (sound_player, "intermission-1");
  g_clear_pointer (&sound_player, meiro_sound_player_free);
  test_linger (500);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/replacements/good", good_files, check_good_file);
  test_add_cases ("/replacements/bad", bad_files, check_bad_file);
  g_test_add_func ("/replacements/a-small-overshoot-is-trimmed", test_a_small_overshoot_is_trimmed);
  g_test_add_func ("/replacements/other-files-are-left-alone", test_other_files_are_left_alone);
  g_test_add_func ("/replacements/a-change-is-heard-at-the-next-game",
                   test_a_change_is_heard_at_the_next_game);
  g_test_add_func ("/replacements/a-long-tune-holds-nothing-up", test_a_long_tune_holds_nothing_up);
  g_test_add_func ("/replacements/what-is-hushed-while-loading-stays-silent",
                   test_what_is_hushed_while_loading_stays_silent);
  g_test_add_func ("/replacements/extreme-rates", test_extreme_rates);
  return test_run ();
}
