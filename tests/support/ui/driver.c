#include "tests/support/ui/driver.h"

#include "app/window/application.h"
#include "core/engine/pack.h"
#include "core/formats/io/folder.h"
#include "tests/support/ui/sway.h"

#include <glib/gstdio.h>

static MeiroWindow *window;
static int n_gestures;

gboolean
ui_has_desktop (void)
{
  if (g_getenv ("MEIRO_PRIVATE_DESKTOP") != NULL)
    return TRUE;
  g_test_skip ("It needs the display and sound server of ./dev test");
  return FALSE;
}

/* Returns whether it succeeded. With descriptors left open GLib does not fork, which under the sanitizer
 * would take a third of a test's time. */
static gboolean
run_xdotool (const char *arguments)
{
  g_autofree char *line = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) words = NULL;
  int status;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (g_spawn_sync (
      NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL,
      NULL, NULL, NULL, NULL, &status, NULL));
  return status == 0;
}

static void
focus_window (void)
{
  /* A drag leaves a hidden window of GTK's, which has the program's bare name. */
  if (!sway_is_running ())
    ui_send ("search --sync --onlyvisible --name '%s' windowfocus",
             g_strcmp0 (gtk_window_get_title (GTK_WINDOW (window)), "Meiro") == 0 ? "^Meiro$" : " Meiro$");
  test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  ui_settle ();
}

gboolean
ui_open (const char *path)
{
  if (!ui_has_desktop ())
    return FALSE;
  if (g_application_get_default () == NULL)
    g_assert_true (g_application_register (G_APPLICATION (meiro_application_new ()), NULL, NULL));

  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  GApplication *application = g_application_get_default ();

  if (file != NULL)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);
  window = MEIRO_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  n_gestures = 0;

  /* With no file, it opens on the side where it was closed. */
  test_wait_until (ui_page () != NULL
                   && (gtk_widget_get_width (GTK_WIDGET (ui_page ())) > 0
                       || (file == NULL && gtk_widget_get_width (GTK_WIDGET (ui_arcade ())) > 0)));
  if (!sway_is_running ())
    ui_send ("mousemove 600 25");
  focus_window ();
  return TRUE;
}

gboolean
ui_is_titled (const char *title)
{
  g_autofree char *arguments = g_strdup_printf ("search --onlyvisible --name '%s'", title);

  return run_xdotool (arguments);
}

GSubprocess *
ui_start_program (const char *path, const char *title)
{
  GSubprocess *program = test_spawn ((const char *[]){ g_getenv ("MEIRO_PROGRAM"), path, NULL }, NULL);

  test_wait_until (ui_is_titled (title));
  ui_send ("mousemove 600 25 search --onlyvisible --name '%s' windowfocus --sync", title);
  return program;
}

static AdwTabView *
tab_view (void)
{
  return meiro_tabs_get_view (meiro_window_get_tabs (window));
}

void
ui_close (void)
{
  MeiroDocument *front = ui_page () != NULL ? meiro_page_get_document (ui_page ()) : NULL;

  if (front != NULL)
    g_object_add_weak_pointer (G_OBJECT (front), (gpointer *) &front);
  for (int i = 0; i < ui_count_tabs (); i++)
    meiro_draft_discard (meiro_page_get_draft (
        MEIRO_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (tab_view (), i)))));
  gtk_window_destroy (GTK_WINDOW (window));
  test_wait_until (window == NULL);
  test_wait_until (front == NULL);
  /* Or else sway would still give it half of the screen. */
  gdk_display_sync (gdk_display_get_default ());
}

void
ui_forget_tabs (void)
{
  g_auto (GStrv) names = meiro_folder_list (test_path ("data/meiro/drafts"), NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (test_path ("data/meiro/drafts"), *name, NULL);

      g_unlink (path);
    }
}

const MeiroServices *
ui_services (void)
{
  return meiro_application_get_services (MEIRO_APPLICATION (g_application_get_default ()));
}

MeiroWindow *
ui_window (void)
{
  return window;
}

MeiroPage *
ui_page (void)
{
  return meiro_tabs_get_front (meiro_window_get_tabs (window));
}

int
ui_count_tabs (void)
{
  return adw_tab_view_get_n_pages (tab_view ());
}

MeiroEditor *
ui_editor (void)
{
  return meiro_page_get_editor (ui_page ());
}

MeiroCanvas *
ui_canvas (void)
{
  return meiro_editor_get_canvas (ui_editor ());
}

MeiroFileLink *
ui_link (void)
{
  return meiro_page_get_link (ui_page ());
}

const MeiroLevel *
ui_level (void)
{
  return meiro_document_get_level (meiro_page_get_document (ui_page ()));
}

gboolean
ui_is_modified (void)
{
  return meiro_document_is_modified (meiro_page_get_document (ui_page ()));
}

MeiroPlayView *
ui_play_view (void)
{
  return MEIRO_PLAY_VIEW (meiro_editor_get_embedded (ui_editor ()));
}

MeiroMatch *
ui_match (void)
{
  return meiro_play_view_get_match (ui_play_view ());
}

MeiroArcade *
ui_arcade (void)
{
  return meiro_window_get_arcade (window);
}

MeiroPlayView *
ui_arcade_game (void)
{
  GtkWidget *view = meiro_arcade_get_view (ui_arcade ());

  return MEIRO_IS_PLAY_VIEW (view) ? MEIRO_PLAY_VIEW (view) : NULL;
}

MeiroMatch *
ui_arcade_match (void)
{
  return meiro_play_view_get_match (ui_arcade_game ());
}

MeiroPoint
ui_arcade_player (void)
{
  const MeiroSession *session = ui_arcade_match ()->session;

  return session->rules->locate_player (session->setup, session->state).cell;
}

/* The card may be far down the gallery, and taking the focus scrolls to it. */
gboolean
ui_open_game_page (const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (levels->pdata[0], "");

  if (!ui_open (NULL))
    return FALSE;
  ui_click_text ("Games");
  test_wait_until (ui_find_text (pack->title) != NULL);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (ui_find_text (pack->title), GTK_TYPE_BUTTON));
  ui_key ("Return");
  test_wait_until (ui_find_text ("High Scores") != NULL);
  return TRUE;
}

void
ui_start_game (void)
{
  ui_key ("F5");
  ui_play_until (ui_arcade_game () != NULL && ui_arcade_match ()->stage == MEIRO_STAGE_PLAYING);
  ui_settle ();
}

void
ui_tick (void)
{
  GtkWidget *found = ui_find_widget (MEIRO_TYPE_SCREEN);
  g_autoptr (MeiroScreen) screen = found != NULL ? g_object_ref (MEIRO_SCREEN (found)) : NULL;

  if (screen != NULL)
    meiro_screen_advance (screen, 1);
}

void
ui_send (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_assert_true (run_xdotool (words));
  if (gdk_display_get_default () != NULL)
    gdk_display_sync (gdk_display_get_default ());
}

/* GTK holds pointer motion back until the next frame, so this waits for two. */
void
ui_settle (void)
{
  test_linger (20);
  for (int frame = 0; frame < 2 && window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)); frame++)
    {
      g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
      gint64 counter = gdk_frame_clock_get_frame_counter (clock);

      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
      test_wait_until (window == NULL || !gtk_widget_get_mapped (GTK_WIDGET (window))
                       || gdk_frame_clock_get_frame_counter (clock) > counter);
    }
}

void
ui_key (const char *key)
{
  ui_send ("key %s", key);
  ui_settle ();
  n_gestures++;
}

void
ui_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  ui_send ("type --delay 2 %s", quoted);
  ui_settle ();
}

/* With no window manager, every window lies at the screen's corner. */
MeiroPoint
ui_locate (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point;
  double left;
  double top;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &point));
  gtk_native_get_surface_transform (native, &left, &top);
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      left += gdk_popup_get_position_x (GDK_POPUP (surface));
      top += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  return (MeiroPoint){ (int) (left + point.x), (int) (top + point.y) };
}

static void
point_at (GtkWidget *widget, double x, double y)
{
  MeiroPoint pixel = ui_locate (widget, x, y);

  ui_send ("mousemove %d %d", pixel.x, pixel.y);
  ui_settle ();
}

void
ui_point_at_cell (MeiroPoint cell)
{
  MeiroCanvas *canvas = ui_canvas ();
  MeiroViewport view = meiro_canvas_get_viewport (canvas);
  MeiroVector pixel = meiro_viewport_pixel_at (&view, cell.x + 0.5, cell.y + 0.5);

  point_at (GTK_WIDGET (canvas), pixel.x, pixel.y);
}

void
ui_drag (const MeiroPoint *cells, int n_cells)
{
  ui_point_at_cell (cells[0]);
  ui_send ("mousedown 1");
  ui_settle ();
  for (int i = 1; i < n_cells; i++)
    ui_point_at_cell (cells[i]);
  ui_send ("mouseup 1");
  ui_settle ();
  n_gestures++;
}

void
ui_click_cell (MeiroPoint cell)
{
  ui_drag (&cell, 1);
}

GtkWidget *
ui_find_in (GtkWidget *widget, UiWidgetTest is_wanted, gconstpointer data)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (is_wanted (widget, data))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = ui_find_in (child, is_wanted, data);
  return found;
}

static gboolean
holds_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_width (widget) > 0
         && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static gboolean
says_text (GtkWidget *widget, gconstpointer text)
{
  return holds_text (widget, text) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

/* The newest window comes first, since it lies on top. */
static GtkWidget *
find_on_screen (UiWidgetTest is_wanted, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); i > 0 && found == NULL; i--)
    {
      g_autoptr (GtkWidget) toplevel = g_list_model_get_item (windows, i - 1);

      found = ui_find_in (toplevel, is_wanted, data);
    }
  return found;
}

GtkWidget *
ui_find_text (const char *text)
{
  return find_on_screen (holds_text, text);
}

GtkWidget *
ui_find_label (const char *text)
{
  return find_on_screen (says_text, text);
}

void
ui_click_text (const char *text)
{
  GtkWidget *label;

  test_wait_until ((label = ui_find_label (text)) != NULL || (label = ui_find_text (text)) != NULL);
  ui_click_widget (label, 0.5, 0.5);
}

void
ui_click_widget (GtkWidget *widget, double across, double down)
{
  point_at (widget, gtk_widget_get_width (widget) * across, gtk_widget_get_height (widget) * down);
  ui_send ("click 1");
  ui_settle ();
  n_gestures++;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_OBJECT_TYPE (widget) == *(const GType *) type;
}

gpointer
ui_find_widget_in (GtkWidget *widget, GType type)
{
  return ui_find_in (widget, has_type, &type);
}

GtkWidget *
ui_find_widget (GType type)
{
  return ui_find_widget_in (GTK_WIDGET (window), type);
}

int
ui_count_gestures (void)
{
  return n_gestures;
}

void
ui_wait_for_dialog (const char *text)
{
  GtkWidget *label;

  test_wait_until ((label = ui_find_text (text)) != NULL);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (label)));
  test_wait_until (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (label))));
  test_linger (400);
}

void
ui_return_from_dialog (void)
{
  test_linger (400);
  focus_window ();
}

void
ui_open_another (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
}

void
ui_choose_file (const char *path)
{
  ui_wait_for_dialog ("Name");
  ui_key ("ctrl+a");
  ui_type (path);
  test_linger (400);
  ui_key ("Return");
  test_wait_until (ui_find_text ("Name") == NULL);
  ui_return_from_dialog ();
}
