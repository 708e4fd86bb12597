/* What a maze game keeps hidden, shown for someone who is testing it. */
#pragma once

#include "core/draw/painter.h"

/* Those that the scene asks for. */
void maze_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);

char *maze_list_timers (const MeiroSession *session);
