/* A level in a list: its thumbnail, its name, and a line about it. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_LEVEL_CARD (meiro_level_card_get_type ())
G_DECLARE_FINAL_TYPE (MeiroLevelCard, meiro_level_card, MEIRO, LEVEL_CARD, GtkBox)

typedef struct
{
  const char *icon; /* Or NULL. */
  const char *text;
  const char *style;       /* A CSS class. */
  const char *description; /* The same in full, for a tooltip and a screen reader. */
} MeiroCardStatus;

/* `level` may be NULL. */
void meiro_level_card_show (MeiroLevelCard *self, const MeiroLevel *level, const char *name,
                            const MeiroCardStatus *status);

/* Its place in its list. */
guint meiro_level_card_get_index (MeiroLevelCard *self);

/* Makes a list view show cards. `fill_card` is called with `owner` for each card that comes into view. */
typedef void (*MeiroCardFunc) (gpointer owner, MeiroLevelCard *card);
void meiro_card_list_set_up (GtkListView *list, GType selection_type, MeiroCardFunc fill_card,
                             gpointer owner);

/* Sets the number of cards, and fills those in view again. */
void meiro_card_list_refresh (GtkListView *list, guint n_levels);
