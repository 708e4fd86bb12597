/* Reading within the limit, and saving whatever goes wrong. */
#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "tests/support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD "the old maze"
#define NEW "the new maze, which is longer"

/* This program stands in for the system calls of a save, so that the nth can fail or be the last. */
static struct
{
  int countdown; /* 0 when all is well. */
  int error;     /* 0 for a crash. */
  const char *struck;
} fault;

static gboolean
strikes (const char *call)
{
  if (fault.countdown == 0 || --fault.countdown > 0)
    return FALSE;
  if (fault.error == 0)
    _exit (EXIT_FAILURE);
  fault.struck = call;
  errno = fault.error;
  return TRUE;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

/* Writes are short, so that the disk can fill in the middle of the file. */
ssize_t
write (int file, const void *data, size_t size)
{
  return strikes ("write") ? -1
                           : syscall (SYS_write, file, data, fault.countdown > 0 ? MIN (size, 10) : size);
}

int
fsync (int file)
{
  return strikes ("fsync") ? -1 : (int) syscall (SYS_fsync, file);
}

int
close (int file)
{
  int result = (int) syscall (SYS_close, file);

  return strikes ("close") ? -1 : result;
}

int
rename (const char *from, const char *to)
{
  return strikes ("rename") ? -1 : renameat (AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static gboolean
save (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW, strlen (NEW));

  return meiro_file_write (path, bytes, error);
}

static void
test_each_step_fails_in_turn (void)
{
  g_autoptr (GString) failed_calls = g_string_new (NULL);

  g_mkdir (test_path ("steps"), 0700);
  for (int step = 1;; step++)
    {
      g_autoptr (GError) error = NULL;
      const char *path = test_write ("steps/a.maze", OLD);

      fault = (typeof (fault)){ step, ENOSPC };

      gboolean saved = save (path, &error);

      fault.countdown = 0;
      test_assert_file_text (path, saved ? NEW : OLD);
      if (fault.struck == NULL)
        break;
      if (saved)
        continue;

      g_string_append_printf (failed_calls, "%s ", fault.struck);
      test_assert_contains (error->message, "a.maze could not be written: No space left on device");
    }
  test_assert_contains (failed_calls->str, "write write write fsync close rename ");

  /* Nothing is left lying beside it. */
  g_assert_cmpint (g_remove (test_path ("steps/a.maze")), ==, 0);
  g_assert_cmpint (g_rmdir (test_path ("steps")), ==, 0);
}

static void
test_a_crash_at_each_step (void)
{
  int n_old = 0;
  int status = 1;

  for (int step = 1; status != 0; step++)
    {
      const char *path = test_write ("crash.maze", OLD);
      pid_t child = fork ();

      if (child == 0)
        {
          fault = (typeof (fault)){ step, 0 };
          _exit (save (path, NULL) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
      waitpid (child, &status, 0);

      g_autofree char *text = test_read (path);

      n_old += g_str_equal (text, OLD);
      g_assert_true (g_str_equal (text, NEW) || (status != 0 && g_str_equal (text, OLD)));
    }
  g_assert_cmpint (n_old, >=, 6);
}

/* These two failures come from the real system. */
static void
test_under_real_limits (void)
{
  static const int resources[] = { RLIMIT_NOFILE, RLIMIT_FSIZE };
  const char *path = test_write ("limited.maze", OLD);

  signal (SIGXFSZ, SIG_IGN);
  for (gsize i = 0; i < G_N_ELEMENTS (resources); i++)
    {
      struct rlimit usual;

      getrlimit (resources[i], &usual);
      setrlimit (resources[i], &(struct rlimit){ 3, usual.rlim_max });

      gboolean saved = save (path, NULL);

      setrlimit (resources[i], &usual);
      g_assert_false (saved);
      test_assert_file_text (path, OLD);
    }
}

static void
test_permissions_are_kept (void)
{
  static const int modes[] = { 0600, 0664, 0777 };
  GStatBuf status;

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      const char *path = test_write ("mode.maze", OLD);

      g_chmod (path, modes[i]);
      g_assert_true (save (path, NULL));
      g_stat (path, &status);
      g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
    }
}

static void
test_links_are_followed (void)
{
  g_assert_cmpint (symlink ("middle", test_path ("link")), ==, 0);
  g_assert_cmpint (symlink ("target", test_path ("middle")), ==, 0);
  g_assert_true (save (test_path ("link"), NULL));
  test_assert_file_text (test_path ("target"), NEW);
  g_assert_true (g_file_test (test_path ("link"), G_FILE_TEST_IS_SYMLINK));

  g_assert_cmpint (symlink ("loop", test_path ("loop")), ==, 0);
  g_assert_false (save (test_path ("loop"), NULL));
}

static void
test_only_files_are_replaced (void)
{
  g_assert_cmpint (mkfifo (test_path ("pipe.png"), 0600), ==, 0);
  g_assert_false (save (test_path ("pipe.png"), NULL));
  g_assert_false (g_file_test (test_path ("pipe.png"), G_FILE_TEST_IS_REGULAR));
  g_assert_false (save (test_path ("no/such/folder.png"), NULL));
}

static void
test_the_limit_on_size (void)
{
  g_autoptr (GError) error = NULL;
  const char *path = test_write ("large.maze", "");
  const off_t limit = MEIRO_MAX_FILE_MIB * MEIRO_MEBIBYTE;

  g_assert_cmpint (truncate (path, limit), ==, 0);

  g_autoptr (GBytes) largest = meiro_file_read (path, NULL);

  g_assert_cmpuint (g_bytes_get_size (largest), ==, limit);
  g_assert_cmpint (truncate (path, limit + 1), ==, 0);
  g_assert_null (meiro_file_read (path, &error));
  test_assert_contains (error->message, "16 MiB");
  g_assert_null (meiro_file_read ("/dev/zero", NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/file/each-step-fails-in-turn", test_each_step_fails_in_turn);
  g_test_add_func ("/file/a-crash-at-each-step", test_a_crash_at_each_step);
  g_test_add_func ("/file/under-real-limits", test_under_real_limits);
  g_test_add_func ("/file/permissions-are-kept", test_permissions_are_kept);
  g_test_add_func ("/file/links-are-followed", test_links_are_followed);
  g_test_add_func ("/file/only-files-are-replaced", test_only_files_are_replaced);
  g_test_add_func ("/file/the-limit-on-size", test_the_limit_on_size);
  return test_run ();
}
