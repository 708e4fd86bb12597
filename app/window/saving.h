/* The conversations that end in a page being written to a file. */
#pragma once

#include "app/window/page.h"

/* `done` says whether the work is safe, or the person has let it go. */
typedef void (*MeiroSavingFunc) (MeiroPage *page, gboolean done);

/* In each, `callback` may be NULL. */
void meiro_saving_save (MeiroPage *page, MeiroSavingFunc callback);
void meiro_saving_save_as (MeiroPage *page, MeiroSavingFunc callback);

/* Before a page closes. It asks only when there is unsaved work. */
void meiro_saving_settle (MeiroPage *page, MeiroSavingFunc callback);

void meiro_saving_export (MeiroPage *page);

/* In another program's format. The page keeps its own file. */
void meiro_saving_export_level (MeiroPage *page);
