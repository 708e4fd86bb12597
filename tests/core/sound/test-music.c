#include "config.h"
#include "core/games/maze/rules/state.h"
#include "core/sound/catalogue.h"
#include "core/sound/sound-player.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <gio/gio.h>

static void
check_tune (gconstpointer data)
{
  const MeiroSound *tune = data;
  int seconds = g_str_has_prefix (tune->name, "intermission") ? 8 : 16;
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  MeiroMixer *mixer = meiro_sound_player_get_mixer (sound_player);
  gsize length = (gsize) seconds * MEIRO_SAMPLE_RATE;

  meiro_mixer_set_volumes (mixer, 0, 100);
  meiro_sound_player_play_tune (sound_player, tune->name);

  g_autoptr (MeiroSample) heard = test_mix (mixer, seconds + 1);
  float seam = test_largest_jump (&(MeiroSample){ heard->frames + length - 2, 4 });

  g_test_message ("rms %.3f, peak %.3f, seam %.4f", test_rms (heard), test_peak (heard), seam);
  g_assert_cmpfloat (test_rms (heard), >, 0.015);
  g_assert_cmpfloat (test_peak (meiro_sound_player_get_sound (sound_player, tune->name)), <, 0.7);
  g_assert_cmpfloat (seam, <, 0.005);
  g_assert_cmpmem (heard->frames + 1000, 40000, heard->frames + length + 1000, 40000);
}

/* A name stands for one sound, whichever game composed it, and each of them loads. */
static void
test_the_catalogue_lists_our_files (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < meiro_sounds ()->len; i++)
    {
      const MeiroSound *sound = &g_array_index (meiro_sounds (), MeiroSound, i);
      g_autoptr (MeiroSample) sample = meiro_sound_load (sound, NULL);

      g_assert_true (g_hash_table_add (names, (gpointer) sound->name));
      g_assert_cmpuint (sample->n_frames, >, 0);
    }
  g_assert_true (g_hash_table_contains (names, "siren-5"));
  g_assert_false (g_hash_table_contains (names, "siren-0"));
}

static void
test_the_default_volumes_are_the_preferences (void)
{
  g_autoptr (GSettings) preferences = g_settings_new (MEIRO_APP_ID);

  g_assert_cmpint (g_settings_get_int (preferences, "effects-volume"), ==, MEIRO_DEFAULT_EFFECTS_VOLUME);
  g_assert_cmpint (g_settings_get_int (preferences, "music-volume"), ==, MEIRO_DEFAULT_MUSIC_VOLUME);
}

static void
test_the_tune_under_play_keeps_out_of_the_way (void)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  const MeiroSample *tune = meiro_sound_player_get_sound (sound_player, "play");

  g_assert_cmpfloat (test_rms (tune), <,
                     test_rms (meiro_sound_player_get_sound (sound_player, "siren-1")) / 2);

  /* The munches' two pitches, in each stretch of 40 ms. */
  for (gsize start = 0; start < tune->n_frames; start += 1920)
    {
      g_assert_cmpfloat (test_tone_level (&(MeiroSample){ tune->frames + start, 1920 }, 880), <, 0.003);
      g_assert_cmpfloat (test_tone_level (&(MeiroSample){ tune->frames + start, 1920 }, 1175), <, 0.003);
    }
}

static double
loudness_after_a_fade (MeiroSoundPlayer *sound_player)
{
  g_autoptr (MeiroSample) heard = test_mix (meiro_sound_player_get_mixer (sound_player), 0.0165);

  return test_peak (&(MeiroSample){ heard->frames + 200, heard->n_frames - 200 });
}

static void
test_asking_again_changes_nothing (void)
{
  g_autoptr (MeiroSoundPlayer) once = meiro_sound_player_new ();
  g_autoptr (MeiroSoundPlayer) often = meiro_sound_player_new ();
  g_autoptr (MeiroSession) session = test_session ("######\n#P...#\n######\n");

  meiro_mixer_set_volumes (meiro_sound_player_get_mixer (often), 0, MEIRO_DEFAULT_MUSIC_VOLUME);
  meiro_sound_player_play_tune (once, "attract");
  for (int frame = 0; frame < 30; frame++)
    {
      g_autofree char *name = g_strdup ("attract");

      meiro_sound_player_play_tune (often, name);
      meiro_sound_player_follow (often, session, &(MeiroEvents){ 0 });

      g_autoptr (MeiroSample) expected = test_mix (meiro_sound_player_get_mixer (once), 0.0165);
      g_autoptr (MeiroSample) heard = test_mix (meiro_sound_player_get_mixer (often), 0.0165);

      for (gsize i = 0; i < heard->n_frames; i++)
        g_assert_cmpfloat (heard->frames[i], ==, expected->frames[i]);
    }

  meiro_sound_player_play_tune (often, NULL);
  g_assert_cmpfloat (loudness_after_a_fade (often), ==, 0);
  meiro_sound_player_stop_all (once);
  g_assert_cmpfloat (loudness_after_a_fade (once), ==, 0);
  meiro_sound_player_play_tune (once, "attract");
  g_assert_cmpfloat (loudness_after_a_fade (once), >, 0);
}

static void
assert_tune_only_in_play (const char *maze, int n_ticks_wanted_silent)
{
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  g_autoptr (MeiroSession) session = test_session (maze);
  const MazeState *state = session->state;

  meiro_mixer_set_volumes (meiro_sound_player_get_mixer (sound_player), 0, 100);
  for (int n_silent = 0; n_silent < n_ticks_wanted_silent;)
    {
      gboolean is_played = state->result == MEIRO_RESULT_UNDECIDED && state->phase == MAZE_PHASE_PLAY;

      meiro_sound_player_follow (sound_player, session, &(MeiroEvents){ 0 });
      g_assert_cmpint (loudness_after_a_fade (sound_player) > 0, ==, is_played);
      n_silent += !is_played;
      if (state->result == MEIRO_RESULT_UNDECIDED)
        meiro_session_step (session, MEIRO_NO_INPUT, NULL);
    }
}

static void
test_the_tune_stops_for_a_death_and_for_the_end (void)
{
  /* A tune of no rests, so that silence can only mean that it has stopped. */
  test_write_tone (test_sound_path ("play.wav"),
                   (SF_INFO){ 4800, 48000, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16 }, 500);
  assert_tune_only_in_play ("########\n#G  P .#\n########\n", 400);
  assert_tune_only_in_play ("######\n#...P#\n######\n", 1);
  test_remove_sounds ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < meiro_sounds ()->len; i++)
    {
      const MeiroSound *sound = &g_array_index (meiro_sounds (), MeiroSound, i);

      if (sound->kind == MEIRO_SOUND_TUNE)
        test_add_case ("/music/loops-with-no-seam", sound->name, sound, check_tune);
    }
  g_test_add_func ("/music/the-catalogue-lists-our-files", test_the_catalogue_lists_our_files);
  g_test_add_func ("/music/the-default-volumes-are-the-preferences",
                   test_the_default_volumes_are_the_preferences);
  g_test_add_func ("/music/the-tune-under-play-keeps-out-of-the-way",
                   test_the_tune_under_play_keeps_out_of_the_way);
  g_test_add_func ("/music/asking-again-changes-nothing", test_asking_again_changes_nothing);
  g_test_add_func ("/music/the-tune-stops-for-a-death-and-for-the-end",
                   test_the_tune_stops_for_a_death_and_for_the_end);
  return test_run ();
}
