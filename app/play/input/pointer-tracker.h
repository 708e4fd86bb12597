/* Where the pointer is, relative to a widget, even after it has left. */
#pragma once

#include "core/draw/draw.h"

#include <gtk/gtk.h>

/* Zero it to initialise it. All is in the widget's pixels. */
typedef struct
{
  MeiroVector place, motion;
  gboolean has_left;
} MeiroPointerTracker;

/* Returns FALSE if it has not really moved. GTK repeats the last motion after a relayout. */
gboolean meiro_pointer_tracker_move (MeiroPointerTracker *tracker, MeiroVector place);

/* For a pointer that has left. */
MeiroVector meiro_pointer_tracker_find (const MeiroPointerTracker *tracker, GtkWidget *widget);
