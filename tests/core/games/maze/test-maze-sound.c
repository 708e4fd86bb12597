/* The maze game's sounds, and which loop plays when. */
#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"
#include "core/sound/sound-player.h"
#include "core/sound/soundtrack.h"
#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <math.h>

static void
test_our_sounds_are_heard_and_loop_cleanly (void)
{
  static const char *const effects[] = { "start",    "munch-1",    "munch-2", "pellet",      "ghost-eaten",
                                         "bonus",    "extra-life", "death",   "level-clear", "portal-1",
                                         "portal-2", "key",        "unlock" };
  static const char *const loops[] = { "siren-1", "siren-2", "siren-3", "siren-4", "siren-5",
                                       "fright",  "eyes",    "slow",    "fast",    "one-way" };
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    {
      float peak = test_peak (meiro_sound_player_get_sound (sound_player, effects[i]));

      g_assert_cmpfloat (peak, >, 0.1);
      g_assert_cmpfloat (peak, <, 0.9);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (loops); i++)
    {
      const MeiroSample *sound = meiro_sound_player_get_sound (sound_player, loops[i]);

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
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  g_autoptr (MeiroSession) session = test_session (
      "#################################\n#..............................P#\n#################################\n");
  double pitch = 0;
  int n_rises = 0;

  while (maze_soundtrack.loop (session) != NULL)
    {
      double now = pitch_of (meiro_sound_player_get_sound (sound_player, maze_soundtrack.loop (session)));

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

static void
test_each_cell_has_its_sound (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("###########\n#1KXJ<*~P##\n###########\n#.1########\n###########\n[Level]\n");
  g_autoptr (GString) heard = g_string_new (NULL);
  MeiroEvents events;

  for (const char *loop; (loop = maze_soundtrack.loop (session)) != NULL;)
    {
      if (!g_str_has_prefix (loop, "siren") && strstr (heard->str, loop) == NULL)
        g_string_append_printf (heard, "%s ", loop);
      meiro_session_step (session, meiro_input_toward (MEIRO_LEFT), &events);
      for (int i = 0; i < events.length; i++)
        if (maze_soundtrack.effect (session, &events.items[i]) != NULL)
          g_string_append_printf (heard, "%s ", maze_soundtrack.effect (session, &events.items[i]));
    }
  test_assert_contains (heard->str, "slow fast one-way unlock key portal-1 munch-1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/maze/sound/our-sounds-are-heard-and-loop-cleanly",
                   test_our_sounds_are_heard_and_loop_cleanly);
  g_test_add_func ("/maze/sound/the-siren-rises-as-food-goes", test_the_siren_rises_as_food_goes);
  g_test_add_func ("/maze/sound/fright-and-eyes-take-over-the-loop", test_fright_and_eyes_take_over_the_loop);
  g_test_add_func ("/maze-sound/each-cell-has-its-sound", test_each_cell_has_its_sound);
  return test_run ();
}
