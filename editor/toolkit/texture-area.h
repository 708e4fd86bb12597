/* A drawing area that renders a small picture to one texture. With a plain GtkDrawingArea, the GPU renderers
 * paint and upload the picture again for every frame of the window. */
#pragma once

#include "editor/toolkit/frame.h"

#define MEIRO_TYPE_TEXTURE_AREA (meiro_texture_area_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTextureArea, meiro_texture_area, MEIRO, TEXTURE_AREA, GtkDrawingArea)

/* In place of gtk_drawing_area_set_draw_func(). */
void meiro_texture_area_set_func (gpointer drawing, GtkDrawingAreaDrawFunc draw, gpointer data,
                                  GDestroyNotify destroy);
