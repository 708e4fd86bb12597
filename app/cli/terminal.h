/* Argument parsing and output, shared by all the commands. */
#pragma once

#include "app/cli/cli.h"
#include "core/base/json.h"

#include <stdio.h>

typedef struct
{
  const char *operands; /* Untranslated, as is the summary. NULL if it takes none. */
  const char *summary;
  int min_operands, max_operands;
  const GOptionEntry *tables[7]; /* Ends in NULL. */
} MeiroUsage;

/* Returns the operands. Option values arrive as the bytes that were typed, whatever the locale. */
GStrv meiro_terminal_parse (const MeiroUsage *usage, char **arguments, GError **error);

void meiro_terminal_refuse_option (const char *option, const char *const *known, GError **error);

/* Leaves `number` alone when the option was not given. */
gboolean meiro_terminal_number (const char *text, const char *option, int min, int max, int *number,
                                GError **error);

/* A NULL path passes. */
gboolean meiro_terminal_check_name (const char *path, const char *option, const char *extension,
                                    GError **error);

/* A bar on standard error, if that is a terminal. */
void meiro_terminal_show_progress (double share, gpointer unused);
void meiro_terminal_end_progress (void);

/* Prints the error, and returns the exit status that it calls for. */
MeiroExit meiro_terminal_report (const GError *error);

/* Closes the builder's object, and prints it as a line. */
void meiro_terminal_print_json (JsonBuilder *json);

/* Flushes standard output. Returns MEIRO_EXIT_TROUBLE if it could not be written, and otherwise `status`. */
MeiroExit meiro_terminal_finish (MeiroExit status);
