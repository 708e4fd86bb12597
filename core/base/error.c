#include "core/base/error.h"

#include "core/base/error-advice.h"

typedef struct
{
  gsize advice_length;
  const char *instead;
} MeiroErrorPrivate;

static void
meiro_error_private_init (MeiroErrorPrivate *private)
{
  *private = (MeiroErrorPrivate){ 0 };
}

static void
meiro_error_private_copy (const MeiroErrorPrivate *from, MeiroErrorPrivate *to)
{
  *to = *from;
}

static void
meiro_error_private_clear (MeiroErrorPrivate *private)
{
}

G_DEFINE_EXTENDED_ERROR (MeiroError, meiro_error)

void
meiro_advice_mark (GError *error, gsize length, const char *instead)
{
  *meiro_error_get_private (error) = (MeiroErrorPrivate){ length, instead };
}

gsize
meiro_advice_get_length (const GError *error)
{
  return error != NULL && error->domain == MEIRO_ERROR ? meiro_error_get_private (error)->advice_length : 0;
}

void
meiro_advice_suit_window (GError *error)
{
  if (meiro_advice_get_length (error) == 0)
    return;

  g_autofree char *message = error->message;

  message[strlen (message) - meiro_advice_get_length (error)] = '\0';
  error->message = g_strconcat (message, meiro_error_get_private (error)->instead, NULL);
  meiro_advice_mark (error, 0, NULL);
}
