#include "core/games/maze/state.h"
#include "core/sound/conductor.h"
#include "core/sound/soundtrack.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <math.h>

#define LENGTH 2000

static MeiroSample *
steady_sample (float level)
{
  MeiroSample *sample = g_new (MeiroSample, 1);

  *sample = (MeiroSample){ g_new (float, LENGTH), LENGTH };
  for (int i = 0; i < LENGTH; i++)
    sample->frames[i] = level;
  return sample;
}

static void
test_voices_add_up_over_a_loop (void)
{
  g_autoptr (MeiroMixer) mixer = meiro_mixer_new ();
  g_autoptr (MeiroSample) quiet = steady_sample (0.01F);
  float frames[3 * LENGTH];

  meiro_mixer_set_loop (mixer, quiet);
  for (int voice = 0; voice < 20; voice++)
    meiro_mixer_play (mixer, quiet);
  meiro_mixer_render (mixer, frames, G_N_ELEMENTS (frames));
  g_assert_cmpfloat_with_epsilon (frames[LENGTH / 2], 0.21, 1e-4);
  g_assert_cmpfloat_with_epsilon (frames[LENGTH + LENGTH], 0.01, 1e-6);
}

static void
test_the_sum_never_clips (void)
{
  g_autoptr (MeiroMixer) mixer = meiro_mixer_new ();
  g_autoptr (MeiroSample) loud = steady_sample (-1);
  float frames[LENGTH];

  /* More than the voices and the queue hold. */
  for (int voice = 0; voice < 200; voice++)
    meiro_mixer_play (mixer, loud);
  meiro_mixer_render (mixer, frames, LENGTH);
  g_assert_cmpfloat (frames[LENGTH / 2], <, -0.9);
  for (int i = 0; i < LENGTH; i++)
    g_assert_cmpfloat (frames[i], >, -1);
}

static void
test_nothing_clicks (void)
{
  g_autoptr (MeiroMixer) mixer = meiro_mixer_new ();
  g_autoptr (MeiroSample) high = steady_sample (0.3F);
  g_autoptr (MeiroSample) low = steady_sample (-0.3F);
  float frames[5][3000] = { 0 };

  meiro_mixer_play (mixer, high);
  meiro_mixer_set_loop (mixer, high);
  meiro_mixer_render (mixer, frames[1], 3000);
  meiro_mixer_set_loop (mixer, low);
  meiro_mixer_render (mixer, frames[2], 3000);
  meiro_mixer_play (mixer, high);
  meiro_mixer_hush (mixer);
  meiro_mixer_render (mixer, frames[3], 3000);

  g_assert_cmpfloat (frames[2][2999], <, -0.29);
  g_assert_cmpfloat (frames[3][500], ==, 0);
  g_assert_cmpfloat (test_largest_jump (&(MeiroSample){ (float *) frames, sizeof frames / sizeof (float) }),
                     <, 0.004);
}

static void
test_our_sounds_are_heard_and_loop_cleanly (void)
{
  static const char *const effects[] = { "start", "munch-1",    "munch-2", "pellet",     "ghost-eaten",
                                         "bonus", "extra-life", "death",   "level-clear" };
  static const char *const loops[] = {
    "siren-1", "siren-2", "siren-3", "siren-4", "siren-5", "fright", "eyes"
  };
  g_autoptr (MeiroConductor) conductor = meiro_conductor_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    {
      float peak = test_peak (meiro_conductor_get_sound (conductor, effects[i]));

      g_assert_cmpfloat (peak, >, 0.1);
      g_assert_cmpfloat (peak, <, 0.9);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (loops); i++)
    {
      const MeiroSample *sound = meiro_conductor_get_sound (conductor, loops[i]);

      g_assert_cmpfloat (fabsf (sound->frames[0] - sound->frames[sound->n_frames - 1]), <=,
                         test_largest_jump (sound));
    }
}

static double
pitch_of (const MeiroSample *sound)
{
  int crossings = 0;

  for (gsize i = 1; i < sound->n_frames; i++)
    crossings += sound->frames[i - 1] < 0 && sound->frames[i] >= 0;
  return (double) crossings * MEIRO_SAMPLE_RATE / (double) sound->n_frames;
}

static void
test_the_siren_rises_as_food_goes (void)
{
  g_autoptr (MeiroConductor) conductor = meiro_conductor_new ();
  g_autoptr (MeiroSession) session = test_session (
      "#################################\n#..............................P#\n#################################\n");
  double pitch = 0;
  int n_rises = 0;

  while (maze_soundtrack.loop (session) != NULL)
    {
      double now = pitch_of (meiro_conductor_get_sound (conductor, maze_soundtrack.loop (session)));

      g_assert_cmpfloat (now, >=, pitch);
      n_rises += now > pitch;
      pitch = now;
      meiro_session_step (session, MEIRO_NO_INPUT, NULL);
    }
  g_assert_cmpint (n_rises, ==, MAZE_N_SIREN_STAGES);
}

static void
test_fright_and_eyes_take_over_the_loop (void)
{
  g_autoptr (MeiroSession) session = test_session ("#############\n#G     oP  .#\n#############\n");
  g_autoptr (GString) heard = g_string_new (NULL);
  const char *last = NULL;

  for (const char *loop; (loop = maze_soundtrack.loop (session)) != NULL; last = loop)
    {
      if (loop != last)
        g_string_append_printf (heard, "%s ", loop);
      meiro_session_step (session,
                          meiro_session_status (session).tick >= 150 ? meiro_input_toward (MEIRO_RIGHT)
                                                                     : MEIRO_NO_INPUT,
                          NULL);
    }
  g_assert_cmpstr (heard->str, ==, "siren-1 fright eyes siren-3 ");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mixer/voices-add-up-over-a-loop", test_voices_add_up_over_a_loop);
  g_test_add_func ("/mixer/the-sum-never-clips", test_the_sum_never_clips);
  g_test_add_func ("/mixer/nothing-clicks", test_nothing_clicks);
  g_test_add_func ("/mixer/our-sounds-are-heard-and-loop-cleanly",
                   test_our_sounds_are_heard_and_loop_cleanly);
  g_test_add_func ("/mixer/the-siren-rises-as-food-goes", test_the_siren_rises_as_food_goes);
  g_test_add_func ("/mixer/fright-and-eyes-take-over-the-loop", test_fright_and_eyes_take_over_the_loop);
  return test_run ();
}
