/* A drawing area for a small picture, which becomes one texture. GTK's own would have its GPU renderers paint
 * and upload the picture again for every frame of the window. */
#pragma once

#include "editor/toolkit/frame.h"

#define MEIRO_TYPE_DRAWING (meiro_drawing_get_type ())
G_DECLARE_FINAL_TYPE (MeiroDrawing, meiro_drawing, MEIRO, DRAWING, GtkDrawingArea)

/* In place of gtk_drawing_area_set_draw_func(). */
void meiro_drawing_set_func (gpointer drawing, GtkDrawingAreaDrawFunc draw, gpointer data,
                             GDestroyNotify destroy);
