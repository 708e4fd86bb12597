#include "core/sound/mixer.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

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
  meiro_mixer_stop_all (mixer);
  meiro_mixer_render (mixer, frames[3], 3000);

  g_assert_cmpfloat (frames[2][2999], <, -0.29);
  g_assert_cmpfloat (frames[3][500], ==, 0);
  g_assert_cmpfloat (test_largest_jump (&(MeiroSample){ (float *) frames, sizeof frames / sizeof (float) }),
                     <, 0.004);
}

static void
test_volumes_are_separate_and_glide (void)
{
  static const struct
  {
    int effects, music;
    float level;
  } steps[] = { { 100, 100, 0.6F }, { 0, 100, 0.2F },   { 100, 0, 0.4F },
                { 50, 100, 0.3F },  { 100, 50, 0.45F }, { 0, 0, 0 } };
  g_autoptr (MeiroMixer) mixer = meiro_mixer_new ();
  MeiroSample effect = { (float[]){ 0.4F }, 1 };
  MeiroSample music = { (float[]){ 0.2F }, 1 };
  float frames[G_N_ELEMENTS (steps)][4][300];

  meiro_mixer_set_loop (mixer, &effect);
  meiro_mixer_set_tune (mixer, &music);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      meiro_mixer_set_volumes (mixer, steps[i].effects, steps[i].music);
      for (int block = 0; block < 4; block++)
        meiro_mixer_render (mixer, frames[i][block], 300);
      g_assert_cmpfloat_with_epsilon (frames[i][3][299], steps[i].level, 1e-5);
    }
  g_assert_cmpfloat (
      test_largest_jump (&(MeiroSample){ (float *) frames + 300, sizeof frames / sizeof (float) - 300 }), <,
      0.001);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mixer/voices-add-up-over-a-loop", test_voices_add_up_over_a_loop);
  g_test_add_func ("/mixer/the-sum-never-clips", test_the_sum_never_clips);
  g_test_add_func ("/mixer/nothing-clicks", test_nothing_clicks);
  g_test_add_func ("/mixer/volumes-are-separate-and-glide", test_volumes_are_separate_and_glide);
  return test_run ();
}
