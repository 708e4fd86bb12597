/* A row for each key of another program's map, with a menu of the cells that it may be.
 *
 * It emits "changed" when the user has chosen one. */
#pragma once

#include "core/formats/legend/import.h"

#include <adwaita.h>

#define MEIRO_TYPE_KEY_LIST (meiro_key_list_get_type ())
G_DECLARE_FINAL_TYPE (MeiroKeyList, meiro_key_list, MEIRO, KEY_LIST, AdwBin)

MeiroKeyList *meiro_key_list_new (void);

/* Shows a legend for the grid, and marks the keys that it is unsure of. */
void meiro_key_list_show (MeiroKeyList *self, MeiroSourceGrid *grid, const MeiroLegend *legend);

MeiroLegend *meiro_key_list_get_legend (MeiroKeyList *self);

/* Until this call, the cells that the user has chosen override those of any legend that is shown. */
void meiro_key_list_forget_choices (MeiroKeyList *self);
