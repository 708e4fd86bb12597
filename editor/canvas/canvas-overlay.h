/* What the canvas draws over the level: marks, the mirror's axes, the selection and the cursor. */
#pragma once

#include "core/draw/backdrop.h"
#include "core/draw/marks.h"
#include "editor/model/tools/workbench.h"

typedef struct
{
  const char *highlighted_code; /* Of a finding to mark strongly, beside the errors. */
  gboolean shows_pen;
  MeiroMarks lab_marks;

  /* Each counts the changes of its marks, which are painted again only then. */
  guint lab_serial, findings_serial;
} MeiroOverlay;

/* Both are with the viewport applied. */
void meiro_overlay_paint (const MeiroOverlay *overlay, cairo_t *cr, const MeiroViewport *view,
                          MeiroWorkbench *workbench, const GPtrArray *findings);
void meiro_overlay_paint_lab (const MeiroOverlay *overlay, cairo_t *cr, const MeiroLevel *level);
