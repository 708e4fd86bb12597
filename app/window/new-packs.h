/* The commands that put a new pack into a tab. */
#pragma once

#include "app/window/tabs.h"

/* Of one level. */
void meiro_tabs_start_pack (MeiroTabs *tabs, const MeiroLevel *level);

/* Of the open tabs that are of the front one's game, in their order. They stay open. */
void meiro_tabs_gather_pack (MeiroTabs *tabs);
