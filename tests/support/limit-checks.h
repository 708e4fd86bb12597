/* Tries the real program at a limit and past it, with a cap on its memory and its time. */
#pragma once

#include "tests/support/oversize.h"

typedef struct
{
  const char *name;      /* Also the file's, unless that is given. */
  TestMaker make;        /* NULL when the number is in the arguments. */
  const char *arguments; /* N stands for the number, and FILE for the file. */
  int within, beyond;
  const char *refusal;
  gboolean is_slow;
  const char *file;
  const char *excuse; /* What it says within the limit, if it cannot succeed here. */
  const char *proof;  /* What it says within the limit, though it succeeds. */
} TestLimit;

/* A number that is tried at both ends, and a step beyond each. */
typedef struct
{
  const char *name;
  const char *arguments;
  int least, most, step;
} TestRange;

void test_check_limit (gconstpointer data);
void test_check_range (gconstpointer data);
