#pragma once

#include "core/games/maze/script/rehearsal.h"

#include <cairo.h>

/* The player, the ghost, its way and its target, over a dimmed maze. Cairo's unit is a cell. */
void meiro_rehearsal_paint (cairo_t *cr, const MeiroRehearsal *rehearsal);
