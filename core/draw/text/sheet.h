/* The text look's page: a grid of characters, each twice as high as wide, laid over part of a level.
 *
 * Places are in the level's cells. Outlines become characters, and put text covers them. */
#pragma once

#include "core/draw/ink.h"

/* A bit each for blue, red and green. */
typedef enum
{
  MEIRO_PHOSPHOR_BLACK,
  MEIRO_PHOSPHOR_BLUE,
  MEIRO_PHOSPHOR_RED,
  MEIRO_PHOSPHOR_MAGENTA,
  MEIRO_PHOSPHOR_GREEN,
  MEIRO_PHOSPHOR_CYAN,
  MEIRO_PHOSPHOR_YELLOW,
  MEIRO_PHOSPHOR_WHITE,
  MEIRO_N_PHOSPHORS
} MeiroPhosphor;

typedef struct
{
  char character; /* Printable ASCII. */
  MeiroPhosphor colour;
} MeiroGlyph;

typedef struct MeiroSheet MeiroSheet;

/* A cell is `lines` characters high, and `cell_width` times as wide as that. */
MeiroSheet *meiro_sheet_new (MeiroRect area, int cell_width, int lines);
void meiro_sheet_free (MeiroSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSheet, meiro_sheet_free)

/* The cells that it covers. What is drawn beyond them is dropped. */
MeiroRect meiro_sheet_get_area (const MeiroSheet *sheet);

/* To a cell. */
int meiro_sheet_get_lines (const MeiroSheet *sheet);

/* In characters. */
MeiroPoint meiro_sheet_get_size (const MeiroSheet *sheet);
MeiroGlyph meiro_sheet_get (const MeiroSheet *sheet, MeiroPoint place);

void meiro_sheet_line (MeiroSheet *sheet, MeiroVector from, MeiroVector to, MeiroPhosphor colour);
void meiro_sheet_ellipse (MeiroSheet *sheet, MeiroVector centre, MeiroVector radii, MeiroPhosphor colour);

/* One line of ASCII, with its middle at the place. A space leaves what is there. */
void meiro_sheet_put (MeiroSheet *sheet, MeiroVector middle, const char *text, MeiroPhosphor colour);

/* The one that looks most like 0xRRGGBB, and never black. */
MeiroPhosphor meiro_phosphor_near (guint32 colour);

/* Its lines, with no spaces at their ends. */
GBytes *meiro_sheet_to_text (const MeiroSheet *sheet);
