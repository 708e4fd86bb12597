/* Handles keys in any keyboard layout. A code is a hardware keycode, which identifies a physical key. */
#pragma once

#include <gtk/gtk.h>

/* Convert between a code and its key on a US keyboard. 0 for all but letters, digits and punctuation. */
guint meiro_key_at_place (guint code);
guint meiro_key_find_place (guint us_key);

/* Normalises a key for shortcuts. The number row gives digits, and a non-Latin letter gives the Latin letter
 * on the same key. */
guint meiro_key_for_commands (guint key, guint code);

/* Applies that rule to all of a window's shortcuts. GTK does so only if a Latin layout is also installed. Add
 * this controller before the window's own, so that those run first. */
GtkEventController *meiro_any_layout_controller_new (void);
