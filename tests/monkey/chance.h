/* The monkey's one stream of random numbers, and the log of what it chose. */
#pragma once

#include <glib.h>

void chance_seed (guint64 seed);

int chance_below (int limit);

/* One of those between the spaces. */
const char *chance_word (const char *words);

#define CHANCE_ITEM(table) ((table)[chance_below (G_N_ELEMENTS (table))])

/* Logs a deed with the seed and the count of actions. */
void chance_note (const char *deed, const char *detail);

void chance_count_action (void);
int chance_get_count (void);
