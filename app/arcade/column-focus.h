/* Moves the focus up and down among rows of buttons, as a text cursor does: a short row does not lose the
 * column. */
#pragma once

#include <gtk/gtk.h>

/* Zero it to initialise it. */
typedef struct
{
  gconstpointer reached; /* The button that the last move reached. Never dereferenced. */
  double x;
} MeiroColumnFocus;

/* FALSE if the focus is on no button within `area`, or there is no further row. */
gboolean meiro_column_focus_move (MeiroColumnFocus *column, GtkWidget *area, GtkDirectionType direction);
