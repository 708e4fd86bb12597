/* The game goes on whatever its sound server does. This test has a server of its own to mistreat. */
#include "tests/ui/driver.h"
#include "tests/ui/listener.h"

#include <glib/gstdio.h>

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
                          NULL };

  g_unlink (test_path ("sound"));

  GSubprocess *server = test_spawn (words, "/dev/null");

  test_wait_until (g_file_test (test_path ("sound"), G_FILE_TEST_EXISTS));
  return server;
}

static int
tick (void)
{
  return meiro_session_status (meiro_play_view_get_match (ui_play_view ())->session).tick;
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
  ui_open (test_write ("quiet.maze", "#####\n#P..#\n#####\n"));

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
test_missing_dying_and_hanging (void)
{
  if (g_test_subprocess ())
    {
      mistreat_the_device ();
      return;
    }
  if (!ui_has_desktop ())
    return;
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sound-device/missing-dying-and-hanging", test_missing_dying_and_hanging);
  return test_run ();
}
