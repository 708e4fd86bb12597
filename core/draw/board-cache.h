/* Caches the picture of a level's board. It detects what has changed, and repaints only that. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

typedef struct MeiroBoardCache MeiroBoardCache;

MeiroBoardCache *meiro_board_cache_new (void);
void meiro_board_cache_free (MeiroBoardCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBoardCache, meiro_board_cache_free)

/* Paints the whole view, with a viewport applied: the board, the layer's tokens in the editing look, and the
 * background. `has_figures` adds the level's figures. */
void meiro_board_cache_paint (MeiroBoardCache *cache, cairo_t *cr, const MeiroLevel *level, MeiroLook look,
                              gboolean has_figures);
