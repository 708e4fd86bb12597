/* The Lab panel's charts of a report. */
#pragma once

#include "editor/model/lab.h"

#include <gtk/gtk.h>

/* Each updates with the lab, and is blank while there is no report. */
GtkWidget *meiro_clear_rates_new (MeiroLab *lab);
GtkWidget *meiro_survival_chart_new (MeiroLab *lab);

/* The colours of a heat map, from cold to hot. */
GtkWidget *meiro_heat_scale_new (void);
