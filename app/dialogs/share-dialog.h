/* Before a pack is shared, names the levels that have an error or that the solver has not cleared. */
#pragma once

#include "editor/model/pack/pack-lab.h"

#include <gtk/gtk.h>

/* Calls back if the user goes on, and at once if all the levels are known to be sound. */
void meiro_confirm_sharing (GtkWidget *parent, MeiroPackLab *lab, void (*callback) (GtkWidget *parent));
