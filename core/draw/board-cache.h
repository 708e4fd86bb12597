/* A cached picture of a level's board. It notices for itself what changed, and repaints only that. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

typedef struct MeiroBoardCache MeiroBoardCache;

MeiroBoardCache *meiro_board_cache_new (void);
void meiro_board_cache_free (MeiroBoardCache *board_cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBoardCache, meiro_board_cache_free)

/* Covers all that is in view, with a viewport applied: the board, the layer's tokens in the editing look, and
 * plain night round them. `has_figures` adds what stands on the level before play. */
void meiro_board_cache_paint (MeiroBoardCache *board_cache, cairo_t *cr, const MeiroLevel *level,
                              MeiroLook look, gboolean has_figures);
