/* Errors whose advice is for the command line, with other advice for the window. */
#pragma once

#include <glib.h>

/* The last `length` bytes of the message name options. The window says `instead`, which must be static. */
void meiro_advice_mark (GError *error, gsize length, const char *instead);

/* How many bytes at the end of the message are marked. `error` may be NULL. */
gsize meiro_advice_get_length (const GError *error);

/* Rewords the message. `error` may be NULL. */
void meiro_advice_suit_window (GError *error);
