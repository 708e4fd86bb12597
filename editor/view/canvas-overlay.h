/* What the canvas draws over the level: marks, the mirror's axes, the selection and the cursor. */
#pragma once

#include "core/draw/backdrop.h"
#include "core/draw/marks.h"
#include "editor/model/workbench.h"
#include "editor/view/film.h"

typedef struct
{
  const char *highlighted_code; /* Of a finding to mark strongly, beside the errors. */
  gboolean shows_pen;
  MeiroMarks lab_marks;

  MeiroFilm lab;
  MeiroFilm marks;
  MeiroFilm guides;
} MeiroOverlay;

void meiro_overlay_snapshot (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                             MeiroWorkbench *workbench, const GPtrArray *findings);
void meiro_overlay_snapshot_lab (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                                 const MeiroLevel *level);
void meiro_overlay_forget (MeiroOverlay *overlay);
