/* Paints one frame of a game over a whole widget. It caches the board between frames. */
#pragma once

#include "app/play/view/scoreboard.h"

typedef struct MeiroSceneRenderer MeiroSceneRenderer;

MeiroSceneRenderer *meiro_scene_renderer_new (gboolean has_text_look);
void meiro_scene_renderer_free (MeiroSceneRenderer *renderer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSceneRenderer, meiro_scene_renderer_free)

/* Call it when the level changes. */
void meiro_scene_renderer_reset (MeiroSceneRenderer *renderer);

void meiro_scene_renderer_paint (MeiroSceneRenderer *renderer, cairo_t *cr, const MeiroScene *scene,
                                 const MeiroFraming *framing, const MeiroCaptions *captions);

/* Paints the scenery and everything that moves, in the widget's pixels. */
void meiro_scene_renderer_paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport);
