/* Shows a sheet of characters as a colour picture tube would. */
#pragma once

#include "core/draw/text/sheet.h"

typedef struct MeiroTube MeiroTube;

/* In the widget's pixels. */
typedef struct
{
  MeiroPoint size;
  MeiroVector corner; /* Of the sheet's first character. */
  double line_height;
  double seconds; /* The scan lines drift with it. */
} MeiroTubeView;

MeiroTube *meiro_tube_new (void);
void meiro_tube_free (MeiroTube *tube);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTube, meiro_tube_free)

/* Covers the whole widget. */
void meiro_tube_paint (MeiroTube *tube, cairo_t *cr, const MeiroSheet *sheet, const MeiroTubeView *view);

/* One line in any language, in the tube's own lettering. The arguments are those of meiro_ink_text(). */
void meiro_tube_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                       MeiroPhosphor colour);
