/* Takes the manual's pictures from the real window. */
#include "core/engine/bot.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/io/file.h"
#include "core/level/game-module.h"
#include "tests/support/ui/driver.h"

typedef struct
{
  const char *name;
  const char *game;
  guint level;
  int n_ticks; /* That a bot plays first, or 0 to stay in the editor. */
  void (*arrange) (void);
} Shot;

static void
show_solved (void)
{
  test_wait_until (ui_find_text ("Cleared in") != NULL);
}

static void
show_deaths (void)
{
  show_solved ();
  ui_click_text ("Lab");
  test_wait_until (ui_find_text ("Difficulty") != NULL && ui_find_text (" of 5") != NULL);
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (gtk_widget_get_ancestor (ui_find_text ("Nothing"), GTK_TYPE_DROP_DOWN)), 2);
}

static void
show_script (void)
{
  static const char *const lines[] = { "a= + player * 4 player.heading", "if scatter aim corner",
                                       "else if < distance me player 6 aim player", "else aim a" };

  ui_key ("F4");
  test_linger (500);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      if (i > 0)
        ui_key ("Return");
      ui_type (lines[i]);
    }
  show_solved ();
}

static void
show_gallery (void)
{
  ui_click_text ("Games");
  test_linger (1500);
}

static void
show_pack (void)
{
  for (guint level = 9; level < 14; level++)
    gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "win.open-bundled", "(su)", "maze", level);
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "win.gather-tabs", NULL);
  test_linger (20000);
}

static const Shot shots[] = {
  { "editing", "maze", 0, 0, show_solved }, { "lab", "maze", 0, 0, show_deaths },
  { "scripts", "maze", 0, 0, show_script }, { "pack", "maze", 8, 0, show_pack },
  { "games", "maze", 0, 0, show_gallery },
};

static void
play (int n_ticks)
{
  ui_key ("F5");

  MeiroMatch *match = ui_match ();

  ui_play_until (match->stage == MEIRO_STAGE_PLAYING);
  meiro_screen_set_running (meiro_play_view_get_screen (ui_play_view ()), FALSE);
  meiro_bot_play (match->session, MEIRO_GRADE_EXPERT, n_ticks, NULL, NULL);
  memcpy (match->previous_state, match->session->state, match->session->state_size);
}

static void
save (const char *name, GtkWidget *subject)
{
  GtkWidget *window = GTK_WIDGET (ui_window ());
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, gtk_widget_get_width (subject), gtk_widget_get_height (subject));
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autofree char *path = g_strdup_printf ("%s/docs/images/%s.png", g_getenv ("MEIRO_SOURCE"), name);
  GByteArray *file = g_byte_array_new ();
  graphene_rect_t bounds;
  graphene_rect_t whole;

  g_assert_true (gtk_widget_compute_bounds (subject, window, &bounds)
                 && gtk_widget_compute_bounds (window, window, &whole));
  gdk_paintable_snapshot (paintable, snapshot, whole.size.width, whole.size.height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_to_node (snapshot);

  cairo_translate (cr, whole.origin.x - bounds.origin.x, whole.origin.y - bounds.origin.y);
  gsk_render_node_draw (node, cr);
  meiro_png_encode (image, file);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (file);

  g_assert_true (meiro_file_write (path, bytes, NULL));
}

static void
take (gconstpointer data)
{
  const Shot *shot = data;

  if (!ui_open (NULL))
    return;
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "win.close-tab", NULL);
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "win.open-bundled", "(su)", shot->game, shot->level);
  test_linger (300);
  if (shot->n_ticks > 0)
    play (shot->n_ticks);
  else
    shot->arrange ();
  ui_send ("mousemove 1900 1000");
  test_linger (800);
  save (shot->name, shot->n_ticks > 0
                        ? GTK_WIDGET (ui_play_view ())
                        : adw_application_window_get_content (ADW_APPLICATION_WINDOW (ui_window ())));
  ui_close ();
}

static void
add_shots_of_games (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("MEIRO_SOURCE"), "docs", "images", "games.ini", NULL);
  g_autoptr (GKeyFile) list = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (list, path, G_KEY_FILE_NONE, NULL));
  for (char **name = g_key_file_get_groups (list, NULL); *name != NULL; name++)
    {
      Shot shot = { *name, g_key_file_get_string (list, *name, "game", NULL),
                    g_key_file_get_integer (list, *name, "level", NULL),
                    g_key_file_get_integer (list, *name, "ticks", NULL) };

      test_add_case ("/screenshots", *name, g_memdup2 (&shot, sizeof shot), take);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/screenshots", shots, take);
  add_shots_of_games ();
  return test_run ();
}
