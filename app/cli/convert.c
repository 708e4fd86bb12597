#include "app/cli/reading.h"
#include "app/cli/terminal.h"
#include "core/formats/formats.h"
#include "core/formats/text.h"

#include <glib/gi18n.h>

static gboolean
write_level (const MeiroLevel *level, const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    {
      g_autoptr (GBytes) text = meiro_text_write (level);

      fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
      return TRUE;
    }

  const MeiroFormat *format = meiro_format_for_saving (path, error);
  g_autoptr (GBytes) written = format != NULL ? meiro_formats_save (level, format, path, error) : NULL;

  return written != NULL;
}

MeiroExit
meiro_cli_convert (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReading) reading;
  MeiroUsage usage = {
    N_ ("IN OUT"),
    N_ ("Save a level in the format of OUT's extension, .png or .maze. An OUT of \"-\" prints its text."),
    2,
    2,
    { reading.options }
  };

  meiro_reading_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_auto (MeiroSource) source = { 0 };

  if (paths == NULL || !meiro_reading_open (&source, paths[0], &error))
    return meiro_terminal_report (error);

  g_autoptr (MeiroLevel) level = meiro_reading_get_level (&reading, &source, &error);

  return level != NULL && write_level (level, paths[1], &error) ? MEIRO_EXIT_DONE
                                                                : meiro_terminal_report (error);
}
