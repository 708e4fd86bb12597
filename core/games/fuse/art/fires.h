/* All that is alight on a stage, and all that ought to be. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_fires (cairo_t *cr, const MeiroScene *scene);

/* The cells that the tide is about to find unlit. */
GArray *fuse_list_endangered (const MeiroSession *session);
