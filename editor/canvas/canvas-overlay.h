/* What the canvas draws over the level: marks, the mirror's axes, the selection and the cursor. */
#pragma once

#include "core/draw/board-cache.h"
#include "core/draw/lab-marks.h"
#include "editor/model/tools/tool-state.h"

typedef struct
{
  const char *highlighted_code; /* A finding to highlight, as well as the errors. */
  gboolean shows_pen;
  MeiroLabMarks lab_marks;

  /* Incremented when the marks change, so that they are repainted only then. */
  guint lab_serial, findings_serial;
} MeiroOverlay;

/* Call each with the viewport's transform applied. */
void meiro_overlay_paint (const MeiroOverlay *overlay, cairo_t *cr, const MeiroViewport *view,
                          MeiroToolState *tools, const GPtrArray *findings);
void meiro_overlay_paint_lab (const MeiroOverlay *overlay, cairo_t *cr, const MeiroLevel *level);
void meiro_overlay_paint_links (cairo_t *cr, const MeiroLevel *level, double scale);
