#include "tests/monkey/files.h"

#include "core/engine/pack.h"
#include "core/formats/native/text.h"
#include "tests/monkey/random.h"
#include "tests/support/lbreakout-set.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

static const struct
{
  const char *name;
  const char *text;
} samples[] = {
  { "hunt.maze", TEST_SMALL_HUNT },
  { "pack/1.maze", "#####\n#P.o#\n#####\n" },
  { "pack/2.maze", TEST_SMALL_HUNT },
  { "damaged.maze", "###\n#?\n[Level\n" },
  { "in.lay", "%%%%%%\n%P.oG%\n%%%%%%\n" },
  { "foreign.txt", "XXXXX\nXaaaX\nXaXaX\nXaQaX\nXXXXX\n" },
  { "Set", LB_SET },
  { "three.meiro", "[Pack]\n===\n####\n#.P#\n####\n===\n#?\n===\n" TEST_SMALL_HUNT },
  { "ring.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"
                "<circle cx='5' cy='5' r='4' fill='none' stroke='black'/></svg>" },
};

static GPtrArray *paths;

/* If there is one of that name. */
static void
add_stored_replay (const char *stem)
{
  g_autofree char *name = g_strconcat (stem, ".replay", NULL);
  g_autofree char *stored = g_build_filename (g_getenv ("MEIRO_SOURCE"), "tests", "stored", name, NULL);
  g_autofree char *text = NULL;

  if (g_file_get_contents (stored, &text, NULL, NULL))
    g_ptr_array_add (paths, (gpointer) test_write (name, text));
}

static void
write_level (const char *path, const MeiroGameModule *game, guint index)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);
  g_autoptr (GBytes) text = meiro_text_write (levels->pdata[index % levels->len]);

  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text), NULL));
}

static gboolean
swallow (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_KEY_PRESS
         || gdk_event_get_event_type (event) == GDK_BUTTON_PRESS;
}

/* From its birth, since keys may be on their way already. */
static void
shield_chooser (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  g_autoptr (GtkWindow) window = n_added > 0 ? g_list_model_get_item (windows, position) : NULL;

  if (window == NULL || !files_is_chooser (window))
    return;

  GtkEventController *shield =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (shield, "event", G_CALLBACK (swallow), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), shield);
  /* Unseen, since the path bar in GTK 4.8's own chooser can draw an arrow that it has not laid out. */
  gtk_widget_set_opacity (GTK_WIDGET (window), 0);
}

void
files_lay_out (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (shield_chooser), NULL);
  g_assert_no_errno (g_chdir (test_path ("")));
  g_assert_no_errno (g_mkdir ("pack", 0700));
  paths = g_ptr_array_new ();
  g_ptr_array_add (paths, (gpointer) test_path ("pack"));
  g_ptr_array_add (paths, (gpointer) test_path ("missing.maze"));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    g_ptr_array_add (paths, (gpointer) test_write (samples[i].name, samples[i].text));
  add_stored_replay ("scripted");
  add_stored_replay ("bricks-shapes");
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      g_autofree char *name = g_strconcat ((*game)->level_type->name, ".maze", NULL);

      write_level (test_path (name), *game, 7);
      g_ptr_array_add (paths, (gpointer) test_path (name));
      add_stored_replay ((*game)->level_type->name);
    }
}

const char *
files_pick (void)
{
  return paths->pdata[random_below ((int) paths->len)];
}

static gboolean
is_scratch (const char *path)
{
  return path != NULL && g_str_has_prefix (path, test_path (""));
}

void
files_meddle (const char *path)
{
  int deed = random_below ((int) g_strv_length ((char **) meiro_games) + 2);

  g_assert_true (is_scratch (path));
  if (deed == 0)
    g_remove (path);
  else if (deed == 1)
    g_assert_true (g_file_set_contents (path, "[Lev", -1, NULL));
  else
    write_level (path, meiro_games[deed - 2], random_below (G_MAXINT));
}

/* The newest GTK still shows this dialog where there is no portal, and has no other way to reach into it. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

gboolean
files_is_chooser (GtkWindow *window)
{
  return GTK_IS_FILE_CHOOSER_DIALOG (window);
}

static gboolean
holds_scratch (GtkFileChooser *chooser)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && is_scratch (g_file_peek_path (file));
}

static void
propose (GtkFileChooser *chooser)
{
  GtkFileChooserAction action = gtk_file_chooser_get_action (chooser);
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  gboolean wants_drawing = filter != NULL && g_str_has_prefix (gtk_file_filter_get_name (filter), "SVG");
  g_autoptr (GFile) file =
      g_file_new_for_path (action == GTK_FILE_CHOOSER_ACTION_SAVE            ? test_path ("")
                           : action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? test_path ("pack")
                           : wants_drawing                                   ? test_path ("ring.svg")
                                                                             : files_pick ());

  if (action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_chooser_set_file (chooser, file, NULL);
  else
    gtk_file_chooser_set_current_folder (chooser, file, NULL);
  if (action != GTK_FILE_CHOOSER_ACTION_SAVE)
    return;

  /* A name that is new, so that GTK asks nothing, or one that is taken once its extension has been added. */
  g_autofree char *offered = gtk_file_chooser_get_current_name (chooser);
  const char *extension = strrchr (offered, '.');
  g_autofree char *name = random_below (4) == 0 || extension == NULL
                              ? g_strdup ("bare")
                              : g_strdup_printf ("%d%s", random_below (G_MAXINT), extension);

  gtk_file_chooser_set_current_name (chooser, name);
}

void
files_answer (GtkWindow *window)
{
  g_autoptr (GtkWindow) held = g_object_ref (window);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (held);

  test_linger (200);
  propose (chooser);
  test_linger (300);
  if (random_below (5) > 0 && holds_scratch (chooser))
    {
      gtk_dialog_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
      /* To save, it looks at the disk and then presses its own button, which takes a quarter of a second. */
      for (int tenth = 0; tenth < 10 && gtk_widget_get_visible (GTK_WIDGET (window)); tenth++)
        test_linger (100);
    }
  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    gtk_dialog_response (GTK_DIALOG (window), GTK_RESPONSE_CANCEL);
}

G_GNUC_END_IGNORE_DEPRECATIONS
