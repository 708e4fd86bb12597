#include "core/base/error.h"

typedef struct
{
  char *advice[MEIRO_N_ADVICES];
} MeiroErrorPrivate;

static void
meiro_error_private_init (MeiroErrorPrivate *private)
{
  *private = (MeiroErrorPrivate){ 0 };
}

static void
meiro_error_private_copy (const MeiroErrorPrivate *from, MeiroErrorPrivate *to)
{
  for (int i = 0; i < MEIRO_N_ADVICES; i++)
    to->advice[i] = g_strdup (from->advice[i]);
}

static void
meiro_error_private_clear (MeiroErrorPrivate *private)
{
  for (int i = 0; i < MEIRO_N_ADVICES; i++)
    g_clear_pointer (&private->advice[i], g_free);
}

G_DEFINE_EXTENDED_ERROR (MeiroError, meiro_error)

void
meiro_error_advise (GError *error, const char *separator, const char *for_commands, const char *for_window)
{
  char **advice = meiro_error_get_private (error)->advice;
  g_autofree char *earlier = advice[MEIRO_ADVICE_FOR_COMMANDS];
  g_autofree char *replaced = advice[MEIRO_ADVICE_FOR_WINDOW];

  advice[MEIRO_ADVICE_FOR_COMMANDS] =
      g_strconcat (earlier != NULL ? earlier : "", separator, for_commands, NULL);
  advice[MEIRO_ADVICE_FOR_WINDOW] = g_strconcat (separator, for_window, NULL);
}

char *
meiro_error_describe (const GError *error, MeiroAdvice advice)
{
  return g_strconcat (error->message,
                      error->domain == MEIRO_ERROR ? meiro_error_get_private (error)->advice[advice] : NULL,
                      NULL);
}

void
meiro_error_apply_advice (GError *error, MeiroAdvice advice)
{
  if (error == NULL || error->domain != MEIRO_ERROR)
    return;

  g_autofree char *bare = error->message;

  error->message = meiro_error_describe (error, advice);
  meiro_error_private_clear (meiro_error_get_private (error));
}
