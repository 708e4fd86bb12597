/* Shows a sheet of characters as a colour picture tube would. */
#pragma once

#include "core/draw/text/sheet.h"
#include "core/draw/tile.h"

typedef struct MeiroTube MeiroTube;

/* In the widget's pixels. */
typedef struct
{
  MeiroPoint size;
  int scale_factor;
  MeiroVector corner; /* Of the sheet's first character. */
  double line_height;
  double seconds; /* The scan lines drift with it. */
} MeiroTubeView;

MeiroTube *meiro_tube_new (void);
void meiro_tube_free (MeiroTube *tube);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTube, meiro_tube_free)

/* The MeiroTile that cover the whole widget, up to date. */
const GPtrArray *meiro_tube_update (MeiroTube *tube, const MeiroSheet *sheet, const MeiroTubeView *view);

/* One line in any language, in the tube's own lettering. The arguments are those of meiro_ink_text(). */
void meiro_tube_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                       MeiroPhosphor colour);
