/* What the monkey can see on the screen, and what it has seen so far. */
#pragma once

#include "tests/support/ui/driver.h"

/* The window that takes input, which is the newest. */
GtkWindow *eyes_top_window (void);

/* To the top window, as a window manager would. */
void eyes_give_focus (void);

/* All that shows in it. */
GPtrArray *eyes_list_widgets (void);

/* An open popover, or else that window. */
GtkWidget *eyes_top_surface (void);

/* Or a popover. */
gboolean eyes_see_dialog (void);

/* Those of that surface that can be worked, though they may need scrolling to. */
GPtrArray *eyes_list_controls (void);

/* Its label or tooltip, or else its type. */
const char *eyes_name_control (GtkWidget *control);

/* Tallies the screens and states that show, and watches our objects in them. */
void eyes_look (void);

void eyes_tally (const char *what);
gboolean eyes_has_seen (const char *what);

/* Prints the tally. With `demands_all`, it fails if a screen or a state was never reached. */
void eyes_report (gboolean demands_all);

/* Waits until all that it has watched is freed. */
void eyes_assert_all_freed (void);
