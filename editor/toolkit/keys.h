/* Keys under any keyboard layout. A code is the keyboard's own, and says where the key is. */
#pragma once

#include <gtk/gtk.h>

/* The key that a US keyboard has at a place, or 0 beyond its letters, digits and punctuation. And back. */
guint meiro_key_at_place (guint code);
guint meiro_key_find_place (guint us_key);

/* What a key counts as in a command. The number row gives digits, and a letter of another script gives the
 * Latin one that shares its key. */
guint meiro_key_for_commands (guint key, guint code);

/* Makes all the shortcuts within a window work by that rule. It is to be added before the window's own, which
 * then come first. GTK does so only where a Latin layout is installed as well. */
GtkEventController *meiro_any_layout_controller_new (void);
