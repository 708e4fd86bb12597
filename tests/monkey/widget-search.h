/* What the monkey can see on the screen, and what it has seen so far. */
#pragma once

#include "tests/support/ui/driver.h"

/* The window that takes input, which is the newest. */
GtkWindow *search_top_window (void);

/* To the top window, as a window manager would. */
void search_give_focus (void);

/* All that shows in it. */
GPtrArray *search_list_widgets (void);

/* An open popover, or else that window. */
GtkWidget *search_top_surface (void);

/* Or a popover. */
gboolean search_see_dialog (void);

/* Those of that surface that can be worked, though they may need scrolling to. */
GPtrArray *search_list_controls (void);

/* Its label or tooltip, or else its type. */
const char *search_name_control (GtkWidget *control);

/* Tallies the screens and states that show, and watches our objects in them. */
void search_look (void);

void search_tally (const char *what);
gboolean search_has_seen (const char *what);

/* Prints the tally. With `demands_all`, it fails if a screen or a state was never reached. */
void search_report (gboolean demands_all);

/* Waits until all that it has watched is freed. */
void search_assert_all_freed (void);
