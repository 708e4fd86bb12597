/* The monkey's one stream of random numbers, and the log of what it chose. */
#pragma once

#include <glib.h>

void random_seed (guint64 seed);

int random_below (int limit);

/* One of those between the spaces. */
const char *random_word (const char *words);

#define CHANCE_ITEM(table) ((table)[random_below (G_N_ELEMENTS (table))])

/* Logs a deed with the seed and the count of actions. */
void random_note (const char *deed, const char *detail);

void random_count_action (void);
int random_get_count (void);
