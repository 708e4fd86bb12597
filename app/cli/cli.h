/* The command line's entry point, subcommands and exit statuses. */
#pragma once

#include <glib.h>

typedef enum
{
  MEIRO_EXIT_DONE,
  MEIRO_EXIT_NO,      /* The answer is no. */
  MEIRO_EXIT_TROUBLE, /* A file could not be read or written, or the usage was wrong. */
} MeiroExit;

/* Runs the command that the arguments name. Returns FALSE when they are for the window instead: files, or
 * `meiro play`, which sets `request` for the application's "play" action. */
gboolean meiro_cli_run (char **arguments, MeiroExit *status, GVariant **request);

/* `arguments` starts with the subcommand's name. */
MeiroExit meiro_cli_balance (char **arguments);
MeiroExit meiro_cli_check (char **arguments);
MeiroExit meiro_cli_convert (char **arguments);
MeiroExit meiro_cli_pack (char **arguments);
MeiroExit meiro_cli_play (char **arguments, GVariant **request);
MeiroExit meiro_cli_playtest (char **arguments);
MeiroExit meiro_cli_generate (char **arguments);
MeiroExit meiro_cli_remix (char **arguments);
MeiroExit meiro_cli_serve (char **arguments);
MeiroExit meiro_cli_solve (char **arguments);
MeiroExit meiro_cli_render (char **arguments);
MeiroExit meiro_cli_run_level (char **arguments);
