/* Runs the real program as a script would, with no display and no sound server. */
#pragma once

#include <glib.h>

/* What the last command printed. */
extern char *test_output;
extern char *test_errors;

/* The arguments are split as a shell would. Returns the exit status. */
int test_meiro (const char *arguments);

typedef struct
{
  const char *name;
  const char *arguments;
  int status;
  const char *output;
  const char *errors;
} TestCall;

void test_check_call (gconstpointer data);
