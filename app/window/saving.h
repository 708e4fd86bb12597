/* The dialogs and steps that save or export a page. */
#pragma once

#include "app/window/page.h"

/* `done` is TRUE if the work was saved, or the user chose to discard it. */
typedef void (*MeiroSavingFunc) (MeiroPage *page, gboolean done);

/* In each, `callback` may be NULL. */
void meiro_saving_save (MeiroPage *page, MeiroSavingFunc callback);
void meiro_saving_save_as (MeiroPage *page, MeiroSavingFunc callback);

/* Call it before closing a page. It asks whether to save any unsaved work. */
void meiro_saving_confirm_close (MeiroPage *page, MeiroSavingFunc callback);

/* Saves a pack as one file. A page that has a file of its own keeps it. */
void meiro_saving_share (MeiroPage *page);

void meiro_saving_export (MeiroPage *page);

/* Exports in another program's format. The page keeps its own file. */
void meiro_saving_export_level (MeiroPage *page);

/* Repeats the last such export with no question, unless the file has changed. With none, it asks for one. */
void meiro_saving_export_again (MeiroPage *page);
