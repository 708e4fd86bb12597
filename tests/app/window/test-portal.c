/* Saving to the paths that a sandboxed file chooser returns, through the real document portal. */
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"
#include "tests/support/ui/driver.h"

#include <fcntl.h>
#include <gio/gunixfdlist.h>
#include <glib/gstdio.h>
#include <signal.h>

#define LEVEL "#####\n#P..#\n#####\n"
#define PORTAL "/usr/libexec/xdg-document-portal"
#define STORE "/usr/libexec/xdg-permission-store"
#define DOCUMENTS "org.freedesktop.portal.Documents"

static GSubprocess *store;
static GSubprocess *portal;

static gboolean
is_on_bus (const char *name)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) owner =
      g_dbus_connection_call_sync (bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetNameOwner",
                                   g_variant_new ("(s)", name), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return owner != NULL;
}

static gboolean
start_portal (void)
{
  g_autofree char *mounted = g_build_filename (g_get_user_runtime_dir (), "doc", "by-app", NULL);

  if (!ui_has_desktop ())
    return FALSE;
  if (g_access (PORTAL, X_OK) != 0 || g_access ("/dev/fuse", R_OK | W_OK) != 0)
    {
      g_test_skip ("It needs xdg-desktop-portal and FUSE");
      return FALSE;
    }
  store = test_spawn ((const char *[]){ STORE, NULL }, "/dev/null");
  test_wait_until (is_on_bus ("org.freedesktop.impl.portal.PermissionStore"));
  portal = test_spawn ((const char *[]){ "env", "-u", "G_DEBUG", PORTAL, NULL }, "/dev/null");
  test_wait_until (is_on_bus (DOCUMENTS) && g_file_test (mounted, G_FILE_TEST_IS_DIR));
  return TRUE;
}

static void
stop (GSubprocess **program)
{
  g_subprocess_send_signal (*program, SIGTERM);
  g_subprocess_wait (*program, NULL, NULL);
  g_clear_object (program);
}

/* As the file chooser's portal does, for a name in the folder "outside" that need not exist. */
static const char *
grant (const char *name)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  int folder = open (test_path ("outside"), O_PATH | O_CLOEXEC);
  g_autoptr (GUnixFDList) descriptors = g_unix_fd_list_new_from_array (&folder, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_with_unix_fd_list_sync (
      bus, DOCUMENTS, "/org/freedesktop/portal/documents", DOCUMENTS, "AddNamed",
      g_variant_new ("(h^aybb)", 0, name, TRUE, FALSE), NULL, G_DBUS_CALL_FLAGS_NONE, -1, descriptors, NULL,
      NULL, &error);
  const char *id;

  g_assert_no_error (error);
  g_variant_get (reply, "(&s)", &id);

  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "doc", id, name, NULL);

  return g_intern_string (path);
}

static void
export_for_tiled (void)
{
  gtk_widget_activate_action (GTK_WIDGET (ui_page ()), "page.export-level", NULL);
  ui_wait_for_dialog ("Pixel map (.png)");
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (gtk_widget_get_ancestor (ui_find_text ("Pixel map (.png)"), GTK_TYPE_DROP_DOWN)), 4);
  ui_key ("alt+e");

  /* A second chooser follows at once. */
  ui_wait_for_dialog ("Name");

  GtkWidget *first = GTK_WIDGET (gtk_widget_get_root (ui_find_text ("Name")));

  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  ui_key ("ctrl+a");
  ui_type (grant ("map.tmx"));
  test_linger (400);
  ui_key ("Return");
  test_wait_until (first == NULL || !gtk_widget_get_mapped (first));
  g_clear_weak_pointer (&first);
  ui_choose_file (grant ("meiro-maze-tiles.png"));
  test_wait_until (g_file_test (test_path ("outside/meiro-maze-tiles.png"), G_FILE_TEST_EXISTS));
}

static void
test_all_that_is_reported_lasts (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (LEVEL, strlen (LEVEL));

  g_mkdir (test_path ("outside"), 0700);
  if (!start_portal ())
    return;
  ui_open (test_write ("inside.maze", LEVEL));

  const char *level = grant ("level");
  g_autofree char *beside = g_strconcat (level, ".png", NULL);

  ui_key ("ctrl+shift+s");
  ui_choose_file (level);
  test_wait_until (g_str_equal (meiro_file_link_get_path (ui_link ()), level));
  g_assert_false (meiro_file_write (beside, bytes, &error));
  test_assert_contains (error->message, "allows only one file");
  export_for_tiled ();
  ui_close ();
  stop (&portal);
  stop (&store);

  g_auto (GStrv) names = meiro_folder_list (test_path ("outside"), NULL);

  g_assert_cmpstrv (names, ((const char *[]){ "level", "map.tmx", "meiro-maze-tiles.png", NULL }));
  test_assert_file_holds (test_path ("outside/level"), LEVEL);
  test_assert_file_holds (test_path ("outside/map.tmx"), LEVEL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/portal/all-that-is-reported-lasts", test_all_that_is_reported_lasts);
  return test_run ();
}
