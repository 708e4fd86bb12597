#include "core/engine/bot.h"
#include "core/games/bricks/module.h"
#include "core/sound/sound-player.h"
#include "tests/support/bricks-play.h"
#include "tests/support/tones.h"

static double
peak_of_tick (MeiroSoundPlayer *sound_player, MeiroSession *session, MeiroInput input, MeiroEvents *events)
{
  meiro_session_step (session, input, events);
  meiro_sound_player_follow (sound_player, session, events);

  g_autoptr (MeiroSample) heard =
      test_mix (meiro_sound_player_get_mixer (sound_player), meiro_ticks_to_seconds (1));

  return test_peak (heard);
}

/* The first level has no bonus, so every event there has a sound, and only the last is long. */
static void
test_each_event_sounds_in_its_own_tick (void)
{
  g_autoptr (MeiroSession) session = test_bundled_session (&bricks_game);
  g_autoptr (MeiroBot) bot = meiro_bot_new (&bricks_game, session->setup, MEIRO_GRADE_EXPERT, 1);
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  int n_quiet = G_MAXINT16;
  MeiroEvents events;

  meiro_mixer_set_volumes (meiro_sound_player_get_mixer (sound_player), 100, 0);
  while (meiro_session_is_running (session, 2000))
    {
      double peak = peak_of_tick (sound_player, session, meiro_bot_decide (bot, session->state), &events);

      n_quiet = events.length > 0 ? 0 : n_quiet + 1;
      if (n_quiet == 0)
        g_assert_cmpfloat (peak, >, 0.05);
      if (n_quiet > 15)
        g_assert_cmpfloat (peak, <, 0.001);
    }
  g_assert_cmpint (meiro_session_status (session).score, >, 500);
}

static void
test_a_field_of_bombs_does_not_clip (void)
{
  g_autoptr (MeiroLevel) level = test_bricks_level ("", "");

  meiro_level_fill (level, (MeiroRect){ 0, 0, 16, 18 }, BRICKS_BOMB);

  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroSoundPlayer) sound_player = meiro_sound_player_new ();
  double loudest = 0;
  MeiroEvents events;

  while (meiro_session_is_running (session, 1000))
    {
      double peak = peak_of_tick (sound_player, session, MEIRO_NO_INPUT, &events);

      loudest = MAX (loudest, peak);
    }
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpfloat (loudest, >, 0.3);
  g_assert_cmpfloat (loudest, <, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bricks/sound/each-event-sounds-in-its-own-tick", test_each_event_sounds_in_its_own_tick);
  g_test_add_func ("/bricks/sound/a-field-of-bombs-does-not-clip", test_a_field_of_bombs_does_not_clip);
  return test_run ();
}
