/* The text look's grid of characters, each twice as high as wide, laid over part of a level. Positions are in
 * cells. Outlines are turned into characters, and text is drawn over them. */
#pragma once

#include "core/draw/draw.h"

/* A bit each for blue, red and green. */
typedef enum
{
  MEIRO_TEXT_COLOUR_BLACK,
  MEIRO_TEXT_COLOUR_BLUE,
  MEIRO_TEXT_COLOUR_RED,
  MEIRO_TEXT_COLOUR_MAGENTA,
  MEIRO_TEXT_COLOUR_GREEN,
  MEIRO_TEXT_COLOUR_CYAN,
  MEIRO_TEXT_COLOUR_YELLOW,
  MEIRO_TEXT_COLOUR_WHITE,
  MEIRO_N_TEXT_COLOURS
} MeiroTextColour;

typedef struct
{
  char character; /* Printable ASCII. */
  MeiroTextColour colour;
  gboolean is_inverse; /* Dark on a block of its colour. */
} MeiroGlyph;

typedef struct MeiroTextGrid MeiroTextGrid;

/* A cell is `lines` characters high, and `cell_width` times as wide as that. */
MeiroTextGrid *meiro_text_grid_new (MeiroRect area, int cell_width, int lines);
void meiro_text_grid_free (MeiroTextGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTextGrid, meiro_text_grid_free)

/* The cells that it covers. What is drawn beyond them is dropped. */
MeiroRect meiro_text_grid_get_area (const MeiroTextGrid *grid);

/* Lines per cell. */
int meiro_text_grid_get_lines (const MeiroTextGrid *grid);

/* In characters. */
MeiroPoint meiro_text_grid_get_size (const MeiroTextGrid *grid);
MeiroGlyph meiro_text_grid_get (const MeiroTextGrid *grid, MeiroPoint place);

void meiro_text_grid_line (MeiroTextGrid *grid, MeiroVector from, MeiroVector to, MeiroTextColour colour);
void meiro_text_grid_ellipse (MeiroTextGrid *grid, MeiroVector centre, MeiroVector radii,
                              MeiroTextColour colour);

/* One line of ASCII, with its middle at the place. A space leaves what is there. */
void meiro_text_grid_put (MeiroTextGrid *grid, MeiroVector middle, const char *text, MeiroTextColour colour);

/* The same in inverse video, which stands out among lines of any colour. */
void meiro_text_grid_put_inverse (MeiroTextGrid *grid, MeiroVector middle, const char *text,
                                  MeiroTextColour colour);

/* The text colour nearest to 0xRRGGBB. Never black. */
MeiroTextColour meiro_text_colour_near (guint32 colour);

/* Its lines, with no spaces at their ends. */
GBytes *meiro_text_grid_to_text (const MeiroTextGrid *grid);
