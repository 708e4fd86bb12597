#include "tests/support/paint-program.h"

#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "tests/support/support.h"

#define SIGNATURE_LENGTH 8

static int
read_number (const char *bytes)
{
  guint32 number;

  memcpy (&number, bytes, sizeof number);
  return (int) GUINT32_FROM_BE (number);
}

void
test_strip_png (const char *path, const char *kept_keyword)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  gsize size;
  const char *png = g_bytes_get_data (bytes, &size);
  GString *stripped = g_string_new_len (png, SIGNATURE_LENGTH);
  int length;

  for (const char *chunk = png + SIGNATURE_LENGTH; chunk < png + size; chunk += length)
    {
      length = read_number (chunk) + 12;
      if (memcmp (chunk + 6, "Xt", 2) != 0 || g_strcmp0 (chunk + 8, kept_keyword) == 0)
        g_string_append_len (stripped, chunk, length);
    }

  g_autoptr (GBytes) result = g_string_free_to_bytes (stripped);

  g_assert_true (meiro_file_write (path, result, NULL));
}

gboolean
test_image_magick (const char *path, const char *arguments)
{
  g_autofree char *program = g_find_program_in_path ("convert");
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", "convert", quoted, arguments, quoted, NULL);
  int status;

  if (program == NULL)
    {
      g_test_skip ("ImageMagick is not installed");
      return FALSE;
    }
  g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return TRUE;
}

MeiroPoint
test_measure_png (const char *path)
{
  g_autofree char *png = test_read (path);

  return (MeiroPoint){ read_number (png + 16), read_number (png + 20) };
}

const char *
test_write_png (const char *name, const char *text, int enlargement)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GBytes) written = meiro_formats_save (level, meiro_format_of_name (".png"),
                                                   &(MeiroFileStyle){ enlargement }, test_path (name), NULL);

  g_assert_nonnull (written);
  return test_path (name);
}
