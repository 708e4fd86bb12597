/* What the fires and the tide are going to do. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);
char *fuse_list_timers (const MeiroSession *session);
