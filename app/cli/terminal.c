#include "app/cli/terminal.h"

#include "config.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define BAR_COLUMNS 40

void
meiro_terminal_refuse_option (const char *option, const char *const *known, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (option);
  g_autofree char *advice = meiro_string_suggest (option, known);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("'%s' is not an option. %s"), excerpt, advice);
}

/* GOption names the unknown option only inside a translated sentence, so it is found again here. */
static void
explain_unknown_option (const MeiroUsage *usage, char **arguments, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) with_values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const GOptionEntry *const *table = usage->tables; *table != NULL; table++)
    for (const GOptionEntry *entry = *table; entry->long_name != NULL; entry++)
      {
        g_autofree char *name = g_strconcat ("--", entry->long_name, NULL);

        g_strv_builder_add (builder, name);
        if (entry->arg != G_OPTION_ARG_NONE)
          g_hash_table_add (with_values, g_steal_pointer (&name));
      }
  g_strv_builder_add (builder, "--help");

  g_auto (GStrv) known = g_strv_builder_end (builder);

  for (char **word = arguments; *word != NULL; word++)
    {
      g_autofree char *name = g_strndup (*word, strcspn (*word, "="));

      if (g_hash_table_contains (with_values, *word) && word[1] != NULL)
        word++;
      else if (name[0] == '-' && name[1] != '\0' && !g_strv_contains ((const char *const *) known, name))
        {
          g_clear_error (error);
          meiro_terminal_refuse_option (name, (const char *const *) known, error);
          return;
        }
    }
}

GStrv
meiro_terminal_parse (const MeiroUsage *usage, char **arguments, GError **error)
{
  const char *synopsis = usage->operands != NULL ? _ (usage->operands) : "";
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_autofree char *command = g_strconcat ("meiro ", arguments[0], NULL);
  g_auto (GStrv) words = g_strdupv (arguments);
  g_auto (GStrv) operands = NULL;
  GOptionEntry rest[] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
                          G_OPTION_ENTRY_NULL };

  g_set_prgname (command);
  g_option_context_set_summary (context, _ (usage->summary));
  for (const GOptionEntry *const *table = usage->tables; *table != NULL; table++)
    g_option_context_add_main_entries (context, *table, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, rest, NULL);

  if (!g_option_context_parse_strv (context, &words, error))
    {
      if (g_error_matches (*error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION))
        explain_unknown_option (usage, arguments, error);
      return NULL;
    }

  int n_operands = operands != NULL ? (int) g_strv_length (operands) : 0;

  if (n_operands >= usage->min_operands && n_operands <= usage->max_operands)
    return n_operands > 0 ? g_steal_pointer (&operands) : g_new0 (char *, 1);
  g_set_error (
      error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("%s\nUsage: %s %s\nFor the options, run '%s --help'."),
      n_operands < usage->min_operands ? _ ("An argument is missing.") : _ ("There are too many arguments."),
      command, synopsis, command);
  return NULL;
}

gboolean
meiro_terminal_number (const char *text, const char *option, int min, int max, int *number, GError **error)
{
  return text == NULL || meiro_string_to_int (text, option, min, max, number, error);
}

gboolean
meiro_terminal_check_name (const char *path, const char *option, const char *extension, GError **error)
{
  return path == NULL || meiro_file_has_extension (path, extension)
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The file for %s must end in %s."), option, extension);
}

void
meiro_terminal_show_progress (double share, gpointer unused)
{
  static int shown = -1;
  int filled = MIN ((int) (share * BAR_COLUMNS), BAR_COLUMNS);

  if (filled == shown)
    return;
  shown = filled;

  g_autofree char *bar = g_strnfill (filled, '#');

  if (isatty (STDERR_FILENO))
    fprintf (stderr, "\r[%-*s]", BAR_COLUMNS, bar);
}

void
meiro_terminal_end_progress (void)
{
  if (isatty (STDERR_FILENO))
    fprintf (stderr, "\r%*s\r", BAR_COLUMNS + 2, "");
}

MeiroExit
meiro_terminal_report (const GError *error)
{
  g_autofree char *text = meiro_error_describe (error, MEIRO_ADVICE_FOR_COMMANDS);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  fflush (stdout);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *printable = meiro_string_printable (*line);

      fprintf (stderr, "%s\n", printable);
    }
  if (g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_UNPLAYABLE)
      || g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_DIVERGED))
    return MEIRO_EXIT_NO;
  return MEIRO_EXIT_TROUBLE;
}

void
meiro_terminal_print_json (JsonBuilder *json)
{
  g_autofree char *line = meiro_json_finish (json);

  puts (line);
}

MeiroExit
meiro_terminal_finish (MeiroExit status)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  fprintf (stderr, _ ("The output could not be written: %s\n"), g_strerror (errno));
  return MEIRO_EXIT_TROUBLE;
}
