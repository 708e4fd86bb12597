/* The least that a libadwaita program does, at the size of our window. With "--bare" it lacks even a header
 * bar, and so loads no font or icon. */
#include <adwaita.h>

static void
on_activate (GtkApplication *application, gpointer is_bare)
{
  GtkWidget *window = adw_application_window_new (application);

  if (!is_bare)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
      adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
    }
  gtk_window_set_default_size (GTK_WINDOW (window), 1160, 820);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("app.meiro.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate),
                    GINT_TO_POINTER (g_strcmp0 (argv[1], "--bare") == 0));
  return g_application_run (G_APPLICATION (application), 1, argv);
}
