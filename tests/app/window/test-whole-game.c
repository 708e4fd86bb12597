/* A pack in the real window, from its making to its ending. */
#include "core/engine/pack-reading.h"
#include "core/level/settings.h"
#include "tests/support/ui/driver.h"

/* The player sets out to the left, so each of these clears itself. */
#define LEVEL(title, row) "######\n" row "\n######\n[Level]\ntitle=" title "\n"
#define ASH LEVEL ("Ash", "#...P#")
#define BAY LEVEL ("Bay", "#. .P#")
#define COVE LEVEL ("Cove", "#.  P#")
#define WALLED LEVEL ("Walled", "#.# P#")

static MeiroDocument *
document (void)
{
  return meiro_page_get_document (ui_page ());
}

/* The first letter of each level's title. */
static const char *
get_order (void)
{
  const MeiroPackFile *pack = meiro_document_get_pack (document ());
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint i = 0; pack != NULL && i < pack->entries->len; i++)
    {
      const MeiroLevel *level = meiro_pack_file_get (pack, i)->level;
      g_autofree char *title = level != NULL
                                   ? meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE])
                                   : g_strdup ("?");

      g_string_append_c (order, title[0] != '\0' ? title[0] : '-');
    }
  return g_intern_string (order->str);
}

static void
edit (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  int n_tabs = ui_count_tabs ();

  meiro_window_open (ui_window (), file);
  test_wait_until (ui_count_tabs () > n_tabs);
  ui_settle ();
}

static void
make_a_pack_and_be_killed (void)
{
  g_autoptr (GSubprocess) program = ui_start_program (test_write ("a.maze", ASH), "a.maze");
  g_autoptr (GSubprocess) second = ui_start_program (test_write ("b.maze", BAY), "b.maze");
  g_autoptr (GSubprocess) third = ui_start_program (test_write ("c.maze", COVE), "c.maze");

  ui_send ("key F10 sleep 1 key o");
  test_wait_until (ui_is_titled ("Untitled Pack"));
  ui_send ("sleep 0.5 key alt+Next alt+Next");
  test_wait_until (test_a_draft_holds ("level=3\n===\n"
                                       "######\n#. .P#"));
  ui_send ("key ctrl+z");
  test_wait_until (test_a_draft_holds ("level=2\n===\n"
                                       "######\n#. .P#"));
  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
}

static gboolean
is_label (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

static gboolean
is_at_level (guint index)
{
  return ui_arcade_game () != NULL && ui_arcade_match ()->index == index;
}

static void
test_from_making_to_the_ending (void)
{
  const char *path = test_path ("walk.meiro");

  if (!ui_has_desktop ())
    return;
  make_a_pack_and_be_killed ();
  ui_open (NULL);
  g_assert_cmpstr (get_order (), ==, "BAC");
  g_assert_cmpuint (meiro_document_get_index (document ()), ==, 1);
  g_assert_true (ui_is_modified ());

  ui_click_text ("Add a Title…");
  test_wait_until (ui_find_text ("Ending, shown") != NULL);
  ui_type ("Night Walk\t\tHome <at> last");
  ui_key ("Escape");
  ui_key ("ctrl+s");
  ui_choose_file (test_path ("walk"));
  test_wait_until (!ui_is_modified ());
  g_assert_cmpstr (meiro_file_link_get_path (ui_link ()), ==, path);

  ui_open_another (path);
  test_wait_until (ui_find_text ("Not reached") != NULL);
  ui_key ("Return");
  ui_play_until (ui_find_text ("Home <at> last") != NULL);
  g_assert_nonnull (ui_find_text ("Score: 60"));
  ui_key ("Return");
  test_wait_until (ui_find_text ("New high score: 60") != NULL);
  g_assert_null (ui_find_text ("Not reached"));

  /* It is left in its second level, and the window is closed. */
  ui_key ("Return");
  ui_play_until (is_at_level (1));
  ui_key ("Escape");
  ui_close ();

  ui_open (NULL);
  ui_open_another (path);
  test_wait_until (ui_find_text ("Continue from Level 2") != NULL);

  /* `meiro play` does not start over the place that was kept. */
  g_autoptr (MeiroPack) pack = meiro_pack_read (path, NULL);

  meiro_arcade_play (ui_arcade (), pack);
  test_linger (300);
  g_assert_null (ui_arcade_game ());
  ui_key ("Return");
  test_wait_until (is_at_level (1));
  g_assert_cmpint (ui_arcade_match ()->session->options.score, ==, 20);
  g_assert_cmpint (ui_arcade_match ()->session->options.difficulty, ==, 2);
  ui_key ("Escape");
  ui_click_text ("3 · Cove");
  test_wait_until (is_at_level (2));
  ui_key ("Escape");
  ui_click_widget (ui_find_in (GTK_WIDGET (ui_arcade ()), is_label, "Edit"), 0.5, 0.5);
  test_wait_until (g_str_equal (get_order (), "BAC"));
  ui_close ();
}

static void
test_the_strip (void)
{
  if (!ui_open (NULL))
    return;
  edit (test_write ("strip.meiro", "[Pack]\n===\n" ASH "===\n" BAY "===\n#Q#\n"));
  test_wait_until (ui_find_text ("Damaged") != NULL && ui_find_text ("Difficulty 1.") != NULL);

  MeiroPoint from = ui_locate (ui_find_label ("1 · Ash"), 20, -30);
  MeiroPoint to = ui_locate (ui_find_label ("Level 3"), 20, -70);

  for (int step = 0; step <= 8; step++)
    {
      ui_send ("mousemove %d %d%s", from.x + (to.x - from.x) * step / 8, from.y + (to.y - from.y) * step / 8,
               step == 0 ? " mousedown 1" : "");
      test_linger (80);
    }
  ui_send ("mouseup 1");
  test_wait_until (g_str_equal (get_order (), "BA?"));

  ui_click_text ("1 · Bay");
  ui_key ("ctrl+d");
  ui_key ("Down");
  ui_key ("Delete");
  g_assert_cmpstr (get_order (), ==, "BB?");
  test_wait_until (ui_find_text ("'Q' is not a maze cell") != NULL
                   && ui_find_text ("This Level Cannot Be Read") != NULL);

  g_autoptr (GFile) good = g_file_new_for_path (test_write ("cove.maze", COVE));
  g_autoptr (GFile) other =
      g_file_new_for_path (test_write ("board.maze", "...\n...\n...\n[Level]\ngame=noughts"));

  g_signal_emit_by_name (ui_find_widget (g_type_from_name ("MeiroPackStrip")), "files-dropped",
                         &(GSList){ other, &(GSList){ good } }, 1);
  test_wait_until (g_str_equal (get_order (), "BCB?"));

  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.add-level", NULL);
  ui_wait_for_dialog ("Solid");
  ui_key ("Return");
  ui_return_from_dialog ();
  g_assert_cmpstr (get_order (), ==, "BC-B?");
  ui_key ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_a_play_test_goes_on_to_the_next (void)
{
  if (!ui_open (NULL))
    return;
  edit (test_write ("tested.meiro",
                    "[Pack]\ntitle=Tested\nending=Fin\n===\n" ASH "===\n" BAY "===\n" WALLED "===\n" COVE));
  ui_key ("F5");
  ui_play_until (meiro_document_get_index (document ()) == 1);
  g_assert_cmpint (ui_match ()->session->options.score, ==, 30);
  g_assert_cmpint (ui_match ()->session->options.difficulty, ==, 2);
  ui_play_until (!meiro_page_is_playing (ui_page ()));
  test_wait_until (ui_find_text ("This cannot be played yet") != NULL);

  ui_key ("Next");
  ui_key ("F5");
  ui_play_until (ui_find_label ("Fin") != NULL);
  ui_click_text ("GIF");
  ui_choose_file (test_path ("last"));
  test_wait_until (g_file_test (test_path ("last.gif"), G_FILE_TEST_EXISTS));
  ui_close ();
}

static void
test_share_names_what_is_wrong (void)
{
  const char *path = test_write ("mine.meiro", "[Pack]\ntitle=Mine\n===\n" ASH "===\n" WALLED);

  if (!ui_open (NULL))
    return;
  edit (path);
  ui_click_text ("Share…");
  ui_wait_for_dialog ("2 · Walled: It has an error");
  ui_key ("Return");
  ui_choose_file (test_path ("theirs.meiro"));
  test_wait_until (ui_find_text ("Send that one file") != NULL);

  g_autofree char *text = test_read (test_path ("theirs.meiro"));

  test_assert_contains (text, "title=Walled");
  g_assert_cmpstr (meiro_file_link_get_path (ui_link ()), ==, path);
  ui_close ();
}

static void
test_a_folder_opens_as_a_pack (void)
{
  if (!ui_open (NULL))
    return;
  g_mkdir_with_parents (test_path ("five"), 0700);
  test_write ("five/10.maze", ASH);
  test_write ("five/9.maze", WALLED);
  test_write ("five/all.meiro", BAY);
  edit (test_path ("five"));
  g_assert_cmpstr (get_order (), ==, "WA");
  g_assert_null (meiro_file_link_get_path (ui_link ()));
  ui_close ();
}

#define BOARD(rows) "===\n" rows "[Level]\ngame=noughts\n"

static void
test_the_boards_of_a_pack_keep_their_shapes (void)
{
  if (!ui_open (NULL))
    return;
  ui_open_another (
      test_write ("boards.meiro", "[Pack]\n" BOARD ("...\n...\n...\n") BOARD ("....\n....\n....\n")));
  test_wait_until (ui_find_text ("Not reached") != NULL);
  g_assert_nonnull (ui_find_text ("Opponent"));
  g_assert_null (ui_find_text ("Width"));
  g_assert_null (ui_find_text ("In a line"));
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/whole-game/from-making-to-the-ending", test_from_making_to_the_ending);
  g_test_add_func ("/whole-game/the-strip", test_the_strip);
  g_test_add_func ("/whole-game/a-play-test-goes-on-to-the-next", test_a_play_test_goes_on_to_the_next);
  g_test_add_func ("/whole-game/share-names-what-is-wrong", test_share_names_what_is_wrong);
  g_test_add_func ("/whole-game/a-folder-opens-as-a-pack", test_a_folder_opens_as_a_pack);
  g_test_add_func ("/whole-game/the-boards-of-a-pack-keep-their-shapes",
                   test_the_boards_of_a_pack_keep_their_shapes);
  return test_run ();
}
