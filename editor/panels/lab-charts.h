/* The Lab panel's pictures of a report. */
#pragma once

#include "editor/model/lab.h"

#include <gtk/gtk.h>

/* Each follows the lab, and is blank while that has no report. */
GtkWidget *meiro_clear_rates_new (MeiroLab *lab);
GtkWidget *meiro_survival_chart_new (MeiroLab *lab);

/* The colours of a heat map, from cold to hot. */
GtkWidget *meiro_heat_scale_new (void);
