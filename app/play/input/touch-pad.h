/* Direction buttons for a touch screen, around a pause button. A finger can slide from one to the next.
 *
 * It emits "control", as the gamepads do. */
#pragma once

#include <gtk/gtk.h>

#define MEIRO_TYPE_TOUCH_PAD (meiro_touch_pad_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTouchPad, meiro_touch_pad, MEIRO, TOUCH_PAD, GtkGrid)

GtkWidget *meiro_touch_pad_new (void);
