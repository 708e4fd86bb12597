/* Meiro's error domain, and the advice that an error can carry. */
#pragma once

#include <glib.h>

#define MEIRO_ERROR (meiro_error_quark ())

typedef enum
{
  MEIRO_ERROR_INVALID,    /* Damaged or mistyped. */
  MEIRO_ERROR_TOO_LARGE,  /* Past one of our limits. */
  MEIRO_ERROR_TOO_NEW,    /* Written by a later release. */
  MEIRO_ERROR_FOREIGN,    /* Another program's level. */
  MEIRO_ERROR_UNPLAYABLE, /* A level whose checks found an error. */
  MEIRO_ERROR_DIVERGED,   /* A replay that came out differently. */
  MEIRO_ERROR_CHANGED,    /* A file that another program changed since we read it. */
  MEIRO_ERROR_BAD_ROW,    /* A table or an array with a row that does not fit. */
} MeiroError;

GQuark meiro_error_quark (void);

/* Sets the error and returns FALSE, so that failing takes one statement. */
#define meiro_fail(error, code, ...) (g_set_error (error, MEIRO_ERROR, code, __VA_ARGS__), FALSE)

/* A message says what is wrong. The advice on what to do differs between the command line and the window. */
typedef enum
{
  MEIRO_ADVICE_FOR_COMMANDS,
  MEIRO_ADVICE_FOR_WINDOW,
  MEIRO_N_ADVICES
} MeiroAdvice;

/* `separator` follows the message. Command-line advice is appended; the window's advice is replaced. */
void meiro_error_advise (GError *error, const char *separator, const char *for_commands,
                         const char *for_window);
/* The message, and then the advice. */
char *meiro_error_describe (const GError *error, MeiroAdvice advice);
/* Moves the advice into the message, for an error that is passed to several places. `error` may be NULL. */
void meiro_error_apply_advice (GError *error, MeiroAdvice advice);
