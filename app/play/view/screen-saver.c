#include "app/play/view/screen-saver.h"

#include <glib/gi18n.h>

#define LONGEST_WAIT (5 * G_TIME_SPAN_MINUTE)

void
meiro_screen_saver_follow (MeiroScreenSaver *saver, GtkWidget *widget, int tick)
{
  gint64 now = g_get_monotonic_time ();

  if (tick != saver->tick || saver->time_of_tick == 0)
    saver->time_of_tick = now;
  saver->tick = tick;
  if (now - saver->time_of_tick > LONGEST_WAIT)
    meiro_screen_saver_allow (saver);
  else if (saver->application == NULL)
    {
      saver->application = gtk_window_get_application (GTK_WINDOW (gtk_widget_get_root (widget)));
      saver->cookie = gtk_application_inhibit (saver->application, GTK_WINDOW (gtk_widget_get_root (widget)),
                                               GTK_APPLICATION_INHIBIT_IDLE, _ ("A game is being played"));
    }
}

void
meiro_screen_saver_allow (MeiroScreenSaver *saver)
{
  if (saver->cookie != 0)
    gtk_application_uninhibit (saver->application, saver->cookie);
  saver->application = NULL;
  saver->cookie = 0;
}
