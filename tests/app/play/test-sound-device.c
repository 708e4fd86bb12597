/* The game goes on whatever its sound server does. This test has a server of its own to mistreat. It
 * also listens for what the preferences and a person's own files do. */
#include "app/window/application.h"
#include "app/window/installation.h"
#include "tests/support/tones.h"
#include "tests/support/ui/driver.h"
#include "tests/support/ui/listener.h"

#include <glib/gstdio.h>
#include <math.h>

#define QUIET_MAZE "#####\n#P..#\n#####\n"
#define EFFECT_HERTZ 600
#define MUSIC_HERTZ 1500

static GSubprocess *
start_server (void)
{
  g_autofree char *protocol =
      g_strdup_printf ("module-native-protocol-unix socket=%s auth-anonymous=1", test_path ("sound"));

  const char *words[] = { "pulseaudio",
                          "-n",
                          "--daemonize=no",
                          "--exit-idle-time=-1",
                          "--use-pid-file=no",
                          "--disable-shm=yes",
                          "-L",
                          "module-null-sink sink_name=meiro rate=48000 norewinds=1",
                          "-L",
                          protocol,
                          "-L",
                          "module-null-sink sink_name=elsewhere rate=48000 norewinds=1",
                          NULL };

  g_unlink (test_path ("sound"));

  GSubprocess *server = test_spawn (words, "/dev/null");

  test_wait_until (g_file_test (test_path ("sound"), G_FILE_TEST_EXISTS));
  return server;
}

static int
tick (void)
{
  return meiro_session_status (ui_match ()->session).tick;
}

static void
play_on (int n_ticks)
{
  int goal = tick () + n_ticks;

  test_wait_until (tick () >= goal);
}

static void
wait_for_the_siren (void)
{
  gboolean heard = FALSE;

  test_repeat_until (heard)
    {
      GSubprocess *listener = listener_start ();

      play_on (30);
      heard = listener_stop (listener).siren_alone > 3;
    }
}

static void
mistreat_the_device (void)
{
  g_autofree char *address = g_strconcat ("unix:", test_path ("sound"), NULL);

  g_setenv ("PULSE_SERVER", address, TRUE);
  ui_open (test_write ("quiet.maze", QUIET_MAZE));

  /* Missing. */
  ui_key ("F5");
  test_wait_until (ui_find_text ("No sound device") != NULL);
  play_on (30);

  g_autoptr (GSubprocess) first = start_server ();

  wait_for_the_siren ();

  /* Dead, and back. */
  g_subprocess_send_signal (first, SIGKILL);
  play_on (60);

  g_autoptr (GSubprocess) second = start_server ();

  wait_for_the_siren ();

  /* Hung: playing, leaving, playing again and quitting all still work. */
  g_subprocess_send_signal (second, SIGSTOP);
  play_on (60);
  ui_key ("Escape");
  g_assert_null (ui_play_view ());
  test_linger (300);
  ui_key ("F5");
  play_on (30);
  ui_close ();
  g_signal_emit_by_name (g_application_get_default (), "shutdown");
  g_subprocess_send_signal (second, SIGKILL);
}

static void
note_message (GString *all, const char *news)
{
  g_string_append_printf (all, "%s\n", news);
}

/* Returns all the news from now on. The siren and the tune are steady tones, each 0.2 high. */
static GString *
open_with_tones (void)
{
  SF_INFO info = { 44100, 44100, 4, SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
  GString *news = g_string_new (NULL);

  test_write_tone (test_sound_path ("siren-1.wav"), info, EFFECT_HERTZ);
  test_write_tone (test_sound_path ("play.wav"), info, MUSIC_HERTZ);
  ui_open (test_write ("quiet.maze", QUIET_MAZE));
  g_signal_connect_swapped (ui_services ()->speaker, "message", G_CALLBACK (note_message), news);
  return news;
}

static void
wait_for_levels (double effect, double music)
{
  gboolean heard = FALSE;

  test_repeat_until (heard)
    {
      g_autoptr (MeiroSample) sound = listener_record (0.2);

      heard = fabs (test_tone_level (sound, EFFECT_HERTZ) - effect) < 0.005
              && fabs (test_tone_level (sound, MUSIC_HERTZ) - music) < 0.005;
    }
}

static void
change_volumes_and_files (void)
{
  g_assert_true (g_file_set_contents (test_sound_path ("pellet.<b>"), "This is not sound at all.", -1, NULL));

  GString *news = open_with_tones ();

  ui_key ("F5");
  test_wait_until (ui_find_text ("“pellet.<b>”") != NULL);
  wait_for_levels (0.2, 0.2 * 0.49);
  g_settings_set_int (ui_services ()->preferences, "effects-volume", 50);
  g_settings_set_int (ui_services ()->preferences, "music-volume", 100);
  wait_for_levels (0.05, 0.2);
  g_settings_set_boolean (ui_services ()->preferences, "mute", TRUE);
  wait_for_levels (0, 0);
  g_settings_set_boolean (ui_services ()->preferences, "mute", FALSE);

  g_unlink (test_sound_path ("siren-1.wav"));
  ui_key ("F5");
  wait_for_levels (0, 0.2);
  g_assert_cmpstr (
      news->str, ==,
      "Meiro plays its own sound instead of “pellet.<b>”. It cannot be read as sound: Format not recognised.\n");
  ui_close ();
}

static void
assert_device_is (const char *expected)
{
  g_autofree char *device = g_settings_get_string (ui_services ()->preferences, "sound-device");

  g_assert_cmpstr (device, ==, expected);
}

/* Only the device called "headphones" is listened to. */
static void
choose_devices (void)
{
  g_autofree char *address = g_strconcat ("unix:", test_path ("sound"), NULL);

  g_setenv ("PULSE_SERVER", address, TRUE);
  g_setenv ("ALSA_CONFIG_PATH",
            test_write ("alsa.conf", "pcm.!default { type pulse device elsewhere }\n"
                                     "pcm.headphones { type pulse device meiro }\n"),
            TRUE);

  g_autoptr (GSubprocess) server = start_server ();
  GString *news = open_with_tones ();

  ui_key ("ctrl+comma");
  ui_wait_for_dialog ("System Default");

  GtkDropDown *devices =
      GTK_DROP_DOWN (gtk_widget_get_ancestor (ui_find_text ("System Default"), GTK_TYPE_DROP_DOWN));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (devices));

  test_wait_until (gtk_string_list_get_string (names, 1) != NULL);
  assert_device_is ("");
  ui_click_text ("System Default");
  test_linger (400);
  for (guint i = 0; g_strcmp0 (gtk_string_list_get_string (names, i), "headphones") != 0; i++)
    {
      g_assert_nonnull (gtk_string_list_get_string (names, i));
      ui_key ("Down");
    }
  ui_key ("Return");
  assert_device_is ("headphones");
  ui_key ("Escape");
  ui_return_from_dialog ();

  ui_key ("F5");
  wait_for_levels (0.2, 0.2 * 0.49);
  g_settings_set_string (ui_services ()->preferences, "sound-device", "");
  wait_for_levels (0, 0);
  g_settings_set_string (ui_services ()->preferences, "sound-device", "headphones");
  wait_for_levels (0.2, 0.2 * 0.49);
  g_assert_cmpstr (news->str, ==, "");

  /* Missing: the default one plays, and the next game does not say so again. */
  g_settings_set_string (ui_services ()->preferences, "sound-device", "Tom & Co");
  test_wait_until (ui_find_text ("“Tom & Co” is not available") != NULL);
  wait_for_levels (0, 0);
  ui_key ("Escape");
  test_linger (300);
  ui_key ("F5");
  play_on (1);
  g_assert_cmpstr (news->str, ==,
                   "The sound device “Tom & Co” is not available, so the default one plays.\n");

  ui_key ("ctrl+comma");
  ui_wait_for_dialog ("Sound Device");
  assert_device_is ("Tom & Co");
  ui_key ("Escape");
  ui_return_from_dialog ();
  ui_close ();
  g_subprocess_send_signal (server, SIGKILL);
}

static void
fall_back_to_the_default_device (void)
{
  open_with_tones ();
  g_settings_set_string (ui_services ()->preferences, "sound-device", "gone");
  ui_key ("F5");
  wait_for_levels (0.2, 0.2 * 0.49);
  ui_close ();
}

static void
count_devices (int *count, GStrv names)
{
  *count = (int) g_strv_length (names);
}

/* ALSA reads its configuration again whenever the file has changed. */
static void
lack_a_configuration (void)
{
  static const char *const useless[] = { "", "pcm.headphones { type pulse }\n", "pcm.!default {" };
  g_autofree char *usable = test_read (g_getenv ("ALSA_CONFIG_PATH"));

  g_setenv ("ALSA_CONFIG_PATH", test_path ("alsa.conf"), TRUE);

  GString *news = open_with_tones ();
  MeiroSpeaker *speaker = ui_services ()->speaker;

  ui_key ("F5");
  test_wait_until (news->len > 0);
  for (gsize i = 0; i < G_N_ELEMENTS (useless); i++)
    {
      int n_devices = -1;
      gulong handler =
          g_signal_connect_swapped (speaker, "devices-listed", G_CALLBACK (count_devices), &n_devices);

      test_write ("alsa.conf", useless[i]);
      meiro_speaker_list_devices (speaker);
      test_wait_until (n_devices >= 0);
      g_assert_cmpint (n_devices, ==, 0);
      g_signal_handler_disconnect (speaker, handler);
    }
  test_write ("alsa.conf", usable);
  wait_for_levels (0.2, 0.2 * 0.49);
  g_assert_cmpstr (news->str, ==, "No sound device was found, so the game is silent.\n");
  ui_close ();
}

typedef struct
{
  const char *name;
  void (*run) (void);
} Story;

static const Story stories[] = {
  { "missing-dying-and-hanging", mistreat_the_device },
  { "volumes-and-files", change_volumes_and_files },
  { "choosing", choose_devices },
  { "falling-back", fall_back_to_the_default_device },
  { "no-configuration", lack_a_configuration },
};

/* Each has a process of its own, and so a speaker that has said nothing yet. */
static void
check_story (gconstpointer story)
{
  if (g_test_subprocess ())
    {
      ((const Story *) story)->run ();
      return;
    }
  if (!ui_has_desktop ())
    return;
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

static void
test_a_refused_thread_is_news (void)
{
  g_autoptr (GSettings) preferences = meiro_installation_open_preferences ();
  g_autoptr (MeiroSpeaker) speaker = meiro_speaker_new (preferences);
  g_autoptr (GString) news = g_string_new (NULL);

  g_signal_connect_swapped (speaker, "message", G_CALLBACK (note_message), news);
  test_refuse_threads (TRUE);
  meiro_speaker_list_devices (speaker);
  test_refuse_threads (FALSE);
  test_wait_until (news->len > 0);
  test_assert_contains (news->str, "no sound for now");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/sound-device", stories, check_story);
  g_test_add_func ("/sound-device/a-refused-thread-is-news", test_a_refused_thread_is_news);
  return test_run ();
}
