#include "app/cli/read-options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/engine/pack-reading.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pack-text.h"

#include <glib/gi18n.h>

static MeiroPackFile *
gather (const MeiroReadOptions *reading, const char *operand, GError **error)
{
  g_autoptr (MeiroLegend) legend = NULL;
  g_autofree char *omissions = NULL;
  g_autoptr (MeiroPackFile) pack = NULL;
  MeiroSource how = { .omissions = &omissions };

  if (meiro_game_named (operand) != NULL)
    {
      g_autoptr (GPtrArray) levels = meiro_read_options_get_bundled (reading, operand);

      pack = meiro_pack_file_new_of_levels (levels, error);
    }
  else if (meiro_read_options_get_how (reading, &how, &legend, error))
    pack = meiro_pack_gather_whole (operand, how, error);
  meiro_read_options_report_losses (operand, omissions);
  return pack != NULL && meiro_read_options_pick (reading, operand, pack->entries, error)
             ? g_steal_pointer (&pack)
             : NULL;
}

/* It has the settings of the first operand, so that levels can be added to a pack. */
static MeiroPackFile *
gather_all (const MeiroReadOptions *reading, char **operands, GError **error)
{
  g_autoptr (MeiroPackFile) pack = gather (reading, *operands, error);

  while (pack != NULL && *++operands != NULL)
    {
      g_autoptr (MeiroPackFile) more = gather (reading, *operands, error);

      if (more == NULL)
        return NULL;
      if (!meiro_pack_file_insert (pack, pack->entries->len, more, error))
        return meiro_file_fail (*operands, error);
    }
  return g_steal_pointer (&pack);
}

/* The name guards against a forgotten OUT, which would replace the first level. */
static gboolean
check_options (const char *path, const char *title, GError **error)
{
  if (title != NULL && !g_utf8_validate (title, -1, NULL))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("--title must be UTF-8 text."));
  return meiro_file_has_extension (path, MEIRO_PACK_EXTENSION)
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The pack's name comes first, and must end in %s."),
                        MEIRO_PACK_EXTENSION);
}

MeiroExit
meiro_cli_pack (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_autofree char *title = NULL;
  const GOptionEntry options[] = {
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("The pack's title"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  MeiroUsage usage = { N_ ("OUT.meiro FILE..."),
                       N_ ("Make one pack of these levels, folders and packs, in this order."),
                       2,
                       G_MAXINT,
                       { options, reading.options } };

  meiro_read_options_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (MeiroPackFile) pack = paths != NULL && check_options (paths[0], title, &error)
                                       ? gather_all (&reading, paths + 1, &error)
                                       : NULL;

  if (pack == NULL)
    return meiro_terminal_report (error);
  if (title != NULL)
    meiro_pack_file_set_text (pack, MEIRO_PACK_TITLE, title);

  g_autoptr (GBytes) written = meiro_pack_text_save (pack, paths[0], &error);

  return written != NULL ? MEIRO_EXIT_DONE : meiro_terminal_report (error);
}
