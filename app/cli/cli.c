#include "app/cli/cli.h"

#include "app/cli/terminal.h"
#include "config.h"
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/game-module.h"

#include <glib/gi18n.h>

#define SYNOPSIS_COLUMNS 23
#define GAME_COLUMNS 9

static MeiroExit run_help (char **arguments);

static const struct
{
  const char *name;
  const char *synopsis;
  const char *purpose;
  MeiroExit (*run) (char **arguments); /* NULL for the one that opens the window. */
} commands[] = {
  { "play", N_ ("play [WHAT]"), N_ ("Play a game, a level, a pack or a replay") },
  { "check", N_ ("check FILE..."), N_ ("Report what is wrong with levels"), meiro_cli_check },
  { "convert", N_ ("convert IN OUT"), N_ ("Save a level in another format"), meiro_cli_convert },
  { "pack", N_ ("pack OUT.meiro FILE..."), N_ ("Make one pack of levels"), meiro_cli_pack },
  { "render", N_ ("render FILE OUT"), N_ ("Draw a picture of a level, or a GIF of a game"),
    meiro_cli_render },
  { "run", N_ ("run FILE|GAME..."), N_ ("Play levels without a window"), meiro_cli_run_level },
  { "solve", N_ ("solve FILE|GAME..."), N_ ("Search for a way to win"), meiro_cli_solve },
  { "playtest", N_ ("playtest FILE|GAME..."), N_ ("Let bots play many games, and sum them up"),
    meiro_cli_playtest },
  { "balance", N_ ("balance FILE OUT"), N_ ("Make a maze easier or harder by a few cells"),
    meiro_cli_balance },
  { "generate", N_ ("generate OUT"), N_ ("Make a new maze"), meiro_cli_generate },
  { "remix", N_ ("remix FILE OUT"), N_ ("Evolve a twist on the rules"), meiro_cli_remix },
  { "serve", N_ ("serve"), N_ ("Play by JSON lines, for a program of your own"), meiro_cli_serve },
  { "help", N_ ("help [COMMAND]"), N_ ("Show this, or the options of a command"), run_help },
};

/* Pads by terminal columns, of which a Japanese character takes two. */
static void
print_usage_line (const char *synopsis, const char *purpose)
{
  int padding = SYNOPSIS_COLUMNS;

  for (const char *at = synopsis; *at != '\0'; at = g_utf8_next_char (at))
    padding -= g_unichar_iswide (g_utf8_get_char (at)) ? 2 : 1;
  printf ("  meiro %s%*s %s\n", synopsis, MAX (padding, 0), "", purpose);
}

static void
print_help (void)
{
  printf ("%s\n\n%s\n", _ ("Meiro: draw a maze, press F5, and play it."), _ ("Usage:"));
  print_usage_line (_ ("[FILE...]"), _ ("Edit levels in the window"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print_usage_line (_ (commands[i].synopsis), _ (commands[i].purpose));
  print_usage_line ("--version", _ ("Print the version"));
  printf ("\n%s\n", _ ("A GAME stands for the levels that come with it:"));
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    printf ("  %-*s %s\n", GAME_COLUMNS, (*game)->level_type->name, _ ((*game)->help.title));
  printf ("\n%s\n%s\n", _ ("Where several FILEs can be given, each may also be a folder or a pack."),
          _ ("Every command has its own --help."));
}

static MeiroExit
refuse_command (const char *word, gboolean may_be_file)
{
  const char *names[G_N_ELEMENTS (commands) + 3] = { [G_N_ELEMENTS (commands)] = "--help", "--version" };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i].name;

  g_autofree char *excerpt = meiro_string_excerpt (word);
  g_autofree char *advice = meiro_string_suggest (word, names);
  g_autoptr (GError) error =
      g_error_new (MEIRO_ERROR, MEIRO_ERROR_INVALID,
                   may_be_file ? _ ("'%s' is not a command or a file. %s") : _ ("'%s' is not a command. %s"),
                   excerpt, advice);

  return meiro_terminal_report (error);
}

static MeiroExit
run_help (char **arguments)
{
  const char *topic = arguments[1];
  char *asking[] = { arguments[1], "--help", NULL };
  g_autoptr (GVariant) request = NULL;

  if (topic == NULL || topic[0] == '-' || g_str_equal (topic, "help") || meiro_game_named (topic) != NULL)
    {
      print_help ();
      return MEIRO_EXIT_DONE;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (topic, commands[i].name))
      return commands[i].run != NULL ? commands[i].run (asking) : meiro_cli_play (asking, &request);
  return refuse_command (topic, FALSE);
}

static gboolean
is_mistyped_command (const char *word)
{
  return strpbrk (word, "./") == NULL && !g_file_test (word, G_FILE_TEST_EXISTS);
}

/* Handles --help and --version, and refuses any other option. Returns FALSE if the word is not an option. */
static gboolean
handle_option (const char *option, MeiroExit *status)
{
  static const char *const options[] = { "--help", "--version", NULL };
  g_autoptr (GError) error = NULL;

  *status = MEIRO_EXIT_DONE;
  if (g_str_equal (option, "--help") || g_str_equal (option, "-h"))
    print_help ();
  else if (g_str_equal (option, "--version"))
    puts ("Meiro " MEIRO_VERSION);
  else if (option[0] == '-')
    {
      meiro_terminal_refuse_option (option, options, &error);
      *status = meiro_terminal_report (error);
    }
  return option[0] == '-';
}

static gboolean
dispatch (char **arguments, MeiroExit *status, GVariant **request)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (arguments[0], commands[i].name))
      {
        *status = commands[i].run != NULL ? commands[i].run (arguments) : meiro_cli_play (arguments, request);
        return *request == NULL;
      }
  for (char **word = arguments; *word != NULL; word++)
    if (handle_option (*word, status))
      return TRUE;

  if (!is_mistyped_command (arguments[0]))
    return FALSE;
  *status = refuse_command (arguments[0], TRUE);
  return TRUE;
}

gboolean
meiro_cli_run (char **arguments, MeiroExit *status, GVariant **request)
{
  if (arguments[0] == NULL || !dispatch (arguments, status, request))
    return FALSE;
  *status = meiro_terminal_finish (*status);
  return TRUE;
}
