/* Drafts, which bring work back after a crash. */
#include "core/games/maze/cells.h"
#include "editor/model/files/draft.h"
#include "tests/support/editing.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define FIRST "#####\n#P..#\n#####\n"
#define MINE "#####\n#P.o#\n#####\n"
#define THEIRS "#####\n#..P#\n#####\n"

/* Lets go of a draft without discarding it, as dying would. */
static void
abandon (MeiroDraft *draft)
{
  g_object_add_weak_pointer (G_OBJECT (draft), (gpointer *) &draft);
  g_object_unref (draft);
  test_wait_until (draft == NULL);
}

static void
test_a_draft_brings_work_back (void)
{
  const char *path = test_write ("drafted 迷路.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  MeiroDraft *draft = meiro_draft_new (link);

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  test_wait_until (test_a_draft_holds (MINE));
  test_assert_file_holds (path, FIRST);

  g_autoptr (GPtrArray) while_held = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);

  g_assert_cmpuint (while_held->len, ==, 0);
  abandon (draft);

  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);
  MeiroFileLink *recovered = meiro_draft_get_link (drafts->pdata[0]);

  test_assert_same_level (test_link_level (recovered), test_link_level (link));
  g_assert_true (test_link_is_modified (recovered));
  g_assert_true (test_link_save (recovered, NULL, NULL));
  test_assert_file_holds (path, MINE);

  meiro_draft_discard (drafts->pdata[0]);
  test_linger (600);
  g_assert_false (test_a_draft_holds ("#"));
}

static void
test_a_file_changed_since_the_draft_is_a_conflict (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("meanwhile.maze", FIRST));
  MeiroDraft *draft = meiro_draft_new (link);

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  test_wait_until (test_a_draft_holds (MINE));
  abandon (draft);
  test_write ("meanwhile.maze", THEIRS);

  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);

  test_wait_until (meiro_file_link_get_conflict (meiro_draft_get_link (drafts->pdata[0])) != NULL);
  test_assert_grid (test_link_level (meiro_draft_get_link (drafts->pdata[0])), MINE);
  meiro_draft_discard (drafts->pdata[0]);
}

static void
note_damage (const char *path, const GError *error, gpointer reports)
{
  test_assert_contains (error->message, path);
  g_ptr_array_add (reports, g_strdup (path));
}

static void
test_a_damaged_draft_is_reported_once_and_kept (void)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func (g_free);

  g_mkdir_with_parents (test_path ("data/meiro/drafts"), 0700);
  test_write ("data/meiro/drafts/9.draft", "#?#");
  for (int start = 0; start < 2; start++)
    g_ptr_array_unref (meiro_draft_recover_all (note_damage, reports));
  g_assert_cmpuint (reports->len, ==, 1);
  test_assert_file_text (reports->pdata[0], "#?#");
}

static void
test_a_later_release_keeps_its_draft (void)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func (g_free);
  const char *path = test_write ("data/meiro/drafts/8.draft", FIRST "[Meiro Draft]\nformat=99\n");

  g_ptr_array_unref (meiro_draft_recover_all (note_damage, reports));
  g_assert_cmpuint (reports->len, ==, 1);
  g_assert_cmpstr (reports->pdata[0], ==, path);
  g_assert_no_errno (unlink (path));
}

static void
test_a_file_renamed_between_starts_is_followed (void)
{
  const char *path = test_write ("yesterday.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  MeiroDraft *draft = meiro_draft_new (link);

  meiro_draft_keep (draft, FALSE, 1, TRUE);
  abandon (draft);
  g_assert_no_errno (rename (path, test_path ("today.maze")));

  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);
  MeiroFileLink *recovered = meiro_draft_get_link (drafts->pdata[0]);

  test_wait_until (g_str_equal (meiro_file_link_get_path (recovered), test_path ("today.maze")));
  g_assert_false (test_link_is_modified (recovered));
  meiro_draft_discard (drafts->pdata[0]);
}

/* As one does between its fork and its exec. */
static void
test_a_child_process_keeps_no_draft_claimed (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("forked.maze", FIRST));
  MeiroDraft *draft = meiro_draft_new (link);
  int ends[2];

  test_wait_until (test_a_draft_holds ("forked.maze"));
  g_assert_no_errno (pipe (ends));

  pid_t child = fork ();

  close (ends[child == 0]);
  if (child == 0)
    _exit ((int) read (ends[0], &(char){ 0 }, 1));
  abandon (draft);

  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (test_refuse_damaged_draft, NULL);

  close (ends[1]);
  g_assert_cmpint (waitpid (child, NULL, 0), ==, child);
  g_assert_cmpuint (drafts->len, ==, 1);
  meiro_draft_discard (drafts->pdata[0]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/drafts/a-draft-brings-work-back", test_a_draft_brings_work_back);
  g_test_add_func ("/drafts/a-file-changed-since-the-draft-is-a-conflict",
                   test_a_file_changed_since_the_draft_is_a_conflict);
  g_test_add_func ("/drafts/a-child-process-keeps-no-draft-claimed",
                   test_a_child_process_keeps_no_draft_claimed);
  g_test_add_func ("/drafts/a-damaged-draft-is-reported-once-and-kept",
                   test_a_damaged_draft_is_reported_once_and_kept);
  g_test_add_func ("/drafts/a-later-release-keeps-its-draft", test_a_later_release_keeps_its_draft);
  g_test_add_func ("/drafts/a-file-renamed-between-starts-is-followed",
                   test_a_file_renamed_between_starts_is_followed);
  return test_run ();
}
