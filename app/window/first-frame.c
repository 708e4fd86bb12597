#include "app/window/first-frame.h"

#define TIMEOUT_MILLISECONDS 500

static gboolean
call_back (gpointer window)
{
  void (*callback) (GtkWindow *) = g_object_steal_data (window, "after-first-frame");

  if (callback != NULL && gtk_window_get_application (window) != NULL)
    callback (window);
  return G_SOURCE_REMOVE;
}

static void
on_painted (GdkFrameClock *clock, GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, window);
  gdk_display_flush (gtk_widget_get_display (GTK_WIDGET (window)));
  g_idle_add_full (G_PRIORITY_HIGH, call_back, g_object_ref (window), g_object_unref);
}

static void
on_realize (GtkWidget *window)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_painted), window,
                           G_CONNECT_AFTER);
}

void
meiro_after_first_frame (GtkWindow *window, void (*callback) (GtkWindow *window))
{
  g_autoptr (GSource) timeout = g_timeout_source_new (TIMEOUT_MILLISECONDS);

  g_object_set_data (G_OBJECT (window), "after-first-frame", callback);
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);
  g_source_set_closure (timeout, g_cclosure_new_object (G_CALLBACK (call_back), G_OBJECT (window)));
  g_source_attach (timeout, NULL);
}
