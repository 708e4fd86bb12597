#include "app/window/application.h"

#include "app/arcade/play-request.h"
#include "app/cli/cli.h"
#include "app/window/installation.h"
#include "app/window/window-shortcuts.h"
#include "app/window/window.h"
#include "config.h"
#include "editor/toolkit/compat.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* A logout, a closed terminal, and Ctrl+C in one. */
static const int quit_signals[] = { SIGTERM, SIGHUP, SIGINT };

struct _MeiroApplication
{
  AdwApplication parent_instance;

  MeiroServices services;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (MeiroApplication, meiro_application, ADW_TYPE_APPLICATION)

typedef void (*WindowFunc) (MeiroWindow *window, gpointer data);

/* There is one window, so a second start only adds tabs to it. */
static void
run_in_window (GApplication *application, WindowFunc func, gpointer data, GDestroyNotify free_data)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    window = GTK_WINDOW (
        meiro_window_new (GTK_APPLICATION (application), &MEIRO_APPLICATION (application)->services));
  gtk_window_present (window);
  if (!meiro_window_is_ready (MEIRO_WINDOW (window)))
    {
      g_signal_connect_data (window, "ready", G_CALLBACK (func), data, (GClosureNotify) (GCallback) free_data,
                             0);
      return;
    }
  func (MEIRO_WINDOW (window), data);
  if (free_data != NULL)
    free_data (data);
}

static void
ensure_tab (MeiroWindow *window, gpointer data)
{
  meiro_tabs_ensure_one (meiro_window_get_tabs (window));
}

static void
open_files (MeiroWindow *window, gpointer data)
{
  const GPtrArray *files = data;

  for (guint i = 0; i < files->len; i++)
    meiro_window_launch (window, files->pdata[i]);
}

static void
play (MeiroWindow *window, gpointer request)
{
  meiro_play_request_run (request, meiro_window_show_games (window),
                          meiro_tabs_get_preferences (meiro_window_get_tabs (window)));
}

static void
meiro_application_activate (GApplication *application)
{
  GtkApplication *self = GTK_APPLICATION (application);

  if (gtk_application_get_active_window (self) == NULL)
    meiro_window_show_last_side (meiro_window_new (self, &MEIRO_APPLICATION (self)->services));
  run_in_window (application, ensure_tab, NULL, NULL);
}

static void
meiro_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (all, g_object_ref (files[i]));
  run_in_window (application, open_files, all, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_play (GSimpleAction *action, GVariant *request, gpointer self)
{
  run_in_window (self, play, g_variant_ref (request), (GDestroyNotify) g_variant_unref);
}

/* Closes the window. The program exits once any score or file has been written. A logout may send several
 * signals, so the handler stays. */
static gboolean
on_quit_signal (gpointer self)
{
  for (const GList *window = gtk_application_get_windows (self); window != NULL; window = window->next)
    if (MEIRO_IS_WINDOW (window->data))
      {
        meiro_tabs_close_all_unasked (meiro_window_get_tabs (window->data));
        break;
      }
  return G_SOURCE_CONTINUE;
}

static void
meiro_application_startup (GApplication *application)
{
  MeiroApplication *self = MEIRO_APPLICATION (application);

  if (!gtk_init_check ())
    {
      g_printerr ("meiro: %s\n", _ ("No display was found, so the window cannot open."));
      exit (MEIRO_EXIT_TROUBLE);
    }
  G_APPLICATION_CLASS (meiro_application_parent_class)->startup (application);
  g_set_application_name (_ ("Meiro"));
  gtk_window_set_default_icon_name (MEIRO_APP_ID);
  meiro_compat_release_unmapped_widgets ();

  self->services.preferences = meiro_installation_open_preferences ();
  self->services.speaker = meiro_speaker_new (self->services.preferences);
  self->services.gamepads = meiro_gamepads_new ();

  g_autoptr (GAction) mute = g_settings_create_action (self->services.preferences, "mute");
  g_autoptr (GAction) text_look = g_settings_create_action (self->services.preferences, "text-look");

  g_action_map_add_action (G_ACTION_MAP (self), mute);
  g_action_map_add_action (G_ACTION_MAP (self), text_look);
  g_action_map_add_action_entries (G_ACTION_MAP (self),
                                   &(GActionEntry){ "play", on_play, MEIRO_PLAY_REQUEST_TYPE }, 1, self);
  for (gsize i = 0; i < G_N_ELEMENTS (meiro_window_shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), meiro_window_shortcuts[i].action,
                                           (const char *[]){ meiro_window_shortcuts[i].accelerator, NULL });
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] =
        g_unix_signal_add_full (G_PRIORITY_HIGH, quit_signals[i], on_quit_signal, self, NULL);
}

static void
meiro_application_shutdown (GApplication *application)
{
  MeiroApplication *self = MEIRO_APPLICATION (application);

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_object (&self->services.gamepads);
  g_clear_object (&self->services.speaker);
  g_clear_object (&self->services.preferences);
  G_APPLICATION_CLASS (meiro_application_parent_class)->shutdown (application);
}

static void
meiro_application_class_init (MeiroApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);

  application_class->startup = meiro_application_startup;
  application_class->activate = meiro_application_activate;
  application_class->open = meiro_application_open;
  application_class->shutdown = meiro_application_shutdown;
}

static void
meiro_application_init (MeiroApplication *self)
{
}

MeiroApplication *
meiro_application_new (void)
{
  return g_object_new (MEIRO_TYPE_APPLICATION, "application-id", MEIRO_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

const MeiroServices *
meiro_application_get_services (MeiroApplication *self)
{
  return &self->services;
}
