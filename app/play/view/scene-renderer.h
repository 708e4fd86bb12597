/* Paints a moment of a game over a whole widget. It keeps the board from one frame to the next. */
#pragma once

#include "app/play/view/scoreboard.h"

typedef struct MeiroSceneRenderer MeiroSceneRenderer;

MeiroSceneRenderer *meiro_scene_renderer_new (gboolean has_text_look);
void meiro_scene_renderer_free (MeiroSceneRenderer *renderer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSceneRenderer, meiro_scene_renderer_free)

/* For when the scenes to come are of another level. */
void meiro_scene_renderer_forget_level (MeiroSceneRenderer *renderer);

void meiro_scene_renderer_paint (MeiroSceneRenderer *renderer, cairo_t *cr, const MeiroScene *scene,
                                 const MeiroFraming *framing, const MeiroCaptions *captions);

/* The scenery and all that moves, in the widget's pixels. */
void meiro_scene_renderer_paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport);
