/* The compositor of ./dev test-wayland, whose screen is 1920 × 1200 device pixels. A window fills it. */
#pragma once

#include "core/draw/draw.h"

/* Whether the tests run under it, and not on an X server. */
gboolean sway_is_running (void);

void sway_set_scale (int per_cent);

/* Whether a window has asked that the screen stay on. */
gboolean sway_is_kept_awake (void);

/* Saves the screen as a PNG, and returns its picture. */
cairo_surface_t *sway_take_screenshot (const char *path);

/* At a place in logical pixels. */
guint32 sway_colour_at (MeiroPoint place);
